#include "core/scenario/load.h"

#include <algorithm>
#include <charconv>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "core/formats/calendar.h"
#include "core/formats/track_file.h"
#include "core/formats/units.h"
#include "core/kernel/limits.h"
#include "core/scenario/loading.h"
#include "core/scenario/node_post.h"

namespace sandtable {
namespace {

constexpr int kFormat = 1;

/// Nothing else in a file of a newer format can be judged.
NodePtr parseDocument(const std::string& text, const std::string& file, Reader& reader) {
    NodePtr root = parseYaml(text, file, reader.faults);
    if (!root) {
        throw BadInput({file, 1, 1}, "the file is empty; a scenario has keys such as 'duration' and 'entities'");
    }
    if (!root->isMap()) {
        throw BadInput(root->place(),
                       "this is neither a scenario, which has keys such as 'duration' and 'entities', nor a "
                       "file of tracks or areas, whose name has an ending such as .gpx, .csv, .kml, .geojson or .acmi");
    }
    if (const auto format = reader.whole(root->find("format"), 1, std::int64_t{1} << 53); format > kFormat) {
        throw BadInput(
            root->find("format")->place(),
            fmt::format("'format' is {}, but this version of Sandtable reads only up to format {}", *format, kFormat));
    }
    return root;
}

/// Each file after those that it includes, so that its own definitions win.
void gather(Loading& loading, const NodePtr& root, std::set<std::string>& seen, std::vector<NodePtr>& files) {
    seen.insert(loading.files.identity(*root->file));
    for (const Node* name : Reader::list(root->find("include"))) {
        const std::filesystem::path path = loading.path(*name);
        if (seen.size() > limits().includes) {
            throw BadInput(name->place(), fmt::format("'include' passes the limit of {} files{}", limits().includes,
                                                      Limits::advice(&Limits::includes)));
        }
        try {
            const bool isNew = !seen.contains(loading.files.identity(path));
            if (const auto text = isNew ? loading.fileText(*name) : std::nullopt) {
                gather(loading, parseDocument(*text, path.string(), loading), seen, files);
            }
        } catch (const BadInput& error) {
            loading.faults.insert(loading.faults.end(), error.faults().begin(), error.faults().end());
        }
    }
    files.push_back(root);
}

void readParameters(Loading& loading, const std::vector<NodePtr>& files, const LoadOptions& options) {
    for (const NodePtr& file : files) {
        for (const Node::Entry& entry : loading.entries(file->find("parameters"))) {
            NodePtr value = loading.substitute(entry.value);
            const auto given = options.parameters.find(entry.key->text);
            if (given != options.parameters.end()) {
                value = parseYaml(given->second, "--set " + given->first, loading.faults);
            }
            loading.parameters[entry.key->text] = value ? value : std::make_shared<Node>(Node{.file = file->file});
        }
    }
    for (const auto& [name, value] : options.parameters) {
        if (!loading.parameters.contains(name)) {
            const Place file{loading.scenario.file};
            loading.faults.push_back({file, fmt::format("there is no parameter '{}' to set{}", name,
                                                        suggestion(name, keysOf(loading.parameters)))});
        }
    }
}

void readSettings(Loading& loading, const Mapping& keys) {
    Scenario& scenario = loading.scenario;
    scenario.name = keys["name"] ? loading.text(keys["name"]) : scenario.name;
    scenario.description = loading.text(keys["description"]);
    scenario.step = loading.time(keys["step"], kPeriod).value_or(scenario.step);
    scenario.duration = loading.time(keys["duration"], kSpan);
    scenario.start = keys["start"] ? parseCalendarTime(keys["start"]->text) : std::nullopt;
    if (keys["start"] && !scenario.start) {
        loading.expected(*keys["start"], "a date and time such as 2026-05-04T06:00:00Z");
    }
    if (const Node* seed = keys["seed"]) {
        const char* end = seed->text.data() + seed->text.size();
        if (const auto read = std::from_chars(seed->text.data(), end, scenario.seed);
            read.ptr != end || read.ec != std::errc()) {
            loading.expected(*seed, "a whole number from 0 to 18446744073709551615");
        }
    }
}

void readDefinitions(Loading& loading, const std::vector<Mapping>& files) {
    std::map<std::string, Node::Entry> types;
    for (const Mapping& keys : files) {
        for (const Node::Entry& entry : loading.entries(keys["places"])) {
            loading.places[entry.key->text] = loading.texts.emplace_back(entry.value).get();
        }
        for (const Node::Entry& entry : loading.entries(keys["types"])) {
            loading.types[entry.key->text] = loading.texts.emplace_back(entry.value).get();
            types[entry.key->text] = entry;
        }
    }
    for (const Mapping& keys : files) {
        for (const Node* zone : Reader::list(keys["zones"])) {
            readZone(loading, *zone);
        }
        for (const Node* overlay : Reader::list(keys["overlays"])) {
            readOverlay(loading, *overlay);
        }
    }
    for (const auto& [name, place] : loading.places) {
        if (const Spot spot = readSpot(loading, *place, {}); spot.fixed()) {
            loading.scenario.places[name] = fixedPoint(spot);
        }
    }
    for (const auto& [name, type] : types) {
        readType(loading, type);
    }
    // What a library defines need not be used, so it does not widen the first view.
    loading.scenario.extent.clear();
}

void readEvent(Loading& loading, const Node& node) {
    const Mapping keys = loading.mapping(&node, "event");
    if (!node.isMap()) {
        return;
    }
    const Party world{.name = "world"};
    const Mention owner = readMention(loading, keys["entity"], world);
    if (owner.party.name.empty()) {
        loading.expected(*keys["entity"], "the name of the event's owner");
    }
    Routine routine = readTimed(loading, node, keys, owner.party);
    routine.condition = loading.expression(keys["if"]);
    loading.scenario.events.push_back({.owner = owner.party.name,
                                       .at = loading.amount(keys["at"], kSpan, 0),
                                       .routine = std::make_shared<Routine>(std::move(routine))});
}

void readNamedNode(Loading& loading, const Node& node) {
    const Mapping keys = loading.mapping(&node, "node");
    std::vector<Scenario::NamedNode>& nodes = loading.scenario.nodes;
    const std::string name = loading.text(keys["name"]);
    if (keys["name"] && !isPlainName(name)) {
        loading.expected(*keys["name"], "a name of 1 to 100 bytes");
    } else if (keys["name"] && std::ranges::count(nodes, name, &Scenario::NamedNode::name) > 0) {
        loading.fault(*keys["name"], fmt::format("'nodes' already has one named '{}'", name));
    }
    nodes.push_back(
        {name, loading.choice(keys["late"], {"wait", "drop"}) == 1, loading.time(keys["timeout"], kPeriod)});
    loading.cast.open();  // Only the node knows what it will spawn.
}

void listAttributes(Loading& loading) {
    Scenario& scenario = loading.scenario;
    std::set<std::string> seen;
    const std::vector<std::string> recorded = std::exchange(scenario.attributeNames, {});
    const auto add = [&](const Blueprint& blueprint) {
        for (const auto& attribute : blueprint.attributes) {
            if (seen.insert(attribute.first).second) {
                scenario.attributeNames.push_back(attribute.first);
            }
        }
    };
    std::ranges::for_each(scenario.blueprints, add);
    for (const auto& [name, type] : scenario.types) {
        if (loading.cast.isOpen()) {
            add(type);
        }
    }
    std::ranges::copy_if(recorded, std::back_inserter(scenario.attributeNames),
                         [&](const auto& name) { return !seen.contains(name); });
}

void readScenario(Loading& loading, const std::string& text, Profile& world, const LoadOptions& options) {
    Scenario& scenario = loading.scenario;
    if (!options.reading.empty()) {
        throw BadInput({scenario.file}, "--read is for a track file alone; a scenario has such settings beside 'file'");
    }
    std::set<std::string> seen;
    std::vector<NodePtr> roots;
    gather(loading, parseDocument(text, scenario.file, loading), seen, roots);
    readParameters(loading, roots, options);
    std::vector<Mapping> files;
    for (NodePtr& root : roots) {
        root = loading.substitute(root);
        files.push_back(loading.mapping(root.get(), &root == &roots.back() ? "scenario" : "library"));
    }
    const Mapping& keys = files.back();
    readSettings(loading, keys);
    readDefinitions(loading, files);
    readMaps(loading, files);
    for (const Node* node : Reader::list(keys["nodes"])) {
        readNamedNode(loading, *node);
    }

    Mapping worldKeys = keys;
    worldKeys.erase("name");
    readEquipment(loading, *roots.back(), worldKeys, scenario.world, world, {&world, "world"});
    for (const Node* entity : Reader::list(keys["entities"])) {
        readEntity(loading, *entity);
        if (options.progress && scenario.entities.size() % 1024 == 0) {
            options.progress(0);
        }
    }
    readTracks(loading, keys["tracks"]);
    for (const Node* event : Reader::list(keys["events"])) {
        readEvent(loading, *event);
    }
    scenario.eventsFirst = keys["events"] && keys["entities"] && keys["events"]->line < keys["entities"]->line;
    for (const Node::Entry& entry : loading.entries(keys["measures"])) {
        scenario.measures.push_back({entry.key->text, loading.expression(entry.value.get())});
    }
    readPendingSpawns(loading);
    for (Scenario::Timed& event : scenario.events) {
        event.numbered = loading.cast.isNumbered(event.owner);
    }
    listAttributes(loading);
    noticeSlips(loading);
    loading.cast.check(loading.faults, loading.notices, keysOf(loading.places));
}

/// In the order of the text, and one for each place: a type's are met once for each of its entities.
std::vector<Fault> tidied(std::vector<Fault> faults, const std::string& mainFile) {
    const auto order = [&](const Fault& fault) {
        return std::tuple(fault.place.file != mainFile, fault.place.file, fault.place.line, fault.place.column);
    };
    std::ranges::stable_sort(faults, {}, order);
    std::set<std::string> seen;
    std::erase_if(faults, [&](const Fault& fault) { return !seen.insert(fault.text()).second; });
    return faults;
}

template <class Read>
Loaded load(const std::filesystem::path& file, const LoadOptions& options, const Read& read) {
    auto scenario = std::make_shared<Scenario>();
    scenario->file = file.string();
    scenario->name = file.filename().string();
    Loading loading(*scenario, options.archive ? FileSource(options.archive) : FileSource(options.keepTracks));
    loading.progress = options.progress;
    Profile& world = loading.cast.newProfile();
    world.moves = false;
    loading.cast.addFixed("world", world);
    try {
        read(loading, world);
    } catch (const BadInput& error) {
        loading.faults.insert(loading.faults.end(), error.faults().begin(), error.faults().end());
    } catch (const TimeOverflow& error) {
        throw BadInput(Place{scenario->file}, error.what());
    } catch (const std::bad_alloc&) {
        throw BadInput(Place{scenario->file}, "there is not enough memory to load it");
    }
    if (!loading.faults.empty()) {
        throw BadInput(tidied(std::move(loading.faults), scenario->file));
    }
    scenario->inputs = std::move(loading.paths);
    scenario->inputs.push_back(file);
    scenario->options = options;
    scenario->options.progress = nullptr;
    scenario->options.archive = loading.files.archive();
    loading.parameterValues = loading.parameters;
    scenario->definitions = std::make_shared<Definitions>(static_cast<const Definitions&>(loading));
    scenario->step = options.step.value_or(scenario->step);
    scenario->duration = options.until ? options.until : scenario->duration;
    scenario->seed = options.seed.value_or(scenario->seed);
    std::vector<Fault> notices = tidied(std::move(loading.notices), scenario->file);
    return {std::move(scenario), std::move(notices)};
}

}  // namespace

Loaded loadScenarioText(const std::string& text, const std::filesystem::path& file, const LoadOptions& options) {
    return load(file, options, [&](Loading& loading, Profile& world) {
        loading.files.supply(file, text);
        readScenario(loading, text, world, options);
    });
}

Loaded loadScenario(const std::filesystem::path& file, const LoadOptions& options) {
    return load(file, options, [&](Loading& loading, Profile& world) {
        const auto isGeoJson = [&] {
            return file.extension() == ".json" &&
                   loading.files.text(file).substr(0, 1024).find("\"Feature") != std::string::npos;
        };
        if (!isTrackFile(file) && !isGeoJson()) {
            return readScenario(loading, loading.files.text(file), world, options);
        }
        readParameters(loading, {}, options);
        readLoneTrack(loading, file, options);
        listAttributes(loading);
    });
}

std::string inventory(const Scenario& scenario) {
    std::uint64_t entities = scenario.tracks.size();
    for (const Blueprint* blueprint : scenario.entities) {
        entities += blueprint->count.value_or(1);
    }
    const auto some = [](std::size_t count, std::string_view noun) {
        return count == 0 ? "" : fmt::format("{} {}{}, ", count, noun, count == 1 ? "" : "s");
    };
    return fmt::format("{} {}, {} {}, {}{}{}", entities, entities == 1 ? "entity" : "entities", scenario.events.size(),
                       scenario.events.size() == 1 ? "event" : "events", some(scenario.zones.size(), "zone"),
                       some(scenario.overlays.size(), "overlay"),
                       scenario.duration ? spanText(*scenario.duration) : "no end");
}

Synopsis readSynopsis(const std::filesystem::path& file) {
    Reader reader;
    const NodePtr root = parseDocument(reader.files.text(file), file.string(), reader);
    return {root->find("name") ? root->find("name")->text : file.filename().string(),
            reader.text(root->find("description"))};
}

}  // namespace sandtable
