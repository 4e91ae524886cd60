// Tells a measure's unit from its name and its expression, where they leave no doubt. Pure functions, for any thread.
#pragma once

#include <string>
#include <string_view>

#include "core/world/value.h"

namespace sandtable {

/// At most one of the three is set.
struct MeasureUnit {
    std::string symbol;  ///< From a name such as "margin (nmi)", or an expression such as `world.margin / nmi`.
    Dimension dimension = Dimension::Number;

    /// The measure is this field and nothing else, so it has the field's dimension. The world has no name here.
    std::string entity;
    std::string field;

    friend bool operator==(const MeasureUnit&, const MeasureUnit&) = default;
};

MeasureUnit unitOfMeasure(std::string_view name, std::string_view expression);

}  // namespace sandtable
