#include "core/cluster/split_figures.h"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable {

std::string SplitFigures::text(std::uint64_t frames) const {
    const auto ratio = [](auto part, std::uint64_t whole) {
        return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
    };
    const auto micros = [&](std::chrono::nanoseconds time) { return ratio(time.count(), frames) / 1000; };
    std::string text;
    const auto row = [&](std::string_view name, const std::string& value) {
        text += fmt::format("{:<12} {}\n", name, value);
    };
    row("ranks", fmt::format("{}, which executed {} events", executedBy.size(), fmt::join(executedBy, ", ")));
    row("split", fmt::format("{} of {} events ({:.1f}%); {} more could not be sent", split, events,
                             100 * ratio(split, events), unsent));
    row("exchanges", fmt::format("{:.2f} a frame", ratio(exchanges, frames)));
    row("bytes", fmt::format("{:.0f} a frame", ratio(bytes, frames)));
    row("link", fmt::format("{:.1f} µs an exchange, {:.0f} MB/s", ratio(latency.count(), 1000), bytesPerSecond / 1e6));
    row("saved", fmt::format("{:.1f} µs a frame, of {:.1f} µs of split work", micros(work - longest), micros(work)));
    row("cost", fmt::format("{:.1f} µs a frame", micros(cost)));
    return text;
}

}  // namespace sandtable
