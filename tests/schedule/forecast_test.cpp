#include "core/schedule/forecast.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/editing/draft.h"
#include "core/scenario/scenario.h"
#include "tests/support/examples.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using Hindrance = WrittenTime::Hindrance;

std::shared_ptr<const Scenario> scenarioOf(const std::string& text) {
    return loadScenarioText(text, "test.yaml").scenario;
}

Timetable tableOf(const std::string& text) {
    return forecast({scenarioOf(text)});
}

const std::vector<Slot>& rowOf(const Timetable& table, const std::string& name, Lane::Row row) {
    return table.lanes.at(std::ranges::find(table.lanes, name, &Lane::name) - table.lanes.begin()).rows[row];
}

/// "FROM-TO KIND NAME PATH" for a stretch, and "TIME KIND MANNER PATH" for a moment, less what is empty.
Lines listed(const Timetable& table, const std::string& name, Lane::Row row) {
    constexpr std::array kKinds{"entity", "event",   "timer",   "rule",  "command", "phase",     "leg",    "wait",
                                "idle",   "arrived", "heading", "track", "orbit",   "intercept", "follow", "formation"};
    constexpr std::array kManners{"", "appearance", "displaced", "fruitless", "written", "missed", "ahead"};
    Lines lines;
    for (const Slot& slot : rowOf(table, name, row)) {
        const Topic& topic = table.topics[slot.topic];
        const bool moment = row == Lane::Events;
        std::string line = fmt::format("{:.5g}", slot.from.seconds());
        line += moment ? "" : fmt::format("-{:.5g}", slot.to.seconds());
        for (const std::string& word :
             Lines{kKinds[static_cast<int>(topic.kind)], moment ? kManners[static_cast<int>(slot.manner)] : topic.name,
                   topic.path.text()}) {
            line += word.empty() ? "" : " " + word;
        }
        lines.push_back(line);
    }
    return lines;
}

/// For each slot the path of its time, or else the hindrance.
using Handle = std::variant<std::string, Hindrance>;
std::vector<Handle> handles(const Timetable& table, const std::string& name, Lane::Row row) {
    std::vector<Handle> found;
    for (const Slot& slot : rowOf(table, name, row)) {
        found.push_back(table.movable(slot) ? Handle(table.topics[slot.topic].timing.path.text())
                                            : Handle(table.hindranceOf(slot)));
    }
    return found;
}

// The legs are 1,000 m and 500 m at 10 m/s, and the last is timed.
const char* const kFerry = R"(
step: 7 s
duration: 700 s
places: {Quay: [0, 0], Buoy: {from: Quay, bearing: 90, range: 1 km}}
entities:
  - name: Ferry
    position: Quay
    speed: 10
    route:
      - {position: Buoy, wait: 60 s}
      - {from: Quay, bearing: 90, range: 1500 m}
      - {position: Quay, at: 10 min}
)";

TEST(Forecast, LegsAndWaitsHaveTheirOwnTimesBetweenFrames) {
    const Timetable table = tableOf(kFerry);
    EXPECT_THAT(
        listed(table, "Ferry", Lane::Movement),
        ElementsAre("0-100 leg Buoy entities/0/route/0", "100-160 wait Buoy entities/0/route/0",
                    "160-210 leg entities/0/route/1", "210-600 leg Quay entities/0/route/2", "600-700 arrived"));
    EXPECT_THAT(handles(table, "Ferry", Lane::Movement),
                ElementsAre(Handle(Hindrance::Untimed), Handle("entities/0/route/0/wait"), Handle(Hindrance::Untimed),
                            Handle("entities/0/route/2/at"), Handle(Hindrance::Follows)));
    EXPECT_EQ(table.ending, Timetable::Ending::Ended);
    EXPECT_EQ(table.text, kFerry);
}

