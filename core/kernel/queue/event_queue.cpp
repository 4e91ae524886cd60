#include "core/kernel/queue/event_queue.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace sandtable {
namespace {

/// A heap of up to this many entries is as quick as the wheel.
constexpr std::size_t kSmallHeap = 16;

// A bucket is sorted if it fits the cache and is a small share of the queue, for then few events will be latecomers.
constexpr std::size_t kShortRun = 32;
constexpr std::size_t kLongRun = 32768;
constexpr std::size_t kRunShare = 16;

constexpr auto kLater = [](const QueueEntry& a, const QueueEntry& b) { return b < a; };

}  // namespace

EventHandle EventQueue::push(Time due, std::int32_t priority, EventPtr event) {
    Slot slot = slotCount();
    if (vacant_.empty()) {
        tenants_.resize(slot + 1);
        events_.resize(slot + 1);
        states_.resize(slot + 1);
        keys_.emplace_back();
    } else {
        slot = vacant_.back();
        vacant_.pop_back();
    }
    events_[slot] = std::move(event);
    setState(slot, state(slot) | kOccupied | (priority != 0 ? kRanked : 0));
    tenants_[slot].priority = priority;
    enter(slot, due);
    return handle(slot);
}

void EventQueue::erase(Slot slot) {
    assert(occupied(slot));
    const unsigned before = state(slot);
    vacant_.push_back(slot);
    // The payload's destructor is foreign code, so it runs last, when the queue is in order again.
    const EventPtr payload = std::move(events_[slot]);
    setState(slot, state(slot) & ~(kOccupied | kTaken | kRanked | kParked));
    keys_[slot].ticket = 0;
    tenants_[slot].generation = std::max(tenants_[slot].generation + 1, 1U);
    countStale(before);
}

/// The earliest live entry up to the horizon, if there is one.
inline const QueueEntry* EventQueue::peek() {
    for (;;) {
        const QueueEntry* entry = next_ < run_.size() ? &run_[next_] : nullptr;
        if (!latecomers_.empty() && (entry == nullptr || latecomers_.front() < *entry)) {
            entry = latecomers_.data();
        }
        if (entry == nullptr || live(*entry)) {
            return entry;
        }
        pop(entry);
        --stale_;
    }
}

/// Removes the head of the run or of the heap.
inline void EventQueue::pop(const QueueEntry* entry) {
    if (entry == latecomers_.data()) {
        popLatecomer();
    } else {
        ++next_;
    }
}

inline void EventQueue::prefetchRun() const {
    if (upcoming().size() > kSlotsAhead) {
        prefetch(upcoming()[kSlotsAhead].slot);
    }
    if (upcoming().size() > kPayloadsAhead) {
        prefetchPayload(upcoming()[kPayloadsAhead].slot);
    }
}

/// The earliest live entry, if one is due by `limit`.
inline const QueueEntry* EventQueue::earliest(Time limit) {
    for (;;) {
        const QueueEntry* entry = peek();
        if (entry != nullptr && entry->due <= std::min(limit, parkLine_).ticks()) [[likely]] {
            return entry;
        }
        const Time next = entry != nullptr ? Time::fromTicks(entry->due)
                          : wheel_.empty() ? Time::never()
                                           : Time::fromTicks(wheel_.lowerBound());
        if (next > parkLine_ && limit > parkLine_) [[unlikely]] {
            unpark();
        } else if (next > limit || wheel_.empty()) {
            return nullptr;
        } else {
            advance();
        }
    }
}

Time EventQueue::nextDue() {
    const QueueEntry* entry = earliest(Time::never());
    return entry != nullptr ? Time::fromTicks(entry->due) : Time::never();
}

bool EventQueue::takeSeveral(Time limit, std::vector<Slot>& batch) {
    batch.clear();
    const QueueEntry* entry = earliest(limit);
    if (entry == nullptr) {
        return false;
    }
    const std::int64_t due = entry->due;
    const std::int32_t priority = entry->priority;
    do {
        if (batch.size() == kSlotsAhead && stale_ == 0 && latecomers_.empty()) {
            takeRestOfBatch(batch);
            break;
        }
        // The slots after those of a short batch are needed soon. After a long one they would be gone again by then.
        if (batch.size() < kSlotsAhead) {
            prefetchRun();
        }
        batch.push_back(entry->slot);
        setState(entry->slot, state(entry->slot) | kTaken);
        pop(entry);
        entry = peek();
    } while (entry != nullptr && entry->due == due && entry->priority == priority);
    return true;
}

