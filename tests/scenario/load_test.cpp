#include <gmock/gmock.h>

#include "core/formats/calendar.h"
#include "core/scenario/scenario.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

auto fault(const std::string& place, const std::string& words) {
    return AllOf(StartsWith(place + ": "), HasSubstr(words));
}

TEST(Faults, AreAllReportedEachAtItsLineAndColumn) {
    EXPECT_THAT(faultsOf(R"(duraton: 1 min
types: {boat: {speed: 10 km, attributes: {fuel: 1}}}
entities:
  - {name: 海巡, position: [95, 10], type: boat}
  - {name: 海巡, position: [1, 1], type: baot}
  - {name: B, type: boat, within: sea}
events:
  - {entity: Bee, do: [{note: x}]}
  - {entity: B, every: 0, do: [{set: {fule: 1}}, {cancel: lop}], name: loop})"),
                ElementsAre(fault("1:1", "did you mean 'duration'?"), fault("2:23", "'speed' must be a speed"),
                            fault("4:27", "latitude"), fault("5:12", "a second entity"),
                            fault("5:40", "did you mean 'boat'?"), fault("6:35", "no such zone"),
                            fault("8:14", "no such entity"), fault("9:24", "'every' must be more than 0"),
                            fault("9:39", "did you mean 'fuel'?"), fault("9:59", "no event or timer")));
}

TEST(Faults, EachKindNamesItsCause) {
    const std::string entity = "entities: [{name: A, position: [0, 0], attributes: {n: 1, t: x}, ";
    const std::string action = entity + "}]\nevents: [{entity: A, do: [";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "empty"},
        {"- a", "neither a scenario"},
        {"format: 2\nnew_key: 1", "format 1"},
        {"name: a\nname: b", "given twice"},
        {"name: a\n---\nname: b", "second document"},
        {"entities:\n\t- a", "not tabs"},
        {"name: caf\xe9 noir", "UTF-8"},
        {"duration: 999999 d", "292 years"},
        {"seed: 1.5", "whole number"},
        {"start: tomorrow", "a date and time"},
        {"duration: $lenght\nparameters: {length: 1}", "did you mean 'length'?"},
        {"entities: [{name: A}]", "needs 'position'"},
        {"entities: [{name: world, position: [0, 0]}]", "something other than world"},
        {"entities: [{name: A, position: B}, {name: B, position: [0, 0]}]", "must stand above"},
        {"entities: [{name: A-2, position: [0, 0]}, {name: A, count: 3, position: [0, 0]}]", "'A-2' to a second"},
        {"entities: [{name: A, count: 4000000000, position: [0, 0]}]", "limit of 2000000"},
        {"types: {a: {type: a}}", "based on itself"},
        {"places: {a: {from: a, range: 1, bearing: 0}}", "in terms of itself"},
        {"zones: [{name: z, polygon: [[0, 0], [1, 1]]}]", "three corners"},
        {"attributes: {speed: 1}", "cannot declare 'speed'"},
        {"events: [{do: [{set: {speed: 1}}]}]", "the world has none"},
        {"events: [{times: 2, do: []}]", "needs 'every'"},
        {"events: [{if: a = 1, do: []}]", "compare with =="},
        {"events:\n - if: !world.done\n   do: []", "write 'not'"},
        {"events:\n - if: #contacts() > 0\n   do: []", "begins with # needs quotes"},
        {"measures:\n  n: #entities{}", "begins with # needs quotes"},
        {"events:\n - at:\n   do: []", "'at' must be given a value"},
        {"parameters: {c: self.x > 1}\nevents: [{if: $c, do: []}]", "the value of $c"},
        {"places: {a: 50 61N 1 0W}", "minutes under 60"},
        {entity + "speed: .nan}]", "'speed' must be"},
        {entity + "speed: {uniform: [5, 1]}}]", "[LEAST, MOST]"},
        {entity + "domain: see}]", "did you mean 'sea'?"},
        {entity + "sensors: [{rang: 1}]}]", "did you mean 'range'?"},
        {entity + "sensors: [{range: 1, probability: 2}]}]", "at most 1"},
        {entity + "rules: [{when: detect, do: []}]}]", "did you mean 'detected'?"},
        {entity + "rules: [{do: []}]}]", "needs 'when' or 'if'"},
        {action + "{note: one, two}]}]", "needs quotes"},
        {action + "{set: {n: text}}]}]", "cannot give it text"},
        {action + "{add: {t: 1}}]}]", "holds text"},
        {action + "{request: A}]}]", "A has none"},
        {action + "{phase: x}]}]", "the phase 'x'"},
        {action + "{switch: {radar: on}}]}]", "the sensor 'radar'"},
        {action + "{note: x, group: g}]}]", "goes with 'after'"},
        {action + "{go: []}]}]", "at least one point"},
    };
    for (const auto& [text, words] : cases) {
        EXPECT_THAT(faultsOf(text), ElementsAre(HasSubstr(words))) << text;
    }
}

