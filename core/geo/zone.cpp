#include "core/geo/zone.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "core/geo/wgs84.h"

namespace sandtable {
namespace {

/// Over this length a geodesic strays about a centimetre from the plane through the earth's centre, and bulges 8 m
/// above its chord.
constexpr double kEdgeSpacing = 20'000;
constexpr double kEdgeBulge = 10;

/// The earth's tightest curvature, along a meridian at the equator.
constexpr double kLeastRadius = 6'335'000;

Vec3 onSurface(const GeoPoint& point) {
    return toCentred({point.lat, point.lon, 0});
}

}  // namespace

Zone::Zone(std::string name, const GeoPoint& centre)
    : name_(std::move(name)), centre_{centre.lat, centre.lon, 0}, middle_(toCentred(centre_)) {}

Zone Zone::circle(std::string name, const GeoPoint& centre, double radius) {
    Zone zone(std::move(name), centre);
    zone.radius_ = radius;
    for (int bearing = 0; bearing < 360; bearing += 2) {
        zone.outline_.push_back(alongGeodesic(zone.centre_, bearing, radius).point);
    }
    return zone;
}

Zone Zone::polygon(std::string name, const std::vector<GeoPoint>& corners) {
    std::optional<Zone> zone = ring(corners);
    if (!zone) {
        throw std::invalid_argument("the polygon encloses no area");
    }
    zone->name_ = std::move(name);
    return std::move(*zone);
}

/// Nothing if it encloses no area.
std::optional<Zone> Zone::ring(const std::vector<GeoPoint>& corners) {
    std::vector<GeoPoint> outline;
    Vec3 sum;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto edge = geodesicPoints(corners[i], corners[(i + 1) % corners.size()], kEdgeSpacing);
        for (std::size_t j = 0; j + 1 < edge.size(); ++j) {
            outline.push_back({edge[j].lat, edge[j].lon, 0});
            sum = sum +
                  (onSurface(edge[j]) + onSurface(edge[j + 1])) * length(onSurface(edge[j + 1]) - onSurface(edge[j]));
        }
    }
    if (length(sum) == 0) {
        return std::nullopt;
    }
    Zone zone({}, toGeodetic(normalized(sum) * kMeanRadius));
    zone.outline_ = std::move(outline);
    zone.forward_ = normalized(zone.middle_);
    zone.right_ = localAxes(zone.centre_).east;
    zone.up_ = cross(zone.forward_, zone.right_);
    for (const GeoPoint& point : zone.outline_) {
        const Vec3& centred = zone.rim_.emplace_back(onSurface(point));
        if (dot(normalized(centred), zone.forward_) < 0.1) {
            throw std::invalid_argument("the polygon must fit well within one half of the earth");
        }
        zone.flatRim_.push_back(zone.flatten(centred));
        zone.radius_ = std::max(zone.radius_, length(centred - zone.middle_) + kEdgeBulge);
    }
    double sumOfAreas = 0;
    for (std::size_t i = 0; i < zone.flatRim_.size(); ++i) {
        const Flat a = zone.flatRim_[i];
        const Flat b = zone.flatRim_[(i + 1) % zone.flatRim_.size()];
        zone.areaSums_.push_back(sumOfAreas += std::abs(a.x * b.y - a.y * b.x));
    }
    // Corners on one line leave only what the edges stray from the plane.
    if (sumOfAreas * kMeanRadius * kMeanRadius < zone.radius_ * 1e-3) {
        return std::nullopt;
    }
    return zone;
}

Zone::Standing Zone::locate(const GeoPoint& point) const {
    return locate(point, onSurface(point));
}

