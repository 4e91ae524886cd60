// A counting-sort grid over some thousands of positions, few enough for the sort to stay in the cache.
// Immutable, for any thread.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/geo/point.h"

namespace sandtable {

/// Square cells on the plane of the two axes that the crowd faces least. A shadow on a plane is never further from
/// another than the things are, so the cells round a point hold all its neighbours. The grid wraps round, so its size
/// owes nothing to how far apart the positions lie.
class NeighbourGrid {
public:
    static constexpr std::size_t kMostRows = 16'384;

    /// With cells of 2^power metres.
    NeighbourGrid(std::span<const Vec3> positions, int power);

    /// Adds, rising and counted from `first`, the rows within a radius that is under a cell's side. Some that lie a few
    /// metres further may be among them.
    void gather(const Vec3& centre, double radius, std::uint32_t first, std::vector<std::uint32_t>& found) const;

private:
    void chooseAxes(std::span<const Vec3> positions);
    std::int32_t line(double coordinate) const;
    std::uint32_t cell(std::int32_t row, std::int32_t column) const;

    double Vec3::* across_ = &Vec3::x;
    double Vec3::* along_ = &Vec3::y;
    double scale_;
    std::uint32_t side_;
    std::vector<std::uint16_t> starts_;

    // In the order of their cells. Single precision, so that eight are tested at once.
    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> z_;
    std::vector<std::uint16_t> rows_;
};

}  // namespace sandtable
