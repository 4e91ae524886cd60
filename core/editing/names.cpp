#include "core/editing/names.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/editing/grammar.h"
#include "core/editing/wording.h"
#include "core/scenario/lua_text.h"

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

std::string renamedInCode(const std::string& code, const Piece& piece, const std::string& name) {
    std::string result;
    for (std::size_t at = 0; at < code.size();) {
        const std::size_t end = std::max(pastLiteral(code, at), at + 1);
        const char quote = code[at];
        const bool isString = (quote == '"' || quote == '\'') && end - at > 2;
        if (const auto other = isString ? renamed(code.substr(at + 1, end - at - 2), piece, name) : std::nullopt) {
            result += quote;
            for (const char c : *other) {
                result += (c == quote || c == '\\' ? "\\" : "") + std::string(1, c);
            }
            result += quote;
        } else {
            result += code.substr(at, end - at);
        }
        at = end;
    }
    return result;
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
            if (const std::string code = renamedInCode(node.text, piece, name); code != node.text) {
                const bool staysPlain = node.style == Node::Style::Plain && parseSyntax(code).root.text == code;
                values.emplace_back(path, node.style == Node::Style::Block
                                              ? renamedInCode(draft.excerpt(path), piece, name)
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
