#include "ui/editor/forms/form_subject.h"

#include <algorithm>
#include <set>

#include "core/editing/grammar.h"
#include "core/editing/wording.h"
#include "core/formats/units.h"
#include "ui/editor/document.h"
#include "ui/editor/forms/key_words.h"

namespace sandtable {
namespace {

using NameList = std::vector<std::string>;

const Node* unlessNull(const Node* node) {
    return node && !node->isNull() ? node : nullptr;
}

/// In their order, and each once.
NameList joinedNames(std::initializer_list<NameList> lists) {
    NameList all;
    std::set<std::string> seen{""};
    for (const NameList& list : lists) {
        std::ranges::copy_if(list, std::back_inserter(all), [&](const auto& name) { return seen.insert(name).second; });
    }
    return all;
}

/// The key that cannot stand beside this one.
std::string_view rivalOf(const Path& path) {
    static const std::map<std::string, std::string_view> kRivals{
        {"entity-keys.position", "within"}, {"entity-keys.within", "position"}, {"waypoint.position", "within"},
        {"waypoint.within", "position"},    {"drift.from", "towards"},          {"drift.towards", "from"}};
    const auto found = kRivals.find(std::string(sectionAt(path.parent())) + "." + path.back().key);
    return found == kRivals.end() ? std::string_view() : found->second;
}

/// Without quotes, if it then reads back as the same text where it stands.
bool setPlainly(Draft& draft, const Path& path, const std::string& text) {
    const Syntax bare = parseSyntax(text).root;
    if (!bare.plain || bare.text != text || text == "null" || text == "~") {
        return false;
    }
    try {
        draft.set(path, text);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

/// A text keeps its kind of quotes. Of a list that keeps its length, only the items that differ are written.
void setSparingly(Draft& draft, const Path& path, const std::string& yaml) {
    const Node* old = draft.node(path);
    const Syntax fresh = parseSyntax(yaml).root;
    if (old && old->isList() && fresh.isList() && old->items.size() == fresh.children.size()) {
        std::vector<std::pair<Path, std::string>> values;
        for (std::size_t index = 0; index < fresh.children.size(); ++index) {
            const Syntax& item = fresh.children[index];
            if (!item.children.empty() || item.text != old->items[index]->text) {
                values.emplace_back(path / index, yaml.substr(item.span.begin, item.span.size()));
            }
        }
        return draft.setAll(values);
    }
    const bool words = old && old->isScalar() && fresh.kind == Syntax::Kind::Scalar && !fresh.block;
    // Where any value may stand, quotes tell a text from a number or a flag.
    const bool quotesMatter = (shapeAt(path) == "amount" || !keyAt(path)) &&
                              (parseQuantity(fresh.text) || fresh.text == "true" || fresh.text == "false");
    if (words && !quotesMatter && old->style == Node::Style::Quoted) {
        return draft.set(path, yamlTextLike(fresh.text, draft.source(path)));
    }
    if (words && !quotesMatter && old->style == Node::Style::Plain && !fresh.plain &&
        setPlainly(draft, path, fresh.text)) {
        return;
    }
    draft.set(path, yaml);
}

}  // namespace

Path indexedPath(const Path& path) {
    Path full;
    for (const PathStep& step : path.steps()) {
        full = (step.isKey() && shapeAt(full).starts_with("list:") ? full / 0 : full) / step;
    }
    return full;
}

std::string_view briefKeyAt(const Path& holder) {
    const std::string_view name = sectionAt(holder);
    return name == "waypoint" || name == "position"                    ? "position"
           : name == "follow" || name == "intercept"                   ? "target"
           : name == "terrain" || name == "overlay" || name == "track" ? "file"
                                                                       : "";
}

FormSubject::FormSubject(const Document& document, const Piece* piece) : document_(&document) {
    if (!piece) {
        return;
    }
    piece_ = *piece;
    base_ = piece->path;
    std::set<std::string> seen;
    for (std::string type = draft().scalar(base_ / "type"); !type.empty() && seen.insert(type).second;
         type = lineage_.back().scalar(Path("type"))) {
        // The draft's own words still have their $NAMEs.
        const auto stencil = std::ranges::find(layout().types, type, &Stencil::type);
        const Node* written = draft().node(Path("types") / type);
        lineage_.emplace_back(written ? flowText(*written) : stencil != layout().types.end() ? stencil->keys : "");
    }
}

const Draft& FormSubject::draft() const {
    return document_->draft();
}

const Layout& FormSubject::layout() const {
    return document_->layout();
}

Path FormSubject::below(const Path& path) const {
    Path rest;
    for (std::size_t depth = base_.size(); depth < path.size(); ++depth) {
        rest = rest / path[depth];
    }
    return rest;
}

std::string FormSubject::id(const Path& path) const {
    return (path.within(base_) ? below(path) : path).text();
}

bool FormSubject::isBrief(const Path& holder) const {
    if (briefKeyAt(holder).empty()) {
        return false;
    }
    const Node* found = node(holder);
    return !found || !found->isMap() || found->find("contact");
}

Path FormSubject::writtenAt(const Path& path) const {
    const bool stands = !path.empty() && path.back().isKey() && path.back().key == briefKeyAt(path.parent());
    return stands && isBrief(path.parent()) ? path.parent() : path;
}

const Node* FormSubject::own(const Path& path) const {
    return unlessNull(draft().node(writtenAt(path)));
}

const Node* FormSubject::ofType(const Path& path) const {
    if (!path.within(base_) || path == base_) {
        return nullptr;
    }
    const Path rest = below(path);
    for (const Draft& type : lineage_) {
        if (type.node(rest.first(rest[0].key == "attributes" ? 2 : 1))) {
            return unlessNull(type.node(rest));
        }
    }
    return nullptr;
}

const Node* FormSubject::inherited(const Path& path) const {
    if (lineage_.empty() || !path.within(base_) || path == base_) {
        return nullptr;
    }
    const std::string& key = path[base_.size()].key;
    return key == "attributes" || !piece_->inheritedValue(key).empty() ? ofType(writtenAt(path)) : nullptr;
}

const Node* FormSubject::node(const Path& path) const {
    const Node* found = own(path);
    return found ? found : inherited(path);
}

std::string FormSubject::text(const Path& path) const {
    const Node* found = node(path);
    return found ? found->text : std::string();
}

std::vector<Path> FormSubject::items(const Path& list) const {
    const Node* found = node(list);
    if (found && (found->isScalar() || (shapeAt(list) == "list:waypoint" && isLonePoint(*found)))) {
        return {list};
    }
    std::vector<Path> paths;
    for (std::size_t index = 0; found && index < (found->isMap() ? 1 : found->items.size()); ++index) {
        paths.push_back(list / index);
    }
    return paths;
}

NameList FormSubject::keys(const Path& map) const {
    NameList names;
    for (const Node* found : {inherited(map), own(map)}) {
        for (std::size_t index = 0; found && index < found->entries.size(); ++index) {
            names.push_back(found->entries[index].key->text);
        }
    }
    return joinedNames({names});
}

FormSubject FormSubject::actorAt(const Path& path) const {
    for (Path holder = path; !holder.empty(); holder = holder.parent()) {
        const std::string_view shape = shapeAt(holder);
        if (const std::string name = shape == "action" || shape == "event" ? text(holder / "entity") : "";
            name == "world" || layout().entityNamed(name)) {
            return {*document_, layout().entityNamed(name)};
        }
    }
    return !path.empty() && path[0].key == "events" ? FormSubject(*document_, nullptr) : *this;
}

bool FormSubject::actsAsWorld(const Path& path) const {
    for (Path holder = path; !holder.empty(); holder = holder.parent()) {
        const std::string_view shape = shapeAt(holder);
        if (shape == "entity-keys" || shape == "track" || shape == "effect") {
            return false;
        }
        if (const std::string name = shape == "action" || shape == "event" ? text(holder / "entity") : "";
            !name.empty() && name != "self") {
            return name == "world";
        }
    }
    return true;
}

NameList FormSubject::valuesOf(std::initializer_list<std::string_view> keys) const {
    NameList values;
    visitScalars(draft(), {}, [&](const Path& path, std::string_view /*shape*/, const Node& value) {
        if (!keyAt(path) || value.isNull() || value.text.starts_with('=') || value.text.starts_with('$')) {
            return;
        }
        if (std::ranges::count(keys, std::string(sectionAt(path.parent())) + "." + path.back().key) > 0) {
            values.push_back(value.text);
        }
    });
    return joinedNames({values});
}

NameList FormSubject::sensorNames() const {
    NameList names;
    for (const Path& sensor : items(base_ / "sensors")) {
        const std::string name = text(sensor / "name");
        names.push_back(!name.empty() ? name : names.empty() ? "sensor" : "sensor-" + std::to_string(names.size() + 1));
    }
    return names;
}

NameList FormSubject::entityNames() const {
    NameList names;
    for (const Piece& each : layout().pieces) {
        if (each.kind == Piece::Kind::Entity && each.count != 0U) {
            names.push_back(each.count ? each.name + "-1" : each.name);
        }
    }
    return names;
}

NameList FormSubject::timerNames() const {
    return valuesOf({"event.name", "event.group", "action.name", "action.group"});
}

NameList FormSubject::namesFor(const Path& path) const {
    const std::string_view key = keyAt(path) ? keyAt(path)->name : "";
    const std::string_view shape = shapeAt(path);
    const bool inAction = std::ranges::count(path.steps(), "do", &PathStep::key) > 0;
    if (shape == "point" || shape == "list:waypoint") {
        return joinedNames({inAction ? NameList{"other"} : NameList(), layout().places, layout().zones,
                            is(Piece::Kind::Zone) ? NameList() : entityNames()});
    }
    if (shape == "entity") {
        return joinedNames({sectionAt(path.parent()) == "send" ? NameList{"all"} : NameList(),
                            inAction ? NameList{"self", "other", "subject", "world"} : NameList(),
                            {"{contact: nearest}"},
                            entityNames()});
    }
    if (key == "type" || key == "side" || key == "sides") {
        NameList names = key == "type" ? NameList() : NameList{"blue", "red", "neutral"};
        for (const Stencil& type : layout().types) {
            names.push_back(key == "type" ? type.type : type.side);
        }
        return joinedNames({names, key == "type" ? NameList() : valuesOf({"entity-keys.side", "track.side"})});
    }
    if (key == "sensor") {
        return actsAsWorld(path) ? valuesOf({"sensor.name"}) : sensorNames();
    }
    if (key == "phase" || key == "attribute") {
        const FormSubject actor = actorAt(path);
        return actor.keys(actor.base() / (key == "phase" ? "phases" : "attributes"));
    }
    return key == "entity"                    ? joinedNames({{"world"}, entityNames()})
           : key == "zone" || key == "within" ? layout().zones
           : key == "message"                 ? valuesOf({"send.message", "rule.message"})
           : key == "cancel"                  ? timerNames()
           : key == "group"                   ? valuesOf({"event.group", "action.group"})
                                              : choicesOf(shape);
}

void FormSubject::adopt(Draft& draft, const Path& path) const {
    const Path top = path.first(base_.size() + 1);
    const Node* given = path.size() > top.size() && top.back().key != "attributes" ? inherited(top) : nullptr;
    if (!given || draft.node(top)) {
        return;
    }
    if (given->isList() && !given->items.empty() && given->items.front()->isMap()) {
        NameList copies;
        std::ranges::transform(given->items, std::back_inserter(copies),
                               [](const NodePtr& item) { return flowText(*item); });
        draft.insert(top, 0, copies);
    } else {
        draft.set(top, flowText(*given));
    }
}

void FormSubject::write(Draft& draft, const Path& path, const std::string& yaml) const {
    const Path target = writtenAt(path);
    adopt(draft, target);
    const Path holder = path.parent();
    if (target == path && path.back().isKey() && isBrief(holder) && draft.node(holder)) {
        draft.set(holder, "{" + std::string(briefKeyAt(holder)) + ": " + draft.source(holder) + "}");
    }
    setSparingly(draft, target, yaml);
    if (const std::string_view rival = rivalOf(path); target == path && !rival.empty()) {
        draft.remove(holder / rival);
    }
}

Path FormSubject::append(Draft& draft, const Path& list, const std::string& yaml) const {
    adopt(draft, list / 0);
    return draft.append(list, yaml);
}

void FormSubject::rename(Draft& draft, const Path& path, const std::string& name) const {
    adopt(draft, path);
    draft.renameKey(path, name);
}

void FormSubject::remove(Draft& draft, const Path& path) const {
    Path doomed = writtenAt(path);
    if (doomed.size() == base_.size() + 1 && !own(doomed) && inherited(doomed)) {
        return draft.set(doomed, "null");
    }
    adopt(draft, doomed);
    for (; draft.node(doomed) && doomed.size() > 1; doomed = doomed.parent()) {
        const Path holder = doomed.parent();
        const bool listed = !doomed.back().isKey();
        const std::size_t size = listed ? draft.count(holder) : draft.resolved(holder)->entries.size();
        const std::string_view brief = listed ? "" : briefKeyAt(holder);
        if (size == 2 && brief == "position" && doomed.back().key != brief && draft.node(holder / brief) &&
            draft.excerpt(holder).starts_with('{')) {
            return draft.set(holder, draft.source(holder / brief));
        }
        if (size > 1 || !holder.back().isKey()) {
            break;
        }
        const bool overrides = holder.size() == base_.size() + 1 && listed && ofType(holder);
        const bool optional = shapeAt(holder).starts_with(listed ? "list:" : "map:") && holder.back().key != "do" &&
                              sectionAt(holder.parent()) != "action";
        if (overrides || !optional) {
            return draft.set(holder, listed ? "[]" : "{}");
        }
    }
    draft.remove(doomed);
}

}  // namespace sandtable
