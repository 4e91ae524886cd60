// The curves beyond the present and in detail, and the units of measures.
#include <gtest/gtest.h>

#include "core/playback/chart_excerpt.h"
#include "core/playback/measure_unit.h"
#include "core/playback/series.h"
#include "tests/support/rig.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

/// The saw is the second's number modulo 7, but for one spike.
const std::string kSaw = R"(
step: 1 s
duration: 20000 s
entities: [{name: A, position: [0, 0], speed: 2, heading: 90, attributes: {level: 1}}]
measures:
  saw: time == 12345 and 99 or time % 7
  pace: entity("A").speed
  run (km): 2 * time / km
)";

const Probe kLevel{Probe::Source::Field, "A", "level"};

const Curve& named(const std::vector<Curve>& curves, const std::string& name) {
    return curves.at(std::ranges::find(curves, name, [](const Curve& each) { return each.probe.name; }) -
                     curves.begin());
}

TEST(Charter, ShowsWhatLiesAheadAfterASeekBackAlsoOfAProbeAddedThen) {
    Rig rig(kSaw);
    rig->request({.ahead = true});
    rig.seek(100s);
    EXPECT_EQ(named(rig.seek(10s).curves, "saw").points.back().time, 10);
    EXPECT_EQ(named(rig.frame().ahead->curves, "saw").points.back().time, 100);

    const std::string fingerprint = rig.fingerprint();
    rig->request({.probes = {kLevel}, .ahead = true});
    const Curve& level = named(rig.frame().ahead->curves, "level");
    EXPECT_EQ(level.points.front().time, 0);
    EXPECT_EQ(level.points.back().time, 100);
    EXPECT_EQ(rig.fingerprint(), fingerprint);

    rig->request({});
    EXPECT_FALSE(rig.frame().ahead);
}

TEST(Charter, FollowsTheBranchAndItsCommands) {
    Rig rig(kSaw);
    rig->request({.probes = {kLevel}, .ahead = true});
    rig.seek(100s);
    const BranchId first = rig->outline().current;
    rig.seek(50s);
    ASSERT_EQ(rig.command(setCommand("A", "level", "5")), "");
    rig.seek(80s);
    const Curve::Point changed = named(rig.seek(10s).ahead->curves, "level").points.back();
    EXPECT_EQ(std::pair(changed.time, changed.value), std::pair(80.0, 5.0));

    rig->switchTo(first);
    const Curve::Point original = named(rig.seek(10s).ahead->curves, "level").points.back();
    EXPECT_EQ(std::pair(original.time, original.value), std::pair(100.0, 1.0));
}

TEST(Charter, AThinnedRunKeepsItsSpikeAndADetailHasEveryFrame) {
    Rig rig(kSaw);
    const std::vector<Curve::Point> whole = named(rig.seek(20000s).curves, "saw").points;
    EXPECT_LE(whole.size(), Series::kMostPoints);
    EXPECT_EQ(std::ranges::max(whole, {}, &Curve::Point::value).time, 12345);

    rig->request({.detail = ChartSpan{3000s, 3100s}});
    const std::vector<Curve::Point> fine = named(rig.frame().detail->curves, "saw").points;
    ASSERT_EQ(fine.size(), 101U);
    for (int second = 3000; second <= 3100; ++second) {
        EXPECT_EQ(fine[second - 3000].time, second);
        EXPECT_EQ(fine[second - 3000].value, second % 7);
    }
}

TEST(Charter, StopsShortOfTheFrameThatFails) {
    Rig rig(kSaw + "events: [{at: 9000 s, entity: A, do: [{set: {level: '= self.nothing.more'}}]}]");
    ASSERT_EQ(rig.seek(10000s).status.mode, Status::Mode::Failed);
    rig.seek(10s);
    rig->request({.probes = {kLevel}, .ahead = true, .detail = ChartSpan{8990s, 9100s}});
    EXPECT_EQ(named(rig.frame().ahead->curves, "level").points.back().time, 8999);
    EXPECT_EQ(named(rig.frame().detail->curves, "level").points.back().time, 8999);
}

TEST(MeasureUnit, ComesWithTheCurve) {
    Rig rig(kSaw);
    const std::vector<Curve>& curves = rig.seek(5s).curves;
    EXPECT_EQ(named(curves, "pace").dimension, Dimension::Speed);
    EXPECT_EQ(named(curves, "run (km)").unit, "km");
    EXPECT_EQ(named(curves, "saw").dimension, Dimension::Number);
}

TEST(MeasureUnit, IsToldFromTheNameOrTheExpression) {
    EXPECT_EQ(unitOfMeasure("grain (t)", "world.grain").symbol, "t");
    EXPECT_EQ(unitOfMeasure("to go", "ground_distance(entity('A/B'), 'C') / nmi").symbol, "nmi");
    EXPECT_EQ(unitOfMeasure("wait", "world.wait / minute").symbol, "min");
    EXPECT_EQ(unitOfMeasure("gap", " distance('A', 'B') ").dimension, Dimension::Length);
    EXPECT_EQ(unitOfMeasure("fuel", R"(entity("A b")["fuel left"])"),
              (MeasureUnit{.entity = "A b", .field = "fuel left"}));
}

TEST(MeasureUnit, IsNotGuessed) {
    for (const char* expression : {"distance('A', 'B') / 2", "distance('A', 'B') / time", "1 + world.x / km",
                                   "distance('A', 'B') > 5", "count{side = 'red'}", "entity(", "entity('A", ""}) {
        EXPECT_EQ(unitOfMeasure("score (red)", expression), MeasureUnit()) << expression;
    }
}

}  // namespace
}  // namespace sandtable
