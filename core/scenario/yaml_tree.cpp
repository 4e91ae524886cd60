#include "core/scenario/yaml_tree.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>
#include <yaml.h>

#include "core/kernel/limits.h"

namespace sandtable {
namespace {

/// A long text weighs as many values, because each alias of it becomes a copy.
constexpr std::size_t kBytesPerValue = 128;

/// Each item of a list has a copy of its key. This is YAML's own limit for a key that has no '?' before it.
constexpr std::size_t kLongestLabel = 1024;

std::string_view textOf(const yaml_char_t* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

class Parser {
public:
    Parser(const std::string& text, const std::string& file, std::vector<Fault>& faults)
        : text_(text), file_(std::make_shared<std::string>(file)), faults_(faults) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    NodePtr document() {
        NodePtr root;
        next();
        while (next() == YAML_DOCUMENT_START_EVENT) {
            next();
            NodePtr found = node("", 1);
            if (root && !found->isNull()) {
                throw BadInput(found->place(), "a second document begins here, but a file holds one scenario");
            }
            root = found->isNull() ? root : found;
            next();
        }
        return root;
    }

private:
    Place at(const yaml_mark_t& mark) const {
        return {*file_, static_cast<int>(mark.line) + 1, static_cast<int>(mark.column) + 1};
    }

    yaml_event_type_t next() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) != 0) {
            return event_.type;
        }
        const std::string problem = parser_.problem ? parser_.problem : "out of memory";
        if (parser_.error == YAML_READER_ERROR) {
            const std::string_view before = std::string_view(text_).substr(0, parser_.problem_offset);
            throw BadInput({*file_, static_cast<int>(std::ranges::count(before, '\n')) + 1,
                            static_cast<int>(before.size() - before.rfind('\n'))},
                           "a scenario must be text in UTF-8 (" + problem + ")");
        }
        std::string message = "this is not valid YAML: " + problem;
        if (parser_.context) {
            message += fmt::format(" {} that begins on line {}", parser_.context, parser_.context_mark.line + 1);
        }
        throw BadInput(at(parser_.problem_mark), message + hint());
    }

    std::string hint() const {
        std::string_view rest = text_;
        for (std::size_t line = 0; line < parser_.problem_mark.line && rest.find('\n') != std::string_view::npos;
             ++line) {
            rest.remove_prefix(rest.find('\n') + 1);
        }
        const std::string_view line = rest.substr(0, rest.find('\n'));
        if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
            return "; indent with spaces, not tabs";
        }
        const bool colon = std::string_view(parser_.problem ? parser_.problem : "").starts_with("mapping values");
        return colon ? "; check the indentation, and put quotes round text that holds ': '" : "";
    }

    NodePtr alias() {
        const auto found = anchors_.find(std::string(textOf(event_.data.alias.anchor)));
        if (found == anchors_.end()) {
            throw BadInput(at(event_.start_mark),
                           fmt::format("no anchor '&{}' stands before this alias", textOf(event_.data.alias.anchor)));
        }
        aliased_ += found->second->weight;
        if (aliased_ > limits().aliases) {
            throw BadInput(at(event_.start_mark), fmt::format("the aliases multiply past the limit of {} values{}",
                                                              limits().aliases, Limits::advice(&Limits::aliases)));
        }
        return found->second;
    }

    NodePtr node(const std::string& label, int depth) {
        NodePtr known = event_.type == YAML_ALIAS_EVENT ? alias() : nullptr;
        if (depth + (known ? known->depth : 0) > static_cast<int>(limits().nesting)) {
            throw BadInput(at(event_.start_mark), fmt::format("the nesting passes the limit of {} levels{}",
                                                              limits().nesting, Limits::advice(&Limits::nesting)));
        }
        if (known) {
            return known;
        }
        const Place place = at(event_.start_mark);
        auto made =
            std::make_shared<Node>(Node{.label = label, .file = file_, .line = place.line, .column = place.column});
        std::string anchor;
        if (event_.type == YAML_SCALAR_EVENT) {
            const auto& scalar = event_.data.scalar;
            anchor = textOf(scalar.anchor);
            made->text.assign(reinterpret_cast<const char*>(scalar.value), scalar.length);
            made->weight += scalar.length / kBytesPerValue;
            const std::string_view tag = textOf(scalar.tag);
            if (!tag.empty() && !tag.starts_with("tag:yaml.org,2002:")) {
                faults_.push_back({place, fmt::format("'{}' begins with '!', which YAML takes for a tag; put text in "
                                                      "quotes, and in an expression write 'not'",
                                                      label)});
                made->text = "nil";
            }
            if (scalar.style != YAML_PLAIN_SCALAR_STYLE || tag == "tag:yaml.org,2002:str") {
                made->style = scalar.style >= YAML_LITERAL_SCALAR_STYLE ? Node::Style::Block : Node::Style::Quoted;
            }
        } else if (event_.type == YAML_SEQUENCE_START_EVENT) {
            anchor = textOf(event_.data.sequence_start.anchor);
            made->kind = Node::Kind::List;
            while (next() != YAML_SEQUENCE_END_EVENT) {
                made->items.push_back(child(*made, label, depth));
            }
        } else {
            anchor = textOf(event_.data.mapping_start.anchor);
            fillMap(*made, depth);
        }
        if (!anchor.empty()) {
            anchors_[anchor] = made;
        }
        return made;
    }

    NodePtr child(Node& parent, const std::string& label, int depth) {
        NodePtr made = node(label, depth + 1);
        parent.weight += made->weight;
        parent.depth = std::max(parent.depth, made->depth + 1);
        return made;
    }

    void fillMap(Node& map, int depth) {
        map.kind = Node::Kind::Map;
        std::set<std::string> seen;
        std::vector<NodePtr> merged;
        while (next() != YAML_MAPPING_END_EVENT) {
            NodePtr key = child(map, map.label, depth);
            next();
            NodePtr value = child(map, key->text.substr(0, kLongestLabel), depth);
            if (!key->isScalar()) {
                faults_.push_back({key->place(), "a key must be a plain word"});
            } else if (key->text == "<<" && !value->isScalar()) {
                merged = value->isMap() ? std::vector{value} : value->items;
            } else if (!seen.insert(key->text).second) {
                faults_.push_back({key->place(), fmt::format("the key '{}' is given twice", key->text)});
            } else {
                map.entries.push_back({std::move(key), std::move(value)});
            }
        }
        for (const NodePtr& source : merged) {
            std::ranges::copy_if(source->entries, std::back_inserter(map.entries),
                                 [&](const Node::Entry& entry) { return seen.insert(entry.key->text).second; });
        }
    }

    const std::string& text_;
    std::shared_ptr<const std::string> file_;
    std::vector<Fault>& faults_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    std::map<std::string, NodePtr> anchors_;
    std::size_t aliased_ = 0;
};

}  // namespace

const Node* Node::find(std::string_view key) const {
    const auto found = std::ranges::find_if(entries, [&](const Entry& entry) { return entry.key->text == key; });
    return found == entries.end() ? nullptr : found->value.get();
}

NodePtr parseYaml(const std::string& text, const std::string& file, std::vector<Fault>& faults) {
    return Parser(text, file, faults).document();
}

}  // namespace sandtable
