// Moving in time: the timeline, its marks and bookmarks, and the transport.
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSet>
#include <QToolButton>

#include "tests/ui/window/time_fixture.h"
#include "ui/style/text.h"
#include "ui/window/banner.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using Mode = Status::Mode;
using testing::ElementsAre;

/// No seek gets to its end.
constexpr const char* kAges = R"(duration: 1000 d
step: 1 ms
attributes: {count: 0}
entities: [{name: A, position: [0, 0]}]
events: [{at: 1 ms, every: 1 ms, do: [{add: {count: 1}}]}]
)";

class Timelines : public TimeTest {
protected:
    void click(QPoint point) const { QTest::mouseClick(&timeline(), Qt::LeftButton, {}, point); }

    void move(QPoint point, Qt::MouseButtons buttons) const {
        QMouseEvent event(QEvent::MouseMove, point, timeline().mapToGlobal(point), Qt::NoButton, buttons, {});
        QApplication::sendEvent(&timeline(), &event);
    }

    QString tipAt(QPoint point) const {
        move(point, Qt::NoButton);
        const auto* tip = find<QLabel>("timeline-tip");
        EXPECT_EQ(tip->textFormat(), Qt::PlainText);
        EXPECT_TRUE(window_->rect().contains(tip->geometry()));
        EXPECT_LT(tip->geometry().bottom(), timeline().mapTo(window_.get(), QPoint()).y());
        return tip->text();
    }
};

TEST(TypedTime, IsReadAsPeopleWriteIt) {
    for (const char* text : {"25min", "25 min", "1500", "0:25:00", "25:00", " T+00:25:00.0 ", "+15min", "+ 15:00"}) {
        EXPECT_EQ(timeFromText(text, 10min), Time(25min)) << text;
    }
    EXPECT_EQ(timeFromText("90:30.5", {}), Time(5'430'500ms));
    EXPECT_EQ(timeFromText("3d 04:00:00.0", {}), Time(76h));
    EXPECT_EQ(timeFromText("1 d 2 h", {}), Time(26h));
    EXPECT_EQ(timeFromText("-30s", 10min), Time(570s));
    for (const char* text : {"", "+", "soon", "25:61", "5 km", "--5", "+-5", "999999d", "1e400", "nan"}) {
        EXPECT_EQ(timeFromText(text, 10min), std::nullopt) << text;
    }
}

TEST(TimeScales, TicksAreRoundAndAPixelIsATimeOfAFrame) {
    const TimeScale scale{.span = 1h, .step = 7s, .left = 10, .width = 600};
    QStringList labels;
    for (const TimeScale::Tick& tick : scale.ticks(120)) {
        labels << tick.label;
    }
    EXPECT_THAT(labels, ElementsAre("00:00:00", "00:15:00", "00:30:00", "00:45:00", "01:00:00"));
    EXPECT_EQ(scale.xOf(30min), 310);
    EXPECT_EQ(scale.timeAt(310), Time(1806s));
    EXPECT_EQ(scale.timeAt(-50), Time());
    EXPECT_EQ(scale.timeAt(5000), Time(1h));
}

