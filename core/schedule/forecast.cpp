#include "core/schedule/forecast.h"

#include <algorithm>

#include "core/kernel/dispatcher.h"
#include "core/models/movement/navigator.h"
#include "core/models/rules.h"
#include "core/scenario/run.h"
#include "core/scenario/scenario.h"
#include "core/schedule/topics.h"

namespace sandtable {
namespace {

/// Looks on while a world runs, and writes down what begins and ends.
class Timekeeper {
public:
    explicit Timekeeper(const Scenario& scenario) : scenario_(scenario), topics_(scenario) { laneOf("world"); }

    /// Before the first frame.
    void begin(const World& world) {
        const EventQueue& queue = world.scheduler().queue();
        plans_.resize(scenario_.events.size());
        for (EventQueue::Slot slot = 0; slot < queue.slotCount(); ++slot) {
            const auto topic = queue.occupied(slot) ? topics_.of(*queue.event(slot)) : std::nullopt;
            if (topic && *topic < plans_.size()) {
                plans_[*topic].due = queue.due(slot);
            }
        }
        admit(world, kWorldEntity, nullptr);
        readLog(world);
    }

    void afterEvent(const EventDone& done, const MessageTrace& sent) {
        const auto& world = static_cast<const World&>(done.host);
        if (done.event.kind() == kMovementKind) {
            return afterMovement(world);
        }
        if (done.executed) {
            // A rule's claim to run is a message too.
            const auto acts = [](const MessageTrace::Item& item) { return item.message->kind() != "rule"; };
            mark(world, done, std::ranges::any_of(sent.items, acts));
        }
        readLog(world);
        for (const MessageTrace::Item& item : sent.items) {
            if (item.message->kind() == Order::kKind || item.message->kind() == EnterPhase::kKind) {
                lookAtAddressee(world, *item.message, done);
            }
        }
    }

    void afterFrame(World& world) {
        world.takeLog();
        linesRead_ = 0;
    }

    void noteCommand(const Command& command) {
        topics_.forgetRoutines();
        addMoment(laneOf(command.entity.empty() ? "world" : command.entity), command.time,
                  topics_.plain(Topic::Kind::Command, command.words), Slot::Manner::Plain);
    }

    /// The memory held, in slots.
    std::size_t weight() const { return slots_ + 8 * lanes_.size() + 32 * topics_.all().size(); }

    Timetable timetable(Time end, Timetable::Ending ending) {
        for (const Scenario::Timed& event : scenario_.events) {
            if (ending != Timetable::Ending::Unfinished) {
                laneOf(event.owner);
            }
        }
        Timetable table{topics_.text(), topics_.all(), lanes_, end, ending};
        for (Topics::Id topic = 0; topic < plans_.size(); ++topic) {
            const Plan& plan = plans_[topic];
            const auto lane = names_.find(scenario_.events[topic].owner);
            if (plan.first != plan.due && lane != names_.end()) {
                const bool ahead = plan.due > end && plan.due <= scenario_.duration.value_or(Time::never()) &&
                                   ending != Timetable::Ending::Ended;
                const Slot::Manner unrun = ahead ? Slot::Manner::Ahead : Slot::Manner::Missed;
                table.lanes[lane->second].rows[Lane::Events].push_back(
                    {plan.due, plan.due, topic, plan.first ? Slot::Manner::Written : unrun});
            }
        }
        for (Lane& lane : table.lanes) {
            std::ranges::stable_sort(lane.rows[Lane::Events], {}, &Slot::from);
            for (const Lane::Row row : {Lane::Movement, Lane::Phases}) {
                if (!lane.rows[row].empty() && lane.rows[row].back().to == Time::never()) {
                    lane.rows[row].back().to = std::max(end, lane.rows[row].back().from);
                }
            }
        }
        return table;
    }

private:
    /// What tells one stretch of movement from the next.
    struct Pose {
        Topic::Kind kind = Topic::Kind::Entity;
        std::shared_ptr<const Route> route;
        std::size_t waypoint = 0;
        EntityId target;

        friend bool operator==(const Pose&, const Pose&) = default;
    };

    struct Tenant {
        EntityId id;  ///< None while the row is vacant.
        std::size_t lane = 0;
        Topics::Site site;
        Topics::Site route;
        ComponentId navigator;
        ComponentId rules;
        Pose pose;
        std::string phase;
    };

    /// Of one of the scenario's events.
    struct Plan {
        Time due;
        std::optional<Time> first;  ///< When it did run.
    };

    std::size_t laneOf(const std::string& name) {
        const auto [found, isNew] = names_.try_emplace(name, lanes_.size());
        if (isNew) {
            lanes_.push_back({.name = name, .topic = topics_.plain(Topic::Kind::Entity)});
        }
        return found->second;
    }

