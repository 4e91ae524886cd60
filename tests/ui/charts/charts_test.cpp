// Arranging plots, and moving along their time axis, by mouse and by keys.
#include <QApplication>
#include <QDropEvent>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>

#include "tests/ui/window/window_fixture.h"
#include "ui/charts/charts_panel.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_card.h"
#include "ui/charts/probe_drag.h"
#include "ui/panels/inspector_panel.h"
#include "ui/timeline/timeline.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

const QByteArray kTug = R"(step: 1 s
duration: 1000 s
entities: [{name: Tug, position: [0, 0], speed: 2, heading: 90, attributes: {fuel: 50}}]
measures:
  run (km): 2 * time / km
  blip: time == 333 and 9 or 0
  pace: entity("Tug").speed
)";

Probe tugs(const std::string& field) {
    return {Probe::Source::Field, "Tug", field};
}

class Charts : public WindowTest {
protected:
    ChartsPanel& panel() const { return *window_->findChild<ChartsPanel*>(); }
    TimeRange view() const { return panel().axis().view(); }

    Plot& plot(const QString& title) const {
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return *find<Plot>(title);
    }

    QStringList titles() const {
        QStringList result;
        for (const Arrangement::Group& each : panel().arrangement().plots()) {
            result << titleOf(each);
        }
        return result;
    }

    QString value(const QString& title) const {
        return find<QWidget>("curve", plot(title).parent())->accessibleDescription();
    }

    bool standsAt(Time time) {
        const bool there = eventually([&] { return frame().time == time && !frame().status.running(); });
        settle();
        return there;
    }

    QPoint pointAt(const Plot& plot, double time) const {
        const QRect area = plot.area();
        return {area.left() + qRound((time - view().from) / view().length() * area.width()), area.center().y()};
    }

    static void hover(QWidget& widget, QPoint point, Qt::MouseButtons held = {}) {
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, {});
        QApplication::sendEvent(&widget, &move);
    }

    /// As a drag from the inspector ends. Without a target, on the place for a new plot.
    void drop(const Probe& probe, const QWidget* target) {
        const QPoint point = target ? target->mapTo(&panel(), QPoint(60, 10)) : QPoint(panel().width() - 20, 20);
        const std::unique_ptr<QMimeData> mime = mimeOf(probe);
        QDragEnterEvent enter(point, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&panel(), &enter);
        EXPECT_TRUE(enter.isAccepted());
        QDropEvent event(point, Qt::CopyAction, mime.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&panel(), &event);
        settle();
    }

    /// Walks the open menu to the entry with the arrow keys.
    static void pickByKeys(const QString& text) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_TRUE(menu);
        for (int i = 0; i < 30 && (!menu->activeAction() || menu->activeAction()->text() != text); ++i) {
            QTest::keyClick(menu, Qt::Key_Down);
        }
        ASSERT_EQ(menu->activeAction()->text(), text);
        QTest::keyClick(menu, Qt::Key_Return);
    }
};

TEST_F(Charts, TheScalesAndTheValuesOfMeasuresHaveUnits) {
    open(kTug, 500s);
    EXPECT_THAT(titles(), ElementsAre("run (km)", "blip", "pace", "Queue depth"));
    EXPECT_EQ(value("run (km)"), "1 km");
    EXPECT_TRUE(plot("run (km)").labels().back().endsWith(" km"));
    EXPECT_TRUE(plot("pace").labels().back().endsWith(" m/s"));
}

TEST_F(Charts, ANumberOfTheInspectorCanBePickedUpButNoOtherRow) {
    open(kTug, 10s);
    clickCell("Entities", 0, 0);
    settle();
    int drags = 0;
    QObject::connect(window_->findChild<InspectorPanel*>(), &InspectorPanel::dragBegan, [&] { ++drags; });
    for (const auto& [name, expected] : {std::pair{"State", 0}, {"speed", 1}}) {
        LiveTable& rows = *table("Inspector");
        const QModelIndex cell = rows.model()->index(static_cast<int>(column("Inspector", 0).indexOf(name)), 0);
        ASSERT_TRUE(cell.isValid());
        rows.scrollTo(cell);
        const QPoint point = rows.visualRect(cell).center();
        QTest::mousePress(rows.viewport(), Qt::LeftButton, {}, point);
        hover(*rows.viewport(), point - QPoint(30, 0), Qt::LeftButton);
        QTest::mouseRelease(rows.viewport(), Qt::LeftButton, {}, point);
        EXPECT_EQ(drags, expected);
    }
}

