// A probe's curve as the charts need it: joined from the parts that a frame has, thinned for a row of pixels, and read
// at a time. Pure functions, for any thread.
#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "core/playback/frame.h"

namespace sandtable {

/// A stretch of a run, in seconds.
struct TimeRange {
    double from = 0;
    double to = 1;

    double length() const { return to - from; }
    bool holds(double time) const { return time >= from && time <= to; }

    friend bool operator==(const TimeRange&, const TimeRange&) = default;
};

using CurvePoints = std::vector<Curve::Point>;

struct Trace {
    Probe probe;
    Dimension dimension = Dimension::Number;
    QString unit;
    CurvePoints points;
    CurvePoints rival;  ///< Of the compared branch.
};

QString titleOf(const Probe& probe);
QString unitOf(const Curve& curve);

/// Null if there is none.
const Curve* curveOf(const std::vector<Curve>& curves, const Probe& probe);

/// As far as the branch has been computed, and in detail where the frame has that.
Trace traceOf(const Frame& frame, const Probe& probe);

/// The first, lowest, highest and last point of each of `columns` equal parts of the range. A line that leaves the
/// range is cut at its edge.
CurvePoints thinned(const CurvePoints& points, TimeRange range, int columns);

struct Reading {
    double value = 0;
    bool exact = true;  ///< False if it lies on a slope between two points.
};

/// Nothing before the first point or after the last.
std::optional<Reading> readingAt(const CurvePoints& points, double time);

/// "12.5 m/s", "≈ 12.5 m/s", or a dash.
QString readingText(const std::optional<Reading>& reading, Dimension dimension, const QString& unit);
QString withUnit(const QString& number, const QString& unit);

}  // namespace sandtable
