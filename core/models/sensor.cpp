#include "core/models/sensor.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/geo/terrain.h"
#include "core/geo/wgs84.h"
#include "core/kernel/queue/prefetch.h"
#include "core/kernel/wire.h"
#include "core/models/last_fixes.h"
#include "core/world/sketch.h"
#include "core/world/turn.h"

namespace sandtable {
namespace {

using Contact = SensorState::Contact;

/// It belongs to the world, so that it outlasts the observer.
struct LastSeen {
    LastFixes fixes;

    static constexpr auto fields() { return std::tuple{field("_fixes", &LastSeen::fixes)}; }
};

class Memory final : public ComponentWith<LastSeen> {
public:
    std::string_view kind() const override { return "sightings"; }
};

void remember(World& world, EntityId observer, const Contact& contact, Time time) {
    const std::string side = world.identity(observer).side;
    if (side.empty() || side == world.identity(contact.target).side) {
        return;
    }
    world.edit<LastSeen>(world.provide<Memory>(kWorldEntity))
        .fixes.note(side, {contact.target, contact.position, time});
}

bool holds(const std::vector<Contact>& contacts, EntityId target) {
    return std::ranges::binary_search(contacts, target, {}, &Contact::target);
}

/// Over the surface of an earth of this radius.
double horizonDistance(double altitude, double radius) {
    return radius * std::acos(radius / (radius + std::max(altitude, 0.0)));
}

struct Scan {
    static constexpr std::string_view kKind = "scan";
    ComponentId sensor;
    SensorState result;

    void apply(World& world) const {
        if (world.alive(sensor.entity) && world.components()[sensor].running) {
            world.component<Sensor>(sensor).accept(world, sensor, result);
        }
    }

