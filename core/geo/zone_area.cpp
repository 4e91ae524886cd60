// Zones of several polygons, with holes.
#include <algorithm>
#include <limits>
#include <stdexcept>

#include "core/geo/wgs84.h"
#include "core/geo/zone.h"

namespace sandtable {
namespace {

/// In proportion to the area within a ring, as if it were flat.
double extentOf(const std::vector<Vec3>& rim) {
    Vec3 sum;
    for (std::size_t i = 2; i < rim.size(); ++i) {
        sum = sum + cross(rim[i - 1] - rim[0], rim[i] - rim[0]);
    }
    return length(sum);
}

}  // namespace

Zone Zone::area(std::string name, const std::vector<Shape::Part>& parts) {
    std::vector<std::vector<Zone>> polygons;
    for (const Shape::Part& part : parts) {
        std::vector<Zone> rings;
        for (auto corners = part.begin(); corners != part.end() && (corners == part.begin() || !rings.empty());
             ++corners) {
            if (std::optional<Zone> each = ring(*corners)) {
                rings.push_back(std::move(*each));
            }
        }
        if (!rings.empty()) {
            polygons.push_back(std::move(rings));
        }
    }
    if (polygons.empty()) {
        throw std::invalid_argument("the polygon encloses no area");
    }
    const Zone& largest =
        std::ranges::max_element(polygons, {}, [](const auto& rings) { return extentOf(rings[0].rim_); })->front();
    Zone zone(std::move(name), largest.centre_);
    zone.outline_ = largest.outline_;
    double sum = 0;
    for (const std::vector<Zone>& rings : polygons) {
        zone.radius_ = std::max(zone.radius_, length(rings[0].middle_ - zone.middle_) + rings[0].radius_);
        zone.areaSums_.push_back(sum += extentOf(rings[0].rim_));
    }
    zone.parts_ = std::move(polygons);
    return zone;
}

std::vector<Shape::Part> Zone::parts() const {
    std::vector<Shape::Part> all;
    for (const std::vector<Zone>& rings : parts_) {
        std::ranges::transform(rings, std::back_inserter(all.emplace_back()), &Zone::outline_);
    }
    return parts_.empty() ? std::vector<Shape::Part>{{outline_}} : all;
}

Zone::Standing Zone::locateInParts(const GeoPoint& point, const Vec3& centred) const {
    Standing all{false, std::numeric_limits<double>::infinity()};
    for (const std::vector<Zone>& rings : parts_) {
        bool inside = true;
        for (auto each = rings.begin(); each != rings.end() && inside; ++each) {
            const Standing standing = each->locate(point, centred);
            inside = standing.inside == (each == rings.begin());
            all.clearance = std::min(all.clearance, standing.clearance);
        }
        all.inside = all.inside || inside;
    }
    return all;
}

GeoPoint Zone::randomInParts(const std::function<double()>& uniform) const {
    constexpr int kMostTries = 100'000;
    for (int tries = 0; tries < kMostTries; ++tries) {
        const auto& rings =
            parts_[std::ranges::lower_bound(areaSums_, uniform() * areaSums_.back()) - areaSums_.begin()];
        const GeoPoint point = rings[0].randomPoint(uniform);
        if (std::none_of(rings.begin() + 1, rings.end(), [&](const Zone& hole) { return hole.locate(point).inside; })) {
            return point;
        }
    }
    throw std::runtime_error("the zone '" + name_ + "' is too thin to place anything in");
}

}  // namespace sandtable
