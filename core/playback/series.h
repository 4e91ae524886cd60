// The values of one probe over a run, in bounded memory. For one thread.
#pragma once

#include <optional>
#include <vector>

#include "core/playback/frame.h"

namespace sandtable {

/// It sees every frame's value. When it is full it merges neighbours, keeping each stretch's first, least, greatest and
/// last, so however long the run, it keeps every value that is the extreme within a 500th of the run on either side.
class Series {
public:
    static constexpr std::size_t kMostPoints = 4000;

    void add(double time, double value);

    /// Puts another's points before its own.
    void prepend(const Series& earlier);

    std::vector<Curve::Point> points() const;
    std::size_t bytes() const { return points_.capacity() * sizeof(Curve::Point); }

private:
    void append(Curve::Point point);
    void thin();

    std::vector<Curve::Point> points_;
    std::optional<Curve::Point> latest_;  ///< The end of a level stretch, which is not among the points yet.
};

}  // namespace sandtable
