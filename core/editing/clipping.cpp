#include "core/editing/clipping.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/editing/anchors.h"
#include "core/editing/grammar.h"
#include "core/editing/lua_names.h"
#include "core/editing/names.h"
#include "core/editing/typesetter.h"
#include "core/editing/wording.h"
#include "core/scenario/lua_text.h"

namespace sandtable {
namespace {

/// A list follows, such as [places/Quay, zones/Bay].
constexpr std::string_view kOnlyUsed = "# Only used, and added where missing: ";

/// Such as zones/Bay: a zone too goes by its name here.
Path labelOf(const Piece& piece) {
    return piece.path.first(1) / piece.name;
}

/// The labels of all types, places, zones and parameters that something in it may cite.
std::set<Path> citedIn(const Draft& clipping) {
    std::set<Path> cited;
    visitScalars(clipping, {}, [&](const Path& path, std::string_view shape, const Node& node) {
        const std::string& text = node.text;
        const bool code = isCode(path, shape, text);
        if (text.starts_with('$')) {
            cited.insert(Path("parameters") / text.substr(1));
        }
        for (auto at = text.begin(); code && (at = std::find(at, text.end(), '$')) != text.end();) {
            ++at;
            cited.insert(Path("parameters") / std::string(at, std::find_if_not(at, text.end(), isNameCharacter)));
        }
        for (const auto& [kind, key] :
             {std::pair{Named::Type, "types"}, {Named::Place, "places"}, {Named::Zone, "zones"}}) {
            if (mayName(kind, path, shape)) {
                cited.insert(Path(key) / text);
            }
            for (const Span& name : code ? namesInLua(text, kind) : std::vector<Span>()) {
                cited.insert(Path(key) / text.substr(name.begin, name.size()));
            }
        }
    });
    return cited;
}

/// Adds one round of what the clipping cites and is not `had`. That may cite more.
bool addWhatIsUsed(Draft& clipping, const Anchors& source, const Draft& draft, const Layout& layout,
                   std::set<Path>& had) {
    const std::size_t before = had.size();
    for (const Path& label : citedIn(clipping)) {
        const std::string& key = label[0].key;
        const std::string& name = label[1].key;
        std::string yaml;
        if (key == "parameters") {
            yaml = draft.source(label);
        } else if (key == "types") {
            const auto type = std::ranges::find(layout.types, name, &Stencil::type);
            yaml = type == layout.types.end() ? "" : type->keys;
        } else if (key == "places") {
            const auto place = layout.landmarks.find(name);
            yaml = place == layout.landmarks.end() ? "" : exactPointText(place->second, draft.node(label));
        } else if (const auto zone = std::ranges::find(layout.pieces, label, labelOf); zone != layout.pieces.end()) {
            yaml = source.detached(zone->path);
        }
        if (yaml.empty() || !had.insert(label).second) {
            continue;
        }
        if (key == "zones") {
            clipping.append(Path(key), keepingLines(yaml));
        } else {
            clipping.set(label, yaml);
        }
    }
    return had.size() > before;
}

std::set<Path> onlyUsedIn(const std::string& text) {
    std::set<Path> used;
    if (const std::size_t mark = text.rfind(kOnlyUsed); mark != std::string::npos) {
        const std::size_t at = mark + kOnlyUsed.size();
        const Syntax list = parseSyntax(text.substr(at, lineEnd(text, at) - at)).root;
        for (const Syntax& label : list.children) {
            const std::size_t slash = label.text.find('/');
            used.insert(Path(label.text.substr(0, slash)) / label.text.substr(slash + 1));
        }
    }
    return used;
}

/// Without the types that the draft has, and without what is only used if the draft has it or nothing is left to use
/// it.
void dropNeedless(Draft& clipping, const Layout& layout, const std::set<Path>& used) {
    for (bool again = true; again;) {
        const std::set<Path> cited = citedIn(clipping);
        std::vector<Path> needless;
        for (const Piece& piece : Layout(clipping, nullptr).pieces) {
            const bool isType = piece.kind == Piece::Kind::Type;
            const bool known = isType
                                   ? std::ranges::count(layout.types, piece.name, &Stencil::type) > 0
                                   : std::ranges::count(piece.kind == Piece::Kind::Zone ? layout.zones : layout.places,
                                                        piece.name) > 0;
            if (used.contains(labelOf(piece)) ? known || !cited.contains(labelOf(piece)) : known && isType) {
                needless.push_back(piece.path);
            }
        }
        again = !needless.empty();
        clipping.removeAll(std::move(needless));
    }
}

/// Gives free names to those whose own are taken.
void fitNames(Draft& clipping, const Layout& layout, std::set<Path>& used) {
    const Layout own(clipping, nullptr);
    std::vector<std::string> taken;
    std::ranges::transform(own.pieces, std::back_inserter(taken), &Piece::name);
    for (const Piece& piece : own.pieces) {
        if (piece.kind != Piece::Kind::Type && piece.kind != Piece::Kind::Event && isNameTaken(layout, piece.name) &&
            (piece.kind == Piece::Kind::Place || clipping.node(piece.path / "name"))) {
            renamePiece(clipping, own, piece, taken.emplace_back(freeName(layout, piece.name, taken)));
            if (used.contains(labelOf(piece))) {
                used.insert(piece.path.first(1) / taken.back());
            }
        }
    }
}

}  // namespace

std::string clip(const Draft& draft, const Layout& layout, const std::vector<Path>& paths) {
    std::set<const Piece*> picked;
    for (const Path& path : paths) {
        picked.insert(layout.pieceAt(path));
    }
    picked.erase(nullptr);
    const Anchors source(draft);
    Draft clipping;
    std::set<Path> chosen;
    std::map<Path, std::vector<std::string>> lists;
    for (const Piece& piece : layout.pieces) {
        if (!picked.contains(&piece) && (piece.owner.empty() || !picked.contains(layout.entityNamed(piece.owner)))) {
            continue;
        }
        chosen.insert(labelOf(piece));
        if (piece.path.back().isKey()) {
            clipping.set(piece.path, source.detached(piece.path));
        } else {
            lists[piece.path.parent()].push_back(source.detached(piece.path));
        }
    }
    for (const auto& [list, items] : lists) {
        clipping.insert(list, 0, items);
    }
    std::set<Path> had = chosen;
    while (addWhatIsUsed(clipping, source, draft, layout, had)) {
    }
    std::vector<std::string> used;
    for (const Path& label : had) {
        if (!chosen.contains(label) && label[0].key != "parameters") {
            used.push_back(yamlText(label.text()));
        }
    }
    return clipping.text() + (used.empty() ? "" : std::string(kOnlyUsed) + listText(used, false) + '\n');
}

std::vector<Path> paste(Draft& draft, const Layout& layout, const std::string& text) {
    Draft clipping(text);
    if (Layout(clipping, nullptr).pieces.empty()) {
        throw Refusal("The clipboard holds no entities, zones, places or events.");
    }
    std::set<Path> used = onlyUsedIn(text);
    dropNeedless(clipping, layout, used);
    fitNames(clipping, layout, used);
    if (const Node* parameters = clipping.node(Path("parameters"))) {
        for (const Node::Entry& entry : parameters->entries) {
            if (std::ranges::count(layout.parameters, entry.key->text) == 0) {
                draft.set(Path("parameters") / entry.key->text, flowText(*entry.value));
            }
        }
    }
    const Draft before = draft;
    const Anchors source(clipping);
    const Anchors target(before);
    std::vector<Path> added;
    std::map<Path, std::vector<std::string>> lists;
    for (const Piece& piece : Layout(clipping, nullptr).pieces) {
        Path path = piece.path;
        if (path.back().isKey()) {
            draft.set(path, target.attached(source.detached(path), {}));
        } else {
            const Path list = path.parent();
            path = list / (draft.count(list) + lists[list].size());
            lists[list].push_back(keepingLines(target.attached(source.detached(piece.path), list)));
        }
        if (!used.contains(labelOf(piece))) {
            added.push_back(path);
        }
    }
    for (const auto& [list, items] : lists) {
        draft.insert(list, draft.count(list), items);
    }
    return added;
}

}  // namespace sandtable
