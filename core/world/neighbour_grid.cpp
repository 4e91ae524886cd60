#include "core/world/neighbour_grid.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <numeric>

#include "core/world/instruction_set.h"

namespace sandtable {
namespace {

using Floats = float __attribute__((vector_size(32)));
constexpr std::size_t kFloats = 8;

/// Puts rows in order, and drops repeats, without comparing any.
class RowSet {
public:
    void add(std::uint32_t row) {
        words_[row / 64] |= std::uint64_t{1} << row % 64;
        used_[row / 4096] |= std::uint64_t{1} << row / 64 % 64;
    }

    void list(std::uint32_t first, std::vector<std::uint32_t>& rows) const {
        for (std::uint32_t part = 0; part < used_.size(); ++part) {
            for (std::uint64_t used = used_[part]; used != 0; used &= used - 1) {
                const std::uint32_t word = part * 64 + std::countr_zero(used);
                for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
                    rows.push_back(first + word * 64 + std::countr_zero(bits));
                }
            }
        }
    }

private:
    std::array<std::uint64_t, NeighbourGrid::kMostRows / 64> words_{};
    std::array<std::uint64_t, NeighbourGrid::kMostRows / 4096> used_{};
};

}  // namespace

NeighbourGrid::NeighbourGrid(std::span<const Vec3> positions, int power)
    : scale_(std::ldexp(1.0, -power)),
      side_(std::bit_ceil(static_cast<std::uint32_t>(std::sqrt(static_cast<double>(positions.size()) / 2)) + 4)),
      starts_(std::size_t{side_} * side_ + 1),
      // A run is read eight at a time, past its end. What lies past the last is near nothing.
      x_(positions.size() + kFloats, std::numeric_limits<float>::quiet_NaN()),
      y_(x_.size()),
      z_(x_.size()),
      rows_(x_.size()) {
    chooseAxes(positions);
    std::vector<std::uint16_t> cells(positions.size());
    vectorised([&] {
        const std::uint32_t nowhere = side_ * side_;
        for (std::size_t row = 0; row < positions.size(); ++row) {
            const Vec3& position = positions[row];
            cells[row] = static_cast<std::uint16_t>(
                std::isnan(position.x) ? nowhere : cell(line(position.*across_), line(position.*along_)));
            ++starts_[cells[row]];
        }
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t row = 0; row < positions.size(); ++row) {
        const std::size_t at = --starts_[cells[row]];
        x_[at] = static_cast<float>(positions[row].x);
        y_[at] = static_cast<float>(positions[row].y);
        z_[at] = static_cast<float>(positions[row].z);
        rows_[at] = static_cast<std::uint16_t>(row);
    }
}

void NeighbourGrid::chooseAxes(std::span<const Vec3> positions) {
    Vec3 weight;
    for (std::size_t index = 0; index < positions.size(); index += positions.size() / 64 + 1) {
        if (const Vec3& p = positions[index]; !std::isnan(p.x)) {
            weight = weight + Vec3{std::abs(p.x), std::abs(p.y), std::abs(p.z)};
        }
    }
    if (weight.x > std::max(weight.y, weight.z)) {
        across_ = &Vec3::z;
    } else if (weight.y > weight.z) {
        along_ = &Vec3::z;
    }
}

inline std::int32_t NeighbourGrid::line(double coordinate) const {
    // The offset makes truncation round down; the clamp keeps the cast defined however far anything has flown.
    return static_cast<std::int32_t>(std::clamp(coordinate * scale_ + 0x1p29, 0.0, 0x1p30));
}

inline std::uint32_t NeighbourGrid::cell(std::int32_t row, std::int32_t column) const {
    return (row & (side_ - 1)) * side_ + (column & (side_ - 1));
}

void NeighbourGrid::gather(const Vec3& centre, double radius, std::uint32_t first,
                           std::vector<std::uint32_t>& found) const {
    // Single precision is good to one part in 16 million, so this is wide of all its rounding.
    const auto reach = static_cast<float>(radius + (length(centre) + radius) * 1e-6);
    const std::array middle{static_cast<float>(centre.x), static_cast<float>(centre.y), static_cast<float>(centre.z)};

    // The cells of a line lie side by side, so it is one run, or two where it wraps. Three lines hold the circle, and
    // one more allows for rounding.
    constexpr std::size_t kMostRuns = 8;
    std::array<std::uint16_t, kMostRows + kMostRuns * kFloats> near;  // NOLINT(*-member-init): filled as it is counted.
    std::size_t count = 0;
    const auto sift = [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; at += kFloats) {
            std::array<Floats, 3> offset;
            std::memcpy(offset.data(), &x_[at], sizeof(Floats));
            std::memcpy(&offset[1], &y_[at], sizeof(Floats));
            std::memcpy(&offset[2], &z_[at], sizeof(Floats));
            Floats squared{};
            for (std::size_t axis = 0; axis < offset.size(); ++axis) {
                offset[axis] -= middle[axis];
                squared += offset[axis] * offset[axis];
            }
            for (std::size_t lane = 0; lane < kFloats; ++lane) {
                near[count] = rows_[at + lane];
                count += squared[lane] <= reach * reach ? 1 : 0;
            }
        }
    };
    vectorised([&] {
        const std::int32_t left = line(centre.*along_ - radius);
        const std::int32_t right = line(centre.*along_ + radius);
        for (auto row = line(centre.*across_ - radius); row <= line(centre.*across_ + radius); ++row) {
            std::uint32_t from = cell(row, left);
            if (cell(row, right) < from) {
                sift(starts_[from], starts_[cell(row, -1) + 1]);
                from = cell(row, 0);
            }
            sift(starts_[from], starts_[cell(row, right) + 1]);
        }
    });
    if (count > 0) {
        RowSet rows;
        std::for_each_n(near.begin(), count, [&](std::uint16_t row) { rows.add(row); });
        rows.list(first, found);
    }
}

}  // namespace sandtable
