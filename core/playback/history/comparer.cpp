#include "core/playback/history/comparer.h"

#include <algorithm>

#include "core/kernel/host.h"
#include "core/playback/history/live_reel.h"

namespace sandtable {

Comparer::Comparer(Reel& reel, Branches& branches, BranchId other)
    : reel_(reel), branches_(branches), rival_(reel.cursor()), found_{.other = other} {
    const Journal& ours = branches.current().journal;
    const Journal& theirs = branches.storyline(other).journal();
    const auto [our, their] = std::ranges::mismatch(ours, theirs);
    if (our != ours.end() || their != theirs.end()) {
        const bool isOurs = their == theirs.end() || (our != ours.end() && our->time <= their->time);
        found_.parting = isOurs ? *our : *their;
        found_.partingIn = isOurs ? branches.current().id : other;
    }
    const Time start = found_.parting ? found_.parting->time - reel.setting()->step : Time::never();
    sides_[0] = {.branch = branches.current().id, .time = start};
    sides_[1] = {.branch = other, .time = start};
    if (auto* live = dynamic_cast<LiveReel*>(&reel)) {
        charter_.emplace(*live, branches.storyline(other));
    }
}

void Comparer::request(const ViewRequest& views) {
    rival_->request({.side = views.side, .probes = views.probes});
    if (charter_) {
        charter_->request({.probes = views.probes, .detail = views.detail});
    }
}

bool Comparer::behind(Time time) const {
    return !cued_ || rival_->time() != std::min(time, last_);
}

void Comparer::follow(Time time) {
    time = std::min(time, last_);
    try {
        cued_ = true;
        rival_->cue(branches_.storyline(other()), time);
        if (rival_->time() < time && !rival_->ended()) {
            rival_->advance();
        }
        last_ = rival_->ended() ? rival_->time() : last_;
    } catch (const std::exception&) {
        last_ = rival_->time();
    }
    branches_.reach(other(), rival_->time(), rival_->time() == last_);
}

std::shared_ptr<const Frame> Comparer::rival(Time time) {
    const std::shared_ptr<Frame> frame = rival_->frame(false, false);
    frame->setting = reel_.setting();
    frame->outline = branches_.shared(false);
    frame->notes = std::make_shared<std::vector<NoteMark>>();
    frame->reached = branches_.outline().find(other())->reached;
    frame->status.target = time;
    if (charter_) {
        charter_->addTo(*frame);
    }
    if (behind(time)) {
        frame->status.mode = Status::Mode::Seeking;
    } else if (rival_->time() == last_) {
        frame->status.mode = rival_->ended() ? Status::Mode::Ended : Status::Mode::Failed;
    }
    return frame;
}

/// A branch that is over has nothing more to come, so the other may be followed beyond it.
Time Comparer::limit() const {
    Time limit = Time::never();
    for (const Side& side : sides_) {
        limit = side.over ? limit : std::min(limit, branches_.outline().find(side.branch)->reached);
    }
    return limit;
}

bool Comparer::searching() const {
    const auto needsMore = [this](const Side& side) { return side.untold.empty() && canGoOn(side); };
    return found_.state != Comparison::State::Differ && std::ranges::any_of(sides_, needsMore);
}

bool Comparer::charting() const {
    return charter_ && charter_->busy({rival_->time(), rival_->time()});
}

bool Comparer::busy() const {
    return rival_->busy() || charting() || searching();
}

void Comparer::tell(Side& side) {
    try {
        if (!side.cursor) {
            side.cursor = reel_.cursor();
            side.cursor->cue(branches_.storyline(side.branch), side.time);
        } else if (side.cursor->time() < side.time) {
            side.cursor->advance();
        } else {
            side.cursor->narrate(side.untold);
            side.time = side.cursor->time();
        }
        side.over = side.cursor->ended();
    } catch (const std::exception& error) {
        side.untold.push_back(
            {side.time + reel_.setting()->step, "world", std::string("The run fails: ") + error.what()});
        side.over = true;
    }
}

void Comparer::work() {
    if (rival_->busy()) {
        return rival_->work();
    }
    if (charter_ && charting()) {
        return charter_->work({rival_->time(), rival_->time()});
    }
    auto& [ours, theirs] = sides_;
    const bool oursNext = ours.untold.empty() && canGoOn(ours) &&
                          (ours.time <= theirs.time || !theirs.untold.empty() || !canGoOn(theirs));
    tell(oursNext ? ours : theirs);
    while (!ours.untold.empty() && !theirs.untold.empty() && ours.untold.front() == theirs.untold.front()) {
        ours.untold.pop_front();
        theirs.untold.pop_front();
    }
    if (searching() || (ours.untold.empty() && theirs.untold.empty())) {
        return;
    }
    found_.state = Comparison::State::Differ;
    found_.searched = Time::never();
    for (Side& side : sides_) {
        if (!side.untold.empty()) {
            (&side == sides_.data() ? found_.ours : found_.theirs) = side.untold.front();
            found_.searched = std::min(found_.searched, side.untold.front().time);
        }
        side = {.branch = side.branch};
    }
}

const std::shared_ptr<const Comparison>& Comparer::comparison() {
    if (found_.state != Comparison::State::Differ) {
        found_.state = searching() ? Comparison::State::Searching : Comparison::State::Same;
        found_.searched = std::max(std::min({sides_[0].time, sides_[1].time, limit()}), Time());
    }
    if (!shared_ || shared_->state != found_.state || shared_->searched != found_.searched) {
        shared_ = std::make_shared<Comparison>(found_);
    }
    return shared_;
}

}  // namespace sandtable
