// Works out the characters that put a value into a YAML text or take one out, in the layout of what stands round it.
// Values are YAML with no indentation of their own. For one thread at a time.
#pragma once

#include <string>
#include <vector>

#include "core/editing/manner.h"

namespace sandtable {

using Splices = std::vector<Splice>;

/// Of a map with one entry, and of a list.
std::string entryText(const std::string& key, const std::string& value, bool block);
std::string listText(const std::vector<std::string>& items, bool block);

/// An item that is marked so stays a block, even after one in braces.
inline std::string keepingLines(const std::string& item) {
    return item + '\n';
}

/// Deletions may overlap.
std::string withSplices(const std::string& text, Splices splices);

class Typesetter {
public:
    /// The text must outlast it. Parts are of that text, and are named by their place among their holder's children.
    Typesetter(const std::string& text, const Manner& manner) : text_(text), manner_(manner) {}

    /// The text after the splices, whose new lines end as the line where they are made does.
    std::string with(Splices splices) const;

    /// An anchor stays.
    Splices replace(const Syntax& holder, std::size_t child, const std::string& value) const;

    /// After so many entries. A block that is `spaced` gets an empty line above it.
    Splices addEntry(const Syntax& map, std::size_t position, const std::string& key, const std::string& value,
                     bool spaced) const;

    /// To a list that is not empty.
    Splices addItems(const Syntax& list, std::size_t index, const std::vector<std::string>& items) const;

    /// An item, or an entry by its value, that is not the only one. Lines of comment before and after it stay.
    Splice remove(const Syntax& holder, std::size_t child) const;

    /// The first content of a text that has none.
    Splice begin(const std::string& value) const;

private:
    std::size_t column(std::size_t offset) const;
    bool opensLine(std::size_t offset) const;
    bool holds(Span span, std::string_view characters) const;
    std::size_t nextLine(std::size_t offset) const;
    bool isBlankLine(std::size_t offset) const;
    std::size_t indentAt(std::size_t offset) const;
    bool oneToALine(const Syntax& holder) const;
    std::string flowing(const std::string& value, const Syntax& holder, const Syntax* like) const;
    std::pair<std::string, std::string> underKey(const std::string& value) const;
    Splices replaceProse(const Syntax& old, const std::string& value) const;
    Splices addLines(std::size_t after, std::size_t indent, const std::vector<std::string>& parts) const;
    std::string wrapped(const std::string& value, std::size_t start) const;
    Splices replaceUnderKey(const Syntax& key, const Syntax& old, const std::string& value) const;
    Splices addFlowItems(const Syntax& list, std::size_t index, const std::vector<std::string>& items) const;
    Splice removeFromFlow(const Syntax& holder, std::size_t first, std::size_t child) const;

    const std::string& text_;
    Manner manner_;
};

}  // namespace sandtable
