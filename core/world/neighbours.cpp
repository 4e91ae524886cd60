#include "core/world/neighbours.h"

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

#include "core/world/neighbour_grid.h"

namespace sandtable {
namespace {

/// Building the grids costs about as much as this many plain searches.
constexpr int kPlainSearches = 6;

}  // namespace

/// A grid for each stretch of rows. The threads that come to search share the building.
class Neighbours::Grids {
public:
    Grids(std::span<const Vec3> positions, int power)
        : positions_(positions), power_(power), parts_((positions.size() + kRows - 1) / kRows) {}

    void gather(const Vec3& centre, double radius, std::vector<std::uint32_t>& found) {
        while (claimed_ < parts_.size()) {
            grid(std::min(claimed_++, parts_.size() - 1));
        }
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            grid(part).gather(centre, radius, static_cast<std::uint32_t>(part * kRows), found);
        }
    }

private:
    static constexpr std::size_t kRows = NeighbourGrid::kMostRows;

    struct Part {
        std::mutex building;
        std::atomic<bool> built = false;
        std::optional<NeighbourGrid> grid;
    };

    const NeighbourGrid& grid(std::size_t number) {
        Part& part = parts_[number];
        if (!part.built) {
            const std::scoped_lock lock(part.building);
            if (!part.built) {
                const std::span<const Vec3> rest = positions_.subspan(number * kRows);
                part.grid.emplace(rest.first(std::min(rest.size(), kRows)), power_);
                part.built = true;
            }
        }
        return *part.grid;
    }

    std::span<const Vec3> positions_;
    int power_;
    std::vector<Part> parts_;
    std::atomic<std::size_t> claimed_ = 0;
};

Neighbours& Neighbours::operator=(const Neighbours& other) {
    if (this != &other) {
        invalidate();
    }
    return *this;
}

void Neighbours::invalidate() {
    if (searches_ > 0) {
        grids_.clear();
        busy_ = std::exchange(searches_, 0) > kPlainSearches;
    }
}

Neighbours::Grids* Neighbours::gridsFor(const std::vector<Vec3>& positions, double radius) const {
    constexpr std::size_t kFewPositions = 200;
    const bool suitsAGrid = radius >= 0 && radius <= 2e6;
    if (positions.size() < kFewPositions || !suitsAGrid) {
        return nullptr;
    }
    const std::scoped_lock lock(mutex_);
    searches_ = std::min(searches_, kPlainSearches) + 1;
    if (!busy_ && searches_ <= kPlainSearches) {
        return nullptr;
    }
    const int power = std::ilogb(std::max(radius, 1.0)) + 1;
    auto& grids = grids_[power];
    if (!grids) {
        grids = std::make_shared<Grids>(positions, power);
    }
    return grids.get();
}

std::vector<std::uint32_t> Neighbours::within(const std::vector<Vec3>& positions, const Vec3& centre,
                                              double radius) const {
    std::vector<std::uint32_t> found;
    const auto near = [&](std::uint32_t index) {
        const Vec3 offset = positions[index] - centre;
        return dot(offset, offset) <= radius * radius;
    };
    if (std::isnan(centre.x)) {
        return found;
    }
    if (Grids* grids = gridsFor(positions, radius)) {
        constexpr std::size_t kUsual = 128;
        found.reserve(kUsual);
        grids->gather(centre, radius, found);
        std::erase_if(found, [&](std::uint32_t index) { return !near(index); });
    } else {
        for (std::uint32_t index = 0; index < positions.size(); ++index) {
            if (near(index)) {
                found.push_back(index);
            }
        }
    }
    return found;
}

}  // namespace sandtable
