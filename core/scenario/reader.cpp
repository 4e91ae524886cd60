// The shapes of a scenario: maps, lists, words and files.
#include "core/scenario/reader.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/formats/units.h"
#include "core/kernel/limits.h"
#include "core/scenario/keys.h"
#include "core/scenario/lua_text.h"

namespace sandtable {
namespace {

std::string lowered(std::string text) {
    std::ranges::transform(text, text.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; });
    return text;
}

/// A parameter's value, as if it stood where it is used.
NodePtr transplanted(const Node& value, const Node& use) {
    auto copy = std::make_shared<Node>(value);
    copy->label = use.label;
    copy->file = use.file;
    copy->line = use.line;
    copy->column = use.column;
    copy->parameter = use.text.substr(1);
    return copy;
}

bool looksLikeParameter(const std::string& text) {
    return text.size() > 1 && (text[1] < '0' || text[1] > '9') &&
           std::all_of(text.begin() + 1, text.end(), isNameCharacter);
}

/// A list, a map or a text may be left empty, and `null` drops what a type gives. But a number or a condition that is
/// blank is a slip, and passing over it would change the run.
bool needsValue(const Key& key, const Node& blank, std::string_view sectionName) {
    constexpr std::array<std::string_view, 6> kSingle{"amount", "whole", "flag", "point", "entity", "value"};
    return sectionName == "action" || key.shape == "expression" ||
           (blank.text.empty() && std::ranges::count(kSingle, key.shape) > 0);
}

}  // namespace

const Node* Mapping::operator[](std::string_view key) const {
    const auto found = std::ranges::find_if(entries_, [&](const Node::Entry& entry) { return entry.key->text == key; });
    return found == entries_.end() || found->value->isNull() ? nullptr : found->value.get();
}

void Mapping::set(const Node::Entry& entry) {
    erase(entry.key->text);
    entries_.push_back(entry);
}

void Mapping::erase(std::string_view key) {
    std::erase_if(entries_, [&](const Node::Entry& entry) { return entry.key->text == key; });
}

void Reader::fault(const Node& node, std::string message) {
    if (!unknownParameters_.contains(&node)) {
        faults.push_back({node.place(), std::move(message)});
    }
}

void Reader::expected(const Node& node, std::string_view wanted, std::string_view hint) {
    std::string found = node.isList() ? fmt::format("a list of {}", node.items.size()) : "a map";
    if (node.isScalar()) {
        found = node.text.empty() ? "nothing" : "'" + node.text.substr(0, node.text.find('\n')) + "'";
    }
    if (node.isNull() && node.text.empty()) {
        hint = "; a value that begins with # needs quotes";
    }
    const std::string source = node.parameter.empty() ? "" : fmt::format(" (the value of ${})", node.parameter);
    const std::string subject = node.label.empty() ? "a scenario" : "'" + node.label + "'";
    fault(node, fmt::format("{} must be {}, not {}{}{}", subject, wanted, found, source, hint));
}

NodePtr Reader::substitute(const NodePtr& node) {
    if (node->isScalar()) {
        if (!node->text.starts_with('$')) {
            return node;
        }
        const std::string name = node->text.substr(1);
        if (const auto found = parameters.find(name); found != parameters.end()) {
            return transplanted(*found->second, *node);
        }
        if (node->style == Node::Style::Plain && looksLikeParameter(node->text)) {
            fault(*node, fmt::format("'{}' names the unknown parameter '{}'{}", node->label, name,
                                     suggestion(name, keysOf(parameters))));
            unknownParameters_.insert(node.get());
        }
        return node;
    }
    auto copy = std::make_shared<Node>(*node);
    const auto grow = [&](std::size_t before, const Node& child) {
        copy->weight += child.weight - before;
        copy->depth = std::max(copy->depth, child.depth + 1);
        if (copy->weight > node->weight + limits().aliases || copy->depth > static_cast<int>(limits().nesting)) {
            throw BadInput(child.place(), fmt::format("the parameters pass the limit of {} values or {} levels{}",
                                                      limits().aliases, limits().nesting,
                                                      Limits::advice(copy->depth > static_cast<int>(limits().nesting)
                                                                         ? &Limits::nesting
                                                                         : &Limits::aliases)));
        }
    };
    for (NodePtr& item : copy->items) {
        const std::size_t before = item->weight;
        item = substitute(item);
        grow(before, *item);
    }
    for (Node::Entry& entry : copy->entries) {
        const std::size_t before = entry.value->weight;
        entry.value = substitute(entry.value);
        grow(before, *entry.value);
    }
    return copy;
}

