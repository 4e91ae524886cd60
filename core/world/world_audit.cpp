// The two walks over the whole state: one to hash it, one to find the removed entities that nothing refers to.
#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "core/world/world.h"

namespace sandtable {
namespace {

class Hasher : public FieldSink {
public:
    explicit Hasher(std::uint64_t start) : hash(start) {}

    void value(std::string_view /*name*/, const Value& value, Dimension /*dimension*/) override { add(value); }
    void entity(std::string_view /*name*/, EntityId entity) override { word(entity.packed()); }
    void word(std::uint64_t bits) override { hash = mixKey(hash, bits); }
    void text(std::string_view text) { hash = mixKey(hash, text); }
    void time(Time time) { word(static_cast<std::uint64_t>(time.ticks())); }

    void add(const Value& value) {
        if (const auto* number = std::get_if<double>(&value)) {
            word(std::bit_cast<std::uint64_t>(*number));
        } else if (const auto* flag = std::get_if<bool>(&value)) {
            word(*flag ? 1 : 2);
        } else {
            text(std::get<std::string>(value));
        }
    }

    void add(const Leg& leg) {
        for (const double number : {leg.from.lat, leg.from.lon, leg.from.alt, leg.heading, leg.speed, leg.acceleration,
                                    leg.climbRate, leg.turnRate, leg.driftSpeed, leg.driftHeading, leg.odometer}) {
            word(std::bit_cast<std::uint64_t>(number));
        }
        time(leg.start);
        time(leg.end);
        word(static_cast<std::uint64_t>(leg.shape));
    }

    std::uint64_t hash;
};

/// A sum, because which slot an event has is no part of the state.
std::uint64_t pendingHash(const Scheduler& scheduler) {
    const EventQueue& queue = scheduler.queue();
    std::uint64_t sum = 0;
    for (EventQueue::Slot slot = 0; slot < queue.slotCount(); ++slot) {
        if (queue.occupied(slot)) {
            const EventRecord& record = scheduler.record(slot);
            Hasher hasher(queue.sequence(slot));
            hasher.time(queue.due(slot));
            hasher.word(static_cast<std::uint64_t>(queue.priority(slot)));
            hasher.word(record.owner);
            hasher.word(record.repeats);
            hasher.word(record.luck);
            hasher.word(static_cast<std::uint64_t>(record.abort) * 2 + (record.enabled ? 1 : 0));
            sum += hasher.hash;
        }
    }
    return sum;
}

class Marker : public FieldSink {
public:
    explicit Marker(std::size_t rows) : marks(rows) {}

    void entity(std::string_view /*name*/, EntityId entity) override {
        if (entity.index < marks.size()) {
            marks[entity.index] = true;
        }
    }

    std::vector<bool> marks;
};

}  // namespace

void World::witness(StatePart part, const Value& value) {
    Hasher hasher(historyOf(part));
    hasher.add(value);
    historyOf(part) = hasher.hash;
}

void World::witness(const Leg& leg) {
    Hasher hasher(historyOf(StatePart::Motion));
    hasher.add(leg);
    historyOf(StatePart::Motion) = hasher.hash;
}

Digests World::histories() const {
    Digests all = histories_;
    all[static_cast<std::size_t>(StatePart::Events)] = scheduler().history();
    return all;
}

Digests World::digests() const {
    auto [events, log, motion, attributes, components] =
        std::apply([](auto... past) { return std::array{Hasher(past)...}; }, histories());
    events.time(now());
    events.word(pendingHash(scheduler()));
    Hasher& states = components;  // Not every compiler lets a lambda capture a structured binding.
    for (std::uint32_t index = 0; index < roster_.size(); ++index) {
        const Identity& who = roster_[index];
        log.text(who.name);
        log.text(who.side);
        log.text(who.type);
        log.word(static_cast<std::uint64_t>(who.domain) * 2 + (who.alive ? 1 : 0));
        log.word(who.luck);
        motion.add(bodies_.legs()[index]);
        attributes.word(attributes_[index].size());
        for (const Field& attribute : attributes_[index]) {
            attributes.text(attribute.name);
            attributes.add(attribute.value);
        }
        components_.forEach(who.id, [&](ComponentId id, const Component& component) {
            states.word(index);
            states.text(component.name());
            states.time(components_[id].interval);
            states.word(std::uint64_t{components_[id].epoch} * 2 + (components_[id].running ? 1 : 0));
            components_.visitState(id, states);
        });
    }
    return {events.hash, log.hash, motion.hash, attributes.hash, states.hash};
}

std::string World::fingerprint() const {
    Hasher hasher(0);
    for (const std::uint64_t digest : digests()) {
        hasher.word(digest);
    }
    return fmt::format("{:016x}", hasher.hash);
}

void World::forgetUnreferenced() {
    // The walk costs as much as the state is large, so it waits until that much can be gained.
    const EventQueue& queue = scheduler().queue();
    if (forgettable_.size() < stillReferenced_ + 1024 + (living_ + queue.size()) / 2) {
        return;
    }

    Marker marker(roster_.size());
    for (EventQueue::Slot slot = 0; slot < queue.slotCount(); ++slot) {
        if (queue.occupied(slot)) {
            marker.entity("", {scheduler().record(slot).owner});
            if (const auto* referrer = dynamic_cast<const Referrer*>(queue.event(slot).get())) {
                referrer->visitEntities(marker);
            }
        }
    }
    for (std::uint32_t index = 0; index < roster_.size(); ++index) {
        if (roster_[index].alive) {
            components_.forEach(roster_[index].id,
                                [&](ComponentId id, const Component&) { components_.visitState(id, marker); });
        }
    }

    std::erase_if(forgettable_, [&](EntityId entity) {
        if (marker.marks[entity.index]) {
            return false;
        }
        names_.withdraw(roster_, entity.index);
        components_.releaseAll(entity);
        attributes_.edit(entity.index) = {};
        insideZones_.edit(entity.index) = {};
        roster_.edit(entity.index) = {.id = {entity.index, entity.generation + 1}};
        freeRows_.push_back(entity.index);
        return true;
    });
    stillReferenced_ = forgettable_.size();
}

}  // namespace sandtable
