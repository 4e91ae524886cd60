// The presentation mode: its captions, its keys, and what it leaves behind.
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QProcess>
#include <QScreen>
#include <QSettings>

#include "tests/ui/window/window_fixture.h"
#include "ui/map/map_view.h"
#include "ui/presentation/stage.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

const QByteArray kTale = R"(name: Tale
description: A tug puts out.
step: 1 s
duration: 600 s
entities: [{name: Tug, position: [0, 0], speed: 2, heading: 90}]
events:
  - {at: 99.5 s, entity: Tug, do: [{note: <b>Cast off</b>}]}
  - {at: 103 s, do: [{note: The wind rises}]}
  - {at: 400 s, entity: Tug, do: [{note: Home again}]}
)";

class Presenting : public WindowTest {
protected:
    bool presenting() const { return window_->property("presenting").toBool(); }
    MapView& map() const { return window_->workspace().map(); }
    QString captions() const { return find<QWidget>("Captions")->accessibleDescription(); }

    void toggle(Qt::Key key) {
        press(key);
        settle();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window_->activateWindow();
        ASSERT_TRUE(eventually([&] { return QApplication::activeWindow() == window_.get(); }));
    }

    bool standsAt(Time time) const {
        return eventually([&] { return frame().time == time && !frame().status.running(); });
    }

    QString captionsAt(Time time) {
        session().seek(time);
        EXPECT_TRUE(standsAt(time));
        return captions();
    }

    /// Of all that can be seen of the panels and the map.
    QList<QRect> places() const {
        QList<QRect> result{window_->geometry(), map().geometry()};
        for (const QDockWidget* dock : window_->workspace().docks()) {
            result << (dock->visibleRegion().isEmpty() ? QRect() : dock->geometry());
        }
        return result;
    }
};

TEST_F(Presenting, TheMapFillsTheScreenAndLeavingPutsEverythingBack) {
    open(kTale);
    clickTab("Log");
    window_->workspace().resizeDocks({find<QDockWidget>("entities")}, {333}, Qt::Horizontal);
    find<QDockWidget>("lines")->close();
    find<QDockWidget>("why")->setFloating(true);
    settle();
    window_->activateWindow();
    table("Log")->setFocus();
    ASSERT_TRUE(eventually([&] { return table("Log")->hasFocus(); }));
    const QList<QRect> before = places();
    const QByteArray layout = window_->workspace().saveState();

    for (const Qt::Key out : {Qt::Key_Escape, Qt::Key_F11}) {
        toggle(Qt::Key_F11);
        EXPECT_TRUE(presenting());
        EXPECT_TRUE(window_->isFullScreen());
        EXPECT_EQ(map().size(), window_->size());
        EXPECT_FALSE(window_->menuBar()->isVisible());
        EXPECT_TRUE(std::ranges::none_of(window_->workspace().docks(), &QWidget::isVisible));
        EXPECT_FALSE(session().request().queue);

        toggle(out);
        EXPECT_FALSE(presenting());
        EXPECT_FALSE(window_->isFullScreen());
        EXPECT_EQ(places(), before);
        EXPECT_EQ(window_->workspace().saveState(), layout);
        EXPECT_TRUE(table("Log")->hasFocus());
        EXPECT_TRUE(session().request().queue);
    }
}

TEST_F(Presenting, WhicheverPanelIsInFrontIsSoAfterwards) {
    open(kTale, 100s);
    for (QDockWidget* dock : window_->workspace().docks()) {
        Workspace::bringForward(dock);
        settle();
        map().setFocus();
        const QList<QRect> before = places();
        toggle(Qt::Key_F11);
        toggle(Qt::Key_F11);
        EXPECT_EQ(places(), before) << dock->objectName().toStdString();
    }
}

