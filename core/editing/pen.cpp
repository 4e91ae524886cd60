// Editing a draft: what is to be written where. The typesetter says in which characters.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/editing/draft.h"
#include "core/editing/grammar.h"
#include "core/editing/json.h"
#include "core/editing/typesetter.h"
#include "core/editing/wording.h"

namespace sandtable {
namespace {

using namespace std::string_view_literals;

/// Events that stood before the entities would be scheduled before them.
constexpr std::array kTopOrder{"format"sv, "name"sv,    "description"sv, "start"sv,   "step"sv,       "duration"sv,
                               "seed"sv,   "include"sv, "terrain"sv,     "basemap"sv, "parameters"sv, "attributes"sv,
                               "nodes"sv,  "types"sv,   "places"sv,      "zones"sv,   "overlays"sv,   "entities"sv,
                               "tracks"sv, "rules"sv,   "phase"sv,       "phases"sv,  "events"sv,     "measures"sv};

/// Within a part, only the name and the long things have a place of their own.
constexpr std::array kInnerOrder{"name"sv, ""sv, "sensors"sv, "rules"sv, "phases"sv, "do"sv};

/// After how many of a map's entries a new one belongs.
std::size_t positionFor(const Syntax& map, const Path& path, std::string_view key) {
    const auto rank = [&](std::string_view name) {
        const auto* inner = std::ranges::find(kInnerOrder, name);
        return path.empty()                 ? std::ranges::find(kTopOrder, name) - kTopOrder.begin()
               : inner == kInnerOrder.end() ? 1
                                            : inner - kInnerOrder.begin();
    };
    std::size_t position = map.children.size() / 2;
    while (sectionFor(shapeAt(path)) && position > 0 && rank(map.children[2 * position - 2].text) > rank(key)) {
        --position;
    }
    return position;
}

std::string newList(const Path& path, const std::vector<std::string>& items) {
    const bool points = shapeAt(path) == "list:waypoint" || shapeAt(path) == "list:point";
    const auto isMap = [](const std::string& item) { return parseSyntax(item).root.isMap(); };
    return listText(items, !points && std::ranges::any_of(items, isMap));
}

/// The value, within the maps and lists of the path's steps from `depth` on.
std::string nested(const Path& path, std::size_t depth, std::string value) {
    for (std::size_t inner = path.size(); inner-- > depth;) {
        value = path[inner].isKey() ? entryText(path[inner].key, value, inner <= 1 || parseSyntax(value).root.block)
                                    : newList(path.first(inner), {value});
    }
    return value;
}

void visitSyntax(const Syntax& part, const Path& path, const std::function<void(const Syntax&, const Path&)>& visit) {
    visit(part, path);
    for (std::size_t index = part.isMap() ? 1 : 0; index < part.children.size(); index += part.isMap() ? 2 : 1) {
        visitSyntax(part.children[index], part.isMap() ? path / part.children[index - 1].text : path / index, visit);
    }
}

[[noreturn]] void refuseAt(const Path& path) {
    throw Refusal(fmt::format("“{}” is written in a way that only the text panel can change.", path.text()));
}

}  // namespace

/// Works on a copy, which takes the draft's place only if all went well.
class Draft::Pen {
public:
    explicit Pen(const Draft& draft) : work_(draft) {
        if (!draft.wellFormed()) {
            throw Refusal("The text has a fault in its YAML. Mend that first.");
        }
        manner_ = mannerOf(work_.text_, work_.syntax().root);
    }

    Draft finish() { return std::move(work_); }

    void setAll(std::vector<std::pair<Path, std::string>> values) {
        // One key of many maps can be added to all in one pass.
        const Path& first = values.front().first;
        const bool oneKey =
            !first.empty() && first.back().isKey() && std::ranges::all_of(values, [&](const auto& each) {
                return each.first.size() == first.size() && each.first.back() == first.back();
            });
        Splices direct;
        std::vector<const std::pair<Path, std::string>*> others;
        for (auto& entry : values) {
            auto& [path, value] = entry;
            value = checked(path, value);
            const Trail trail = work_.follow(path);
            const Syntax& part = *trail.part;
            Splices splices;
            if (trail.depth == path.size() && trail.holder && part.children.empty() &&
                part.kind != Syntax::Kind::Alias) {
                splices = setter().replace(*trail.holder, trail.child, value);
            } else if (oneKey && trail.depth + 1 == path.size() && part.isMap() && !part.keyIndex("<<")) {
                const std::string& key = path.back().key;
                splices = setter().addEntry(part, positionFor(part, path.parent(), key), key, value, path.size() == 1);
            } else {
                others.push_back(&entry);
            }
            std::ranges::move(splices, std::back_inserter(direct));
        }
        write(std::move(direct), first);
        for (const auto* entry : others) {
            if (!isGivenAlready(entry->first, entry->second)) {
                put(entry->first, entry->second);
            }
        }
        for (const auto& [path, value] : values) {
            const Node* written = work_.node(path);
            if (!written || (written->style != Node::Style::Block && written->isScalar() && !written->isNull() &&
                             written->text != parseSyntax(value).root.text)) {
                refuseAt(path);
            }
        }
    }

