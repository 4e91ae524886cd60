#include "core/editing/names.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/editing/grammar.h"
#include "core/editing/lua_names.h"
#include "core/editing/typesetter.h"
#include "core/editing/wording.h"

namespace sandtable {
namespace {

std::optional<Named> namedKind(const Piece& piece) {
    switch (piece.kind) {
        case Piece::Kind::Entity:
            return Named::Entity;
        case Piece::Kind::Zone:
            return Named::Zone;
        case Piece::Kind::Place:
            return Named::Place;
        case Piece::Kind::Type:
            return Named::Type;
        default:
            return std::nullopt;
    }
}

/// What `text` becomes if it is the piece's name, or that of one of its group.
std::optional<std::string> renamed(const std::string& text, const Piece& piece, const std::string& name) {
    if (!piece.count) {
        return text == piece.name ? std::optional(name) : std::nullopt;
    }
    const std::size_t figures = piece.name.size() + 1;
    const bool member = text.starts_with(piece.name + "-") && text.size() > figures &&
                        text.find_first_not_of("0123456789", figures) == std::string::npos;
    return member ? std::optional(name + text.substr(piece.name.size())) : std::nullopt;
}

std::string renamedInCode(const std::string& code, Named kind, const Piece& piece, const std::string& name) {
    Splices splices;
    for (const Span& span : namesInLua(code, kind)) {
        std::string old;
        for (std::size_t at = span.begin; at < span.end; ++at) {
            old += code[code[at] == '\\' ? ++at : at];
        }
        if (const std::optional<std::string> other = renamed(old, piece, name)) {
            std::string& text = splices.emplace_back(Splice{span, {}}).text;
            for (const char c : *other) {
                text += (c == code[span.begin - 1] || c == '\\' ? "\\" : "") + std::string(1, c);
            }
        }
    }
    return withSplices(code, std::move(splices));
}

bool isAmong(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

}  // namespace

bool isNameTaken(const Layout& layout, const std::string& name) {
    const auto isGroup = [&](const Piece& piece) { return piece.count && piece.name == name; };
    return layout.entityNamed(name) || isAmong(layout.places, name) || isAmong(layout.zones, name) ||
           std::ranges::any_of(layout.pieces, isGroup);
}

std::string freeName(const Layout& layout, std::string stem, const std::vector<std::string>& alsoTaken) {
    const std::size_t last = stem.find_last_not_of("0123456789");
    const bool numbered = last != std::string::npos && last + 1 < stem.size() && stem[last] == ' ';
    stem.erase(numbered ? last : stem.size());
    for (int number = isNameTaken(layout, stem) ? 2 : 1;; ++number) {
        std::string name = fmt::format("{} {}", stem, number);
        if (!isNameTaken(layout, name) && !isAmong(alsoTaken, name)) {
            return name;
        }
    }
}

void recite(Draft& draft, const Path& within, const Piece& piece, const std::string& name) {
    const std::optional<Named> kind = namedKind(piece);
    std::vector<std::pair<Path, std::string>> values;
    std::vector<const Node*> seen;  // One that aliases repeat is changed where its anchor is.
    visitScalars(draft, within, [&](const Path& path, std::string_view shape, const Node& node) {
        if (!kind || std::ranges::find(seen, &node) != seen.end()) {
            return;
        }
        const Span span = draft.spanOf(path);
        const std::string source = draft.text().substr(span.begin, span.size());
        if (const auto other = mayName(*kind, path, shape) ? renamed(node.text, piece, name) : std::nullopt) {
            values.emplace_back(path, yamlTextLike(*other, source));
            seen.push_back(&node);
        } else if (isCode(path, shape, node.text)) {
            if (const std::string code = renamedInCode(node.text, *kind, piece, name); code != node.text) {
                const bool staysPlain = node.style == Node::Style::Plain && parseSyntax(code).root.text == code;
                values.emplace_back(path, node.style == Node::Style::Block
                                              ? renamedInCode(draft.excerpt(path), *kind, piece, name)
                                          : staysPlain ? code
                                                       : yamlTextLike(code, source));
                seen.push_back(&node);
            }
        }
    });
    draft.setAll(values);
}

Path renamePiece(Draft& draft, const Layout& layout, const Piece& piece, const std::string& name) {
    if (name == piece.name) {
        return piece.path;
    }
    if (name.empty()) {
        throw Refusal("A name cannot be empty.");
    }
    const bool taken = piece.kind == Piece::Kind::Type
                           ? std::ranges::find(layout.types, name, &Stencil::type) != layout.types.end()
                           : namedKind(piece) && isNameTaken(layout, name);
    if (taken) {
        throw Refusal(fmt::format("The name “{}” is taken.", name));
    }
    Draft result = draft;
    recite(result, {}, piece, name);
    Path path = piece.path;
    if (path.back().isKey()) {
        result.renameKey(path, name);
        path = path.parent() / name;
    } else {
        result.set(path / "name", yamlTextLike(name, result.source(path / "name")));
    }
    draft = std::move(result);
    return path;
}

}  // namespace sandtable
