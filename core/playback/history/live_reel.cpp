#include "core/playback/history/live_reel.h"

#include "core/playback/live_log.h"
#include "core/playback/player.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

std::pair<Time, std::size_t> progressOf(const Moment& moment) {
    return {moment.playhead.time(), moment.playhead.stage()};
}

}  // namespace

LiveReel::LiveReel(std::shared_ptr<const Scenario> scenario, std::shared_ptr<Traffic> traffic)
    : scenario_(std::move(scenario)),
      setting_(settingOf(*scenario_)),
      traffic_(traffic ? std::move(traffic) : std::make_shared<Traffic>()),
      keyframes_(kDefaultHistoryBudget) {}

const std::shared_ptr<const Archive>& LiveReel::archive() const {
    return scenario_->options.archive;
}

std::unique_ptr<Cursor> LiveReel::cursor() {
    return std::make_unique<LiveCursor>(*this);
}

Time LiveReel::before(const Storyline& storyline, std::uint64_t line) {
    const Moment* moment = keyframes_.latest(storyline, Time::never(),
                                             [&](const Moment& each) { return each.packedLog.written() < line; });
    return moment ? moment->playhead.time() : Time() - setting_->step;
}

void LiveReel::step(Moment& moment, const Storyline& storyline, const std::vector<Probe>& probes,
                    const EventWatch& onEvent, Costs* costs) {
    const Pacer::Instant start = Pacer::Clock::now();
    const LiveLog::Mark from = LiveLog::markOf(moment.playhead);
    try {
        moment.step(storyline, dispatcher_, onEvent, traffic_.get(), costs);
    } catch (const RunError&) {
        if (log_) {
            log_->witnessFailure(from, moment.playhead);
        }
        throw;
    }
    moment.work += stepCost_.value_or(Pacer::Clock::now() - start);
    const Playhead& playhead = moment.playhead;
    if (!playhead.whole()) {
        return;
    }
    const Charge logging(costs, kLogWork);
    if (log_) {
        log_->witness(from, playhead);
    }
    for (const LogLine& line : playhead.fresh()) {
        notes().add(playhead.lineage(), line);
    }
    const Charge keeping(costs, kHistoryWork);
    keyframes_.offer(moment);
    if (!probes.empty()) {
        keyframes_.offerPlots(moment, probes);
    }
    if (witness_) {
        witness_(playhead);
    }
}

void LiveCursor::cue(const Storyline& storyline, Time time) {
    storyline_ = storyline;
    const Moment* const keyframe = reel_.keyframes().latest(storyline, time);
    const Moment* best = keyframe;
    for (const std::optional<Moment>* own : {&foothold_, &moment_}) {
        if (*own && (*own)->playhead.isOn(storyline) && (*own)->playhead.time() <= time &&
            (!best || progressOf(**own) >= progressOf(*best))) {
            best = &**own;
        }
    }
    if (!moment_ || best != &*moment_) {
        shadow_.reset();
        observer_.forget();
        // The old one lives until the new one is made, which then takes over the pages of the log that both have.
        const std::optional<Moment> old = std::exchange(moment_, std::nullopt);
        if (best) {
            moment_.emplace(best == keyframe ? best->restored() : *best);
        } else {
            moment_.emplace(reel_.scenario(), &reel_.dispatcher().workers());
        }
        moment_->plotter.choose(probes_, moment_->playhead);
    }
    fresh_.clear();
    obeyCommands();
}

void LiveCursor::makeWhole() {
    if (whole()) {
        return;
    }
    const Time last = time();
    for (cue(storyline_, last); time() < last; obeyCommands()) {
        step();
    }
    foothold_ = moment_;
}

void LiveCursor::step(const EventWatch& onEvent) {
    observer_.touch();
    reel_.step(*moment_, storyline_, probes_, onEvent, costs());
    const Charge logging(costs(), kLogWork);
    fresh_.insert(fresh_.end(), moment_->playhead.fresh().begin(), moment_->playhead.fresh().end());
}

void LiveCursor::obeyCommands(const EventWatch& onEvent) {
    while (whole() && moment_->playhead.owes(storyline_)) {
        step(onEvent);
    }
}

void LiveCursor::advance(const EventWatch& onEvent) {
    makeWhole();
    fresh_.clear();
    step(onEvent);
    if (timing_) {
        ++timing_->frames;
    }
    if (whole()) {
        foothold_.reset();
    }
    obeyCommands();
}

void LiveCursor::narrate(std::deque<Comparison::Happening>& story) {
    std::uint64_t told = 0;
    const EventWatch tell = [&](const EventDone& done) {
        const auto& world = static_cast<const World&>(done.host);
        const std::vector<LogLine>& lines = world.untakenLog();
        const std::size_t before = story.size();
        for (auto line = std::ranges::upper_bound(lines, told, {}, &LogLine::id); line != lines.end(); ++line) {
            told = line->id;
            if (line->kind != LogKind::Command) {
                story.push_back({line->time, line->name, wordsOf(*line)});
            }
        }
        // The lines that an event writes say more than its description.
        const std::string_view kind = done.event.kind();
        if (story.size() == before && done.executed && kind != kMovementKind && kind != kCommandKind) {
            story.push_back({world.now(), world.nameOf(done.owner), done.event.describe()});
        }
        return true;
    };
    makeWhole();
    fresh_.clear();
    step(tell);
    obeyCommands(tell);
}

Time LiveCursor::time() const {
    return moment_ ? moment_->playhead.time() : Time() - reel_.setting()->step;
}

std::string LiveCursor::conclusion() const {
    // In the end every measure must have a value, here as on the command line.
    const Run& run = moment_->playhead.run();
    for (std::size_t index = 0; index < run.scenario().measures.size(); ++index) {
        run.measure(index);
    }
    return run.world().stopped().value_or("");
}

const LogBook& LiveCursor::log() const {
    static const LogBook kEmpty;
    return moment_ ? moment_->log : kEmpty;
}

void LiveCursor::request(const ViewRequest& views) {
    observer_.request(views);
    if (views.timing != timing_.has_value()) {
        timing_ = views.timing ? std::optional(Timing()) : std::nullopt;
    }
    if (std::exchange(probes_, views.probes) != views.probes && moment_ &&
        moment_->plotter.choose(probes_, moment_->playhead)) {
        shadow_.reset();
    }
    if (!busy()) {
        shadow_.reset();
    }
}

void LiveCursor::work() {
    // The cursor has been through these frames, so they cannot fail.
    const Plotter::Gap gap = *moment_->plotter.gap();
    if (!shadow_) {
        const Storyline storyline = storyline_.upTo(gap.stage);
        const Moment* start = reel_.keyframes().latest(
            storyline, gap.time, [&](const Moment& each) { return each.plotter.covers(probes_); });
        shadow_.emplace(Shadow{storyline, start ? start->restored() : Moment(reel_.scenario())});
        shadow_->moment.plotter.choose(probes_, shadow_->moment.playhead);
    } else if (progressOf(shadow_->moment) < std::pair(gap.time, gap.stage)) {
        reel_.step(shadow_->moment, shadow_->storyline, probes_);
    } else {
        moment_->plotter.fill(shadow_->moment.plotter);
        shadow_.reset();
    }
}

std::shared_ptr<Frame> LiveCursor::frame(bool playing, bool complete) {
    const Charge showing(costs(), kViewWork);
    const auto frame = moment_ ? observer_.frame(*moment_, playing, complete) : std::make_shared<Frame>();
    frame->timing = timing_ ? std::make_shared<Timing>(*timing_) : nullptr;
    return frame;
}

}  // namespace sandtable