    void insert(const Path& list, std::size_t index, std::vector<std::string> items) {
        for (std::string& item : items) {
            item = checked(list / 0, item);
        }
        writeOut(list / 0);
        const Node* old = work_.node(list);
        if (!old || old->isNull() || (old->isList() && old->items.empty())) {
            return put(list, newList(list, items));
        }
        if (!old->isList() || (shapeAt(list) == "list:waypoint" && isLonePoint(*old))) {
            items.insert(index == 0 ? items.end() : items.begin(), work_.excerpt(list));
            return put(list, newList(list, items));
        }
        const Trail trail = work_.follow(list);
        write(setter().addItems(*trail.part, std::min(index, old->items.size()), items), list);
    }

    /// From the last to the first, so that the indices hold. Pieces, and one key of each, go in one pass.
    void removeAll(std::vector<Path> paths) {
        Splices gathered;
        const Syntax* lastHolder = nullptr;
        for (std::set<Path> doomed = withEmptiedHolders(std::move(paths)); !doomed.empty();
             doomed.erase(--doomed.end())) {
            const Path& path = *doomed.rbegin();
            const Trail trail = work_.follow(path);
            const bool own = trail.depth == path.size() && !trail.part->holdsAnchors();
            const bool item = own && path.size() == 2 && !path.back().isKey() && trail.holder->block;
            const bool loneKey = own && path.size() == 3 && trail.holder->isMap() &&
                                 trail.holder->children.size() > 2 && !trail.holder->keyIndex("<<") &&
                                 (gathered.empty() || trail.holder != lastHolder);
            lastHolder = trail.holder;
            if (item || loneKey) {
                gathered.push_back(setter().remove(*trail.holder, trail.child));
            } else {
                write(std::exchange(gathered, {}), path);
                removeOne(path);
            }
        }
        write(std::move(gathered), {});
    }

    void renameKey(const Path& path, const std::string& name) {
        writeOut(path);
        const Trail trail = work_.follow(path);
        if (trail.depth < path.size() || work_.node(path.parent() / name)) {
            refuseAt(path);
        }
        const Syntax& key = trail.holder->children[trail.child - 1];
        write({{{key.body, key.span.end}, yamlTextLike(name, std::string_view(work_.text_).substr(key.body, 1))}},
              path);
    }

private:
    Typesetter setter() const { return {work_.text_, manner_}; }

    /// As it is to be written.
    std::string checked(const Path& path, const std::string& value) const {
        try {
            if (parseSyntax(value).whole) {
                return manner_.json ? jsonText(value, path) : value;
            }
        } catch (const BadInput&) {
            refuseAt(path);
        }
        throw Refusal(fmt::format("“{}” is not YAML.", value));
    }

    /// By an alias, a merge key or a parameter, which can then stay.
    bool isGivenAlready(const Path& path, const std::string& value) const {
        const Trail trail = work_.follow(path);
        const Node* given = work_.node(path);
        try {
            return given && (trail.depth < path.size() || trail.part->kind == Syntax::Kind::Alias) &&
                   flowText(*given) == flowText(value);
        } catch (const BadInput&) {
            return false;
        }
    }

    void write(Splices splices, const Path& concerned) {
        if (!splices.empty()) {
            work_ = Draft(setter().with(std::move(splices)));
        }
        if (!work_.wellFormed()) {
            refuseAt(concerned);
        }
    }

    /// What leads to the path's last step through an alias, a merge key or a parameter is written in its place.
    void writeOut(const Path& path) {
        for (Trail trail = work_.follow(path); trail.depth < path.size(); trail = work_.follow(path)) {
            const Path here = path.first(trail.depth);
            const Path next = path.first(trail.depth + 1);
            const Node* meant = work_.resolved(here);
            if (trail.part->kind == Syntax::Kind::Alias || meant != work_.node(here)) {
                write(setter().replace(*trail.holder, trail.child, flowText(*meant)), path);
            } else if (trail.part->isMap() && next.size() < path.size() && next.back().isKey() && work_.node(next)) {
                put(next, flowText(*work_.node(next)));
            } else {
                return;
            }
        }
    }

