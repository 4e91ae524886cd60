#include "core/cluster/split_rule.h"

#include <algorithm>

namespace sandtable {

bool SplitRule::splits(std::uint64_t sort) {
    std::uint32_t& rest = records_[sort].rest;
    if (rest == 0) {
        return true;
    }
    --rest;
    return false;
}

void SplitRule::learn(std::uint64_t sort, std::chrono::nanoseconds gain) {
    Record& record = records_[sort];
    // No loss is carried over, because a rank that the system held up once would make it look large for long.
    record.balance = std::max(record.balance * 3 / 4 + gain, std::chrono::nanoseconds());
    if (record.balance.count() > 0) {
        record.nextRest = 1;
    } else {
        record.rest = record.nextRest;
        record.nextRest = std::min(2 * record.nextRest, kLongestRest);
    }
}

}  // namespace sandtable
