#include "core/editing/clipping.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/editing/grammar.h"
#include "core/editing/names.h"
#include "core/editing/wording.h"

namespace sandtable {
namespace {

constexpr int kLandmarkDecimals = 6;

/// Adds one round of what the clipping cites and lacks. That may cite more.
bool addWhatIsUsed(Draft& clipping, const Draft& draft, const Layout& layout) {
    std::map<Path, std::string> used;
    visitScalars(clipping, {}, [&](const Path& path, std::string_view shape, const Node& node) {
        const auto type = std::ranges::find(layout.types, node.text, &Stencil::type);
        const auto landmark = layout.landmarks.find(node.text);
        if (node.text.starts_with('$')) {
            const Path parameter = Path("parameters") / node.text.substr(1);
            used[parameter] = draft.source(parameter);
        } else if (type != layout.types.end() && mayName(Named::Type, path, shape)) {
            used[Path("types") / node.text] = type->keys;
        } else if (landmark != layout.landmarks.end() && mayName(Named::Place, path, shape)) {
            used[Path("places") / node.text] = pointText(landmark->second, kLandmarkDecimals);
        }
    });
    std::erase_if(used, [&](const auto& each) { return each.second.empty() || clipping.node(each.first); });
    clipping.setAll({used.begin(), used.end()});
    return !used.empty();
}

/// The types and places that something in it cites.
std::set<Path> citedIn(const Draft& clipping) {
    std::set<Path> cited;
    visitScalars(clipping, {}, [&](const Path& path, std::string_view shape, const Node& node) {
        if (mayName(Named::Type, path, shape) || mayName(Named::Place, path, shape)) {
            cited.insert(Path(shape == "text" ? "types" : "places") / node.text);
        }
    });
    return cited;
}

bool hasType(const Layout& layout, const std::string& name) {
    return std::ranges::find(layout.types, name, &Stencil::type) != layout.types.end();
}

/// Without those of its types and places that the draft has, and with free names for the rest.
void fitNames(Draft& clipping, const Layout& layout) {
    const std::set<Path> cited = citedIn(clipping);
    const Layout own(clipping, nullptr);
    std::vector<std::string> taken;
    std::ranges::transform(own.pieces, std::back_inserter(taken), &Piece::name);
    std::vector<Path> known;
    for (const Piece& piece : own.pieces) {
        const bool isType = piece.kind == Piece::Kind::Type;
        if (isType ? hasType(layout, piece.name)
                   : cited.contains(piece.path) && layout.landmarks.contains(piece.name)) {
            known.push_back(piece.path);
        } else if (!isType && piece.kind != Piece::Kind::Event && isNameTaken(layout, piece.name) &&
                   (piece.kind == Piece::Kind::Place || clipping.node(piece.path / "name"))) {
            renamePiece(clipping, own, piece, taken.emplace_back(freeName(layout, piece.name, taken)));
        }
    }
    clipping.removeAll(known);
}

}  // namespace

std::string clip(const Draft& draft, const Layout& layout, const std::vector<Path>& paths) {
    std::set<const Piece*> picked;
    for (const Path& path : paths) {
        picked.insert(layout.pieceAt(path));
    }
    picked.erase(nullptr);
    Draft clipping;
    std::map<Path, std::vector<std::string>> lists;
    for (const Piece& piece : layout.pieces) {
        if (!picked.contains(&piece) && (piece.owner.empty() || !picked.contains(layout.entityNamed(piece.owner)))) {
            continue;
        }
        if (piece.path.back().isKey()) {
            clipping.set(piece.path, draft.excerpt(piece.path));
        } else {
            lists[piece.path.parent()].push_back(draft.excerpt(piece.path));
        }
    }
    for (const auto& [list, items] : lists) {
        clipping.insert(list, 0, items);
    }
    while (addWhatIsUsed(clipping, draft, layout)) {
    }
    return clipping.text();
}

std::vector<Path> paste(Draft& draft, const Layout& layout, const std::string& text) {
    Draft clipping(text);
    if (Layout(clipping, nullptr).pieces.empty()) {
        throw Refusal("The clipboard holds no entities, zones, places or events.");
    }
    fitNames(clipping, layout);
    if (const Node* parameters = clipping.node(Path("parameters"))) {
        for (const Node::Entry& entry : parameters->entries) {
            if (std::ranges::count(layout.parameters, entry.key->text) == 0) {
                draft.set(Path("parameters") / entry.key->text, flowText(*entry.value));
            }
        }
    }
    const std::set<Path> cited = citedIn(clipping);
    std::vector<Path> added;
    std::map<Path, std::vector<std::string>> lists;
    for (const Piece& piece : Layout(clipping, nullptr).pieces) {
        if (piece.path.back().isKey()) {
            draft.set(piece.path, clipping.excerpt(piece.path));
            if (piece.kind == Piece::Kind::Place || !cited.contains(piece.path)) {
                added.push_back(piece.path);
            }
        } else {
            const Path list = piece.path.parent();
            added.push_back(list / (draft.count(list) + lists[list].size()));
            lists[list].push_back(clipping.excerpt(piece.path));
        }
    }
    for (const auto& [list, items] : lists) {
        draft.insert(list, draft.count(list), items);
    }
    return added;
}

}  // namespace sandtable