TEST(Faults, WhatMultipliesOrNestsWithoutEndIsRefused) {
    std::string aliases = "a0: &a0 [x, x]\n";
    std::string parameters = "parameters:\n  a0: [x, x]\n";
    for (int i = 1; i < 40; ++i) {
        const std::string last = "a" + std::to_string(i - 1);
        const std::string name = "a" + std::to_string(i);
        aliases.append(name).append(": &").append(name).append(" [*").append(last).append(", *").append(last).append(
            "]\n");
        parameters.append("  ").append(name).append(": [$").append(last).append(", $").append(last).append("]\n");
    }
    for (const std::string& text : {aliases, parameters, "a: " + std::string(100'000, '[')}) {
        EXPECT_THAT(faultsOf(text), ElementsAre(HasSubstr("limit")));
    }
}

TEST(Notices, PointOutWhatIsAllowedButLooksLikeASlip) {
    const Loaded loaded = loadScenarioText(R"(entities: [{name: Alert, position: [0, 0], attributes: {fuel: 1}}]
events:
  - {if: self.fule == 1 or self.fuel == 2 or myself.fule or other.colour, do: [{cancel: nothing}]}
  - do:
      - lua: |
          local a = entity("Alert") or entity("Al" .. "ert")
          local b = entity('Alret'))",
                                           "test.yaml");
    Lines notices;
    std::ranges::transform(loaded.notices, std::back_inserter(notices), &Fault::text);
    EXPECT_THAT(
        notices,
        ElementsAre(fault("test.yaml:3:10", "no 'myself'"), fault("test.yaml:3:10", "did you mean 'fuel'?"),
                    fault("test.yaml:3:89", "no event or timer"), fault("test.yaml:7:1", "did you mean 'Alert'?")));
}

TEST(Notices, CoverUnknownUnitsBareNamesAndAnotherOwnersTimer) {
    const Loaded loaded = loadScenarioText(R"(entities: [{name: A, position: [0, 0], attributes: {fuel: 100 kg}}]
events:
  - {entity: A, name: k, if: 'tiem > 1e3 and count{side = "red"} == math.pi', do: [{cancel: k}]}
  - {do: [{cancel: k}]})",
                                           "test.yaml");
    Lines notices;
    std::ranges::transform(loaded.notices, std::back_inserter(notices), &Fault::message);
    EXPECT_THAT(notices, ElementsAre(HasSubstr("'kg' is no known unit"), HasSubstr("did you mean 'time'?"),
                                     HasSubstr("another entity")));
}

TEST(Parameters, AreValuesInAnExpressionUnlessTheyAreComputed) {
    Story story(R"(
parameters: {n: 3, word: time, late: = time > 0}
phases: {a: {}, time: {}}
events:
  - if: $n-3
    do: [{note: = $n^2}, {note: = $late or $word}, {phase: = $word}, {note: never, if: $late}])");
    EXPECT_EQ(story.until(Time()).log(LogKind::Note), (Lines{"0 world 9", "0 world time"}));
    EXPECT_EQ(story.field("world", "phase"), Value("time"));
}

TEST(Text, MayBeginWithASignAndPlacesAreKnownToExpressions) {
    Story story(R"yaml(
places: {Port: [0, 0, 500]}
entities: [{name: =A1, position: [0, 0]}]
events: [{entity: =A1, do: [{note: =SUM(B2)}, {note: '= distance(self, "Port")'}]}])yaml");
    EXPECT_EQ(story.until(Time()).log(LogKind::Note), (Lines{"0 =A1 =SUM(B2)", "0 =A1 500"}));
}

TEST(Types, GiveTheirKeysAndMergeAttributes) {
    Story story(R"(
types:
  ship: {side: blue, speed: 10 kn, attributes: {fuel: 1, crew: 2}, sensors: [{name: radar, range: 1}]}
  tug: {type: ship, attributes: {crew: 3}}
entities: [{type: tug, position: [0, 0], heading: 0, attributes: {fuel: 2 km}, sensors: [{name: eye, range: 2}]}])");
    EXPECT_EQ(story.field("tug-1", "side"), Value("blue"));
    EXPECT_NEAR(story.state("tug-1").speed, 18520.0 / 3600, 1e-12);
    EXPECT_EQ(story.number("tug-1", "fuel"), 2000);
    EXPECT_EQ(story.number("tug-1", "crew"), 3);
    EXPECT_EQ(story.number("tug-1", "eye.range"), 2);
    EXPECT_FALSE(story.world().field(story.world().find("tug-1"), "radar.range"));
}

TEST(Parameters, AreReplacedFromOutside) {
    const std::string text = "parameters: {n: 1, where: [0, 0]}\nentities: [{name: A, count: $n, position: $where}]";
    Story story(text, {.parameters = {{"n", "3"}, {"where", "[5, 6]"}}});
    EXPECT_EQ(story.state("A-3").position, (GeoPoint{5, 6}));
    EXPECT_THAT(faultsOf(text, {.parameters = {{"wher", "1"}}}), ElementsAre(HasSubstr("did you mean 'where'?")));
    EXPECT_THAT(faultsOf(text, {.parameters = {{"n", "many"}}}), ElementsAre(fault("2:29", "the value of $n")));
}

TEST(Points, MayBeSpeltInManyWays) {
    Story story(R"(
places: {Mark: ["50°30'N", "1°15'W"]}
entities:
  - {name: A, position: Mark}
  - {name: B, position: 50 30N 1 15W}
  - {name: C, position: "50.5, -1.25"}
  - {name: D, position: {lat: 50.5, lon: = -1 - 0.25}}
  - {name: E, position: {from: A, bearing: 180, range: 1 nmi, altitude: 100 ft}})");
    for (const char* name : {"A", "B", "C", "D"}) {
        EXPECT_EQ(story.state(name).position, (GeoPoint{50.5, -1.25})) << name;
    }
    EXPECT_NEAR(metresApart(story.state("E").position, {50.5, -1.25}), 1852, 1e-6);
    EXPECT_LT(story.state("E").position.lat, 50.5);
    EXPECT_DOUBLE_EQ(story.state("E").position.alt, 30.48);
}

TEST(AFileAsEditorsSaveIt, GivesTheSameRun) {
    const auto fingerprint = [](const std::string& text) { return Story(text).until().world().fingerprint(); };
    const std::string clean =
        fingerprint("duration: 90\nentities:\n  - {name: A, domain: sea, position: [1, 2], speed: 3, heading: 4}\n");
    EXPECT_EQ(fingerprint("\xef\xbb\xbf---\r\nduration: 00:01:30\r\n\r\nevents:\r\nentities:\r\n"
                          "  - <<: &fast {speed: '3 m/s'}\r\n    name: \"A\"\r\n    domain: Sea\r\n    position: [1.0, "
                          "+2]\r\n    heading: 4°\r\n...\r\n"),
              clean);
}

TEST(Include, SharesDefinitionsAndReportsFaultsInTheirOwnFile) {
    const Scratch folder;
    folder.write("lib/base.yaml",
                 "parameters: {pace: 3}\ntypes: {boat: {speed: $pace, side: red}}\ninclude: more.yaml");
    folder.write("lib/more.yaml", "include: base.yaml\nplaces: {Port: [1, 2]}");
    Story story(
        "include: lib/base.yaml\nparameters: {pace: 5}\nentities: [{name: A, type: boat, position: Port, heading: 0}]",
        {}, {}, folder.path("s.yaml"));
    EXPECT_EQ(story.state("A").speed, 5);

    folder.write("lib/more.yaml", "\nplaces: {Port: [100, 2]}\nentities: []");
    EXPECT_THAT([&] { loadScenario(folder.write("s.yaml", "include: [lib/base.yaml, none.yaml]")); },
                testing::ThrowsMessage<BadInput>(
                    AllOf(HasSubstr("s.yaml:1:26: "), HasSubstr("more.yaml:2:17: "), HasSubstr("more.yaml:3:1: "))));
}

TEST(Tracks, SetTheStartAndTheDurationUnlessTheScenarioDoes) {
    const Scratch folder;
    const auto table =
        folder.write("t.csv", "boat,when,y,x,z\nA,02/03/2024 10:00,1,1,100\nA,02/03/2024 10:10,1,2,100\n");
    const std::string tracks =
        "tracks: [{file: t.csv, dates: day-first, columns: {id: boat, time: when, lat: y, lon: x, alt: z}, units: "
        "{alt: ft}}]\n";
    const auto plain = loadScenarioText(tracks, folder.path("s.yaml")).scenario;
    EXPECT_EQ(plain->start, parseCalendarTime("2024-03-02T10:00:00Z"));
    EXPECT_EQ(plain->duration, 10min);

    Story story(tracks + "start: 2024-03-02T10:05:00Z", {}, {}, folder.path("s.yaml"));
    EXPECT_NEAR(story.until(Time()).state("A").position.lon, 1.5, 1e-9);
    EXPECT_DOUBLE_EQ(story.state("A").position.alt, 30.48);
    EXPECT_EQ(story.until().world().time(), 5min);
    EXPECT_THROW(loadScenario(table), BadInput);
}

TEST(Tracks, ARouteWithoutTimesPlaysAtAStatedSpeed) {
    const Scratch folder;
    const Loaded loaded = loadScenario(
        folder.write("r.gpx", R"(<gpx><rte><rtept lat="0" lon="0"/><rtept lat="0" lon="0.01"/></rte></gpx>)"));
    EXPECT_NEAR(loaded.scenario->duration->seconds(), 1113.195 / (5 / 3.6), 0.01);
    EXPECT_THAT(loaded.notices.at(0).message, HasSubstr("5 km/h"));
}

TEST(Measures, OneThatTheScenarioLacksIsAnError) {
    const sandtable::Run run(loadScenarioText("measures: {one: '1'}", "test.yaml").scenario);
    EXPECT_EQ(run.measure(0), Value(1.0));
    EXPECT_THROW(run.measure(1), std::out_of_range);
}

TEST(Loading, CanBeCancelled) {
    const Scratch folder;
    const auto file = folder.write("t.csv", "time,lat,lon\n0,1,1\n");
    EXPECT_THROW(loadScenario(file, {.progress = [](double) { throw Cancelled(); }}), Cancelled);
}

}  // namespace
}  // namespace sandtable
