// What the panels show, and how they answer clicks and keys.
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <set>

#include "tests/ui/window/window_fixture.h"
#include "ui/charts/plot.h"
#include "ui/map/map_view.h"
#include "ui/panels/queue_panel.h"
#include "ui/panels/queue_strip.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;

constexpr const char* kArk = "<b>Ark</b>";
constexpr const char* kCrowd = R"(duration: 1 h
zones: [{name: sea, circle: {center: [0, 0], radius: 50 km}}]
entities: [{name: E, count: 3000, within: sea, speed: 5, heading: 0}]
)";

class Panels : public WindowTest {
protected:
    void clickTitle(int section) const {
        QHeaderView* header = table("Entities")->horizontalHeader();
        const QPoint middle(header->sectionViewportPosition(section) + header->sectionSize(section) / 2, 8);
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, middle);
    }

    int rowOf(const QString& tableName, int where, const QString& text) const {
        return static_cast<int>(column(tableName, where).indexOf(text));
    }

    QString inspected(const QString& field) const { return column("Inspector", 1).value(rowOf("Inspector", 0, field)); }

    void stepOnce() {
        const std::uint64_t next = frame().number + 1;
        session().step();
        ASSERT_TRUE(eventually([&] { return frame().number == next; }));
        settle();
    }
};

TEST_F(Panels, EntitiesAreListedSortedAndFiltered) {
    open(kHarbour);
    EXPECT_THAT(column("Entities", 0), ElementsAre("Boat-10", "Boat-2", kArk));
    EXPECT_THAT(column("Entities", 3), ElementsAre("0", "0", "20"));
    EXPECT_THAT(column("Entities", 4), ElementsAre("090", "270", "000"));
    clickTitle(2);
    EXPECT_THAT(column("Entities", 2), ElementsAre("1.0", "5.0", "10.0"));
    clickTitle(2);
    EXPECT_THAT(column("Entities", 2), ElementsAre("10.0", "5.0", "1.0"));
    type("Filter by name, side or type", "BLUE");
    EXPECT_THAT(column("Entities", 0), ElementsAre("Boat-10", kArk));
    type("Filter by name, side or type", "boat");
    clickTitle(0);
    EXPECT_THAT(column("Entities", 0), ElementsAre("Boat-2", "Boat-10"));
}

TEST_F(Panels, ALongTableSortsAndKeepsItsSelectionAndScrollPosition) {
    open(kCrowd);
    clickTitle(0);
    clickTitle(0);
    settle();
    EXPECT_THAT(column("Entities", 0).mid(0, 2), ElementsAre("E-3000", "E-2999"));
    clickCell("Entities", 1000, 0);
    press(Qt::Key_Up);
    const int position = table("Entities")->verticalScrollBar()->value();
    stepOnce();
    EXPECT_EQ(selectedName(), "E-2001");
    EXPECT_EQ(table("Entities")->chosenRow(), 999);
    EXPECT_EQ(table("Entities")->verticalScrollBar()->value(), position);

    session().select(table("Entities")->rows().entity(2900));
    EXPECT_EQ(table("Entities")->chosenRow(), 2900);
}

TEST_F(Panels, OneSelectionIsSharedByTheMapAndEveryPanel) {
    open(kHarbour, 11min);
    MapView& map = window_->workspace().map();
    QTest::mouseClick(&map, Qt::LeftButton, {}, map.positionOf(table("Entities")->rows().entity(2)).toPoint());
    settle();
    EXPECT_EQ(table("Entities")->chosenRow(), 2);
    EXPECT_EQ(find<QLabel>("inspected")->text(), kArk);

    clickTab("Log");
    clickCell("Log", rowOf("Log", 3, "turning back"), 0);
    EXPECT_EQ(table("Entities")->chosenRow(), 1);
    clickCell("Event queue", rowOf("Event queue", 3, "Boat-10"), 0);
    EXPECT_EQ(table("Entities")->chosenRow(), 0);
    EXPECT_EQ(table("Log")->chosenRow(), -1);

    press(Qt::Key_Escape);
    settle();
    EXPECT_EQ(find<QLabel>("inspected")->text(), "World");
    EXPECT_EQ(inspected("tide"), "3");
}

