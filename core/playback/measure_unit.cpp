#include "core/playback/measure_unit.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/formats/units.h"

namespace sandtable {
namespace {

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::string unitInName(std::string_view name) {
    // The engine computes with none of these, but stocks are counted in them.
    constexpr std::array<std::string_view, 18> kOthers{"kg", "t",  "lb", "l",   "L", "gal", "m3", "m³", "m²",
                                                       "W",  "kW", "Wh", "kWh", "V", "Ah",  "dB", "Hz", "°C"};
    const std::size_t open = name.rfind('(');
    if (open == std::string_view::npos || !name.ends_with(')')) {
        return {};
    }
    const std::string_view symbol = name.substr(open + 1, name.size() - open - 2);
    return std::string(parseUnit(symbol) || std::ranges::count(kOthers, symbol) > 0 ? symbol : "");
}

/// The text with all that is inside brackets left out: `entity("A").fuel / km` gives `entity().fuel / km`.
std::string skeletonOf(std::string_view expression) {
    std::string skeleton;
    int depth = 0;
    char quote = 0;
    for (const char each : expression) {
        if (quote != 0 || each == '"' || each == '\'') {
            quote = quote == 0 ? each : each == quote ? '\0' : quote;
            continue;
        }
        depth -= each == ')' || each == ']' || each == '}' ? 1 : 0;
        if (depth == 0) {
            skeleton += each;
        }
        depth += each == '(' || each == '[' || each == '{' ? 1 : 0;
    }
    return skeleton;
}

bool isOneTerm(std::string_view skeleton) {
    return skeleton.find_first_of(" \n+-*/%^<>=~#") == std::string_view::npos;
}

/// Takes `"TEXT"` and the bracket after it from the front. Empty, and nothing is taken, if that is not there.
std::string takeQuotedName(std::string_view& text) {
    const std::size_t end = text.starts_with('"') || text.starts_with('\'') ? text.find(text[0], 1) : text.size();
    if (end >= text.size() || end + 1 == text.size() || (text[end + 1] != ')' && text[end + 1] != ']')) {
        return {};
    }
    std::string name(text.substr(1, end - 1));
    text.remove_prefix(end + 2);
    return name;
}

MeasureUnit fieldIn(std::string_view term) {
    const auto take = [&term](std::string_view front) {
        const bool there = term.starts_with(front);
        term.remove_prefix(there ? front.size() : 0);
        return there;
    };
    MeasureUnit unit;
    if (take("entity(")) {
        unit.entity = takeQuotedName(term);
    }
    if (unit.entity.empty() && !take("world")) {
        return {};
    }
    if (take(".")) {
        unit.field = std::exchange(term, {});
    } else if (take("[")) {
        unit.field = takeQuotedName(term);
    }
    return term.empty() && !unit.field.empty() ? unit : MeasureUnit();
}

}  // namespace

MeasureUnit unitOfMeasure(std::string_view name, std::string_view expression) {
    if (std::string symbol = unitInName(name); !symbol.empty()) {
        return {.symbol = std::move(symbol)};
    }
    expression = withoutBlanks(expression);
    const std::string skeleton = skeletonOf(expression);
    if (const std::size_t slash = skeleton.find('/'); slash != std::string::npos) {
        constexpr std::array<std::string_view, 7> kDivisors{"km", "nmi", "mi", "ft", "kn", "minute", "hour"};
        const std::string_view divisor = withoutBlanks(std::string_view(skeleton).substr(slash + 1));
        if (!isOneTerm(withoutBlanks(std::string_view(skeleton).substr(0, slash))) ||
            std::ranges::count(kDivisors, divisor) == 0) {
            return {};
        }
        return {.symbol = std::string(divisor == "minute" ? "min" : divisor == "hour" ? "h" : divisor)};
    }
    if (skeleton == "distance()" || skeleton == "ground_distance()") {
        return {.dimension = Dimension::Length};
    }
    if (skeleton == "bearing()" || skeleton == "time") {
        return {.dimension = skeleton == "time" ? Dimension::Duration : Dimension::Angle};
    }
    return isOneTerm(skeleton) ? fieldIn(expression) : MeasureUnit();
}

}  // namespace sandtable
