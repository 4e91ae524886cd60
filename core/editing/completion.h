// What could be typed at a place in a scenario's text, which may be broken just there. Pure functions, for any thread.
#pragma once

#include <string>
#include <vector>

#include "core/editing/layout.h"

namespace sandtable {

struct Completion {
    struct Choice {
        std::string text;  ///< A key comes with its colon.
        std::string help;
    };

    Span word;                    ///< What has been typed of it.
    std::vector<Choice> choices;  ///< That begin with the word, in any letter case.
};

/// Names come from `layout`, which is of the text when it was last well formed.
Completion completionAt(const std::string& text, std::size_t offset, const Layout& layout);

}  // namespace sandtable
