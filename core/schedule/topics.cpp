#include "core/schedule/topics.h"

#include <algorithm>

#include "core/editing/grammar.h"
#include "core/formats/archive.h"
#include "core/formats/units.h"
#include "core/kernel/limits.h"
#include "core/scenario/command.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

using Hindrance = WrittenTime::Hindrance;

std::string ownText(const Scenario& scenario) {
    const auto& archive = scenario.options.archive;
    const bool trackAlone = std::ranges::any_of(
        scenario.blueprints, [&](const Blueprint& blueprint) { return blueprint.place == Place{scenario.file}; });
    return !trackAlone && archive && archive->files.contains(scenario.file) ? FileSource(archive).text(scenario.file)
                                                                            : std::string();
}

}  // namespace

Topics::Topics(const Scenario& scenario) : scenario_(scenario), draft_(ownText(scenario)) {
    if (const Node* root = draft_.node({})) {
        index(*root, {});
    }
    for (const Scenario::Timed& event : scenario.events) {
        const Path path = Path("events") / topics_.size();
        topics_.push_back(
            {Topic::Kind::Event, event.routine->name, event.routine->describe(), 0, path, timingAt(path / "at")});
    }
    forgetRoutines();
}

void Topics::forgetRoutines() {
    routines_.clear();
    for (Id id = 0; id < scenario_.events.size(); ++id) {
        routines_[&scenario_.events[id].routine->place] = id;
    }
}

/// Of the places to which an alias leads, the first is where the value is written.
void Topics::index(const Node& node, const Path& path) {
    if (!parts_.try_emplace({node.line, node.column}, path).second) {
        return;
    }
    for (std::size_t item = 0; item < node.items.size(); ++item) {
        if (!node.items[item]->isScalar()) {
            index(*node.items[item], path / item);
        }
    }
    for (const Node::Entry& entry : node.entries) {
        index(*entry.value, path / entry.key->text);
    }
}

Topics::Site Topics::siteAt(const Place& place) const {
    if (place.file != scenario_.file) {
        return {{}, place.file == kCommandFile ? Hindrance::Commanded : Hindrance::Included};
    }
    const auto found = parts_.find({place.line, place.column});
    return {found == parts_.end() ? Path() : found->second};
}

Topics::Site Topics::siteOf(const Event* author) {
    if (const std::optional<Id> id = author ? of(*author) : std::nullopt) {
        return {topics_[*id].path, topics_[*id].timing.hindrance};
    }
    return author && author->origin() ? siteAt(*author->origin()) : Site();
}

std::string Topics::textAt(const Path& path) const {
    const Node* node = draft_.resolved(path);
    return node && !node->isNull() ? node->text : std::string();
}

WrittenTime Topics::timingAt(const Path& path) const {
    if (path.size() > 1 && path[0].key == "parameters") {
        return {Hindrance::Parameter, path, {}, "$" + path[1].key};
    }
    for (std::size_t depth = 1; depth <= path.size(); ++depth) {
        if (std::string text = draft_.scalar(path.first(depth)); text.starts_with('$')) {
            return {Hindrance::Parameter, path, {}, std::move(text)};
        }
    }
    const Node* node = draft_.node(path);
    if (!node || node->isNull()) {
        return {Hindrance::None, path};
    }
    const std::optional<Time> value = parseTime(node->text);
    return {value           ? Hindrance::None
            : node->isMap() ? Hindrance::Random
                            : Hindrance::Computed,
            path, value.value_or(Time())};
}

Topics::Id Topics::add(Topic topic) {
    const auto [found, isNew] =
        known_.try_emplace({topic.kind, topic.path, topic.name, topic.words, topic.waypoint, topic.timing.hindrance},
                           static_cast<Id>(topics_.size()));
    if (isNew) {
        topics_.push_back(std::move(topic));
    }
    return found->second;
}

std::optional<Topics::Id> Topics::of(const Event& event) {
    const bool timer = event.kind() == "timer";
    if (const auto found = routines_.find(event.origin()); found != routines_.end()) {
        return found->second;
    }
    if (!event.origin() || (!timer && event.kind() != "rule")) {
        return std::nullopt;
    }
    const Site site = siteAt(*event.origin());
    Topic topic{timer ? Topic::Kind::Timer : Topic::Kind::Rule, std::string(event.name()), event.describe()};
    if (site.path.empty()) {
        topic.timing.hindrance = site.absence;
    } else if (timer && site.path.back().key == "after") {
        topic.path = site.path.parent();
        topic.timing = timingAt(site.path);
    } else if (timer) {
        topic.timing.hindrance = Hindrance::Aliased;
    } else {
        topic.path = site.path;
        topic.timing.hindrance = Hindrance::Signalled;
    }
    // A manoeuvre among an entity's keys is a rule only to the engine.
    const bool implied = !timer && event.origin()->file == scenario_.file && actionsWith(site.path, {}).empty();
    return routines_[event.origin()] = implied ? std::nullopt : std::optional(add(std::move(topic)));
}

