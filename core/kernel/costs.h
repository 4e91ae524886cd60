// Where the wall time of a run goes, by kind of work. No result depends on it. For one thread at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

/// Finding what is due, where that is not part of a run of like events.
constexpr std::string_view kQueueWork = "_queue";

/// The clock is read only when the kind changes, so a batch of like events pays next to nothing for being measured.
class Costs {
public:
    struct Item {
        std::string kind;  ///< That of an event; or, beginning with an underscore, of a host's own work.
        std::chrono::nanoseconds time{};
        std::uint64_t count = 0;
    };

    /// Time goes to this kind from now on, and it has been done so many times more.
    void turnTo(std::string_view kind, std::uint64_t count = 1);

    /// Time goes to nothing.
    void stop();

    /// Takes over what ran side by side on several threads, and shares the wall time that it all took among its kinds.
    void absorb(std::span<Costs* const> parts, std::chrono::nanoseconds wall);

    /// In the order in which they first came up.
    const std::vector<Item>& items() const { return items_; }

private:
    std::size_t indexOf(std::string_view kind);

    std::vector<Item> items_;
    std::optional<std::size_t> running_;
    std::chrono::steady_clock::time_point since_;
};

/// Gives the time until its end to one kind, unless the costs are null or are turned to another.
class Charge {
public:
    Charge(Costs* costs, std::string_view kind) : costs_(costs) {
        if (costs_) {
            costs_->turnTo(kind);
        }
    }
    Charge(const Charge&) = delete;
    Charge& operator=(const Charge&) = delete;
    ~Charge() {
        if (costs_) {
            costs_->stop();
        }
    }

private:
    Costs* costs_;
};

}  // namespace sandtable
