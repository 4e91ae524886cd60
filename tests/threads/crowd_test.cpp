// A crowd large enough for every bulk path, on any number of threads.
#include <map>

#include <gtest/gtest.h>

#include "tests/support/story.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

const std::string kThrong = R"(
step: 20 s
duration: 100 s
zones: [{name: area, circle: {center: [48, 10], radius: 300 km}}]
entities:
  - {name: E, side: red, count: 17000, within: area, speed: {uniform: [10, 400]}, heading: {uniform: [0, 360]}}
  - {name: S, side: blue, count: 200, within: area, sensors: [{range: 10 km, every: 40 s}]})";

TEST(Throng, HasOneFingerprintOnAnyThreadsAndInstructions) {
    for (const int threads : {1, 3}) {
        Dispatcher dispatcher({.threads = threads});
        sandtable::Run run(loadScenarioText(kThrong, "test.yaml").scenario, false,
                           threads > 1 ? &dispatcher.workers() : nullptr);
        while (!run.ended()) {
            run.world().advance(dispatcher);
        }
        EXPECT_EQ(run.world().fingerprint(), "5c65672c50a0c84f") << threads;
    }
}

TEST(Throng, WhoseValuesReadTheWorldIsPlacedOneByOne) {
    const Workers workers(3);
    const sandtable::Run run(loadScenarioText(R"(
entities:
  - name: E
    count: 2100
    position: [0, 0]
    attributes: {after: "= entity('E-1') ~= nil and entity('E-1').alive"})",
                                              "test.yaml")
                                 .scenario,
                             false, &workers);
    EXPECT_EQ(run.world().attribute(run.world().find("E-1"), "after")->value, Value(false));
    EXPECT_EQ(run.world().attribute(run.world().find("E-2"), "after")->value, Value(true));
}

TEST(Costs, CountEachKindOnAnyThreadsAndChangeNothing) {
    const std::string text = R"(
step: 1 s
duration: 4 s
zones: [{name: area, circle: {center: [48, 10], radius: 10 km}}]
entities: [{name: S, count: 200, within: area, sensors: [{range: 1 km, every: 2 s}]}])";
    for (const int threads : {1, 3}) {
        Story story(text);
        Dispatcher dispatcher({.threads = threads});
        Costs costs;
        const auto began = std::chrono::steady_clock::now();
        while (story.world().time() < 4s) {
            story.world().advance(dispatcher, {.costs = &costs});
        }
        std::chrono::nanoseconds left = std::chrono::steady_clock::now() - began;
        std::map<std::string, std::uint64_t> counts;
        for (const Costs::Item& item : costs.items()) {
            counts[item.kind] = item.count;
            left -= item.time;
            EXPECT_GT(item.time, 0ns) << item.kind;
        }
        EXPECT_EQ(counts["movement"], 5U);
        EXPECT_EQ(counts["sensor"], 600U);
        EXPECT_GE(left, 0ns) << "no time is counted twice";
        EXPECT_EQ(story.world().fingerprint(), Story(text).until().world().fingerprint());
    }
}

}  // namespace
}  // namespace sandtable
