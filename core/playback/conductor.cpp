#include "core/playback/conductor.h"

#include "core/scenario/scenario.h"

namespace sandtable {

Conductor::Conductor(NodeLink& link, const std::shared_ptr<const Scenario>& scenario, const Playhead& run,
                     Traffic& traffic)
    : link_(link), scenario_(scenario), run_(run), traffic_(traffic) {
    link_.begin(scenario);
    link_.setBell([this] {
        {
            const std::scoped_lock lock(mutex_);
            rung_ = true;
        }
        bell_.notify_one();
    });
}

Conductor::~Conductor() {
    link_.setBell({});
}

Status::Mode Conductor::mode() const {
    if (target_) {
        return Status::Mode::Seeking;
    }
    return paused_ ? Status::Mode::Paused : Status::Mode::Playing;
}

void Conductor::control(const NodeLink::Control& control) {
    using Verb = NodeLink::Control::Verb;
    held_ = true;
    paused_ = control.verb != Verb::Play;
    if (control.verb == Verb::Pause) {
        target_ = playhead()->time() < Time() ? std::optional(Time()) : std::nullopt;
    } else if (control.verb != Verb::Play) {
        const Time wanted =
            control.verb == Verb::Seek ? control.time : target_.value_or(playhead()->time()).laterBy(scenario_->step);
        target_ = roundUp(std::min(wanted, scenario_->duration.value_or(wanted)), scenario_->step);
        if (*target_ < playhead()->time()) {
            past_.emplace(scenario_, false);
        }
    }
}

bool Conductor::await(const std::function<bool()>& goOn) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kLongestSleep{100};
    log_.append(run_.fresh());
    while (goOn()) {
        if (target_ && playhead()->time() >= *target_) {
            target_.reset();
        }
        attend();
        if (target_ && playhead()->time() >= *target_) {
            continue;
        }
        const bool moving = target_ || !paused_;
        if (moving && past_) {
            past_->step(Storyline(), dispatcher_, {}, &traffic_);
            if (past_->time() == run_.time()) {
                past_.reset();
            }
            continue;
        }
        if (moving && link_.exchange(run_, log_, traffic_)) {
            return true;
        }
        const Clock::time_point end = Clock::now() + kLongestSleep;
        std::unique_lock lock(mutex_);
        bell_.wait_until(lock, moving ? std::min(end, link_.deadline()) : end, [this] { return rung_; });
        rung_ = false;
    }
    return false;
}

}  // namespace sandtable
