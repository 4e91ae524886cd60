#include <QDockWidget>
#include <QHelpEvent>
#include <QScrollBar>
#include <QToolButton>
#include <QToolTip>
#include <QUndoStack>

#include "tests/ui/window/window_fixture.h"
#include "ui/editor/document.h"
#include "ui/editor/editor.h"
#include "ui/editor/schedule/lanes_view.h"
#include "ui/session/session.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

// The ferry is at the buoy after 10 minutes.
const char* const kCrossing = R"(# A crossing
step: 1 s
duration: 1 h
parameters: {late: 50 min}
places: {Quay: [0, 0], Buoy: {from: Quay, bearing: 90, range: 6 km}}
entities:
  - name: Ferry
    position: Quay
    speed: 10
    route: [{position: Buoy, wait: 600 s}, {position: Quay, at: "00:40:00"}]
    phases: {out: {}, home: {}}
  - {name: Yacht, side: red, count: 3, position: Quay}
events:
  - {at:   15 min, name: turn, entity: Ferry, do: [{phase: home}]}  # Half-way
  - {at: $late, do: [{note: late}]}
  - at: 5 min
    do: [{after: 20 min, do: [{spawn: {name: Tug, position: Quay}}]}]
)";

class ScheduleTest : public WindowTest {
protected:
    void show(const QByteArray& text) {
        open(text);
        press(Qt::Key_F4);
        dock()->show();
        dock()->lower();
        dock()->raise();
        window_->workspace().resizeDocks({dock()}, {300}, Qt::Vertical);
        ASSERT_TRUE(eventually([this] { return !sheet().strips.empty(); }));
        catchUp();
    }

    void catchUp() {
        ASSERT_TRUE(eventually([this] { return !document().judging(); }));
        settle();
        ASSERT_TRUE(lanes().upToDate());
    }

    QDockWidget* dock() const { return find<QDockWidget>("schedule"); }
    Document& document() const { return window_->editor().document(); }
    LanesView& lanes() const { return *find<LanesView>("Lanes of the schedule"); }
    const Sheet& sheet() const { return lanes().sheet(); }
    std::string told() const { return lanes().accessibleDescription().toStdString(); }
    const std::string& text() const { return document().draft().text(); }

    static std::string crossingWith(const QString& before, const QString& after) {
        return QString(kCrossing).replace(before, after).toStdString();
    }

    int stripOf(const std::string& name, Lane::Row row) const {
        for (int strip = 0; strip < sheet().stripCount(); ++strip) {
            if (sheet().laneOf(strip).name == name && sheet().strips[strip].row == row) {
                return strip;
            }
        }
        throw std::runtime_error("there is no such strip of " + name);
    }

    std::vector<int> minutesIn(const std::string& name, Lane::Row row) const {
        std::vector<int> minutes;
        for (const Slot& slot : sheet().rowOf(stripOf(name, row))) {
            minutes.push_back(qRound(slot.to.seconds() / 60));
        }
        return minutes;
    }

    QPoint pixel(const std::string& name, Lane::Row row, Time time) const {
        return {qRound(sheet().xOf(time)), sheet().rectOf(stripOf(name, row)).center().y()};
    }

    void click(QPoint at) const { QTest::mouseClick(lanes().viewport(), Qt::LeftButton, {}, at); }
    void drop(QPoint at) const { QTest::mouseRelease(lanes().viewport(), Qt::LeftButton, {}, at); }

    /// It ends a pixel off, as a hand would, and the button stays down.
    QPoint pull(const std::string& name, Lane::Row row, Time from, Time to) const {
        const QPoint start = pixel(name, row, from);
        const QPoint end = pixel(name, row, to) + QPoint(1, 3);
        QTest::mousePress(lanes().viewport(), Qt::LeftButton, {}, start);
        QTest::mouseMove(lanes().viewport(), (start + end) / 2);
        QTest::mouseMove(lanes().viewport(), end);
        return end;
    }
};

TEST_F(ScheduleTest, ShowsTheWholeRunBeforeItIsPlayed) {
    show(kCrossing);
    EXPECT_EQ(frame().reached, Time());
    EXPECT_THAT(minutesIn("Ferry", Lane::Movement), ElementsAre(10, 20, 40, 60));
    EXPECT_THAT(minutesIn("Ferry", Lane::Phases), ElementsAre(15, 60));
    EXPECT_THAT(minutesIn("world", Lane::Events), ElementsAre(5, 25, 50));
    EXPECT_THAT(minutesIn("Yacht-3", Lane::Movement), ElementsAre(60));

    const QPoint wait = pixel("Ferry", Lane::Movement, 15min);
    QHelpEvent help(QEvent::ToolTip, wait, lanes().viewport()->mapToGlobal(wait));
    QApplication::sendEvent(lanes().viewport(), &help);
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("Waits at Buoy\nT+00:10:00 to T+00:20:00"));
}

