// Moves, adds and removes the points of a draft's pieces. A point keeps the form that it was written in. `grain` is how
// finely the user can point, in metres. Each call throws Refusal, and may then have made a part of its change.
// For one thread at a time.
#pragma once

#include <string>
#include <vector>

#include "core/editing/layout.h"

namespace sandtable {

/// Where the user pointed.
struct Target {
    GeoPoint point;
    std::string place;  ///< If that is on a named place.

    /// As YAML.
    std::string text(double grain) const;
};

struct Move {
    Path corner;
    Target to;
};

/// A corner that is given by another, which moves too, is left as it is written.
void moveCorners(Draft& draft, const Layout& layout, const std::vector<Move>& moves, double grain);

/// The corners among the paths, and all of the pieces among them, but none that is loose.
std::vector<const Corner*> cornersOf(const Layout& layout, const std::vector<Path>& paths);

/// Each of them goes as far, and in the same direction, as `from` does to `to`.
std::vector<Move> shifted(const std::vector<const Corner*>& corners, const GeoPoint& from, const GeoPoint& to);

/// To an entity's route or a zone's polygon: after the corner `after`, or at the end if that is null.
Path addCorner(Draft& draft, const Piece& piece, const Corner* after, const Target& target, double grain);

/// Waypoints and vertices of one piece.
void removeCorners(Draft& draft, const Piece& piece, const std::vector<Path>& corners);

void setRadius(Draft& draft, const Piece& zone, double metres, double grain);

}  // namespace sandtable
