#include "core/kernel/dispatcher.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/kernel/context.h"
#include "core/kernel/peers.h"
#include "core/kernel/place.h"

namespace sandtable {
namespace {

constexpr std::size_t kLanesPerThread = 8;

std::string failureText(const Host& host, const Event& event, Owner owner, const std::exception_ptr& failure) {
    std::string place = event.origin() ? event.origin()->text() + ": " : "";
    std::string what = "an exception of unknown type";
    try {
        std::rethrow_exception(failure);
    } catch (const PlacedError& error) {
        place.clear();
        what = error.what();
    } catch (const std::bad_alloc&) {
        what = "out of memory";
    } catch (const std::exception& error) {
        what = error.what();
    } catch (...) {  // NOLINT(bugprone-empty-catch): the default text says all that is known.
    }
    return fmt::format("{}{} (at {}, in the event \"{}\" of {})", place, what, spanText(host.now()), event.describe(),
                       host.nameOf(owner));
}

}  // namespace

bool Dispatcher::runUntil(Host& host, Time time, const Watch& watch) {
    if (!host.ruin_.empty()) {
        throw RunError(host.ruin_);
    }
    Scheduler& scheduler = host.scheduler();
    instant_ = Time::never();
    costs_ = watch.costs;
    const Charge charge(costs_, kQueueWork);
    while (time >= scheduler.now() && scheduler.takeBatch(time)) {
        guardInstant(host);
        if (scheduler.batch_.size() == 1 && !options_.peers && !watch.onEvent) {
            runAlone(host, watch);
            continue;
        }
        fork(host);
        if (!join(host, time, watch)) {
            return false;
        }
    }
    scheduler.now_ = std::max(scheduler.now_, time);
    return true;
}

inline void Dispatcher::guardInstant(const Host& host) {
    const Scheduler& scheduler = host.scheduler();
    if (instant_ != scheduler.now()) {
        instant_ = scheduler.now();
        batchesAtInstant_ = 0;
        eventsAtInstant_ = 0;
    }
    ++batchesAtInstant_;
    eventsAtInstant_ += scheduler.batch_.size();
    if (batchesAtInstant_ > kBatchesPerInstant / 2 || eventsAtInstant_ > kEventsPerInstant / 2) [[unlikely]] {
        nameSuspects(host);
    } else if (!suspects_.empty()) {
        suspects_.clear();
    }
}

/// Throws once the limit is passed.
void Dispatcher::nameSuspects(const Host& host) {
    const Scheduler& scheduler = host.scheduler();
    constexpr std::size_t kSuspectsNamed = 6;
    for (std::size_t i = 0; i < scheduler.batch_.size() && suspects_.size() < kSuspectsNamed; ++i) {
        suspects_.insert(scheduler.record(scheduler.batch_[i]).owner);
    }
    if (batchesAtInstant_ <= kBatchesPerInstant && eventsAtInstant_ <= kEventsPerInstant) {
        return;
    }
    std::string names;
    for (const Owner owner : suspects_) {
        names += (names.empty() ? "" : ", ") + host.nameOf(owner);
    }
    const std::string what =
        fmt::format("events of {} trigger each other without end: the limit at one instant is {} rounds or {} events",
                    names, kBatchesPerInstant, kEventsPerInstant);
    const EventQueue::Slot slot = scheduler.batch_.front();
    throw RunError(failureText(host, *scheduler.queue().event(slot), scheduler.record(slot).owner,
                               std::make_exception_ptr(std::runtime_error(what))));
}

void Dispatcher::fork(const Host& host) {
    results_.resize(host.scheduler().batch_.size());
    if (!options_.peers || !forkWithPeers(host)) {
        clearLanes();
        runLanes(host, nullptr);
    }
    reportFailure(host);
}

void Dispatcher::clearLanes() {
    for (std::size_t lane = 0; lane < lanesInUse_; ++lane) {
        lanes_[lane]->members.clear();
        lanes_[lane]->outbox.clear();
        lanes_[lane]->failure = nullptr;
    }
    lanesInUse_ = 0;
}

void Dispatcher::openLanes(std::size_t count) {
    lanesInUse_ += count;
    while (lanes_.size() < lanesInUse_) {
        lanes_.push_back(std::make_unique<Lane>());
    }
}

/// Runs those members, or else the whole batch, in lanes beyond the ones in use.
void Dispatcher::runLanes(const Host& host, const Members* only) {
    const Scheduler& scheduler = host.scheduler();
    const std::size_t size = only ? only->size() : scheduler.batch_.size();
    const bool spread =
        size > 1 && (options_.shuffle != 0 || (workers_.threads() > 1 && size >= options_.parallelFrom));
    const std::size_t first = lanesInUse_;
    fillLanes(scheduler, spread ? workers_.threads() * kLanesPerThread : 1, only);
    if (spread) {
        runSideBySide(host, first);
    } else {
        runLane(host, static_cast<std::uint32_t>(first), costs_);
    }
    if (options_.peers) {
        options_.peers->count(size);
    }
}

void Dispatcher::runSideBySide(const Host& host, std::size_t firstLane) {
    const auto began = std::chrono::steady_clock::now();
    if (costs_) {
        costs_->stop();
    }
    workers_.forEach(lanesInUse_ - firstLane, [&](std::size_t lane) {
        Costs& own = lanes_[firstLane + lane]->costs;
        runLane(host, static_cast<std::uint32_t>(firstLane + lane), costs_ ? &own : nullptr);
        own.stop();
    });
    if (costs_) {
        std::vector<Costs*> parts(lanesInUse_ - firstLane);
        std::ranges::generate(parts, [&, lane = firstLane]() mutable { return &lanes_[lane++]->costs; });
        costs_->absorb(parts, std::chrono::steady_clock::now() - began);
        costs_->turnTo(kQueueWork, 0);
    }
}

void Dispatcher::fillLanes(const Scheduler& scheduler, std::size_t count, const Members* only) {
    const std::size_t first = lanesInUse_;
    const std::size_t size = only ? only->size() : scheduler.batch_.size();
    openLanes(count);
    // In a large batch neighbouring keys share a lane, so that threads seldom write to the same cache line.
    const int shift = scheduler.batch_.size() >= count * 32 ? 3 : 0;
    for (std::uint32_t number = 0; number < size; ++number) {
        const std::uint32_t index = only ? (*only)[number] : number;
        const std::size_t key = count == 1 ? 0 : scheduler.record(scheduler.batch_[index]).affinity >> shift;
        const std::size_t lane = count == 1 ? 0 : mixKey(options_.shuffle, key) % count;
        lanes_[first + lane]->members.push_back(index);
    }
}

void Dispatcher::reportFailure(const Host& host) const {
    const Scheduler& scheduler = host.scheduler();
    // The earliest failure in the batch's order is the one that a single thread would have met.
    const Lane* failed = nullptr;
    for (std::size_t lane = 0; lane < lanesInUse_; ++lane) {
        if (lanes_[lane]->failure && (!failed || lanes_[lane]->failed < failed->failed)) {
            failed = lanes_[lane].get();
        }
    }
    if (failed) {
        const EventQueue::Slot slot = scheduler.batch_[failed->failed];
        throw RunError(
            failureText(host, *scheduler.queue().event(slot), scheduler.record(slot).owner, failed->failure));
    }
}

void Dispatcher::runLane(const Host& host, std::uint32_t laneIndex, Costs* costs) {
    const Scheduler& scheduler = host.scheduler();
    Lane& lane = *lanes_[laneIndex];
    Context context(host, lane.outbox, &workers_);
    for (const std::uint32_t index : lane.members) {
        const EventQueue::Slot slot = scheduler.batch_[index];
        scheduler.queue().prefetchBatch(scheduler.batch_, index);
        Result& result = results_[index];
        result = {.lane = laneIndex, .firstMessage = static_cast<std::uint32_t>(lane.outbox.size())};
        context.begin(slot);
        if (costs) {
            costs->turnTo(scheduler.queue().event(slot)->kind());
        }
        try {
            decide(context, *scheduler.queue().event(slot), result);
        } catch (...) {
            lane.failure = std::current_exception();
            lane.failed = index;
            return;
        }
        result.endMessage = static_cast<std::uint32_t>(lane.outbox.size());
    }
}

inline void Dispatcher::decide(Context& context, const Event& event, Result& result) {
    using Fate = Scheduler::Fate;
    const EventRecord& record = context.record();
    if (record.abort == AbortState::AbortScheduled) {
        if (event.abortable()) {
            event.abortable()->onAbort(context);
        }
    } else if (!record.finished) {
        if (record.task && context.scheduler().holds(context)) {
            result.fate = Fate::Hold;
            return;
        }
        result.executed = record.enabled;
        const Outcome outcome = record.enabled ? event.execute(context) : event.skip(context);
        if (outcome.verdict == Outcome::Verdict::Reschedule) {
            if (outcome.period < Time()) {
                throw std::invalid_argument("a period cannot be negative");
            }
            result.fate = Fate::Repeat;
            result.period = outcome.period;
            return;
        }
    }
    const AbortableEvent* abortable = record.forced ? nullptr : event.abortable();
    result.fate = abortable && !abortable->deletable(context) ? Fate::Linger : Fate::Delete;
}

inline void Dispatcher::noteAnswer(Scheduler& scheduler, EventQueue::Slot slot, Result& result) {
    Scheduler::Entry& entry = scheduler.entries_[slot];
    entry.fate = result.fate;
    entry.record.period = result.fate == Scheduler::Fate::Repeat ? result.period : entry.record.period;
    result.owner = entry.record.owner;
    result.cause = entry.record.cause;
    if (result.executed) {
        ++scheduler.executed_;
        const auto when = static_cast<std::uint64_t>(scheduler.now().ticks());
        scheduler.history_ = mixKey(scheduler.history_ + when, scheduler.queue().sequence(slot));
    }
}

/// Every event's answer is noted before any message is applied, which may concern an event that is later in the batch.
void Dispatcher::noteAnswers(Scheduler& scheduler, bool keepAll) {
    const std::vector<EventQueue::Slot>& batch = scheduler.batch_;
    senders_.clear();
    for (std::size_t index = 0; index < batch.size(); ++index) {
        Result& result = results_[index];
        noteAnswer(scheduler, batch[index], result);
        if (keepAll || result.firstMessage != result.endMessage) {
            result.handle = scheduler.queue().handle(batch[index]);
            senders_.push_back(scheduler.queue().event(batch[index]));
        }
    }
}

inline void Dispatcher::deliver(Host& host, const EventPtr& event, const Result& result, const Outbox& outbox,
                                MessageTrace* trace) {
    Scheduler& scheduler = host.scheduler();
    host.dropRest_ = false;
    host.setAuthor(&event, result.owner);
    try {
        for (std::uint32_t number = result.firstMessage; number < result.endMessage && !host.dropRest_; ++number) {
            const Message& message = outbox[number];
            if (trace && trace->total++ < trace->capacity) {
                trace->items.push_back({scheduler.now(), result.owner, message.clone()});
            }
            scheduler.setCause(result.cause);
            message.apply(host);
        }
    } catch (...) {
        host.ruin_ = failureText(host, *event, result.owner, std::current_exception());
        host.setAuthor(nullptr);
        throw RunError(host.ruin_);
    }
}

/// Where times are spread nearly every batch is one event, which needs neither lanes nor a list of results.
void Dispatcher::runAlone(Host& host, const Watch& watch) {
    Scheduler& scheduler = host.scheduler();
    const EventQueue::Slot slot = scheduler.batch_.front();
    if (lanesInUse_ != 1) {
        clearLanes();
        openLanes(1);
    }
    Outbox& outbox = lanes_.front()->outbox;
    outbox.clear();
    Context context(host, outbox, &workers_);
    context.begin(slot);
    if (costs_) {
        costs_->turnTo(scheduler.queue().event(slot)->kind());
    }
    Result result;
    try {
        decide(context, *scheduler.queue().event(slot), result);
    } catch (...) {
        throw RunError(
            failureText(host, *scheduler.queue().event(slot), scheduler.record(slot).owner, std::current_exception()));
    }
    result.endMessage = static_cast<std::uint32_t>(outbox.size());
    noteAnswer(scheduler, slot, result);
    const auto settle = [&] {
        if (result.fate == Scheduler::Fate::Repeat) {
            scheduler.entries_[slot].fate = Scheduler::Fate::Undecided;
            scheduler.repeat(slot);
        } else {
            scheduler.settle(slot);
        }
    };
    if (result.endMessage == 0) {
        settle();
    } else {
        const EventPtr event = scheduler.queue().event(slot);  // Its messages may point into it.
        MessageTrace* trace = watch.trace && scheduler.queue().priority(slot) != kFirstPriority ? watch.trace : nullptr;
        settle();
        deliver(host, event, result, outbox, trace);
    }
    host.setAuthor(nullptr);
    scheduler.setCause(0);
    scheduler.batch_.clear();
}

bool Dispatcher::join(Host& host, Time limit, const Watch& watch) {
    Scheduler& scheduler = host.scheduler();
    const std::vector<EventQueue::Slot>& batch = scheduler.batch_;
    MessageTrace* trace = scheduler.queue().priority(batch.front()) == kFirstPriority ? nullptr : watch.trace;
    const bool watched = watch.onEvent != nullptr;
    noteAnswers(scheduler, watched);

    std::size_t sender = 0;
    bool goOn = true;
    for (std::size_t index = 0; index < batch.size() && goOn; ++index) {
        const Result& result = results_[index];
        scheduler.settle(batch[index]);
        if (!watched && result.firstMessage == result.endMessage) {
            continue;
        }
        const EventPtr& event = senders_[sender++];
        if (costs_) {
            costs_->turnTo(event->kind(), 0);
        }
        deliver(host, event, result, lanes_[result.lane]->outbox, trace);
        if (watched) {
            const bool last = index + 1 == batch.size() && scheduler.queue_.nextDue() > limit;
            goOn = watch.onEvent({host, *event, result.handle, result.owner, result.executed, last});
        }
    }
    host.setAuthor(nullptr);
    scheduler.setCause(0);
    scheduler.batch_.clear();
    senders_.clear();
    if (!goOn) {
        host.ruin_ = "the run was stopped in the middle of a frame";
    }
    return goOn;
}

}  // namespace sandtable
