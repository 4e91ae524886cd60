// What one run of an experiment gave, and its bytes for a file or another rank. Plain values, for any thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/world/value.h"

namespace sandtable {

/// Numbers the runs in the order in which they are started: every variant of the first seed, then of the second. So
/// the variants can be compared from the start, and a ticket keeps its meaning if there are to be more seeds.
using Ticket = std::uint32_t;

/// Tickets in a row.
struct Stint {
    Ticket first = 0;
    std::uint32_t count = 0;
};

struct Trial {
    Ticket ticket = 0;
    std::vector<std::optional<Value>> measures;  ///< Empty, like the fingerprint, if it failed.
    std::string fingerprint;
    std::string error;

    bool failed() const { return fingerprint.empty(); }

    /// A finite number, or true or false as 1 or 0.
    std::optional<double> number(std::size_t measure) const;

    friend bool operator==(const Trial&, const Trial&) = default;
};

/// Adds its bytes, with their length and a checksum.
void appendTrial(std::string& bytes, const Trial& trial);

/// Takes one off the front. If that is cut short or damaged, nothing, and `bytes` stays as it is.
std::optional<Trial> takeTrial(std::string_view& bytes);

}  // namespace sandtable
