// Opening files and examples.
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDockWidget>
#include <QMimeData>
#include <QPushButton>
#include <QWindow>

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

TEST_F(WindowTest, AnExampleOnTheStartPagePlaysAtAWatchableSpeed) {
    QTest::mouseClick(find<QPushButton>("Harbour"), Qt::LeftButton);
    ASSERT_TRUE(reaches(Mode::Playing));
    EXPECT_EQ(frame().status.speed, 10);
    EXPECT_EQ(window_->windowHandle()->title(), "Harbour — Sandtable");
    EXPECT_TRUE(window_->workspace().map().isVisible());
}

TEST_F(WindowTest, CancelAndEscapeEndALoadAndLeaveTheKeysWorking) {
    open(kHarbour);
    clickCell("Entities", 0, 0);
    int stops = 0;
    const QObject listener;
    QObject::connect(&session().loader(), &Loader::stopped, &listener, [&] { ++stops; });
    const QString other = write("other.yaml", "name: Other\nduration: 1 h\n");
    // With its news held back, the load seems to take for ever.
    const auto startEndlessLoad = [&] {
        QObject::disconnect(&session().loader(), &Loader::reported, nullptr, nullptr);
        window_->open(other);
        return eventually([&] { return window_->banner().text() == "Loading other.yaml…"; });
    };
    ASSERT_TRUE(startEndlessLoad());
    press(Qt::Key_Escape);
    EXPECT_EQ(stops, 1);
    EXPECT_EQ(selectedName(), "Boat-10");
    ASSERT_TRUE(startEndlessLoad());
    clickButton(window_->banner(), "Cancel");
    EXPECT_EQ(stops, 2);
    EXPECT_EQ(window_->banner().text(), "");
    press(Qt::Key_Escape);
    EXPECT_EQ(selectedName(), "");
    EXPECT_TRUE(window_->workspace().map().hasFocus());
}

TEST_F(WindowTest, ABadFileListsItsFaultsAndLeavesTheScenario) {
    open(kHarbour, 5s);
    clickCell("Entities", 0, 0);
    const QString bad = write("bad.yaml", kBadFile);
    press(Qt::Key_O, Qt::ControlModifier);
    answerFileDialog(*window_, bad);
    ASSERT_TRUE(eventually([&] { return window_->banner().text().contains("bad.yaml cannot be played"); }));

    auto* problems = find<QDockWidget>("problems");
    EXPECT_EQ(problems->windowTitle(), "Problems (2)");
    EXPECT_TRUE(eventually([&] { return !problems->visibleRegion().isEmpty(); }));
    QTest::mouseClick(problems->findChild<QPushButton*>(), Qt::LeftButton);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                testing::AllOf(HasSubstr("bad.yaml:2:"), HasSubstr("bad.yaml:3:")));
    EXPECT_EQ(frame().setting->name, "Harbour");
    EXPECT_EQ(frame().time, Time(5s));
    EXPECT_EQ(selectedName(), "Boat-10");
    EXPECT_THAT(window_->preferences().recentFiles(), testing::ElementsAre(session().file()));
}

TEST_F(WindowTest, ADroppedTrackFilePlays) {
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(
        write("tug é.csv", "name,time,lat,lon\nTug,2026-01-01T00:00:00Z,1,1\nTug,2026-01-01T01:00:00Z,1,1.1\n"))});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window_.get(), &enter);
    QDropEvent drop({50, 50}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window_.get(), &drop);
    EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
    ASSERT_TRUE(reaches(Mode::Playing));
    EXPECT_EQ(column("Entities", 0), QStringList{"Tug"});
}

TEST_F(WindowTest, TheLatestRequestWinsAndACancelledOneIsDropped) {
    QStringList opened;
    QObject::connect(&session(), &Session::opened, [&] { opened << qText(frame().setting->name); });
    window_->open(write("a.yaml", "name: Cancelled\nduration: 1 h\n"));
    session().loader().cancel();
    window_->open(write("b.yaml", kBadFile));
    window_->open(write("c.yaml", "name: Overtaken\nduration: 1 h\n"));
    window_->open(write("d.yaml", kHarbour));
    ASSERT_TRUE(reaches(Mode::Playing));
    EXPECT_EQ(opened, QStringList{"Harbour"});
    EXPECT_EQ(window_->banner().text(), "");
}

TEST_F(WindowTest, ReloadReadsTheFileAgainAndKeepsSpeedAndSelection) {
    open(kHarbour);
    clickCell("Entities", 1, 0);
    press(Qt::Key_1);
    write("scenario.yaml", "name: Edited\nduration: 1 h\nentities: [{name: Boat-2, position: [1, 1]}]\n");
    press(Qt::Key_F5);
    ASSERT_TRUE(eventually([&] { return frame().setting->name == "Edited"; }));
    EXPECT_EQ(session().speed(), 1);
    EXPECT_EQ(selectedName(), "Boat-2");
}

TEST(Examples, AreFoundBesideTheProgramAndSayWhatTheyAre) {
    const std::vector<Example> examples = findExamples(examplesFolder());
    EXPECT_EQ(std::ssize(examples), QDir(SANDTABLE_SOURCE_DIR "/scenarios").entryList({"*.yaml"}).size());
    for (const Example& example : examples) {
        EXPECT_FALSE(example.name.endsWith(".yaml"));
        EXPECT_NE(example.description, "");
    }
}

}  // namespace
}  // namespace sandtable