TEST(TimeScales, HoldAtTheLimitsOfTheClock) {
    for (const Time span : {Time(), Time(1ns), Time(24h * 100'000), Time::never()}) {
        const TimeScale scale{.span = span, .step = 1ns, .width = 1000};
        EXPECT_LE(scale.ticks(80).size(), 13U);
        EXPECT_LE(scale.timeAt(999), span);
        EXPECT_GT(scale.stride(6), Time());
    }
    EXPECT_EQ(openSpan(Time::never(), 1s), Time::never());
}

TEST_F(Timelines, AClickSeeksAndADragEndsWhereItIsLetGo) {
    open(kHarbour);
    click(timeline().trackPoint(15min));
    ASSERT_TRUE(standsAt(timeline().position()));
    EXPECT_NEAR(frame().time.seconds(), 900, 2);

    QTest::mousePress(&timeline(), Qt::LeftButton, {}, timeline().trackPoint(15min));
    for (const Time time : {25min, 2min, 5min}) {
        move(timeline().trackPoint(time), Qt::LeftButton);
        EXPECT_NEAR(timeline().position().seconds(), time.seconds(), 2);  // Before any frame has come.
    }
    QTest::mouseRelease(&timeline(), Qt::LeftButton, {}, timeline().trackPoint(5min));
    ASSERT_TRUE(standsAt(timeline().position()));
    EXPECT_NEAR(frame().time.seconds(), 300, 2);
    EXPECT_GE(frame().reached, Time(898s));
}

TEST_F(Timelines, KeysMoveByRoundTimesAndAddUp) {
    open(kHarbour, 61s);
    press(Qt::Key_T);
    ASSERT_TRUE(timeline().hasFocus());
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left}) {
        press(key);
    }
    ASSERT_TRUE(standsAt(80s));
    press(Qt::Key_PageDown);
    ASSERT_TRUE(standsAt(5min));
    press(Qt::Key_End);
    ASSERT_TRUE(standsAt(30min));
    EXPECT_EQ(frame().status.mode, Mode::Ended);
    press(Qt::Key_PageUp);
    ASSERT_TRUE(standsAt(25min));
    EXPECT_EQ(window_->banner().text(), "");
    press(Qt::Key_Home);
    press(Qt::Key_Left);
    ASSERT_TRUE(standsAt(0s));
}

TEST_F(Timelines, WithoutAnEndThereIsAlwaysRoomAhead) {
    open("entities: [{name: A, position: [0, 0]}]\n");
    EXPECT_EQ(timeline().scale().span, Time(5min));
    click(timeline().trackPoint(5min));
    ASSERT_TRUE(standsAt(5min));
    EXPECT_EQ(timeline().scale().span, Time(10min));
    press(Qt::Key_Home);
    ASSERT_TRUE(standsAt(0s));
    EXPECT_EQ(timeline().scale().span, Time(10min));
    press(Qt::Key_End);
    ASSERT_TRUE(standsAt(5min));
}

TEST_F(Timelines, AMarkSaysWhatItIsAndLeadsToItsTimeAndEntity) {
    open(kHarbour, 25min);
    const QPoint near = timeline().markPoint(10min) + QPoint(4, 0);
    EXPECT_EQ(tipAt(near), "T+00:10:00.0\nNote · Boat-2: turning back");
    EXPECT_EQ(tipAt(timeline().trackPoint(0s)), "T+00:00:00.0");
    QTest::mousePress(&timeline(), Qt::LeftButton, {}, near);
    move(near + QPoint(1, 1), Qt::LeftButton);
    QTest::mouseRelease(&timeline(), Qt::LeftButton, {}, near);
    ASSERT_TRUE(standsAt(10min));
    EXPECT_EQ(selectedName(), "Boat-2");
}

TEST_F(Timelines, PreviousAndNextVisitNotesCommandsAndBookmarks) {
    open(kHarbour, 12min);
    seekTo(3min);
    addBookmark("early");
    session().command({.entity = "Boat-10", .words = "fill up", .actions = "[{set: {fuel: 200}}]"}, "Full");
    ASSERT_TRUE(eventually([&] { return frame().outline->branches.size() == 2; }));
    EXPECT_EQ(tipAt(timeline().markPoint(3min)),
              "T+00:03:00.0\nBookmark · early\nCommand · Boat-10: fill up\nBranch · Full leaves Main");
    seekTo(15min);
    EXPECT_FALSE(action("next-mark")->isEnabled());
    press(Qt::Key_P);
    ASSERT_TRUE(standsAt(10min));
    QTest::mouseClick(find<QToolButton>("previous-mark"), Qt::LeftButton);
    ASSERT_TRUE(standsAt(3min));
    EXPECT_FALSE(action("previous-mark")->isEnabled());
    press(Qt::Key_N);
    ASSERT_TRUE(standsAt(10min));
}

