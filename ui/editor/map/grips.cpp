#include "ui/editor/map/grips.h"

#include <QLineF>
#include <algorithm>
#include <map>

#include "core/playback/frame.h"
#include "ui/editor/document.h"
#include "ui/editor/map/overlay.h"
#include "ui/map/crowd.h"
#include "ui/map/map_view.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

/// Of more, only the selected ones have lines that can be gripped.
constexpr std::size_t kMostPiecesWithLines = 500;

double distanceToLine(const QPolygonF& line, QPointF pixel) {
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF way = line[index] - line[index - 1];
        const double length = std::max(QPointF::dotProduct(way, way), 1e-9);
        const double share = std::clamp(QPointF::dotProduct(pixel - line[index - 1], way) / length, 0.0, 1.0);
        least = std::min(least, QLineF(line[index - 1] + way * share, pixel).length());
    }
    return least;
}

bool isPicked(const Document& document, const Piece& piece) {
    return std::ranges::any_of(document.selection(), [&](const Path& path) { return path.within(piece.path); });
}

/// Keeps the best of what is offered: the lowest rank, and of those the nearest.
class Search {
public:
    Search(const Bench& bench, QPointF pixel) : bench_(bench), camera_(bench.view.camera()), pixel_(pixel) {}

    std::optional<Grip> run() {
        const Layout& layout = bench_.document.layout();
        for (const Piece& piece : layout.pieces) {
            const bool picked = isPicked(bench_.document, piece);
            handles(piece, picked);
            if (!piece.corners.empty() && (picked || layout.pieces.size() <= kMostPiecesWithLines)) {
                body(piece, picked);
            }
        }
        MapScene scene = bench_.view.scene();
        scene.selected = {};
        if (const EntityId entity = entityAt(scene, pixel_)) {
            if (const Piece* piece = layout.entityNamed(scene.frame->roster[entity.index].name)) {
                offer(2, 0, {Grip::Kind::Body, piece->path});
            }
        }
        return best_;
    }

private:
    void offer(int rank, double distance, Grip grip) {
        if (!best_ || std::pair(rank, distance) < score_) {
            score_ = {rank, distance};
            best_ = std::move(grip);
        }
    }

    void offerPoint(int rank, const GeoPoint& point, double reach, Grip grip) {
        const Vec3 position = toCentred(point);
        const double distance = QLineF(camera_.project(position), pixel_).length();
        if (distance < reach && !camera_.hides(position)) {
            offer(rank, distance, std::move(grip));
        }
    }

    void handles(const Piece& piece, bool picked) {
        for (std::size_t index = 0; index < piece.corners.size(); ++index) {
            const Corner& corner = piece.corners[index];
            const bool symbol = index == 0 && piece.kind == Piece::Kind::Entity;
            const bool whole = symbol || corner.kind == Corner::Kind::Centre || corner.kind == Corner::Kind::Place;
            const Grip grip{Grip::Kind::Corner, piece.path, corner.path, whole};
            const int unpicked = corner.kind == Corner::Kind::Place ? 3 : symbol ? 1 : 4;
            offerPoint(picked ? 0 : unpicked, corner.point, symbol ? kClickReach : kGripReach, grip);
            const Vec3 position = toCentred(corner.point);
            if (corner.kind == Corner::Kind::Place && !camera_.hides(position) &&
                QLineF(camera_.project(position) + kPinHead, pixel_).length() < kGripReach - 1) {
                offer(0, 0, grip);
            }
            if (const auto middle = picked ? midpointAfter(camera_, piece, index) : std::nullopt) {
                offerPoint(3, *middle, kGripReach, {Grip::Kind::Midpoint, piece.path, corner.path});
            }
        }
        if (picked && piece.radius && !piece.corners.empty()) {
            offerPoint(0, radiusHandleOf(piece), kGripReach, {Grip::Kind::Radius, piece.path});
        }
    }

    void body(const Piece& piece, bool picked) {
        const std::vector<GeoPoint> outline = outlineOf(piece);
        for (const QPolygonF& stretch : stretchesOf(camera_, outline, false)) {
            if (const double distance = distanceToLine(stretch, pixel_); distance < kGripReach - 2) {
                offer(5, distance, {Grip::Kind::Body, piece.path});
            }
        }
        QPolygonF area;
        for (const GeoPoint& point : outline) {
            if (piece.kind != Piece::Kind::Zone || camera_.hides(toCentred(point))) {
                return;
            }
            area << camera_.project(toCentred(point));
        }
        if (area.containsPoint(pixel_, Qt::OddEvenFill)) {
            // One that fills the view would leave nowhere to pan by.
            const QSizeF size = area.boundingRect().size();
            const bool small = size.width() < camera_.viewport().width() || size.height() < camera_.viewport().height();
            offer(6, size.width() * size.height(),
                  {picked && small ? Grip::Kind::Body : Grip::Kind::Inside, piece.path});
        }
    }

    const Bench& bench_;
    const Camera& camera_;
    QPointF pixel_;
    std::pair<int, double> score_;
    std::optional<Grip> best_;
};

}  // namespace

std::optional<Grip> gripAt(const Bench& bench, QPointF pixel) {
    return Search(bench, pixel).run();
}

