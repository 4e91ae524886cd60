// Lets nodes take part in a run that has no window, and their clients play, pause, step and seek it. For the run's
// thread.
#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>

#include "core/kernel/dispatcher.h"
#include "core/playback/history/playhead.h"
#include "core/playback/node_link.h"

namespace sandtable {

/// The run itself only goes forwards, because its outputs do. After a seek back, a second run shows the past.
class Conductor final : private NodeLink::Stage {
public:
    /// All must outlast it.
    Conductor(NodeLink& link, const std::shared_ptr<const Scenario>& scenario, const Playhead& run, Traffic& traffic);
    Conductor(const Conductor&) = delete;
    Conductor& operator=(const Conductor&) = delete;
    ~Conductor() override;

    /// After each frame: waits until the next one may be computed. Meanwhile it calls `goOn` some ten times a second,
    /// and answers false if that does.
    bool await(const std::function<bool()>& goOn);

    /// Answers what has come in, without waiting.
    void attend() { link_.attend(*this); }

    /// Whether frames are to be paced, as they are not on the way to a time.
    bool paced() const { return !target_ && !paused_; }

    /// Whether a client has held the run up since the last call.
    bool wasHeld() { return std::exchange(held_, false); }

private:
    const Playhead* playhead() const override { return past_ ? &*past_ : &run_; }
    Status::Mode mode() const override;
    void control(const NodeLink::Control& control) override;

    NodeLink& link_;
    std::shared_ptr<const Scenario> scenario_;
    const Playhead& run_;
    Traffic& traffic_;
    LogBook log_;
    std::optional<Playhead> past_;
    Dispatcher dispatcher_;
    std::optional<Time> target_;
    bool paused_ = false;
    bool held_ = false;

    std::mutex mutex_;
    std::condition_variable bell_;
    bool rung_ = false;
};

}  // namespace sandtable
