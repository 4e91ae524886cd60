// Reads actions: each verb's text becomes its words for the queue, and the function that sends its messages.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/models/movement/navigator.h"
#include "core/models/radio.h"
#include "core/models/resource.h"
#include "core/models/script/script.h"
#include "core/models/sensor.h"
#include "core/models/service.h"
#include "core/scenario/loading.h"
#include "core/world/turn.h"

namespace sandtable {
namespace {

/// One verb of one action.
struct Verb {
    Loading& loading;
    const Node& node;     ///< What follows the verb.
    const Mapping& keys;  ///< What stands beside it.
    const Party& self;
    const Party& actor;  ///< Whom it acts on.
};

using Actions = std::vector<Action>;

/// A value as the user wrote it.
std::string spelling(const Node& node) {
    if (node.isScalar()) {
        return node.text.substr(Reader::isComputedText(node) ? 2 : 0);
    }
    std::vector<std::string> parts;
    std::ranges::transform(node.items, std::back_inserter(parts), [](const NodePtr& item) { return spelling(*item); });
    for (const Node::Entry& entry : node.entries) {
        parts.push_back(entry.key->text + " " + spelling(*entry.value));
    }
    return node.isList() ? fmt::format("[{}]", fmt::join(parts, ", ")) : fmt::format("{}", fmt::join(parts, ", "));
}

Actions readNote(const Verb& verb) {
    return {
        {Reader::isComputedText(verb.node) ? "write a note" : "note “" + verb.node.text + "”",
         [text = verb.loading.words(&verb.node)](const Act& act) { act.turn.note(act.entity, text.text(act.scope)); }}};
}

Actions readStop(const Verb& verb) {
    return {{"stop the run: " + spelling(verb.node),
             [text = verb.loading.words(&verb.node)](const Act& act) { act.turn.stop(text.text(act.scope)); }}};
}

Action readChange(const Verb& verb, const Node::Entry& entry, bool add) {
    using What = Order::Adjust::What;
    static const std::map<std::string, std::pair<What, Bounds>> kMotion{{"speed", {What::Speed, kSpeed}},
                                                                        {"heading", {What::Heading, kAngle}},
                                                                        {"altitude", {What::Altitude, kAltitude}},
                                                                        {"alt", {What::Altitude, kAltitude}}};
    const std::string& name = entry.key->text;
    const std::string words = add ? fmt::format("add {} to {}", spelling(*entry.value), name)
                                  : fmt::format("set {} to {}", name, spelling(*entry.value));
    if (const auto motion = kMotion.find(name); motion != kMotion.end()) {
        Bounds bounds = motion->second.second;
        bounds.least = add ? -bounds.most : bounds.least;
        verb.loading.need(Need::Kind::Motion, verb.actor, *entry.value);
        return {words, [add, what = motion->second.first,
                        amount = *verb.loading.amount(entry.value.get(), bounds)](const Act& act) {
                    act.turn.send(Order{act.entity, Order::Adjust{what, amount.number(act.scope), add}});
                }};
    }
    const AnyValue value = verb.loading.value(*entry.value);
    if (add && value.constant) {
        verb.loading.expected(*entry.value, "a number to add");
    }
    verb.loading.cast.need({Need::Kind::Attribute, verb.actor, name, entry.key->place(), add ? "add" : "set", value});
    if (add) {
        return {words,
                [name, value](const Act& act) { act.turn.add(act.entity, name, value.amount.number(act.scope)); }};
    }
    return {words, [name, value](const Act& act) { act.turn.set(act.entity, name, value.value(act.scope)); }};
}

template <bool Add>
Actions readChanges(const Verb& verb) {
    Actions actions;
    for (const Node::Entry& entry : verb.loading.entries(&verb.node)) {
        actions.push_back(readChange(verb, entry, Add));
    }
    return actions;
}

Actions readGo(const Verb& verb) {
    verb.loading.need(Need::Kind::Motion, verb.actor, verb.node);
    const RoutePlan plan = readRoute(verb.loading, verb.node, verb.loading.flag(verb.keys["loop"]), verb.self);
    const std::string words = plan.points.size() > 1
                                  ? fmt::format("go along {} waypoints", plan.points.size())
                                  : "go to " + spelling(verb.node.items.size() == 1 ? *verb.node.items[0] : verb.node);
    return {{words, [plan](const Act& act) { act.turn.send(Order{act.entity, plan.route(act.scope)}); }}};
}

Actions readSpawnAction(const Verb& verb) {
    const Node* name = verb.node.find("name") ? verb.node.find("name") : verb.node.find("type");
    const Blueprint* blueprint = readSpawn(verb.loading, verb.node, verb.self);
    return {{"spawn " + (name ? spelling(*name) : "an entity"),
             [blueprint](const Act& act) { blueprint->spawn(act.turn, act.scope); }}};
}

Actions readRemove(const Verb& verb) {
    const Mention whom = readMention(verb.loading, &verb.node, verb.self);
    if (whom.party.name == "world") {
        verb.loading.fault(verb.node, "'remove' cannot remove the world; name an entity, or end the run with 'stop'");
    }
    return {{"remove " + whom.reference.name,
             [whom = whom.reference](const Act& act) { act.turn.remove(whom.resolve(act.scope)); }}};
}

Actions readAfter(const Verb& verb) {
    const Amount delay = *verb.loading.amount(&verb.node, kSpan);
    Routine timer = readTimed(verb.loading, verb.node, verb.keys, verb.actor);
    timer.kind = "timer";
    const std::string words =
        fmt::format("start {} for {}", timer.name.empty() ? "a timer" : timer.name, spelling(verb.node));
    const auto routine = std::make_shared<const Routine>(std::move(timer));
    verb.loading.scenario.deferred.push_back(routine);
    return {{words, [delay, routine](const Act& act) {
                 act.turn.context().after(delay.time(act.scope),
                                          std::make_shared<RoutineEvent>(routine, act.scope.trigger),
                                          routine->options(act.entity));
             }}};
}

Actions readCancel(const Verb& verb) {
    Actions actions;
    for (const Node* item : Reader::list(&verb.node)) {
        const std::string group = verb.loading.text(item);
        verb.loading.need(Need::Kind::Timer, verb.actor, *item, group);
        actions.push_back({"cancel " + group,
                           [group](const Act& act) { act.turn.context().tasks(act.entity.index).cancelGroup(group); }});
    }
    return actions;
}

template <bool Absolute>
Actions readRetimings(const Verb& verb) {
    Actions actions;
    for (const Node::Entry& entry : verb.loading.entries(&verb.node)) {
        const std::string group = entry.key->text;
        verb.loading.need(Need::Kind::Timer, verb.actor, *entry.key, group);
        actions.push_back(
            {fmt::format("{} {} {} {}", verb.node.label, group, Absolute ? "to" : "by", spelling(*entry.value)),
             [group, amount = *verb.loading.amount(entry.value.get(), kSpan)](const Act& act) {
                 const Time time = amount.time(act.scope);
                 Tasks tasks = act.turn.context().tasks(act.entity.index);
                 Absolute ? tasks.rescheduleGroup(group, std::max(time - act.turn.now(), Time()))
                          : tasks.delayGroup(group, time);
             }});
    }
    return actions;
}

Actions readSend(const Verb& verb) {
    const Mapping keys = verb.loading.mapping(&verb.node, "send");
    const bool all = keys["to"] && keys["to"]->text == "all";
    const Reference to = all ? Reference{.name = "all"} : readMention(verb.loading, keys["to"], verb.self).reference;
    const AnyValue text = verb.loading.words(keys["message"]);
    const std::string side = verb.loading.text(keys["side"]);
    if (keys["side"]) {
        verb.loading.sideFilters.push_back(keys["side"]);
    }
    std::vector<std::pair<std::string, AnyValue>> data;
    for (const Node::Entry& entry : verb.loading.entries(keys["data"])) {
        data.emplace_back(entry.key->text, verb.loading.value(*entry.value));
    }
    return {{fmt::format("send “{}” to {}", keys["message"] ? spelling(*keys["message"]) : "", to.name),
             [=](const Act& act) {
                 Transmission message{all ? std::nullopt : std::optional(to.resolve(act.scope)), side,
                                      text.text(act.scope)};
                 for (const auto& [name, value] : data) {
                     message.data.push_back({name, value.value(act.scope), value.dimension});
                 }
                 transmit(act, std::move(message));
             }}};
}

Actions readRequest(const Verb& verb) {
    const Mention provider = readMention(verb.loading, &verb.node, verb.self);
    verb.loading.need(Need::Kind::Service, provider.party, verb.node);
    const Amount priority = verb.loading.amount(verb.keys["priority"], kAnyNumber, 0);
    return {{"request " + provider.reference.name, [priority, whom = provider.reference](const Act& act) {
                 act.turn.send(
                     Request{act.entity, whom.resolve(act.scope), priority.number(act.scope), act.scope.random.bits()});
             }}};
}

Actions readTransfer(const Verb& verb) {
    Loading& loading = verb.loading;
    const Mapping keys = loading.mapping(&verb.node, "transfer");
    const std::string attribute = loading.text(keys["attribute"]);
    if (verb.node.isMap() && !keys["to"] && !keys["from"]) {
        loading.fault(verb.node, "'transfer' needs 'to' or 'from'");
    }
    const auto end = [&](const Node* node) {
        const Mention mention = readMention(loading, node, verb.self);
        if (keys["attribute"]) {
            loading.cast.need({Need::Kind::Attribute, node ? mention.party : verb.actor, attribute,
                               keys["attribute"]->place(), "transfer", AnyValue{}});
        }
        return node ? std::optional(mention.reference) : std::nullopt;
    };
    const std::optional<Reference> from = end(keys["from"]);
    const std::optional<Reference> to = end(keys["to"]);
    const Dimension dimension = keys["amount"] ? loading.value(*keys["amount"]).dimension : Dimension::Number;
    const Amount amount = loading.amount(keys["amount"], {dimension, 0}, kUnlimited);
    const std::optional<Amount> range = loading.amount(keys["range"], kDistance);
    return {{"transfer " + attribute + (from ? " from " + from->name : "") + (to ? " to " + to->name : ""),
             [=](const Act& act) {
                 const Transfer transfer{from ? from->resolve(act.scope) : act.entity,
                                         to ? to->resolve(act.scope) : act.entity, attribute, amount.number(act.scope)};
                 const World& world = act.scope.world;
                 if (world.alive(transfer.from) && world.alive(transfer.to) &&
                     inRange(world, transfer.from, transfer.to,
                             range ? std::optional(range->number(act.scope)) : std::nullopt)) {
                     act.turn.send(transfer);
                 }
             }}};
}

Actions readEffect(const Verb& verb) {
    Loading& loading = verb.loading;
    const Mapping keys = loading.mapping(&verb.node, "effect");
    const Mention target = readMention(loading, keys["target"], verb.self);
    const Reach reach{loading.amount(keys["range"], kDistance), loading.amount(keys["delay"], kSpan, 0),
                      loading.amount(keys["probability"], kChance, 1)};
    const auto routine =
        std::make_shared<const Routine>(Routine{.actions = readActions(loading, keys["do"], target.party),
                                                .kind = "effect",
                                                .heading = "Effect",
                                                .place = verb.node.place()});
    loading.scenario.deferred.push_back(routine);
    return {{"aim an effect at " + target.reference.name, [=, whom = target.reference](const Act& act) {
                 launchEffect(act, whom.resolve(act.scope), reach, routine);
             }}};
}

Actions readSwitch(const Verb& verb) {
    Actions actions;
    for (const Node::Entry& entry : verb.loading.entries(&verb.node)) {
        const std::string name = entry.key->text;
        const bool on = verb.loading.flag(entry.value.get());
        verb.loading.need(Need::Kind::Sensor, verb.actor, *entry.key, name);
        actions.push_back({fmt::format("switch {} {}", name, on ? "on" : "off"),
                           [=](const Act& act) { act.turn.send(SwitchSensor{act.entity, name, on}); }});
    }
    return actions;
}

Actions readPhase(const Verb& verb) {
    const AnyValue phase = verb.loading.words(&verb.node);
    if (phase.constant) {
        verb.loading.need(Need::Kind::Phase, verb.actor, verb.node, verb.node.text);
    }
    return {{"enter " + spelling(verb.node),
             [phase](const Act& act) { act.turn.send(EnterPhase{act.entity, phase.text(act.scope)}); }}};
}

template <bool InFile>
Actions readLua(const Verb& verb) {
    const ScriptPtr script = verb.loading.handler(verb.node, InFile);
    if (script->source().find("spawn") != std::string::npos) {
        verb.loading.cast.open();
    }
    const Scenario* scenario = &verb.loading.scenario;
    return {{InFile ? "run " + verb.node.text : "run a Lua handler", [script, scenario](const Act& act) {
                 script->run({act.scope.world, act.entity, act.scope.random, act.scope.trigger}, act.turn,
                             scenario->types);
             }}};
}

struct VerbReader {
    Actions (*read)(const Verb&);
    std::set<std::string> companions;  ///< Beside `entity` and `if`, which go with any.
};

const std::map<std::string, VerbReader>& verbReaders() {
    static const std::map<std::string, VerbReader> kReaders{
        {"note", {readNote}},
        {"stop", {readStop}},
        {"set", {readChanges<false>}},
        {"add", {readChanges<true>}},
        {"go", {readGo, {"loop"}}},
        {"spawn", {readSpawnAction}},
        {"remove", {readRemove}},
        {"after", {readAfter, {"do", "name", "group", "priority", "every", "times", "until"}}},
        {"cancel", {readCancel}},
        {"delay", {readRetimings<false>}},
        {"retime", {readRetimings<true>}},
        {"send", {readSend}},
        {"request", {readRequest, {"priority"}}},
        {"transfer", {readTransfer}},
        {"effect", {readEffect}},
        {"switch", {readSwitch}},
        {"phase", {readPhase}},
        {"lua", {readLua<false>}},
        {"lua_file", {readLua<true>}},
    };
    return kReaders;
}

void readAction(Loading& loading, const Node& node, const Party& self, Actions& actions) {
    if (!node.isMap()) {
        return loading.expected(node, "a list of actions such as {note: TEXT}");
    }
    const Mapping keys = loading.mapping(&node, "action");
    const Mention actor = readMention(loading, keys["entity"], self);
    const ScriptPtr condition = loading.expression(keys["if"]);
    const std::size_t first = actions.size();
    std::set<std::string> used{"entity", "if"};
    for (const Node::Entry& entry : keys.entries()) {
        const std::string& key = entry.key->text;
        if (entry.value->isNull()) {
            used.insert(key);
            continue;
        }
        if (const auto reader = verbReaders().find(key); reader != verbReaders().end()) {
            std::ranges::move(reader->second.read({loading, *entry.value, keys, self, actor.party}),
                              std::back_inserter(actions));
            used.insert(reader->second.companions.begin(), reader->second.companions.end());
        } else if (std::optional<Action> manoeuvre = readManoeuvre(loading, entry, self)) {
            loading.need(Need::Kind::Motion, actor.party, *entry.key);
            actions.push_back(std::move(*manoeuvre));
        } else {
            continue;
        }
        used.insert(key);
    }
    const bool allKnown = keys.entries().size() == node.entries.size();
    for (const Node::Entry& entry : keys.entries()) {
        if (allKnown && !used.contains(entry.key->text)) {
            loading.fault(*entry.key, fmt::format("'{}' goes with '{}', which is not here", entry.key->text,
                                                  entry.key->text == "loop" ? "go" : "after"));
        }
    }
    if (allKnown && keys.entries().size() == (keys["entity"] ? 1U : 0U) + (keys["if"] ? 1U : 0U)) {
        loading.fault(node, "an action of 'do' needs a verb such as 'note', 'set' or 'go'");
    }
    for (std::size_t i = first; i < actions.size(); ++i) {
        actions[i].entity = actor.reference;
        actions[i].condition = condition;
    }
}

}  // namespace

std::vector<Action> readActions(Loading& loading, const Node* node, const Party& self) {
    Actions actions;
    for (const Node* item : Reader::list(node)) {
        readAction(loading, *item, self, actions);
    }
    return actions;
}

Routine readTimed(Loading& loading, const Node& node, const Mapping& keys, const Party& self) {
    Routine routine{.actions = readActions(loading, keys["do"], self),
                    .name = loading.text(keys["name"]),
                    .group = loading.text(keys["group"]),
                    .priority = static_cast<std::int32_t>(
                        loading.whole(keys["priority"], -kPriorityRange, kPriorityRange).value_or(0)),
                    .every = loading.amount(keys["every"], kPeriod),
                    .times = loading.whole(keys["times"], 1, std::int64_t{1} << 53),
                    .until = loading.time(keys["until"], kSpan),
                    .place = node.place()};
    if (!keys["do"] && (!node.isMap() || node.entries.size() == keys.entries().size())) {
        loading.fault(node, fmt::format("'{}' needs the key 'do'", node.label));
    }
    if (routine.times > 1 && !routine.every) {
        loading.fault(*keys["times"], "'times' needs 'every'");
    }
    loading.cast.addTimer(routine.name, self);
    loading.cast.addTimer(routine.group, self);
    return routine;
}

}  // namespace sandtable