TEST(Forecast, OrdersAndPhasesFromAnothersEventReachAnEntityOfAnyName) {
    const Timetable table = tableOf(R"(
step: 10 s
duration: 100 s
phases: {day: {}, night: {}}
types: {guard: {phases: {calm: {}, "up to it": {}}}}
entities:
  - {name: A, position: [1, 0], speed: 1, heading: 0}
  - {name: "A: to B", type: guard, position: [0, 0], speed: 1}
events:
  - at: 13 s
    do:
      - {go: [2, 0], entity: A}
      - {go: {position: [0, 1], at: 1 h}, phase: up to it, entity: "A: to B"}
  - {at: 47 s, do: [{follow: A, entity: "A: to B"}, {phase: night}]}
  - {at: 81 s, do: [{remove: "A: to B"}]}
)");
    EXPECT_THAT(listed(table, "A: to B", Lane::Movement),
                ElementsAre("0-13 idle", "13-47 leg events/0/do/1/go", "47-81 follow A"));
    EXPECT_THAT(listed(table, "A", Lane::Movement), ElementsAre("0-13 heading", "13-100 leg events/0/do/0/go"));
    EXPECT_THAT(
        listed(table, "A: to B", Lane::Phases),
        ElementsAre("0-13 phase calm types/guard/phases/calm", "13-81 phase up to it types/guard/phases/up to it"));
    EXPECT_THAT(listed(table, "world", Lane::Phases),
                ElementsAre("0-47 phase day phases/day", "47-100 phase night phases/night"));
}

TEST(Forecast, EventsShowWhereTheyRunAndWhereTheyOnlyWereDue) {
    const Timetable table = tableOf(R"(
duration: 100 s
events:
  - {at: 10 s, every: 20 s, times: 3, if: time < 40, do: [{note: a}]}
  - {at: 15 s, do: [{cancel: doomed}, {retime: {late: 60 s}}, {after: 7 s, do: [{note: b}]}]}
  - {at: 70 s, name: doomed, do: [{note: c}]}
  - {at: 80 s, name: late, do: [{note: d}]}
  - {at: 200 s, do: [{note: e}]}
rules:
  - {if: time >= 90, do: [{note: f}]}
  - {when: start, if: time > 0, do: [{note: g}]}
)");
    EXPECT_THAT(listed(table, "world", Lane::Events),
                ElementsAre("10 event events/0", "15 event events/1", "22 timer events/1/do/2", "30 event events/0",
                            "50 event fruitless events/0", "60 event displaced events/3", "70 event missed events/2",
                            "80 event written events/3", "90 rule rules/0", "200 event missed events/4"));
    const std::vector<Handle> found = handles(table, "world", Lane::Events);
    EXPECT_EQ(found.at(2), Handle("events/1/do/2/after"));
    EXPECT_EQ(found.at(5), Handle(Hindrance::Moved));
    EXPECT_EQ(found.at(7), Handle("events/3/at"));
    EXPECT_EQ(found.at(8), Handle(Hindrance::Signalled));
}

TEST(Forecast, MembersOfAGroupAndSpawnedEntitiesHaveLanes) {
    const Timetable table = tableOf(R"(
duration: 60 s
entities: {name: Buoy, count: 2, position: [0, 0], orbit: {radius: 1 km}, speed: 1}
events:
  - {at: 20 s, do: {spawn: {name: Late, position: [0, 0], speed: 1, route: [{position: [0, 0], wait: 5 s}]}}}
)");
    ASSERT_EQ(table.lanes.size(), 4U);
    EXPECT_EQ(table.lanes[2].name, "Buoy-2");
    EXPECT_EQ(table.topics[table.lanes[2].topic].path.text(), "entities/0");
    EXPECT_THAT(listed(table, "Buoy-2", Lane::Movement), ElementsAre("0-60 orbit"));
    EXPECT_THAT(listed(table, "Buoy-2", Lane::Events), ElementsAre());
    EXPECT_THAT(listed(table, "Late", Lane::Events), ElementsAre("20 event appearance events/0"));
    EXPECT_THAT(listed(table, "Late", Lane::Movement),
                ElementsAre("20-25 wait events/0/do/0/spawn/route/0", "25-60 arrived"));
}

