#include "core/playback/history/playhead.h"

#include "core/kernel/dispatcher.h"
#include "core/playback/history/traffic.h"

namespace sandtable {

Playhead::Playhead(std::shared_ptr<const Scenario> scenario, bool keepLog, const Workers* workers)
    : run_(std::move(scenario), keepLog, workers), time_(Time() - run_.world().scheduler().step()) {}

bool Playhead::isOn(const Storyline& storyline) const {
    return whole_ && stage_ <= storyline.lastStage() && storyline.lineage(stage_) == lineage_ &&
           time_ <= storyline.endOf(stage_);
}

bool Playhead::advance(Dispatcher& dispatcher, const Watch& watch, Traffic* traffic) {
    frameLineage_ = lineage_;
    if (traffic && time_ >= Time()) {
        post_ = traffic->take(lineage_, time_);
        refusals_.clear();
        if (!post_.empty()) {
            // The last frame holds all that happened by its time, so these belong to the instant after it.
            if (!dispatcher.runUntil(run_.world(), time_ + Time::fromTicks(1), watch)) {
                return false;
            }
            refusals_ = deliverPost(post_, run_, watch);
        }
    }
    return run_.world().advance(dispatcher, watch);
}

void Playhead::step(const Storyline& storyline, Dispatcher& dispatcher, const Watch& watch, Traffic* traffic) {
    World& world = run_.world();
    previousLineage_ = lineage_;
    whole_ = false;
    try {
        if (owes(storyline)) {
            const Command& command = storyline.journal()[stage_];
            if (const std::string refusal = run_.obey(command, dispatcher, watch); !refusal.empty()) {
                const EntityId entity = world.find(command.entity);
                world.logCommand(entity ? entity : kWorldEntity, command.words + " (no effect: " + refusal + ")");
            }
            lineage_ = storyline.lineage(++stage_);
            whole_ = true;
        } else if (advance(dispatcher, watch, traffic)) {
            time_ = world.time();
            whole_ = true;
        }
    } catch (...) {
        fresh_ = world.takeLog();
        throw;
    }
    fresh_ = world.takeLog();
}

}  // namespace sandtable