Topics::Id Topics::plain(Topic::Kind kind, const std::string& name, const Path& path) {
    Topic topic{.kind = kind, .name = name, .path = path};
    if (kind == Topic::Kind::Command) {
        topic.words = std::exchange(topic.name, {});
        topic.timing.hindrance = Hindrance::Commanded;
    } else if (kind == Topic::Kind::Track) {
        topic.timing.hindrance = Hindrance::Recorded;
    }
    return add(std::move(topic));
}

/// With no verb, all of them.
std::vector<Path> Topics::actionsWith(const Path& holder, std::string_view verb) const {
    std::vector<Path> actions;
    const std::size_t count = holder.empty() ? 0 : draft_.count(holder / "do");
    for (std::size_t action = 0; action < count; ++action) {
        if (verb.empty() || draft_.node(holder / "do" / action / verb)) {
            actions.push_back(holder / "do" / action);
        }
    }
    return actions;
}

Topics::Site Topics::entity(const Event* author, const Identity& entity) {
    Site site = siteOf(author);
    if (site.path.empty() || !dynamic_cast<const RoutineEvent*>(author)) {
        // Of a list that is one thing alone, the text's own path has no index.
        return {site.path.size() == 1 ? site.path / 0 : site.path, site.absence};
    }
    std::vector<Path> spawns = actionsWith(site.path, "spawn");
    if (spawns.size() > 1) {
        std::erase_if(spawns, [&](const Path& action) {
            const std::string name = textAt(action / "spawn" / "name");
            return textAt(action / "spawn" / "type") != entity.type ||
                   (!name.empty() && entity.name != name && !entity.name.starts_with(name + "-"));
        });
    }
    return {spawns.size() == 1 ? spawns.front() / "spawn" : Path()};
}

Topics::Site Topics::key(const Site& entity, std::string_view name) const {
    if (entity.path.empty()) {
        return entity;
    }
    Path holder = entity.path;
    for (int hops = 0; hops < static_cast<int>(limits().nesting) && draft_.node(holder); ++hops) {
        if (draft_.node(holder / name)) {
            return {holder / name};
        }
        holder = Path("types") / textAt(holder / "type");
    }
    return {{}, entity.path[0].key == "tracks" ? Hindrance::Recorded : Hindrance::Included};
}

bool Topics::isOnePoint(const Path& route) const {
    const Node* node = draft_.resolved(route);
    return node && (!node->isList() || isLonePoint(*node));
}

Topics::Site Topics::order(const Event& author, const std::string& entity, bool itsOwn, std::size_t points) {
    Site site = siteOf(&author);
    if (site.path.empty()) {
        return site;
    }
    std::vector<Path> orders = actionsWith(site.path, "go");
    std::erase_if(orders, [&](const Path& action) {
        return points != (isOnePoint(action / "go") ? 1 : draft_.count(action / "go"));
    });
    if (orders.size() > 1) {
        std::erase_if(orders, [&](const Path& action) {
            const std::string actor = textAt(action / "entity");
            return actor != entity && !(itsOwn && (actor.empty() || actor == "self"));
        });
    }
    return {orders.size() == 1 ? orders.front() / "go" : Path()};
}

Topics::Id Topics::waypoint(Topic::Kind kind, const Site& route, std::size_t index) {
    Topic topic{.kind = kind, .waypoint = static_cast<std::uint32_t>(index + 1), .timing = {route.absence}};
    if (!route.path.empty()) {
        topic.path = isOnePoint(route.path) ? route.path : route.path / index;
        const std::string place = textAt(topic.path) + textAt(topic.path / "position");
        topic.name = scenario_.places.contains(place) || !parseLatitude(place.substr(0, place.find_first_of(" ,")))
                         ? place
                         : std::string();
        const bool waits = kind == Topic::Kind::Wait && draft_.node(topic.path / "wait");
        const Path time = topic.path / (waits ? "wait" : "at");
        topic.timing = draft_.node(time) ? timingAt(time) : WrittenTime{Hindrance::Untimed};
    }
    return add(std::move(topic));
}

}  // namespace sandtable
