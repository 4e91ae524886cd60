// A history whose frames are computed: keyframes, and the cursors that go on from them. For one thread at a time.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/playback/history/keyframes.h"
#include "core/playback/history/reel.h"
#include "core/playback/history/traffic.h"
#include "core/playback/observer.h"
#include "core/playback/timing.h"

namespace sandtable {

class LiveLog;

class LiveReel final : public Reel {
public:
    /// Is told of each whole step that any cursor computes, also of those that were computed before.
    using Witness = std::function<void(const Playhead&)>;

    explicit LiveReel(std::shared_ptr<const Scenario> scenario, std::shared_ptr<Traffic> traffic = nullptr);

    const std::shared_ptr<const Setting>& setting() const override { return setting_; }
    const std::shared_ptr<const Archive>& archive() const override;
    std::unique_ptr<Cursor> cursor() override;
    Time before(const Storyline& storyline, std::uint64_t line) override;

    const std::shared_ptr<const Scenario>& scenario() const { return scenario_; }
    const std::shared_ptr<Traffic>& traffic() const { return traffic_; }
    Keyframes& keyframes() { return keyframes_; }
    Dispatcher& dispatcher() { return dispatcher_; }
    void setWitness(Witness witness) { witness_ = std::move(witness); }

    /// It is told of the same steps.
    void setLog(std::shared_ptr<LiveLog> log) { log_ = std::move(log); }

    /// Counts each step as taking this long, so that where keyframes fall does not depend on the machine.
    void assumeStepCost(std::chrono::nanoseconds cost) { stepCost_ = cost; }

    /// One step of a moment, of which the reel keeps what it needs.
    void step(Moment& moment, const Storyline& storyline, const std::vector<Probe>& probes,
              const EventWatch& onEvent = {}, Costs* costs = nullptr);

private:
    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<const Setting> setting_;
    std::shared_ptr<Traffic> traffic_;
    Dispatcher dispatcher_{{.threads = 0}};
    Keyframes keyframes_;
    Witness witness_;
    std::shared_ptr<LiveLog> log_;
    std::optional<std::chrono::nanoseconds> stepCost_;
};

class LiveCursor final : public Cursor {
public:
    explicit LiveCursor(LiveReel& reel) : reel_(reel), observer_(reel.setting()) {}

    void cue(const Storyline& storyline, Time time) override;
    void advance() override { advance({}); }
    void narrate(std::deque<Comparison::Happening>& story) override;
    Time time() const override;
    bool ended() const override { return whole() && moment_->playhead.run().ended(); }
    std::string conclusion() const override;
    const LogBook& log() const override;
    const std::vector<LogLine>& fresh() const override { return fresh_; }
    void request(const ViewRequest& views) override;
    bool busy() const override { return whole() && moment_->plotter.gap(); }
    void work() override;
    bool owesMore() const override { return moment_ && observer_.owesMore(); }
    std::shared_ptr<Frame> frame(bool playing, bool complete) override;

    /// The watch sees the frame's own events. If it stops them the cursor shows that state, and its time stays.
    void advance(const EventWatch& onEvent);

    /// False if it shows a part of a frame, or nothing.
    bool whole() const { return moment_ && moment_->playhead.whole(); }

    /// Back to the last whole frame, computing whatever that takes.
    void makeWhole();

    /// Null before it is cued, or if the world cannot be built.
    const Playhead* playhead() const { return moment_ ? &moment_->playhead : nullptr; }

private:
    /// A run on the side that gives late probes their past.
    struct Shadow {
        Storyline storyline;
        Moment moment;
    };

    void step(const EventWatch& onEvent = {});
    Costs* costs() { return timing_ ? &timing_->costs : nullptr; }
    void obeyCommands(const EventWatch& onEvent = {});

    LiveReel& reel_;
    Storyline storyline_;
    std::optional<Moment> moment_;
    std::optional<Moment> foothold_;  ///< The last whole frame, while the next is stepped through.
    std::optional<Shadow> shadow_;
    std::vector<LogLine> fresh_;
    std::vector<Probe> probes_;
    Observer observer_;
    std::optional<Timing> timing_;  ///< While the views ask for it.
};

}  // namespace sandtable
