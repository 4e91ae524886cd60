// One world split over ranks, which here are threads.
#include <numeric>

#include <gmock/gmock.h>

#include "core/cluster/split_rule.h"
#include "core/cluster/split_run.h"
#include "core/scenario/scenario.h"
#include "core/world/turn.h"
#include "tests/cluster/thread_ranks.h"
#include "tests/support/examples.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Each;
using testing::HasSubstr;

Rehearsal rehearsalOf(const std::string& text) {
    return {[text] { return loadScenarioText(text, "test.yaml").scenario; }};
}

/// The figures of rank 0, once all ranks are seen to tell what one process does.
SplitFigures expectSameOnRanks(const Rehearsal& rehearsal, int count) {
    const std::string alone = playAlone(rehearsal).text;
    const std::vector<Told> told = playOnRanks(rehearsal, count);
    for (const Told& each : told) {
        EXPECT_TRUE(each.text == alone) << "on " << count << " ranks";
    }
    return told.front().figures;
}

std::uint64_t executions(const SplitFigures& figures) {
    return std::accumulate(figures.executedBy.begin(), figures.executedBy.end(), std::uint64_t{0});
}

const std::string kFleet = R"(
step: 1 s
duration: 20 s
entities: [{name: Boat, count: 60, position: [0, 0], attributes: {n: 0}, rules: [{when: start, do: [
  {after: 1 s, every: 1 s, do: [{add: {n: {uniform: [0, 1]}}}]}]}]}]
)";

TEST(Split, EachEventIsExecutedByOneRankAndTheSharesAreEven) {
    for (const int count : {2, 3, 5}) {
        const SplitFigures figures = expectSameOnRanks(rehearsalOf(kFleet), count);
        EXPECT_EQ(figures.events, 60 * 21);
        EXPECT_EQ(figures.split, 60 * 21);
        EXPECT_EQ(figures.exchanges, 21);
        EXPECT_EQ(executions(figures), 60 * 21);
        EXPECT_THAT(figures.executedBy, Each(testing::Le((60 / count + 1) * 21)));
    }
}

TEST(Split, EventsOfOneAffinityKeyStayOnOneRank) {
    Rehearsal rehearsal = rehearsalOf("{step: 1 s, duration: 1 s, entities: [{name: B, count: 9, position: [0, 0]}]}");
    rehearsal.prepare = [](World& world) {
        for (Owner owner = 1; owner <= 9; ++owner) {
            const auto greet = [](Turn turn) { turn.note(turn.self(), "hello"); };
            world.scheduler().at(1s, makeEvent("Greet", greet), {.owner = owner, .affinity = 7});
        }
    };
    EXPECT_THAT(expectSameOnRanks(rehearsal, 3).executedBy, testing::UnorderedElementsAre(9, 0, 0));
}

TEST(Split, AnEventWhoseMessagesCannotBeSentIsExecutedByEveryRank) {
    Rehearsal rehearsal = rehearsalOf(kFleet);
    rehearsal.prepare = [](World& world) {
        for (Owner owner = 1; owner <= 10; ++owner) {
            world.tasks(owner).at(5s, [](Turn turn) {
                turn.note(turn.self(), "this alone could be sent");
                turn.atJoin("count", [self = turn.self()](World& joined) { joined.addToAttribute(self, "n", 1); });
            });
            world.tasks(owner).at(
                5s, [](Turn turn) { turn.tasks().after(1s, [](Turn later) { later.note(later.self(), "later"); }); });
        }
    };
    const SplitFigures figures = expectSameOnRanks(rehearsal, 3);
    EXPECT_EQ(figures.unsent, 20);
    EXPECT_EQ(figures.split, 60 * 21 + 10);
    EXPECT_EQ(executions(figures), figures.split + 3 * figures.unsent);
}

TEST(Split, TheEarliestFailureOfABatchIsThatOfEveryRank) {
    const Rehearsal rehearsal = rehearsalOf(kFleet + R"(
events:
  - {at: 3 s, entity: Boat-1, do: [{note: fine}]}
  - {at: 3 s, entity: Boat-4, do: [{lua: error('first')}]}
  - {at: 3 s, entity: Boat-2, do: [{lua: error('second')}]}
  - {at: 3 s, entity: Boat-3, do: [{lua: error('third')}]})");
    EXPECT_THAT(playAlone(rehearsal).text, AllOf(HasSubstr("first"), testing::Not(HasSubstr("second"))));
    expectSameOnRanks(rehearsal, 2);
    expectSameOnRanks(rehearsal, 3);
}

TEST(Split, EveryExampleIsTheSameAndSendsAllOfItsModelsMessages) {
    for (const std::filesystem::path& file : exampleFiles()) {
        SCOPED_TRACE(file);
        Rehearsal rehearsal{[&] { return loadScenario(file, quickOptions(file)).scenario; }};
        rehearsal.dispatch = {.threads = 2, .parallelFrom = 2};
        const SplitFigures figures = expectSameOnRanks(rehearsal, 2);
        EXPECT_LE(figures.unsent, rehearsal.load()->tracks.size()) << "only a track's entity appears by a lambda";
        EXPECT_EQ(figures.split + figures.unsent, figures.events);
        EXPECT_EQ(executions(figures), figures.events + figures.unsent);
    }
}

TEST(SplitRule, TriesABatchThatDoesNotPayEverMoreSeldomAndNoticesWhenItDoes) {
    SplitRule rule;
    const auto splitsOf = [&](std::uint64_t sort, int batches, std::chrono::nanoseconds gain) {
        int splits = 0;
        for (int batch = 0; batch < batches; ++batch) {
            if (rule.splits(sort)) {
                ++splits;
                rule.learn(sort, gain);
            }
        }
        return splits;
    };
    EXPECT_EQ(splitsOf(1, 2 + 3 + 5 + 9 + 17, -5us), 5);
    EXPECT_EQ(splitsOf(2, 100, 1ms), 100);
    EXPECT_EQ(splitsOf(2, 3, -5us), 3);
    EXPECT_LE(splitsOf(1, 10'000, -5us), 45);
    EXPECT_GE(splitsOf(1, 1000, 1ms), 1000 - SplitRule::kLongestRest);
}

/// What rank 0 throws when rank 1 runs another scenario unnoticed, which is how a machine that computes otherwise
/// looks.
std::string complaintAbout(const std::string& other) {
    std::string complaint;
    onRanks(2, [&](Ranks& ranks) {
        if (ranks.rank() == 1) {
            followRun(ranks, rehearsalOf(other).load(), 1, {.always = true});
            return;
        }
        try {
            SplitFigures figures;
            leadRun(ranks, rehearsalOf(kFleet).load(), {.threads = 1}, {.always = true}, figures);
        } catch (const RunError& error) {
            complaint = error.what();
        }
    });
    return complaint;
}

TEST(Split, RanksThatDriftApartEndTheRunWithAnError) {
    EXPECT_EQ(complaintAbout(kFleet), "");
    EXPECT_THAT(complaintAbout(kFleet + "events: [{at: 2.5 s, do: [{note: extra}]}]"), HasSubstr("no longer agreed"));
    EXPECT_THAT(complaintAbout(kFleet + "attributes: {extra: 1}"),
                HasSubstr("rank 1 no longer agreed with rank 0: it ended with the fingerprint"));
}

}  // namespace
}  // namespace sandtable
