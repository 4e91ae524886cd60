#include "ui/pictures/map_legend.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>

#include "core/playback/frame.h"
#include "ui/map/base_layers.h"
#include "ui/map/labels.h"
#include "ui/map/projection.h"
#include "ui/map/scene.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

struct LegendWords {
    Q_DECLARE_TR_FUNCTIONS(MapLegend)
};

constexpr double kRowHeight = 20;
constexpr double kGroupGap = 6;
constexpr double kTextIndent = 32;
constexpr double kWidestName = 170;
constexpr double kKeyRadius = 7;
constexpr double kLegendMargin = 12;

bool isZoneInSight(const Camera& camera, const Setting::Zone& zone) {
    return std::ranges::any_of(zone.parts, [&](const Shape::Part& part) {
        std::vector<Vec3> ring(part.front().size());
        std::ranges::transform(part.front(), ring.begin(), toCentred);
        return projectArea(camera, ring).intersects(camera.viewport());
    });
}

QString kindText(Domain domain) {
    const std::array names{LegendWords::tr("Other"), LegendWords::tr("Land"), LegendWords::tr("Sea"),
                           LegendWords::tr("Air"), LegendWords::tr("Fixed")};
    return names[static_cast<std::size_t>(domain)];
}

}  // namespace

void MapLegend::survey(const MapScene& scene) {
    const Frame& frame = *scene.frame;
    for (std::size_t index = 1; index < frame.positions.size(); ++index) {
        if (const Identity& who = frame.roster[index]; who.alive && scene.camera.shows(frame.positions[index])) {
            sides_.insert(who.side);
            domains_.insert(who.domain);
        }
    }
    for (std::size_t index = 0; index < frame.setting->zones.size() && scene.shows(MapLayer::Zones); ++index) {
        if (!zones_.contains(index) && isZoneInSight(scene.camera, frame.setting->zones[index])) {
            zones_.insert(index);
        }
    }
    if (detail_ == Detail::Lines) {
        surveyFigures(scene);
    }
    layOut(scene);
}

void MapLegend::surveyFigures(const MapScene& scene) {
    const Sketch& sketch = scene.frame->sketch;
    const auto note = [&](Figure figure, MapLayer layer, bool present) {
        if (present && scene.shows(layer)) {
            figures_.insert(figure);
        }
    };
    note(Figure::Route, MapLayer::Routes, !std::ranges::all_of(sketch.paths, &Sketch::Path::recorded));
    note(Figure::Trail, MapLayer::Trails, !scene.frame->trail.empty());
    note(Figure::Ring, MapLayer::SensorRings, !sketch.rings.empty());
    note(Figure::Contact, MapLayer::Contacts, !sketch.contacts.empty());
    note(Figure::Message, MapLayer::Flights, !std::ranges::all_of(sketch.flights, &Sketch::Flight::effect));
    note(Figure::Effect, MapLayer::Flights, std::ranges::any_of(sketch.flights, &Sketch::Flight::effect));
}

QStringList MapLegend::texts() const {
    QStringList texts;
    std::ranges::transform(rows_, std::back_inserter(texts), &Row::text);
    return texts;
}

void MapLegend::layOut(const MapScene& scene) {
    std::array<std::vector<Row>, 4> groups;
    for (const std::string& side : sides_) {
        groups[0].push_back({side.empty() ? LegendWords::tr("No side") : qText(side),
                             Symbol{sideLook(side, theme_), Domain::Unknown, kKeyRadius}});
    }
    for (const Domain domain : domains_) {
        if (domain != Domain::Unknown || domains_.size() > 1) {
            groups[1].push_back(
                {kindText(domain), Symbol{{SideLook::Shape::Circle, theme_.ghostText}, domain, kKeyRadius}});
        }
    }
    const std::array figureNames{LegendWords::tr("Route ahead"),    LegendWords::tr("Trail"),
                                 LegendWords::tr("Sensor's reach"), LegendWords::tr("Contact"),
                                 LegendWords::tr("Message"),        LegendWords::tr("Effect")};
    for (const Figure figure : figures_) {
        groups[2].push_back({figureNames[static_cast<std::size_t>(figure)], std::nullopt, figure});
    }
    for (const std::size_t zone : zones_) {
        groups[3].push_back({qText(scene.frame->setting->zones[zone].name), std::nullopt, Figure::Zone});
    }

    // The longest groups give way, until it fits. In a picture, where it cannot be switched off, it gets less room.
    const double height = scene.camera.viewport().height();
    const double room = detail_ == Detail::Lines ? height - 90 : height * 2 / 3;
    const auto rowsWith = [&](std::size_t most) {
        std::size_t rows = 0;
        std::ranges::for_each(groups, [&](const auto& group) { rows += std::min(most, group.size()); });
        return static_cast<double>(rows);
    };
    std::size_t most = 12;
    while (most > 2 && rowsWith(most) * kRowHeight > room) {
        --most;
    }
    const QFontMetricsF metrics(scene.font);
    double width = 0;
    double top = 0;
    rows_.clear();
    for (std::vector<Row>& group : groups) {
        if (const std::size_t count = group.size(); count > most) {
            group.resize(most);
            group.back() = {LegendWords::tr("and %1 more").arg(countText(count - most + 1))};
        }
        top += group.empty() ? 0 : kGroupGap;
        for (Row& row : group) {
            row.text = metrics.elidedText(row.text.simplified(), Qt::ElideRight, kWidestName);
            row.top = std::exchange(top, top + kRowHeight);
            width = std::max(width, std::ceil(metrics.horizontalAdvance(row.text)) + kTextIndent + kLegendMargin);
            rows_.push_back(row);
        }
    }
    if (!rows_.empty()) {
        place(scene, {width, top + kGroupGap});
    }
}

