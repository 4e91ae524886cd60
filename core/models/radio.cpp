#include "core/models/radio.h"

#include <algorithm>
#include <deque>
#include <numeric>

#include <fmt/core.h>

#include "core/kernel/wire.h"
#include "core/world/sketch.h"
#include "core/world/turn.h"

namespace sandtable {
namespace {

/// The latest of what an entity has sent with a delay, for the map.
struct Outbound {
    std::deque<std::tuple<EventHandle, bool>> flights;

    static constexpr auto fields() { return std::tuple{field("_flights", &Outbound::flights)}; }
};

class Flights final : public ComponentWith<Outbound> {
public:
    std::string_view kind() const override { return "outbound"; }

    void sketch(const World& world, ComponentId self, Sketch& sketch) const override {
        for (const auto& [handle, effect] : world.state<Outbound>(self).flights) {
            const EventRecord* record = world.scheduler().find(handle);
            if (record && record->owner != kWorldEntity.index && record->anchor > record->added) {
                const double share =
                    (world.now() - record->added).seconds() / (record->anchor - record->added).seconds();
                sketch.flights.push_back({self.entity, world.roster()[record->owner].id, share, effect});
            }
        }
    }
};

class Delivery : public Event, public Referrer {
public:
    Delivery(Signal signal, std::string sender, Author sending)
        : signal_(std::move(signal)), sender_(std::move(sender)), sending_(std::move(sending)) {}

    Outcome execute(Context& context) const override {
        const Turn turn(context);
        Signal signal = signal_;
        signal.entity = turn.self();
        turn.signal(std::move(signal));
        return Outcome::done();
    }

    std::string describe() const override { return fmt::format("Receive “{}” from {}", signal_.text, sender_); }
    std::string_view kind() const override { return "message"; }
    const Place* origin() const override { return sending_.event->origin(); }
    const Author* sender() const override { return &sending_; }
    void visitEntities(FieldSink& sink) const override { sink.entity("sender", signal_.other); }
    auto parts() const { return std::tie(signal_, sender_, sending_); }

private:
    Signal signal_;
    std::string sender_;
    Author sending_;
};

/// The event belongs to its recipient: it outlasts the sender, and goes if the recipient does.
struct Dispatch {
    static constexpr std::string_view kKind = "send";
    EntityId from;
    std::vector<EntityId> to;
    EventPtr event;
    Time delay;
    std::uint64_t luck;
    bool effect;

    void apply(World& world) const {
        constexpr std::size_t kMostShown = 256;
        for (const EntityId recipient : to) {
            const EventHandle handle =
                world.scheduler().at(world.now().laterBy(delay), event, {.owner = recipient.index, .luck = luck});
            if (delay > Time() && from != kWorldEntity && world.alive(from)) {
                auto& flights = world.edit<Outbound>(world.provide<Flights>(from)).flights;
                while (!flights.empty() &&
                       (flights.size() >= kMostShown || !world.scheduler().find(std::get<0>(flights.front())))) {
                    flights.pop_front();
                }
                flights.emplace_back(handle, effect);
            }
        }
    }

    std::string describe(const World& world) const {
        const std::string whom = to.size() == 1 ? world.nameOf(to.front()) : fmt::format("{} entities", to.size());
        return fmt::format("to {}, in {}: {}", whom, spanText(delay), event->describe());
    }
};

std::optional<double> rangeOf(const Reach& reach, const Scope& scope) {
    return reach.range ? std::optional(reach.range->number(scope)) : std::nullopt;
}

std::vector<std::uint32_t> audience(const World& world, EntityId from, std::optional<double> range) {
    if (range) {
        return world.within(world.centred(from), *range);
    }
    std::vector<std::uint32_t> all(world.roster().size() - 1);
    std::iota(all.begin(), all.end(), 1);
    return all;
}

const bool kRadioSendable = sendable<Dispatch>() && sendableAs<Event, Delivery>();

}  // namespace

bool inRange(const World& world, EntityId from, EntityId to, std::optional<double> range) {
    return !range || from == kWorldEntity || to == kWorldEntity ||
           length(world.centred(to) - world.centred(from)) <= *range;
}

void Radio::derive(const World& /*world*/, ComponentId /*self*/, std::vector<Field>& fields) const {
    if (reach_.range && reach_.range->fixed()) {
        fields.push_back({"range", reach_.range->terms[0], Dimension::Length});
    }
    if (reach_.delay.fixed()) {
        fields.push_back({"delay", reach_.delay.terms[0], Dimension::Duration});
    }
    if (reach_.chance.fixed()) {
        fields.push_back({"loss", reach_.chance.terms[0]});
    }
}

void transmit(const Act& act, Transmission transmission) {
    const World& world = act.scope.world;
    const ComponentId radio = world.findComponent<Radio>(act.entity);
    const Reach reach = radio ? world.component<Radio>(radio).reach() : Reach{};
    const Scope scope{world, act.entity, act.scope.random, act.scope.trigger};
    const std::optional<double> range = rangeOf(reach, scope);
    const double loss = reach.chance.number(scope);
    Dispatch dispatch{.from = act.entity, .delay = reach.delay.time(scope), .luck = scope.random.bits()};

    const auto offer = [&](const Identity& listener) {
        // Each listener has its own draw, so that no other's presence changes it.
        if (listener.alive && (transmission.side.empty() || listener.side == transmission.side) &&
            (loss == 0 || !Random(dispatch.luck, listener.luck).chance(loss))) {
            dispatch.to.push_back(listener.id);
        }
    };
    if (!transmission.to) {
        for (const std::uint32_t index : audience(world, act.entity, range)) {
            if (index != act.entity.index) {
                offer(world.roster()[index]);
            }
        }
    } else if (world.alive(*transmission.to) && inRange(world, act.entity, *transmission.to, range)) {
        offer(world.identity(*transmission.to));
    }
    if (dispatch.to.empty()) {
        return;
    }
    Signal signal{.kind = LogKind::Received,
                  .other = act.entity,
                  .text = std::move(transmission.text),
                  .data = std::make_shared<std::vector<Field>>(std::move(transmission.data))};
    const Context& context = act.turn.context();
    Author sending{world.scheduler().queue().event(context.handle().slot), context.now(), context.owner()};
    dispatch.event = std::make_shared<Delivery>(std::move(signal), world.nameOf(act.entity), std::move(sending));
    act.turn.send(std::move(dispatch));
}

void launchEffect(const Act& act, EntityId target, const Reach& reach, const RoutinePtr& routine) {
    const World& world = act.scope.world;
    if (!world.alive(target) || !inRange(world, act.entity, target, rangeOf(reach, act.scope)) ||
        !act.scope.random.chance(reach.chance.number(act.scope))) {
        return;
    }
    const auto trigger = std::make_shared<Signal>(Signal{.entity = target, .other = act.entity});
    act.turn.send(Dispatch{.from = act.entity,
                           .to = {target},
                           .event = std::make_shared<RoutineEvent>(routine, trigger),
                           .delay = reach.delay.time(act.scope),
                           .luck = act.scope.random.bits(),
                           .effect = true});
}

}  // namespace sandtable
