#include "ui/editor/forms/starters.h"

#include <algorithm>

#include "core/editing/grammar.h"
#include "core/editing/names.h"
#include "core/editing/wording.h"
#include "core/formats/units.h"

namespace sandtable {
namespace {

using Starter = std::optional<std::string>;

constexpr int kStarterDecimals = 4;

Starter firstOf(const std::vector<std::string>& names) {
    return names.empty() ? Starter() : yamlText(names.front());
}

Starter between(const std::string& before, const Starter& middle, const std::string& after) {
    return middle ? before + *middle + after : Starter();
}

std::string unusedName(const std::string& stem, const std::vector<std::string>& taken) {
    std::string name = stem;
    for (int number = 2; std::ranges::count(taken, name) > 0; ++number) {
        name = stem + std::to_string(number);
    }
    return name;
}

/// The signal of the rule that holds the path, if any.
std::string signalAt(const FormSubject& subject, const Path& path) {
    for (Path holder = path; !holder.empty(); holder = holder.parent()) {
        if (shapeAt(holder) == "rule") {
            return subject.text(holder / "when");
        }
    }
    return {};
}

bool hasOther(const FormSubject& subject, const Path& path) {
    const std::string signal = signalAt(subject, path);
    return signal == "detected" || signal == "lost" || signal == "received";
}

/// Where the piece last is, or else where anything is.
std::string somewhere(const FormSubject& subject) {
    const std::vector<Piece>& pieces = subject.layout().pieces;
    const auto placed = std::ranges::find_if(pieces, [](const Piece& each) { return !each.corners.empty(); });
    const Piece* piece = subject.piece() && !subject.piece()->corners.empty() ? subject.piece()
                         : placed != pieces.end()                             ? &*placed
                                                                              : nullptr;
    return pointText(piece ? piece->corners.back().point : GeoPoint{}, kStarterDecimals);
}

std::string someoneElse(const FormSubject& subject, const Path& path) {
    if (hasOther(subject, path)) {
        return "other";
    }
    const FormSubject actor = subject.actorAt(path);
    std::vector<std::string> names = subject.entityNames();
    if (actor.piece()) {
        std::erase_if(names,
                      [&](const auto& name) { return subject.layout().entityNamed(name)->path == actor.base(); });
    } else if (!names.empty()) {
        names.erase(names.begin());  // The world's action goes to that one.
    }
    return firstOf(names).value_or("{contact: nearest}");
}

Starter countedAttribute(const FormSubject& actor) {
    std::vector<std::string> names = actor.keys(actor.base() / "attributes");
    std::erase_if(names,
                  [&](const auto& name) { return !parseQuantity(actor.text(actor.base() / "attributes" / name)); });
    return firstOf(names);
}

Starter someService(const FormSubject& subject) {
    for (const Piece& piece : subject.layout().pieces) {
        if (piece.kind == Piece::Kind::Entity &&
            (subject.draft().node(piece.path / "service") || !piece.inheritedValue("service").empty())) {
            return yamlText(piece.count ? piece.name + "-1" : piece.name);
        }
    }
    return std::nullopt;
}

Starter manoeuvreValue(const FormSubject& subject, const Path& path, const std::string& verb) {
    if (verb == "follow" || verb == "intercept") {
        return someoneElse(subject, path);
    }
    if (verb == "formation") {
        return "{target: " + someoneElse(subject, path) + ", range: 500 m, bearing: 180 deg}";
    }
    return verb == "orbit"    ? "{radius: 1 km}"
           : verb == "search" ? "{pattern: square, spacing: 500 m, width: 3 km}"
           : verb == "drift"  ? "{speed: 1 kn, towards: 90 deg}"
                              : Starter();
}

/// Of the verbs that the world cannot do itself.
Starter motionValue(const FormSubject& subject, const Path& list, const std::string& verb) {
    const FormSubject actor = subject.actorAt(list);
    if (verb == "go") {
        return hasOther(subject, list) ? "other" : firstOf(subject.layout().places).value_or(somewhere(actor));
    }
    if (verb == "set" || verb == "add") {
        return actor.piece() && actor.piece()->domain == Domain::Land ? "{speed: 10 km/h}" : "{speed: 10 kn}";
    }
    return manoeuvreValue(subject, list, verb);
}

Starter verbValue(const FormSubject& subject, const Path& list, const std::string& verb) {
    static const std::map<std::string, std::string> kPlain{{"note", "something happened"},
                                                           {"stop", "finished"},
                                                           {"send", "{to: all, message: hello}"},
                                                           {"after", "1 min, do: [{note: time is up}]"},
                                                           {"lua", "'note(\"hello\")'"}};
    if (const auto found = kPlain.find(verb); found != kPlain.end()) {
        return found->second;
    }
    const FormSubject actor = subject.actorAt(list);
    const bool world = subject.actsAsWorld(list);
    if (verb == "remove") {
        return hasOther(subject, list) ? "other" : world ? firstOf(subject.entityNames()) : "self";
    }
    if (verb == "spawn") {
        return "{name: " + freeName(subject.layout(), "Entity") + ", position: " + (world ? somewhere(actor) : "self") +
               "}";
    }
    if (verb == "effect") {
        return "{target: " + someoneElse(subject, list) + ", do: [{note: hit}]}";
    }
    if (verb == "transfer") {
        return between("{attribute: ", countedAttribute(actor),
                       hasOther(subject, list) ? ", to: other}" : ", to: {contact: nearest}}");
    }
    return verb == "cancel"                      ? firstOf(subject.timerNames())
           : verb == "delay" || verb == "retime" ? between("{", firstOf(subject.timerNames()), ": 1 min}")
           : verb == "request"                   ? someService(subject)
           : verb == "switch"                    ? between("{", firstOf(actor.sensorNames()), ": false}")
           : verb == "phase"                     ? firstOf(actor.keys(actor.base() / "phases"))
           : verb == "set" || verb == "add"      ? between("{", countedAttribute(actor), ": 1}")
                                                 : Starter();
}

}  // namespace

const std::vector<std::string>& actionVerbs() {
    static const std::vector<std::string> kVerbs{
        "note",    "go",       "send",   "set",       "intercept", "follow", "remove",  "after",  "stop",
        "add",     "orbit",    "search", "formation", "drift",     "spawn",  "effect",  "switch", "phase",
        "request", "transfer", "cancel", "delay",     "retime",    "lua",    "lua_file"};
    return kVerbs;
}

std::string_view filterOfSignal(const std::string& signal) {
    return signal == "detected" || signal == "lost"  ? "sensor"
           : signal == "entered" || signal == "left" ? "zone"
           : signal == "received"                    ? "message"
                                                     : "";
}

std::string starterSensor(const FormSubject& subject) {
    return "{name: " + unusedName("radar", subject.sensorNames()) + ", range: 5 km}";
}

std::string starterRule(const FormSubject& subject) {
    if (subject.is(Piece::Kind::Zone) && std::ranges::count(subject.layout().zones, subject.piece()->name) > 0) {
        return "when: entered\nzone: " + yamlText(subject.piece()->name) + "\ndo:\n  - {note: in the zone}";
    }
    const bool arrives = subject.sensorNames().empty() && subject.node(subject.base() / "route");
    return arrives ? "when: arrived\ndo:\n  - {note: arrived}" : "when: detected\ndo:\n  - {note: contact}";
}

std::string starterEvent(const std::string& owner, Time at) {
    return "at: " + (at == Time() ? "0 min" : timeLike(at, "")) +
           (owner.empty() ? "" : "\nentity: " + yamlText(owner)) + "\ndo:\n  - {note: something happened}";
}

std::optional<std::string> starterAction(const FormSubject& subject, const Path& list, const std::string& verb) {
    const std::string start = "{" + verb + ": ";
    const Starter motion = motionValue(subject, list, verb);
    if (motion && !subject.actsAsWorld(list)) {
        return start + *motion + "}";
    }
    if (const Starter value = verbValue(subject, list, verb); value || !motion) {
        return between(start, value, "}");
    }
    const std::string signal = signalAt(subject, list);
    const Starter first = firstOf(subject.entityNames());
    return between(start + *motion + ", entity: ", first && !signal.empty() && signal != "start" ? "subject" : first,
                   "}");
}

std::optional<std::string> starterPart(const FormSubject& subject, const Path& path) {
    static const std::map<std::string_view, std::string> kPlain{{"radio", "{range: 20 km}"},
                                                                {"service", "{time: 5 min}"},
                                                                {"columns", "{}"},
                                                                {"units", "{}"},
                                                                {"map:phase", "{}"},
                                                                {"map:value", "0"},
                                                                {"map:any", "1"},
                                                                {"map:expression", "time"},
                                                                {"map:entity-keys", "{side: blue}"}};
    const std::string_view shape = shapeAt(path);
    const std::string& key = path.back().key;
    if (const auto found = kPlain.find(shape); found != kPlain.end()) {
        return found->second;
    }
    const auto isOwn = [&](std::string_view other) { return other != key && subject.own(path.parent() / other); };
    const Starter manoeuvre = manoeuvreValue(subject, path, key);
    const std::initializer_list<std::string_view> ways{"route",  "follow", "intercept", "formation", "orbit",
                                                       "search", "circle", "polygon",   "file"};
    if ((manoeuvre || std::ranges::count(ways, key) > 0) && key != "drift" && std::ranges::any_of(ways, isOwn)) {
        return std::nullopt;
    }
    const std::string circle = "{center: " + somewhere(subject) + ", radius: 1 km}";
    if (shape == "list:zone" || shape == "list:entity-keys") {
        const bool zone = shape == "list:zone";
        return "name: " + freeName(subject.layout(), zone ? "Zone" : "Entity") +
               (zone ? "\ncircle: " + circle : "\nposition: " + somewhere(subject));
    }
    if (shape == "list:node") {
        std::vector<std::string> taken;
        for (std::size_t index = 0; subject.node(path / index); ++index) {
            taken.push_back(subject.text(path / index / "name"));
        }
        return "{name: " + unusedName("node", taken) + "}";
    }
    return shape == "list:sensor"     ? starterSensor(subject)
           : shape == "list:rule"     ? starterRule(subject)
           : shape == "list:resource" ? between("{attribute: ", countedAttribute(subject), ", change: -1, per: 1 min}")
           : shape == "list:waypoint" || shape == "map:point" ? somewhere(subject)
           : shape == "circle"                                ? circle
                                                              : manoeuvre;
}

std::vector<std::string> starterConditions(const FormSubject& subject, const Path& path) {
    std::vector<std::string> examples;
    const bool world = subject.actsAsWorld(path);
    if (hasOther(subject, path)) {
        examples = {R"(other.side == "red")", R"(other.side == "blue")", "other.speed > 20 * kn",
                    world ? "distance(subject, other) < 2 * km" : "distance(self, other) < 2 * km"};
    }
    if (!world) {
        examples.insert(examples.end(), {"self.speed > 10 * kn", "#contacts() > 0"});
    }
    examples.emplace_back("time >= 5 * minute");
    return examples;
}

std::string starterName(const FormSubject& subject, const Path& map) {
    const std::string& key = map.back().key;
    if (key == "places") {
        return freeName(subject.layout(), "Place");
    }
    return unusedName(key.ends_with('s') ? key.substr(0, key.size() - 1) : "field", subject.keys(map));
}

}  // namespace sandtable
