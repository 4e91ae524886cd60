// The threads beside the player's: of forecasts, experiments, loading and recording.
#include <thread>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/experiment/dealer.h"
#include "core/experiment/results.h"
#include "core/playback/recording/recording.h"
#include "core/schedule/forecaster.h"
#include "tests/support/rig.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

std::shared_ptr<const Scenario> scenarioOf(const std::string& text) {
    return loadScenarioText(text, "test.yaml").scenario;
}

TEST(Forecaster, ANewRequestCancelsOneThatWouldNeverEnd) {
    std::mutex mutex;
    std::condition_variable ready;
    Forecaster forecaster([&] {
        const std::scoped_lock lock(mutex);
        ready.notify_all();
    });
    const auto next = [&] {
        std::optional<Timetable> table;
        std::unique_lock lock(mutex);
        ready.wait(lock, [&] { return (table = forecaster.take()).has_value(); });
        return table.value_or(Timetable());
    };
    const ForecastRequest endless{.scenario = scenarioOf("name: Endless"), .mostTime = 1000h, .patience = 0ms};
    forecaster.ask(endless);
    EXPECT_EQ(next().ending, Timetable::Ending::Unfinished);
    forecaster.ask({scenarioOf("duration: 1 s")});
    EXPECT_EQ(next().text, "duration: 1 s");
    forecaster.ask(endless);  // And so does its own end.
    EXPECT_EQ(next().ending, Timetable::Ending::Unfinished);
}

TEST(Crew, GivesTheSameTableOnOneThreadAndOnFour) {
    const auto experiment = std::make_shared<const Experiment>(ExperimentPlan{.file = "dice.yaml",
                                                                              .text = R"(
step: 1 s
duration: 5 s
attributes: {sum: 0}
entities: [{name: A, count: 3, position: [0, 0], speed: 5, heading: {uniform: [0, 360]}, sensors: {range: 20}}]
events: [{every: 1 s, do: [{lua: 'world.sum = world.sum + math.random()'}]}]
measures: {sum: world.sum})",
                                                                              .runs = 40});
    const auto tableOn = [&](int threads) {
        Results results(experiment);
        dealRuns(results, threads, nullptr, [](const std::vector<Trial>& /*trials*/) { return true; });
        EXPECT_EQ(results.finished() - results.failed(), 40U);
        std::string table;
        results.writeTable([&](std::string_view line) { table += line; });
        return table;
    };
    EXPECT_EQ(tableOn(4), tableOn(1));
}

TEST(LongTable, KeepsEveryRowsFurtherCells) {
    std::string table = "name,time,lat,lon,load\n";
    for (int row = 0; row <= 40'000; ++row) {
        table += fmt::format("A,{0},0,0,{1}\n", row, row / 1000);
    }
    const Scratch folder;
    folder.write("t.csv", table);
    Story story("step: 1000 s\ntracks: [t.csv]", {.keepTracks = true}, {}, folder.path("s.yaml"));
    EXPECT_EQ(story.until(32'000s).number("A", "load"), 32);
    EXPECT_EQ(story.until(39'000s).number("A", "load"), 39);
}

TEST(GrowingRecording, OpensOnAnotherThreadAtAnyMoment) {
    const Scratch folder;
    const std::filesystem::path file = folder.path("run.sandtable");
    Rig rig("step: 1 s\nevents: [{every: 1 s, do: {note: tick}}]");
    ASSERT_EQ(rig.record(file), "");
    const std::jthread reader([&](const std::stop_token& token) {
        for (Time seen; !token.stop_requested(); std::this_thread::sleep_for(1ms)) {
            const Time reached = Recording(file).outline().branch().reached;
            EXPECT_LE(std::exchange(seen, reached), reached);
        }
    });
    for (int minutes = 1; minutes <= 5; ++minutes) {
        rig.play(minutes * 1min);
        ASSERT_EQ(rig.record(file), "");
    }
    EXPECT_EQ(Recording(file).outline().branch().reached, 5min);
}

}  // namespace
}  // namespace sandtable
