// Holds the entries that are not due soon, only roughly in order. Copyable; for one thread at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/kernel/queue/prefetch.h"
#include "core/kernel/queue/queue_entry.h"

namespace sandtable {

/// What is learnt of a bucket's entries while they pass through the cache.
struct Survey {
    DueRange range;
    bool sorted = true;
};

/// Eight levels of 256 buckets. An entry's level is the highest byte in which its time differs from the base, and its
/// bucket is that byte, so the buckets are in order of time. Within a bucket, entries stay in order of arrival.
/// A bucket is a list of chunks from one pool, linked by index so that a plain copy is right.
class TimingWheel {
public:
    /// Must come before the first `add`. The base may be anything while the wheel is empty; otherwise it must lie
    /// among the times of the bucket that has just been taken.
    void setBase(std::int64_t base);

    /// The entry is not due before the base.
    void add(const QueueEntry& entry) {
        const auto due = static_cast<std::uint64_t>(entry.due);
        const unsigned shift = (63U - std::countl_zero((due ^ base_) | 1U)) & ~7U;
        const std::size_t index = (shift * (kBucketsPerLevel / 8)) + ((due >> shift) % kBucketsPerLevel);
        Bucket& bucket = buckets_[index];
        if (bucket.end % kChunkSize == 0) [[unlikely]] {
            extend(index);
        }
        pool_[bucket.end++] = entry;
    }

    bool empty() const { return occupiedWords_ == 0; }

    /// No entry is due before this. The wheel must not be empty.
    std::int64_t lowerBound() const;

    /// Moves the entries of the earliest bucket to the end of `out`. The wheel must not be empty.
    Survey takeEarliest(std::vector<QueueEntry>& out);

    /// Passes all entries through `sift`, a chunk at a time. That moves those to be kept to the front of the span that
    /// it is given, and returns their number.
    template <class Sift>
    void filter(Sift sift) {
        const auto occupied = occupied_;
        std::array<QueueEntry, kChunkSize> kept;  // Appending may move the pool, and the chunk with it.
        for (std::size_t word = 0; word < occupied.size(); ++word) {
            for (std::uint64_t bits = occupied[word]; bits != 0; bits &= bits - 1) {
                const std::size_t index = (word * 64) + std::countr_zero(bits);
                drain(index, [&](std::span<QueueEntry> chunk) {
                    const std::size_t count = sift(chunk);
                    std::copy_n(chunk.begin(), count, kept.begin());
                    append(index, std::span(kept).first(count));
                });
            }
        }
    }

    std::size_t bytes() const { return buckets_.capacity() * sizeof(Bucket) + pool_.capacity() * sizeof(QueueEntry); }

private:
    static constexpr std::size_t kBucketsPerLevel = 256;
    static constexpr std::size_t kBuckets = 8 * kBucketsPerLevel;
    static constexpr std::uint32_t kChunkSize = 32;
    static constexpr std::uint32_t kNoChunk = ~0U;

    struct Bucket {
        std::uint32_t firstChunk = kNoChunk;
        std::uint32_t end = 0;  ///< The index in the pool after its last entry; 0 if it has none.
    };

    std::size_t earliestBucket() const;
    void extend(std::size_t index);
    void append(std::size_t index, std::span<const QueueEntry> entries);
    Bucket detach(std::size_t index);

    /// Empties a bucket, showing each chunk to `visit` before it is freed.
    template <class Visit>
    void drain(std::size_t index, Visit visit) {
        const Bucket bucket = detach(index);
        for (std::uint32_t chunk = bucket.firstChunk; chunk != kNoChunk;) {
            const std::uint32_t next = nextChunk_[chunk];
            const std::uint32_t start = chunk * kChunkSize;
            if (next != kNoChunk) {
                prefetchChunk(next);
            }
            visit(std::span(pool_).subspan(start, next == kNoChunk ? bucket.end - start : kChunkSize));
            nextChunk_[chunk] = freeChunk_;
            freeChunk_ = chunk;
            chunk = next;
        }
    }

    void prefetchChunk(std::uint32_t chunk) const {
        for (std::size_t i = 0; i < kChunkSize; i += 2) {
            prefetchLine(&pool_[(std::size_t{chunk} * kChunkSize) + i]);
        }
    }

    std::uint64_t base_ = 0;
    std::vector<Bucket> buckets_;
    std::vector<QueueEntry> pool_;
    std::vector<std::uint32_t> nextChunk_;  ///< In its bucket, or among the free ones.
    std::uint32_t freeChunk_ = kNoChunk;
    std::uint32_t occupiedWords_ = 0;                      ///< A bit for each word of `occupied_` that is not zero.
    std::array<std::uint64_t, kBuckets / 64> occupied_{};  ///< A bit for each bucket that has entries.
};

}  // namespace sandtable
