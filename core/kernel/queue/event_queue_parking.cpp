// The events that wait without an entry. Parking changes only the speed, never the order.
#include <algorithm>
#include <array>
#include <bit>

#include "core/kernel/queue/event_queue.h"

namespace sandtable {
namespace {

constexpr std::size_t kSamples = 64;

/// One in this many of the parked events is entered at a time.
constexpr std::size_t kParkedShare = 8;

/// A pass over all slots pays only if it enters one in this many.
constexpr std::size_t kLeastYield = 64;

}  // namespace

/// Judged from a sample of the slots that have this state. Never, if they are too few for parking to pay.
Time EventQueue::nextParkLine(unsigned state) const {
    std::array<std::int64_t, kSamples> dues{};
    std::size_t count = 0;
    for (std::size_t sample = 0; sample < kSamples && slotCount() >= kSamples; ++sample) {
        if (const auto slot = static_cast<Slot>(sample * slotCount() / kSamples); has(slot, state)) {
            dues[count++] = due(slot).ticks();
        }
    }
    if (count < kSamples / 4) {
        return Time::never();
    }
    std::ranges::sort(std::span(dues).first(count));
    // At the end of one of the wheel's buckets, so that those entered next do not fall within a run.
    const std::int64_t line = dues[count / kParkedShare];
    const int bucketBits = (63 - std::countl_zero(static_cast<std::uint64_t>(line - dues[0]) | 1U)) & ~7;
    return Time::fromTicks(line | ((std::int64_t{1} << bucketBits) - 1));
}

std::size_t EventQueue::unparkUpTo(Time line) {
    std::size_t entered = 0;
    std::array<Slot, 256> found{};
    for (std::size_t first = 0; first < keys_.size(); first += found.size()) {
        // A branch here would be mispredicted for each one that is found.
        std::size_t count = 0;
        for (std::size_t slot = first; slot < std::min(first + found.size(), keys_.size()); ++slot) {
            found[count] = static_cast<Slot>(slot);
            count += (keys_[slot].ticket / kParked) & (keys_[slot].due <= line ? 1U : 0U);
        }
        for (const Slot slot : std::span(found).first(count)) {
            setState(slot, state(slot) & ~kParked);
            keys_[slot].ticket &= ~std::uint64_t{kParked};
            add({due(slot).ticks(), keys_[slot].ticket, priority(slot), slot});
        }
        entered += count;
    }
    parkLine_ = line;
    return entered;
}

void EventQueue::unpark() {
    if (unparkUpTo(nextParkLine(kParked)) < slotCount() / kLeastYield && parkLine_ != Time::never()) {
        unparkUpTo(Time::never());
    }
}

}  // namespace sandtable
