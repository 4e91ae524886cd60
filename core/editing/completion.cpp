#include "core/editing/completion.h"

#include <algorithm>
#include <cctype>

#include "core/editing/grammar.h"
#include "core/editing/wording.h"

namespace sandtable {
namespace {

/// Stands in for the word, so that the parser can say where that is.
constexpr std::string_view kStandIn = "sandtable_caret";

struct Site {
    Path path;                    ///< Of the value, or of the map whose key it is.
    const Syntax* map = nullptr;  ///< Null for a value.
};

std::optional<Site> siteWithin(const Syntax& part, const Path& path) {
    if (part.kind == Syntax::Kind::Scalar && part.text == kStandIn) {
        return Site{path};
    }
    if (part.keyIndex(kStandIn)) {
        return Site{path, &part};
    }
    for (std::size_t index = part.isMap() ? 1 : 0; index < part.children.size(); index += part.isMap() ? 2 : 1) {
        if (auto site =
                siteWithin(part.children[index], part.isMap() ? path / part.children[index - 1].text : path / index)) {
            return site;
        }
    }
    return std::nullopt;
}

/// Where the key or value that ends at `offset` begins.
std::size_t wordStart(const std::string& text, std::size_t offset) {
    std::size_t begin = offset;
    for (const std::size_t line = lineStart(text, offset); begin > line; --begin) {
        if (std::string_view("[]{},:").find(text[begin - 1]) != std::string_view::npos) {
            break;
        }
    }
    while (begin < offset && (text[begin] == ' ' || text.compare(begin, 2, "- ") == 0)) {
        ++begin;
    }
    return begin;
}

std::string closersFor(std::string_view line) {
    std::string closers;
    for (const char c : line) {
        if (c == '[' || c == '{') {
            closers.insert(0, 1, c == '[' ? ']' : '}');
        } else if (closers.starts_with(c)) {
            closers.erase(0, 1);
        }
    }
    return closers;
}

std::vector<std::string> valuesAt(const Path& path, const Layout& layout) {
    std::string_view shape = shapeAt(path);
    shape.remove_prefix(shape.starts_with("list:") ? std::string_view("list:").size() : 0);
    std::vector<std::string> words = shape == "flag" ? std::vector<std::string>{"true", "false"} : choicesOf(shape);
    const auto addIf = [&](Named what, const auto& things, const auto& name) {
        if (!path.empty() && mayName(what, path, shape)) {
            std::ranges::transform(things, std::back_inserter(words), name);
        }
    };
    addIf(Named::Place, layout.places, std::identity());
    addIf(Named::Zone, layout.zones, std::identity());
    addIf(Named::Type, layout.types, &Stencil::type);
    addIf(Named::Entity, layout.pieces, [](const Piece& piece) {
        return piece.kind == Piece::Kind::Entity && !piece.count ? piece.name : std::string();
    });
    if (shape == "entity") {
        words.insert(words.end(), {"self", "other", "subject", "world"});
    } else if (keyAt(path) && (keyAt(path)->name == "side" || keyAt(path)->name == "sides")) {
        words.insert(words.end(), {"blue", "red", "neutral"});
    }
    std::erase(words, "");
    return words;
}

bool beginsLike(std::string_view word, std::string_view typed) {
    const auto small = [](unsigned char c) { return std::tolower(c); };
    return std::ranges::equal(word.substr(0, typed.size()), typed, {}, small, small);
}

}  // namespace

Completion completionAt(const std::string& text, std::size_t offset, const Layout& layout) {
    Completion completion{{wordStart(text, offset), offset}};
    const std::string typed = text.substr(completion.word.begin, completion.word.size());
    const std::size_t line = lineStart(text, offset);
    const std::size_t end = lineEnd(text, offset);
    const std::size_t before = text.substr(0, completion.word.begin).find_last_not_of(' ');
    const bool afterKey = before != std::string::npos && text[before] == ':';
    const bool hasColon = text[offset] == ':';
    const std::string probed = text.substr(line, completion.word.begin - line) + std::string(kStandIn) +
                               (afterKey || hasColon ? "" : ": ") + text.substr(offset, end - offset);
    ParsedSyntax parsed = parseSyntax(text.substr(0, line) + probed + text.substr(end));
    if (!parsed.whole) {
        parsed = parseSyntax(text.substr(0, line) + probed + closersFor(probed) + text.substr(end));
    }
    const std::optional<Site> site = siteWithin(parsed.root, {});
    if (!site) {
        return completion;
    }
    const auto offer = [&](const std::string& word, std::string insertion, std::string_view help) {
        if (beginsLike(word, typed) && insertion != typed) {
            completion.choices.push_back({std::move(insertion), std::string(help)});
        }
    };
    if (!site->map ||
        (site->map->children.size() == 2 && (before == std::string::npos || text[before] != '{') && !hasColon)) {
        for (const std::string& word : valuesAt(site->path, layout)) {
            offer(word, yamlText(word), {});
        }
        for (const std::string& name : typed.starts_with('$') ? layout.parameters : std::vector<std::string>()) {
            offer('$' + name, '$' + name, {});
        }
    }
    if (const Section* keys = site->map ? sectionFor(shapeAt(site->path)) : nullptr) {
        for (const Key& key : keys->keys) {
            if (!site->map->keyIndex(key.name)) {
                offer(std::string(key.name), std::string(key.name) + (hasColon ? "" : ": "), key.help);
            }
        }
    }
    return completion;
}

}  // namespace sandtable
