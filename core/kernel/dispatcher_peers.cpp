// The fork of a batch that is split between processes. Executing an event changes nothing, so whatever cannot be sent,
// a failure included, is simply executed again by each.
#include <algorithm>

#include "core/kernel/dispatcher.h"
#include "core/kernel/peers.h"
#include "core/kernel/wire.h"

namespace sandtable {
namespace {

// A share is, for each of its events, one byte of these with the fate above them, and then what they announce.
// One in which an event failed is empty.
constexpr unsigned kExecuted = 1;
constexpr unsigned kNewPeriod = 2;
constexpr unsigned kHasMessages = 4;
constexpr unsigned kUnsent = 8;
constexpr unsigned kFateShift = 4;

}  // namespace

/// False if the whole batch is still to be executed here.
bool Dispatcher::forkWithPeers(const Host& host) {
    const Scheduler& scheduler = host.scheduler();
    Peers& peers = *options_.peers;
    if (!peers.splits(scheduler, scheduler.batch_)) {
        return false;
    }
    std::vector<Members> shares(peers.size());
    for (std::uint32_t index = 0; index < scheduler.batch_.size(); ++index) {
        shares[peers.rankOf(scheduler.record(scheduler.batch_[index]).affinity)].push_back(index);
    }
    const Members& own = shares[peers.rank()];

    clearLanes();
    const auto start = std::chrono::steady_clock::now();
    runLanes(host, &own);
    const auto executed = std::chrono::steady_clock::now();
    const bool failed =
        std::ranges::any_of(std::span(lanes_).first(lanesInUse_), [](const auto& lane) { return !!lane->failure; });
    Members unsent;
    std::string bytes = failed ? "" : packShare(scheduler, own, unsent);
    const std::vector<std::string> all = peers.exchange(
        {std::move(bytes), own.size(), unsent.size(), executed - start, std::chrono::steady_clock::now() - executed});
    for (std::uint32_t rank = 0; rank < peers.size(); ++rank) {
        if (all.empty() || all[rank].empty() != shares[rank].empty()) {
            return false;
        }
    }

    unsent.clear();
    openLanes(1);
    for (std::uint32_t rank = 0; rank < peers.size(); ++rank) {
        if (rank != peers.rank()) {
            unpackShare(scheduler, shares[rank], all[rank], unsent);
        }
    }
    if (!unsent.empty()) {
        std::ranges::sort(unsent);
        runLanes(host, &unsent);
    }
    return true;
}

std::string Dispatcher::packShare(const Scheduler& scheduler, const Members& share, Members& unsent) const {
    Packer packer(options_.peers->catalogue());
    for (const std::uint32_t index : share) {
        const Result& result = results_[index];
        const EventQueue::Slot slot = scheduler.batch_[index];
        const bool newPeriod = result.fate == Scheduler::Fate::Repeat && result.period != scheduler.record(slot).period;
        const std::uint32_t messages = result.endMessage - result.firstMessage;
        packer.begin(scheduler.queue().event(slot).get());
        packer.put(static_cast<unsigned>(result.fate) << kFateShift | (result.executed ? kExecuted : 0) |
                   (newPeriod ? kNewPeriod : 0) | (messages > 0 ? kHasMessages : 0));
        if (newPeriod) {
            packer.put(result.period);
        }
        if (messages > 0) {
            packer.put(messages);
        }
        for (std::uint32_t number = result.firstMessage; number < result.endMessage && !packer.refused(); ++number) {
            packer.putMessage(lanes_[result.lane]->outbox[number]);
        }
        if (packer.refused()) {
            packer.takeBack();
            packer.put(kUnsent);
            unsent.push_back(index);
        }
    }
    return std::move(packer).bytes();
}

/// Into the last lane.
void Dispatcher::unpackShare(const Scheduler& scheduler, const Members& share, std::string_view bytes,
                             Members& unsent) {
    const auto lane = static_cast<std::uint32_t>(lanesInUse_ - 1);
    Outbox& outbox = lanes_[lane]->outbox;
    Unpacker unpacker(options_.peers->catalogue(), bytes);
    for (const std::uint32_t index : share) {
        const auto flags = unpacker.take<unsigned>();
        if (flags == kUnsent) {
            unsent.push_back(index);
            continue;
        }
        const EventQueue::Slot slot = scheduler.batch_[index];
        Result& result = results_[index];
        result = {.fate = static_cast<Scheduler::Fate>(flags >> kFateShift),
                  .executed = (flags & kExecuted) != 0,
                  .period = (flags & kNewPeriod) != 0 ? unpacker.take<Time>() : scheduler.record(slot).period,
                  .lane = lane,
                  .firstMessage = static_cast<std::uint32_t>(outbox.size())};
        unpacker.begin(&scheduler.queue().event(slot));
        for (auto left = (flags & kHasMessages) != 0 ? unpacker.take<std::uint32_t>() : 0; left > 0; --left) {
            unpacker.takeMessage(outbox);
        }
        result.endMessage = static_cast<std::uint32_t>(outbox.size());
    }
}

}  // namespace sandtable