Mapping Reader::mapping(const Node* node, std::string_view sectionName) {
    const Section& known = section(sectionName);
    Mapping mapping;
    if (!node || node->isNull()) {
        return mapping;
    }
    if (!node->isMap()) {
        expected(*node, fmt::format("a map of keys such as '{}'", known.keys.front().name));
        return mapping;
    }
    std::string hints;
    for (const Node::Entry& entry : node->entries) {
        if (const Key* key = known.find(entry.key->text)) {
            if (entry.value->isNull() && needsValue(*key, *entry.value, sectionName)) {
                expected(*entry.value, "given a value");
            }
            mapping.set(entry);
            continue;
        }
        std::vector<std::string> names;
        std::ranges::transform(known.keys, std::back_inserter(names),
                               [](const Key& key) { return std::string(key.name); });
        std::string hint = suggestion(entry.key->text, names);
        if (entry.value->isNull() && entry.value->line == node->line && entry.key != node->entries.front().key) {
            hint = "; inside {...}, text that has a comma needs quotes";
        } else if (hint.empty() && names.size() <= 10) {
            hint = fmt::format("; the keys here are {}", fmt::join(names, ", "));
        }
        hints += hint.starts_with("; did") ? hint : "";
        fault(*entry.key, fmt::format("unknown key '{}'{}", entry.key->text, hint));
    }
    for (const Key& key : known.keys) {
        // A misspelt key is one fault, not two.
        if (key.required && !mapping[key.name] &&
            !(node->find(key.name) && needsValue(key, *node->find(key.name), sectionName)) &&
            hints.find(fmt::format("'{}'", key.name)) == std::string::npos) {
            fault(*node, fmt::format("'{}' needs the key '{}'", node->label, key.name));
        }
    }
    return mapping;
}

std::vector<Node::Entry> Reader::entries(const Node* node) {
    if (node && !node->isMap() && !node->isNull()) {
        expected(*node, "a map of names and values");
    }
    return node ? node->entries : std::vector<Node::Entry>{};
}

std::vector<const Node*> Reader::list(const Node* node) {
    std::vector<const Node*> items;
    if (node && node->isList()) {
        std::ranges::transform(node->items, std::back_inserter(items), &NodePtr::get);
        std::erase_if(items, [](const Node* item) { return item->isNull(); });
    } else if (node && !node->isNull()) {
        items.push_back(node);
    }
    return items;
}

std::string Reader::text(const Node* node) {
    if (node && !node->isScalar()) {
        expected(*node, "text");
    }
    return node ? node->text : "";
}

bool Reader::flag(const Node* node, bool otherwise) {
    if (!node) {
        return otherwise;
    }
    const std::string word = lowered(node->text);
    if (word == "true" || word == "yes" || word == "on") {
        return true;
    }
    if (word != "false" && word != "no" && word != "off") {
        expected(*node, "true or false");
    }
    return false;
}

std::optional<std::int64_t> Reader::whole(const Node* node, std::int64_t least, std::int64_t most) {
    if (!node) {
        return std::nullopt;
    }
    const std::optional<double> number = parseNumber(node->text);
    if (!number || *number != std::trunc(*number)) {
        expected(*node, "a whole number");
    } else if (*number < static_cast<double>(least)) {
        expected(*node, fmt::format("at least {}", least));
    } else if (*number > static_cast<double>(most)) {
        expected(*node, fmt::format("within the limit of {}", most));
    } else {
        return static_cast<std::int64_t>(*number);
    }
    return std::nullopt;
}

std::optional<std::size_t> Reader::choice(const Node* node, const std::vector<std::string>& words) {
    if (!node) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(words, lowered(node->text));
    if (found != words.end()) {
        return found - words.begin();
    }
    expected(*node, fmt::format("one of {}", fmt::join(words, ", ")), suggestion(node->text, words));
    return std::nullopt;
}

std::filesystem::path Reader::path(const Node& node) {
    return paths.emplace_back(std::filesystem::path(*node.file).parent_path() / text(&node));
}

std::optional<std::string> Reader::fileText(const Node& node) {
    try {
        return files.text(path(node));
    } catch (const BadInput& error) {
        fault(node, fmt::format("'{}' names {}", node.label, error.what()));
        return std::nullopt;
    }
}

}  // namespace sandtable
