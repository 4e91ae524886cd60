#include "core/kernel/context.h"

#include <fmt/core.h>

#include "core/kernel/place.h"
#include "core/kernel/wire.h"

namespace sandtable {
namespace {

struct Schedule {
    static constexpr std::string_view kKind = "schedule";
    Time due;
    EventPtr event;
    EventOptions options;

    void apply(Host& host) const { host.scheduler().at(due, event, options); }
    std::string describe(const Host& host) const {
        return fmt::format("{} at {}: {}", host.nameOf(options.owner), spanText(due), event->describe());
    }
};

struct Change {
    static constexpr std::string_view kKind = "change";
    std::string description;
    std::function<void(Host&)> change;

    void apply(Host& host) const { change(host); }
    std::string describe(const Host& /*host*/) const { return description; }
};

const bool kScheduleSendable = sendable<Schedule>();

}  // namespace

PlacedError::PlacedError(const Place& place, const std::string& message)
    : std::runtime_error(place.text() + ": " + message) {}

Outcome Event::skip(Context& context) const {
    return context.repeats() > 0 ? context.repeat() : Outcome::done();
}

Outcome Context::repeat() const {
    return Outcome::again(record().period);
}

void Context::atJoin(std::string description, std::function<void(Host&)> change) {
    send(Change{std::move(description), std::move(change)});
}

void Context::at(Time due, EventPtr event, EventOptions options) {
    if (!event) {
        throw std::invalid_argument("there is no event to schedule");
    }
    if (!options.luck) {
        options.luck = random_.bits();
    }
    send(Schedule{due, std::move(event), std::move(options)});
}

void Context::after(Delay delay, EventPtr event, EventOptions options) {
    at(now() + random_.draw(delay), std::move(event), std::move(options));
}

void Context::cancel(EventHandle handle, Force force) {
    atJoin("cancel an event", [=](Host& host) { host.scheduler().cancel(handle, force); });
}

void Context::scheduleAbort(EventHandle handle) {
    atJoin("abort an event", [=](Host& host) { host.scheduler().scheduleAbort(handle); });
}

void Context::retime(EventHandle handle, Time due) {
    atJoin("move an event", [=](Host& host) { host.scheduler().retime(handle, due); });
}

void Context::setEnabled(EventHandle handle, bool enabled) {
    atJoin(enabled ? "enable an event" : "disable an event",
           [=](Host& host) { host.scheduler().setEnabled(handle, enabled); });
}

void Context::abortAll(Owner owner, Force force) {
    atJoin("abort all", [=](Host& host) { host.scheduler().abortAll(owner, force); });
}

}  // namespace sandtable
