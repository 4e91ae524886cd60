#include "core/models/rules.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/kernel/wire.h"
#include "core/models/script/script.h"
#include "core/world/turn.h"

namespace sandtable {
namespace {

/// Conditions are checked when all else at a frame's time has run, so that they see the frame as it will be shown.
constexpr std::int32_t kCheckPriority = kPriorityRange + 1;

/// All that have conditions. When one rule runs, the others look again, so that a chain takes no step of delay.
struct WatchList {
    std::vector<ComponentId> members;
    bool recheckDue = false;

    static constexpr auto fields() {
        return std::tuple{field("_members", &WatchList::members), field("_recheckDue", &WatchList::recheckDue)};
    }
};

class Watchers final : public ComponentWith<WatchList> {
public:
    std::string_view kind() const override { return "conditions"; }
};

WatchList& watchList(World& world) {
    return world.edit<WatchList>(world.provide<Watchers>(kWorldEntity));
}

void dropRemoved(const World& world, WatchList& list) {
    std::erase_if(list.members, [&](ComponentId member) { return !world.alive(member.entity); });
}

void checkAllAgain(World& world, Time instant) {
    WatchList& list = watchList(world);
    list.recheckDue = false;
    dropRemoved(world, list);
    for (const ComponentId member : list.members) {
        const auto check = [member](Turn turn) { turn.world().component<Rules>(member).update(turn, member); };
        world.scheduler().at(instant, makeEvent("Check the conditions again", check),
                             {.owner = member.entity.index,
                              .priority = kCheckPriority,
                              .luck = mixKey(world.identity(member.entity).luck, world.frame())});
    }
}

struct CheckAgain {
    static constexpr std::string_view kKind = "change";
    Time instant;

    void apply(World& world) const { checkAllAgain(world, instant); }
    std::string describe(const World& /*world*/) const { return "check the conditions again"; }
};

struct ConditionChanged {
    static constexpr std::string_view kKind = "condition";
    ComponentId rules;
    std::size_t rule;
    bool holds;

    void apply(World& world) const {
        RulesState::Memory& memory = world.edit<RulesState>(rules).rules[rule];
        if (holds && memory.turnedTrue == world.now()) {
            return;  // Once a frame at most; it turns true in the next.
        }
        memory.wasTrue = holds;
        if (!holds) {
            return;
        }
        memory.turnedTrue = world.now();
        world.component<Rules>(rules).trigger(world, rules, rule, nullptr);
        if (!std::exchange(watchList(world).recheckDue, true)) {
            const auto again = [](Turn turn) { turn.send(CheckAgain{turn.now()}); };
            world.scheduler().at(world.now(), makeEvent("Check all conditions again", again),
                                 {.priority = kCheckPriority, .luck = 0, .listed = false});
        }
    }

    std::string describe(const World& world) const {
        return fmt::format("rule {} of {} is now {}", rule + 1, world.nameOf(rules.entity), holds);
    }
};

/// Several signals can set a rule off in one batch. This goes ahead of its actions, and voids them if an earlier one
/// has used the rule up or left its phase.
struct Claim {
    static constexpr std::string_view kKind = "rule";
    ComponentId rules;
    std::size_t rule;
    bool once;
    std::optional<std::uint64_t> visit;

    bool valid(const World& world) const {
        const auto& state = world.state<RulesState>(rules);
        return world.component<Rules>(rules).active(state, rule) && visit.value_or(state.visit) == state.visit;
    }

    void apply(World& world) const {
        if (valid(world)) {
            world.edit<RulesState>(rules).rules[rule].spent = once;
        } else {
            world.dropRest();
        }
    }

    std::string describe(const World& world) const {
        return fmt::format("rule {} of {} runs", rule + 1, world.nameOf(rules.entity));
    }
};

class RuleEvent : public RoutineEvent {
public:
    RuleEvent(const Rule& rule, Trigger trigger, const Claim& claim)
        : RoutineEvent(rule.routine, std::move(trigger)), claim_(claim), checked_(!rule.when) {}

