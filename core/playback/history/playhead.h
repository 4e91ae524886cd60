// A run that follows a storyline. The state at a time is that time's frame, and then that time's commands.
// Copyable; for one thread at a time.
#pragma once

#include <memory>
#include <vector>

#include "core/playback/history/storyline.h"
#include "core/scenario/node_post.h"
#include "core/scenario/run.h"

namespace sandtable {

class Traffic;

class Playhead {
public:
    /// Short of the first frame. Throws RunError.
    explicit Playhead(std::shared_ptr<const Scenario> scenario, bool keepLog = true, const Workers* workers = nullptr);

    const Run& run() const { return run_; }
    const World& world() const { return run_.world(); }

    /// Of the last whole frame; before the first, one step short of 0.
    Time time() const { return time_; }

    /// False if a frame has failed or was stopped by a watch. It can then only be looked at.
    bool whole() const { return whole_; }

    std::size_t stage() const { return stage_; }
    Lineage lineage() const { return lineage_; }

    /// The lineage before the last step. It differs if that step was a command.
    Lineage previousLineage() const { return previousLineage_; }

    /// Whether going on from here gives that storyline.
    bool isOn(const Storyline& storyline) const;

    /// Whether the storyline has a command for this time that is not obeyed yet.
    bool owes(const Storyline& storyline) const { return storyline.endOf(stage_) <= time_; }

    /// Obeys the command that it owes, or else computes the next frame. A command that can no longer be carried out,
    /// as after an earlier one was taken back, only leaves a line that says so. A frame begins with the messages that
    /// nodes sent in answer to the one before. Throws RunError.
    void step(const Storyline& storyline, Dispatcher& dispatcher, const Watch& watch, Traffic* traffic = nullptr);

    /// Of the last frame: the lineage in which it was computed, the nodes' messages that went into it, and which of
    /// those were refused.
    Lineage frameLineage() const { return frameLineage_; }
    const std::string& post() const { return post_; }
    const std::vector<NodeRefusal>& refusals() const { return refusals_; }

    /// The lines that the last step wrote, also if it failed.
    const std::vector<LogLine>& fresh() const { return fresh_; }
    void dropFresh() { fresh_ = std::vector<LogLine>(); }

private:
    bool advance(Dispatcher& dispatcher, const Watch& watch, Traffic* traffic);

    Run run_;
    Time time_;
    bool whole_ = true;
    std::size_t stage_ = 0;
    Lineage lineage_ = 0;
    Lineage previousLineage_ = 0;
    Lineage frameLineage_ = 0;
    std::string post_;
    std::vector<NodeRefusal> refusals_;
    std::vector<LogLine> fresh_;
};

}  // namespace sandtable