TEST_F(ScheduleTest, DraggingAnEventChangesOnlyItsTimeInOneStep) {
    show(kCrossing);
    const QPoint end = pull("Ferry", Lane::Events, 15min, 32min);
    EXPECT_EQ(told(), "at: 32 min");
    EXPECT_EQ(text(), kCrossing);
    drop(end);
    EXPECT_EQ(text(), crossingWith("15 min", "32 min"));
    EXPECT_THAT(minutesIn("Ferry", Lane::Events), ElementsAre(32));
    catchUp();
    EXPECT_THAT(minutesIn("Ferry", Lane::Phases), ElementsAre(32, 60));

    EXPECT_EQ(document().history().count(), 1);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), kCrossing);
    catchUp();
    EXPECT_THAT(minutesIn("Ferry", Lane::Phases), ElementsAre(15, 60));
}

TEST_F(ScheduleTest, WaitsArrivalsAndAppearancesAreDraggedToo) {
    show(kCrossing);
    drop(pull("Ferry", Lane::Movement, 40min, 45min));
    catchUp();
    drop(pull("Ferry", Lane::Movement, 20min, 13min));
    catchUp();
    drop(pull("Tug", Lane::Events, 25min, 35min));
    catchUp();
    EXPECT_EQ(text(), QString::fromStdString(crossingWith("00:40:00", "00:45:00"))
                          .replace("600 s", "180 s")
                          .replace("20 min", "30 min")
                          .toStdString());
    EXPECT_THAT(minutesIn("Ferry", Lane::Movement), ElementsAre(10, 13, 45, 60));
    EXPECT_THAT(minutesIn("Tug", Lane::Events), ElementsAre(35));
}

TEST_F(ScheduleTest, AnEmptyOneSaysWhatWillAppear) {
    show("name: Nothing yet");
    EXPECT_THAT(lanes().marks().vacancy.toStdString(), HasSubstr("will appear here"));
    document().edit("Add", [](Draft& draft) { draft.append(Path("events"), "{at: 3 h, do: [{note: new}]}"); });
    catchUp();
    EXPECT_EQ(lanes().marks().vacancy, "");
    EXPECT_THAT(minutesIn("world", Lane::Events), ElementsAre(180));
    EXPECT_GT(sheet().table.end, Time(3h));
}

TEST_F(ScheduleTest, EscapeCancelsADrag) {
    show(kCrossing);
    const QPoint end = pull("Ferry", Lane::Events, 15min, 30min);
    press(Qt::Key_Escape);
    drop(end);
    EXPECT_EQ(text(), kCrossing);
    EXPECT_THAT(document().selection(), ElementsAre(Path("events") / 0));
}

TEST_F(ScheduleTest, WhatCannotBeRetimedSaysWhy) {
    show(kCrossing);
    drop(pull("world", Lane::Events, 50min, 40min));
    EXPECT_THAT(told(), HasSubstr("the parameter $late"));
    drop(pull("Ferry", Lane::Movement, 5min, 8min));
    EXPECT_THAT(told(), HasSubstr("Its speed decides"));
    EXPECT_EQ(text(), kCrossing);

    document().type({{0, 0}, "nonsense: 1\n"});
    ASSERT_TRUE(eventually([this] { return !document().judging(); }));
    settle();
    drop(pull("Ferry", Lane::Events, 15min, 30min));
    EXPECT_THAT(told(), HasSubstr("The text has a fault"));
    EXPECT_EQ(text(), std::string("nonsense: 1\n") + kCrossing);
}

TEST_F(ScheduleTest, ARecordingShowsButCannotBeRetimed) {
    show(kCrossing);
    const QString file = folder_.filePath("run.sandtable");
    bool saved = false;
    session().record(file, [&](const QString& refusal) { saved = refusal.isEmpty(); });
    ASSERT_TRUE(eventually([&] { return saved; }));
    start();
    session().open({.file = file});
    ASSERT_TRUE(eventually([this] { return session().frame() != nullptr; }));
    dock()->toggleViewAction()->trigger();
    ASSERT_TRUE(eventually([this] { return sheet().table.ending == Timetable::Ending::Ended; }));
    drop(pull("world", Lane::Events, 5min, 30min));
    EXPECT_THAT(told(), HasSubstr("A recording cannot be edited"));
}