    Outcome execute(Context& context) const override {
        const Turn turn(context);
        const Scope scope = scopeOf(turn);
        if (claim_.valid(turn.world()) && (checked_ || !routine().condition || routine().condition->holds(scope))) {
            if (claim_.once || claim_.visit) {
                turn.send(claim_);
            }
            routine().perform(turn, scope);
        }
        return Outcome::done();
    }

private:
    Claim claim_;
    bool checked_;
};

bool matches(const Rule& rule, const Signal& signal) {
    // Only a sensor's signals have its name as their first data, so the kind must be checked before that.
    return rule.when == signal.kind && (rule.message.empty() || rule.message == signal.text) &&
           (rule.zone.empty() || rule.zone == signal.zone) &&
           (rule.sensor.empty() || (signal.data && signal.data->front().value == Value(rule.sensor)));
}

const bool kRulesSendable = sendable<CheckAgain, ConditionChanged, Claim, EnterPhase>();

}  // namespace

Rules::Rules(std::vector<Rule> rules, std::vector<std::string> phases)
    : rules_(std::move(rules)),
      phases_(std::move(phases)),
      watches_(std::ranges::any_of(rules_, [](const Rule& rule) { return !rule.when; })) {}

Cadence Rules::cadence(const World& world) const {
    return {.interval = watches_ ? world.scheduler().step() : Time(), .priority = kCheckPriority, .onFrames = true};
}

bool Rules::active(const RulesState& state, std::size_t rule) const {
    return !state.rules[rule].spent && (rules_[rule].phase.empty() || rules_[rule].phase == state.phase);
}

void Rules::update(Turn& turn, ComponentId self) const {
    const auto& state = turn.world().state<RulesState>(self);
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        if (!rules_[rule].when && active(state, rule)) {
            const bool holds = rules_[rule].routine->condition->holds({turn.world(), self.entity, turn.random()});
            if (holds != state.rules[rule].wasTrue) {
                turn.send(ConditionChanged{self, rule, holds});
            }
        }
    }
}

void Rules::onAttach(World& world, ComponentId self) const {
    world.edit<RulesState>(self) = {.phase = phases_.empty() ? "" : phases_.front(),
                                    .rules = std::vector<RulesState::Memory>(rules_.size())};
    if (watches_) {
        WatchList& list = watchList(world);
        if (list.members.size() > 2 * world.living() + 16) {
            dropRemoved(world, list);
        }
        list.members.push_back(self);
    }
    start(world, self, false);
}

void Rules::start(World& world, ComponentId self, bool phaseOnly) const {
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        if (rules_[rule].when == LogKind::Spawned && active(world.state<RulesState>(self), rule) &&
            !(phaseOnly && rules_[rule].phase.empty())) {
            trigger(world, self, rule, nullptr);
        }
    }
}

void Rules::onSignal(World& world, ComponentId self, const Signal& signal) const {
    if (signal.kind == LogKind::Spawned || !world.alive(self.entity)) {
        return;
    }
    Trigger shared;
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        // Those of other phases too: an order can be answered at once, and the next action may enter their phase.
        if (matches(rules_[rule], signal) && !world.state<RulesState>(self).rules[rule].spent) {
            shared = shared ? shared : std::make_shared<Signal>(signal);
            trigger(world, self, rule, shared);
        }
    }
}

void Rules::trigger(World& world, ComponentId self, std::size_t rule, Trigger trigger) const {
    auto& state = world.edit<RulesState>(self);
    const Rule& chosen = rules_[rule];
    const std::uint64_t visit = state.visit + (chosen.phase == state.phase ? 0 : 1);
    const Claim claim{self, rule, chosen.once, chosen.phase.empty() ? std::nullopt : std::optional(visit)};
    const std::uint64_t luck = mixKey(mixKey(world.identity(self.entity).luck, rule), state.rules[rule].triggered++);
    world.scheduler().at(world.now(), std::make_shared<RuleEvent>(chosen, std::move(trigger), claim),
                         {.owner = self.entity.index, .luck = luck});
}

void Rules::enter(World& world, ComponentId self, const std::string& phase) const {
    if (std::ranges::count(phases_, phase) == 0) {
        throw std::invalid_argument(fmt::format("{} has no phase '{}'", world.nameOf(self.entity), phase));
    }
    auto& state = world.edit<RulesState>(self);
    if (state.phase == phase) {
        return;
    }
    state.phase = phase;
    ++state.visit;
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        state.rules[rule].wasTrue = state.rules[rule].wasTrue && rules_[rule].phase.empty();
    }
    start(world, self, true);
}

void Rules::derive(const World& world, ComponentId self, std::vector<Field>& fields) const {
    const auto& state = world.state<RulesState>(self);
    if (!phases_.empty()) {
        fields.push_back({"phase", state.phase});
    }
    double count = 0;
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        count += active(state, rule) ? 1 : 0;
    }
    fields.push_back({"active_rules", count});
}

void EnterPhase::apply(World& world) const {
    if (!world.alive(entity)) {
        return;
    }
    const ComponentId id = world.findComponent<Rules>(entity);
    if (!id) {
        throw std::invalid_argument(fmt::format("{} has no phases", world.nameOf(entity)));
    }
    world.component<Rules>(id).enter(world, id, phase);
}

std::string EnterPhase::describe(const World& world) const {
    return world.nameOf(entity) + " to " + phase;
}

}  // namespace sandtable
