// Finds the positions near a point. It is a cache that no result depends on, and a copy starts empty.
// `within` may run on many threads at once; `invalidate` needs the only one.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "core/geo/point.h"

namespace sandtable {

class Neighbours {
public:
    Neighbours() = default;
    Neighbours(const Neighbours& /*other*/) {}
    Neighbours& operator=(const Neighbours& other);
    ~Neighbours() = default;

    /// The positions have changed.
    void invalidate();

    /// The indices, rising, of all within `radius` in a straight line.
    std::vector<std::uint32_t> within(const std::vector<Vec3>& positions, const Vec3& centre, double radius) const;

private:
    class Grids;

    Grids* gridsFor(const std::vector<Vec3>& positions, double radius) const;

    mutable std::mutex mutex_;
    mutable std::map<int, std::shared_ptr<Grids>> grids_;  ///< By the power of two of their cells.
    mutable int searches_ = 0;  ///< Since the positions changed, counted only until they are many.
    bool busy_ = false;         ///< The last positions that were searched at all were searched often.
};

}  // namespace sandtable
