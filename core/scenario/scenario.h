// A checked description of a run: all that is needed to build its world, any number of times. Immutable, for any
// thread.
#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/geo/shape.h"
#include "core/models/action.h"
#include "core/models/blueprint.h"
#include "core/models/track.h"
#include "core/scenario/load.h"

namespace sandtable {

class Terrain;
struct Definitions;
struct MapFile;

struct Scenario {
    struct Recorded {
        std::string name;
        const Blueprint* blueprint = nullptr;
        std::shared_ptr<const Track> track;
        Time zero;  ///< The track's time at t = 0.
        std::optional<Time> gap;
    };

    struct Timed {
        std::string owner;
        bool numbered = false;  ///< The owner's name is one that the engine makes up.
        Amount at;
        RoutinePtr routine;
    };

    struct Measure {
        std::string name;
        std::shared_ptr<const Script> script;
    };

    /// A model in another process, without which the run does not begin.
    struct NamedNode {
        std::string name;
        bool dropped = false;         ///< When it is late or lost. Otherwise it is waited for.
        std::optional<Time> timeout;  ///< Of wall time, after which it is late.
    };

    std::string name;
    std::string description;
    std::string file;
    std::vector<std::filesystem::path> inputs;  ///< Every file that it was read from.
    LoadOptions options;                        ///< That load it again, from the copies of those files.
    std::optional<Time> start;                  ///< Since 1970.
    Time step = std::chrono::milliseconds(100);
    std::optional<Time> duration;
    std::uint64_t seed = 1;

    std::vector<std::shared_ptr<const Zone>> zones;
    std::vector<Shape> overlays;
    std::shared_ptr<const Terrain> terrain;
    std::shared_ptr<const MapFile> basemap;
    std::map<std::string, GeoPoint> places;  ///< Those that are fixed.
    Blueprint world;
    std::vector<const Blueprint*> entities;
    std::vector<Recorded> tracks;
    std::vector<Timed> events;
    bool eventsFirst = false;  ///< They stand before the entities in the file, and so are scheduled before.
    std::vector<Measure> measures;
    std::vector<RoutinePtr> deferred;  ///< Of timers and effects, in the order read, by which ranks name them.
    std::vector<NamedNode> nodes;

    std::vector<std::string> attributeNames;  ///< Of every entity that may appear, in the order first met.
    std::vector<GeoPoint> extent;             ///< The fixed places that the text mentions.

    /// Actions point into this, because a type may spawn its own kind and shared ownership would never let go.
    std::deque<Blueprint> blueprints;
    Types types;
    std::shared_ptr<const Definitions> definitions;
};

}  // namespace sandtable
