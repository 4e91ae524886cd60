#include <cmath>
#include <numeric>

#include <gmock/gmock.h>

#include "core/experiment/dealer.h"
#include "core/experiment/table_file.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kDice = R"(step: 1 s
duration: 2 s
seed: 10
parameters: {bonus: 0, pace: 1 kn}
attributes: {roll: 0, bonus: $bonus}
entities: [{name: Boat, position: [0, 0], speed: $pace, heading: 90}]
events: [{at: 1 s, do: [{set: {roll: {uniform: [0, 1]}}}]}]
measures: {score: world.roll + world.bonus, high: world.roll > 0.5})";

std::shared_ptr<const Experiment> dice(std::uint64_t runs, std::vector<Factor> factors = {}) {
    return std::make_shared<Experiment>(
        ExperimentPlan{.file = "dice.yaml", .text = kDice, .runs = runs, .factors = std::move(factors)});
}

void finishAll(Results& results, int threads = 2) {
    dealRuns(results, threads, nullptr, [](const std::vector<Trial>& /*trials*/) { return true; });
}

TEST(Statistics, TheIntervalIsStudentsAndQuantilesAreInterpolated) {
    const Estimate few = estimateOf({5, 1, 4, 2, 3});
    EXPECT_EQ(few.mean, 3);
    EXPECT_NEAR(few.high - 3, 2.776 * std::sqrt(2.5 / 5), 1e-3);
    EXPECT_THAT(few.quantiles, ElementsAre(1, DoubleNear(1.2, 1e-12), 2, 3, 4, DoubleNear(4.8, 1e-12), 5));
    for (const auto& [count, listed] : {std::pair(12, 2.2010), std::pair(31, 2.0423), std::pair(121, 1.9799)}) {
        std::vector<double> sample(count);
        std::iota(sample.begin(), sample.end(), 1e9);
        const Estimate many = estimateOf(sample);
        EXPECT_NEAR((many.high - many.mean) / std::sqrt((count + 1) / 12.0), listed, 1e-4);
    }
}

TEST(Statistics, ASampleThatIsTooSmallOrAllAlikeClaimsNoMore) {
    EXPECT_TRUE(std::isnan(estimateOf({}).mean));
    EXPECT_TRUE(std::isnan(estimateOf({7}).low));
    EXPECT_FALSE(estimateOf({7}).differsFromZero());
    EXPECT_EQ(estimateOf({0.1, 0.1, 0.1}).high, 0.1);
    const Estimate never = estimateOfShare(std::vector<double>(10, 0));
    EXPECT_EQ(never.low, 0);
    EXPECT_NEAR(never.high, 0.2775, 1e-4);
}

TEST(Statistics, BinsHoldEveryValue) {
    const Bins whole = binsFor(std::vector<double>{0, 1, 3}, 20);
    EXPECT_THAT((std::array{whole.start, whole.width, whole.edge(whole.count)}), ElementsAre(-0.5, 1, 3.5));
    for (const std::vector<double>& values : std::vector<std::vector<double>>{
             {0.25}, {-3.7, 812.4}, {1e-320, 2e-320}, {-1e308, 1e308}, {1e17, 1e17 + 16}}) {
        const Bins bins = binsFor(values, 20);
        EXPECT_LE(bins.count, 22);
        EXPECT_EQ(bins.of(values.front()), 0);
        EXPECT_EQ(bins.of(values.back()), bins.count - 1);
    }
}

TEST(Experiments, ValuesAreSplitOnlyAtTheirOwnCommas) {
    EXPECT_THAT(splitValues(R"(2 km, [1, 2],{normal: [3, 1]} , "a,b",it's,'x'',y')"),
                ElementsAre("2 km", "[1, 2]", "{normal: [3, 1]}", R"("a,b")", "it's", "'x'',y'"));
}

TEST(Experiments, EachRunIsTheScenarioLoadedWithItsSeedAndValues) {
    Results results(dice(3, {{"bonus", {"0", "5"}}, {"pace", {"2 kn", "3 m/s"}}}));
    finishAll(results);
    std::size_t variant = 0;
    for (const char* bonus : {"0", "5"}) {
        for (const char* pace : {"2 kn", "3 m/s"}) {
            std::uint64_t seed = 10;
            for (const Trial* trial : results.trials(variant++)) {
                Story alone(kDice, {.seed = seed++, .parameters = {{"bonus", bonus}, {"pace", pace}}});
                EXPECT_EQ(trial->fingerprint, alone.until().world().fingerprint());
            }
            EXPECT_EQ(seed, 13);
        }
    }
}

TEST(Experiments, SharedSeedsShowADifferenceThatTheSpreadWouldHide) {
    Results results(dice(200, {{"bonus", {"0", "0.001"}}}));
    finishAll(results);
    EXPECT_NEAR(results.estimate(0, 0).deviation, std::sqrt(1 / 12.0), 0.03);
    EXPECT_LT(results.estimate(1, 0).low, results.estimate(0, 0).high);
    const Estimate difference = results.difference(1, 0, 0);
    EXPECT_EQ(difference.count, 200);
    EXPECT_NEAR(difference.low, 0.001, 1e-12);
    EXPECT_NEAR(results.estimate(0, 1).mean, 0.5, 0.1);
}

TEST(Experiments, AnUnfinishedFileThatIsCutShortOrDamagedKeepsTheRunsBeforeThat) {
    const Scratch folder;
    Results whole(dice(5));
    finishAll(whole);
    std::filesystem::path unfinished;
    {
        Results results(dice(5));
        TableFile table(folder.path("t.csv"), results);
        table.keep({*whole.find(3), *whole.find(0), *whole.find(1)});
        unfinished = table.unfinished().filename();
    }
    const std::string bytes = folder.read(unfinished);
    std::string damaged = bytes;
    damaged[damaged.size() - 12] ^= 1;
    for (const std::string& left : {bytes.substr(0, bytes.size() - 1), damaged}) {
        folder.write(unfinished, left);
        for (const std::size_t expected : {2, 3}) {
            Results results(dice(5));
            TableFile table(folder.path("t.csv"), results);
            ASSERT_EQ(results.finished(), expected);
            EXPECT_EQ(*results.find(3), *whole.find(3));
            table.keep({*whole.find(4)});
        }
    }
}

TEST(Experiments, ARunThatIsKeptIsNotRunAgain) {
    Results results(dice(4));
    results.add({.ticket = 1, .error = "kept"});
    std::vector<Ticket> run;
    dealRuns(results, 1, nullptr, [&](const std::vector<Trial>& trials) {
        std::ranges::transform(trials, std::back_inserter(run), &Trial::ticket);
        return true;
    });
    EXPECT_THAT(run, ElementsAre(0, 2, 3));
}

TEST(Experiments, OneBatchCannotBeStartedTwiceAtOnce) {
    const Scratch folder;
    Results results(dice(2));
    const TableFile first(folder.path("t.csv"), results);
    EXPECT_THAT([&] { const TableFile second(folder.path("t.csv"), results); },
                testing::ThrowsMessage<BadInput>(HasSubstr("is writing this table already")));
    EXPECT_TRUE(std::filesystem::exists(first.unfinished()));
}

}  // namespace
}  // namespace sandtable
