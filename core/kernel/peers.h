// Other processes that each run their own copy of one host. A batch that is split is executed a share by each; they
// then exchange what came of it, and all apply all messages. For the thread that drives the run.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/kernel/scheduler.h"

namespace sandtable {

class Catalogue;

class Peers {
public:
    /// What came of one rank's events.
    struct Share {
        std::string bytes;
        std::size_t events = 0;
        std::size_t unsent = 0;  ///< Their messages cannot be sent, so the other ranks must execute them too.
        std::chrono::nanoseconds work{};
        std::chrono::nanoseconds packing{};
    };

    Peers(int rank, int size) : rank_(static_cast<std::uint32_t>(rank)), size_(static_cast<std::uint32_t>(size)) {}
    virtual ~Peers() = default;

    std::uint32_t rank() const { return rank_; }
    std::uint32_t size() const { return size_; }

    /// Each run of `size` keys is dealt round from a rank drawn for it, so shares are even, and no rhythm in the keys
    /// favours one rank.
    std::uint32_t rankOf(std::uint32_t affinity) const {
        return static_cast<std::uint32_t>((affinity + (mixKey(0, affinity / size_) >> 32)) % size_);
    }

    virtual const Catalogue& catalogue() const = 0;

    /// Asked once for each batch. All ranks must give the same answer.
    virtual bool splits(const Scheduler& scheduler, std::span<const EventQueue::Slot> batch) = 0;

    /// All shares' bytes, by rank. Nothing if the others are gone: the batch is then executed here.
    virtual std::vector<std::string> exchange(Share share) = 0;

    /// Notes that so many events have had their turn in this process.
    virtual void count(std::size_t events) = 0;

private:
    std::uint32_t rank_;
    std::uint32_t size_;
};

}  // namespace sandtable
