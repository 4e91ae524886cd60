#include "ui/pictures/map_picture.h"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/formats/fault.h"
#include "core/playback/frame.h"
#include "ui/style/digits.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

/// A plate in the middle of the top edge, below the graticule's labels.
class ClockPlate {
public:
    explicit ClockPlate(const MapScene& scene)
        : lines_(clockLines(*scene.frame)), large_(themeFont(18, QFont::DemiBold)), small_(themeFont(11)) {
        const double width = std::max(large_.width(lines_.first), small_.width(lines_.second)) + 24;
        // A fitted view has least in its corners; but the branches' names take this one.
        const double left = scene.rival ? std::round(scene.camera.viewport().center().x() - width / 2) : 10;
        box_ = QRectF(left, 22, width, lines_.second.isEmpty() ? 32 : 46);
    }

    QRectF box() const { return box_; }

    void keepLeftOf(double edge) { box_.moveRight(std::max(box_.width(), std::min(box_.right(), edge))); }

    void paint(QPainter& painter, const MapTheme& colours) const {
        painter.setPen(QPen(colours.limb, 1));
        painter.setBrush(withOpacity(colours.paper, 0.92));
        painter.drawRoundedRect(box_.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const auto write = [&](const Digits& digits, const QString& text, int top, int height) {
            const int left = qRound(box_.center().x()) - digits.width(text) / 2;
            digits.draw(painter, {left, qRound(box_.top()) + top, qRound(box_.width()), height}, Qt::AlignLeft, text);
        };
        painter.setPen(colours.text);
        write(large_, lines_.first, 4, 24);
        painter.setPen(colours.scaleBar);
        write(small_, lines_.second, 26, 16);
    }

private:
    std::pair<QString, QString> lines_;
    Digits large_;
    Digits small_;
    QRectF box_;
};

}  // namespace

QSize standardView(QSize pixels) {
    constexpr double kArea = 1280 * 720;
    return pixels / std::max(1.0, std::sqrt(1.0 * pixels.width() * pixels.height() / kArea));
}

double reframe(Camera& camera, QSize pixels) {
    const QSizeF view = camera.viewport().size();
    const double growth = std::min(pixels.width() / view.width(), pixels.height() / view.height());
    const double scale = std::max(1.0, growth);
    const double metresPerPixel = camera.metresPerPixel() * scale / growth;
    camera.resize(QSizeF(pixels) / scale);
    setViewWidth(camera, metresPerPixel * camera.viewport().width());
    return scale;
}

void setViewWidth(Camera& camera, double metres) {
    // At no place of the globe, so that the centre and the bearing stay.
    constexpr QPointF kNowhere(1e12, 1e12);
    camera.zoom(camera.metresPerPixel() * camera.viewport().width() / metres, kNowhere);
}

bool selectByName(MapScene& scene, const std::string& name) {
    const Frame& frame = *scene.frame;
    if (!frame.alive(scene.selected) || frame.roster[scene.selected.index].name != name) {
        scene.selected = {};
        for (std::size_t index = 1; index < frame.roster.size() && !scene.selected; ++index) {
            const Identity& who = frame.roster[index];
            scene.selected = who.alive && who.name == name ? who.id : EntityId();
        }
    }
    return isOnMap(frame, scene.selected);
}

void centreOnSelection(MapScene& scene) {
    scene.camera.moveTo(toGeodetic(scene.frame->positions[scene.selected.index]));
}

std::string strangerText(const Frame& frame, const std::string& name) {
    std::vector<std::string> names;
    for (std::size_t index = 1; index < frame.roster.size(); ++index) {
        if (frame.roster[index].alive) {
            names.push_back(frame.roster[index].name);
        }
    }
    return "there is no entity '" + name + "' to follow at that time" + suggestion(name, names);
}

std::pair<QString, QString> clockLines(const Frame& frame) {
    const Setting& setting = *frame.setting;
    return {"T+" + clockText(frame.time, setting.step),
            setting.start ? calendarClock(*setting.start, frame.time) : QString()};
}

void MapPicture::paint(QPainter& painter, MapScene scene) {
    scene.font = themeFont();
    scene.pointer.reset();
    scene.hovered = {};
    scene.hint.clear();
    scene.covered.clear();
    scene.complete = extras_.allTiles;
    scene.scaleBar = extras_.scaleBar;
    if (extras_.legend) {
        legend_.survey(scene);
        scene.covered.push_back(legend_.box());
    }
    std::optional<ClockPlate> clock;
    if (extras_.clock) {
        clock.emplace(scene);
        if (legend_.box().intersects(clock->box())) {
            clock->keepLeftOf(legend_.box().left() - 6);
        }
        scene.covered.push_back(clock->box());
    }
    const auto inset = [&](QPainter& onMap) {
        legend_.paint(onMap, scene.font);
        if (clock) {
            clock->paint(onMap, map_.theme());
        }
    };
    if (isDrawing(painter)) {
        map_.draw(painter, scene, inset);
    } else {
        painter.drawImage(QPointF(), map_.paint(scene, painter.deviceTransform().m11(), inset));
    }
}

}  // namespace sandtable
