#include "ui/pictures/film.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/formats/units.h"
#include "ui/map/side_filter.h"
#include "ui/map/story_layers.h"
#include "ui/pictures/film_frames.h"
#include "ui/pictures/film_output.h"
#include "ui/pictures/map_picture.h"
#include "ui/session/session.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

struct FilmFaults {
    Q_DECLARE_TR_FUNCTIONS(FilmFaults)
};

class Filming {
public:
    Filming(const Take& take, const FilmOptions& options)
        : take_(take),
          options_(options),
          frames_(take, options.threads, [this] { report(); }),
          picture_(options.extras),
          views_{.side = options.side} {
        const QString ending = QFileInfo(options.file).suffix().toLower();
        if (ending != "mp4" && ending != "png") {
            throw BadInput({options.file.toStdString()},
                           FilmFaults::tr("a film's name ends in .mp4, or in .png for numbered frames").toStdString());
        }
        mp4_ = ending == "mp4";
        pixels_ =
            options.pixels + (mp4_ ? QSize(options.pixels.width() % 2, options.pixels.height() % 2) : QSize(0, 0));
        chooseSpan();
    }

    FilmReport run() {
        frames_.request(views_);
        const std::shared_ptr<const Frame> opening = frames_.at(Time());
        aim(*opening);
        Provenance provenance = provenanceOf(*opening);
        provenance["Time"] = qText(secondsText(span_.from));
        const std::unique_ptr<FilmOutput> output =
            mp4_ ? mp4Output(options_.file, pixels_, span_.framesPerSecond, provenance, [this] { report(); })
                 : pngOutput(options_.file);
        if (!options_.follow.empty()) {
            findFollowed();
        }
        std::optional<Time> endedAt;
        for (; done_ < count_ && !endedAt; ++done_) {
            report();
            const std::shared_ptr<const Frame> frame = stage(span_.timeOf(done_));
            if (frame->status.mode == Status::Mode::Ended) {
                endedAt = frame->time;
            }
            if (frame->time < span_.from) {
                refuse(FilmFaults::tr("the run ends at %1, before the film would begin")
                           .arg(qText(spanText(frame->time)))
                           .toStdString());
            }
            output->add(shoot(*frame));
        }
        report();
        output->commit();
        return {done_, static_cast<double>(done_) / span_.framesPerSecond, endedAt ? endedAt : cutAt_};
    }

private:
    [[noreturn]] void refuse(const std::string& why) const { throw BadInput({frames_.setting().file}, why); }

    void report() const {
        if (options_.progress) {
            options_.progress(done_, count_);
        }
    }

    void chooseSpan() {
        const std::optional<Time> end = take_.scenario ? frames_.setting().end : take_.branch.reached;
        const std::optional<Time> until = options_.until            ? options_.until
                                          : take_.recording.empty() ? end
                                                                    : take_.branch.reached;
        if (!until) {
            refuse("the scenario has no 'duration', so the film needs --until");
        }
        if (end && *end < *until) {
            cutAt_ = end;
        }
        span_ = {options_.from, cutAt_.value_or(*until), 1, options_.framesPerSecond};
        span_.speed = options_.speed.value_or(filmSpeedFor(span_.until - span_.from));
        try {
            count_ = span_.frames();
        } catch (const std::invalid_argument& error) {
            refuse(error.what());
        }
    }

    void aim(const Frame& opening) {
        if (options_.view) {
            scene_ = *options_.view;
            scene_.rival.reset();
            if (scene_.frame->alive(scene_.selected)) {
                selected_ = scene_.frame->roster[scene_.selected.index].name;
            }
        } else {
            std::vector<Vec3> places = placesToFit(opening);
            std::ranges::copy(opening.setting->extent, std::back_inserter(places));
            scene_.camera.resize(standardView(pixels_));
            scene_.camera.fit(places);
        }
        scale_ = reframe(scene_.camera, pixels_);
        if (options_.width) {
            setViewWidth(scene_.camera, *options_.width);
        }
        selected_ = options_.follow.empty() ? selected_ : options_.follow;
    }

