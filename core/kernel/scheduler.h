// The clock and the pending events, with their owners, groups and abort states. Copyable; for one thread at a time,
// except that const calls may run side by side. A running event reaches it only through its Context.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/kernel/event.h"
#include "core/kernel/handle.h"
#include "core/kernel/queue/event_queue.h"
#include "core/kernel/random.h"
#include "core/kernel/record.h"

namespace sandtable {

/// While it answers false, its owner's tasks wait. It may run on any thread.
using Validator = std::function<bool(const Context&)>;

enum class Force : std::uint8_t {
    Gently,   ///< An event that cannot be deleted yet stays until it can.
    Forcibly  ///< Nothing stays.
};

/// Calls that take a handle cost the same however long the queue is. With a stale handle, or one of an event that will
/// not run again, they do nothing and return false. A time in the past means now.
class Scheduler {
public:
    /// Work that is put off, held back or kept from deletion is looked at again at each multiple of `step`.
    Scheduler(Time step, std::uint64_t seed);

    Time now() const { return now_; }
    Time step() const { return step_; }
    Time nextStep() const { return roundUp(now_ + Time::fromTicks(1), step_); }

    /// When there is next anything to do, or nothing if the queue is empty.
    std::optional<Time> nextDue();

    EventHandle at(Time due, EventPtr event, const EventOptions& options = {});
    EventHandle after(Delay delay, EventPtr event, const EventOptions& options = {});

    /// Aborts it now. An abort hook runs in a later batch of this instant.
    bool cancel(EventHandle handle, Force force = Force::Gently);

    /// Aborts it when it is due.
    bool scheduleAbort(EventHandle handle);

    bool retime(EventHandle handle, Time due);
    bool setEnabled(EventHandle handle, bool enabled);

    std::optional<Time> timeLeft(EventHandle handle) const;
    std::optional<Time> timeAdded(EventHandle handle) const;

    /// Null for a stale handle. It lasts until the next change.
    const EventRecord* find(EventHandle handle) const;

    /// In running order.
    std::vector<EventHandle> eventsOf(Owner owner) const;

    /// Those that will run again and have this name or group, in running order; with no name, all of the owner's tasks.
    std::vector<EventHandle> select(Owner owner, std::string_view nameOrGroup);

    void abortAll(Owner owner, Force force);

    /// An empty validator lifts it.
    void setValidator(Owner owner, Validator validator);

    /// Starts an owner afresh, with this key for the draws made on its behalf.
    void openOwner(Owner owner, std::uint64_t luck);

    /// Aborts its events by force, and any that are scheduled for it from now on.
    void closeOwner(Owner owner);

    /// A new stream for draws made outside any event.
    Random randomFor(Owner owner);

    /// The mark that newly scheduled events get. While an event's messages are applied it starts as that event's.
    std::uint64_t cause() const { return cause_; }
    void setCause(std::uint64_t cause) { cause_ = cause; }

    /// Changes the mark of a pending event.
    void setCause(EventHandle handle, std::uint64_t cause);

    const EventQueue& queue() const { return queue_; }
    const EventRecord& record(EventQueue::Slot slot) const { return entries_[slot].record; }
    const std::vector<std::string>& groupNames() const { return groupNames_; }

    /// How many events have been executed, and a hash of which and when.
    std::uint64_t executed() const { return executed_; }
    std::uint64_t history() const { return history_; }

    /// About how much memory it holds, with its events.
    std::size_t bytes() const;

private:
    friend class Dispatcher;
    using Slot = EventQueue::Slot;
    static constexpr Slot kNoSlot = ~Slot{0};
    static constexpr std::size_t kBurst = 16;

    /// What becomes of an event of the batch.
    enum class Fate : std::uint8_t { Undecided, Delete, Repeat, Linger, Hold };

    struct alignas(32) Entry {
        Fate fate = Fate::Undecided;
        EventRecord record;
        Slot previous = kNoSlot;  ///< In its owner's list.
        Slot next = kNoSlot;
    };

    struct OwnerState {
        std::uint64_t luck = 0;
        std::uint64_t streams = 0;
        Slot first = kNoSlot;
        bool closed = false;
    };

    struct Gate {
        Validator validator;
        Time shutUntil;  ///< Once one task is held, later ones wait too, so that none overtakes it.
    };

    bool takeBatch(Time limit);
    void prefetchBurst() const;
    bool holds(const Context& context) const;
    void settle(Slot slot);

    void repeat(Slot slot) {
        EventRecord& record = entries_[slot].record;
        ++record.repeats;
        record.anchor = record.anchor.laterBy(record.period);
        queue_.move(slot, std::max(record.anchor, now_));
    }

    bool reach(EventHandle handle);
    bool reachRunning(EventHandle handle);
    void erase(Slot slot);
    std::vector<EventHandle> listOf(Owner owner) const;
    void putInRunningOrder(std::vector<EventHandle>& events) const;
    OwnerState& ownerState(Owner owner);
    std::uint32_t groupIndex(const std::string& group);

    Time now_;
    Time step_;
    std::uint64_t seed_;
    EventQueue queue_;
    std::vector<Entry> entries_;
    std::vector<OwnerState> owners_;
    std::map<Owner, Gate> gates_;
    std::vector<std::string> groupNames_{""};
    std::map<std::string, std::uint32_t> groupIndices_;
    std::vector<Slot> batch_;  ///< Taken from the queue. It outlasts a failure, to be tried again.
    std::size_t batchesTaken_ = 0;
    std::uint64_t cause_ = 0;
    std::uint64_t executed_ = 0;
    std::uint64_t history_ = 0;
};

}  // namespace sandtable
