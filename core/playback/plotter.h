// Samples the probes of a run at every frame. Copyable; for one thread at a time.
#pragma once

#include <optional>
#include <vector>

#include "core/playback/measure_unit.h"
#include "core/playback/series.h"

namespace sandtable {

class Playhead;
class Run;
struct Scenario;

/// A probe that is asked for late lacks its past, until that is filled in from a run that had it from the start.
class Plotter {
public:
    /// The last step that some probes have missed.
    struct Gap {
        Time time;
        std::size_t stage = 0;
    };

    /// The queue's depth and the measures are always plotted.
    explicit Plotter(const Scenario& scenario);

    /// True if that has opened a gap, or moved it.
    bool choose(const std::vector<Probe>& probes, const Playhead& playhead);

    void sample(const Run& run);

    /// Whether it has all of these, from the start.
    bool covers(const std::vector<Probe>& probes) const;
    const std::optional<Gap>& gap() const { return gap_; }

    /// From one that covers the same probes, and stands at the gap's end.
    void fill(const Plotter& past);

    std::vector<Curve> curves() const;
    std::size_t bytes() const;

private:
    struct Plot {
        Probe probe;
        std::size_t measure = 0;
        MeasureUnit unit;  ///< Its field is cleared once that has given the dimension.
        Series series;
        bool complete = true;
    };

    static void record(const Run& run, Plot& plot);

    std::vector<Plot> plots_;
    std::optional<Gap> gap_;
};

}  // namespace sandtable
