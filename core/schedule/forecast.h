// Runs a scenario ahead, apart from the player, and notes its timetable. For one thread at a time.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "core/scenario/command.h"
#include "core/schedule/timetable.h"

namespace sandtable {

struct Scenario;

struct ForecastRequest {
    std::shared_ptr<const Scenario> scenario;
    std::vector<Command> journal;
    Time horizon = Time::never();  ///< Only for a scenario that has no duration.

    // Past either of these the timetable ends early.
    std::size_t mostSlots = 2'000'000;  ///< A lane or a topic counts as several.
    std::chrono::milliseconds mostTime = std::chrono::seconds(20);

    /// When the first unfinished timetable is due. Each of the others comes after twice as long.
    std::chrono::milliseconds patience = std::chrono::milliseconds::max();
};

/// `cancelled` is asked after each event, and once it holds the result is of no use. A fault of the run is not thrown,
/// but ends the timetable.
Timetable forecast(const ForecastRequest& request, const std::function<bool()>& cancelled = {},
                   const std::function<void(Timetable)>& unfinished = {});

}  // namespace sandtable