TEST_F(Panels, UsersTextIsNeverMarkup) {
    open(kHarbour);
    clickCell("Entities", 2, 0);
    settle();
    EXPECT_EQ(find<QLabel>("inspected")->textFormat(), Qt::PlainText);
    const QString tip = table("Entities")->model()->index(2, 0).data(Qt::ToolTipRole).toString();
    EXPECT_EQ(QTextDocumentFragment::fromHtml(tip).toPlainText(), kArk);
}

TEST_F(Panels, TheInspectorShowsStateAttributesAndTimersUntilTheEntityLeaves) {
    open(kHarbour, 1'199'900ms);
    clickCell("Entities", 0, 0);
    settle();
    EXPECT_EQ(inspected("speed"), "5.0");
    EXPECT_EQ(inspected("fuel"), "81");
    EXPECT_EQ(inspected("lon"), "0.053894");  // 5,999.5 m along the equator, at 111,319.49 m a degree.
    EXPECT_THAT(column("Inspector", 1).mid(rowOf("Inspector", 0, "Timers")), Contains("100 ms"));

    clickCell("Entities", 1, 0);
    stepOnce();
    EXPECT_THAT(column("Entities", 0), ElementsAre("Boat-10", kArk));
    EXPECT_EQ(table("Inspector")->model()->rowCount(), 0);
    EXPECT_EQ(table("Inspector")->placeholder(), "This entity has left the scenario.");
}

TEST_F(Panels, TheQueueIsInRunningOrderAndFiltersByOwnerTextAndKind) {
    open(kHarbour, 150s);
    QStringList due = column("Event queue", 0);
    EXPECT_TRUE(std::ranges::is_sorted(due));
    EXPECT_THAT(due, testing::IsSupersetOf({"00:03:00.0", "00:10:00.0", "00:20:00.0"}));
    EXPECT_EQ(column("Event queue", 6).value(due.indexOf("00:03:00.0")), "2");

    type("Filter by text", "TURNING");
    ASSERT_TRUE(eventually([&] { return column("Event queue", 3) == QStringList{"Boat-2"}; }));
    for (const auto& [where, text] : {std::pair{1, "7m 30s"}, {2, "3"}, {5, "orders"}, {7, "Boat-2"}, {8, "running"}}) {
        EXPECT_THAT(column("Event queue", where), ElementsAre(text));
    }
    type("Filter by text", "");
    type("Owner", "boat-10");
    ASSERT_TRUE(eventually([&] { return column("Event queue", 0).contains("00:03:00.0"); }));
    EXPECT_TRUE(
        eventually([&] { return column("Event queue", 3).count("Boat-10") == column("Event queue", 3).size(); }));

    auto* kinds = find<QComboBox>("Kind", find<QWidget>("queue"));
    QTest::keyClick(kinds, Qt::Key_Down);
    EXPECT_EQ(session().request().queueFilter.kind, frame().queue->kinds.front());
}

TEST_F(Panels, OwnerAndDescriptionAreInSightAndTheMapHasTheMostRoomAt1280By720) {
    open(kHarbour);
    const LiveTable* queue = table("Event queue");
    EXPECT_EQ(window_->size(), QSize(1280, 720));
    EXPECT_GE(queue->columnWidth(4), 150);
    EXPECT_LE(queue->columnViewportPosition(4) + queue->columnWidth(4), queue->viewport()->width());
    EXPECT_EQ(table("Entities")->horizontalScrollBar()->maximum(), 0);
    const QSize map = window_->workspace().map().size();
    for (const Panel* panel : window_->findChildren<Panel*>()) {
        EXPECT_GT(map.width() * map.height(), panel->width() * panel->height());
    }
}

TEST_F(Panels, AnOldListingCountsFromItsOwnTimeAndSaysSo) {
    open(kHarbour, 150s);
    clickCell("Entities", 0, 0);
    settle();
    const QStringList countdowns = column("Event queue", 1);
    EXPECT_TRUE(find<QLabel>("listed")->isHidden());

    // When a listing lags depends on the wall clock, so the paused frame is made later by hand.
    const auto later = std::const_pointer_cast<Frame>(session().frame());
    later->time = later->now = 200s;
    emit session().frameChanged();
    EXPECT_EQ(column("Event queue", 1), countdowns);
    EXPECT_TRUE(find<QLabel>("listed")->isVisible());
    EXPECT_TRUE(find<QLabel>("listed")->text().startsWith("As of T+00:02:30.0"));
    EXPECT_THAT(column("Inspector", 0), Contains("Timers as of T+00:02:30.0"));
    EXPECT_THAT(column("Inspector", 1), Contains("30.0 s"));
}

