// How a text is laid out, so that what is added to it looks like the rest. Pure functions, for any thread.
#pragma once

#include <string>

#include "core/editing/syntax.h"

namespace sandtable {

struct Manner {
    bool json = false;
    std::size_t mapIndent = 2;   ///< From a key to the keys below it.
    std::size_t listIndent = 2;  ///< From a key to the dashes below it.
    std::size_t dashWidth = 2;   ///< From a dash to its item.
};

/// By the first example of each in the text.
Manner mannerOf(const std::string& text, const Syntax& root);

/// Where the dash of a block list's item stands.
std::size_t dashOf(const std::string& text, const Syntax& list, std::size_t index);

/// YAML with its blocks indented in that manner.
std::string reindented(const std::string& yaml, const Manner& manner);

/// A text after `|` or `>` as one after `>` that keeps the unchanged lines of `old`, which is written so. If it cannot
/// be folded, it stays as it is.
std::string refolded(const std::string& yaml, std::string_view old);

}  // namespace sandtable
