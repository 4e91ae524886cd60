// The quadratics from which all positions are computed, laid out for vector instructions. Copies share the blocks that
// neither has changed. Part of a World, and under its rules for threads.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geo/point.h"
#include "core/kernel/time.h"
#include "core/world/column.h"

namespace sandtable {

/// An earth-centred position as a function of the seconds since `start`.
struct Arc {
    Vec3 origin;
    Vec3 velocity;
    Vec3 bend;
    Time start;
    Time review = Time::never();  ///< When it must be fitted again.
};

class Arcs {
public:
    static constexpr std::size_t kShareRows = 2048;

    /// Adds rows up to this one if need be.
    void set(std::uint32_t row, const Arc& arc);
    void setReview(std::uint32_t row, Time review);

    /// Writes one share of all rows' positions. Different shares may be evaluated side by side.
    void evaluate(std::size_t share, Time time, std::span<Vec3> positions) const;

    /// Those that need a review, in order, of as many rows as there are. Each must be set before the next call.
    std::vector<std::uint32_t> takeDue(Time time, std::size_t rows);

    void weigh(Scales& scales) const;

private:
    static constexpr std::size_t kBlockRows = 256;
    static constexpr std::size_t kGroupRows = 32;
    static constexpr std::size_t kAbreast = kShareRows / kBlockRows;
    static constexpr std::size_t kLanes = 4;
    static constexpr std::size_t kBundles = kBlockRows / kLanes;

    /// Four rows in five cache lines, so that a block is read as one stream.
    struct alignas(64) Bundle {
        using Lanes = std::array<double, kLanes>;
        std::array<Lanes, 3> origin;
        std::array<Lanes, 3> velocity;
        std::array<Lanes, 3> bend;
        std::array<std::int64_t, kLanes> start;
    };

    struct Block {
        std::array<Bundle, kBundles> bundles;
        std::array<Time, kBlockRows> reviews;
    };

    static void evaluate(const Bundle& bundle, Time time, Vec3* positions);
    void evaluateAbreast(std::size_t firstBlock, Time time, Vec3* positions) const;

    Column<Block, 1> blocks_;
    std::vector<Time> firstReviews_;  ///< By group of rows. None of its rows needs one earlier.
};

}  // namespace sandtable
