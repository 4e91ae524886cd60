#include "core/kernel/queue/timing_wheel.h"

#include <functional>
#include <limits>
#include <utility>

namespace sandtable {

void TimingWheel::setBase(std::int64_t base) {
    buckets_.resize(kBuckets);
    base_ = static_cast<std::uint64_t>(base);
}

std::int64_t TimingWheel::lowerBound() const {
    const std::size_t index = earliestBucket();
    const std::size_t shift = index / kBucketsPerLevel * 8;
    const std::uint64_t higherBytes = (base_ >> shift) & ~(kBucketsPerLevel - 1);
    return static_cast<std::int64_t>((higherBytes | (index % kBucketsPerLevel)) << shift);
}

Survey TimingWheel::takeEarliest(std::vector<QueueEntry>& out) {
    const std::size_t first = out.size();
    Survey survey{{std::numeric_limits<std::int64_t>::max(), 0}};
    drain(earliestBucket(), [&](std::span<QueueEntry> chunk) {
        if (chunk.empty()) {
            return;
        }
        survey.sorted = survey.sorted && (out.size() == first || out.back() < chunk.front()) &&
                        std::ranges::is_sorted(chunk, std::less());
        const DueRange range = survey.sorted ? DueRange{chunk.front().due, chunk.back().due} : dueRange(chunk);
        survey.range = {std::min(survey.range.first, range.first), std::max(survey.range.last, range.last)};
        out.insert(out.end(), chunk.begin(), chunk.end());
    });
    return survey;
}

std::size_t TimingWheel::earliestBucket() const {
    const std::size_t word = std::countr_zero(occupiedWords_);
    return (word * 64) + std::countr_zero(occupied_[word]);
}

void TimingWheel::extend(std::size_t index) {
    if (freeChunk_ == kNoChunk) {
        pool_.resize((nextChunk_.size() + 1) * kChunkSize);
        nextChunk_.push_back(kNoChunk);
        freeChunk_ = static_cast<std::uint32_t>(nextChunk_.size() - 1);
    }
    const std::uint32_t chunk = freeChunk_;
    freeChunk_ = std::exchange(nextChunk_[chunk], kNoChunk);
    if (freeChunk_ != kNoChunk) {
        prefetchChunk(freeChunk_);  // Too many buckets fill side by side for the processor to foresee any.
    }

    Bucket& bucket = buckets_[index];
    if (bucket.firstChunk == kNoChunk) {
        bucket.firstChunk = chunk;
        occupied_[index / 64] |= std::uint64_t{1} << (index % 64);
        occupiedWords_ |= 1U << (index / 64);
    } else {
        nextChunk_[(bucket.end - 1) / kChunkSize] = chunk;
    }
    bucket.end = chunk * kChunkSize;
}

void TimingWheel::append(std::size_t index, std::span<const QueueEntry> entries) {
    Bucket& bucket = buckets_[index];
    while (!entries.empty()) {
        if (bucket.end % kChunkSize == 0) {
            extend(index);
        }
        const auto count = std::min(static_cast<std::uint32_t>(entries.size()), kChunkSize - (bucket.end % kChunkSize));
        std::copy_n(entries.begin(), count, pool_.begin() + bucket.end);
        bucket.end += count;
        entries = entries.subspan(count);
    }
}

TimingWheel::Bucket TimingWheel::detach(std::size_t index) {
    occupied_[index / 64] &= ~(std::uint64_t{1} << (index % 64));
    if (occupied_[index / 64] == 0) {
        occupiedWords_ &= std::rotl(~1U, static_cast<int>(index / 64));
    }
    return std::exchange(buckets_[index], {});
}

}  // namespace sandtable
