// How a run is to be split over ranks, and how much of it was. Plain values, for any thread.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace sandtable {

struct SplitOptions {
    bool always = false;  ///< Also the batches that are too cheap to pay for their exchange.

    /// Whether this process has been told to end, which is how a launcher says that another rank has died.
    std::function<bool()> terminated;
};

struct SplitFigures {
    std::uint64_t events = 0;               ///< That had a turn, movement apart.
    std::uint64_t split = 0;                ///< Those of them that only one rank executed.
    std::uint64_t unsent = 0;               ///< Those in a split batch that every rank had to execute.
    std::vector<std::uint64_t> executedBy;  ///< Each rank.
    std::uint64_t exchanges = 0;
    std::uint64_t bytes = 0;  ///< That all ranks put into them.

    std::chrono::nanoseconds work{};     ///< In split batches, of all ranks together.
    std::chrono::nanoseconds longest{};  ///< The same of the slowest rank of each batch.
    std::chrono::nanoseconds cost{};     ///< Of packing, sending and unpacking, as estimated from the next two.
    std::chrono::nanoseconds latency{};  ///< Of an empty exchange.
    double bytesPerSecond = 0;

    /// For people, a figure to a line.
    std::string text(std::uint64_t frames) const;
};

}  // namespace sandtable
