#include "ui/charts/trace.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/playback/chart_excerpt.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

CurvePoints::const_iterator firstFrom(const CurvePoints& points, double time) {
    return std::ranges::lower_bound(points, time, {}, &Curve::Point::time);
}

CurvePoints::const_iterator firstAfter(const CurvePoints& points, double time) {
    return std::ranges::upper_bound(points, time, {}, &Curve::Point::time);
}

Curve::Point pointBetween(const Curve::Point& a, const Curve::Point& b, double time) {
    return {time, std::lerp(a.value, b.value, (time - a.time) / (b.time - a.time))};
}

/// Puts the frame's detail in the place of what the curve has of that time. Nothing is added after the curve's end.
CurvePoints detailed(const Curve& curve, const Frame& frame) {
    const Curve* fine = frame.detail ? curveOf(frame.detail->curves, curve.probe) : nullptr;
    const CurvePoints& coarse = curve.points;
    if (!fine || coarse.empty()) {
        return coarse;
    }
    const ChartSpan& span = frame.detail->span;
    CurvePoints points(coarse.begin(), firstFrom(coarse, span.from.seconds()));
    points.insert(points.end(), fine->points.begin(), firstAfter(fine->points, coarse.back().time));
    if (coarse.back().time <= span.to.seconds() && (points.empty() || points.back().time < coarse.back().time)) {
        points.push_back(coarse.back());
    }
    points.insert(points.end(), firstAfter(coarse, span.to.seconds()), coarse.end());
    return points;
}

}  // namespace

QString titleOf(const Probe& probe) {
    if (probe.source == Probe::Source::QueueDepth) {
        return QCoreApplication::translate("Charts", "Queue depth");
    }
    return qText(probe.source == Probe::Source::Field ? probe.entity + " · " + probe.name : probe.name).simplified();
}

QString unitOf(const Curve& curve) {
    return curve.unit.empty() ? unitText(curve.dimension) : qText(curve.unit);
}

const Curve* curveOf(const std::vector<Curve>& curves, const Probe& probe) {
    const auto curve = std::ranges::find(curves, probe, &Curve::probe);
    return curve == curves.end() ? nullptr : &*curve;
}

Trace traceOf(const Frame& frame, const Probe& probe) {
    const bool behind = frame.ahead && frame.ahead->span.to > frame.time;
    const Curve* ahead = behind ? curveOf(frame.ahead->curves, probe) : nullptr;
    Trace trace{probe};
    const auto take = [&trace](const Curve* curve, const Frame& from, CurvePoints& points) {
        if (curve) {
            points = detailed(*curve, from);
            if (trace.unit.isEmpty()) {
                trace.unit = unitOf(*curve);
                trace.dimension = curve->dimension;
            }
        }
    };
    take(ahead ? ahead : curveOf(frame.curves, probe), frame, trace.points);
    // A rival that is still on its way may be later than this frame.
    if (frame.comparison && frame.rival && frame.rival->time <= frame.time) {
        take(curveOf(frame.rival->curves, probe), *frame.rival, trace.rival);
    }
    return trace;
}

CurvePoints thinned(const CurvePoints& points, TimeRange range, int columns) {
    const auto columnOf = [&](const Curve::Point& point) {
        return std::floor((point.time - range.from) / range.length() * columns);
    };
    const auto begin = firstFrom(points, range.from);
    const auto end = firstAfter(points, range.to);
    CurvePoints kept;
    if (begin != points.begin() && begin != points.end() && begin->time > range.from) {
        kept.push_back(pointBetween(begin[-1], *begin, range.from));
    }
    for (auto first = begin; first != end;) {
        const double column = columnOf(*first);
        const auto last = std::find_if(first, end, [&](const Curve::Point& point) { return columnOf(point) > column; });
        const auto [low, high] = std::ranges::minmax_element(first, last, {}, &Curve::Point::value);
        auto latest = last;
        for (const auto point : {first, std::min(low, high), std::max(low, high), last - 1}) {
            if (std::exchange(latest, point) != point) {
                kept.push_back(*point);
            }
        }
        first = last;
    }
    if (end != points.begin() && end != points.end() && end[-1].time < range.to) {
        kept.push_back(pointBetween(end[-1], *end, range.to));
    }
    return kept;
}

std::optional<Reading> readingAt(const CurvePoints& points, double time) {
    const auto later = firstAfter(points, time);
    if (later == points.begin()) {
        return std::nullopt;
    }
    const Curve::Point& earlier = later[-1];
    if (earlier.time == time || (later != points.end() && later->value == earlier.value)) {
        return Reading{earlier.value};
    }
    return later == points.end() ? std::nullopt
                                 : std::optional(Reading{pointBetween(earlier, *later, time).value, false});
}

QString withUnit(const QString& number, const QString& unit) {
    return unit.isEmpty() || unit == "°" || unit == "°/s" ? number + unit : number + ' ' + unit;
}

QString readingText(const std::optional<Reading>& reading, Dimension dimension, const QString& unit) {
    if (!reading) {
        return "–";
    }
    return (reading->exact ? "" : "≈ ") + withUnit(numberText(reading->value, dimension), unit);
}

}  // namespace sandtable