    void addMoment(std::size_t lane, Time time, Topics::Id topic, Slot::Manner manner) {
        lanes_[lane].rows[Lane::Events].push_back({time, time, topic, manner});
        ++slots_;
    }

    /// Ends the row's open stretch, and begins one of the topic, if there is one.
    void turn(const Tenant& tenant, Lane::Row row, Time time, std::optional<Topics::Id> topic) {
        std::vector<Slot>& slots = lanes_[tenant.lane].rows[row];
        if (!slots.empty() && slots.back().to == Time::never()) {
            time = slots.back().to = std::max(time, slots.back().from);
            if (slots.back().from == time) {
                slots.pop_back();
                --slots_;
            }
        }
        if (topic) {
            slots.push_back({time, Time::never(), *topic});
            ++slots_;
        }
    }

    bool displaced(Topics::Id topic) const { return topic < plans_.size() && plans_[topic].first != plans_[topic].due; }

    void mark(const World& world, const EventDone& done, bool acted) {
        const std::optional<Topics::Id> topic = topics_.of(done.event);
        if (!topic || (!acted && topics_.all()[*topic].kind == Topic::Kind::Rule)) {
            return;
        }
        if (*topic < plans_.size() && !plans_[*topic].first) {
            plans_[*topic].first = world.now();
        }
        const Slot::Manner manner = acted ? Slot::Manner::Plain : Slot::Manner::Fruitless;
        addMoment(laneOf(world.roster()[done.owner].name), world.now(), *topic,
                  displaced(*topic) ? Slot::Manner::Displaced : manner);
    }

    void readLog(const World& world) {
        for (; linesRead_ < world.untakenLog().size(); ++linesRead_) {
            const LogLine& line = world.untakenLog()[linesRead_];
            if (line.kind == LogKind::Spawned) {
                admit(world, line.entity, line.by.get());
            } else if (line.kind == LogKind::Removed) {
                Tenant& tenant = tenants_[line.entity.index];
                turn(tenant, Lane::Movement, line.time, std::nullopt);
                turn(tenant, Lane::Phases, line.time, std::nullopt);
                tenant = {};
            }
        }
    }

    void admit(const World& world, EntityId entity, const Event* author) {
        const Identity& identity = world.identity(entity);
        tenants_.resize(std::max<std::size_t>(tenants_.size(), entity.index + 1));
        Tenant& tenant = tenants_[entity.index] = {entity, laneOf(identity.name), topics_.entity(author, identity)};
        tenant.route = topics_.key(tenant.site, "route");
        tenant.rules = world.findComponent<Rules>(entity);
        lanes_[tenant.lane].side = identity.side;
        lanes_[tenant.lane].topic = topics_.plain(Topic::Kind::Entity, {}, tenant.site.path);
        if (const std::optional<Topics::Id> topic = author ? topics_.of(*author) : std::nullopt) {
            addMoment(tenant.lane, world.now(), *topic,
                      displaced(*topic) ? Slot::Manner::Displaced : Slot::Manner::Appearance);
        }
        lookAtMovement(world, tenant, nullptr);
        lookAtPhase(world, tenant);
    }

    /// A message shows its content only in words, and these two begin with the name: "NAME: ..." and "NAME to ...".
    void lookAtAddressee(const World& world, const Message& message, const EventDone& done) {
        const bool order = message.kind() == Order::kKind;
        const std::string words = message.describe(world);
        const std::string_view joint = order ? ": " : " to ";
        for (std::size_t at = words.find(joint); at != std::string::npos; at = words.find(joint, at + 1)) {
            if (const EntityId entity = world.find(words.substr(0, at)); world.alive(entity)) {
                order ? lookAtMovement(world, tenants_[entity.index], &done)
                      : lookAtPhase(world, tenants_[entity.index]);
            }
        }
    }

    /// Whatever else changes an entity's movement gives it a new leg.
    void afterMovement(const World& world) {
        const std::uint64_t motion = world.histories()[static_cast<std::size_t>(StatePart::Motion)];
        if (std::exchange(motion_, motion) != motion) {
            const Time since = world.time() - scenario_.step;
            for (Tenant& tenant : tenants_) {
                if (tenant.id && world.bodies().legs()[tenant.id.index].start >= since) {
                    lookAtMovement(world, tenant, nullptr);
                }
            }
        }
    }

