// Frames, the life of entities, and the log.
#include "core/world/world.h"

#include <fmt/core.h>

#include "core/geo/wgs84.h"
#include "core/kernel/dispatcher.h"
#include "core/kernel/limits.h"

namespace sandtable {

World::World(Time step, std::uint64_t seed, std::vector<std::shared_ptr<const Zone>> zones)
    : Host(step, seed), seed_(seed), zones_(std::move(zones)) {
    Identity& world = roster_.edit(reserve("world").index);
    world.alive = true;
    world.born = Time();
    startMovement();
}

void World::advance(Dispatcher& dispatcher) {
    advance(dispatcher, {});
}

bool World::advance(Dispatcher& dispatcher, const Watch& watch) {
    if (nextFrame_ == Time::never()) {
        throw RunError(TimeOverflow().what());
    }
    if (!dispatcher.runUntil(*this, nextFrame_, watch)) {
        return false;
    }
    nextFrame_ = nextFrame_.laterBy(scheduler().step());
    forgetUnreferenced();
    return true;
}

void World::stop(std::string reason) {
    if (!stopped_) {
        witness(StatePart::Log, reason);
        stopped_ = std::move(reason);
    }
}

std::uint64_t World::luckFor(std::string_view name) const {
    // With the time, an entity that takes over a name does not repeat the draws of the one before.
    return mixKey(mixKey(seed_, name), static_cast<std::uint64_t>(now().ticks()));
}

std::string World::nameFor(const std::string& wanted, const std::string& type) const {
    if (!wanted.empty() && !alive(find(wanted))) {
        return wanted;
    }
    const std::string stem = !wanted.empty() ? wanted : (type.empty() ? "entity" : type);
    const auto last = lastNumbers_.find(stem);
    for (std::uint64_t number = last != lastNumbers_.end() ? last->second + 1 : (wanted.empty() ? 1 : 2);; ++number) {
        std::string name = fmt::format("{}-{}", stem, number);
        const EntityId holder = find(name);
        if (!holder || (identity(holder).born == Time::never() && identity(holder).numbered)) {
            return name;
        }
    }
}

EntityId World::claimRow(const std::string& name) {
    EntityId holder = find(name);
    if (holder && identity(holder).born == Time::never()) {
        return holder;
    }
    if (holder && !identity(holder).numbered) {
        forgettable_.push_back(holder);
    }
    auto index = static_cast<std::uint32_t>(roster_.size());
    if (!freeRows_.empty()) {
        index = freeRows_.back();
        freeRows_.pop_back();
    }
    Identity& row = roster_.reach(index);
    holder = {index, row.id.generation + 1};
    row = {.id = holder, .name = name, .born = Time::never(), .luck = luckFor(name)};
    names_.enter(roster_, index);
    attributes_.reach(index);
    insideZones_.reach(index);
    steering_.reach(index);
    bodies_.reserve(index);
    scheduler().openOwner(index, row.luck);
    return holder;
}

EntityId World::reserve(const std::string& name, bool numbered) {
    if (const EntityId holder = find(name)) {
        return holder;
    }
    const EntityId entity = claimRow(name);
    roster_.edit(entity.index).numbered = numbered;
    return entity;
}

EntityId World::spawn(EntitySpec spec) {
    const std::string name =
        spec.numbered && !spec.name.empty() ? nameFor("", spec.name) : nameFor(spec.name, spec.type);
    if (living_ >= limits().entities) {
        throw std::length_error(fmt::format("'{}' would pass the limit of {} entities{}", name, limits().entities,
                                            Limits::advice(&Limits::entities)));
    }
    const bool numbered = name != spec.name;
    if (numbered) {
        const std::size_t dash = name.rfind('-');
        lastNumbers_[name.substr(0, dash)] = std::stoull(name.substr(dash + 1));
    }
    const EntityId entity = claimRow(name);
    Identity& row = roster_.edit(entity.index);
    // One that was reserved is named in the scenario, and so is never forgotten.
    row.numbered = numbered && !row.numbered;
    if (!spec.side.empty()) {
        sides_.insert(spec.side);
    }
    row.side = std::move(spec.side);
    row.type = std::move(spec.type);
    row.domain = spec.domain;
    row.alive = true;
    row.born = now();
    ++living_;
    ++rosterVersion_;
    for (Field& attribute : spec.attributes) {
        declare(entity, std::move(attribute));
    }

    Leg leg{.from = spec.position, .start = now(), .heading = wrapHeading(spec.heading), .speed = spec.speed};
    if (leg.speed > 0) {
        leg.end = now().laterBySeconds(rhumbDistanceToPole(leg.from, leg.heading) / leg.speed);
    }
    bodies_.place(entity.index, leg, spec.domain);
    neighbours_.invalidate();
    witness(leg);

    // All that the entity does of its own accord stems from this line.
    const Signal spawned{.kind = LogKind::Spawned, .entity = entity};
    const std::uint64_t cause = scheduler().cause();
    scheduler().setCause(writeLine(spawned));
    steering_.edit(entity.index) = {.cause = scheduler().cause()};
    for (ComponentPtr& component : spec.components) {
        attach(entity, std::move(component));
    }
    tell(entity, spawned);
    if (onFrame() && !zones_.empty()) {
        std::vector<std::uint32_t> zones;
        surveyZones(entity.index, spec.position, zones);
        crossZones(entity, zones);
    }
    scheduler().setCause(cause);
    return entity;
}

void World::remove(EntityId entity) {
    if (!alive(entity) || entity == kWorldEntity) {
        return;
    }
    roster_.edit(entity.index).alive = false;
    --living_;
    ++rosterVersion_;
    bodies_.freeze(entity.index);
    neighbours_.invalidate();
    scheduler().closeOwner(entity.index);
    if (identity(entity).numbered) {
        forgettable_.push_back(entity);
    }
    const Signal removed{.kind = LogKind::Removed, .entity = entity};
    const std::uint64_t cause = scheduler().cause();
    scheduler().setCause(writeLine(removed));
    tell(entity, removed);
    scheduler().setCause(cause);
}

EntityId World::find(const std::string& name) const {
    return names_.find(roster_, name);
}

std::string World::nameOf(Owner owner) const {
    return owner < roster_.size() ? roster_[owner].name : Host::nameOf(owner);
}

std::uint64_t World::signal(const Signal& signal) {
    if (!alive(signal.entity)) {
        return 0;
    }
    const std::uint64_t cause = scheduler().cause();
    const bool moved =
        signal.kind == LogKind::Arrived || signal.kind == LogKind::Entered || signal.kind == LogKind::Left;
    const std::uint64_t line = writeLine(signal, moved ? &steering_[signal.entity.index] : nullptr);
    scheduler().setCause(line);
    tell(signal.entity, signal);
    if (signal.entity != kWorldEntity) {
        tell(kWorldEntity, signal);
    }
    scheduler().setCause(cause);
    return line;
}

std::uint64_t World::logCommand(EntityId entity, const std::string& words) {
    return writeLine({.kind = LogKind::Command, .entity = entity, .text = words});
}

std::uint64_t World::writeLine(const Signal& signal, const Steering* steering) {
    witness(StatePart::Log, signal.entity.packed() * 16 + static_cast<std::uint64_t>(signal.kind));
    witness(StatePart::Log, signal.other.packed());
    // A command's words are only a label, which no result depends on.
    if (signal.kind != LogKind::Command && (!signal.zone.empty() || !signal.text.empty())) {
        historyOf(StatePart::Log) = mixKey(mixKey(historyOf(StatePart::Log), signal.zone), signal.text);
    }
    ++lastLine_;
    if (keepLog_) {
        const Author by = steering ? steering->author : author();
        log_.push_back({.time = now(),
                        .id = lastLine_,
                        .cause = steering ? steering->cause : scheduler().cause(),
                        .kind = signal.kind,
                        .entity = signal.entity,
                        .name = nameOf(signal.entity),
                        .other = signal.other ? nameOf(signal.other) : signal.zone,
                        .text = signal.text,
                        .by = by.event,
                        .byTime = by.time,
                        .byOwner = by.event && by.owner != signal.entity.index ? nameOf(by.owner) : ""});
    }
    return lastLine_;
}

void World::tell(EntityId listener, const Signal& signal) {
    components_.forEach(listener, [&](ComponentId id, const Component& each) { each.onSignal(*this, id, signal); });
}

}  // namespace sandtable