void MapLegend::place(const MapScene& scene, QSizeF size) {
    // Clear of a side's caption, the clock and the compared branch's name.
    const QSizeF room = scene.camera.viewport().size() - size;
    const double right = std::floor(room.width()) - kLegendMargin;
    const std::array corners{QRectF({right, 32}, size), QRectF({right, std::floor(room.height()) - 32}, size),
                             QRectF({kLegendMargin, 76}, size)};
    const auto hidden = [&](const QRectF& box) {
        const Frame& frame = *scene.frame;
        const QRectF reach = box.adjusted(-kKeyRadius, -kKeyRadius, kKeyRadius, kKeyRadius);
        std::size_t count = 0;
        for (std::size_t index = 1; index < frame.positions.size(); ++index) {
            count += frame.roster[index].alive && reach.contains(scene.camera.project(frame.positions[index])) ? 1 : 0;
        }
        const bool onCredits = box == corners[1] && (scene.servedTiles || scene.ownMap || frame.setting->basemap);
        return std::pair(onCredits || box.intersects(scaleBarBox(scene.camera.viewport())), count);
    };
    if (!corner_) {
        corner_ = std::ranges::min_element(corners, {}, hidden) - corners.begin();
    }
    box_ = corners[*corner_];
}

void MapLegend::drawFigure(QPainter& painter, Figure figure) const {
    const QColor& ink = theme_.ghostText;
    switch (figure) {
        case Figure::Route:
            painter.setPen(QPen(ink, 1, Qt::DashLine, Qt::FlatCap));
            painter.drawLine(QPointF(-9, 0.5), QPointF(4, 0.5));
            painter.setPen(QPen(ink, 1));
            painter.drawEllipse(QPointF(6, 0.5), 2.4, 2.4);
            break;
        case Figure::Trail:
            for (int shade = 0; shade < 6; ++shade) {
                painter.fillRect(QRectF(3 * shade - 9, -1, 3, 2), withOpacity(ink, 0.15 + 0.13 * shade));
            }
            break;
        case Figure::Ring:
            painter.setPen(QPen(withOpacity(ink, 0.7), 1));
            painter.setBrush(withOpacity(ink, 0.1));
            painter.drawEllipse(QPointF(), kKeyRadius, kKeyRadius);
            break;
        case Figure::Contact:
            painter.fillRect(QRectF(-9, -0.75, 18, 1.5), theme_.contact);
            break;
        case Figure::Message:
        case Figure::Effect: {
            const Sprite sprite = flightImage(figure == Figure::Effect, ink, 1, theme_);
            painter.translate(-QRectF(sprite.rect()).center());
            sprite.drawing(painter);
            break;
        }
        case Figure::Zone:
            painter.setPen(QPen(withOpacity(theme_.zone, 0.7), 1));
            painter.setBrush(withOpacity(theme_.zone, 0.15));
            painter.drawRect(squareAround({}, kKeyRadius - 0.5));
            break;
    }
}

void MapLegend::paint(QPainter& painter, const QFont& font) const {
    if (rows_.empty()) {
        return;
    }
    painter.setPen(QPen(theme_.limb, 1));
    painter.setBrush(withOpacity(theme_.paper, 0.92));
    painter.drawRoundedRect(box_.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setFont(font);
    for (const Row& row : rows_) {
        const QPointF middle = box_.topLeft() + QPointF(17, row.top + kRowHeight / 2);
        painter.save();
        painter.translate(middle);
        if (row.symbol) {
            drawSymbol(painter, *row.symbol, theme_);
        } else if (row.figure) {
            drawFigure(painter, *row.figure);
        }
        painter.restore();
        painter.setPen(row.symbol || row.figure ? theme_.text : theme_.ghostText);
        painter.drawText(QPointF(box_.left() + kTextIndent, middle.y() + 4), row.text);
    }
}

}  // namespace sandtable
