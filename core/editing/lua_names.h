// Finds the strings in Lua that name a part of the scenario. Pure functions, for any thread.
#pragma once

#include <string>
#include <vector>

#include "core/editing/grammar.h"

namespace sandtable {

/// Without their quotes: the arguments that take such a name, and what is compared with a `name` or `type`.
std::vector<Span> namesInLua(const std::string& code, Named what);

}  // namespace sandtable
