#include "ui/window/frame_meter.h"

#include <algorithm>
#include <ctime>

#include "core/playback/frame.h"

namespace sandtable {

using namespace std::chrono_literals;

std::chrono::nanoseconds threadProcessorTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

void FrameMeter::presented(const Frame& frame, std::chrono::nanoseconds cost,
                           std::chrono::steady_clock::time_point turn) {
    turn_ = turn;
    presented_ = {frame.run, frame.number};
    spent_ += cost;
    if (!frame.status.running()) {
        latest_.clear();
    }
}

void FrameMeter::painted(std::chrono::nanoseconds cost) {
    spent_ += cost;
    if (std::exchange(painted_, presented_) == presented_) {
        return;
    }
    ++displayFrames_;
    const auto processor = threadProcessorTime();
    ++costs_[std::max(std::exchange(spent_, {}), processor - std::exchange(processorMark_, processor)) / 10us];
    latest_.push_back(turn_);
    while (latest_.size() > 2 && latest_.back() - latest_[1] > 1s) {
        latest_.pop_front();
    }
}

void FrameMeter::restart() {
    displayFrames_ = painted_ ? 1 : 0;
    costs_.clear();
    spent_ = {};
    processorMark_ = threadProcessorTime();
}

double FrameMeter::displayRate() const {
    if (latest_.size() < 2) {
        return 0;
    }
    return static_cast<double>(latest_.size() - 1) / std::chrono::duration<double>(latest_.back() - latest_[0]).count();
}

double FrameMeter::costMillisecondsP95() const {
    std::uint64_t total = 0;
    for (const auto& [cost, frames] : costs_) {
        total += frames;
    }
    std::uint64_t within = 0;
    for (const auto& [cost, frames] : costs_) {
        within += frames;
        if (100 * within >= 95 * total) {
            return static_cast<double>(cost) / 100;
        }
    }
    return 0;
}

}  // namespace sandtable
