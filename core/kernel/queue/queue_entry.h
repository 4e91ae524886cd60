// An event's place in the order of the queue, and a sort that suits them. Plain values, for any thread.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace sandtable {

struct QueueEntry {
    std::int64_t due = 0;
    std::uint64_t ticket = 0;  ///< Grows with each insertion.
    std::int32_t priority = 0;
    std::uint32_t slot = 0;

    friend bool operator<(const QueueEntry& a, const QueueEntry& b) {
        if (a.due != b.due) {
            return a.due < b.due;
        }
        return a.priority != b.priority ? a.priority < b.priority : a.ticket < b.ticket;
    }
};

/// The earliest and the latest time among some entries.
struct DueRange {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

/// There must be at least one entry.
DueRange dueRange(std::span<const QueueEntry> entries);

/// Sorts in linear time where times are spread evenly, or are the same and priorities few; in n log n at worst.
class EntrySorter {
public:
    void sort(std::vector<QueueEntry>& entries, DueRange range);

    std::size_t bytes() const {
        return spare_.capacity() * sizeof(QueueEntry) + bins_.capacity() * sizeof(std::uint16_t);
    }

private:
    // Empty between calls, so that a copy does not pay for them.
    std::vector<QueueEntry> spare_;
    std::vector<std::uint16_t> bins_;
};

}  // namespace sandtable