TEST_F(ScheduleTest, TheSelectionIsSharedBothWays) {
    show(kCrossing);
    const Path waypoint = Path("entities") / 0 / "route" / 1;
    click(pixel("Ferry", Lane::Movement, 30min));
    EXPECT_THAT(document().selection(), ElementsAre(waypoint));
    click(QPoint(60, pixel("Yacht-2", Lane::Movement, {}).y()));
    EXPECT_THAT(document().selection(), ElementsAre(Path("entities") / 1));
    EXPECT_EQ(selectedName(), "Yacht-2");

    document().select({Path("events") / 1 / "do"});
    EXPECT_EQ(told(), "world\nEvent · Note “late”\nT+00:50:00");

    document().edit("Add", [this](Draft& draft) {
        document().select({draft.append(Path("events"), "{at: 55 min, do: [{note: new}]}")});
    });
    catchUp();
    EXPECT_EQ(told(), "world\nEvent · Note “new”\nT+00:55:00");

    std::vector<Path> revealed;
    QObject::connect(&document(), &Document::revealAsked, &lanes(),
                     [&](const Path& path) { revealed.push_back(path); });
    QTest::mouseDClick(lanes().viewport(), Qt::LeftButton, {}, pixel("Ferry", Lane::Movement, 30min));
    EXPECT_THAT(revealed, ElementsAre(waypoint));
}

TEST_F(ScheduleTest, KeysWalkAndRetimeWithoutWaitingForTheRun) {
    show(kCrossing);
    lanes().setFocus();
    for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right}) {
        press(key);
    }
    EXPECT_THAT(told(), HasSubstr("Ferry\nEvent · turn"));
    const Time grain = sheet().grain();
    ASSERT_THAT(grain, testing::AnyOf(Time(15s), Time(30s), Time(1min)));
    for (int count = 0; count < Time(2min) / grain + 1; ++count) {
        press(Qt::Key_Right, Qt::ShiftModifier);
    }
    press(Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_EQ(text(), crossingWith("15 min", "17 min"));
    catchUp();
    press(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_TRUE(eventually([this] { return frame().time == Time(17min); }));
}

TEST_F(ScheduleTest, TheRulerSeeksAndAnEditKeepsTheZoom) {
    show(kCrossing);
    click({qRound(sheet().xOf(12min)), Sheet::kHeadHeight / 2});
    EXPECT_TRUE(eventually([this] { return lanes().marks().now == Time(12min); }));
    QTest::mouseClick(find<QToolButton>("Show less time", dock()), Qt::LeftButton);
    EXPECT_EQ(sheet().view, (TimeRange{360, 2160}));
    drop(pull("Ferry", Lane::Events, 15min, 20min));
    catchUp();
    EXPECT_EQ(sheet().view, (TimeRange{360, 2160}));
    lanes().horizontalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    EXPECT_EQ(sheet().view, (TimeRange{1800, 3600}));
    press(Qt::Key_F);
    EXPECT_EQ(sheet().view, (TimeRange{0, 3600}));
}

TEST_F(ScheduleTest, OneOfThousandsIsFoundBySelectionOrByTheFilter) {
    show("step: 1 s\nduration: 1 min\nentities: [{name: Ant, count: 5000, position: [0, 0]}]");
    EXPECT_EQ(sheet().stripCount(), 5001);
    session().selectNamed("Ant-4000");
    EXPECT_TRUE(eventually([this] { return lanes().rect().contains(pixel("Ant-4000", Lane::Movement, 30s)); }));
    type("Filter lanes", "ant-123");
    EXPECT_EQ(sheet().stripCount(), 11);
    EXPECT_EQ(sheet().top, 0);
    type("Filter lanes", "bee");
    EXPECT_EQ(lanes().marks().vacancy, "No entity matches the filter.");
}

TEST_F(ScheduleTest, ACommandShowsAndNothingIsComputedWhileItIsHidden) {
    show(kCrossing);
    session().seek(5min);
    ASSERT_TRUE(eventually([this] { return frame().time == Time(5min); }));
    dock()->close();
    session().command({.entity = "Ferry", .words = "turn north", .actions = "[{set: {heading: 0}}]"});
    ASSERT_TRUE(eventually([this] { return !frame().outline->branch().journal.empty(); }));
    settle();
    EXPECT_THAT(minutesIn("Ferry", Lane::Movement), ElementsAre(10, 20, 40, 60));
    dock()->show();
    dock()->lower();
    dock()->raise();
    EXPECT_TRUE(eventually([this] { return minutesIn("Ferry", Lane::Movement) == std::vector{5, 60}; }));
}

}  // namespace
}  // namespace sandtable
