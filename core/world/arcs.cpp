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
    firstReviews_.resize(blocks_.size(), Time::never());
    setReview(row, arc.review);
}

void Arcs::setReview(std::uint32_t row, Time review) {
    blocks_.edit(row / kBlockRows).reviews[row % kBlockRows] = review;
    firstReviews_[row / kBlockRows] = std::min(firstReviews_[row / kBlockRows], review);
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

void Arcs::evaluate(std::size_t block, Time time, std::span<Vec3> positions, std::vector<std::uint32_t>& due) {
    const Block& rows = blocks_[block];
    const Block& next = blocks_[std::min(block + 1, blocks_.size() - 1)];
    vectorised([&rows, &next, time, positions] {
        const std::size_t whole = positions.size() / kLanes;
        for (std::size_t bundle = 0; bundle < whole; ++bundle) {
            // The processor looks ahead by itself only within a page, and a million rows are far out of the cache.
            constexpr std::size_t kAhead = 8;
            const Bundle& later = (bundle + kAhead < kBundles ? rows : next).bundles[(bundle + kAhead) % kBundles];
            for (std::size_t line = 0; line < sizeof(Bundle); line += alignof(Bundle)) {
                prefetchLine(reinterpret_cast<const std::byte*>(&later) + line);
            }
            evaluate(rows.bundles[bundle], time, &positions[bundle * kLanes]);
        }
        if (const std::span<Vec3> rest = positions.subspan(whole * kLanes); !rest.empty()) {
            std::array<Vec3, kLanes> last;
            evaluate(rows.bundles[whole], time, last.data());
            std::copy_n(last.begin(), rest.size(), rest.begin());
        }
    });
    if (time < firstReviews_[block]) {
        return;
    }
    Time first = Time::never();
    for (std::size_t row = 0; row < positions.size(); ++row) {
        if (time >= rows.reviews[row]) {
            due.push_back(static_cast<std::uint32_t>(block * kBlockRows + row));
        } else {
            first = std::min(first, rows.reviews[row]);
        }
    }
    firstReviews_[block] = first;
}

void Arcs::weigh(Scales& scales) const {
    blocks_.weigh(scales);
    weighHeld(firstReviews_, scales);
}

}  // namespace sandtable
