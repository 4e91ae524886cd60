#include "core/cluster/splitter.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/kernel/dispatcher.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

using std::chrono::nanoseconds;

Catalogue catalogueOf(const Scenario& scenario) {
    Catalogue catalogue;
    const auto addComponents = [&](const Blueprint& blueprint) {
        for (const ComponentPtr& component : blueprint.components) {
            catalogue.add(component);
        }
    };
    std::ranges::for_each(scenario.blueprints, addComponents);
    for (const auto& [name, type] : scenario.types) {
        addComponents(type);
    }
    for (const RoutinePtr& routine : scenario.deferred) {
        catalogue.add(routine);
    }
    return catalogue;
}

/// The same for batches that are likely to cost alike.
std::uint64_t sortOf(const EventQueue& queue, std::span<const EventQueue::Slot> batch) {
    std::uint64_t sort =
        mixKey(static_cast<std::uint64_t>(queue.priority(batch.front())), std::bit_width(batch.size()));
    for (const EventQueue::Slot slot : {batch.front(), batch.back()}) {
        const Event& event = *queue.event(slot);
        sort = mixKey(mixKey(sort, event.kind()), event.origin() ? event.origin()->line : 0);
    }
    return sort;
}

}  // namespace

Splitter::Splitter(Ranks& ranks, const Scenario& scenario, SplitOptions options)
    : Peers(ranks.rank(), ranks.size()),
      ranks_(ranks),
      options_(std::move(options)),
      catalogue_(catalogueOf(scenario)) {
    constexpr std::size_t kLoad = 65536;
    figures_.latency = timeExchange(0, 20);
    const nanoseconds loaded = std::max(timeExchange(kLoad, 5) - figures_.latency, nanoseconds(1000));
    figures_.bytesPerSecond = static_cast<double>(kLoad * size()) / std::chrono::duration<double>(loaded).count();
}

/// The same on all ranks: the mean of each one's second best try. The best may be one in which the rank came last.
nanoseconds Splitter::timeExchange(std::size_t bytes, int tries) {
    std::vector<nanoseconds> times(tries);
    for (nanoseconds& time : times) {
        const auto start = std::chrono::steady_clock::now();
        gather(std::string(bytes, ' '));
        time = std::chrono::steady_clock::now() - start;
    }
    std::ranges::sort(times);
    nanoseconds sum{};
    for (const std::string& each : gather(std::to_string(times[1].count()))) {
        sum += nanoseconds(std::stoll(each));
    }
    return sum / size();
}

bool Splitter::splits(const Scheduler& scheduler, std::span<const EventQueue::Slot> batch) {
    if (scheduler.queue().priority(batch.front()) == kFirstPriority) {
        movements_ += batch.size();
        return false;
    }
    figures_.events += batch.size();
    if (company_ != Company::Together) {
        return false;
    }
    if (!options_.always) {
        const auto home = [&](EventQueue::Slot slot) { return rankOf(scheduler.record(slot).affinity); };
        if (std::ranges::adjacent_find(batch, std::not_equal_to(), home) == batch.end()) {
            return false;
        }
        sort_ = sortOf(scheduler.queue(), batch);
        if (!rule_.splits(sort_)) {
            return false;
        }
    }
    // Messages may hold handles, so the slots must agree too.
    check_ = mixKey(scheduler.history(), static_cast<std::uint64_t>(scheduler.now().ticks()));
    for (const EventQueue::Slot slot : batch) {
        check_ = mixKey(check_, slot);
    }
    return true;
}

std::vector<std::string> Splitter::gather(std::string bytes) {
    if (company_ != Company::Together) {
        return {};
    }
    std::vector<std::string> all = ranks_.allGather(std::move(bytes), options_.terminated);
    company_ = all.empty() ? Company::Cut : company_;
    return all;
}

/// Nothing unless all ranks are at the same batch.
std::vector<std::string> Splitter::gather(std::string bytes, const Trailer& own, std::vector<Trailer>& trailers) {
    bytes.append(reinterpret_cast<const char*>(&own), sizeof own);
    std::vector<std::string> all = gather(std::move(bytes));
    for (std::string& each : all) {
        const std::size_t length = each.size() - sizeof own;
        std::memcpy(&trailers.emplace_back(), each.data() + length, sizeof own);
        each.resize(length);
    }
    if (std::ranges::all_of(trailers,
                            [&](const Trailer& each) { return each.leaving == 0 && each.check == own.check; })) {
        return all;
    }
    company_ = Company::Parted;
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        lastWords_.push_back(trailers[rank].leaving != 0 ? std::optional(std::move(all[rank])) : std::nullopt);
        figures_.executedBy.push_back(trailers[rank].events);
    }
    return {};
}

std::vector<std::string> Splitter::exchange(Share share) {
    std::vector<Trailer> trailers;
    std::vector<std::string> all =
        gather(std::move(share.bytes), {0, check_, share.events, share.unsent, share.work, share.packing}, trailers);
    if (!all.empty()) {
        std::size_t bytes = 0;
        for (const std::string& each : all) {
            bytes += each.size() + sizeof(Trailer);
        }
        account(trailers, bytes);
    }
    return all;
}

void Splitter::account(const std::vector<Trailer>& trailers, std::size_t bytes) {
    nanoseconds work{};
    nanoseconds longest{};
    nanoseconds cost =
        figures_.latency +
        nanoseconds(static_cast<std::int64_t>(static_cast<double>(bytes) * 1e9 / figures_.bytesPerSecond));
    for (const Trailer& each : trailers) {
        work += each.work;
        longest = std::max(longest, each.work);
        // A rank packs its own share and unpacks the others, which takes about as long, and repeats what was not sent.
        cost += each.packing;
        if (each.unsent > 0) {
            cost += each.work / static_cast<std::int64_t>(each.events) * static_cast<std::int64_t>(each.unsent);
        }
        figures_.split += each.events - each.unsent;
        figures_.unsent += each.unsent;
    }
    rule_.learn(sort_, work - longest - cost);
    ++figures_.exchanges;
    figures_.bytes += bytes;
    figures_.work += work;
    figures_.longest += longest;
    figures_.cost += cost;
}

void Splitter::part(const std::string& lastWords) {
    if (options_.terminated && options_.terminated()) {
        ranks_.abandon();
        company_ = Company::Cut;
    }
    std::vector<Trailer> trailers;
    gather(lastWords, {.leaving = 1, .events = executedHere_ - movements_}, trailers);
}

}  // namespace sandtable
