// What may stand where in a scenario, by the loader's own table of keys. Pure functions, for any thread.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/editing/draft.h"
#include "core/scenario/keys.h"

namespace sandtable {

/// As Key::shape. The points of a route have the shape "waypoint", and what the table does not know has "any".
std::string_view shapeAt(const Path& path);

/// The keys that a map of this shape may have. Null if the user chooses them, or if it cannot be a map.
const Section* sectionFor(std::string_view shape);

/// Null unless the path ends with a key of the table.
const Key* keyAt(const Path& path);

/// The words of a shape that begins with `one:` or `list:one:`.
std::vector<std::string> choicesOf(std::string_view shape);

/// Whether a route is written as one point, such as [50.7, -1.1], and not as a list of points.
bool isLonePoint(const Node& route);

/// Every scalar, with its path and shape.
void visitScalars(const Draft& draft, const Path& within,
                  const std::function<void(const Path&, std::string_view shape, const Node&)>& visit);

/// What has a name that other parts can use.
enum class Named : std::uint8_t { Entity, Zone, Place, Type };

/// Whether a scalar here is taken as the name of such a thing.
bool mayName(Named what, const Path& path, std::string_view shape);

/// Whether a scalar here is Lua.
bool isCode(const Path& path, std::string_view shape, std::string_view text);

}  // namespace sandtable
