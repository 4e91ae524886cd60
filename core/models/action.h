// What a scenario's events and rules do, and the event that does it. Immutable, for any thread.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/kernel/event.h"
#include "core/kernel/place.h"
#include "core/kernel/record.h"
#include "core/models/amount.h"
#include "core/world/fields.h"

namespace sandtable {

class Turn;

/// One action being carried out.
struct Act {
    const Turn& turn;
    const Scope& scope;
    EntityId entity;  ///< Whom it acts on.
};

struct Action {
    std::string words;  ///< For the queue panel.
    std::function<void(const Act&)> perform;
    Reference entity;
    std::shared_ptr<const Script> condition;
};

/// Actions, when to do them, and what to call that.
struct Routine {
    std::vector<Action> actions;
    std::shared_ptr<const Script> condition;
    std::string kind = "event";
    std::string heading;  ///< Stands before the actions' words.
    std::string name;
    std::string group;
    std::int32_t priority = 0;
    std::optional<Amount> every;
    std::optional<std::uint64_t> times;
    std::optional<Time> until;
    Place place;

    /// Does the actions, if the condition holds.
    void run(const Turn& turn, const Scope& scope) const;
    void perform(const Turn& turn, const Scope& scope) const;
    std::string describe() const;
    EventOptions options(EntityId owner) const;
};

using RoutinePtr = std::shared_ptr<const Routine>;

/// Runs a routine as its owner. While the owner has yet to appear it is skipped.
class RoutineEvent : public Event, public Referrer {
public:
    explicit RoutineEvent(RoutinePtr routine, Trigger trigger = nullptr)
        : routine_(std::move(routine)), trigger_(std::move(trigger)) {}

    Outcome execute(Context& context) const override;
    Outcome skip(Context& context) const override;
    std::string describe() const override { return routine_->describe(); }
    std::string_view kind() const override { return routine_->kind; }
    std::string_view name() const override { return routine_->name; }
    const Place* origin() const override { return &routine_->place; }
    void visitEntities(FieldSink& sink) const override;
    auto parts() const { return std::tie(routine_, trigger_); }

protected:
    const Routine& routine() const { return *routine_; }
    Scope scopeOf(const Turn& turn) const;

private:
    RoutinePtr routine_;
    Trigger trigger_;
};

}  // namespace sandtable