/// From the run's head on, when nothing can come between its entries.
void EventQueue::takeRestOfBatch(std::vector<Slot>& batch) {
    const std::span<const QueueEntry> rest = upcoming();
    const auto together = [&](const QueueEntry& entry) {
        return entry.due == rest.front().due && entry.priority == rest.front().priority;
    };
    const auto count = static_cast<std::size_t>(std::ranges::partition_point(rest, together) - rest.begin());
    batch.resize(batch.size() + count);
    const std::span<Slot> slots = std::span(batch).last(count);
    for (std::size_t i = 0; i < count; ++i) {
        slots[i] = rest[i].slot;
        setState(slots[i], state(slots[i]) | kTaken);
    }
    next_ += count;
}

void EventQueue::addLatecomer(Slot slot) {
    latecomers_.push_back({due(slot).ticks(), keys_[slot].ticket, priority(slot), slot});
    std::ranges::push_heap(latecomers_, kLater);
    // To wait until the heap has had half a queue's worth of entries makes the rewind cost O(1) for each.
    if (++lateArrivals_ > (size() + stale_) / 2 && latecomers_.size() > kSmallHeap) {
        rewind();
    }
}

void EventQueue::popLatecomer() {
    std::ranges::pop_heap(latecomers_, kLater);
    latecomers_.pop_back();
}

/// Moves the horizon on by taking the wheel's earliest bucket, which becomes the run or is spread over finer buckets.
void EventQueue::advance() {
    run_.clear();
    next_ = 0;
    lateArrivals_ = 0;
    Survey survey = wheel_.takeEarliest(run_);
    if (stale_ > size() / 8) {
        run_.resize(sift<&EventQueue::mayBeLive>(run_));
        if (run_.empty()) {
            return;
        }
        survey.range = dueRange(run_);
    }

    const DueRange range = survey.range;
    if (range.first != range.last && run_.size() > std::clamp(size() / kRunShare, kShortRun, kLongRun)) {
        horizon_ = range.first - 1;
        wheel_.setBase(range.first);
        for (const QueueEntry& entry : run_) {
            wheel_.add(entry);
        }
        run_.clear();
        return;
    }
    horizon_ = range.last;
    wheel_.setBase(range.last);
    if (!survey.sorted) {
        sorter_.sort(run_, range);
    }
    for (std::size_t i = 0; i < std::min(run_.size(), kSlotsAhead); ++i) {
        prefetch(run_[i].slot);
    }
}

/// Puts every entry back in the wheel. A look at a distant event takes the horizon far ahead of the present, and
/// without this all that is pushed from then on would be a latecomer.
void EventQueue::rewind() {
    while (!wheel_.empty()) {
        wheel_.takeEarliest(run_);
    }
    horizon_ = -1;
    wheel_.setBase(0);
    std::ranges::sort(latecomers_, std::less());
    run_.insert(run_.end(), latecomers_.begin(), latecomers_.end());
    for (const QueueEntry& entry : std::span(run_).subspan(next_)) {
        wheel_.add(entry);
    }
    run_.clear();
    next_ = 0;
    latecomers_.clear();
    lateArrivals_ = 0;
}

/// Moves the entries that pass to the front, in order, and returns their number. The caller drops the rest.
template <auto Keep>
std::size_t EventQueue::sift(std::span<QueueEntry> entries) {
    // A branch here would be mispredicted half the time.
    std::size_t kept = 0;
    for (const QueueEntry& entry : entries) {
        const bool keep = (this->*Keep)(entry);
        entries[kept] = entry;
        kept += keep ? 1 : 0;
    }
    stale_ -= entries.size() - kept;
    return kept;
}

template <auto Keep>
void EventQueue::sweep() {
    run_.resize(next_ + sift<Keep>(std::span(run_).subspan(next_)));
    latecomers_.resize(sift<Keep>(latecomers_));
    std::ranges::make_heap(latecomers_, kLater);
    wheel_.filter([this](std::span<QueueEntry> chunk) { return sift<Keep>(chunk); });
}

void EventQueue::dropStale() {
    sweep<&EventQueue::mayBeLive>();
    // A regular pattern of calls can fool the quick test often enough to make every move a sweep.
    if (stale_ > size()) {
        sweep<&EventQueue::live>();
    }
    if (parkLine_ == Time::never()) {
        parkLine_ = nextParkLine(kOccupied);
    }
}

}  // namespace sandtable
