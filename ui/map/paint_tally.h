// How often something has been painted, and how long that took in all. A plain value.
#pragma once

#include <chrono>
#include <cstdint>

namespace sandtable {

struct PaintTally {
    std::uint64_t count = 0;
    std::chrono::nanoseconds time{};
};

}  // namespace sandtable
