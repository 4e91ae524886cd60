// What the parts of the loader share while one scenario is read, and the parts themselves. For the loading thread.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "core/models/rules.h"
#include "core/scenario/cast.h"
#include "core/scenario/load.h"
#include "core/scenario/reader.h"
#include "core/scenario/scenario.h"

namespace sandtable {

/// What a scenario gives names to. It is kept after loading, because commands may use it too.
struct Definitions {
    std::map<std::string, const Node*> types;
    std::map<std::string, const Node*> places;
    std::map<std::string, std::shared_ptr<const Zone>> zones;  ///< Null for one that has a fault.
    std::map<std::string, NodePtr> parameterValues;
    std::vector<NodePtr> texts;  ///< What the pointers point to.
};

struct TableSettings;
struct TrackFile;

struct Loading : Reader, Definitions {
    struct Spawn {
        Mapping keys;
        const Node* node;
        Blueprint* blueprint;
    };

    Loading(Scenario& target, FileSource source) : scenario(target) { files = std::move(source); }

    Scenario& scenario;
    Progress progress;
    Cast cast;
    std::size_t population = 0;  ///< At the start.
    std::vector<const Node*> placesBeingRead;
    std::vector<const Node*> sideFilters;  ///< Of sensors and messages, to be checked once all sides are known.

    /// Read only after the actions that spawn them, and once each, because a type may spawn its own kind.
    std::map<const Node*, Blueprint*> spawns;
    std::deque<Spawn> unreadSpawns;

    void need(Need::Kind kind, const Party& party, const Node& node, std::string what = {}) {
        cast.need({kind, party, std::move(what), node.place(), node.label});
    }
};

// places.cpp
Spot readSpot(Loading& loading, const Node& node, const Party& self);
GeoPoint fixedPoint(const Spot& spot);
RoutePlan readRoute(Loading& loading, const Node& node, bool loop, const Party& self);
std::shared_ptr<const Zone> findZone(Loading& loading, const Node& node);
void readZone(Loading& loading, const Node& node);

/// An entity, and whom that is as far as the text says.
struct Mention {
    Reference reference;
    Party party;
};
Mention readMention(Loading& loading, const Node* node, const Party& self, const std::string& noun = "entity");

// actions.cpp
std::vector<Action> readActions(Loading& loading, const Node* node, const Party& self);

/// The keys that an event and a timer share, except `if`.
Routine readTimed(Loading& loading, const Node& node, const Mapping& keys, const Party& self);

// manoeuvres.cpp

/// Nothing if the key is no manoeuvre.
std::optional<Action> readManoeuvre(Loading& loading, const Node::Entry& entry, const Party& self);

DriftPlan readDrift(Loading& loading, const Node& node);

// entities.cpp

/// Its own keys over those of its type. Attributes merge by key.
Mapping withType(Loading& loading, const Mapping& own);

/// All but the position and the motion. The profile is filled in. `self` says how the entity's own needs are checked.
void readEquipment(Loading& loading, const Node& node, const Mapping& keys, Blueprint& blueprint, Profile& profile,
                   const Party& self);
void readEntity(Loading& loading, const Node& node);
void readType(Loading& loading, const Node::Entry& entry);
const Blueprint* readSpawn(Loading& loading, const Node& node, const Party& self);
void readPendingSpawns(Loading& loading);

// equipment.cpp
Domain readDomain(Loading& loading, const Node* node);
void readComponents(Loading& loading, const Mapping& keys, Blueprint& blueprint, Profile& profile, const Party& self);

// component_kinds.cpp
void readOwnComponents(Loading& loading, const Node* node, std::vector<ComponentPtr>& components);

// shapes.cpp
void readZoneFile(Loading& loading, const Mapping& keys);
void readOverlay(Loading& loading, const Node& node);

/// Areas become zones, named by `stem` if they have no name. The rest become overlays.
void addZones(Loading& loading, std::vector<Shape> shapes, const std::string& stem, const Place& place);

// maps.cpp

/// The terrain and the base map, each from the last of the files that names one.
void readMaps(Loading& loading, const std::vector<Mapping>& files);

// slips.cpp
void noticeSlips(Loading& loading);

// tracks.cpp

/// From a `tracks` list. It also settles the start and the duration where the scenario leaves them open.
void readTracks(Loading& loading, const Node* node);
void readLoneTrack(Loading& loading, const std::filesystem::path& file, const LoadOptions& options);

/// Nothing, and its faults, if it cannot be read.
std::optional<TrackFile> readNamedFile(Loading& loading, const Node& file, const TableSettings& settings,
                                       const Progress& progress);

}  // namespace sandtable
