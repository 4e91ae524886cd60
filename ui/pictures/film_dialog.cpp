#include "ui/pictures/film_dialog.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QStandardPaths>
#include <stdexcept>

#include "ui/map/map_view.h"
#include "ui/pictures/film.h"
#include "ui/pictures/film_output.h"
#include "ui/pictures/map_picture.h"
#include "ui/pictures/picture_dialog.h"
#include "ui/pictures/screenshot.h"
#include "ui/style/text.h"
#include "ui/window/main_window.h"
#include "ui/window/question.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

class FilmDialog final : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(FilmDialog)

public:
    FilmDialog(MainWindow& window, std::function<void(const FilmOptions&)> take)
        : PictureDialog(window, tr("Make a film")), take_(std::move(take)) {
        const Frame& frame = *window.session().frame();
        const Setting& setting = *frame.setting;
        const bool recorded = !window.session().take().recording.empty();
        const Time until = recorded ? frame.reached : setting.end.value_or(frame.reached);
        from_ = addLine(tr("From"), clockText(Time(), setting.step));
        until_ = addLine(tr("Until"), clockText(until, setting.step));
        speed_ = addLine(tr("Speed"), speedText(filmSpeedFor(until)));
        rate_ = addChoice(tr("Frames a second"));
        rate_->addItems({"30", "24", "25", "50", "60"});
        camera_ = addChoice(tr("Camera"));
        camera_->addItem(tr("The window's view"));
        if (const EntityId selected = window.session().selected(); frame.alive(selected)) {
            selected_ = frame.roster[selected.index].name;
            camera_->addItem(tr("Follow %1").arg(shortText(qText(selected_), 60)));
            camera_->setCurrentIndex(window.workspace().map().following() ? 1 : 0);
        }
        format_ = addChoice(tr("Format"));
        format_->addItem(tr("MP4"), "mp4");
        format_->addItem(tr("Numbered PNGs"), "png");
        begin("film",
              {{tr("HD"), kDefaultFilmSize},
               {tr("Full HD"), {1920, 1080}},
               {tr("4K"), {3840, 2160}},
               {tr("square"), {1080, 1080}}},
              {rate_, format_});
        length_ = addNote(" ");
    }

private:
    /// Throws std::invalid_argument.
    FilmSpan span() const {
        const Frame& frame = *window_.session().frame();
        const std::optional<Time> from = timeFromText(from_->text(), frame.time);
        const std::optional<Time> until = timeFromText(until_->text(), frame.time);
        const std::optional<double> speed = speedFromText(speed_->text());
        if (!from || !until || *from < Time()) {
            throw std::invalid_argument(tr("From and Until are times such as 25min or 0:25:00").toStdString());
        }
        if (!speed) {
            throw std::invalid_argument(tr("The speed is a number from 0.01 to 10000").toStdString());
        }
        return {*from, std::min(*until, frame.setting->end.value_or(Time::never())), *speed,
                rate_->currentText().toDouble()};
    }

    /// How long it will be, or else why it cannot be made.
    std::pair<QString, bool> verdict() const {
        try {
            const FilmSpan wanted = span();
            const std::int64_t frames = wanted.frames();
            return {FilmReport{frames, static_cast<double>(frames) / wanted.framesPerSecond}.text(), true};
        } catch (const std::invalid_argument& error) {
            const QString why = qText(error.what());
            return {why.left(1).toUpper() + why.mid(1) + '.', false};
        }
    }

    Picture preview() override {
        const auto [words, good] = verdict();
        length_->setText(good ? words : " ");
        MapScene scene = window_.workspace().map().scene();
        scene.rival.reset();
        if (camera_->currentIndex() == 1 && selectByName(scene, selected_)) {
            centreOnSelection(scene);
        }
        return mapPicture(scene, *pixels(), extras());
    }

    QString refusal() const override {
        if (format_->currentData() == "mp4" && QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
            return tr("An MP4 needs ffmpeg, which is not installed. Numbered PNGs do not.");
        }
        const auto [words, good] = verdict();
        return good ? QString() : words;
    }

    void confirm() override {
        askForPictureFile(
            window_, *this, "-film", format_->currentData().toString(), {".mp4", ".png"}, [this](const QString& file) {
                if (!QFileInfo::exists(frameFile(file, 0)) || !file.endsWith(".png", Qt::CaseInsensitive)) {
                    return film(file);
                }
                QMessageBox* box =
                    newQuestion(*this, windowTitle(), tr("There are frames of that name already. Replace them all?"),
                                QMessageBox::Yes | QMessageBox::No);
                connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this, file] { film(file); });
                box->open();
            });
    }

    void film(const QString& file) {
        const FilmSpan wanted = span();
        take_({.file = file,
               .from = wanted.from,
               .until = wanted.until,
               .speed = wanted.speed,
               .framesPerSecond = wanted.framesPerSecond,
               .pixels = *pixels(),
               .extras = extras(),
               .view = window_.workspace().map().scene(),
               .side = window_.session().request().side,
               .follow = camera_->currentIndex() == 1 ? selected_ : std::string(),
               .threads = window_.session().threads()});
        answer({});
    }

    std::function<void(const FilmOptions&)> take_;
    QLineEdit* from_ = nullptr;
    QLineEdit* until_ = nullptr;
    QLineEdit* speed_ = nullptr;
    QComboBox* rate_ = nullptr;
    QComboBox* camera_ = nullptr;
    QComboBox* format_ = nullptr;
    QLabel* length_ = nullptr;
    std::string selected_;
};

}  // namespace

void showFilmDialog(MainWindow& window, std::function<void(const FilmOptions&)> take) {
    new FilmDialog(window, std::move(take));
}

}  // namespace sandtable
