// The pending events, in the order of time, priority and insertion. Copyable; for one thread at a time, except that
// const calls may run side by side.
#pragma once

#include <cassert>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/kernel/event.h"
#include "core/kernel/handle.h"
#include "core/kernel/queue/prefetch.h"
#include "core/kernel/queue/queue_entry.h"
#include "core/kernel/queue/timing_wheel.h"

namespace sandtable {

/// Each event lives in a slot from `push` to `erase`. It is either waiting, or taken: handed out to be run, and
/// still in its slot until it is erased or moved. Slots are reused in an order that the calls alone determine.
/// No time is negative, or earlier than that of the last batch taken.
///
/// A waiting event has an entry in one of three places. Those due after the horizon are in the wheel. The others are
/// in the run, which is the wheel's last bucket, sorted, or in a heap of latecomers if they came after the sorting.
/// A queue that has never held more than a few events uses only the heap. To move or erase an event leaves its entry
/// behind, stale, to be dropped when it is reached or when there are too many.
///
/// Where most events are moved again before they fire, as time-outs are, nearly all entries would go stale. So after a
/// sweep, an event that is moved to beyond a line gets no entry: it is parked. When time reaches the line, one pass
/// over the slots enters the earliest share of the parked events, and the line moves on.
class EventQueue {
public:
    using Slot = std::uint32_t;

    EventHandle push(Time due, std::int32_t priority, EventPtr event);

    /// Makes a waiting or taken event wait for another time, as if it had just been inserted.
    void move(Slot slot, Time due) {
        assert(occupied(slot));
        const unsigned before = state(slot);
        if ((before & kTaken) == 0 && due > parkLine_) {
            stamp(slot, due, kParked);
        } else {
            enter(slot, due);
        }
        if ((before & kTaken) == 0) {
            countStale(before);
        }
    }

    void erase(Slot slot);

    /// The earliest time of a waiting event, or Time::never(). Earlier times can still be pushed afterwards.
    Time nextDue();

    /// Replaces `batch` with all waiting events that share the earliest time and priority, in order.
    /// Returns false, with an empty batch, if none is due by `limit`.
    bool takeBatch(Time limit, std::vector<Slot>& batch) {
        const QueueEntry* head = run_.data() + next_;
        const std::ptrdiff_t left = std::to_address(run_.end()) - head;
        if (left < 2 || !isAlone(head, limit)) [[unlikely]] {
            return takeSeveral(limit, batch);
        }
        if (left > std::ptrdiff_t{kSlotsAhead}) {
            prefetch(head[kSlotsAhead].slot);
            prefetchPayload(head[kPayloadsAhead].slot);
        }
        ++next_;
        setState(head->slot, state(head->slot) | kTaken);
        if (batch.size() == 1) {
            batch.front() = head->slot;
        } else {
            batch.clear();
            batch.push_back(head->slot);
        }
        return true;
    }

    bool contains(EventHandle handle) const {
        return occupied(handle.slot) && tenants_[handle.slot].generation == handle.generation;
    }
    bool occupied(Slot slot) const { return slot < keys_.size() && has(slot, kOccupied); }
    bool taken(Slot slot) const { return has(slot, kTaken); }
    EventHandle handle(Slot slot) const { return {slot, tenants_[slot].generation}; }
    Time due(Slot slot) const { return keys_[slot].due; }
    std::int32_t priority(Slot slot) const { return has(slot, kRanked) ? tenants_[slot].priority : 0; }

    /// Counts the calls of `push` and `move`, from 1.
    std::uint64_t sequence(Slot slot) const { return keys_[slot].ticket >> kStateBits; }

    /// The reference lasts until the next `push`; the event itself until it is erased.
    const EventPtr& event(Slot slot) const { return events_[slot]; }

    /// How many slots are occupied.
    std::size_t size() const { return keys_.size() - vacant_.size(); }

    /// One more than the highest slot ever used.
    Slot slotCount() const { return static_cast<Slot>(keys_.size()); }

    /// About how much memory it holds, without its events.
    std::size_t bytes() const {
        return keys_.capacity() * (sizeof(State) + sizeof(Key) + sizeof(EventPtr) + sizeof(Tenant)) +
               vacant_.capacity() * sizeof(Slot) + (run_.capacity() + latecomers_.capacity()) * sizeof(QueueEntry) +
               wheel_.bytes() + sorter_.bytes();
    }

    /// How many entries of moved and erased events are still held.
    std::size_t staleCount() const { return stale_; }

    /// A guess, good only for prefetching, at what is taken next. Some of the slots may be vacant.
    std::span<const QueueEntry> upcoming() const { return std::span(run_).subspan(next_); }

    /// Starts to load the slots and payloads that follow `batch[index]`. Call it for each event of a batch in turn: a
    /// large batch has left the cache again by the time it is run.
    void prefetchBatch(std::span<const Slot> batch, std::size_t index) const {
        if (index + kSlotsAhead < batch.size()) {
            prefetch(batch[index + kSlotsAhead]);
            prefetchPayload(batch[index + kPayloadsAhead]);
        }
    }

