// Counts the new logical frames that reach the screen, and what each costs the window's thread. For that thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <utility>

namespace sandtable {

struct Frame;

/// All that the calling thread has used.
std::chrono::nanoseconds threadProcessorTime();

class FrameMeter {
public:
    /// The views took a frame in. The rate goes by the frames' turns: by the clock, one late painting would shorten the
    /// span measured, and so raise the rate.
    void presented(const Frame& frame, std::chrono::nanoseconds cost, std::chrono::steady_clock::time_point turn);

    /// The window was painted.
    void painted(std::chrono::nanoseconds cost);

    /// Counts afresh, with the frame now on the screen as the first.
    void restart();

    std::uint64_t displayFrames() const { return displayFrames_; }

    /// Display frames a second, over about the last second; 0 if it is not known.
    double displayRate() const;

    /// The 95th percentile of a display frame's cost: the time spent presenting and painting since the one before,
    /// or all the processor time that the thread used since then if that is more.
    double costMillisecondsP95() const;

private:
    using Identity = std::pair<std::uint64_t, std::uint64_t>;  ///< Run and number.

    std::optional<Identity> presented_;
    std::optional<Identity> painted_;
    std::chrono::steady_clock::time_point turn_;
    std::uint64_t displayFrames_ = 0;
    std::deque<std::chrono::steady_clock::time_point> latest_;
    std::chrono::nanoseconds spent_{};
    std::chrono::nanoseconds processorMark_{};
    std::map<std::int64_t, std::uint64_t> costs_;  ///< How many frames took each number of hundredths of a ms.
};

}  // namespace sandtable
