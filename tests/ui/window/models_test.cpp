// How the window shows what the models do: lines, a side's view, and messages in flight.
#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

#include "tests/ui/window/window_fixture.h"
#include "ui/map/map_view.h"
#include "ui/map/theme.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;

/// A is served from 0 to 100 s, then the urgent C, then B. D finds the line full.
constexpr const char* kGate = R"(step: 1 s
duration: 1 h
entities:
  - {name: Gate, position: [0, 0], service: {servers: 1, time: 100 s, capacity: 2}}
  - {name: A, position: [0, 0.1]}
  - {name: B, position: [0, 0.2]}
  - {name: C, position: [0, 0.3]}
  - {name: D, position: [0, 0.4]}
events:
  - {at: 0, entity: A, do: [{request: Gate}]}
  - {at: 10 s, entity: B, do: [{request: Gate, priority: 5}]}
  - {at: 20 s, entity: C, do: [{request: Gate, priority: 1}]}
  - {at: 30 s, entity: D, do: [{request: Gate}]}
)";

/// The runner leaves the radar's reach between the scans at 10 and 20 s, 500 m from its start.
constexpr const char* kWatch = R"(step: 1 s
duration: 1 h
entities:
  - {name: Radar, side: blue, position: [0, 0], sensors: [{range: 2 km, every: 10 s}], radio: {delay: 200 s}}
  - {name: Post, side: blue, position: [0.05, 0]}
  - {name: Runner, side: R&D, position: {from: Radar, bearing: 90, range: 1200 m}, speed: 50, heading: 90}
  - {name: Lurker, side: R&D, position: [-0.04, 0]}
events:
  - {at: 0, entity: Radar, do: [{send: {to: Post, message: hello}}]}
)";

class Models : public WindowTest {
protected:
    MapView& map() const { return window_->workspace().map(); }
    QPoint pixelOf(const GeoPoint& place) const { return map().camera().project(toCentred(place)).toPoint(); }

    std::string clickMap(const GeoPoint& place) {
        QTest::mouseClick(&map(), Qt::LeftButton, {}, pixelOf(place));
        return selectedName();
    }

    void stepTo(Time time) {
        while (frame().time < time) {
            const std::uint64_t next = frame().number + 1;
            session().step();
            ASSERT_TRUE(eventually([&] { return frame().number == next; }));
        }
    }

    /// Answers with the entries of the menu.
    QStringList chooseSide(int entry) {
        QMenu* menu = find<QToolButton>("Side's view")->menu();
        menu->popup({});
        QStringList entries;
        for (const QAction* action : menu->actions()) {
            entries << action->text();
        }
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(entry)).center());
        settle();
        return entries;
    }
};

TEST_F(Models, LinesShowWhoIsServedAndWhoWaitsInOrder) {
    open(kGate, 40s);
    clickTab("Lines");
    ASSERT_TRUE(eventually([&] { return !column("Lines", 0).isEmpty(); }));
    EXPECT_THAT(column("Lines", 0), ElementsAre("Gate", "A", "C", "B"));
    EXPECT_THAT(column("Lines", 1),
                ElementsAre("1 of 1 busy, 2 waiting", "being served", "no. 1 in line", "no. 2 in line"));
    EXPECT_THAT(column("Lines", 2), ElementsAre("", "1m 00s", "", ""));
    EXPECT_THAT(column("Lines", 3), ElementsAre("", "", "20.0 s", "30.0 s"));
    EXPECT_THAT(column("Lines", 4), ElementsAre("", "", "1", "5"));
    EXPECT_EQ(column("Lines", 6).front(), "1");
    clickCell("Lines", 0, 1);
    EXPECT_EQ(selectedName(), "Gate");
}

TEST_F(Models, LinesMoveUpLiveAndKeepTheirHighlight) {
    open(kGate, 99s);
    clickTab("Lines");
    ASSERT_TRUE(eventually([&] { return !column("Lines", 0).isEmpty(); }));
    clickCell("Lines", 3, 0);
    EXPECT_EQ(selectedName(), "B");
    stepTo(101s);
    EXPECT_THAT(column("Lines", 0), ElementsAre("Gate", "C", "B"));
    EXPECT_EQ(table("Lines")->chosenRow(), 2);
    EXPECT_EQ(column("Lines", 5).front(), "1");
    EXPECT_EQ(column("Lines", 7).front(), "40.0 s");  // A waited 0 s, and C 80.
    EXPECT_EQ(column("Lines", 8).front(), "100%");
}

