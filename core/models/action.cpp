#include "core/models/action.h"

#include "core/kernel/wire.h"
#include "core/models/script/script.h"
#include "core/world/turn.h"

namespace sandtable {

template <>
inline constexpr bool kOnlyCatalogued<Routine> = true;

namespace {

const bool kRoutinesSendable = sendableAs<Event, RoutineEvent>();

}  // namespace

void Routine::run(const Turn& turn, const Scope& scope) const {
    if (!condition || condition->holds(scope)) {
        perform(turn, scope);
    }
}

void Routine::perform(const Turn& turn, const Scope& scope) const {
    for (const Action& action : actions) {
        if (action.condition && !action.condition->holds(scope)) {
            continue;
        }
        if (const EntityId entity = action.entity.resolve(scope); scope.world.alive(entity)) {
            action.perform({turn, scope, entity});
        }
    }
}

std::string Routine::describe() const {
    std::string text;
    for (const Action& action : actions) {
        const bool elsewhere = action.entity.form != Reference::Form::Self;
        text += (text.empty() ? "" : "; ") + action.words + (elsewhere ? " (" + action.entity.name + ")" : "");
        text += action.condition ? " if " + action.condition->text() : "";
    }
    if (condition) {
        text = "if " + condition->text() + ": " + text;
    }
    const std::string& title = name.empty() ? heading : name;
    if (!title.empty()) {
        return title + ": " + text;
    }
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text.empty() ? "Do nothing" : text;
}

EventOptions Routine::options(EntityId owner) const {
    return {.owner = owner.index, .priority = priority, .group = group, .task = true};
}

Scope RoutineEvent::scopeOf(const Turn& turn) const {
    return {turn.world(), turn.self(), turn.random(), trigger_};
}

Outcome RoutineEvent::execute(Context& context) const {
    // The period is drawn first, so that the rhythm owes nothing to what the actions draw.
    const Outcome outcome = skip(context);
    const Turn turn(context);
    if (turn.world().alive(turn.self()) && turn.now() <= routine_->until.value_or(Time::never())) {
        routine_->run(turn, scopeOf(turn));
    }
    return outcome;
}

Outcome RoutineEvent::skip(Context& context) const {
    if (!routine_->every || (routine_->times && context.repeats() + 1 >= *routine_->times)) {
        return Outcome::done();
    }
    const Time period = routine_->every->time(scopeOf(context));
    const bool past = context.record().anchor.laterBy(period) > routine_->until.value_or(Time::never());
    return past ? Outcome::done() : Outcome::again(period);
}

void RoutineEvent::visitEntities(FieldSink& sink) const {
    if (trigger_) {
        sink.entity("other", trigger_->other);
        sink.entity("subject", trigger_->entity);
    }
}

}  // namespace sandtable
