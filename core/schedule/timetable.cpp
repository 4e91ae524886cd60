#include "core/schedule/timetable.h"

#include <algorithm>

#include "core/editing/draft.h"
#include "core/editing/wording.h"
#include "core/formats/units.h"

namespace sandtable {
namespace {

Time shiftedTime(Time time, Time by) {
    return by > Time() ? time.laterBy(by) : std::max(time + by, Time());
}

}  // namespace

WrittenTime::Hindrance Timetable::hindranceOf(const Slot& slot) const {
    using Hindrance = WrittenTime::Hindrance;
    const Topic& topic = topics[slot.topic];
    if (topic.timing.hindrance != Hindrance::None) {
        return topic.timing.hindrance;
    }
    if (topic.kind == Topic::Kind::Leg && topic.timing.value < slot.from) {
        return Hindrance::Untimed;
    }
    return slot.manner == Slot::Manner::Displaced ? Hindrance::Moved : Hindrance::None;
}

void Timetable::assume(const Path& path, Time value) {
    const auto concerned = [&](const Slot& slot) { return movable(slot) && topics[slot.topic].timing.path == path; };
    const auto change = [&](const Slot& slot) { return value - topics[slot.topic].timing.value; };
    for (Lane& lane : lanes) {
        Time delay;
        Time taken;
        for (Slot& slot : lane.rows[Lane::Movement]) {
            const Time own = concerned(slot) ? change(slot) : Time();
            slot.from = std::max(taken, shiftedTime(slot.from, delay));
            taken = slot.to = std::max(slot.from, shiftedTime(shiftedTime(slot.to, delay), own));
            delay = own > Time() && delay > Time() ? delay.laterBy(own) : delay + own;
        }
        bool moved = false;
        for (Slot& slot : lane.rows[Lane::Events]) {
            if (concerned(slot)) {
                slot.from = slot.to = shiftedTime(slot.from, change(slot));
                moved = true;
            }
        }
        if (moved) {
            std::ranges::stable_sort(lane.rows[Lane::Events], {}, &Slot::from);
        }
    }
    for (Topic& topic : topics) {
        topic.timing.value = topic.timing.path == path ? value : topic.timing.value;
    }
}

std::string timeSpeltLike(Time time, std::string_view like) {
    constexpr std::string_view kFigures = "0123456789.";
    const std::size_t figures = std::min(like.find_first_not_of(kFigures), like.size());
    const std::string symbol(like.substr(figures));
    const bool lone = figures > 0 && !symbol.empty() && symbol.find_first_of(kFigures) == std::string::npos;
    const std::optional<Time> unit = lone && parseTime(like) != Time() ? parseTime("1" + symbol) : std::nullopt;
    if (unit && time % *unit == Time()) {
        return std::to_string(time / *unit) + symbol;
    }
    constexpr std::int64_t kParts = 100;
    if (unit && like.find('.') != like.npos && unit->ticks() >= kParts &&
        time.ticks() % (unit->ticks() / kParts) == 0) {
        const std::int64_t parts = (time % *unit).ticks() / (unit->ticks() / kParts);
        return std::to_string(time / *unit) + "." + std::to_string(parts / 10) +
               (parts % 10 == 0 ? "" : std::to_string(parts % 10)) + symbol;
    }
    return timeLike(time, like);
}

void writeTime(Draft& draft, const Path& path, Time time) {
    draft.set(path, yamlTextLike(timeSpeltLike(time, draft.scalar(path)), draft.source(path)));
}

}  // namespace sandtable