    /// The camera waits where the entity will appear. A wrong name is known before any frame is painted.
    void findFollowed() {
        const auto shows = [this](std::shared_ptr<const Frame> frame) {
            scene_.frame = std::move(frame);
            return selectByName(scene_, options_.follow);
        };
        const std::shared_ptr<const Frame> first = frames_.at(span_.from);
        if (!shows(first)) {
            FilmFrames scout(take_, options_.threads, [this] { report(); });
            for (std::int64_t frame = 0; !shows(scout.at(span_.timeOf(frame))); ++frame) {
                if (frame + 1 == count_) {
                    refuse(strangerText(*first, options_.follow));
                }
            }
        }
        if (options_.side.empty()) {  // A side may not know the place.
            centreOnSelection(scene_);
        }
    }

    /// Puts the frame of that time in the scene, and returns it unfiltered.
    std::shared_ptr<const Frame> stage(Time time) {
        std::shared_ptr<const Frame> frame = frames_.at(time);
        scene_.frame = frame->sideView ? sideFilter_.apply(*frame, *frame->sideView) : frame;
        if (selected_.empty()) {
            scene_.selected = {};
        } else if (selectByName(scene_, selected_) && !options_.follow.empty()) {
            centreOnSelection(scene_);
        }
        // Some things are sketched only for the selected entity.
        if (scene_.selected && std::exchange(views_.selected, scene_.selected) != scene_.selected) {
            frames_.request(views_);
            return stage(time);
        }
        return frame;
    }

    QImage shoot(const Frame& frame) {
        Provenance provenance = provenanceOf(frame);
        provenance["Frame"] = QString::number(done_);
        QImage image =
            imageOf({pixels_, scale_, [this](QPainter& painter) { picture_.paint(painter, scene_); }, provenance});
        if (image.isNull()) {
            throw std::runtime_error(FilmFaults::tr("there is no memory for a frame of this size").toStdString());
        }
        return image;
    }

    const Take& take_;
    const FilmOptions& options_;
    FilmFrames frames_;
    MapPicture picture_;
    ViewRequest views_;
    bool mp4_ = false;
    QSize pixels_;
    FilmSpan span_;
    std::optional<Time> cutAt_;
    std::int64_t count_ = 0;
    std::int64_t done_ = 0;

    MapScene scene_;
    double scale_ = 1;
    SideFilter sideFilter_;
    std::string selected_;
};

}  // namespace

std::optional<double> framesPerSecondFrom(const QString& text) {
    const std::optional<double> rate = parseNumber(text.trimmed().toStdString());
    return rate >= 1 && rate <= kMostFramesPerSecond ? rate : std::nullopt;
}

double filmSpeedFor(Time span) {
    return *std::ranges::lower_bound(kSpeedLadder, std::clamp(span.seconds() / 60, 1.0, kFastestSpeed));
}

Time FilmSpan::timeOf(std::int64_t frame) const {
    return from.laterBySeconds(static_cast<double>(frame) * speed / framesPerSecond);
}

std::int64_t FilmSpan::frames() const {
    if (until <= from) {
        throw std::invalid_argument(
            FilmFaults::tr("the film must begin before %1, where it ends").arg(qText(spanText(until))).toStdString());
    }
    if (speed == kMaxSpeed) {
        throw std::invalid_argument(FilmFaults::tr("a film's speed is a number, not max").toStdString());
    }
    // The quotient may be a hair above a whole number that is the true count.
    const double count = std::ceil((until - from).seconds() * framesPerSecond / speed - 1e-6);
    if (count > kMostFilmFrames) {
        throw std::invalid_argument(
            FilmFaults::tr("the film passes the limit of %1 frames; choose a higher speed or a shorter span")
                .arg(countText(kMostFilmFrames))
                .toStdString());
    }
    return std::max<std::int64_t>(1, std::llround(count));
}

QString FilmReport::text() const {
    const QString length = frames == 1 ? QCoreApplication::translate("Film", "1 frame")
                                       : QCoreApplication::translate("Film", "%1 frames, %2 s")
                                             .arg(countText(frames), QString::number(seconds, 'g', 6));
    return endedAt
               ? QCoreApplication::translate("Film", "%1; the run ends at %2").arg(length, qText(spanText(*endedAt)))
               : length;
}

FilmReport makeFilm(const Take& take, const FilmOptions& options) {
    return Filming(take, options).run();
}

}  // namespace sandtable
