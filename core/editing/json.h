// Scenarios that are JSON, which is YAML too, and must stay JSON when they are edited. Pure functions, for any thread.
#pragma once

#include <string>

#include "core/editing/path.h"
#include "core/editing/syntax.h"

namespace sandtable {

/// Whether it is a map in braces whose keys and texts all have double quotes.
bool isJson(const std::string& text, const Syntax& root);

/// A value in YAML as JSON on one line. Where quotes would turn a quantity at the path into a text, it becomes its
/// number in SI units.
std::string jsonText(const std::string& yaml, const Path& path);

/// JSON on one line, for a line that is indented by `indent`. It gets a line for each part if it is to be `spread`, is
/// long, or holds a list of maps.
std::string jsonLines(const std::string& json, std::size_t indent, std::size_t step, bool spread);

}  // namespace sandtable
