// Where the player's time has gone since the views asked. A plain value, for any thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

#include "core/kernel/costs.h"

namespace sandtable {

// The player's own kinds of work.
constexpr std::string_view kLogWork = "_log";
constexpr std::string_view kChartWork = "_charts";     ///< Measures, plotted fields and trails.
constexpr std::string_view kHistoryWork = "_history";  ///< Keyframes, and copies for a recording.
constexpr std::string_view kViewWork = "_views";       ///< Making the frames that the window shows.

struct Timing {
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    std::uint64_t frames = 0;  ///< Logical ones.
    Costs costs;
};

}  // namespace sandtable
