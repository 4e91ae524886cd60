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
    layOut(scene);
}

void MapLegend::layOut(const MapScene& scene) {
    const MapTheme& theme = mapTheme();
    std::array<std::vector<Row>, 3> groups;
    for (const std::string& side : sides_) {
        groups[0].push_back({side.empty() ? LegendWords::tr("No side") : qText(side),
                             Symbol{sideLook(side, theme), Domain::Unknown, kKeyRadius}});
    }
    for (const Domain domain : domains_) {
        if (domain != Domain::Unknown || domains_.size() > 1) {
            groups[1].push_back(
                {kindText(domain), Symbol{{SideLook::Shape::Circle, theme.ghostText}, domain, kKeyRadius}});
        }
    }
    for (const std::size_t zone : zones_) {
        groups[2].push_back({qText(scene.frame->setting->zones[zone].name), std::nullopt, true});
    }

    // The longest groups give way, until it fits into two thirds of the height.
    const QRectF view = scene.camera.viewport();
    const auto rowsWith = [&](std::size_t most) {
        std::size_t rows = 0;
        std::ranges::for_each(groups, [&](const auto& group) { rows += std::min(most, group.size()); });
        return static_cast<double>(rows);
    };
    std::size_t most = 12;
    while (most > 2 && rowsWith(most) * kRowHeight > view.height() * 2 / 3) {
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

void MapLegend::paint(QPainter& painter, const QFont& font) const {
    if (rows_.empty()) {
        return;
    }
    const MapTheme& theme = mapTheme();
    painter.setPen(QPen(theme.limb, 1));
    painter.setBrush(withOpacity(theme.paper, 0.92));
    painter.drawRoundedRect(box_.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setFont(font);
    for (const Row& row : rows_) {
        const QPointF middle = box_.topLeft() + QPointF(17, row.top + kRowHeight / 2);
        if (row.symbol) {
            painter.save();
            painter.translate(middle);
            drawSymbol(painter, *row.symbol, theme);
            painter.restore();
        } else if (row.zone) {
            painter.setPen(QPen(withOpacity(theme.zone, 0.7), 1));
            painter.setBrush(withOpacity(theme.zone, 0.15));
            painter.drawRect(squareAround(middle, kKeyRadius - 0.5));
        }
        painter.setPen(row.symbol || row.zone ? theme.text : theme.ghostText);
        painter.drawText(QPointF(box_.left() + kTextIndent, middle.y() + 4), row.text);
    }
}

}  // namespace sandtable
