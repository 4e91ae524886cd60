// Keeps the fuzzers' targets in working order, with no fuzzer.
#include "tests/fuzz/targets.h"

#include <random>

#include <gmock/gmock.h>

namespace sandtable {

void PrintTo(const FuzzTarget& target, std::ostream* out) {
    *out << target.name;
}

namespace {

using Fuzzed = testing::TestWithParam<FuzzTarget>;

TEST_P(Fuzzed, AcceptsItsSeedsAndRefusesDamagedOnesInGoodOrder) {
    const std::vector<std::string> seeds = GetParam().seeds();
    for (const std::string& seed : seeds) {
        EXPECT_TRUE(GetParam().take(seed)) << testing::PrintToString(seed);
    }
    std::mt19937 random(1);
    int refused = 0;
    for (int round = 0; round < 200; ++round) {
        std::string bytes = seeds[random() % seeds.size()];
        const std::size_t at = random() % bytes.size();
        bytes.replace(at, random() % 4, 1, static_cast<char>(random()));
        EXPECT_NO_THROW(refused += GetParam().take(bytes) ? 0 : 1) << testing::PrintToString(bytes);
    }
    EXPECT_GT(refused, 0);
}

INSTANTIATE_TEST_SUITE_P(Each, Fuzzed, testing::ValuesIn(fuzzTargets()),
                         [](const auto& each) { return std::string(each.param.name); });

}  // namespace

}  // namespace sandtable
