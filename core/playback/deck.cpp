// Moving in time.
#include "core/playback/deck.h"

#include <algorithm>

#include "core/playback/charter.h"
#include "core/playback/history/comparer.h"
#include "core/playback/history/explainer.h"
#include "core/playback/history/live_reel.h"
#include "core/playback/node_link.h"
#include "core/playback/recording/saver.h"
#include "core/scenario/scenario.h"

namespace sandtable {

Deck::Deck(std::shared_ptr<const Scenario> scenario) : Deck(std::make_unique<LiveReel>(std::move(scenario)), {}) {}

Deck::Deck(std::unique_ptr<Reel> reel, Outline outline)
    : reel_(std::move(reel)),
      cursor_(reel_->cursor()),
      liveReel_(dynamic_cast<LiveReel*>(reel_.get())),
      liveCursor_(dynamic_cast<LiveCursor*>(cursor_.get())),
      branches_(outline),
      saved_(std::move(outline)) {
    changeStoryline(Time(), Mode::Paused);
}

Deck::~Deck() {
    if (saver_) {
        saver_->finish(playhead());
    }
}

const Setting& Deck::setting() const {
    return *reel_->setting();
}

Time Deck::time() const {
    return std::max(cursor_->time(), Time());
}

Time Deck::destination() const {
    return trip_ && !trip_->throughout ? trip_->target : cursor_->time();
}

const Playhead* Deck::playhead() const {
    return liveCursor_ ? liveCursor_->playhead() : nullptr;
}

void Deck::depart(Time target, Mode then) {
    save(true);
    target = std::min(roundUp(std::max(target, Time()), setting().step), setting().end.value_or(Time::never()));
    trip_ = Trip{target, then};
    ++trips_;
    waiting_ = false;
    status_ = {.mode = then == Mode::Reversing ? then : Mode::Seeking, .origin = time(), .target = target};
}

void Deck::restart() {
    depart(Time(), playsOn() ? Mode::Playing : Mode::Paused);
}

void Deck::seek(Time time) {
    depart(time, Mode::Paused);
}

void Deck::step() {
    seek(destination().laterBy(setting().step));
}

void Deck::stepBack() {
    const bool midFrame = !trip_ && liveCursor_ && !liveCursor_->whole();
    seek(destination() - (midFrame ? Time() : setting().step));
}

void Deck::runUntil(Time time) {
    seek(time);
    trip_->throughout = trip_->cued = trip_->target > cursor_->time();
    arm();
}

void Deck::hunt(std::optional<EventHandle> event) {
    if (!liveCursor_ || cursor_->ended()) {
        return pause();
    }
    // The target is only for the progress that is shown.
    const Scheduler* scheduler = playhead() ? &playhead()->world().scheduler() : nullptr;
    const std::optional<Time> left = event && scheduler ? scheduler->timeLeft(*event) : std::nullopt;
    seek(left ? scheduler->now().laterBy(*left) : setting().end.value_or(time()));
    trip_->throughout = trip_->cued = true;
    trip_->hunt.emplace(liveCursor_->whole() ? 0 : eventsShown_, event);
    arm();
}

void Deck::play() {
    if (trip_ && !trip_->throughout) {
        trip_->then = Mode::Playing;
        status_.mode = Mode::Seeking;
    } else if (mode() != Mode::Playing) {
        land(Mode::Playing);
    }
}

void Deck::playBackwards() {
    depart(destination(), Mode::Reversing);
}

void Deck::reverseTo(Time time) {
    depart(time, Mode::Reversing);
}

void Deck::pause() {
    if (trip_ && !waiting_ && (trip_->then != Mode::Paused || cursor_->time() < Time())) {
        // It was only on its way to the frame that it was to show next.
        trip_->then = Mode::Paused;
        status_.mode = Mode::Seeking;
    } else if (status_.running()) {
        land(Mode::Paused);
    }
}

void Deck::setBreakpoints(const std::vector<Breakpoint>& breakpoints) {
    breakpoints_.set(breakpoints);
    arm();
}

void Deck::arm() {
    breakpoints_.arm(playhead() ? &playhead()->world() : nullptr);
}

void Deck::land(Mode mode, std::string message) {
    trip_.reset();
    waiting_ = false;
    const bool ended = cursor_->ended();
    branches_.reach(outline().current, time(), ended);
    if (mode == Mode::Reversing) {
        mode = time() > Time() ? mode : Mode::Paused;
    } else if (ended) {
        try {
            mode = Mode::Ended;
            message = cursor_->conclusion();
        } catch (const RunError& error) {
            return fail(error);
        }
    } else if (mode == Mode::Playing) {
        arm();
    }
    status_ = {.mode = mode, .message = std::move(message)};
}

void Deck::fail(const std::exception& error) {
    trip_.reset();
    eventsShown_ = 0;
    branches_.reach(outline().current, time(), true);
    status_ = {.mode = Mode::Failed, .message = error.what()};
}

void Deck::setNodes(NodeLink* nodes) {
    nodes_ = closedToNodes_ ? nullptr : nodes;
    waiting_ = warnedOfNodes_ = false;
    if (nodes_) {
        if (mode() == Mode::Paused) {
            status_.message.clear();  // It may say that nothing listens.
        }
        nodes->begin(liveReel_ ? liveReel_->scenario() : nullptr);
    }
}

/// Whether the nodes' messages for the next frame are there, or will not come.
bool Deck::hasPost() {
    if (!liveCursor_ || (!nodes_ && liveReel_->scenario()->nodes.empty()) || !liveCursor_->whole() ||
        cursor_->time() < Time()) {
        return true;
    }
    Traffic& traffic = *liveReel_->traffic();
    if (nodes_) {
        if (!traffic.settled(playhead()->lineage(), time())) {
            heardUnsaved_ = true;
            waiting_ = !nodes_->exchange(*playhead(), cursor_->log(), traffic);
        }
        return !waiting_;
    }
    if (!traffic.begun()) {
        land(Mode::Paused, "Nothing listens for nodes, and " + nodesLacking(*liveReel_->scenario()));
        return false;
    }
    if (time() >= branches_.current().reached && time() > traffic.reach() && !std::exchange(warnedOfNodes_, true)) {
        land(Mode::Paused, "Nothing listens for nodes, and " + nodesLacking(*liveReel_->scenario()) +
                               ". Their journal ends here; playing on goes without them");
        return false;
    }
    return true;
}

void Deck::advance() {
    if (trip_ && trip_->hunt) {
        Hunt& hunt = *trip_->hunt;
        liveCursor_->advance([&](const EventDone& done) { return hunt.see(done); });
        eventsShown_ = hunt.seen();
        if (!hunt.found().empty()) {
            return land(Mode::Paused, hunt.found());
        }
        hunt.nextFrame();
    } else {
        cursor_->advance();
    }
    branches_.reach(outline().current, time(), false);
    if (!breakpoints_.empty() && (!trip_ || trip_->throughout)) {
        std::string met = breakpoints_.check(cursor_->fresh(), playhead() ? &playhead()->world() : nullptr);
        if (!met.empty()) {
            land(Mode::Paused, std::move(met));
        }
    }
}

void Deck::proceed() {
    waiting_ = false;
    try {
        if (trip_ && !std::exchange(trip_->cued, true)) {
            cursor_->cue(branches_.storyline(), trip_->target);
            status_.origin = time();
        } else if (!cursor_->ended() && hasPost()) {
            advance();
        }
        if (trip_ && (cursor_->ended() || (!trip_->hunt && cursor_->time() >= trip_->target))) {
            land(trip_->then);
        } else if (mode() == Mode::Playing && cursor_->ended()) {
            land(Mode::Paused);
        } else if (mode() == Mode::Playing && comparer_ && comparer_->behind(time())) {
            comparer_->follow(time());
        }
    } catch (const std::exception& error) {
        fail(error);
    }
    save(false);
}

}  // namespace sandtable
