// Playing, pausing, speed, and the end of a run.
#include <QAbstractEventDispatcher>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QToolButton>

#include "tests/ui/window/window_fixture.h"
#include "ui/map/map_view.h"
#include "ui/style/text.h"
#include "ui/window/banner.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using Mode = Status::Mode;
using testing::HasSubstr;

TEST(StartingSpeed, IsRoundAndNeverBelowRealTime) {
    EXPECT_EQ(watchableSpeed(std::nullopt), 1);
    EXPECT_EQ(watchableSpeed(Time(10s)), 1);
    EXPECT_EQ(watchableSpeed(Time(30min)), 10);
    EXPECT_EQ(watchableSpeed(Time(24h * 1000)), 10'000);
}

TEST_F(WindowTest, SpacePlaysAndPausesFromAnywhereButATextField) {
    open(kHarbour);
    for (QWidget* place : std::initializer_list<QWidget*>{&window_->workspace().map(), table("Entities"),
                                                          find<QSlider>("Speed"), find<QToolButton>("restart")}) {
        place->setFocus();
        press(Qt::Key_Space);
        ASSERT_TRUE(reaches(Mode::Playing));
        press(Qt::Key_Space);
        ASSERT_TRUE(reaches(Mode::Paused));
    }
    type("Filter by text", "a b");
    EXPECT_EQ(find<QLineEdit>("Filter by text")->text(), "a b");
    EXPECT_FALSE(session().running());
}

TEST_F(WindowTest, StepAndRestartMoveTheClocks) {
    open(kHarbour, 90s);
    QTest::mouseClick(find<QToolButton>("step"), Qt::LeftButton);
    press(Qt::Key_Period);
    ASSERT_TRUE(eventually([&] { return frame().time == 90'200ms; }));
    EXPECT_EQ(find<Readout>("Scenario time")->text(), "T+00:01:30.2");
    EXPECT_EQ(find<Readout>("Calendar time")->text(), "2026-05-04 06:01:30 UTC");

    clickCell("Entities", 1, 0);
    QTest::mouseClick(find<QToolButton>("restart"), Qt::LeftButton);
    ASSERT_TRUE(eventually([&] { return frame().time == 0s; }));
    EXPECT_EQ(selectedName(), "Boat-2");
    EXPECT_EQ(session().log().written(), 3U);  // Three boats spawned, and nothing from the run before.
}

TEST_F(WindowTest, SpeedIsSetByKeysSliderAndTyping) {
    open(kHarbour);
    const auto becomes = [&](double speed) { return eventually([&] { return frame().status.speed == speed; }); };
    press(Qt::Key_BracketRight);
    EXPECT_TRUE(becomes(20));
    type("Typed speed", "7.5x\r");
    EXPECT_TRUE(becomes(7.5));
    type("Typed speed", "20000\r");
    EXPECT_EQ(find<QLineEdit>("Typed speed")->text(), "7.5×");
    press(Qt::Key_BracketLeft);
    EXPECT_TRUE(becomes(5));
    QTest::keyClick(find<QSlider>("Speed"), Qt::Key_Home);
    press(Qt::Key_BracketLeft);
    EXPECT_TRUE(becomes(0.01));
    QTest::keyClick(find<QSlider>("Speed"), Qt::Key_End);
    press(Qt::Key_BracketRight);
    EXPECT_TRUE(becomes(kMaxSpeed));
    EXPECT_EQ(find<QLineEdit>("Typed speed")->text(), "max");
}

TEST_F(WindowTest, TheEndIsShownAndPlayStartsAgain) {
    open(kHarbour);
    press(Qt::Key_M);
    press(Qt::Key_Space);
    ASSERT_TRUE(reaches(Mode::Ended));
    EXPECT_THAT(window_->banner().text().toStdString(), HasSubstr("ended at T+00:30:00.0"));
    press(Qt::Key_1);
    press(Qt::Key_Space);
    ASSERT_TRUE(reaches(Mode::Playing));
    EXPECT_LT(frame().time, Time(5min));
    EXPECT_EQ(window_->banner().text(), "");
}

TEST_F(WindowTest, AFailedRunSaysWhy) {
    open(kFailingRun, 10s);
    ASSERT_EQ(frame().status.mode, Mode::Failed);
    EXPECT_THAT(window_->banner().text().toStdString(), HasSubstr("scenario.yaml:3"));
    EXPECT_EQ(find<QPlainTextEdit>("Problems", &window_->workspace())->toPlainText(), qText(frame().status.message));
}

TEST_F(WindowTest, AFailedRunOffersToRestartOrReloadAndSaysSoAgainOnPlay) {
    open(kFailingRun, 10s);
    clickButton(window_->banner(), "Dismiss");
    EXPECT_TRUE(window_->workspace().map().hasFocus());
    press(Qt::Key_Space);
    EXPECT_THAT(window_->banner().text().toStdString(), HasSubstr("Mend the scenario (F4)"));
    ASSERT_TRUE(eventually([&] { return !session().running() && frame().status.mode == Mode::Failed; }));
    clickButton(window_->banner(), "Restart");
    ASSERT_TRUE(eventually([&] { return frame().time == 0s; }));

    open(kFailingRun, 10s);
    write("scenario.yaml", kHarbour);
    clickButton(window_->banner(), "Reload");
    ASSERT_TRUE(eventually([&] { return frame().setting->name == "Harbour"; }));
    EXPECT_EQ(window_->banner().text(), "");
}

TEST(FrameMeterTest, TheRateGoesByTheFramesTurnsHoweverLateTheyArePainted) {
    FrameMeter meter;
    Frame frame{.status = {.mode = Mode::Playing}};
    for (int turn = 0; turn < 60; ++turn) {
        ++frame.number;
        meter.presented(frame, 1ms, std::chrono::steady_clock::time_point(turn * 20ms));
        meter.painted(1ms);
    }
    EXPECT_DOUBLE_EQ(meter.displayRate(), 50);
}

TEST_F(WindowTest, NoTimerRunsWhilePaused) {
    open(kHarbour);
    press(Qt::Key_Space);
    ASSERT_TRUE(eventually([&] { return frame().number > 5; }));
    press(Qt::Key_Space);
    ASSERT_TRUE(reaches(Mode::Paused));
    EXPECT_TRUE(eventually([&] {
        return std::ranges::all_of(window_->findChildren<QObject*>(), [](QObject* object) {
            return QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty();
        });
    }));
}

TEST_F(WindowTest, OnlyNewLogicalFramesCountAsDisplayFrames) {
    open(kHarbour);
    ASSERT_TRUE(eventually([&] { return window_->meter().displayFrames() == 1; }));
    clickCell("Entities", 0, 0);
    settle();
    EXPECT_EQ(window_->meter().displayFrames(), 1U);
    press(Qt::Key_Period);
    EXPECT_TRUE(eventually([&] { return window_->meter().displayFrames() == 2; }));
}

}  // namespace
}  // namespace sandtable
