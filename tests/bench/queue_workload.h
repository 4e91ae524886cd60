// What every queue in the benchmark is asked to do, and how it is timed. For one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/kernel/event.h"

namespace sandtable {

enum class Pattern : std::uint8_t {
    Hold,      ///< Each event reschedules itself after an exponential delay, with a mean of 1 s.
    Periodic,  ///< The events have periods of 0.1, 0.2, 0.5 and 1 s in turn, all in phase.
    Cancel     ///< As Hold, and each firing gives nine random events a new exponential delay.
};

/// Random numbers are drawn beforehand from a fixed seed. Each event is an object of its own, and their classes are
/// hidden from the queues' code so that `execute` stays a virtual call.
class Workload {
public:
    Workload(Pattern pattern, std::uint32_t pending, Context& context);
    Workload(const Workload&) = delete;
    Workload& operator=(const Workload&) = delete;

    Pattern pattern() const { return pattern_; }
    std::uint32_t pending() const { return static_cast<std::uint32_t>(events_.size()); }
    const EventPtr& event(std::uint32_t index) const { return events_[index]; }

    /// Runs an event at `now`, and returns when it is next due.
    Time fire(const Event& event, Time now) { return now + event.execute(context_).period; }

    /// Follows each firing: calls `rearm(index, due)` for the events that are to be re-timed.
    template <class Rearm>
    void rearm(Time now, Rearm rearm) {
        for (std::uint32_t i = 0; i < rearmings_; ++i) {
            rearm(victims_[nextVictim_++ % kDraws], now + nextDelay());
        }
    }

    std::uint32_t rearmings() const { return rearmings_; }
    Time nextDelay() { return delays_[nextDelay_++ % kDraws]; }

private:
    static constexpr std::size_t kDraws = std::size_t{1} << 22;

    Pattern pattern_;
    std::uint32_t rearmings_;
    Context& context_;
    std::vector<Time> delays_;
    std::vector<std::uint32_t> victims_;
    std::size_t nextDelay_ = 0;
    std::size_t nextVictim_ = 0;
    std::vector<EventPtr> events_;
};

/// A queue that has been filled with a workload's events, each due at `fire(event, 0)`.
class Contender {
public:
    struct Progress {
        std::int64_t firings = 0;
        Time now;
    };

    virtual ~Contender() = default;

    /// Fires at least that many events.
    virtual Progress run(std::int64_t firings) = 0;
};

using ContenderFactory = std::function<std::unique_ptr<Contender>(Workload&)>;

/// Registers one benchmark. Returns true, so that it can initialise a constant.
bool enterTrial(const std::string& title, Pattern pattern, std::uint32_t pending, const ContenderFactory& make);

/// Registers queue/PATTERN/NAME/SIZE for every pattern and size, likewise.
bool enterQueue(const std::string& name, const ContenderFactory& make);

template <class Queue>
bool enterQueue(const std::string& name) {
    return enterQueue(name, [](Workload& workload) { return std::make_unique<Queue>(workload); });
}

}  // namespace sandtable
