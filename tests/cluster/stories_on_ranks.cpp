// Linked into a test program, this plays the scenario of each of its stories again on ranks, which must change nothing.
#include <gtest/gtest.h>

#include "core/formats/archive.h"
#include "core/scenario/scenario.h"
#include "tests/cluster/thread_ranks.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

void playAgainOnRanks(const std::shared_ptr<const Scenario>& scenario, Time reached) {
    // Its scripts use up their whole budget, which nine times over would take minutes.
    if (std::string_view(testing::UnitTest::GetInstance()->current_test_info()->name()).starts_with("ARunaway")) {
        return;
    }
    // Each rank has a load of its own, as it has in a process of its own, unless that needs a file that was not kept.
    const auto load = [&] {
        return scenario->options.archive->whole ? loadScenario(scenario->file, scenario->options).scenario : scenario;
    };
    Rehearsal rehearsal{load, reached};
    const std::string alone = playAlone(rehearsal).text;
    for (const auto& [count, threads] : {std::pair(2, 1), std::pair(3, 2)}) {
        rehearsal.dispatch = {.threads = threads, .parallelFrom = 2};
        for (const Told& told : playOnRanks(rehearsal, count)) {
            EXPECT_TRUE(told.text == alone) << count << " ranks tell another story";
            EXPECT_TRUE(told.figures.unsent == 0 || !scenario->tracks.empty()) << "only a track sends a lambda";
        }
    }
}

const bool kListening = (Story::listener = playAgainOnRanks) != nullptr;

}  // namespace
}  // namespace sandtable
