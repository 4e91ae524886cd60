#include "ui/editor/map/tool.h"

#include <QLineF>

#include "core/editing/author.h"
#include "core/playback/frame.h"
#include "ui/editor/document.h"
#include "ui/editor/map/grips.h"
#include "ui/editor/map/overlay.h"
#include "ui/map/crowd.h"
#include "ui/map/map_view.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

class EntityTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EntityTool)

public:
    EntityTool(Bench bench, Stencil stencil, std::string side)
        : Tool(bench), stencil_(std::move(stencil)), side_(std::move(side)) {}

    QString hint() const override {
        constexpr int kLongestType = 16;
        return tr("Click to place the %1 · Shift for several · Esc cancels")
            .arg(shortText(qText(stencil_.type), kLongestType));
    }

    bool click(QPointF pixel, Qt::KeyboardModifiers modifiers) override {
        const std::optional<Target> target = bench().targetAt(pixel);
        Document& document = bench().document;
        return target && document.edit(tr("Add an entity"), [&](Draft& draft) {
            document.select({placeEntity(draft, document.layout(), stencil_, side_, *target, bench().grain())});
        }) && !modifiers.testFlag(Qt::ShiftModifier);
    }

    void paint(Overlay& overlay, QPointF pointer) const override {
        if (const std::optional<Target> target = bench().targetAt(pointer)) {
            overlay.symbol(target->point, side_.empty() ? stencil_.side : side_, stencil_.domain);
        }
    }

private:
    Stencil stencil_;
    std::string side_;
};

/// Each click is an edit of its own, so the run shows the route as it grows.
class RouteTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RouteTool)

public:
    using Tool::Tool;

    QString hint() const override {
        return owner() ? tr("Click each waypoint · Backspace takes one back · Esc when done")
                       : tr("Click the entity that is to get a route · Esc cancels");
    }

    bool click(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) override {
        Document& document = bench().document;
        const Piece* piece = owner();
        if (!piece) {
            const std::optional<Grip> grip = gripAt(bench(), pixel);
            document.select(grip ? std::vector{grip->piece} : std::vector<Path>());
        } else if (const std::optional<Target> target = bench().targetAt(pixel)) {
            document.edit(tr("Add a waypoint"), [&](Draft& draft) {
                const Path added = addCorner(draft, *piece, picked(), *target, bench().grain());
                document.select({picked() ? added : piece->path});
            });
        }
        return false;
    }

    void takeBack() override {
        const Piece* piece = owner();
        const Corner* corner = last();
        if (corner && corner->kind == Corner::Kind::Waypoint) {
            bench().document.edit(tr("Delete a waypoint"), [&](Draft& draft) {
                removeCorners(draft, *piece, {corner->path});
                const bool between = picked() && corner != &piece->corners.front();
                bench().document.select({between ? (corner - 1)->path : piece->path});
            });
        }
    }

    void paint(Overlay& overlay, QPointF pointer) const override {
        const std::optional<Target> target = bench().targetAt(pointer);
        if (const Corner* from = last(); from && target) {
            overlay.line({from->point, target->point}, false, Overlay::Style::Pending);
            overlay.label(target->point, courseText(from->point, target->point));
        }
    }

private:
    const Piece* owner() const {
        const std::vector<Path>& selection = bench().document.selection();
        const Piece* piece = selection.empty() ? nullptr : bench().document.layout().pieceAt(selection.back());
        return piece && piece->kind == Piece::Kind::Entity ? piece : nullptr;
    }

    /// The selected waypoint, after which new ones go.
    const Corner* picked() const {
        const Corner* corner = bench().document.layout().cornerAt(bench().document.selection().back());
        return corner && corner->kind == Corner::Kind::Waypoint ? corner : nullptr;
    }

    const Corner* last() const {
        const Piece* piece = owner();
        return !piece || piece->corners.empty() ? nullptr : picked() ? picked() : &piece->corners.back();
    }
};

class CircleTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(CircleTool)

public:
    using Tool::Tool;

    QString hint() const override {
        return centre_ ? tr("Click on the zone's edge · Esc cancels") : tr("Click the zone's centre · Esc cancels");
    }
    bool takesDrags() const override { return true; }
    void takeBack() override { centre_.reset(); }

    bool click(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) override {
        const std::optional<Target> target = bench().targetAt(pixel);
        if (!centre_ || !target) {
            centre_ = centre_ ? centre_ : target;
            return false;
        }
        const double radius = courseBetween(centre_->point, target->point).distance;
        Document& document = bench().document;
        return radius > bench().grain() && document.edit(tr("Add a zone"), [&](Draft& draft) {
            document.select({addCircle(draft, document.layout(), *centre_, radius, bench().grain())});
        });
    }

    void paint(Overlay& overlay, QPointF pointer) const override {
        if (const std::optional<Target> target = bench().targetAt(pointer); target && centre_) {
            const double radius = courseBetween(centre_->point, target->point).distance;
            overlay.line(circleOf(centre_->point, radius), true, Overlay::Style::Pending);
            overlay.handle(centre_->point, true);
            overlay.label(target->point, rangeText(radius));
        }
    }

private:
    std::optional<Target> centre_;
};

class PolygonTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PolygonTool)

