// Each file in scenarios/ has its fingerprint pinned, and does what its description says.
#include "tests/support/examples.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>

#include "tests/examples/played.h"

namespace sandtable {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr double kMile = 1852;

Loaded loadExample(const std::string& name, const std::map<std::string, std::string>& parameters = {}) {
    return loadScenario(SANDTABLE_SOURCE_DIR "/scenarios/" + name + ".yaml", {.parameters = parameters});
}

TEST(Examples, EachHasADescriptionMeasuresAndItsPinnedFingerprint) {
    std::map<std::string, std::string> pinned;
    std::ifstream pins(SANDTABLE_SOURCE_DIR "/tests/examples/fingerprints.txt");
    for (std::string fingerprint, file; pins >> fingerprint >> file;) {
        pinned[file] = fingerprint;
    }
    std::map<std::string, std::string> found;
    for (const std::filesystem::path& file : exampleFiles()) {
        const Loaded loaded = loadScenario(file);
        EXPECT_THAT(loaded.notices, IsEmpty()) << file;
        EXPECT_NE(loaded.scenario->description, "") << file;
        EXPECT_FALSE(loaded.scenario->measures.empty()) << file;
        found[file.filename().string()] = Played(loaded).world().fingerprint();
    }
    EXPECT_EQ(found, pinned) << "If the change is meant, docs/examples.md says how to pin them anew";
}

TEST(Examples, TheCoasterGroundsAtFortyMinutesUnlessTheBerthIsOfferedLater) {
    EXPECT_THAT(Played(loadExample("goodwin-sands")).notes("Marigold", "Aground"), ElementsAre(40 * 60));
    const Played later(loadExample("goodwin-sands", {{"berth_free", "50 min"}}));
    EXPECT_EQ(later.measure("groundings"), 0);
    EXPECT_THAT(later.notes("Marigold", "At anchor"), SizeIs(1));
}

TEST(Examples, TheSpursHideTheTruckUnlessTheMastIsTall) {
    const Played low(loadExample("valley-watch"));
    const Played high(loadExample("valley-watch", {{"mast", "200 m"}}));
    EXPECT_GT(low.notes("Lookout", "Truck lost").size(), high.notes("Lookout", "Truck lost").size());
    EXPECT_GT(high.measure("seconds in sight"), 1.3 * low.measure("seconds in sight"));
    EXPECT_GT(low.measure("height of the patrol"), 500);
}

TEST(Examples, TheCutterStopsTheSkiffShortOfThePortAndSoonerWithTheRadar) {
    const Played warned(loadExample("solent-patrol"));
    const double seen = warned.times(LogKind::Detected, "Gilkicker radar").at(0);
    EXPECT_THAT(warned.notes("Alert", "Breaking off"), ElementsAre(seen + 45));
    EXPECT_THAT(warned.times(LogKind::Entered, "Skiff"), IsEmpty());
    EXPECT_EQ(warned.measure("stopped"), 1);
    EXPECT_NEAR(warned.measure("range to the skiff"), 300, 1);

    const Played blind(loadExample("solent-patrol", {{"radar_range", "1 nmi"}}));
    EXPECT_GT(blind.notes("Alert", "Alongside").at(0), warned.notes("Alert", "Alongside").at(0));
}

TEST(Examples, TheHelicopterFindsTheRaftUnlessTheVisibilityLeavesGaps) {
    const Played clear(loadExample("search-and-rescue"));
    EXPECT_THAT(clear.notes("Helicopter", "Helicopter airborne"), ElementsAre(4 * 60 + 30 + 15 * 60));
    const double alongside = clear.notes("Lifeboat", "Alongside").at(0);
    EXPECT_LT(clear.notes("Helicopter", "Raft sighted").at(0), alongside);
    EXPECT_THAT(clear.notes("Lifeboat", "All four"), ElementsAre(alongside + 4 * 120));
    EXPECT_EQ(clear.measure("rescued"), 4);
    EXPECT_EQ(clear.world().stopped(), "The crew are ashore");

    EXPECT_EQ(Played(loadExample("search-and-rescue", {{"visibility", "0.3 nmi"}})).measure("rescued"), 0);
}

TEST(Examples, EveryFlightLandsOrDivertsAndTheOneShortOfFuelGoesFirst) {
    const Played rush(loadExample("airport-arrivals"));
    const auto flights = std::ranges::count(rush.log(), LogKind::Spawned, &LogLine::kind) - 1;
    EXPECT_EQ(rush.measure("landed") + rush.measure("diverted"), flights);
    EXPECT_GT(rush.measure("diverted"), 0);
    // It waits for the slot in hand at most, and then takes its own, while the others wait longer than both.
    EXPECT_LE(rush.times(LogKind::Served, "Tern 41").at(0) - rush.notes("Tern 41", "Minimum fuel").at(0), 2 * 140);
    EXPECT_GT(rush.measure("mean wait (min)") * 60, 2 * 140);

    EXPECT_EQ(Played(loadExample("airport-arrivals", {{"spacing", "90 s"}})).measure("diverted"), 0);
}

TEST(Examples, TheConvoyDeliversAllItsGrainHoweverManyTrucksRunDry) {
    // Each truck takes about 135 litres at the depot, and needs about 60 of them.
    for (const auto& [litres, stranded] : {std::pair{"900", 0}, {"640", 1}, {"400", 3}}) {
        const Played convoy(loadExample("relief-convoy", {{"depot_fuel", litres}}));
        EXPECT_EQ(convoy.measure("trucks stranded"), stranded) << litres;
        EXPECT_THAT(convoy.notes("Bowser", "Driving out"), SizeIs(stranded)) << litres;
        EXPECT_EQ(convoy.measure("grain delivered (t)"), 6 * 20) << litres;
    }
}

TEST(Examples, ALowRaidIsSeenOnlyAtTheHorizonAndGetsCloser) {
    const Played low(loadExample("radar-exercise"));
    const double horizon = 4122 * (std::sqrt(250) + std::sqrt(250 * 0.3048));
    constexpr double kFourScans = 4 * 10 * 420 * kMile / 3600;
    EXPECT_LE(low.measure("first seen at (nmi)") * kMile, horizon);
    EXPECT_GT(low.measure("first seen at (nmi)") * kMile, horizon - kFourScans);
    EXPECT_EQ(low.notes("Coastal radar", "Radar is back").at(0), low.notes("Coastal radar", "Jammed").at(0) + 70);
    EXPECT_EQ(low.measure("tagged"), 4);

    const Played high(loadExample("radar-exercise", {{"raid_height", "10000 ft"}}));
    EXPECT_THAT(high.notes("Coastal radar", "Raid detected"), ElementsAre(0));
    EXPECT_GT(high.measure("margin (nmi)"), low.measure("margin (nmi)"));
}

TEST(Examples, ReportsTakeSixHopsAndEightOnceTheAircraftClosesTheGap) {
    const Played perfect(loadExample("radio-relay", {{"loss", "0"}}));
    EXPECT_THAT(perfect.notes("Party", "Report 1 "), ElementsAre(60 + 6 * 15));
    EXPECT_THAT(perfect.notes("Party", "Report 12 "), ElementsAre(60 + 11 * 600 + 8 * 15));

    const Played lossy(loadExample("radio-relay"));
    const double cutOff = lossy.notes("world", "The party is out of range").at(0);
    const double airborne = lossy.notes("world", "The aircraft goes up").at(0);
    const std::vector<double> answers = lossy.notes("Party", "Report");
    EXPECT_EQ(std::ranges::count_if(answers, [&](double time) { return time > cutOff + 15 && time < airborne; }), 0);
    EXPECT_GT(answers.back(), airborne);
    EXPECT_GT(lossy.measure("transmissions"), perfect.measure("transmissions"));
}

TEST(Examples, TheTourMovesPostponesAndAbortsItsTimers) {
    const Played tour(loadExample("timers-tour"));
    EXPECT_THAT(tour.notes("Shuttle", "Every"), ElementsAre(90));
    EXPECT_THAT(tour.notes("Shuttle", "Operations"), ElementsAre(150, 210, 270, 330, 390, 450, 510));
    EXPECT_THAT(tour.notes("Weather buoy"), ElementsAre(20, 140, 260));
    EXPECT_GT(tour.notes("Shuttle", "Landed").at(0), 9 * 60) << "only the delay keeps the alarm from ringing";
    EXPECT_EQ(tour.measure("alarms"), 0);

    const Played slow(loadExample("timers-tour", {{"speed", "80 kn"}}));
    EXPECT_THAT(slow.notes("Tower", "The shuttle is overdue"), ElementsAre(10 * 60));
}

TEST(Examples, FogSendsTheFishingBoatsHomeAndFillsThePier) {
    const Played fog(loadExample("zhoushan-fog"));
    EXPECT_THAT(fog.notes("world"), ElementsAre(3600, 3 * 3600));
    EXPECT_EQ(fog.measure("海上渔船"), 0);
    EXPECT_GT(fog.measure("最多候船"), 300) << "more than the ferry holds";

    EXPECT_LT(Played(loadExample("zhoushan-fog", {{"雾中航速", "12 kn"}})).measure("最多候船"), 300);
}

}  // namespace
}  // namespace sandtable