std::vector<Path> piecesWithin(const Bench& bench, const QRectF& box) {
    const Camera& camera = bench.view.camera();
    const auto holds = [&](const Vec3& position) {
        return !camera.hides(position) && box.contains(camera.project(position));
    };
    const auto holdsCorner = [&](const Corner& corner) { return holds(toCentred(corner.point)); };
    const Layout& layout = bench.document.layout();
    std::vector<Path> paths;
    for (const Piece& piece : layout.pieces) {
        const bool zone = piece.kind == Piece::Kind::Zone;
        if (!piece.corners.empty() &&
            (zone ? std::ranges::all_of(piece.corners, holdsCorner) : holdsCorner(piece.corners.front()))) {
            paths.push_back(piece.path);
        } else if (isPicked(bench.document, piece)) {
            for (const Corner& corner : piece.corners) {
                if (holdsCorner(corner)) {
                    paths.push_back(corner.path);
                }
            }
        }
    }
    const Frame& frame = *bench.view.scene().frame;
    for (std::size_t index = 1; index < frame.roster.size(); ++index) {
        const Identity& entity = frame.roster[index];
        const Piece* piece =
            isOnMap(frame, entity.id) && holds(frame.positions[index]) ? layout.entityNamed(entity.name) : nullptr;
        if (piece && std::ranges::none_of(paths, [&](const Path& path) { return path.within(piece->path); })) {
            paths.push_back(piece->path);
        }
    }
    return paths;
}

Drag::Drag(Bench bench, Grip grip, QPointF from) : bench_(bench), grip_(std::move(grip)) {
    const Camera& camera = bench.view.camera();
    if (grip_.kind == Grip::Kind::Corner) {
        from_ = bench.document.layout().cornerAt(grip_.corner)->point;
        offset_ = camera.project(toCentred(from_)) - from;
    } else {
        from_ = camera.placeAt(from).value_or(camera.centre());
    }
}

bool Drag::movesOnePoint() const {
    return grip_.kind == Grip::Kind::Corner && bench_.document.selection().size() <= 1;
}

void Drag::moveTo(QPointF pixel) {
    const Piece& piece = *bench_.document.layout().pieceAt(grip_.piece);
    if (piece.kind != Piece::Kind::Place && (movesOnePoint() || grip_.kind == Grip::Kind::Midpoint)) {
        to_ = bench_.targetAt(pixel + offset_);
    } else if (const std::optional<GeoPoint> point = bench_.view.camera().placeAt(pixel + offset_)) {
        to_ = Target{*point};
    }
}

std::vector<Move> Drag::moves() const {
    if (movesOnePoint()) {
        return {{grip_.corner, *to_}};
    }
    std::vector<Path> paths = bench_.document.selection();
    if (grip_.kind == Grip::Kind::Body) {
        paths.push_back(grip_.piece);
    }
    return shifted(cornersOf(bench_.document.layout(), paths), from_, to_->point);
}

void Drag::paint(Overlay& overlay) const {
    const Layout& layout = bench_.document.layout();
    if (!to_) {
        return;
    }
    std::map<Path, Piece> moved;
    const auto copyOf = [&](const Path& path) -> Piece& {
        const Piece& piece = *layout.pieceAt(path);
        return moved.try_emplace(piece.path, piece).first->second;
    };
    QString words = courseText(from_, to_->point);
    if (grip_.kind == Grip::Kind::Radius) {
        Piece& zone = copyOf(grip_.piece);
        zone.radius = courseBetween(zone.corners.front().point, to_->point).distance;
        words = rangeText(*zone.radius);
    } else if (grip_.kind == Grip::Kind::Midpoint) {
        std::vector<Corner>& corners = copyOf(grip_.piece).corners;
        corners.insert(std::ranges::find(corners, grip_.corner, &Corner::path) + 1,
                       {Corner::Kind::Waypoint, {}, to_->point});
    } else {
        for (const Move& move : moves()) {
            std::ranges::find(copyOf(move.corner).corners, move.corner, &Corner::path)->point = move.to.point;
        }
    }
    for (const auto& [path, piece] : moved) {
        overlay.piece(piece, {path}, true);
    }
    overlay.label(to_->point, to_->place.empty() ? words : qText(to_->place));
}

void Drag::drop() const {
    if (!to_) {
        return;
    }
    Document& document = bench_.document;
    const Layout& layout = document.layout();
    const Piece& piece = *layout.pieceAt(grip_.piece);
    const double grain = bench_.grain();
    if (grip_.kind == Grip::Kind::Radius) {
        document.edit(tr("Resize %1").arg(qText(piece.name)), [&](Draft& draft) {
            setRadius(draft, piece, courseBetween(piece.corners.front().point, to_->point).distance, grain);
        });
    } else if (grip_.kind == Grip::Kind::Midpoint) {
        document.edit(tr("Add a point"), [&](Draft& draft) {
            document.select({addCorner(draft, piece, layout.cornerAt(grip_.corner), *to_, grain)});
        });
    } else {
        const bool several = document.selection().size() > 1;
        document.edit(several ? tr("Move") : tr("Move %1").arg(qText(piece.name)), [&](Draft& draft) {
            if (moves().empty()) {
                throw Refusal(tr("%1 has no fixed position to move: it is random, computed or read from a file.")
                                  .arg(qText(piece.name))
                                  .toStdString());
            }
            moveCorners(draft, layout, moves(), grain);
        });
    }
}

}  // namespace sandtable
