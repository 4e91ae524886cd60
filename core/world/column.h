// A vector whose copies share their unchanged parts, so that a frame or a keyframe costs what changed since the last.
// Each copy belongs to one thread at a time; making a copy counts as writing to the original.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "core/world/scales.h"

namespace sandtable {

template <class T, std::size_t kChunkRows = 128>
class Column {
public:
    Column() = default;
    Column(const Column& other) : chunks_(other.chunks_), owned_(chunks_.size()), size_(other.size_) {
        other.owned_.assign(chunks_.size(), false);
    }
    Column(Column&&) noexcept = default;
    Column& operator=(Column other) noexcept {
        chunks_.swap(other.chunks_);
        owned_.swap(other.owned_);
        std::swap(size_, other.size_);
        return *this;
    }
    ~Column() = default;

    std::size_t size() const { return size_; }
    const T& operator[](std::size_t row) const { return (*chunks_[row / kChunkRows])[row % kChunkRows]; }

    /// The reference lasts until the column is next copied.
    T& edit(std::size_t row) {
        auto& chunk = chunks_[row / kChunkRows];
        if (!owned_[row / kChunkRows]) {
            chunk = std::make_shared<Chunk>(*chunk);
            owned_[row / kChunkRows] = true;
        }
        return (*chunk)[row % kChunkRows];
    }

    /// Like `edit`, but first adds default rows up to this one. Those that it skips cost next to nothing.
    T& reach(std::size_t row) {
        if (chunks_.size() < row / kChunkRows) {
            chunks_.resize(row / kChunkRows, std::make_shared<Chunk>());
            owned_.resize(chunks_.size(), false);
        }
        if (chunks_.size() == row / kChunkRows) {
            chunks_.push_back(std::make_shared<Chunk>());
            owned_.push_back(true);
        }
        size_ = row < size_ ? size_ : row + 1;
        return edit(row);
    }

    /// For a copy that will not be changed.
    void weigh(Scales& scales) const {
        scales.add(chunks_.capacity() * sizeof(chunks_[0]));
        for (const auto& chunk : chunks_) {
            scales.share(chunk.get(), [&] {
                scales.add(sizeof(Chunk) + 2 * Scales::kOverhead);
                for (const T& row : *chunk) {
                    weighHeld(row, scales);
                }
            });
        }
    }

private:
    using Chunk = std::array<T, kChunkRows>;

    std::vector<std::shared_ptr<Chunk>> chunks_;
    // A flag of our own, because a shared_ptr's use count does not order another thread's reads before our writes.
    mutable std::vector<bool> owned_;
    std::size_t size_ = 0;
};

}  // namespace sandtable