TEST_F(Models, LinesAskForNothingWhileHiddenAndSayWhatWillAppear) {
    open(kHarbour);
    EXPECT_FALSE(session().request().lines);
    clickTab("Lines");
    EXPECT_TRUE(session().request().lines);
    EXPECT_TRUE(column("Lines", 0).isEmpty());
    EXPECT_TRUE(table("Lines")->placeholder().contains("service"));
    clickTab("Log");
    EXPECT_FALSE(session().request().lines);
}

TEST_F(Models, TheLogAndTheQueueShowRefusalsAndServices) {
    open(kGate, 40s);
    clickTab("Log");
    find<QComboBox>("Kind", table("Log")->parent())->setCurrentText("refused");
    EXPECT_THAT(column("Log", 1), ElementsAre("D"));
    EXPECT_THAT(column("Log", 3), ElementsAre("Gate"));
    EXPECT_THAT(column("Event queue", 4), Contains("Finish serving A"));
}

TEST_F(Models, ASidesViewHasTheLastKnownPositionAndNotTheTruth) {
    const GeoPoint lastSeen = alongGeodesic({0, 0}, 90, 1700).point;
    const GeoPoint truth = alongGeodesic({0, 0}, 90, 6200).point;
    open(kWatch, 100s);
    map().setCamera({{0, 0}, 40, map().size()});
    EXPECT_THAT(chooseSide(2), ElementsAre("All sides", "R&&D", "blue"));
    EXPECT_EQ(find<QToolButton>("Side's view")->text(), "blue");
    EXPECT_EQ(clickMap(lastSeen), "Runner");
    EXPECT_EQ(clickMap(truth), "");
    EXPECT_EQ(clickMap({-0.04, 0}), "");
    EXPECT_EQ(clickMap({0.05, 0}), "Post");
    chooseSide(0);
    EXPECT_EQ(clickMap(lastSeen), "");
    EXPECT_EQ(clickMap(truth), "Runner");
    EXPECT_EQ(clickMap({-0.04, 0}), "Lurker");
}

TEST_F(Models, AChaseInASidesViewLeadsToTheSightingOrNowhere) {
    open(QByteArray(kWatch) +
             "  - {at: 0, entity: Post, do: [{set: {speed: 1}, intercept: Runner}]}\n"
             "  - {at: 0, entity: Radar, do: [{set: {speed: 0.001}, follow: Lurker}]}\n",
         15s);
    chooseSide(2);
    std::vector<GeoPoint> ends;
    for (const Sketch::Path& path : map().scene().frame->sketch.paths) {
        ends.insert(ends.end(), path.points.begin() + 1, path.points.end());
    }
    ASSERT_EQ(ends.size(), 1U);
    EXPECT_NEAR(courseBetween({0, 0}, ends[0]).distance, 1700, 1);
}

TEST_F(Models, TheChosenSideOutlastsAReloadButNotAnotherFile) {
    open(kWatch);
    chooseSide(2);
    open(kWatch);
    EXPECT_TRUE(map().scene().frame->sideView.has_value());
    window_->open(folder_.filePath("examples/harbour.yaml"));
    ASSERT_TRUE(eventually([&] { return frame().setting->name == "Harbour"; }));
    EXPECT_FALSE(map().scene().frame->sideView.has_value());
    EXPECT_EQ(find<QToolButton>("Side's view")->text(), "All sides");
}

TEST_F(Models, AMessageIsHalfWayAtHalfItsDelayUnlessItsLayerIsOff) {
    open(kWatch, 100s);
    map().setCamera({{0, 0}, 40, map().size()});
    const auto halfWay = [&] { return map().grab().toImage().pixel(pixelOf({0.025, 0}) + QPoint(2, 2)); };
    const QRgb withMessage = halfWay();
    QMenu* layers = find<QToolButton>("Map layers")->menu();
    const QList<QAction*> actions = layers->actions();
    const auto flights = std::ranges::find(actions, "Messages and effects", &QAction::text);
    ASSERT_NE(flights, actions.end());
    (*flights)->trigger();
    EXPECT_EQ(halfWay(), MapTheme().sea.rgb());
    EXPECT_NE(withMessage, MapTheme().sea.rgb());
}

TEST_F(Models, TheMenuHasASwitchForEveryLayerOfTheMap) {
    open(kHarbour);
    for (QAction* action : find<QToolButton>("Map layers")->menu()->actions()) {
        if (action->isCheckable()) {
            action->trigger();
        }
    }
    EXPECT_EQ(map().scene().hiddenLayers.count(), static_cast<std::size_t>(MapLayer::Relief) + 1);
}

}  // namespace
}  // namespace sandtable
