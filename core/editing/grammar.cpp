#include "core/editing/grammar.h"

#include <algorithm>

#include "core/formats/units.h"

namespace sandtable {
namespace {

constexpr std::string_view kListOf = "list:";
constexpr std::string_view kMapOf = "map:";

std::string_view shapeWithin(std::string_view shape, const PathStep& step) {
    if (shape.starts_with(kListOf)) {
        shape.remove_prefix(kListOf.size());
        return step.isKey() ? shapeWithin(shape, step) : shape;
    }
    if (!step.isKey()) {
        return shape == "point" || shape == "waypoint" ? "amount" : shape;
    }
    if (shape.starts_with(kMapOf)) {
        return shape.substr(kMapOf.size());
    }
    const Section* keys = sectionFor(shape);
    const Key* key = keys ? keys->find(step.key) : nullptr;
    if (key && key->shape == "list:point" && key->name != "polygon") {
        return "list:waypoint";
    }
    return key ? key->shape : "any";
}

void visitFrom(const Node& node, const Path& path, std::string_view shape,
               const std::function<void(const Path&, std::string_view, const Node&)>& visit) {
    if (shape.starts_with(kListOf) && (!node.isList() || (shape == "list:waypoint" && isLonePoint(node)))) {
        shape.remove_prefix(kListOf.size());
    }
    if (node.isScalar()) {
        visit(path, shape, node);
    }
    for (std::size_t index = 0; index < node.items.size(); ++index) {
        visitFrom(*node.items[index], path / index, shapeWithin(shape, {{}, index}), visit);
    }
    for (const Node::Entry& entry : node.entries) {
        visitFrom(*entry.value, path / entry.key->text, shapeWithin(shape, {entry.key->text}), visit);
    }
}

}  // namespace

std::string_view shapeAt(const Path& path) {
    std::string_view shape = "scenario";
    for (const PathStep& step : path.steps()) {
        shape = shapeWithin(shape, step);
    }
    return shape;
}

const Section* sectionFor(std::string_view shape) {
    shape.remove_prefix(shape.starts_with(kListOf) ? kListOf.size() : 0);
    const std::string_view name = shape == "point"                        ? "position"
                                  : shape == "entity"                     ? "contact"
                                  : shape == "amount" || shape == "value" ? "random"
                                                                          : shape;
    const auto found = std::ranges::find(sections(), name, &Section::name);
    return found == sections().end() ? nullptr : &*found;
}

const Key* keyAt(const Path& path) {
    const Section* keys = path.empty() || !path.back().isKey() ? nullptr : sectionFor(shapeAt(path.parent()));
    return keys ? keys->find(path.back().key) : nullptr;
}

std::vector<std::string> choicesOf(std::string_view shape) {
    constexpr std::string_view kOneOf = "one:";
    shape.remove_prefix(shape.starts_with(kListOf) ? kListOf.size() : 0);
    std::vector<std::string> words;
    for (std::size_t at = kOneOf.size(); shape.starts_with(kOneOf) && at < shape.size();) {
        at += words.emplace_back(shape.substr(at, shape.find('|', at) - at)).size() + 1;
    }
    return words;
}

bool isLonePoint(const Node& route) {
    return !route.items.empty() && parseLatitude(route.items.front()->text);
}

void visitScalars(const Draft& draft, const Path& within,
                  const std::function<void(const Path&, std::string_view, const Node&)>& visit) {
    if (const Node* node = draft.node(within)) {
        visitFrom(*node, within, shapeAt(within), visit);
    }
}

bool mayName(Named what, const Path& path, std::string_view shape) {
    const bool point = shape == "point" || shape == "waypoint";
    const std::string_view key = shape == "text" && keyAt(path) ? std::string_view(path.back().key) : "";
    switch (what) {
        case Named::Entity:
            // A manoeuvre may be written as its target alone.
            return point || shape == "entity" || key == "entity" || shape == "follow" || shape == "intercept" ||
                   shape == "formation";
        case Named::Zone:
            return point || key == "zone" || key == "within";
        case Named::Place:
            return point;
        case Named::Type:
            return key == "type";
    }
    return false;
}

bool isCode(const Path& path, std::string_view shape, std::string_view text) {
    return shape == "expression" || text.starts_with(shape == "amount" ? "=" : "= ") ||
           (shape == "text" && path.back().key == "lua");
}

}  // namespace sandtable