TEST_F(Panels, ANarrowQueueStillTellsAnEventsGroupAndState) {
    open(kHarbour);
    const LiveModel& rows = table("Event queue")->rows();
    const int row = rowOf("Event queue", 5, "orders");
    EXPECT_EQ(rows.cell(row, 4).note, "group orders");
    const QString tip =
        QTextDocumentFragment::fromHtml(rows.index(row, 0).data(Qt::ToolTipRole).toString()).toPlainText();
    EXPECT_TRUE(tip.contains("Group: orders") && tip.contains("State: running")) << tip.toStdString();
}

TEST_F(Panels, TheSideColumnShowsOnlyWhenThereAreSides) {
    open("duration: 1 h\nentities: [{name: A, position: [0, 0]}]\n");
    EXPECT_EQ(table("Entities")->columnWidth(1), 0);
    open(kHarbour);
    EXPECT_GT(table("Entities")->columnWidth(1), 24);
}

TEST(QueueState, NamesWhatKeepsAnEventFromRunning) {
    EXPECT_EQ(QueuePanel::stateText({}), "running");
    EXPECT_EQ(QueuePanel::stateText({.abort = AbortState::AbortScheduled, .enabled = false}), "abort scheduled");
    EXPECT_EQ(QueuePanel::stateText({.abort = AbortState::Aborted, .finished = true}), "aborted");
    EXPECT_EQ(QueuePanel::stateText({.enabled = false}), "disabled");
    EXPECT_EQ(QueuePanel::stateText({.held = true}), "held");
}

TEST(QueueStripTest, SpreadsEventsByTheLogarithmOfTheTimeLeft) {
    auto listing = std::make_shared<QueueListing>();
    for (const Time due : std::initializer_list<Time>{50s, 50'110ms, 50'110ms, 61s, 1150s}) {
        listing->rows.push_back({.due = due});
    }
    QueueStrip strip;
    strip.resize(448, strip.height());  // A hundred bars for the 5.556 decades from 10 ms to 1 h.
    strip.setListing(listing, 50s);
    std::vector<std::size_t> expected(100);
    expected[0] = expected[54] = expected[90] = 1;
    expected[18] = 2;
    EXPECT_EQ(strip.counts(), expected);

    int row = -1;
    QObject::connect(&strip, &QueueStrip::pointedAt, [&](int first) { row = first; });
    QTest::mouseClick(&strip, Qt::LeftButton, {}, {200, 10});
    EXPECT_EQ(row, 3);
}