    /// Starts to load what the queue keeps in a slot.
    void prefetch(Slot slot) const {
        prefetchLine(&keys_[slot]);
        prefetchLine(&events_[slot]);
        prefetchLine(&states_[slot]);
    }

private:
    // With many events, nearly all the time goes on cache misses. So each slot has a byte of state, in an array small
    // enough to stay in the cache, which is all that re-timing and sweeping have to read.
    enum class State : std::uint8_t {};  // Not a plain byte: a write to one of those could alias any member.
    static constexpr unsigned kStateBits = 8;
    static constexpr unsigned kOccupied = 1;
    static constexpr unsigned kTaken = 2;
    static constexpr unsigned kRanked = 4;  ///< Its priority is not 0.
    static constexpr unsigned kParked = 8;
    static constexpr unsigned kTurn = 16;  ///< The bits from here up count the slot's entries, and wrap.

    static constexpr std::size_t kStaleAllowance = 64;

    // An event's payload can be found only once its slot has arrived.
    static constexpr std::size_t kSlotsAhead = 32;
    static constexpr std::size_t kPayloadsAhead = 16;

    struct Key {
        Time due;
        std::uint64_t ticket = 0;  ///< That of its live entry: the sequence number, then the state at that time.
    };

    struct Tenant {
        std::int32_t priority = 0;
        std::uint32_t generation = 1;
    };

    unsigned state(Slot slot) const { return static_cast<unsigned>(states_[slot]); }
    bool has(Slot slot, unsigned flag) const { return (state(slot) & flag) != 0; }
    void setState(Slot slot, unsigned state) { states_[slot] = State{static_cast<std::uint8_t>(state)}; }

    std::uint64_t stamp(Slot slot, Time due, unsigned parked) {
        assert(due >= Time());
        setState(slot, ((state(slot) & ~(kTaken | kParked)) | parked) + kTurn);
        keys_[slot] = {due, (++lastSequence_ << kStateBits) | state(slot)};
        return keys_[slot].ticket;
    }

    void enter(Slot slot, Time due) { add({due.ticks(), stamp(slot, due, 0), priority(slot), slot}); }

    void add(const QueueEntry& entry) {
        if (entry.due > horizon_) {
            wheel_.add(entry);
        } else {
            addLatecomer(entry.slot);
        }
    }

    /// For a slot that has just left this state.
    void countStale(unsigned before) {
        stale_ += (before & (kTaken | kParked)) == 0 ? 1 : 0;
        if (stale_ > (2 * size()) + kStaleAllowance) [[unlikely]] {
            dropStale();
        }
    }

    void prefetchPayload(Slot slot) const { prefetchLine(events_[slot].get()); }

    /// Quicker than `live`, but also true of a stale entry whose turn has come round again.
    bool mayBeLive(const QueueEntry& entry) const { return state(entry.slot) == entry.ticket % (1U << kStateBits); }
    bool live(const QueueEntry& entry) const { return stale_ == 0 || keys_[entry.slot].ticket == entry.ticket; }

    /// Whether the run's head is a batch of its own, with no doubt. Where times are spread, it nearly always is.
    bool isAlone(const QueueEntry* head, Time limit) const {
        return head->due < head[1].due && (latecomers_.empty() || head->due < latecomers_.front().due) &&
               head->due <= limit.ticks() && head->due <= parkLine_.ticks() && live(*head);
    }

    void addLatecomer(Slot slot);
    void popLatecomer();
    const QueueEntry* peek();
    void pop(const QueueEntry* entry);
    const QueueEntry* earliest(Time limit);
    bool takeSeveral(Time limit, std::vector<Slot>& batch);
    void takeRestOfBatch(std::vector<Slot>& batch);
    void prefetchRun() const;
    void advance();
    void rewind();
    template <auto Keep>
    std::size_t sift(std::span<QueueEntry> entries);
    template <auto Keep>
    void sweep();
    void dropStale();
    Time nextParkLine(unsigned state) const;
    std::size_t unparkUpTo(Time line);
    void unpark();

    std::vector<State> states_;
    std::vector<Key> keys_;
    std::vector<EventPtr> events_;
    std::vector<Tenant> tenants_;
    std::vector<Slot> vacant_;
    std::uint64_t lastSequence_ = 0;
    std::size_t stale_ = 0;
    Time parkLine_ = Time::never();  ///< Every parked event is due after it.

    std::int64_t horizon_ = Time::never().ticks();
    std::vector<QueueEntry> run_;
    std::size_t next_ = 0;  ///< The run's entries before this one are spent.
    std::vector<QueueEntry> latecomers_;
    std::size_t lateArrivals_ = 0;  ///< Since the horizon last moved.
    TimingWheel wheel_;
    EntrySorter sorter_;
};

}  // namespace sandtable
