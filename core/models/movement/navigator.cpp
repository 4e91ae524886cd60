#include "core/models/movement/navigator.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/geo/wgs84.h"
#include "core/kernel/wire.h"
#include "core/models/movement/planner.h"
#include "core/world/sketch.h"
#include "core/world/turn.h"

namespace sandtable {

template <>
inline constexpr bool kOnlyCatalogued<Track> = true;

namespace {

using Mode = Helm::Mode;

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

/// Between frames it waits for the next, and then counts only if no new order has sent the entity on.
void announceArrival(World& world, ComponentId self, EntityId target) {
    const Signal arrival{.kind = LogKind::Arrived, .entity = self.entity, .other = target};
    if (world.onFrame()) {
        world.signal(arrival);
        return;
    }
    const auto announce = [=](Turn turn) {
        const auto& helm = turn.world().state<Helm>(self);
        if (helm.mode == Mode::Arrived || helm.mode == Mode::Idle) {
            turn.signal(arrival);
        }
    };
    world.scheduler().at(world.scheduler().nextStep(), makeEvent("Log the arrival", announce),
                         {.owner = self.entity.index, .priority = kEarlyPriority, .luck = 0});
}

void replan(World& world, ComponentId self, Time time) {
    auto& helm = world.edit<Helm>(self);
    const EntityId target = helm.mode == Mode::Chase ? helm.chase->target : EntityId{};
    const Plan plan = planLeg(helm, world.bodies().legs()[self.entity.index], time);
    world.setLeg(self.entity, plan.leg);
    if (plan.arrived) {
        announceArrival(world, self, target);
    }
}

/// False if the target is gone.
bool lookAtTarget(World& world, Chase& chase) {
    if (!world.alive(chase.target) || chase.target == kWorldEntity) {
        return false;
    }
    const EntityState seen = world.currentLeg(chase.target).groundStateAt(world.now());
    chase.seenAt = world.now();
    chase.position = seen.position;
    chase.speed = seen.speed;
    chase.course = seen.heading;
    return true;
}

struct Look {
    static constexpr std::string_view kKind = "steer";
    ComponentId self;

    void apply(World& world) const {
        world.currentLeg(self.entity);
        if (!world.alive(self.entity) || world.state<Helm>(self).mode != Mode::Chase) {
            return world.stopUpdates(self);
        }
        Chase chase = *world.state<Helm>(self).chase;
        const bool there = lookAtTarget(world, chase);
        auto& helm = world.edit<Helm>(self);
        helm.chase = std::make_shared<Chase>(chase);
        helm.mode = there ? Mode::Chase : Mode::Arrived;
        replan(world, self, world.now());
    }