TEST(LiveTableTest, ReadsOnlyTheRowsInSight) {
    struct Million : LiveModel {
        Million() : LiveModel({{"Row", 50, TableColumn::Kind::Main}}) {}
        void change() {
            replace(1'000'000, [] {});
        }
        Cell cell(int row, int /*column*/) const override { return {QString::number(key(row))}; }
        EntityId entity(int /*row*/) const override { return {}; }
        std::uint64_t key(int row) const override { return *read.insert(row).first; }
        mutable std::set<int> read;
    };
    auto* model = new Million;
    LiveTable table(model, "Million");
    table.show();
    model->change();
    QApplication::processEvents();
    QTest::keyClick(&table, Qt::Key_X);
    QTest::keyClick(&table, Qt::Key_End);
    model->change();
    table.grab();
    EXPECT_TRUE(model->read.contains(999'999));
    EXPECT_LT(model->read.size(), 100U);
}

TEST_F(Panels, HiddenPanelsAskForNothing) {
    open(kHarbour, 1min);
    EXPECT_EQ(session().request(), (ViewRequest{.selected = kWorldEntity, .queue = true, .ahead = true}));
    session().setPlotted({Probe::Source::Field, "Boat-2", "lon"}, true);
    EXPECT_EQ(session().request().probes.size(), 1U);
    clickTab("Messages");
    press(Qt::Key_2, Qt::ControlModifier);
    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_EQ(session().request(), ViewRequest{.messages = true});
    EXPECT_EQ(table("Log")->model()->rowCount(), 0);
    clickTab("Log");
    EXPECT_EQ(session().request(), ViewRequest{});
    EXPECT_THAT(column("Log", 2), ElementsAre("spawned", "spawned", "spawned"));
}

TEST_F(Panels, MessagesOfTheLastFrameAreListed) {
    open(kHarbour, 59'900ms);
    clickTab("Messages");
    stepOnce();
    const int row = rowOf("Messages", 1, "Boat-10");
    EXPECT_THAT(column("Messages", 3).value(row).toStdString(), testing::HasSubstr("fuel"));
    clickCell("Messages", row, 3);
    EXPECT_EQ(selectedName(), "Boat-10");
}

TEST_F(Panels, TheLogFollowsItsTailUnlessScrolledUp) {
    open("duration: 1 h\nevents: [{every: 10 ms, do: [{note: tick}]}, {at: 1 s, do: [{note: bell}]}]\n", 5s);
    clickTab("Log");
    QScrollBar* bar = table("Log")->verticalScrollBar();
    stepOnce();
    EXPECT_GT(bar->value(), 0);
    EXPECT_EQ(bar->value(), bar->maximum());
    bar->triggerAction(QScrollBar::SliderPageStepSub);
    const int position = bar->value();
    stepOnce();
    EXPECT_EQ(bar->value(), position);
    QTest::keyClick(table("Log"), Qt::Key_End);
    stepOnce();
    EXPECT_EQ(bar->value(), bar->maximum());
    type("Filter the log", "Bell");
    EXPECT_THAT(column("Log", 0), ElementsAre("00:00:01.0"));
}

TEST_F(Panels, AFloodedLogDropsItsOldestLinesAndSaysSo) {
    open("duration: 1 h\nevents: [{every: 1 ms, do: [{note: tick}]}]\n", 101s);
    clickTab("Log");
    LiveTable* log = table("Log");
    EXPECT_EQ(log->model()->rowCount(), 100'000);
    EXPECT_EQ(find<QLabel>("dropped")->text(), "Older lines dropped: 1,001");

    log->verticalScrollBar()->setValue(100'000);
    const std::uint64_t top = log->rows().key(log->rowAt(0));
    stepOnce();
    EXPECT_EQ(log->rows().key(log->rowAt(0)), top);
    EXPECT_EQ(find<QLabel>("dropped")->text(), "Older lines dropped: 1,101");
}

TEST_F(Panels, AFieldIsPlottedFromTheInspectorBackToTheStart) {
    open(kHarbour, 630s);
    clickTab("Log");
    clickCell("Entities", 0, 0);
    settle();
    clickCell("Inspector", rowOf("Inspector", 0, "fuel"), 3);
    settle();
    const Plot* plot = find<Plot>("Boat-10 · fuel");
    ASSERT_TRUE(eventually([&] { return !plot->points().isEmpty() && find<QWidget>("charts")->x() >= 0; }));
    EXPECT_EQ(plot->points().front(), QPointF(0, 100));
    EXPECT_EQ(plot->points().back(), QPointF(630, 90));

    QTest::mouseClick(find<QToolButton>("Remove Boat-10 · fuel", plot->parent()), Qt::LeftButton);
    EXPECT_TRUE(session().request().probes.empty());
}

TEST_F(Panels, ARemovedChartCanBeAddedAgain) {
    open(kHarbour, 1min);
    EXPECT_TRUE(eventually([&] { return !find<Plot>("tide")->points().isEmpty(); }));
    QTest::mouseClick(find<QToolButton>("Remove Queue depth", find<Plot>("Queue depth")->parent()), Qt::LeftButton);
    ASSERT_TRUE(eventually([&] { return window_->findChildren<Plot*>().size() == 1; }));
    QMenu* menu = find<QToolButton>("Add a plot")->menu();
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
    EXPECT_TRUE(eventually([&] { return !find<Plot>("Queue depth")->points().isEmpty(); }));
}

TEST(Thinning, KeepsSpikesAndEnds) {
    std::vector<Curve::Point> points;
    points.reserve(1000);
    for (int i = 0; i < 1000; ++i) {
        points.push_back({1.0 * i, i == 333 ? 9.0 : i == 334 ? -9.0 : 0.0});
    }
    const std::vector<Curve::Point> kept = thinned(points, {0, 1000}, 10);
    EXPECT_LE(kept.size(), 40U);
    EXPECT_TRUE(std::ranges::is_sorted(kept, {}, &Curve::Point::time));
    EXPECT_EQ(std::ranges::max(kept, {}, &Curve::Point::value).time, 333);
    EXPECT_EQ(std::ranges::min(kept, {}, &Curve::Point::value).time, 334);
    EXPECT_EQ(kept.back().time, 999);
}

}  // namespace
}  // namespace sandtable