TEST_F(Charts, ADroppedNumberJoinsAPlotOnASecondScaleAndAThirdUnitGetsItsOwn) {
    open(kTug, 500s);
    drop(tugs("heading"), &plot("pace"));
    const Plot& both = plot("pace, Tug · heading");
    EXPECT_EQ(both.points(1).front().x(), 0);
    EXPECT_NEAR(both.points(1).back().y(), 90, 1e-6);
    EXPECT_TRUE(both.labels(true).back().endsWith("°"));

    drop(tugs("fuel"), &both);
    drop(tugs("speed"), nullptr);
    EXPECT_THAT(titles(),
                ElementsAre("Tug · speed", "run (km)", "blip", "pace, Tug · heading", "Tug · fuel", "Queue depth"));
}

TEST_F(Charts, TheKeysAddMoveAndRemoveCurves) {
    open(kTug, 10s);
    clickCell("Entities", 0, 0);
    settle();
    clickCell("Inspector", static_cast<int>(column("Inspector", 0).indexOf("speed")), 0);
    press(Qt::Key_Return, Qt::ControlModifier);
    pickByKeys("pace");
    settle();
    EXPECT_THAT(titles(), ElementsAre("run (km)", "blip", "pace, Tug · speed", "Queue depth"));

    window_->activateWindow();
    plot("run (km)").setFocus();
    ASSERT_TRUE(eventually([&] { return plot("run (km)").hasFocus(); }));
    press(Qt::Key_Down);
    press(Qt::Key_Backspace);
    ASSERT_TRUE(plot("pace, Tug · speed").hasFocus());
    QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {5, 5}, window_->geometry().center());
    QApplication::sendEvent(QApplication::focusWidget(), &menuKey);
    pickByKeys("Move Tug · speed to");
    pickByKeys("A new plot");
    EXPECT_THAT(titles(), ElementsAre("Tug · speed", "run (km)", "pace", "Queue depth"));
}

TEST_F(Charts, ThePointerReadsEveryPlotAndAClickOnASpikeGoesThere) {
    open(kTug, 900s);
    Plot& blip = plot("blip");
    const QPoint tip = blip.pixelOf(0, {333, 9}).toPoint() + QPoint(2, 1);
    hover(blip, tip);
    EXPECT_EQ(value("blip"), "9");
    EXPECT_EQ(value("run (km)"), "0.666 km");
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(&blip, &leave);
    EXPECT_EQ(value("run (km)"), "1.800 km");

    QTest::mouseClick(&blip, Qt::LeftButton, {}, tip);
    ASSERT_TRUE(standsAt(333s));
    EXPECT_EQ(window_->timeline().position(), 333s);
    EXPECT_EQ(blip.points().back().x(), 900);
}

TEST_F(Charts, TheCursorAndTheTimelineMoveEachOther) {
    open(kTug, 900s);
    Timeline& timeline = window_->timeline();
    timeline.setFocus();
    press(Qt::Key_Home);
    ASSERT_TRUE(standsAt(0s));
    EXPECT_EQ(panel().axis().marks().cursor, 0);
    plot("blip").setFocus();
    press(Qt::Key_Right);
    ASSERT_TRUE(standsAt(10s));
    EXPECT_EQ(timeline.position(), 10s);
    press(Qt::Key_End);
    EXPECT_TRUE(standsAt(900s));
}

