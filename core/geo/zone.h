// A named area of the earth's surface, at any altitude. Immutable, for any thread.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/geo/shape.h"

namespace sandtable {

class Zone {
public:
    struct Standing {
        bool inside = false;
        double clearance = 0;  ///< The edge is at least this many metres away.
    };

    /// Everything within `radius` metres over the surface.
    static Zone circle(std::string name, const GeoPoint& centre, double radius);

    /// The edges are geodesics, and the corners may run either way round. Throws std::invalid_argument if they enclose
    /// nothing, or do not fit well within a hemisphere.
    static Zone polygon(std::string name, const std::vector<GeoPoint>& corners);

    /// Polygons with holes. Rings that enclose nothing are left out; otherwise it throws as `polygon` does.
    static Zone area(std::string name, const std::vector<Shape::Part>& parts);

    const std::string& name() const { return name_; }
    const GeoPoint& centre() const { return centre_; }

    /// Not closed. Of several parts, that of the largest, which also has the centre.
    const std::vector<GeoPoint>& outline() const { return outline_; }

    /// The outlines of all parts and holes.
    std::vector<Shape::Part> parts() const;

    Standing locate(const GeoPoint& point) const;

    /// For a point that many zones are asked about. `centred` is where it is at altitude 0.
    Standing locate(const GeoPoint& point, const Vec3& centred) const;

    /// Evenly by area, given a source of numbers in [0, 1).
    GeoPoint randomPoint(const std::function<double()>& uniform) const;

private:
    struct Flat {
        double x = 0;
        double y = 0;
    };

    Zone(std::string name, const GeoPoint& centre);
    static std::optional<Zone> ring(const std::vector<GeoPoint>& corners);
    Standing locateInParts(const GeoPoint& point, const Vec3& centred) const;
    GeoPoint randomInParts(const std::function<double()>& uniform) const;
    Flat flatten(const Vec3& centred) const;
    bool encloses(Flat point) const;
    double distanceToEdge(const Vec3& centred) const;
    GeoPoint randomInCircle(const std::function<double()>& uniform) const;
    GeoPoint randomInPolygon(const std::function<double()>& uniform) const;

    std::string name_;
    GeoPoint centre_;
    Vec3 middle_;
    double radius_ = 0;  ///< Of the circle, or of a ball round the polygon.
    std::vector<GeoPoint> outline_;

    // A polygon is seen from the earth's centre, on a plane, where its short edges are straight.
    Vec3 forward_;
    Vec3 right_;
    Vec3 up_;
    std::vector<Vec3> rim_;
    std::vector<Flat> flatRim_;
    std::vector<double> areaSums_;  ///< Running sums over the triangles from the plane's origin to each edge.

    // An area has these in place of a rim: for each part its polygon, and then those of its holes.
    std::vector<std::vector<Zone>> parts_;
};

}  // namespace sandtable
