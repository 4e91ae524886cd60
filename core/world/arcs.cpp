#include "core/world/arcs.h"

#include <algorithm>
#include <cstring>

#include "core/kernel/queue/prefetch.h"
#include "core/world/instruction_set.h"

namespace sandtable {
namespace {

using Doubles = double __attribute__((vector_size(32)));
using Words = std::int64_t __attribute__((vector_size(32)));

constexpr std::array kAxes{&Vec3::x, &Vec3::y, &Vec3::z};

}  // namespace

void Arcs::set(std::uint32_t row, const Arc& arc) {
    Bundle& bundle = blocks_.reach(row / kBlockRows).bundles[row % kBlockRows / kLanes];
    for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
        bundle.origin[axis][row % kLanes] = arc.origin.*kAxes[axis];
        bundle.velocity[axis][row % kLanes] = arc.velocity.*kAxes[axis];
        bundle.bend[axis][row % kLanes] = arc.bend.*kAxes[axis];
    }
    bundle.start[row % kLanes] = arc.start.ticks();
    firstReviews_.resize(std::max(firstReviews_.size(), row / kGroupRows + 1), Time::never());
    setReview(row, arc.review);
}

void Arcs::setReview(std::uint32_t row, Time review) {
    blocks_.edit(row / kBlockRows).reviews[row % kBlockRows] = review;
    firstReviews_[row / kGroupRows] = std::min(firstReviews_[row / kGroupRows], review);
}

inline void Arcs::evaluate(const Bundle& bundle, Time time, Vec3* positions) {
    // AVX2 cannot convert a 64-bit integer, but one under 2^52 can be laid into the mantissa of 2^52. That many
    // nanoseconds are 52 days: only the arc of something that stands still gets older, and to it any time is the same.
    constexpr std::int64_t kMantissa = (std::int64_t{1} << 52) - 1;
    constexpr std::int64_t kExponent = std::int64_t{1023 + 52} << 52;
    Words ticks;
    std::memcpy(&ticks, &bundle.start, sizeof ticks);
    ticks = ((time.ticks() - ticks) & kMantissa) | kExponent;
    const Doubles seconds = (reinterpret_cast<Doubles>(ticks) - 0x1p52) * 1e-9;

    std::array<Doubles, 3> place;
    for (std::size_t axis = 0; axis < place.size(); ++axis) {
        Doubles origin;
        Doubles velocity;
        Doubles bend;
        std::memcpy(&origin, &bundle.origin[axis], sizeof origin);
        std::memcpy(&velocity, &bundle.velocity[axis], sizeof velocity);
        std::memcpy(&bend, &bundle.bend[axis], sizeof bend);
        place[axis] = origin + (velocity + bend * seconds) * seconds;
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        positions[lane] = {place[0][lane], place[1][lane], place[2][lane]};
    }
}

/// One core draws more from memory through several streams than through one.
void Arcs::evaluateAbreast(std::size_t firstBlock, Time time, Vec3* positions) const {
    std::array<const Bundle*, kAbreast> streams{};
    for (std::size_t stream = 0; stream < kAbreast; ++stream) {
        streams[stream] = blocks_[firstBlock + stream].bundles.data();
    }
    vectorised([streams, time, positions] {
        for (std::size_t bundle = 0; bundle < kBundles; ++bundle) {
            for (std::size_t stream = 0; stream < kAbreast; ++stream) {
                // The processor looks ahead by itself only within a page.
                const Bundle& later = streams[stream][std::min(bundle + 2, kBundles - 1)];
                for (std::size_t line = 0; line < sizeof(Bundle); line += alignof(Bundle)) {
                    prefetchLine(reinterpret_cast<const std::byte*>(&later) + line);
                }
                evaluate(streams[stream][bundle], time, positions + stream * kBlockRows + bundle * kLanes);
            }
        }
    });
}

void Arcs::evaluate(std::size_t share, Time time, std::span<Vec3> positions) const {
    const std::size_t begin = share * kShareRows;
    if (positions.size() - begin >= kShareRows) {
        return evaluateAbreast(begin / kBlockRows, time, &positions[begin]);
    }
    vectorised([this, begin, time, positions] {
        for (std::size_t row = begin; row < positions.size(); row += kLanes) {
            const Bundle& bundle = blocks_[row / kBlockRows].bundles[row % kBlockRows / kLanes];
            if (positions.size() - row >= kLanes) {
                evaluate(bundle, time, &positions[row]);
            } else {
                std::array<Vec3, kLanes> last;
                evaluate(bundle, time, last.data());
                std::copy_n(last.begin(), positions.size() - row, &positions[row]);
            }
        }
    });
}

std::vector<std::uint32_t> Arcs::takeDue(Time time, std::size_t rows) {
    const auto reviewsFrom = [this, rows](std::size_t row) {
        return std::span(blocks_[row / kBlockRows].reviews).subspan(row % kBlockRows, std::min(kGroupRows, rows - row));
    };
    std::vector<std::size_t> starts;
    for (std::size_t group = 0; group < firstReviews_.size(); ++group) {
        if (time >= firstReviews_[group]) {
            const std::span reviews = reviewsFrom(starts.emplace_back(group * kGroupRows));
            for (std::size_t row = 0; row < reviews.size(); row += alignof(Bundle) / sizeof(Time)) {
                prefetchLine(&reviews[row]);
            }
        }
    }
    std::vector<std::uint32_t> due;
    for (const std::size_t start : starts) {
        const std::span reviews = reviewsFrom(start);
        Time first = Time::never();
        for (std::size_t row = 0; row < reviews.size(); ++row) {
            if (time >= reviews[row]) {
                due.push_back(static_cast<std::uint32_t>(start + row));
            } else {
                first = std::min(first, reviews[row]);
            }
        }
        firstReviews_[start / kGroupRows] = first;
    }
    return due;
}

void Arcs::weigh(Scales& scales) const {
    blocks_.weigh(scales);
    weighHeld(firstReviews_, scales);
}

}  // namespace sandtable