    static Pose poseOf(const Helm& helm, Time now) {
        using Kind = Topic::Kind;
        if (helm.mode == Helm::Mode::Route) {
            const std::size_t count = helm.route->points.size();
            const bool waits = now < helm.waitUntil;
            return {waits ? Kind::Wait : Kind::Leg, helm.route, waits ? (helm.next + count - 1) % count : helm.next};
        }
        if (helm.mode == Helm::Mode::Chase) {
            constexpr std::array kManners{Kind::Intercept, Kind::Follow, Kind::Formation};
            return {.kind = kManners[static_cast<std::size_t>(helm.chase->manner)], .target = helm.chase->target};
        }
        constexpr std::array kModes{Kind::Idle, Kind::Arrived, Kind::Heading, Kind::Leg, Kind::Track, Kind::Orbit};
        const bool stands = helm.mode == Helm::Mode::Heading && helm.speed == 0;
        return {stands ? Kind::Idle : kModes[static_cast<std::size_t>(helm.mode)]};
    }

    void lookAtMovement(const World& world, Tenant& tenant, const EventDone* order) {
        if (tenant.id == kWorldEntity || !world.alive(tenant.id)) {
            return;
        }
        tenant.navigator = tenant.navigator ? tenant.navigator : world.findComponent<Navigator>(tenant.id);
        const Leg& leg = world.bodies().legs()[tenant.id.index];
        const Pose pose = tenant.navigator ? poseOf(world.state<Helm>(tenant.navigator), leg.start)
                                           : Pose{leg.speed > 0 ? Topic::Kind::Heading : Topic::Kind::Idle};
        if (pose == tenant.pose) {
            return;
        }
        if (order && pose.route && pose.route != tenant.pose.route) {
            tenant.route = topics_.order(order->event, world.nameOf(tenant.id), order->owner == tenant.id.index,
                                         pose.route->points.size());
        }
        turn(tenant, Lane::Movement, leg.start,
             pose.route ? topics_.waypoint(pose.kind, tenant.route, pose.waypoint)
                        : topics_.plain(pose.kind, world.nameOf(pose.target)));
        tenant.pose = pose;
    }

    void lookAtPhase(const World& world, Tenant& tenant) {
        if (!tenant.rules || !world.alive(tenant.id) || world.state<RulesState>(tenant.rules).phase == tenant.phase) {
            return;
        }
        tenant.phase = world.state<RulesState>(tenant.rules).phase;
        const Path phases = tenant.id == kWorldEntity ? Path("phases") : topics_.key(tenant.site, "phases").path;
        turn(tenant, Lane::Phases, world.now(),
             topics_.plain(Topic::Kind::Phase, tenant.phase, phases.empty() ? phases : phases / tenant.phase));
    }

    const Scenario& scenario_;
    Topics topics_;
    std::vector<Lane> lanes_;
    std::unordered_map<std::string, std::size_t> names_;  ///< Of the lanes.
    std::vector<Tenant> tenants_;                         ///< By the entity's index.
    std::vector<Plan> plans_;
    std::size_t slots_ = 0;
    std::size_t linesRead_ = 0;
    std::uint64_t motion_ = 0;
};

}  // namespace

Timetable forecast(const ForecastRequest& request, const std::function<bool()>& cancelled,
                   const std::function<void(Timetable)>& unfinished) {
    using Ending = Timetable::Ending;
    const auto began = std::chrono::steady_clock::now();
    const auto spent = [&] {
        return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
    };
    Timekeeper keeper(*request.scenario);
    MessageTrace sent{.capacity = std::numeric_limits<std::size_t>::max()};
    const auto wanted = [&] { return !(cancelled && cancelled()) && keeper.weight() <= request.mostSlots; };
    const Watch watch{&sent, [&](const EventDone& done) {
                          keeper.afterEvent(done, sent);
                          sent.items.clear();
                          return wanted();
                      }};
    Time reached;
    try {
        Run run(request.scenario, true);
        Dispatcher dispatcher;
        keeper.begin(run.world());
        auto command = request.journal.begin();
        for (auto patience = request.patience;;) {
            const bool whole = run.world().advance(dispatcher, watch);
            reached = run.world().now();
            keeper.afterFrame(run.world());
            for (; whole && command != request.journal.end() && command->time <= reached; ++command) {
                // One that is refused half-way would have left its traces in the timetable.
                if (Run(run).obey(*command, dispatcher, {}).empty()) {
                    keeper.noteCommand(*command);
                    run.obey(*command, dispatcher, watch);
                    keeper.afterFrame(run.world());
                }
            }
            if (whole && (run.ended() || (!request.scenario->duration && reached >= request.horizon))) {
                return keeper.timetable(reached, run.ended() ? Ending::Ended : Ending::Horizon);
            }
            if (!whole || !wanted() || spent() >= request.mostTime) {
                return keeper.timetable(reached, Ending::Limit);
            }
            if (unfinished && spent() >= patience) {
                unfinished(keeper.timetable(reached, Ending::Unfinished));
                patience = 2 * std::max(patience, spent());
            }
        }
    } catch (const std::exception& error) {
        Timetable table = keeper.timetable(reached, Ending::Failed);
        table.failure = error.what();
        return table;
    }
}

}  // namespace sandtable