TEST(Forecast, TimesThatTheTextDoesNotFixSayWhy) {
    const Scratch scratch;
    scratch.write("shared.yaml", "types: {ferry: {speed: 1, route: [{position: [0, 0], wait: 1 h}]}}");
    scratch.write("walk.csv",
                  "name,time,lat,lon\nWalker,2026-01-01T00:00:00Z,0,0\nWalker,2026-01-01T00:00:30Z,0,0.001\n");
    const Timetable table = forecast({loadScenario(scratch.write("main.yaml", R"(
duration: 60 s
include: shared.yaml
parameters: {start: 1 s}
entities: [{name: Ferry, type: ferry, position: [0, 0]}, {name: Boat, position: [0, 0], speed: 1}]
tracks: [{file: walk.csv}]
events:
  - {at: $start, do: [{note: a}]}
  - {at: {uniform: [2 s, 3 s]}, do: [{note: b}]}
  - {at: "= 2 + 2", do: [{note: c}]}
  - {at: &five 5 s, do: [{after: *five, do: [{lua: 'go({1, 1}, entity("Boat"))'}]}]}
)"))
                                          .scenario});
    EXPECT_THAT(handles(table, "world", Lane::Events),
                ElementsAre(Handle(Hindrance::Parameter), Handle(Hindrance::Random), Handle(Hindrance::Computed),
                            Handle("events/3/at"), Handle(Hindrance::Aliased)));
    EXPECT_EQ(table.topics[0].timing.parameter, "$start");
    EXPECT_THAT(handles(table, "Ferry", Lane::Movement), ElementsAre(Handle(Hindrance::Included)));
    EXPECT_THAT(handles(table, "Walker", Lane::Movement), ElementsAre(Handle(Hindrance::Recorded)));
    EXPECT_THAT(listed(table, "Boat", Lane::Movement), ElementsAre("0-10 idle", "10-60 leg"));
}

TEST(Forecast, TheCommandsOfTheBranchAreObeyed) {
    const Command turn{.time = 49s, .entity = "Ferry", .words = "turn", .actions = "[{set: {heading: 0}}]"};
    const Command refused{.time = 56s, .entity = "Ferry", .words = "no", .actions = "[{phase: none}]"};
    const Timetable table = forecast({scenarioOf(kFerry), {turn, refused}});
    EXPECT_THAT(listed(table, "Ferry", Lane::Movement),
                ElementsAre("0-49 leg Buoy entities/0/route/0", "49-700 heading"));
    EXPECT_THAT(listed(table, "Ferry", Lane::Events), ElementsAre("49 command"));
}

const char* const kEndless = "events: [{every: 1 s, do: [{note: a}]}, {at: 1 d, do: [{note: b}]}]";

TEST(Forecast, EndsAtItsHorizonAtALimitOrAtAFault) {
    const Timetable near = forecast({.scenario = scenarioOf(kEndless), .horizon = 2s});
    EXPECT_EQ(near.ending, Timetable::Ending::Horizon);
    EXPECT_THAT(listed(near, "world", Lane::Events),
                ElementsAre("0 event events/0", "1 event events/0", "2 event events/0", "86400 event ahead events/1"));

    const Timetable full = forecast({.scenario = scenarioOf(kEndless), .mostSlots = 1000});
    EXPECT_EQ(full.ending, Timetable::Ending::Limit);
    EXPECT_THAT(rowOf(full, "world", Lane::Events).size(), testing::AllOf(testing::Gt(500U), testing::Le(1000U)));
    EXPECT_EQ(forecast({.scenario = scenarioOf(kEndless), .mostTime = 0ms}).ending, Timetable::Ending::Limit);

    const Timetable failed = tableOf("duration: 9 s\nevents: [{at: 5 s, do: [{lua: error('broken')}]}]");
    EXPECT_EQ(failed.ending, Timetable::Ending::Failed);
    EXPECT_THAT(failed.failure, HasSubstr("broken"));
    EXPECT_EQ(failed.end, Time(4900ms));
}

TEST(Forecast, AgreesWithThePhasesAndModesOfEveryExample) {
    const std::map<Topic::Kind, std::string> modes{
        {Topic::Kind::Leg, "route"},          {Topic::Kind::Wait, "waiting"},  {Topic::Kind::Arrived, "arrived"},
        {Topic::Kind::Orbit, "orbit"},        {Topic::Kind::Follow, "follow"}, {Topic::Kind::Intercept, "intercept"},
        {Topic::Kind::Formation, "formation"}};
    std::size_t checked = 0;
    for (const std::filesystem::path& file : exampleFiles()) {
        const auto scenario = loadScenario(file, quickOptions(file)).scenario;
        const Timetable table = forecast({.scenario = scenario, .mostTime = 1h});
        ASSERT_EQ(table.ending, Timetable::Ending::Ended) << file;
        sandtable::Run run(scenario);
        Dispatcher dispatcher;
        while (run.world().advance(dispatcher), !run.ended()) {
            const World& world = run.world();
            for (std::size_t lane = 0; lane < table.lanes.size() && world.frame() % 97 == 50; ++lane) {
                const Lane& own = table.lanes[lane];
                for (const Lane::Row row : {Lane::Movement, Lane::Phases}) {
                    const auto slot = std::ranges::upper_bound(own.rows[row], world.time(), {}, &Slot::to);
                    const bool there = slot != own.rows[row].end() && slot->from <= world.time();
                    ASSERT_EQ(there, world.alive(world.find(own.name)) && !own.rows[row].empty()) << own.name;
                    const Topic* topic = there ? &table.topics[slot->topic] : nullptr;
                    if (topic && (row == Lane::Phases || modes.contains(topic->kind))) {
                        const auto field = world.field(world.find(own.name), row == Lane::Phases ? "phase" : "mode");
                        ASSERT_EQ(valueText(field.value().value),
                                  row == Lane::Phases ? topic->name : modes.at(topic->kind))
                            << own.name << " at " << spanText(world.time());
                        ++checked;
                    }
                }
            }
        }
    }
    EXPECT_GT(checked, 1000U);
}

TEST(Retiming, AGuessMovesWhatTheNextForecastMoves) {
    Draft draft(std::string(kFerry) +
                "events: [{at: 30 s, do: [{note: a}]}, {every: 1 min, times: 2, do: [{note: b}]}]");
    Timetable guess = tableOf(draft.text());
    const Path at = Path("events") / 1 / "at";
    const Path arrival = Path("entities") / 0 / "route" / 2 / "at";
    for (const auto& [path, time] : {std::pair<Path, Time>{at, 45s}, {arrival, 5min}}) {
        writeTime(draft, path, time);
        guess.assume(path, time);
    }
    const Timetable next = tableOf(draft.text());
    EXPECT_THAT(listed(next, "world", Lane::Events),
                ElementsAre("30 event events/0", "45 event events/1", "105 event events/1"));
    EXPECT_EQ(listed(guess, "world", Lane::Events), listed(next, "world", Lane::Events));
    EXPECT_EQ(listed(guess, "Ferry", Lane::Movement).at(3), "210-300 leg Quay entities/0/route/2");
    EXPECT_EQ(listed(next, "Ferry", Lane::Movement).at(3), "210-300 leg Quay entities/0/route/2");
}

TEST(Retiming, KeepsTheSpellingTheQuotesAndAllElse) {
    const std::vector<std::tuple<std::string, Time, std::string>> cases{
        {"90 s", 2min, "120 s"},         {"5min", 90min, "90min"},
        {"5 min", 330s, "5 min 30 s"},   {"1.5 h", 135min, "2.25 h"},
        {"1.5 h", 63min, "1.05 h"},      {"1 h 30 min", 2h, "2 h"},
        {"0 s", 5min, "5 min"},          {"300", 61500ms, "61.5"},
        {"00:05:00", 61min, "01:01:00"}, {"'00:05:00'", 90s, "'00:01:30'"},
        {"\"5 min\"", 0s, "\"0 min\""},  {"&t 5 min", 6min, "&t 6 min"}};
    const auto text = [](const std::string& at) { return "events:\r\n  - {at:  " + at + " , do: []} # Soon\r\n"; };
    for (const auto& [before, time, after] : cases) {
        Draft draft(text(before));
        writeTime(draft, Path("events") / 0 / "at", time);
        EXPECT_EQ(draft.text(), text(after));
    }
}

}  // namespace
}  // namespace sandtable
