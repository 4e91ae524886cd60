#include "core/world/turn.h"

#include <fmt/core.h>

#include "core/kernel/wire.h"

namespace sandtable {
namespace {

struct Raise {
    static constexpr std::string_view kKind = "signal";
    Signal signal;

    void apply(World& world) const { world.signal(signal); }
    std::string describe(const World& world) const {
        return fmt::format("{} {} {}{}", world.nameOf(signal.entity), logKindName(signal.kind),
                           world.nameOf(signal.other), signal.text);
    }
};

struct Note {
    static constexpr std::string_view kKind = "note";
    EntityId entity;
    std::string text;

    void apply(World& world) const { world.signal({.kind = LogKind::Note, .entity = entity, .text = text}); }
    std::string describe(const World& /*world*/) const { return text; }
};

struct Set {
    static constexpr std::string_view kKind = "set";
    EntityId entity;
    std::string attribute;
    Value value;

    void apply(World& world) const { world.setAttribute(entity, attribute, value); }
    std::string describe(const World& world) const {
        return fmt::format("{} of {} to {}", attribute, world.nameOf(entity), valueText(value));
    }
};

struct Add {
    static constexpr std::string_view kKind = "add";
    EntityId entity;
    std::string attribute;
    double amount;

    void apply(World& world) const { world.addToAttribute(entity, attribute, amount); }
    std::string describe(const World& world) const {
        return fmt::format("{:g} to {} of {}", amount, attribute, world.nameOf(entity));
    }
};

struct Spawn {
    static constexpr std::string_view kKind = "spawn";
    EntitySpec spec;

    void apply(World& world) const { world.spawn(spec); }
    std::string describe(const World& /*world*/) const { return spec.name.empty() ? "a " + spec.type : spec.name; }
};

struct Remove {
    static constexpr std::string_view kKind = "remove";
    EntityId entity;

    void apply(World& world) const { world.remove(entity); }
    std::string describe(const World& world) const { return world.nameOf(entity); }
};

struct Stop {
    static constexpr std::string_view kKind = "stop";
    std::string reason;

    void apply(World& world) const { world.stop(reason); }
    std::string describe(const World& /*world*/) const { return reason; }
};

const bool kBasicsSendable = sendable<Raise, Note, Set, Add, Spawn, Remove, Stop>();

}  // namespace

void Turn::atJoin(std::string description, std::function<void(World&)> change) const {
    context_.atJoin(std::move(description),
                    [change = std::move(change)](Host& host) { change(static_cast<World&>(host)); });
}

void Turn::signal(Signal signal) const {
    send(Raise{std::move(signal)});
}

void Turn::note(EntityId entity, std::string text) const {
    send(Note{entity, std::move(text)});
}

void Turn::set(EntityId entity, std::string attribute, Value value) const {
    send(Set{entity, std::move(attribute), std::move(value)});
}

void Turn::add(EntityId entity, std::string attribute, double amount) const {
    send(Add{entity, std::move(attribute), amount});
}

void Turn::spawn(EntitySpec spec) const {
    send(Spawn{std::move(spec)});
}

void Turn::remove(EntityId entity) const {
    send(Remove{entity});
}

void Turn::stop(std::string reason) const {
    send(Stop{std::move(reason)});
}

void Turn::stopUpdates(ComponentId component) const {
    atJoin("stop a component", [=](World& world) { world.stopUpdates(component); });
}

void Turn::restartUpdates(ComponentId component, std::optional<Time> first) const {
    atJoin("restart a component", [=](World& world) { world.restartUpdates(component, first); });
}

void Turn::setInterval(ComponentId component, Time interval) const {
    atJoin("give a component a new interval", [=](World& world) { world.setInterval(component, interval); });
}

}  // namespace sandtable
