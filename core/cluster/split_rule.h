// Decides which batches are worth an exchange, from what earlier ones of their sort gained. It is told only what all
// ranks have told each other, so each rank's copy decides alike. For one thread at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <unordered_map>

namespace sandtable {

class SplitRule {
public:
    /// A sort that does not pay is tried again after so many batches at most.
    static constexpr std::uint32_t kLongestRest = 256;

    /// Once for each batch.
    bool splits(std::uint64_t sort);

    /// What splitting a batch saved; negative if it cost more.
    void learn(std::uint64_t sort, std::chrono::nanoseconds gain);

private:
    struct Record {
        std::chrono::nanoseconds balance{};  ///< Of recent gains, so that one cheap batch ends nothing.
        std::uint32_t rest = 0;
        std::uint32_t nextRest = 1;
    };

    std::unordered_map<std::uint64_t, Record> records_;
};

}  // namespace sandtable
