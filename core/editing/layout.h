// What a draft holds, as things to pick and points to drag. It makes the best of a draft that has faults.
// Plain values, for any thread.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/editing/draft.h"
#include "core/geo/point.h"
#include "core/world/domain.h"

namespace sandtable {

struct Scenario;

/// A point that the text gives.
struct Corner {
    enum class Kind : std::uint8_t { Start, Waypoint, Vertex, Centre, Place };

    Kind kind = Kind::Start;
    Path path;  ///< Where it is written; or would be, if a type gives it.
    GeoPoint point;
    std::string anchor;              ///< The place, zone or entity that it is given by, if any.
    std::optional<GeoPoint> origin;  ///< From which its range and bearing count.
    bool loose = false;              ///< It is anywhere within a zone, and so cannot be moved.
};

struct Piece {
    enum class Kind : std::uint8_t { Entity, Zone, Place, Event, Type, Track };

    Kind kind = Kind::Entity;
    Path path;         ///< Such as entities/2 or places/Ryde.
    std::string name;  ///< As the run knows it. An event may have none, and a file goes by its own.

    std::string side;  ///< With the next, also from its type.
    Domain domain = Domain::Unknown;
    std::optional<std::uint64_t> count;  ///< Of entities, named NAME-1 to NAME-COUNT.
    std::string owner;                   ///< Of an event; empty for the world.

    std::vector<Corner> corners;   ///< Without those that are random or computed.
    bool closed = false;           ///< A polygon, or a route that loops.
    std::optional<double> radius;  ///< Of a circle, in metres.

    /// Its keys that come from its type, with their values as YAML.
    std::vector<std::pair<std::string, std::string>> inherited;

    /// Nothing if its type does not give it.
    std::string inheritedValue(std::string_view key) const;
};

/// A type that can be placed.
struct Stencil {
    std::string type;
    std::string side;
    Domain domain = Domain::Unknown;
    std::string keys;  ///< What stands under `types`, or is to, as YAML.

    friend bool operator==(const Stencil&, const Stencil&) = default;
};

struct Layout {
    Layout() = default;

    /// What included files define is taken from `loaded`, a scenario that an earlier state of the draft gave.
    Layout(const Draft& draft, const Scenario* loaded);

    /// The one that holds the path, or null.
    const Piece* pieceAt(const Path& path) const;
    const Corner* cornerAt(const Path& path) const;

    /// The entity, or group of them, that a run's entity of this name comes from. Null if there is none.
    const Piece* entityNamed(std::string_view name) const;

    std::vector<Piece> pieces;  ///< By kind: types, zones, places, entities, tracks, events.

    // These have what is included too.
    std::vector<Stencil> types;
    std::vector<std::string> places;
    std::vector<std::string> zones;
    std::vector<std::string> parameters;
    std::map<std::string, GeoPoint> landmarks;  ///< Where the fixed places lie.
};

}  // namespace sandtable