Zone::Standing Zone::locate(const GeoPoint& point, const Vec3& centred) const {
    const double chord = length(centred - middle_);
    if (chord > radius_ * 1.01) {
        return {false, chord - radius_};
    }
    if (!parts_.empty()) {
        return locateInParts(point, centred);
    }
    if (!rim_.empty()) {
        return {dot(centred, forward_) > 0 && encloses(flatten(centred)),
                std::max(0.0, distanceToEdge(centred) - kEdgeBulge)};
    }
    const double longestArc = 2 * kLeastRadius * std::asin(std::min(1.0, chord / (2 * kLeastRadius)));
    if (chord < kLeastRadius && longestArc < radius_ * 0.99) {
        return {true, radius_ - longestArc};
    }
    const double distance = courseBetween(centre_, point).distance;
    return {distance <= radius_, std::abs(distance - radius_)};
}

Zone::Flat Zone::flatten(const Vec3& centred) const {
    const double depth = dot(centred, forward_);
    return {dot(centred, right_) / depth, dot(centred, up_) / depth};
}

bool Zone::encloses(Flat point) const {
    bool inside = false;
    Flat a = flatRim_.back();
    for (const Flat b : flatRim_) {
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
        a = b;
    }
    return inside;
}

double Zone::distanceToEdge(const Vec3& centred) const {
    double least = std::numeric_limits<double>::infinity();
    Vec3 a = rim_.back();
    for (const Vec3& b : rim_) {
        const Vec3 edge = b - a;
        const double along = edge == Vec3{} ? 0 : std::clamp(dot(centred - a, edge) / dot(edge, edge), 0.0, 1.0);
        const Vec3 off = centred - a - edge * along;
        least = std::min(least, dot(off, off));
        a = b;
    }
    return std::sqrt(least);
}

GeoPoint Zone::randomPoint(const std::function<double()>& uniform) const {
    if (!parts_.empty()) {
        return randomInParts(uniform);
    }
    return rim_.empty() ? randomInCircle(uniform) : randomInPolygon(uniform);
}

GeoPoint Zone::randomInCircle(const std::function<double()>& uniform) const {
    // The area of a cap grows with the square of the sine of half its angle.
    const double halfAngle = std::min(radius_ / kMeanRadius, std::numbers::pi) / 2;
    const double distance = 2 * kMeanRadius * std::asin(std::sqrt(uniform()) * std::sin(halfAngle));
    return alongGeodesic(centre_, 360 * uniform(), distance).point;
}

GeoPoint Zone::randomInPolygon(const std::function<double()>& uniform) const {
    // Candidates come from the fan of triangles, which covers the polygon and hugs even a long thin one.
    // Each is kept with a chance that undoes the fan's overlaps and the plane's stretching.
    constexpr int kMostTries = 1'000'000;
    for (int tries = 0; tries < kMostTries; ++tries) {
        const auto first = std::ranges::lower_bound(areaSums_, uniform() * areaSums_.back()) - areaSums_.begin();
        const Flat a = flatRim_[first];
        const Flat b = flatRim_[(first + 1) % flatRim_.size()];
        const double along = uniform();
        const double out = std::sqrt(uniform());
        const Flat point{out * std::lerp(a.x, b.x, along), out * std::lerp(a.y, b.y, along)};

        // The triangles that hold the point are those whose edges lie further out on its ray.
        int layers = 0;
        Flat c = flatRim_.back();
        for (const Flat d : flatRim_) {
            const double sideC = point.x * c.y - point.y * c.x;
            const double sideD = point.x * d.y - point.y * d.x;
            layers += (sideC > 0) != (sideD > 0) && (c.x * d.y - c.y * d.x) / (sideD - sideC) > 1 ? 1 : 0;
            c = d;
        }
        const Vec3 ray = forward_ + right_ * point.x + up_ * point.y;
        const double stretch = dot(ray, ray) * length(ray);
        if (layers % 2 == 1 && uniform() * layers * stretch < 1) {
            const double flattening = (kPolarRadius * kPolarRadius) / (kEquatorialRadius * kEquatorialRadius);
            return {degrees(std::atan2(ray.z, flattening * std::hypot(ray.x, ray.y))),
                    degrees(std::atan2(ray.y, ray.x))};
        }
    }
    throw std::runtime_error("the zone '" + name_ + "' is too thin to place anything in");
}

}  // namespace sandtable
