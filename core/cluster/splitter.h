// One rank's end of a run that is split: it chooses the batches, exchanges their shares, and notices when the ranks no
// longer agree. It holds the whole world, so once the others are gone it can go on alone. For the thread of the run.
#pragma once

#include <string>
#include <vector>

#include "core/cluster/ranks.h"
#include "core/cluster/split_figures.h"
#include "core/cluster/split_rule.h"
#include "core/kernel/peers.h"
#include "core/kernel/wire.h"

namespace sandtable {

struct Scenario;

class Splitter final : public Peers {
public:
    enum class Company : std::uint8_t {
        Together,
        Parted,  ///< In good order: a rank took its leave, or they found that they disagree.
        Cut      ///< This process was told to end.
    };

    /// All ranks make theirs at once, and measure their link.
    Splitter(Ranks& ranks, const Scenario& scenario, SplitOptions options);

    const Catalogue& catalogue() const override { return catalogue_; }
    bool splits(const Scheduler& scheduler, std::span<const EventQueue::Slot> batch) override;
    std::vector<std::string> exchange(Share share) override;
    void count(std::size_t events) override { executedHere_ += events; }

    /// Takes its leave, if they are still together, and waits for each other rank's next word.
    void part(const std::string& lastWords);

    Company company() const { return company_; }

    /// By rank, once they have parted. Nothing for one that meant to go on.
    const std::vector<std::optional<std::string>>& lastWords() const { return lastWords_; }

    const SplitFigures& figures() const { return figures_; }

private:
    /// Ends the bytes of every exchange.
    struct Trailer {
        std::uint64_t leaving = 0;
        std::uint64_t check = 0;  ///< Of the batch and all before it.
        std::uint64_t events = 0;
        std::uint64_t unsent = 0;
        std::chrono::nanoseconds work{};
        std::chrono::nanoseconds packing{};
    };

    std::vector<std::string> gather(std::string bytes);
    std::vector<std::string> gather(std::string bytes, const Trailer& own, std::vector<Trailer>& trailers);
    std::chrono::nanoseconds timeExchange(std::size_t bytes, int tries);
    void account(const std::vector<Trailer>& trailers, std::size_t bytes);

    Ranks& ranks_;
    SplitOptions options_;
    Catalogue catalogue_;
    SplitRule rule_;
    Company company_ = Company::Together;
    std::vector<std::optional<std::string>> lastWords_;
    std::uint64_t sort_ = 0;
    std::uint64_t check_ = 0;
    std::uint64_t executedHere_ = 0;
    std::uint64_t movements_ = 0;
    SplitFigures figures_;
};

}  // namespace sandtable
