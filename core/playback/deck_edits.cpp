// Changing the history.
#include "core/playback/charter.h"
#include "core/playback/deck.h"
#include "core/playback/history/comparer.h"
#include "core/playback/history/live_reel.h"
#include "core/scenario/scenario.h"

namespace sandtable {

/// The cursor is cued at once, so that it is never left on a storyline that no branch has.
void Deck::changeStoryline(Time time, Mode then) {
    if (liveReel_) {
        liveReel_->keyframes().setStorylines(branches_.storylines());
        charter_ = std::make_unique<Charter>(*liveReel_, branches_.storyline());
        charter_->request(views_);
    }
    notes_.reset();
    compareWith(comparer_ ? comparer_->other() : 0);
    depart(time, then);
    proceed();
}

void Deck::followEdit() {
    ++run_;
    changeStoryline(destination(), playsOn() ? Mode::Playing : Mode::Paused);
}

std::string Deck::command(Command command, const std::string& branchName) {
    if (!liveCursor_) {
        return "this recording is shown from its samples, and takes no commands";
    }
    if (trip_) {
        return "the run is on its way to another time; wait for it, or cancel that";
    }
    if (cursor_->time() < Time()) {
        return "the run has no frame at which to give a command";
    }
    const bool midFrame = !liveCursor_->whole();
    command.time = time();
    const auto refusalAt = [&](const LiveCursor& cursor) {
        return Run(cursor.playhead()->run()).obey(command, liveReel_->dispatcher(), {});
    };
    std::string refusal = midFrame ? "" : refusalAt(*liveCursor_);
    if (midFrame) {
        // On the side, so that a refusal leaves even the view as it is: before this frame, or else after it.
        LiveCursor aside(*liveReel_);
        for (aside.cue(branches_.storyline(), time()); aside.time() < time();) {
            aside.advance();
        }
        if (refusal = refusalAt(aside); !refusal.empty() && mode() != Mode::Failed) {
            try {
                aside.advance();
                command.time = aside.time();
                refusal = refusalAt(aside);
            } catch (const RunError&) {
                command.time = time();  // There is no after.
            }
        }
        refusal += refusal.empty() ? ""
                                   : ". A command acts between frames: to stop what comes and goes within one, ask why "
                                     "it is there, and change that";
    }
    if (!refusal.empty()) {
        return refusal;
    }
    const Time when = command.time;
    const BranchId before = outline().current;
    branches_.add(std::move(command), branchName);
    run_ += midFrame || outline().current != before ? 1 : 0;
    changeStoryline(when, mode() == Mode::Playing ? Mode::Playing : Mode::Paused);
    return {};
}

std::shared_ptr<Deck> Deck::revised(std::shared_ptr<const Scenario> scenario,
                                    const std::map<std::string, std::string>& renamed) const {
    Outline kept = outline();
    for (Branch& branch : kept.branches) {
        branch.reached = Time();
        for (Command& command : branch.journal) {
            command.entity = renamed.contains(command.entity) ? renamed.at(command.entity) : command.entity;
        }
    }
    kept.redo.clear();
    // Nodes' messages belong to frames, and so do not outlast a change of the step.
    const bool heard = liveReel_ && liveReel_->traffic()->hasMessages() && scenario->step == setting().step;
    auto reel = std::make_unique<LiveReel>(std::move(scenario), heard ? liveReel_->traffic() : nullptr);
    auto deck = std::make_shared<Deck>(std::move(reel), std::move(kept));
    deck->saved_ = saver_ ? outline() : saved_;
    deck->heardUnsaved_ = heardUnsaved_;
    return deck;
}

void Deck::undo() {
    withdraw(branches_.current().journal.size() - 1);
}

void Deck::withdraw(std::size_t index) {
    if (liveCursor_ && branches_.withdraw(index)) {
        followEdit();
    }
}

void Deck::redo() {
    if (branches_.redo()) {
        followEdit();
    }
}

void Deck::switchTo(BranchId branch) {
    const BranchId before = outline().current;
    if (!branches_.switchTo(branch)) {
        return;
    }
    // Going over to the compared branch turns the comparison round.
    if (comparer_ && comparer_->other() == branch) {
        compareWith(before);
    }
    followEdit();
}

void Deck::removeBranch(BranchId branch) {
    const bool wasCurrent = branch == outline().current;
    if (!liveCursor_ || !branches_.remove(branch)) {
        return;
    }
    if (wasCurrent) {
        followEdit();
    } else if (comparer_ && comparer_->other() == branch) {
        compareWith(0);
    }
}

}  // namespace sandtable