TEST_F(Timelines, BookmarksAreAddedRenamedAndRemovedByKeys) {
    open(kHarbour, 90s);
    EXPECT_FALSE(action("remove-bookmark")->isEnabled());
    addBookmark("<i>R&D</i>");
    EXPECT_EQ(tipAt(timeline().markPoint(90s)), "T+00:01:30.0\nBookmark · <i>R&D</i>");
    seekTo(0s);
    auto* menu = find<QMenu>("bookmarks");
    menu->popup({});
    EXPECT_EQ(menu->actions().front()->text(), "<i>R&&D</i>\tT+00:01:30.0");
    choose(menu, "00:01:30");
    ASSERT_TRUE(standsAt(90s));

    press(Qt::Key_F2);
    typeInPrompt("  ");
    EXPECT_EQ(find<QLabel>("fault", find<QDialog>("prompt"))->text(), "A bookmark needs a name.");
    answerPrompt("contact");
    EXPECT_TRUE(eventually([&] { return frame().outline->bookmarks == std::vector<Bookmark>{{90s, "contact"}}; }));
    press(Qt::Key_B, Qt::ShiftModifier);
    EXPECT_TRUE(eventually([&] { return timeline().marks().empty(); }));
}

TEST_F(Timelines, TheContextMenuActsOnTheTimeUnderTheMouse) {
    open(kHarbour);
    choose(contextMenu(timeline(), timeline().trackPoint(5min)), "Add a bookmark");
    answerPrompt("ahead");
    ASSERT_TRUE(eventually([&] { return timeline().marks().size() == 1; }));
    const Time time = timeline().marks().front().time;
    EXPECT_NEAR(time.seconds(), 300, 2);
    EXPECT_EQ(frame().time, Time());
    choose(contextMenu(timeline(), timeline().markPoint(time) + QPoint(3, 0)), "Run until here");
    ASSERT_TRUE(standsAt(time));
    choose(contextMenu(timeline(), timeline().markPoint(time) - QPoint(3, 0)), "Remove");
    EXPECT_TRUE(eventually([&] { return timeline().marks().empty(); }));
}

TEST_F(Timelines, ALongSeekShowsProgressAndEndsOnEscapeCancelOrAnotherSeek) {
    open(kAges);
    clickCell("Entities", 0, 0);
    const auto* progress = find<QProgressBar>("Progress of seeking");
    const auto seekFar = [&] {
        click(timeline().trackPoint(24h * 1000));
        return reaches(Mode::Seeking) && progress->isVisible();
    };
    ASSERT_TRUE(seekFar());
    press(Qt::Key_Escape);
    ASSERT_TRUE(reaches(Mode::Paused));
    EXPECT_FALSE(progress->isVisible());
    EXPECT_EQ(selectedName(), "A");
    EXPECT_TRUE(eventually([&] { return timeline().position() == frame().time; }));

    ASSERT_TRUE(seekFar());
    QTest::mouseClick(find<QPushButton>("Cancel seeking"), Qt::LeftButton);
    ASSERT_TRUE(reaches(Mode::Paused));
    ASSERT_TRUE(seekFar());
    click(timeline().trackPoint(0s));
    ASSERT_TRUE(standsAt(0s));
    press(Qt::Key_Escape);
    EXPECT_EQ(selectedName(), "");
}

TEST_F(Timelines, ItStepsAndPlaysBackwardsAlsoFromTheEnd) {
    open(kHarbour, 30min);
    ASSERT_EQ(frame().status.mode, Mode::Ended);
    press(Qt::Key_Comma);
    QTest::mouseClick(find<QToolButton>("step-back"), Qt::LeftButton);
    ASSERT_TRUE(standsAt(1'799'800ms));

    press(Qt::Key_1);
    for (const Qt::KeyboardModifier stop : {Qt::NoModifier, Qt::ShiftModifier}) {
        const Time from = frame().time;
        press(Qt::Key_Space, Qt::ShiftModifier);
        ASSERT_TRUE(eventually([&] { return frame().time < from; }));
        EXPECT_EQ(readout("State of the run"), "Playing backwards");
        EXPECT_TRUE(action("reverse")->isChecked());
        press(Qt::Key_Space, stop);
        ASSERT_TRUE(reaches(Mode::Paused));
        EXPECT_FALSE(action("reverse")->isChecked());
    }
    seekTo(20s);
    press(Qt::Key_M);
    QTest::mouseClick(find<QToolButton>("reverse"), Qt::LeftButton);
    ASSERT_TRUE(standsAt(0s));
    EXPECT_EQ(frame().reached, Time(30min));
}

