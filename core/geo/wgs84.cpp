#include "core/geo/wgs84.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

#include <GeographicLib/Ellipsoid.hpp>
#include <GeographicLib/Geocentric.hpp>
#include <GeographicLib/Geodesic.hpp>
#include <GeographicLib/GeodesicLine.hpp>
#include <GeographicLib/Rhumb.hpp>

namespace sandtable {

using GeographicLib::Geocentric;
using GeographicLib::Geodesic;
using GeographicLib::Math;

namespace {

/// Fitting a quadratic asks for three points of one line, so the last line is kept.
const GeographicLib::RhumbLine& rhumbLine(const GeoPoint& from, double heading) {
    // The series is as good as the elliptic integrals for the earth's flattening, and several times quicker.
    static const GeographicLib::Rhumb rhumb(GeographicLib::Constants::WGS84_a(), GeographicLib::Constants::WGS84_f(),
                                            false);
    using Key = std::array<std::uint64_t, 3>;
    thread_local Key lastKey;
    thread_local std::optional<GeographicLib::RhumbLine> line;
    const auto key = std::bit_cast<Key>(std::array{from.lat, from.lon, heading});
    if (std::exchange(lastKey, key) != key || !line) {
        line.emplace(rhumb.Line(from.lat, from.lon, heading));
    }
    return *line;
}

}  // namespace

Vec3 toCentred(const GeoPoint& point) {
    Vec3 centred;
    Geocentric::WGS84().Forward(point.lat, point.lon, point.alt, centred.x, centred.y, centred.z);
    return centred;
}

GeoPoint toGeodetic(const Vec3& centred) {
    GeoPoint point;
    Geocentric::WGS84().Reverse(centred.x, centred.y, centred.z, point.lat, point.lon, point.alt);
    return point;
}

LocalAxes localAxes(const GeoPoint& point) {
    double sinLat = 0;
    double cosLat = 0;
    double sinLon = 0;
    double cosLon = 0;
    Math::sincosd(point.lat, sinLat, cosLat);
    Math::sincosd(point.lon, sinLon, cosLon);
    return {.east = {-sinLon, cosLon, 0},
            .north = {-sinLat * cosLon, -sinLat * sinLon, cosLat},
            .up = {cosLat * cosLon, cosLat * sinLon, sinLat}};
}

Course courseBetween(const GeoPoint& from, const GeoPoint& to) {
    Course course;
    Geodesic::WGS84().Inverse(from.lat, from.lon, to.lat, to.lon, course.distance, course.startHeading,
                              course.endHeading);
    return {course.distance, wrapHeading(course.startHeading), wrapHeading(course.endHeading)};
}

Pose alongGeodesic(const GeoPoint& from, double heading, double distance) {
    Pose pose{from, heading};
    if (distance != 0) {
        Geodesic::WGS84().Direct(from.lat, from.lon, heading, distance, pose.point.lat, pose.point.lon, pose.heading);
    }
    pose.heading = wrapHeading(pose.heading);
    return pose;
}

GeoPoint alongRhumb(const GeoPoint& from, double heading, double distance) {
    if (distance == 0) {
        return from;
    }
    if (std::abs(from.lat) == 90) {
        // Every way from a pole is a meridian, and a rhumb line has no longitude there.
        const bool away = Math::cosd(heading) * from.lat < 0;
        return away ? alongGeodesic(from, from.lat > 0 ? 180 : 0, distance * std::abs(Math::cosd(heading))).point
                    : from;
    }
    GeoPoint to = from;
    rhumbLine(from, heading).Position(distance, to.lat, to.lon);
    if (!std::isfinite(to.lon)) {
        return {std::copysign(90.0, Math::cosd(heading)), from.lon, from.alt};
    }
    return to;
}

double rhumbDistanceToPole(const GeoPoint& from, double heading) {
    const double northing = Math::cosd(heading);
    if (northing == 0) {
        return std::abs(from.lat) == 90 ? 0 : std::numeric_limits<double>::infinity();
    }
    const auto& ellipsoid = GeographicLib::Ellipsoid::WGS84();
    const double toPole = std::copysign(ellipsoid.QuarterMeridian(), northing) - ellipsoid.MeridianDistance(from.lat);
    return std::max(0.0, toPole / northing);
}

std::vector<GeoPoint> geodesicPoints(const GeoPoint& from, const GeoPoint& to, double spacing) {
    const auto line = Geodesic::WGS84().InverseLine(from.lat, from.lon, to.lat, to.lon);
    const int pieces = static_cast<int>(std::ceil(line.Distance() / spacing));
    std::vector<GeoPoint> points{from};
    for (int piece = 1; piece < pieces; ++piece) {
        const double share = static_cast<double>(piece) / pieces;
        GeoPoint& point = points.emplace_back(GeoPoint{.alt = std::lerp(from.alt, to.alt, share)});
        line.Position(line.Distance() * share, point.lat, point.lon);
    }
    points.push_back(to);
    return points;
}

double wrapHeading(double heading) {
    const double rest = std::fmod(heading, 360.0);
    const double wrapped = rest < 0 ? rest + 360 : rest;
    return wrapped == 360 || wrapped == 0 ? 0 : wrapped;
}

double turnBetween(double from, double to) {
    return Math::AngDiff(from, to);
}

}  // namespace sandtable