    std::string describe(const World& world) const { return world.nameOf(self.entity) + " towards its target"; }
};

/// The entity's navigator, with its legs brought up to now and any recorded track left behind.
ComponentId takeHelm(World& world, EntityId entity) {
    ComponentId id = world.findComponent<Navigator>(entity);
    if (!id) {
        const Leg& leg = world.currentLeg(entity);
        const Helm helm{.mode = Mode::Heading, .speed = std::max(leg.speed, leg.haltedFrom), .heading = leg.heading};
        id = world.attach(entity, std::make_shared<Navigator>(helm, true));
    }
    const Leg leg = world.currentLeg(entity);
    auto& helm = world.edit<Helm>(id);
    if (helm.mode == Mode::Track) {
        helm.mode = Mode::Heading;
        helm.speed = leg.speed;
        helm.heading = leg.stateAt(world.now()).heading;
    }
    return id;
}

void adjust(Helm& helm, const Order::Adjust& order, const EntityState& state) {
    switch (order.what) {
        case Order::Adjust::What::Speed:
            helm.speed = std::max(0.0, order.amount + (order.relative ? helm.speed : 0));
            break;
        case Order::Adjust::What::Heading: {
            const double present = helm.mode == Mode::Heading ? helm.heading : state.heading;
            helm.heading = wrapHeading(order.amount + (order.relative ? present : 0));
            helm.mode = Mode::Heading;
            break;
        }
        case Order::Adjust::What::Altitude:
            helm.altitude = order.amount + (order.relative ? helm.altitude.value_or(state.position.alt) : 0);
            break;
    }
}

std::string modeText(const World& world, const Helm& helm) {
    if (helm.mode == Mode::Chase) {
        constexpr std::array<std::string_view, 3> kManners{"intercept", "follow", "formation"};
        return std::string(kManners[static_cast<std::size_t>(helm.chase->manner)]);
    }
    constexpr std::array<std::string_view, 6> kModes{"idle", "arrived", "heading", "route", "track", "orbit"};
    const bool waiting = helm.mode == Mode::Route && world.now() < helm.waitUntil;
    return waiting ? "waiting" : std::string(kModes[static_cast<std::size_t>(helm.mode)]);
}

const bool kOrdersSendable = sendable<Look, Order>() && sendableAs<Component, Navigator>();

}  // namespace

Cadence Navigator::cadence(const World& /*world*/) const {
    return {.interval = kChaseInterval, .running = false};
}

void Navigator::update(Turn& turn, ComponentId self) const {
    turn.send(Look{self});
}

void Navigator::onAttach(World& world, ComponentId self) const {
    auto& helm = world.edit<Helm>(self) = start_;
    if (helm.mode == Mode::Route) {
        headFor(helm, 0);
    }
    getUnderWay(world, self);
    replan(world, self, world.now());
}

void Navigator::getUnderWay(World& world, ComponentId self) const {
    if (world.identity(self.entity).born == world.now()) {
        Helm agile = world.state<Helm>(self);
        agile.acceleration = kUnlimited;
        agile.turnRate = kUnlimited;
        Leg leg = world.bodies().legs()[self.entity.index];
        const Leg wanted = planLeg(agile, leg, world.now()).leg;
        leg.speed = wanted.speed;
        leg.heading = keepHeading_ ? leg.heading : wanted.heading;
        world.setLeg(self.entity, leg);
    }
}

bool Navigator::onLegEnd(World& world, ComponentId self) const {
    replan(world, self, world.bodies().legs()[self.entity.index].end);
    return true;
}

void Navigator::derive(const World& world, ComponentId self, std::vector<Field>& fields) const {
    const auto& helm = world.state<Helm>(self);
    fields.push_back({"mode", modeText(world, helm)});
    if (helm.mode == Mode::Track) {
        fields.push_back({"sample", static_cast<double>(helm.next)});
        fields.push_back({"samples", static_cast<double>(helm.track->samples.size())});
        return;
    }
    fields.push_back({"ordered_speed", helm.speed, Dimension::Speed});
    if (helm.mode == Mode::Route) {
        const std::size_t count = helm.route->points.size();
        fields.push_back({"waypoint", static_cast<double>(std::min<std::size_t>(helm.next + 1, count))});
        fields.push_back({"waypoints", static_cast<double>(count)});
    } else if (helm.mode == Mode::Chase) {
        fields.push_back({"target", world.nameOf(helm.chase->target)});
    }
}

void Navigator::sketch(const World& world, ComponentId self, Sketch& sketch) const {
    constexpr std::size_t kMostPoints = 500;
    const auto& helm = world.state<Helm>(self);
    if (helm.mode != Mode::Route && helm.mode != Mode::Track && helm.mode != Mode::Chase && helm.mode != Mode::Orbit) {
        return;
    }
    Sketch::Path path{self.entity, {world.state(self.entity).position}, helm.mode == Mode::Track};
    if (helm.mode == Mode::Route) {
        const auto& points = helm.route->points;
        const std::size_t ahead = helm.route->loop ? points.size() + 1 : points.size() - helm.next;
        for (std::size_t i = 0; i < std::min(ahead, kMostPoints); ++i) {
            const Waypoint& point = points[(helm.next + i) % points.size()];
            path.points.push_back({point.lat, point.lon, point.alt.value_or(path.points.back().alt)});
        }
    } else if (helm.mode == Mode::Track) {
        if (self.entity != sketch.selected) {
            return;
        }
        const auto& samples = helm.track->samples;
        const std::size_t stride = (samples.size() - helm.next) / (4 * kMostPoints) + 1;
        for (std::size_t i = helm.next; i < samples.size(); i += stride) {
            path.points.push_back(samples[i].point);
        }
    } else if (helm.mode == Mode::Orbit) {
        path.points.push_back({helm.orbit->centre.lat, helm.orbit->centre.lon, path.points.back().alt});
    } else if (world.alive(helm.chase->target)) {
        path.points.push_back(world.state(helm.chase->target).position);
    }
    sketch.paths.push_back(std::move(path));
}

void Order::apply(World& world) const {
    if (entity == kWorldEntity) {
        throw std::invalid_argument("the world cannot move");
    }
    if (!world.alive(entity)) {
        return;
    }
    const ComponentId id = takeHelm(world, entity);
    Helm helm = world.state<Helm>(id);
    const auto enter = [&](Mode mode) {
        helm.mode = mode;
        world.steer(entity);
    };
    std::visit(Overloaded{[&](const Adjust& order) {
                              if (order.what == Adjust::What::Heading ||
                                  (order.what == Adjust::What::Speed && helm.speed == 0)) {
                                  world.steer(entity);
                              }
                              adjust(helm, order, world.currentLeg(entity).stateAt(world.now()));
                          },
                          [&](const Drift& drift) {
                              if (helm.mode == Mode::Arrived || helm.mode == Mode::Idle) {
                                  enter(Mode::Idle);
                              }
                              helm.driftSpeed = drift.speed;
                              helm.driftHeading = wrapHeading(drift.towards);
                          },
                          [&](const std::shared_ptr<const Route>& route) {
                              enter(Mode::Route);
                              helm.route = route;
                              helm.waitUntil = Time();
                              headFor(helm, 0);
                          },
                          [&](const Orbit& orbit) {
                              enter(Mode::Orbit);
                              helm.orbit = std::make_shared<Orbit>(orbit);
                          },
                          [&](Chase chase) {
                              if (chase.target != entity && lookAtTarget(world, chase)) {
                                  enter(Mode::Chase);
                                  helm.chase = std::make_shared<Chase>(chase);
                                  world.restartUpdates(id);
                              }
                          }},
               content);
    world.edit<Helm>(id) = std::move(helm);
    const auto& navigator = world.component<Navigator>(id);
    if (navigator.startsInManoeuvre() && !std::holds_alternative<Adjust>(content)) {
        navigator.getUnderWay(world, id);
    }
    replan(world, id, world.now());
}

std::string Order::describe(const World& world) const {
    const auto adjusting = [](const Adjust& order) {
        constexpr std::array<std::string_view, 3> kWhat{"speed", "heading", "altitude"};
        constexpr std::array<std::string_view, 3> kUnit{" m/s", "°", " m"};
        const auto what = static_cast<std::size_t>(order.what);
        return fmt::format("{} {} {:.5g}{}", kWhat[what], order.relative ? "by" : "to", order.amount, kUnit[what]);
    };
    const auto words =
        Overloaded{adjusting, [](const Drift& drift) { return fmt::format("drift at {:.3g} m/s", drift.speed); },
                   [](const std::shared_ptr<const Route>& route) {
                       return fmt::format("a route of {} points", route->points.size());
                   },
                   [](const Orbit& orbit) { return fmt::format("orbit at {:.0f} m", orbit.radius); },
                   [&](const Chase& chase) { return "go after " + world.nameOf(chase.target); }};
    return world.nameOf(entity) + ": " + std::visit(words, content);
}

}  // namespace sandtable