    std::string describe(const World& world) const {
        return fmt::format("{} holds {} in sight", world.nameOf(sensor.entity), result.contacts.size());
    }
};

template <class Visit>
void forSensors(const World& world, EntityId entity, const Visit& visit) {
    world.components().forEach(entity, [&](ComponentId id, const Component& component) {
        if (dynamic_cast<const Sensor*>(&component)) {
            visit(world.state<SensorState>(id));
        }
    });
}

const bool kScansSendable = sendable<Scan, SwitchSensor>();

}  // namespace

Sensor::Sensor(SensorSettings settings)
    : settings_(std::move(settings)),
      label_(std::make_shared<std::vector<Field>>(1, Field{"sensor", settings_.name})) {}

Cadence Sensor::cadence(const World& world) const {
    return {.interval = settings_.every.fixed() ? settings_.every.exact : world.scheduler().step(),
            .running = settings_.on};
}

Time Sensor::period(Turn& turn, Time interval) const {
    return settings_.every.fixed() ? interval : settings_.every.time({turn.world(), turn.self(), turn.random()});
}

void Sensor::onAttach(World& world, ComponentId self) const {
    world.edit<SensorState>(self).range = settings_.range.fixed() ? settings_.range.terms[0] : 0;
}

const Terrain* Sensor::obstacle(const World& world) const {
    return settings_.terrain ? world.terrain() : nullptr;
}

bool Sensor::inSight(const World& world, const EntityState& own, const Identity& target) const {
    if ((!settings_.sides.empty() && std::ranges::count(settings_.sides, target.side) == 0) ||
        (!settings_.domains.empty() && std::ranges::count(settings_.domains, target.domain) == 0)) {
        return false;
    }
    const Terrain* terrain = obstacle(world);
    if (!settings_.horizon && settings_.fieldOfView >= 360 && !terrain) {
        return true;
    }
    const GeoPoint here{own.position.lat, own.position.lon, own.position.alt + settings_.height};
    GeoPoint there = world.state(target.id).position;
    there.alt += settings_.targetHeight;
    const Course course = courseBetween(here, there);
    const double radius = kMeanRadius * settings_.refraction;
    if (settings_.horizon && course.distance > horizonDistance(here.alt, radius) + horizonDistance(there.alt, radius)) {
        return false;
    }
    const bool inField =
        course.distance == 0 ||
        std::abs(turnBetween(own.heading + settings_.bearing, course.startHeading)) <= settings_.fieldOfView / 2;
    return inField && !(terrain && terrain->hides(here, there, radius));
}

void Sensor::update(Turn& turn, ComponentId self) const {
    const World& world = turn.world();
    const auto& before = world.state<SensorState>(self);
    const Scope scope{world, self.entity, turn.random()};
    SensorState scan{.range = settings_.range.number(scope), .scanned = turn.now()};
    const double probability = settings_.probability.number(scope);
    const std::uint64_t luck = turn.random().bits();
    const bool selective = settings_.horizon || settings_.fieldOfView < 360 || !settings_.sides.empty() ||
                           !settings_.domains.empty() || obstacle(world);
    const EntityState own = selective ? world.state(self.entity) : EntityState{};

    const std::vector<std::uint32_t> near = world.within(world.centred(self.entity), scan.range);
    scan.contacts.reserve(selective || probability < 1 || near.size() < 2 ? 0 : near.size());
    for (const std::uint32_t index : near) {
        prefetchLine(&world.roster()[index]);  // In a crowd they lie far apart, and are better waited for together.
    }
    for (const std::uint32_t index : near) {
        const Identity& target = world.roster()[index];
        if (target.id == self.entity || (selective && !inSight(world, own, target))) {
            continue;
        }
        // Each target has its own draw, so that no other's presence changes it.
        if (probability >= 1 || holds(before.contacts, target.id) || Random(luck, target.luck).chance(probability)) {
            scan.contacts.push_back({target.id, world.bodies().positions()[index]});
        }
    }
    if (!scan.contacts.empty() || !before.contacts.empty() || scan.range != before.range) {
        turn.send(Scan{self, std::move(scan)});
    }
}

void Sensor::accept(World& world, ComponentId self, SensorState scan) const {
    const SensorState before = std::exchange(world.edit<SensorState>(self), std::move(scan));
    const std::vector<Contact>& now = world.state<SensorState>(self).contacts;
    std::vector<Contact> lost;
    std::vector<Contact> gained;
    std::ranges::set_difference(before.contacts, now, std::back_inserter(lost), {}, &Contact::target, &Contact::target);
    std::ranges::set_difference(now, before.contacts, std::back_inserter(gained), {}, &Contact::target,
                                &Contact::target);
    for (const Contact& contact : lost) {
        remember(world, self.entity, contact, before.scanned);
        world.signal({.kind = LogKind::Lost, .entity = self.entity, .other = contact.target, .data = label_});
    }
    for (const Contact& contact : gained) {
        world.signal({.kind = LogKind::Detected, .entity = self.entity, .other = contact.target, .data = label_});
    }
}

void Sensor::onSignal(World& world, ComponentId self, const Signal& signal) const {
    if (signal.kind == LogKind::Removed) {
        accept(world, self, {.range = world.state<SensorState>(self).range});
    }
}

void Sensor::derive(const World& world, ComponentId self, std::vector<Field>& fields) const {
    fields.push_back({"on", world.components()[self].running});
}

void Sensor::sketch(const World& world, ComponentId self, Sketch& sketch) const {
    const auto& state = world.state<SensorState>(self);
    const double heading = settings_.fieldOfView < 360 ? world.state(self.entity).heading : 0;
    sketch.rings.push_back({self.entity, state.range, wrapHeading(heading + settings_.bearing), settings_.fieldOfView,
                            world.components()[self].running});
    constexpr std::size_t kMostContacts = 2000;
    for (const Contact& contact : state.contacts) {
        if (sketch.contacts.size() >= kMostContacts && self.entity != sketch.selected) {
            break;
        }
        if (world.alive(contact.target)) {
            sketch.contacts.push_back({self.entity, contact.target});
        }
    }
}

void SwitchSensor::apply(World& world) const {
    if (!world.alive(entity)) {
        return;
    }
    const ComponentId id = world.findComponent<Sensor>(entity, name);
    if (!id) {
        throw std::invalid_argument(fmt::format("{} has no sensor '{}'", world.nameOf(entity), name));
    }
    if (on && !world.components()[id].running) {
        world.restartUpdates(id, Time());
    } else if (!on) {
        world.stopUpdates(id);
        world.component<Sensor>(id).accept(world, id, {.range = world.state<SensorState>(id).range});
    }
}

std::string SwitchSensor::describe(const World& world) const {
    return fmt::format("{} of {} {}", name, world.nameOf(entity), on ? "on" : "off");
}

std::vector<EntityId> contactsOf(const World& world, EntityId entity) {
    std::vector<std::pair<double, EntityId>> held;
    forSensors(world, entity, [&](const SensorState& state) {
        for (const Contact& contact : state.contacts) {
            if (world.alive(contact.target)) {
                held.emplace_back(length(world.centred(contact.target) - world.centred(entity)), contact.target);
            }
        }
    });
    std::ranges::sort(held);
    std::vector<EntityId> contacts;
    for (const auto& [distance, target] : held) {
        if (contacts.empty() || contacts.back() != target) {
            contacts.push_back(target);
        }
    }
    return contacts;
}

std::vector<Sighting> sightingsOf(const World& world, const std::string& side) {
    std::vector<Sighting> sightings;
    constexpr std::uint32_t kUnseen = ~std::uint32_t{0};
    std::vector<std::uint32_t> placeOfRow(world.roster().size(), kUnseen);
    const auto latest = [&](EntityId target) -> Sighting& {
        if (placeOfRow[target.index] == kUnseen) {
            placeOfRow[target.index] = static_cast<std::uint32_t>(sightings.size());
            sightings.emplace_back();
        }
        return sightings[placeOfRow[target.index]];
    };
    if (const ComponentId memory = world.findComponent<Memory>(kWorldEntity)) {
        world.state<LastSeen>(memory).fixes.forEach(side, [&](const Sighting& sighting) {
            if (world.known(sighting.target)) {
                latest(sighting.target) = sighting;
            }
        });
    }
    std::vector<bool> own(world.roster().size());
    for (std::uint32_t index = 1; index < own.size(); ++index) {
        own[index] = world.roster()[index].side == side;
    }
    for (std::uint32_t index = 1; index < own.size(); ++index) {
        if (!own[index] || !world.roster()[index].alive) {
            continue;
        }
        forSensors(world, world.roster()[index].id, [&](const SensorState& state) {
            for (const Contact& contact : state.contacts) {
                if (own[contact.target.index]) {
                    continue;
                }
                Sighting& known = latest(contact.target);
                known = known.time <= state.scanned ? Sighting{contact.target, contact.position, state.scanned} : known;
                known.held = true;
            }
        });
    }
    std::vector<Sighting> ordered;
    ordered.reserve(sightings.size());
    for (const std::uint32_t place : placeOfRow) {
        if (place != kUnseen) {
            ordered.push_back(sightings[place]);
        }
    }
    return ordered;
}

}  // namespace sandtable
