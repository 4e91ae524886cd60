// A YAML document as a tree that knows where each part stands in the text. Immutable once read, for any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/fault.h"

namespace sandtable {

struct Node;
using NodePtr = std::shared_ptr<const Node>;

struct Node {
    enum class Kind : std::uint8_t { Scalar, List, Map };
    enum class Style : std::uint8_t { Plain, Quoted, Block };

    struct Entry {
        NodePtr key;
        NodePtr value;
    };

    Kind kind = Kind::Scalar;
    Style style = Style::Plain;
    std::string text;
    std::vector<NodePtr> items;
    std::vector<Entry> entries;

    std::string label;      ///< The key under which it, or its list, stands.
    std::string parameter;  ///< The parameter whose value it is, if any.
    std::shared_ptr<const std::string> file;
    int line = 0;
    int column = 0;
    std::size_t weight = 1;  ///< How many nodes it holds, with aliases written out.
    int depth = 1;           ///< Likewise.

    bool isScalar() const { return kind == Kind::Scalar; }
    bool isList() const { return kind == Kind::List; }
    bool isMap() const { return kind == Kind::Map; }
    bool isNull() const {
        return isScalar() && style == Style::Plain && (text.empty() || text == "~" || text == "null");
    }
    Place place() const { return {*file, line, column}; }

    /// Null if it has no such key.
    const Node* find(std::string_view key) const;
};

/// Null if the text holds no document. Merge keys are applied. A repeated key is added to `faults`, and the first
/// stays. Throws BadInput if the text is not YAML, or nests or multiplies past the limits.
NodePtr parseYaml(const std::string& text, const std::string& file, std::vector<Fault>& faults);

}  // namespace sandtable
