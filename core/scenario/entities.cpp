// Reads entities and types into blueprints.
#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/kernel/limits.h"
#include "core/scenario/loading.h"

namespace sandtable {
namespace {

void refuseCount(Loading& loading, const Node& count) {
    loading.fault(count, fmt::format("this {} passes the limit of {} entities{}", count.isMap() ? "entity" : "'count'",
                                     limits().entities, Limits::advice(&Limits::entities)));
}

constexpr std::array<std::string_view, 5> kReservedNames{"world", "self", "other", "subject", "all"};

/// The columns of the states table, and the other name of one of them.
constexpr std::array<std::string_view, 9> kStateNames{"time", "name",     "side",  "lat",    "lon",
                                                      "alt",  "altitude", "speed", "heading"};

/// An entity's way of starting, or of moving, replaces its type's as a whole.
void dropRivals(Mapping& keys, const Mapping& own, std::initializer_list<std::string_view> rivals) {
    if (std::ranges::any_of(rivals, [&](std::string_view key) { return own[key] != nullptr; })) {
        for (const std::string_view key : rivals) {
            keys.erase(key);
        }
    }
}

Mapping overlay(Mapping keys, const Mapping& own) {
    dropRivals(keys, own, {"position", "within"});
    dropRivals(keys, own, {"route", "follow", "intercept", "formation", "orbit", "search"});
    if (own["position"] && own["position"]->items.size() == 3) {
        keys.erase("altitude");
    }
    for (Node::Entry entry : own.entries()) {
        const Node* inherited = keys["attributes"];
        if (entry.key->text == "attributes" && inherited && (entry.value->isMap() || entry.value->isNull())) {
            auto merged = std::make_shared<Node>(*inherited);
            for (const Node::Entry& attribute : entry.value->entries) {
                const auto same = std::ranges::find_if(
                    merged->entries, [&](const Node::Entry& each) { return each.key->text == attribute.key->text; });
                (same == merged->entries.end() ? merged->entries.emplace_back() : *same) = attribute;
            }
            entry.value = merged;
        }
        keys.set(entry);
    }
    return keys;
}

void readAttributes(Loading& loading, const Node* node, Blueprint& blueprint, Profile& profile) {
    for (const Node::Entry& entry : loading.entries(node)) {
        const std::string& name = entry.key->text;
        if (std::ranges::count(kStateNames, name) > 0) {
            loading.fault(*entry.key,
                          fmt::format("'attributes' cannot declare '{}', which every entity has already", name));
        }
        profile.attributes[name] = blueprint.attributes.emplace_back(name, loading.value(*entry.value)).second;
    }
}

void readMotion(Loading& loading, const Mapping& keys, Blueprint& blueprint, const Party& placer) {
    if (keys["position"] && keys["within"]) {
        loading.fault(*keys["within"], "'within' cannot stand beside 'position'");
    }
    if (keys["position"]) {
        blueprint.position = readSpot(loading, *keys["position"], placer);
    } else if (keys["within"]) {
        blueprint.position.within = findZone(loading, *keys["within"]);
    }
    blueprint.count = loading.whole(keys["count"], 0, std::int64_t{1} << 53);
    if (blueprint.count > limits().entities) {
        refuseCount(loading, *keys["count"]);
        blueprint.count.reset();
    }
    blueprint.altitude = loading.amount(keys["altitude"], kAltitude);
    blueprint.heading = loading.amount(keys["heading"], kAngle);
    blueprint.turnRate = loading.amount(keys["turn_rate"], {Dimension::TurnRate, 1e-4, 1e6, true});
    blueprint.acceleration = loading.amount(keys["acceleration"], {Dimension::Acceleration, 0, 1e9, true});
    blueprint.climbRate = loading.amount(keys["climb_rate"], {Dimension::Speed, 0, 1e6, true});
    const bool loop = loading.flag(keys["loop"]);
    if (keys["route"] && !(keys["route"]->isList() && keys["route"]->items.empty())) {
        blueprint.route = readRoute(loading, *keys["route"], loop, placer);
    }
    blueprint.inManoeuvre = keys["follow"] || keys["intercept"] || keys["formation"] || keys["orbit"] || keys["search"];
    if (keys["drift"]) {
        blueprint.drift = readDrift(loading, *keys["drift"]);
    }
}

void checkName(Loading& loading, const Node* node) {
    if (node && node->isScalar() && (node->text.empty() || std::ranges::count(kReservedNames, node->text) > 0)) {
        loading.expected(*node, "something other than world, self, other, subject and all");
    }
}

/// Whether a fault that a misspelt key or type has already caused would be told twice.
bool wellFormed(const Loading& loading, const Node& node, const Mapping& own) {
    return node.isMap() && own.entries().size() == node.entries.size() &&
           (!own["type"] || loading.types.contains(own["type"]->text));
}

/// An entity that is there from the start can take its place only from one that stands above it in the file.
void checkAnchor(Loading& loading, const Node& node, const Spot& spot) {
    if (spot.entity && spot.entity->form == Reference::Form::Named && !loading.cast.isFixed(spot.entity->name)) {
        loading.need(Need::Kind::Precedence, {.name = spot.entity->name}, node);
    }
}

}  // namespace

Mapping withType(Loading& loading, const Mapping& own) {
    std::vector<const Node*> visited;
    std::vector<Mapping> line{own};
    while (const Node* name = line.back()["type"]) {
        const auto type = loading.types.find(loading.text(name));
        if (type == loading.types.end()) {
            loading.fault(*name, fmt::format("'type' names '{}', but there is no such type{}", name->text,
                                             suggestion(name->text, keysOf(loading.types))));
            break;
        }
        if (std::ranges::count(visited, type->second) > 0) {
            loading.fault(*name, fmt::format("the type '{}' is based on itself", name->text));
            break;
        }
        visited.push_back(type->second);
        line.push_back(loading.mapping(type->second, "entity-keys"));
    }
    Mapping keys;
    for (; !line.empty(); line.pop_back()) {
        keys = overlay(std::move(keys), line.back());
    }
    return keys;
}

void readEquipment(Loading& loading, const Node& node, const Mapping& keys, Blueprint& blueprint, Profile& profile,
                   const Party& self) {
    blueprint.place = node.place();
    blueprint.name = loading.text(keys["name"]);
    blueprint.type = loading.text(keys["type"]);
    blueprint.side = loading.text(keys["side"]);
    blueprint.domain = readDomain(loading, keys["domain"]);
    blueprint.speed = loading.amount(keys["speed"], kSpeed, 0);
    readAttributes(loading, keys["attributes"], blueprint, profile);
    readComponents(loading, keys, blueprint, profile, self);
}

void readEntity(Loading& loading, const Node& node) {
    const Mapping own = loading.mapping(&node, "entity-keys");
    const Mapping keys = withType(loading, own);
    Blueprint& blueprint = loading.scenario.blueprints.emplace_back();
    Profile& profile = loading.cast.newProfile();
    readEquipment(loading, node, keys, blueprint, profile, {&profile, keys["name"] ? keys["name"]->text : ""});
    readMotion(loading, keys, blueprint, {.name = "world"});
    loading.scenario.entities.push_back(&blueprint);

    if (keys["position"]) {
        checkAnchor(loading, *keys["position"], blueprint.position);
    } else if (!keys["within"] && wellFormed(loading, node, own)) {
        loading.fault(node, "an entity needs 'position', or 'within' a zone");
    }
    for (const RoutePlan::Point& point : blueprint.route.value_or(RoutePlan{}).points) {
        checkAnchor(loading, *keys["route"], point.spot);
    }
    const auto paced = [](const RoutePlan::Point& point) { return point.speed || point.at; };
    if (!keys["speed"] &&
        (blueprint.inManoeuvre || (blueprint.route && std::ranges::none_of(blueprint.route->points, paced)))) {
        loading.notices.push_back({node.place(), "this entity has no 'speed', so it stays until it is given one"});
    }
    checkName(loading, keys["name"]);
    if (blueprint.name.empty()) {
        loading.cast.addSpawned(blueprint.type.empty() ? "entity" : blueprint.type, false, profile);
    } else {
        const std::optional<std::string> taken =
            blueprint.count
                ? loading.cast.addFixed(blueprint.name, *blueprint.count, profile)
                : (loading.cast.addFixed(blueprint.name, profile) ? std::nullopt : std::optional(blueprint.name));
        if (taken && *taken != "world") {
            loading.fault(*keys["name"], fmt::format("'name' gives '{}' to a second entity", *taken));
        }
    }
    const std::size_t before = std::exchange(loading.population, loading.population + blueprint.count.value_or(1));
    if (before <= limits().entities && loading.population > limits().entities) {
        refuseCount(loading, keys["count"] ? *keys["count"] : node);
    }
}

void readType(Loading& loading, const Node::Entry& entry) {
    const Mapping keys = withType(loading, loading.mapping(entry.value.get(), "entity-keys"));
    Blueprint& blueprint = loading.scenario.types[entry.key->text];
    // Its entities may declare what its rules need, so any will do here.
    readEquipment(loading, *entry.value, keys, blueprint, loading.cast.newProfile(), {});
    readMotion(loading, keys, blueprint, {});
    blueprint.type = entry.key->text;
    if (!keys["position"] && !keys["within"]) {
        blueprint.position.entity = Reference{.name = "self"};
    }
}

const Blueprint* readSpawn(Loading& loading, const Node& node, const Party& self) {
    const Mapping own = loading.mapping(&node, "entity-keys");
    const Mapping keys = withType(loading, own);
    if (!keys["position"] && !keys["within"] && self.name == "world" && wellFormed(loading, node, own)) {
        loading.fault(node, "'spawn' needs 'position', or 'within' a zone");
    }
    Blueprint*& blueprint = loading.spawns[&node];
    if (!blueprint) {
        blueprint = &loading.scenario.blueprints.emplace_back();
        loading.unreadSpawns.push_back({keys, &node, blueprint});
    }
    return blueprint;
}

void readPendingSpawns(Loading& loading) {
    for (; !loading.unreadSpawns.empty(); loading.unreadSpawns.pop_front()) {
        const auto& [keys, node, blueprint] = loading.unreadSpawns.front();
        Profile& profile = loading.cast.newProfile();
        readEquipment(loading, *node, keys, *blueprint, profile, {&profile});
        readMotion(loading, keys, *blueprint, {});
        if (!keys["position"] && !keys["within"]) {
            blueprint->position.entity = Reference{.name = "self"};
        }
        checkName(loading, keys["name"]);
        if (keys["name"] && Reader::isComputedText(*keys["name"])) {
            blueprint->computedName = loading.words(keys["name"]);
            loading.cast.open();
        } else if (blueprint->name.empty()) {
            loading.cast.addSpawned(blueprint->type.empty() ? "entity" : blueprint->type, false, profile);
        } else {
            loading.cast.addSpawned(blueprint->name, !blueprint->count, profile);
        }
    }
}

}  // namespace sandtable