TEST_F(Charts, TheWheelABandAndTheKeysZoomAllPlotsTogether) {
    open(kTug, 1000s);
    Plot& blip = plot("blip");
    const QPoint middle = pointAt(blip, 500);
    QWheelEvent wheel(middle, blip.mapToGlobal(middle), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&blip, &wheel);
    settle();
    EXPECT_LT(view().length(), 500);
    EXPECT_NEAR(view().from + view().length() / 2, 500, 5);
    EXPECT_EQ(plot("pace").points().front().x(), view().from);

    blip.setFocus();
    press(Qt::Key_F);
    settle();
    EXPECT_EQ(view(), (TimeRange{0, 1000}));
    QTest::mousePress(&blip, Qt::LeftButton, Qt::ControlModifier, pointAt(blip, 200));
    hover(blip, pointAt(blip, 400), Qt::LeftButton);
    QTest::mouseRelease(&blip, Qt::LeftButton, Qt::ControlModifier, pointAt(blip, 400));
    EXPECT_NEAR(view().from, 200, 5);
    EXPECT_NEAR(view().to, 400, 5);

    const TimeRange band = view();
    press(Qt::Key_Plus);
    EXPECT_DOUBLE_EQ(view().length(), band.length() / 2);
    press(Qt::Key_Minus, Qt::AltModifier);
    press(Qt::Key_Right, Qt::ShiftModifier);
    EXPECT_NEAR(view().from, band.from + band.length() / 4, 1e-6);
    EXPECT_EQ(frame().time, 1000s);
}

TEST_F(Charts, ASpikeOfOneFrameSurvivesALongRunAndZoomingBringsBackTheRest) {
    open("step: 1 s\nduration: 30000 s\nmeasures: {saw: time == 12345 and 99 or time % 7}", 30000s);
    EXPECT_TRUE(plot("saw").points().contains(QPointF(12345, 99)));
    panel().axis().show({5000, 5050});
    settle();
    const QList<QPointF> points = plot("saw").points();
    ASSERT_EQ(points.size(), 51);
    for (int second = 5000; second <= 5050; ++second) {
        EXPECT_EQ(points[second - 5000], QPointF(second, second % 7));
    }
}

TEST_F(Charts, NoPlotIsClippedHoweverManyThereAre) {
    open(kTug, 10s);
    session().setPlotted(tugs("fuel"), true);
    settle();
    const auto* area = panel().findChild<QScrollArea*>();
    ASSERT_EQ(titles().size(), 5);
    for (const QString& title : titles()) {
        EXPECT_EQ(plot(title).visibleRegion().boundingRect(), plot(title).rect());
    }
    EXPECT_EQ(area->verticalScrollBar()->maximum(), 0);

    QByteArray many = kTug;
    for (int i = 0; i < 30; ++i) {
        many += "  m" + QByteArray::number(i) + ": time\n";
    }
    open(many, 10s);
    plot(titles().front()).setFocus();
    for (const QString& title : titles()) {
        EXPECT_TRUE(plot(title).hasFocus());
        EXPECT_EQ(plot(title).visibleRegion().boundingRect(), plot(title).rect());
        press(Qt::Key_Down);
    }
}

TEST_F(Charts, AnEditKeepsTheArrangementAndTheZoomAndAnotherFileDoesNot) {
    open(kTug, 900s);
    drop(tugs("speed"), &plot("pace"));
    panel().arrangement().remove({Probe::Source::Measure, "", "blip"});
    session().seek(100s);
    ASSERT_TRUE(standsAt(100s));
    panel().axis().show({50, 850});

    session().revise(session().file(), QByteArray(kTug).replace("speed: 2", "speed: 3").toStdString());
    ASSERT_TRUE(eventually([&] { return session().revised(); }));
    ASSERT_TRUE(standsAt(100s));
    EXPECT_THAT(titles(), ElementsAre("run (km)", "pace, Tug · speed", "Queue depth"));
    EXPECT_EQ(view(), (TimeRange{50, 850}));
    EXPECT_NEAR(plot("pace, Tug · speed").points(1).back().y(), 3, 1e-6);

    session().open({.file = write("other.yaml", kTug)});
    ASSERT_TRUE(eventually([&] { return !session().revised(); }));
    settle();
    EXPECT_THAT(titles(), ElementsAre("run (km)", "blip", "pace", "Queue depth"));
    EXPECT_FALSE(panel().axis().zoomed());
}

TEST(Readings, AreExactOnAPointOrALevelAndMarkedOnASlope) {
    const CurvePoints points{{0, 1}, {10, 1}, {20, 3}};
    const auto textAt = [&](double time) { return readingText(readingAt(points, time), Dimension::Number, "t"); };
    EXPECT_EQ(textAt(5), "1 t");
    EXPECT_EQ(textAt(15), "≈ 2 t");
    EXPECT_EQ(textAt(20), "3 t");
    EXPECT_EQ(textAt(21), "–");
}

}  // namespace
}  // namespace sandtable
