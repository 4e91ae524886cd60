// Pieces on their way from one draft to another. A clipping is itself a scenario's text, so it can go through any text
// editor too. For one thread at a time.
#pragma once

#include <string>
#include <vector>

#include "core/editing/layout.h"

namespace sandtable {

/// The pieces that hold the paths, with their comments, and the types, places, zones and parameters that they use,
/// which a comment lists. An entity's events come with it. Nothing if the paths are of no piece.
std::string clip(const Draft& draft, const Layout& layout, const std::vector<Path>& paths);

/// Returns the new pieces. They get other names where theirs are taken, and go on citing each other. What they only
/// use is added if the draft lacks it, and is not returned. Throws Refusal, and may then have made a part of its
/// change.
std::vector<Path> paste(Draft& draft, const Layout& layout, const std::string& text);

}  // namespace sandtable
