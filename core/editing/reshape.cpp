#include "core/editing/reshape.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/editing/wording.h"
#include "core/geo/wgs84.h"

namespace sandtable {
namespace {

using Values = std::vector<std::pair<Path, std::string>>;

/// What its type gives it is written out, so that the change is its alone.
void adopt(Draft& draft, const Piece& piece, const std::string& key) {
    if (const std::string value = piece.inheritedValue(key); !value.empty() && !draft.node(piece.path / key)) {
        draft.set(piece.path / key, value);
    }
}

void setCoordinate(const Draft& draft, const Path& path, double angle, bool latitude, double grain, Values& values) {
    const std::string text = coordinateLike(angle, latitude, draft.scalar(path), decimalsFor(grain));
    values.emplace_back(path, yamlTextLike(text, draft.source(path)));
}

void setQuantity(const Draft& draft, const Path& path, double value, double slack, Values& values) {
    values.emplace_back(path, yamlTextLike(quantityLike(value, draft.resolved(path)->text, slack), draft.source(path)));
}

void rewritePoint(const Draft& draft, const Path& path, const Corner& corner, const Target& to, double grain,
                  Values& values) {
    const Node& node = *draft.resolved(path);
    if (node.find("range") && corner.origin) {
        const Course course = courseBetween(*corner.origin, to.point);
        setQuantity(draft, path / "range", course.distance, grain, values);
        setQuantity(draft, path / "bearing", wrapHeading(course.startHeading),
                    std::min(1.0, degrees(grain / std::max(course.distance, grain))), values);
    } else if (node.find("position")) {
        rewritePoint(draft, path / "position", corner, to, grain, values);
    } else if (node.isMap()) {
        setCoordinate(draft, path / "lat", to.point.lat, true, grain, values);
        setCoordinate(draft, path / "lon", to.point.lon, false, grain, values);
    } else if (!to.place.empty() && node.items.size() < 3) {
        values.emplace_back(path, yamlText(to.place));
    } else if (node.isList()) {
        setCoordinate(draft, path / 0, to.point.lat, true, grain, values);
        setCoordinate(draft, path / 1, to.point.lon, false, grain, values);
    } else if (const std::string pair = pairLike(to.point, node.text, decimalsFor(grain)); !pair.empty()) {
        values.emplace_back(path, yamlTextLike(pair, draft.source(path)));
    } else {
        values.emplace_back(path, pointText({to.point.lat, to.point.lon, corner.point.alt}, decimalsFor(grain)));
    }
}

}  // namespace

std::string Target::text(double grain) const {
    return place.empty() ? pointText({point.lat, point.lon}, decimalsFor(grain)) : yamlText(place);
}

void moveCorners(Draft& draft, const Layout& layout, const std::vector<Move>& moves, double grain) {
    std::set<std::string> moving;
    for (const Move& move : moves) {
        const Piece& piece = *layout.pieceAt(move.corner);
        const Corner& corner = *layout.cornerAt(move.corner);
        if (corner.loose) {
            throw Refusal(
                fmt::format("This point is anywhere within “{}”. Move that zone, or give the point a position.",
                            corner.anchor.empty() ? "a zone" : corner.anchor));
        }
        if (piece.kind == Piece::Kind::Entity) {
            adopt(draft, piece, corner.path[2].key);
        }
        if (corner.kind != Corner::Kind::Waypoint && (corner.kind != Corner::Kind::Vertex || moves.size() > 2)) {
            moving.insert(piece.name);
        }
    }
    Values values;
    for (const Move& move : moves) {
        const Corner& corner = *layout.cornerAt(move.corner);
        if (!moving.contains(corner.anchor)) {
            rewritePoint(draft, corner.path, corner, move.to, grain, values);
        }
    }
    draft.setAll(values);
}

std::vector<const Corner*> cornersOf(const Layout& layout, const std::vector<Path>& paths) {
    const std::set<Path> picked(paths.begin(), paths.end());
    std::vector<const Corner*> corners;
    for (const Piece& piece : layout.pieces) {
        for (const Corner& corner : piece.corners) {
            if (!corner.loose && (picked.contains(piece.path) || picked.contains(corner.path))) {
                corners.push_back(&corner);
            }
        }
    }
    return corners;
}

std::vector<Move> shifted(const std::vector<const Corner*>& corners, const GeoPoint& from, const GeoPoint& to) {
    const Course course = courseBetween(from, to);
    std::vector<Move> moves;
    moves.reserve(corners.size());
    for (const Corner* corner : corners) {
        moves.push_back({corner->path, {alongGeodesic(corner->point, course.startHeading, course.distance).point}});
    }
    return moves;
}

Path addCorner(Draft& draft, const Piece& piece, const Corner* after, const Target& target, double grain) {
    const Path list = piece.path / (piece.kind == Piece::Kind::Zone ? "polygon" : "route");
    adopt(draft, piece, "route");
    if (!after) {
        return draft.append(list, target.text(grain));
    }
    // A route of one point may be written without a list.
    const std::size_t index = !after->path.within(list) ? 0 : after->path == list ? 1 : after->path.back().index + 1;
    draft.insert(list, index, {target.text(grain)});
    return list / index;
}

void removeCorners(Draft& draft, const Piece& piece, const std::vector<Path>& corners) {
    if (piece.kind == Piece::Kind::Zone && draft.count(piece.path / "polygon") < corners.size() + 3) {
        throw Refusal("A polygon needs three corners.");
    }
    adopt(draft, piece, "route");
    draft.removeAll(corners);
    if (!draft.node(piece.path / "route") && !piece.inheritedValue("route").empty()) {
        draft.set(piece.path / "route", "[]");
    }
}

void setRadius(Draft& draft, const Piece& zone, double metres, double grain) {
    Values values;
    setQuantity(draft, zone.path / "circle" / "radius", std::max(metres, grain), 2 * grain, values);
    draft.setAll(values);
}

}  // namespace sandtable