TEST_F(Presenting, ClosingStoresTheLayoutFromBefore) {
    QSettings settings(folder_.filePath("settings.ini"), QSettings::IniFormat);
    start(&settings);
    window_->resize(QSize(1280, 720).boundedTo(window_->screen()->size() * 0.9));
    open(kTale);
    const QByteArray layout = window_->workspace().saveState();
    const QByteArray geometry = window_->saveGeometry();
    toggle(Qt::Key_F11);
    press(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_FALSE(window_->isVisible());
    EXPECT_EQ(settings.value("layout").toByteArray(), layout);
    const auto restored = [](const QByteArray& stored) {
        QWidget widget;
        EXPECT_TRUE(widget.restoreGeometry(stored));
        return std::pair(widget.geometry(), widget.isFullScreen());
    };
    EXPECT_EQ(restored(settings.value("geometry").toByteArray()), restored(geometry));
    window_.reset();
}

TEST_F(Presenting, TheCaptionsFollowPlaySeeksAndRewinding) {
    open(kTale);
    session().setSpeed(1);
    toggle(Qt::Key_F11);
    EXPECT_EQ(captions(), "A tug puts out.");
    EXPECT_EQ(captionsAt(104s), "Tug: <b>Cast off</b>\nThe wind rises");
    EXPECT_EQ(captionsAt(300s), "The wind rises");
    EXPECT_EQ(captionsAt(100s), "Tug: <b>Cast off</b>");
    EXPECT_THAT(find<QWidget>("Presentation clock")->accessibleDescription().toStdString(),
                testing::HasSubstr("Tale\nT+00:01:40\n"));

    press(Qt::Key_M);
    press(Qt::Key_Space);
    ASSERT_TRUE(standsAt(600s));
    EXPECT_TRUE(captions().endsWith("Tug: Home again"));
    press(Qt::Key_Space, Qt::ShiftModifier);
    ASSERT_TRUE(standsAt(0s));
    EXPECT_EQ(captions(), "A tug puts out.");
}

TEST_F(Presenting, ThePageKeysGoFromNoteToNoteEvenIfNotYetComputed) {
    open(kTale);
    session().setBreakpoints({{.condition = "time > 550"}});
    toggle(Qt::Key_F11);
    for (const Time time : {100s, 103s, 400s, 600s}) {
        press(Qt::Key_PageDown);
        ASSERT_TRUE(standsAt(time));
    }
    for (const Time time : {400s, 103s, 100s, 0s}) {
        press(Qt::Key_PageUp);
        ASSERT_TRUE(standsAt(time));
    }
    press(Qt::Key_N, Qt::ShiftModifier);
    ASSERT_TRUE(standsAt(100s));

    // Only the user's breakpoint is left.
    press(Qt::Key_M);
    press(Qt::Key_Space);
    EXPECT_TRUE(standsAt(551s));
}

TEST_F(Presenting, TheControlsGoAtRestAndComeBackForTheKeys) {
    open(kTale);
    toggle(Qt::Key_F11);
    auto* stage = find<Stage>("stage");
    const auto* controls = find<QWidget>("stage-controls");
    stage->rest();
    EXPECT_FALSE(controls->isVisible());
    session().setSpeed(1);
    press(Qt::Key_BracketRight);
    EXPECT_EQ(session().speed(), 2);
    press(Qt::Key_Period);
    EXPECT_TRUE(standsAt(1s));

    press(Qt::Key_Tab);
    stage->rest();
    EXPECT_TRUE(controls->isVisible());
    press(Qt::Key_T);
    press(Qt::Key_End);
    EXPECT_TRUE(standsAt(600s));
    QTest::mouseClick(find<QWidget>("present", controls), Qt::LeftButton);
    EXPECT_FALSE(presenting());
}

TEST_F(Presenting, AnEditGoesOnPresentingAndAnotherFileEndsIt) {
    open(kTale, 100s);
    toggle(Qt::Key_F11);
    session().revise(session().file(), QByteArray(kTale).replace("<b>Cast off</b>", "Let go").toStdString());
    EXPECT_TRUE(eventually([&] { return captions() == "Tug: Let go"; }));
    EXPECT_TRUE(presenting());
    open(kHarbour);
    EXPECT_FALSE(presenting());
    EXPECT_TRUE(table("Entities")->isVisible());
}

TEST_F(Presenting, TheCaptionsMakeWayForAnEntity) {
    open(kTale, 100s);
    toggle(Qt::Key_F11);
    const auto* board = find<QWidget>("Captions");
    const QRect foot = board->geometry();
    EXPECT_GT(foot.top(), map().height() / 2);
    Camera camera = map().camera();
    camera.drag(map().positionOf(frame().roster[1].id), foot.center());
    map().setCamera(camera);
    EXPECT_TRUE(eventually([&] { return board->geometry().bottom() < map().height() / 2; }));
}

TEST_F(Presenting, NoKeyEditsTheScenarioMeanwhile) {
    open(kTale);
    int presses = 0;
    map().addAction("edit", Qt::CTRL | Qt::Key_J, [&] { ++presses; });
    toggle(Qt::Key_F11);
    press(Qt::Key_J, Qt::ControlModifier);
    press(Qt::Key_B);
    EXPECT_EQ(presses, 0);
    EXPECT_FALSE(QApplication::activeModalWidget());
    toggle(Qt::Key_Escape);
    press(Qt::Key_J, Qt::ControlModifier);
    EXPECT_EQ(presses, 1);
}

TEST_F(Presenting, AFailureIsShownInPlaceOfTheNotes) {
    open(kTale + "  - {at: 5 s, do: [{note: '= world.nothing.more'}]}\n");
    toggle(Qt::Key_F11);
    press(Qt::Key_PageDown);
    ASSERT_TRUE(reaches(Status::Mode::Failed));
    EXPECT_TRUE(captions().startsWith("The run failed: "));
}

TEST_F(Presenting, TheCommandLineStartsIt) {
    QFile picture(folder_.filePath("stage.svg"));
    ASSERT_EQ(QProcess::execute(SANDTABLE_PLAYER, {write("tale.yaml", kTale), "--present", "--at=400s", "--screenshot",
                                                   picture.fileName()}),
              0);
    ASSERT_TRUE(picture.open(QIODevice::ReadOnly));
    const QByteArray svg = picture.readAll();
    EXPECT_TRUE(svg.contains("Home again"));
    EXPECT_FALSE(svg.contains("Inspector"));
}

}  // namespace
}  // namespace sandtable
