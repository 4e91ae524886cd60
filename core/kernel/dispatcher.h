// Runs a host's due events, batch by batch: fork, then join. It keeps nothing that a result depends on, so any
// dispatcher can go on with any copy of a host. For one thread at a time.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/kernel/costs.h"
#include "core/kernel/host.h"
#include "core/kernel/message.h"
#include "core/kernel/workers.h"

namespace sandtable {

class Peers;

/// Ahead of everything else at its time. The messages of such events are routine, and are left out of a trace.
constexpr std::int32_t kFirstPriority = std::numeric_limits<std::int32_t>::min();

struct DispatchOptions {
    int threads = 1;                 ///< 0 is one for each core.
    std::size_t parallelFrom = 128;  ///< Smaller batches stay on one thread.
    std::uint64_t shuffle = 0;       ///< Unless 0, runs the groups in an order drawn from it, to prove that harmless.
    Peers* peers = nullptr;          ///< Other processes that run a copy of the host, and take a share of its batches.
};

/// Copies of the first messages applied.
struct MessageTrace {
    struct Item {
        Time time;
        Owner sender;
        std::unique_ptr<Message> message;
    };

    std::size_t capacity = 300;
    std::size_t total = 0;
    std::vector<Item> items;
};

/// An event that has just had its turn, and whose messages have been applied.
struct EventDone {
    const Host& host;
    const Event& event;
    EventHandle handle;
    Owner owner;
    bool executed;  ///< Not if it was disabled, held back or aborted.
    bool last;      ///< Nothing else is due by the time that is being run to.
};

/// Ways to look on while events run.
struct Watch {
    MessageTrace* trace = nullptr;

    /// If it answers false the host is left as it stands, to be looked at; it cannot run on.
    std::function<bool(const EventDone&)> onEvent;

    Costs* costs = nullptr;  ///< An event's time includes that of its messages.
};

class Dispatcher {
public:
    static constexpr std::size_t kBatchesPerInstant = 100'000;
    static constexpr std::size_t kEventsPerInstant = 30'000'000;

    explicit Dispatcher(const DispatchOptions& options = {}) : options_(options), workers_(options.threads) {}

    /// Runs all that is due by `time`, and moves the clock there. False if the watch stopped it.
    ///
    /// Throws RunError. If an event threw, nothing of its batch was applied, and the next call tries the batch again.
    /// If a message threw, the host is left half changed and refuses to run on.
    bool runUntil(Host& host, Time time, const Watch& watch = {});

    /// For bulk work between its batches.
    const Workers& workers() const { return workers_; }

private:
    struct Result {
        Scheduler::Fate fate = Scheduler::Fate::Undecided;
        bool executed = false;
        Time period;
        std::uint64_t cause = 0;
        Owner owner = 0;
        std::uint32_t lane = 0;
        std::uint32_t firstMessage = 0;
        std::uint32_t endMessage = 0;
        EventHandle handle;  ///< Only for a watch.
    };

    /// The events of some affinity keys, which run in order on one thread.
    struct Lane {
        std::vector<std::uint32_t> members;
        Outbox outbox;
        std::exception_ptr failure;
        std::uint32_t failed = 0;
        Costs costs;  ///< Only while it runs beside others.
    };

    /// Places in the batch, rising.
    using Members = std::vector<std::uint32_t>;

    void fork(const Host& host);
    void clearLanes();
    void openLanes(std::size_t count);
    void runLanes(const Host& host, const Members* only);
    void fillLanes(const Scheduler& scheduler, std::size_t count, const Members* only);
    void reportFailure(const Host& host) const;
    void runSideBySide(const Host& host, std::size_t firstLane);
    void runLane(const Host& host, std::uint32_t laneIndex, Costs* costs);
    static void decide(Context& context, const Event& event, Result& result);
    static void noteAnswer(Scheduler& scheduler, EventQueue::Slot slot, Result& result);
    void noteAnswers(Scheduler& scheduler, bool keepAll);
    bool join(Host& host, Time limit, const Watch& watch);
    void runAlone(Host& host, const Watch& watch);
    static void deliver(Host& host, const EventPtr& event, const Result& result, const Outbox& outbox,
                        MessageTrace* trace);
    void guardInstant(const Host& host);
    void nameSuspects(const Host& host);

    // dispatcher_peers.cpp
    bool forkWithPeers(const Host& host);
    std::string packShare(const Scheduler& scheduler, const Members& share, Members& unsent) const;
    void unpackShare(const Scheduler& scheduler, const Members& share, std::string_view bytes, Members& unsent);

    DispatchOptions options_;
    Workers workers_;
    std::vector<std::unique_ptr<Lane>> lanes_;
    std::size_t lanesInUse_ = 0;
    Costs* costs_ = nullptr;  ///< Those of the watch that it runs under.
    std::vector<Result> results_;
    std::vector<EventPtr> senders_;  ///< Kept through the join, because their messages may point into them.

    Time instant_;
    std::size_t batchesAtInstant_ = 0;
    std::size_t eventsAtInstant_ = 0;
    std::set<Owner> suspects_;
};

}  // namespace sandtable
