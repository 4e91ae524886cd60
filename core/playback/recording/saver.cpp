#include "core/playback/recording/saver.h"

#include <algorithm>

namespace sandtable {

Saver::Saver(LiveReel& reel, Branches& branches, const std::filesystem::path& file, Reply reply,
             std::function<void()> onNews)
    : reel_(reel),
      branches_(branches),
      file_(file.string()),
      reply_(std::move(reply)),
      recorder_(file, reel.scenario(), std::move(onNews)) {}

const Branch* Saver::lacking() const {
    const auto lacks = [this](const Branch& branch) {
        return recorder_.firstMissing(branches_.storyline(branch.id), branch.reached) &&
               std::ranges::count(deadEnds_, branch.journal) == 0;
    };
    const std::vector<Branch>& all = branches_.outline().branches;
    const auto other = std::ranges::find_if(all, lacks);
    if (other == all.end()) {
        return nullptr;
    }
    return lacks(branches_.current()) ? &branches_.current() : &*other;
}

bool Saver::failsAtOnce() const {
    return !deadEnds_.empty() && recorder_.firstMissing(Storyline(), Time());
}

bool Saver::busy() const {
    return reply_ || (!recorder_.writer().failed() && (cursor_ || lacking()));
}

bool Saver::urgent(Time time) const {
    return reply_ || (!recorder_.writer().failed() && recorder_.firstMissing(branches_.storyline(), time) && lacking());
}

void Saver::work() {
    const Branch* branch = cursor_ ? nullptr : lacking();
    if (recorder_.writer().failed() || (!cursor_ && !branch)) {
        cursor_.reset();
        if (failsAtOnce()) {
            return reply_ ? std::exchange(reply_, {})(kNoFrame) : void();
        }
        committed_ = branches_.outline();
        return recorder_.commit(committed_, true, std::exchange(reply_, {}));
    }
    bool over = false;
    try {
        if (branch) {
            target_ = *branch;
            const Storyline& storyline = branches_.storyline(branch->id);
            cursor_.emplace(reel_).cue(storyline,
                                       *recorder_.firstMissing(storyline, branch->reached) - reel_.setting()->step);
        } else {
            cursor_->advance();
        }
        over = cursor_->ended();
    } catch (const RunError&) {
        over = true;
    }
    // After an undo a branch may end, or fail, sooner than it did.
    if (branch = branches_.outline().find(target_.id); over && branch && branch->journal == target_.journal) {
        branches_.reach(branch->id, cursor_->time(), true);
        if (recorder_.firstMissing(branches_.storyline(branch->id), branch->reached)) {
            deadEnds_.push_back(branch->journal);
        }
    }
    const bool there = over || cursor_->time() >= target_.reached;
    save(cursor_->playhead(), there);
    if (there) {
        cursor_.reset();
    }
}

void Saver::save(const Playhead* playhead, bool resting) {
    if ((!resting && !recorder_.due()) || recorder_.writer().failed()) {
        return;
    }
    if (playhead) {
        recorder_.markEnd(*playhead, resting);
    }
    if (recorder_.dirty() || committed_ != branches_.outline()) {
        committed_ = branches_.outline();
        recorder_.commit(committed_, false);
    }
}

void Saver::finish(const Playhead* playhead) {
    while (busy()) {
        work();
    }
    save(playhead, true);
    recorder_.writer().drain();
}

RecordingStatus Saver::status() const {
    if (failsAtOnce()) {
        return {.file = file_, .failure = kNoFrame};
    }
    const Writer& writer = recorder_.writer();
    return {.file = file_, .behind = !writer.failed() && (busy() || !writer.saved()), .failure = writer.failure()};
}

}  // namespace sandtable