    /// An anchor that is about to go moves, with its value, to the first alias that still needs it.
    void handOnAnchors(const Path& path, bool ownToo) {
        const Syntax& part = *work_.follow(path).part;
        if (!part.holdsAnchors()) {
            return;
        }
        std::map<std::string, Path> orphans;
        Splices splices;
        visitSyntax(work_.syntax().root, {}, [&](const Syntax& each, const Path& at) {
            const bool inside = each.span.begin >= part.span.begin && each.span.end <= part.span.end;
            orphans.erase(each.anchor);
            if (inside && !each.anchor.empty() && (ownToo || &each != &part)) {
                orphans[each.anchor] = at;
            } else if (!inside && each.kind == Syntax::Kind::Alias && orphans.contains(each.text)) {
                const Node* value = work_.node(orphans.extract(each.text).mapped());
                splices.push_back({each.span, fmt::format("&{} {}", each.text, value ? flowText(*value) : "{}")});
            }
        });
        write(std::move(splices), path);
    }

    void put(const Path& path, const std::string& value) {
        writeOut(path);
        Trail trail = work_.follow(path);
        const Path here = path.first(trail.depth);
        const Node* old = work_.node(here);
        if (!trail.holder && trail.part->isBlank()) {
            write({setter().begin(nested(path, 0, value))}, path);
        } else if (trail.holder && (trail.depth == path.size() || old->isNull())) {
            handOnAnchors(here, false);
            trail = work_.follow(path);
            write(setter().replace(*trail.holder, trail.child, nested(path, trail.depth, value)), path);
        } else if (trail.depth < path.size() && !path[trail.depth].isKey()) {
            insert(here, path[trail.depth].index, {nested(path, trail.depth + 1, value)});
        } else if (trail.depth < path.size() && trail.part->isMap()) {
            const std::string& key = path[trail.depth].key;
            write(setter().addEntry(*trail.part, positionFor(*trail.part, here, key), key,
                                    nested(path, trail.depth + 1, value), here.empty()),
                  path);
        } else {
            refuseAt(here);
        }
    }

    std::set<Path> withEmptiedHolders(std::vector<Path> paths) const {
        std::erase_if(paths, [&](const Path& path) { return path.empty() || !work_.node(path); });
        std::set<Path> doomed(paths.begin(), paths.end());
        for (std::size_t before = 0; before != doomed.size();) {
            before = doomed.size();
            std::map<Path, std::size_t> lost;
            for (const Path& path : doomed) {
                ++lost[path.parent()];
            }
            for (const auto& [holder, count] : lost) {
                const Node& node = *work_.resolved(holder);
                const bool lone = !node.isList() && doomed.contains(holder / 0);
                if (!holder.empty() &&
                    (lone || (holder.back().isKey() && count == node.items.size() + node.entries.size()))) {
                    doomed.insert(holder);
                }
            }
        }
        std::set<Path> outermost;
        for (const Path& path : doomed) {
            if (outermost.empty() || !path.within(*outermost.rbegin())) {
                outermost.insert(path);
            }
        }
        return outermost;
    }

    void removeOne(const Path& path) {
        writeOut(path);
        if (work_.follow(path).depth == path.size()) {
            handOnAnchors(path, true);
            const Trail trail = work_.follow(path);
            if (trail.holder->children.size() > (trail.holder->isMap() ? 2U : 1U) || path.size() == 1) {
                write({setter().remove(*trail.holder, trail.child)}, path);
            } else {
                put(path.parent(), trail.holder->isMap() ? "{}" : "[]");
            }
        }
        if (path.back().isKey() && work_.node(path)) {
            put(path, "null");  // A merge key gives it.
        }
    }

    Draft work_;
    Manner manner_;
};

void Draft::setAll(const std::vector<std::pair<Path, std::string>>& values) {
    if (!values.empty()) {
        Pen pen(*this);
        pen.setAll(values);
        *this = pen.finish();
    }
}

void Draft::insert(const Path& list, std::size_t index, const std::vector<std::string>& items) {
    if (!items.empty()) {
        Pen pen(*this);
        pen.insert(list, index, items);
        *this = pen.finish();
    }
}

Path Draft::append(const Path& list, const std::string& yaml) {
    insert(list, PathStep::kByKey, {yaml});
    return list / (count(list) - 1);
}

void Draft::removeAll(std::vector<Path> paths) {
    Pen pen(*this);
    pen.removeAll(std::move(paths));
    *this = pen.finish();
}

void Draft::renameKey(const Path& path, const std::string& name) {
    Pen pen(*this);
    pen.renameKey(path, name);
    *this = pen.finish();
}

}  // namespace sandtable