public:
    using Tool::Tool;

    QString hint() const override {
        return corners_.size() < 3 ? tr("Click each corner of the zone · Esc cancels")
                                   : tr("Click the first corner or double-click to close · Esc cancels");
    }

    bool click(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) override {
        const auto isOn = [&](const Target& corner) {
            return QLineF(bench().view.camera().project(toCentred(corner.point)), pixel).length() < kGripReach;
        };
        if (corners_.size() >= 3 && (isOn(corners_.front()) || isOn(corners_.back()))) {
            finish();
            return true;
        }
        if (const std::optional<Target> target = bench().targetAt(pixel)) {
            corners_.push_back(*target);
        }
        return false;
    }

    void finish() override {
        Document& document = bench().document;
        if (!corners_.empty()) {
            document.edit(tr("Add a zone"), [&](Draft& draft) {
                document.select({addPolygon(draft, document.layout(), corners_, bench().grain())});
            });
        }
    }

    void takeBack() override { corners_.resize(std::max<std::size_t>(corners_.size(), 1) - 1); }

    void paint(Overlay& overlay, QPointF pointer) const override {
        std::vector<GeoPoint> points;
        std::ranges::transform(corners_, std::back_inserter(points), &Target::point);
        if (const std::optional<Target> target = bench().targetAt(pointer)) {
            points.push_back(target->point);
        }
        overlay.line(points, points.size() > 2, Overlay::Style::Pending);
        for (const Target& corner : corners_) {
            overlay.handle(corner.point, &corner == &corners_.front());
        }
    }

private:
    std::vector<Target> corners_;
};

class PlaceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    using Tool::Tool;

    QString hint() const override { return tr("Click to add a named place · Shift for several · Esc cancels"); }

    bool click(QPointF pixel, Qt::KeyboardModifiers modifiers) override {
        const std::optional<GeoPoint> point = bench().view.camera().placeAt(pixel);
        Document& document = bench().document;
        return point && document.edit(tr("Add a place"), [&](Draft& draft) {
            document.select({addPlace(draft, document.layout(), *point, bench().grain())});
        }) && !modifiers.testFlag(Qt::ShiftModifier);
    }

    void paint(Overlay& overlay, QPointF pointer) const override {
        if (const std::optional<GeoPoint> point = bench().view.camera().placeAt(pointer)) {
            overlay.pin(*point, {}, true);
        }
    }
};

/// An end that is on an entity goes with it.
class Ruler : public Tool {
    Q_DECLARE_TR_FUNCTIONS(Ruler)

public:
    using Tool::Tool;

    QString hint() const override {
        return ends_.empty()       ? tr("Click where to measure from · Esc cancels")
               : ends_.size() == 1 ? tr("Click where to measure to · Esc cancels")
                                   : tr("Click to measure again · Esc when done");
    }
    QString reading() const override {
        return ends_.size() == 2 ? courseText(pointOf(ends_[0]), pointOf(ends_[1])) : QString();
    }
    bool takesDrags() const override { return true; }
    void takeBack() override { ends_.resize(std::max<std::size_t>(ends_.size(), 1) - 1); }

    bool click(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) override {
        if (const std::optional<End> end = endAt(pixel)) {
            ends_.resize(ends_.size() % 2);
            ends_.push_back(*end);
        }
        return false;
    }

    void paint(Overlay& overlay, QPointF pointer) const override {
        const std::optional<End> last = ends_.size() == 2 ? ends_.back() : endAt(pointer);
        if (!ends_.empty() && last) {
            const GeoPoint from = pointOf(ends_.front());
            const GeoPoint to = pointOf(*last);
            overlay.line({from, to}, false, Overlay::Style::Picked);
            overlay.handle(from, true);
            overlay.handle(to, false);
            overlay.label(to, courseText(from, to));
        }
    }

private:
    struct End {
        GeoPoint point;
        EntityId entity;
    };

    std::optional<End> endAt(QPointF pixel) const {
        const std::optional<GeoPoint> point = bench().view.camera().placeAt(pixel);
        return point ? std::optional(End{*point, entityAt(bench().view.scene(), pixel)}) : std::nullopt;
    }

    GeoPoint pointOf(const End& end) const {
        const Frame& frame = *bench().view.scene().frame;
        return isOnMap(frame, end.entity) ? toGeodetic(frame.positions[end.entity.index]) : end.point;
    }

    std::vector<End> ends_;
};

}  // namespace

double Bench::grain() const {
    return view.camera().metresPerPixel();
}

std::optional<Target> Bench::targetAt(QPointF pixel) const {
    const Camera& camera = view.camera();
    const std::optional<GeoPoint> point = camera.placeAt(pixel);
    if (!point) {
        return std::nullopt;
    }
    Target target{*point};
    double nearest = kGripReach;
    for (const auto& [name, place] : document.layout().landmarks) {
        const Vec3 position = toCentred(place);
        const double distance = QLineF(camera.project(position), pixel).length();
        if (distance < nearest && !camera.hides(position)) {
            nearest = distance;
            target = {place, name};
        }
    }
    return target;
}

std::unique_ptr<Tool> makeEntityTool(Bench bench, const Stencil& stencil, const std::string& side) {
    return std::make_unique<EntityTool>(bench, stencil, side);
}

std::unique_ptr<Tool> makeRouteTool(Bench bench) {
    return std::make_unique<RouteTool>(bench);
}

std::unique_ptr<Tool> makeCircleTool(Bench bench) {
    return std::make_unique<CircleTool>(bench);
}

std::unique_ptr<Tool> makePolygonTool(Bench bench) {
    return std::make_unique<PolygonTool>(bench);
}

std::unique_ptr<Tool> makePlaceTool(Bench bench) {
    return std::make_unique<PlaceTool>(bench);
}

std::unique_ptr<Tool> makeRuler(Bench bench) {
    return std::make_unique<Ruler>(bench);
}

}  // namespace sandtable
