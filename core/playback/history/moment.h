// A run at one point of its history, with all that the views show of how it got there.
// For one thread at a time.
#pragma once

#include <chrono>
#include <deque>
#include <memory>

#include "core/kernel/dispatcher.h"
#include "core/playback/history/packed_log.h"
#include "core/playback/history/playhead.h"
#include "core/playback/plotter.h"

namespace sandtable {

using EventWatch = decltype(Watch::onEvent);

struct Moment {
    /// Short of the first frame. Throws RunError.
    explicit Moment(const std::shared_ptr<const Scenario>& scenario, const Workers* workers = nullptr);

    /// The playhead's step, and taking note of it.
    void step(const Storyline& storyline, Dispatcher& dispatcher, const EventWatch& onEvent = {},
              Traffic* traffic = nullptr, Costs* costs = nullptr);

    /// A copy to keep, whose `log` is empty; and from such a copy, one to go on with.
    Moment toKeyframe();
    Moment restored() const;

    /// Of a keyframe.
    void weigh(Scales& scales) const;

    Playhead playhead;
    LogBook log;
    PackedLog packedLog;  ///< As of the last keyframe.
    Plotter plotter;
    std::deque<std::shared_ptr<const TrailSample>> trail;
    std::shared_ptr<const MessageTrace> messages;  ///< Of the latest step that had any.

    /// The wall time that computing it from t = 0 took, and that at the last keyframe. Nothing shown depends on them.
    std::chrono::nanoseconds work{};
    std::chrono::nanoseconds workKept{};

private:
    void extendTrail();

    Time trailInterval_;
};

}  // namespace sandtable
