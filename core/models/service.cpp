#include "core/models/service.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/kernel/wire.h"
#include "core/world/turn.h"

namespace sandtable {
namespace {

using Visit = ServiceState::Visit;

/// The state, with its sums brought up to now.
ServiceState& books(World& world, ComponentId service) {
    auto& state = world.edit<ServiceState>(service);
    const double seconds = (world.now() - std::exchange(state.counted, world.now())).seconds();
    state.busySeconds += seconds * static_cast<double>(state.busy.size());
    state.lineSeconds += seconds * static_cast<double>(state.waiting.size());
    return state;
}

void callNext(World& world, ComponentId service);

/// The services at which an entity waits or is served, once for each request.
struct Tickets {
    std::vector<ComponentId> services;

    static constexpr auto fields() { return std::tuple{field("_services", &Tickets::services)}; }
};

class Customer final : public ComponentWith<Tickets> {
public:
    std::string_view kind() const override { return "customer"; }

    void onSignal(World& world, ComponentId self, const Signal& signal) const override {
        if (signal.kind != LogKind::Removed || signal.entity != self.entity) {
            return;
        }
        const auto mine = [&](const Visit& visit) { return visit.customer == self.entity; };
        for (const ComponentId service : std::exchange(world.edit<Tickets>(self).services, {})) {
            ServiceState& state = books(world, service);
            std::erase_if(state.waiting, mine);
            for (const Visit& visit : state.busy) {
                if (mine(visit)) {
                    world.scheduler().cancel(visit.end);
                }
            }
            std::erase_if(state.busy, mine);
            callNext(world, service);
        }
    }

    void derive(const World& world, ComponentId self, std::vector<Field>& fields) const override {
        const auto& services = world.state<Tickets>(self).services;
        fields.push_back({"in_line_at", services.empty() ? "" : world.nameOf(services.front().entity)});
    }
};

void dismiss(World& world, ComponentId service, EntityId customer, LogKind how) {
    auto& services = world.edit<Tickets>(world.findComponent<Customer>(customer)).services;
    services.erase(std::ranges::find(services, service));
    world.signal({.kind = how, .entity = customer, .other = service.entity});
}

struct Finish {
    static constexpr std::string_view kKind = "service";
    ComponentId service;
    EventHandle end;
    bool served;

    void apply(World& world) const {
        if (!world.alive(service.entity)) {
            return;
        }
        ServiceState& state = books(world, service);
        const auto visit = std::ranges::find(state.busy, end, &Visit::end);
        if (visit != state.busy.end()) {
            const EntityId customer = visit->customer;
            state.busy.erase(visit);
            ++(served ? state.served : state.refused);
            dismiss(world, service, customer, served ? LogKind::Served : LogKind::Refused);
            callNext(world, service);
        }
    }

    std::string describe(const World& world) const {
        return "a server of " + world.nameOf(service.entity) + " is free";
    }
};

/// However it ends, it frees its server.
class ServiceEnds : public AbortableEvent {
public:
    ServiceEnds(ComponentId service, std::string customer) : service_(service), customer_(std::move(customer)) {}

    Outcome execute(Context& context) const override {
        context.send(Finish{service_, context.handle(), true});
        return Outcome::done();
    }

    Outcome skip(Context& context) const override {
        onAbort(context);
        return Outcome::done();
    }

    void onAbort(Context& context) const override { context.send(Finish{service_, context.handle(), false}); }
    std::string describe() const override { return "Finish serving " + customer_; }
    std::string_view kind() const override { return "service"; }

private:
    ComponentId service_;
    std::string customer_;
};

void callNext(World& world, ComponentId service) {
    const ServiceSettings& settings = world.component<Service>(service).settings();
    ServiceState& state = books(world, service);
    const std::uint64_t cause = world.scheduler().cause();
    while (!state.waiting.empty() && state.busy.size() < settings.servers) {
        Visit visit = state.waiting.front();
        state.waiting.pop_front();
        const Time wait = world.now() - std::exchange(visit.since, world.now());
        ++state.begun;
        state.waitedSeconds += wait.seconds();
        state.longestWait = std::max(state.longestWait, wait);

        Random random(visit.luck);
        const Trigger trigger =
            settings.time.script ? std::make_shared<Signal>(Signal{.entity = service.entity, .other = visit.customer})
                                 : nullptr;
        const Time time = settings.time.time({world, service.entity, random, trigger});
        world.scheduler().setCause(visit.cause);
        visit.end = world.scheduler().at(world.now().laterBy(time),
                                         std::make_shared<ServiceEnds>(service, world.nameOf(visit.customer)),
                                         {.owner = service.entity.index, .luck = visit.luck});
        state.busy.push_back(visit);
    }
    world.scheduler().setCause(cause);
}

const bool kServiceSendable = sendable<Finish, Request>();

}  // namespace

void Service::onAttach(World& world, ComponentId self) const {
    world.edit<ServiceState>(self).counted = world.now();
}

void Service::onSignal(World& world, ComponentId self, const Signal& signal) const {
    if (signal.kind != LogKind::Removed) {
        return;
    }
    ServiceState& state = books(world, self);
    std::vector<Visit> all = std::exchange(state.busy, {});
    all.insert(all.end(), state.waiting.begin(), state.waiting.end());
    state.waiting.clear();
    state.refused += all.size();
    for (const Visit& visit : all) {
        // The service may have been its own customer.
        if (world.alive(visit.customer)) {
            dismiss(world, self, visit.customer, LogKind::Refused);
        }
    }
}

void Service::derive(const World& world, ComponentId self, std::vector<Field>& fields) const {
    const auto& state = world.state<ServiceState>(self);
    const Time end = world.alive(self.entity) ? world.now() : state.counted;
    const double open = (end - world.identity(self.entity).born).seconds();
    const auto mean = [&](double sum, std::size_t present) {
        return open > 0 ? (sum + static_cast<double>(present) * (end - state.counted).seconds()) / open : 0;
    };
    fields.push_back({"servers", static_cast<double>(settings_.servers)});
    fields.push_back({"utilisation", mean(state.busySeconds, state.busy.size()) / settings_.servers});
    fields.push_back({"mean_waiting", mean(state.lineSeconds, state.waiting.size())});
    fields.push_back({"mean_wait", state.begun > 0 ? state.waitedSeconds / static_cast<double>(state.begun) : 0,
                      Dimension::Duration});
}

void Request::apply(World& world) const {
    if (!world.alive(customer)) {
        return;
    }
    if (!world.alive(provider)) {
        world.signal({.kind = LogKind::Refused, .entity = customer, .other = provider});
        return;
    }
    const ComponentId service = world.findComponent<Service>(provider);
    if (!service) {
        throw std::invalid_argument(
            fmt::format("{} has no service for {} to request", world.nameOf(provider), world.nameOf(customer)));
    }
    const ServiceSettings& settings = world.component<Service>(service).settings();
    ServiceState& state = books(world, service);
    if (state.busy.size() >= settings.servers && settings.capacity && state.waiting.size() >= *settings.capacity) {
        ++state.refused;
        world.signal({.kind = LogKind::Refused, .entity = customer, .other = provider});
        return;
    }
    state.waiting.insert(std::ranges::upper_bound(state.waiting, priority, {}, &Visit::priority),
                         {customer, priority, world.now(), luck, world.scheduler().cause()});
    world.edit<Tickets>(world.provide<Customer>(customer)).services.push_back(service);
    callNext(world, service);
}

std::string Request::describe(const World& world) const {
    return world.nameOf(customer) + " at " + world.nameOf(provider);
}

}  // namespace sandtable
