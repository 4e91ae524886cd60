#include "core/kernel/scheduler.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "core/kernel/context.h"
#include "core/kernel/limits.h"

namespace sandtable {

Scheduler::Scheduler(Time step, std::uint64_t seed) : step_(step), seed_(seed) {
    if (step <= Time()) {
        throw std::invalid_argument("the step must be positive");
    }
}

std::optional<Time> Scheduler::nextDue() {
    if (queue_.size() == 0) {
        return std::nullopt;
    }
    return batch_.empty() ? queue_.nextDue() : now_;
}

EventHandle Scheduler::at(Time due, EventPtr event, const EventOptions& options) {
    if (!event) {
        throw std::invalid_argument("there is no event to schedule");
    }
    if (queue_.size() >= limits().pending) {
        throw std::length_error(fmt::format("the limit of {} pending events is reached{}", limits().pending,
                                            Limits::advice(&Limits::pending)));
    }
    due = std::max(due, now_);
    const EventRecord record{.anchor = due,
                             .period = due - now_,
                             .luck = options.luck ? *options.luck : randomFor(options.owner).bits(),
                             .cause = cause_,
                             .owner = options.owner,
                             .task = options.task,
                             .listed = options.listed,
                             .affinity = options.affinity.value_or(options.owner),
                             .group = groupIndex(options.group),
                             .added = now_,
                             .argument = options.argument};
    OwnerState& owner = ownerState(options.owner);
    const EventHandle handle = queue_.push(due, options.priority, std::move(event));
    if (entries_.size() <= handle.slot) {
        entries_.resize(handle.slot + 1);
    }
    entries_[handle.slot] = {.record = record, .next = owner.first};
    if (owner.first != kNoSlot) {
        entries_[owner.first].previous = handle.slot;
    }
    owner.first = handle.slot;
    if (owner.closed) {
        cancel(handle, Force::Forcibly);
    }
    return handle;
}

EventHandle Scheduler::after(Delay delay, EventPtr event, const EventOptions& options) {
    return at(now_ + randomFor(options.owner).draw(delay), std::move(event), options);
}

bool Scheduler::cancel(EventHandle handle, Force force) {
    if (!reach(handle)) {
        return false;
    }
    EventRecord& record = entries_[handle.slot].record;
    if (record.finished && force == Force::Gently) {
        return false;
    }
    if (record.finished || !queue_.event(handle.slot)->abortable()) {
        erase(handle.slot);
        return true;
    }
    record.abort = AbortState::AbortScheduled;
    record.forced = record.forced || force == Force::Forcibly;
    record.anchor = now_;
    queue_.move(handle.slot, now_);
    return true;
}

bool Scheduler::scheduleAbort(EventHandle handle) {
    if (!reachRunning(handle)) {
        return false;
    }
    entries_[handle.slot].record.abort = AbortState::AbortScheduled;
    return true;
}

bool Scheduler::retime(EventHandle handle, Time due) {
    if (!reachRunning(handle)) {
        return false;
    }
    due = std::max(due, now_);
    entries_[handle.slot].record.anchor = due;
    queue_.move(handle.slot, due);
    return true;
}

bool Scheduler::setEnabled(EventHandle handle, bool enabled) {
    if (!reachRunning(handle)) {
        return false;
    }
    entries_[handle.slot].record.enabled = enabled;
    return true;
}

void Scheduler::setCause(EventHandle handle, std::uint64_t cause) {
    if (queue_.contains(handle)) {
        entries_[handle.slot].record.cause = cause;
    }
}

std::size_t Scheduler::bytes() const {
    // Events do not tell their size, nor whether another copy holds them too. This is that of a usual one.
    constexpr std::size_t kEventBytes = 96;
    return queue_.bytes() + queue_.size() * kEventBytes + entries_.capacity() * sizeof(Entry) +
           owners_.capacity() * sizeof(OwnerState);
}

std::optional<Time> Scheduler::timeLeft(EventHandle handle) const {
    return queue_.contains(handle) ? std::optional(queue_.due(handle.slot) - now_) : std::nullopt;
}

std::optional<Time> Scheduler::timeAdded(EventHandle handle) const {
    return queue_.contains(handle) ? std::optional(record(handle.slot).added) : std::nullopt;
}

const EventRecord* Scheduler::find(EventHandle handle) const {
    return queue_.contains(handle) ? &record(handle.slot) : nullptr;
}

std::vector<EventHandle> Scheduler::eventsOf(Owner owner) const {
    std::vector<EventHandle> events = listOf(owner);
    putInRunningOrder(events);
    return events;
}

std::vector<EventHandle> Scheduler::select(Owner owner, std::string_view nameOrGroup) {
    std::vector<EventHandle> events = listOf(owner);
    std::erase_if(events, [&](EventHandle event) {
        const bool named = nameOrGroup.empty() ? record(event.slot).task
                                               : groupNames_[record(event.slot).group] == nameOrGroup ||
                                                     queue_.event(event.slot)->name() == nameOrGroup;
        return !named;
    });
    putInRunningOrder(events);
    std::erase_if(events, [this](EventHandle event) { return !reachRunning(event); });
    // Those of the batch have only now taken their places for the next repeat.
    putInRunningOrder(events);
    return events;
}

void Scheduler::abortAll(Owner owner, Force force) {
    for (const EventHandle event : eventsOf(owner)) {
        cancel(event, force);
    }
}

void Scheduler::setValidator(Owner owner, Validator validator) {
    gates_[owner].validator = std::move(validator);
}

void Scheduler::openOwner(Owner owner, std::uint64_t luck) {
    OwnerState& state = ownerState(owner);
    state = {.luck = luck, .first = state.first};
}

void Scheduler::closeOwner(Owner owner) {
    ownerState(owner).closed = true;
    abortAll(owner, Force::Forcibly);
    gates_.erase(owner);
}

Random Scheduler::randomFor(Owner owner) {
    OwnerState& state = ownerState(owner);
    return Random(state.luck, state.streams++);
}

bool Scheduler::takeBatch(Time limit) {
    if (!batch_.empty()) {
        // What was cancelled or moved since the batch failed is no longer part of it.
        std::erase_if(batch_, [this](Slot slot) { return !queue_.occupied(slot) || !queue_.taken(slot); });
        if (!batch_.empty()) {
            return true;
        }
    }
    if (!queue_.takeBatch(limit, batch_)) {
        return false;
    }
    now_ = queue_.due(batch_.front());
    if (batchesTaken_++ % kBurst == 0) {
        prefetchBurst();
    }
    if (!gates_.empty()) {
        std::ranges::stable_sort(batch_, {}, [this](Slot slot) { return record(slot).anchor; });
    }
    return true;
}

/// A prefetch stalls until its page is looked up. Between two events lies too much work for those waits to overlap, so
/// they are had together, for several events at once.
void Scheduler::prefetchBurst() const {
    const std::span<const QueueEntry> upcoming = queue_.upcoming();
    for (std::size_t ahead = 2 * kBurst; ahead < std::min(3 * kBurst, upcoming.size()); ++ahead) {
        queue_.prefetch(upcoming[ahead].slot);
    }
    for (std::size_t ahead = kBurst; ahead < std::min(2 * kBurst, upcoming.size()); ++ahead) {
        const Slot slot = upcoming[ahead].slot;
        prefetchLine(&entries_[slot]);
        prefetchLine(&entries_[slot].record.finished);
        // With the count of its holders, which make_shared puts just before it.
        const auto payload = std::bit_cast<std::uintptr_t>(queue_.event(slot).get());
        prefetchLine(std::bit_cast<const void*>(payload));
        prefetchLine(std::bit_cast<const void*>(payload - sizeof(void*)));
    }
}

bool Scheduler::holds(const Context& context) const {
    const auto gate = gates_.find(context.owner());
    return gate != gates_.end() &&
           (now_ < gate->second.shutUntil || (gate->second.validator && !gate->second.validator(context)));
}

void Scheduler::settle(Slot slot) {
    EventRecord& record = entries_[slot].record;
    switch (std::exchange(entries_[slot].fate, Fate::Undecided)) {
        case Fate::Undecided:
            break;
        case Fate::Delete:
            erase(slot);
            break;
        case Fate::Repeat:
            repeat(slot);
            break;
        case Fate::Linger:
            record.finished = true;
            record.abort = record.abort == AbortState::Running ? AbortState::Running : AbortState::Aborted;
            record.anchor = nextStep();
            queue_.move(slot, record.anchor);
            break;
        case Fate::Hold:
            gates_[record.owner].shutUntil = nextStep();
            queue_.move(slot, nextStep());
            break;
    }
}

/// An event of the batch has already run, so a change is meant for what it left behind: its next repeat, if any.
bool Scheduler::reach(EventHandle handle) {
    if (queue_.contains(handle)) {
        settle(handle.slot);
    }
    return queue_.contains(handle);
}

bool Scheduler::reachRunning(EventHandle handle) {
    return reach(handle) && record(handle.slot).abort == AbortState::Running && !record(handle.slot).finished;
}

void Scheduler::erase(Slot slot) {
    const Entry& entry = entries_[slot];
    (entry.previous == kNoSlot ? owners_[entry.record.owner].first : entries_[entry.previous].next) = entry.next;
    if (entry.next != kNoSlot) {
        entries_[entry.next].previous = entry.previous;
    }
    queue_.erase(slot);
}

std::vector<EventHandle> Scheduler::listOf(Owner owner) const {
    std::vector<EventHandle> events;
    for (Slot slot = owner < owners_.size() ? owners_[owner].first : kNoSlot; slot != kNoSlot;
         slot = entries_[slot].next) {
        if (record(slot).listed) {
            events.push_back(queue_.handle(slot));
        }
    }
    return events;
}

void Scheduler::putInRunningOrder(std::vector<EventHandle>& events) const {
    std::ranges::sort(events, {}, [this](EventHandle event) {
        const Slot slot = event.slot;
        return std::tuple(queue_.due(slot), queue_.priority(slot), record(slot).anchor, queue_.sequence(slot));
    });
}

Scheduler::OwnerState& Scheduler::ownerState(Owner owner) {
    while (owners_.size() <= owner) {
        owners_.push_back({.luck = mixKey(seed_, owners_.size())});
    }
    return owners_[owner];
}

std::uint32_t Scheduler::groupIndex(const std::string& group) {
    if (group.empty()) {
        return 0;
    }
    const auto [known, added] = groupIndices_.try_emplace(group, static_cast<std::uint32_t>(groupNames_.size()));
    if (added) {
        groupNames_.push_back(group);
    }
    return known->second;
}

}  // namespace sandtable
