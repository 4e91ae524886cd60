#include "core/kernel/queue/queue_entry.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <limits>

namespace sandtable {
namespace {

/// Up to this many entries, nothing beats an insertion sort.
constexpr std::size_t kFew = 8;

/// An insertion sort is still linear enough if no entry has further to go than this.
constexpr std::uint32_t kCrowd = 31;

/// Turns counts into where each bin starts, four at a time. Returns whether any is above kCrowd.
bool accumulate(std::span<std::uint16_t> bins) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t kEach = 0x0001'0001'0001'0001;
    std::uint64_t before = 0;
    std::uint64_t seen = 0;
    for (std::size_t first = 0; first < bins.size(); first += 4) {
        std::uint64_t counts = 0;
        std::memcpy(&counts, &bins[first], sizeof counts);
        seen |= counts;
        const std::uint64_t sums = counts * kEach;
        const std::uint64_t starts = sums - counts + before * kEach;
        std::memcpy(&bins[first], &starts, sizeof starts);
        before += sums >> 48;
    }
    return (seen & ~(kCrowd * kEach)) != 0;
}

void insertionSort(std::span<QueueEntry> entries) {
    for (std::size_t i = 1; i < entries.size(); ++i) {
        if (entries[i] < entries[i - 1]) {
            const QueueEntry entry = entries[i];
            std::size_t hole = i;
            do {
                entries[hole] = entries[hole - 1];
                --hole;
            } while (hole > 0 && entry < entries[hole - 1]);
            entries[hole] = entry;
        }
    }
}

/// Entries of one instant mostly arrive in sequence, so it is enough to part the priorities without mixing them.
void sortCrowd(std::span<QueueEntry> entries, std::vector<QueueEntry>& spare) {
    if (entries.size() <= kCrowd) {
        insertionSort(entries);
        return;
    }
    if (std::ranges::is_sorted(entries, std::less())) {
        return;
    }
    const DueRange range = dueRange(entries);
    const auto [lowest, highest] = std::ranges::minmax(entries, {}, &QueueEntry::priority);
    if (range.first != range.last || lowest.priority == highest.priority) {
        std::ranges::sort(entries, std::less());
        return;
    }
    const std::int64_t middle = (std::int64_t{lowest.priority} + highest.priority) >> 1;
    std::size_t lower = 0;
    spare.clear();
    for (const QueueEntry& entry : entries) {
        if (entry.priority <= middle) {
            entries[lower++] = entry;
        } else {
            spare.push_back(entry);
        }
    }
    std::ranges::copy(spare, entries.subspan(lower).begin());
    spare.clear();
    sortCrowd(entries.first(lower), spare);
    sortCrowd(entries.subspan(lower), spare);
}

}  // namespace

DueRange dueRange(std::span<const QueueEntry> entries) {
    DueRange range{entries.front().due, entries.front().due};
    for (const QueueEntry& entry : entries) {
        range.first = std::min(range.first, entry.due);
        range.last = std::max(range.last, entry.due);
    }
    return range;
}

void EntrySorter::sort(std::vector<QueueEntry>& entries, DueRange range) {
    if (entries.size() <= kFew || entries.size() > std::numeric_limits<std::uint16_t>::max() ||
        range.first == range.last) {
        sortCrowd(entries, spare_);
        return;
    }

    // A counting sort into two or more bins per entry leaves few pairs out of order.
    const auto span = static_cast<std::uint64_t>(range.last - range.first);
    const int shift = std::max(0, static_cast<int>(std::bit_width(span) - std::bit_width(entries.size())) - 2);
    const auto binOf = [first = range.first, shift](const QueueEntry& entry) { return (entry.due - first) >> shift; };
    bins_.resize(((span >> shift) | 3) + 1);
    for (const QueueEntry& entry : entries) {
        ++bins_[binOf(entry)];
    }
    const bool crowded = accumulate(bins_);
    spare_.assign(entries.begin(), entries.end());
    for (const QueueEntry& entry : spare_) {
        entries[bins_[binOf(entry)]++] = entry;
    }

    if (!crowded) {
        insertionSort(entries);
    } else {
        std::uint32_t start = 0;
        for (const std::uint32_t end : bins_) {
            sortCrowd(std::span(entries).subspan(start, end - start), spare_);
            start = end;
        }
    }
    spare_.clear();
    bins_.clear();
}

}  // namespace sandtable