TEST_F(Timelines, AFailedRunCanBeLookedBackOn) {
    open(R"(duration: 1 min
events: [{at: 20 s, do: [{note: "= entity('No' .. 'body').fuel + 1"}]}]
)",
         30s);
    ASSERT_EQ(frame().status.mode, Mode::Failed);
    press(Qt::Key_G, Qt::ControlModifier);
    answerPrompt("10");
    ASSERT_TRUE(standsAt(10s));
    EXPECT_EQ(readout("State of the run"), "Paused");
    EXPECT_EQ(window_->banner().text(), "");
}

TEST_F(Timelines, ABadTimeIsExplainedAndKept) {
    open(kHarbour, 5min);
    press(Qt::Key_U, Qt::ControlModifier);
    const auto* prompt = find<QDialog>("prompt");
    for (const auto& [text, fault] : {std::pair{"soon", "That is not a time."},
                                      {"2h", "The run ends at T+00:30:00.0."},
                                      {"-1h", "That is before the start"},
                                      {"4:00", "The run is at T+00:05:00.0 already."}}) {
        typeInPrompt(text);
        EXPECT_TRUE(find<QLabel>("fault", prompt)->isVisible());
        EXPECT_THAT(find<QLabel>("fault", prompt)->text().toStdString(), testing::StartsWith(fault));
        EXPECT_EQ(prompt->findChild<QLineEdit*>()->text(), text);
    }
    answerPrompt("25:00");
    ASSERT_TRUE(standsAt(25min));
}

TEST_F(Timelines, TheMemoryBudgetIsRememberedAndASenselessOneIgnored) {
    QSettings settings(folder_.filePath("settings.ini"), QSettings::IniFormat);
    settings.setValue("historyMiB", "-3");
    start(&settings);
    EXPECT_EQ(session().budget(), 536'870'912U);
    auto* menu = find<QMenu>("budgets");
    menu->popup({});
    choose(menu, "4 GiB");
    EXPECT_EQ(session().budget(), 4'294'967'296U);
    start(&settings);
    EXPECT_EQ(session().budget(), 4'294'967'296U);
    window_.reset();
}

TEST_F(Timelines, NoKeyHasTwoActionsAndTheToolBarFits) {
    open(kHarbour);
    // A key that works only within certain widgets may mean something else in others.
    QMultiHash<QKeySequence, const QWidget*> places;
    for (const QAction* each : window_->findChildren<QAction*>()) {
        const bool local =
            each->shortcutContext() == Qt::WidgetShortcut || each->shortcutContext() == Qt::WidgetWithChildrenShortcut;
        QObjectList holders = local ? each->associatedObjects() : QObjectList{window_.get()};
        holders.removeIf([](const QObject* holder) { return !holder->isWidgetType() || holder->inherits("QMenu"); });
        for (const QKeySequence& key : each->shortcuts()) {
            const QList<const QWidget*> taken = places.values(key);
            for (const QObject* holder : holders) {
                const auto* place = static_cast<const QWidget*>(holder);
                for (const QWidget* other : taken) {
                    EXPECT_FALSE(other == place || other->isAncestorOf(place) || place->isAncestorOf(other))
                        << key.toString().toStdString();
                }
                places.insert(key, place);
            }
        }
    }
    for (const QWidget* more : window_->findChildren<QWidget*>("qt_toolbar_ext_button")) {
        EXPECT_FALSE(more->isVisible());
    }
}

}  // namespace
}  // namespace sandtable
