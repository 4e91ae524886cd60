#include "core/editing/json.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/editing/grammar.h"
#include "core/editing/wording.h"
#include "core/formats/units.h"

namespace sandtable {
namespace {

constexpr std::size_t kJsonWidth = 100;

bool isJsonNumber(std::string_view text) {
    const auto take = [&](std::string_view set, std::size_t most) {
        const std::size_t count = std::min({text.find_first_not_of(set), text.size(), most});
        text.remove_prefix(count);
        return count > 0;
    };
    const auto figures = [&] { return take("0123456789", text.size()); };
    take("-", 1);
    if (!(take("0", 1) || figures()) || (take(".", 1) && !figures())) {
        return false;
    }
    if (take("eE", 1)) {
        take("+-", 1);
        return figures() && text.empty();
    }
    return text.empty();
}

bool standsBareInJson(std::string_view text) {
    return text == "true" || text == "false" || text == "null" || isJsonNumber(text);
}

bool isJsonPart(const std::string& text, const Syntax& part) {
    if (part.kind == Syntax::Kind::Scalar) {
        return part.plain ? standsBareInJson(part.text) : text[part.span.begin] == '"';
    }
    return !part.block && part.kind != Syntax::Kind::Alias &&
           std::ranges::all_of(part.children, [&](const Syntax& child) { return isJsonPart(text, child); });
}

std::string jsonScalar(const Node& node, const Path& path) {
    if (node.isNull()) {
        return "null";
    }
    if (node.style == Node::Style::Plain) {
        if (standsBareInJson(node.text)) {
            return node.text;
        }
        if (node.text == "True" || node.text == "TRUE" || node.text == "False" || node.text == "FALSE") {
            return node.text.front() == 'T' ? "true" : "false";
        }
        const std::optional<Quantity> quantity = parseQuantity(node.text);
        const bool anyValue = !path.empty() && path.back().isKey() && shapeAt(path.parent()).starts_with("map:") &&
                              shapeAt(path) != "point";
        if (quantity && (anyValue || parseNumber(node.text))) {
            return fmt::format("{:.15g}", quantity->value);
        }
    }
    return yamlTextLike(node.text, "\"");
}

std::string jsonOf(const Node& node, const Path& path) {
    if (node.isScalar()) {
        return jsonScalar(node, path);
    }
    std::vector<std::string> parts;
    parts.reserve(node.items.size() + node.entries.size());
    for (const NodePtr& item : node.items) {
        parts.push_back(jsonOf(*item, path / parts.size()));
    }
    for (const Node::Entry& entry : node.entries) {
        parts.push_back(yamlTextLike(entry.key->text, "\"") + ": " + jsonOf(*entry.value, path / entry.key->text));
    }
    return fmt::format("{}{}{}", node.isList() ? '[' : '{', fmt::join(parts, ", "), node.isList() ? ']' : '}');
}

bool holdsListOfMaps(const Syntax& part) {
    return std::ranges::any_of(
        part.children, [&](const Syntax& child) { return (part.isList() && child.isMap()) || holdsListOfMaps(child); });
}

}  // namespace

bool isJson(const std::string& text, const Syntax& root) {
    return root.isMap() && isJsonPart(text, root);
}

std::string jsonText(const std::string& yaml, const Path& path) {
    std::vector<Fault> unheeded;
    const NodePtr node = parseYaml(yaml, {}, unheeded);
    return node ? jsonOf(*node, path) : "null";
}

std::string jsonLines(const std::string& json, std::size_t indent, std::size_t step, bool spread) {
    const Syntax root = parseSyntax(json).root;
    if (root.children.empty() || (!spread && !holdsListOfMaps(root) && indent + json.size() <= kJsonWidth)) {
        return json;
    }
    std::string lines(1, json.front());
    for (std::size_t index = 0; index < root.children.size(); ++index) {
        const Span span = root.children[index].span;
        lines += root.isMap() && index % 2 == 1 ? ": " : (index > 0 ? ",\n" : "\n") + std::string(indent + step, ' ');
        lines += jsonLines(json.substr(span.begin, span.size()), indent + step, step, false);
    }
    return lines + '\n' + std::string(indent, ' ') + json.back();
}

}  // namespace sandtable
