// One value, given to each reader of numbers, times, dates and coordinates.
#include <cmath>

#include "core/formats/calendar.h"
#include "core/formats/units.h"
#include "tests/fuzz/targets.h"

namespace sandtable {
namespace {

template <class Read>
bool sound(const std::optional<Read>& value, bool (*holds)(Read)) {
    return value && (holds(*value) ? true : throw std::logic_error("a reader has broken its word"));
}

bool takeValue(std::string_view text) {
    using namespace std::chrono_literals;
    std::vector<bool> read{
        sound<double>(parseNumber(text), [](double number) { return std::isfinite(number); }),
        sound<double>(parseLatitude(text), [](double degrees) { return std::abs(degrees) <= 90; }),
        sound<double>(parseLongitude(text), [](double degrees) { return std::abs(degrees) <= 360; }),
        sound<Quantity>(parseQuantity(text), [](Quantity quantity) { return std::isfinite(quantity.value); }),
        sound<Time>(parseCalendarTime(text), [](Time time) { return parseCalendarTime(calendarText(time)) == time; }),
        parseUnit(text).has_value(),
        readDate(text, 2h).dayFirst.has_value(),
        parseTimeOfDay(text, -5h).has_value(),
        parseZone(text).has_value()};
    try {
        read.push_back(sound<Time>(parseTime(text), [](Time time) { return parseTime(secondsText(time)) == time; }));
        read.push_back(parseCount(text, 1ms).has_value());
    } catch (const TimeOverflow&) {
        return false;
    }
    return std::ranges::count(read, true) > 0;
}

std::vector<std::string> valueSeeds() {
    return {"-1.5e3",
            "12 kn",
            "1 h 30 min",
            "01:30:00.25",
            "50°47.4'N",
            "W 1 06 24",
            "m/s",
            "2026-05-04T06:00:00.5+02:00",
            "4 May 2026 6:00",
            "6:30:15.5 PM",
            "04/05/26 6:00 PM",
            "UTC-5"};
}

}  // namespace

FuzzTarget valuesTarget() {
    return {"values", takeValue, valueSeeds};
}

}  // namespace sandtable
