// What the product is for, by mouse and keys alone: something goes wrong at 40 minutes, the user asks why, goes back
// to 25, changes one order, and compares the two outcomes.
#include <QApplication>
#include <QToolButton>

#include "tests/ui/window/command_fixture.h"
#include "ui/charts/plot.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

// At 30 minutes the ferry turns north, and ten minutes at 5 m/s later it is on the shoal.
constexpr const char* kShortCut = R"(name: Short cut
step: 1 s
duration: 1 h
attributes: {groundings: 0}
places: {Corner: {from: [0, 0], bearing: 90, range: 9 km}}
zones:
  - {name: shoal, circle: {center: {from: Corner, bearing: 0, range: 4 km}, radius: 1002 m}}
entities:
  - {name: Office, position: [0.05, 0]}
  - name: Ferry
    side: blue
    domain: sea
    position: [0, 0]
    speed: 5
    route: [[0, 0.3]]
    rules:
      - {when: received, message: cut the corner, do: [{go: [[0.1, 0.08085]]}]}
      - {when: entered, zone: shoal, do: [{note: aground}, {set: {speed: 0}}, {add: {groundings: 1}, entity: world}]}
events:
  - {at: 30 min, name: the order, entity: Office, do: [{send: {to: Ferry, message: cut the corner}}]}
measures:
  groundings: world.groundings
  sailed: entity("Ferry").travelled
)";

class Story : public CommandTest {
protected:
    void clickTimeline(Time time) {
        QTest::mouseClick(&timeline(), Qt::LeftButton, {}, timeline().trackPoint(time));
        const double pixel = 3600.0 / (timeline().trackPoint(1h).x() - timeline().trackPoint(0s).x());
        await([&] { return !frame().status.running() && std::abs((frame().time - time).seconds()) <= pixel + 1; },
              "the time clicked");
    }
};

TEST_F(Story, TheUserAsksWhyGoesBackChangesOneOrderAndCompares) {
    open(kShortCut);
    press(Qt::Key_M);
    press(Qt::Key_Space);
    ASSERT_TRUE(reaches(Status::Mode::Ended));

    // Something has gone wrong at 40 minutes.
    clickTab("Log");
    EXPECT_EQ(column("Log", 0)[rowWith("Log", 3, "aground")], "00:40:00.0");

    // Why?
    chooseEntry(rightClickRowWith("Log", 3, "aground"), "Why?");
    await([this] { return frame().explanation && frame().explanation->complete; }, "the chain");
    const QStringList chain = moments("Chain of causes");
    EXPECT_THAT(chain.front().toStdString(), HasSubstr("aground"));
    EXPECT_THAT(chain.join('\n').toStdString(), HasSubstr("T+00:30:00.0 · Ferry"));
    EXPECT_THAT(chain.back().toStdString(), HasSubstr("scenario.yaml:20 | - {at: 30 min, name: the order"));

    // Back to 25, where the order is still in the queue.
    clickTimeline(25min);
    EXPECT_EQ(stateOf("Ferry").speed, 5);
    chooseEntry(rightClickRowWith("Event queue", 4, "the order"), "Abort");
    dialog();
    QTest::keyClicks(QApplication::focusWidget(), "No order");
    confirm();
    awaitCommands(1);
    EXPECT_EQ(find<QToolButton>("Branch shown")->text(), "No order");

    // Both outcomes.
    press(Qt::Key_K);
    press(Qt::Key_Space);
    await(
        [this] {
            return frame().status.mode == Status::Mode::Ended && frame().rival && frame().rival->time == Time(1h) &&
                   frame().comparison->state == Comparison::State::Differ;
        },
        "both ends");
    EXPECT_THAT(column("Measures", 0), ElementsAre("groundings", "sailed"));
    EXPECT_THAT(column("Measures", 1), ElementsAre("0", "18,000"));
    EXPECT_THAT(column("Measures", 2), ElementsAre("1", "12,000"));
    EXPECT_THAT(column("Measures", 3), ElementsAre("-1", "+6,000"));
    EXPECT_THAT(moments("First difference").value(1).toStdString(), HasSubstr("Main · T+00:30:00.0"));

    clickTab("Charts");
    EXPECT_EQ(find<Plot>("groundings")->points().back().y(), 0);
    EXPECT_EQ(find<Plot>("groundings")->rivalPoints().back().y(), 1);
    const Vec3 ghost = map().scene().rival->frame->positions[entity("Ferry")->id.index];
    EXPECT_NEAR(length(ghost - toCentred(stateOf("Ferry").position)), std::hypot(9000, 3000), 10);
}

}  // namespace
}  // namespace sandtable
