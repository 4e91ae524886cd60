// The docks and their filters, and what the window remembers.
#include "ui/window/workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>

#include "tests/ui/window/window_fixture.h"
#include "ui/map/map_view.h"
#include "ui/pictures/picture.h"

namespace sandtable {
namespace {

using Mode = Status::Mode;
using testing::HasSubstr;

TEST_F(WindowTest, EnterLeavesAFilterAndEscapeClearsItToo) {
    open(kHarbour);
    clickCell("Entities", 0, 0);
    for (const auto& [key, left] : {std::pair{Qt::Key_Return, "boat"}, {Qt::Key_Escape, ""}}) {
        type("Owner", "boat");
        press(key);
        EXPECT_EQ(find<QLineEdit>("Owner")->text(), left);
        EXPECT_TRUE(window_->workspace().map().hasFocus());
    }
    EXPECT_EQ(selectedName(), "Boat-10");
}

TEST_F(WindowTest, FiltersOutlastAReloadButNotAnotherFile) {
    open(kHarbour);
    const QStringList fields{"Owner", "Filter by text", "Filter by name, side or type", "Filter the log"};
    for (const QString& field : fields) {
        find<QLineEdit>(field)->setText("boat");
    }
    for (QComboBox* kinds : window_->workspace().findChildren<QComboBox*>()) {
        kinds->setCurrentIndex(1);
    }
    open(kHarbour);
    EXPECT_EQ(column("Entities", 0).size(), 2);
    window_->open(write("other.yaml", "name: Other\nduration: 1 h\n"));
    ASSERT_TRUE(reaches(Mode::Playing));
    for (const QString& field : fields) {
        EXPECT_EQ(find<QLineEdit>(field)->text(), "");
    }
    for (const char* dock : {"queue", "log"}) {
        EXPECT_EQ(find<QComboBox>("Kind", find<QWidget>(dock))->currentIndex(), 0);
    }
}

TEST_F(WindowTest, AShortcutBringsACoveredPanelForwardAndEmptyProblemsGiveWay) {
    open(kHarbour);
    const auto* problems = find<QDockWidget>("problems");
    press(Qt::Key_8, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return !problems->visibleRegion().isEmpty(); }));
    open(kHarbour);
    EXPECT_TRUE(problems->visibleRegion().isEmpty());
    EXPECT_TRUE(problems->toggleViewAction()->isChecked());
    press(Qt::Key_4, Qt::ControlModifier);
    EXPECT_TRUE(find<QDockWidget>("charts")->isHidden());
}

TEST_F(WindowTest, ALayoutFromALargerWindowLeavesTheMapItsRoom) {
    QSettings settings(folder_.filePath("settings.ini"), QSettings::IniFormat);
    start(&settings);
    window_->resize(1920, 1080);
    open(kHarbour);
    EXPECT_LE(table("Event queue")->columnViewportPosition(8) + 50, table("Event queue")->viewport()->width());
    window_->close();
    window_->resize(1280, 720);
    window_->show();
    EXPECT_TRUE(eventually([&] { return window_->workspace().width() == 1280; }));
    EXPECT_GE(window_->workspace().map().width(), 500);
    start(&settings);
    open(kHarbour);
    EXPECT_GE(window_->workspace().map().width(), 500);
    window_.reset();
}

TEST_F(WindowTest, ThreadsRecentFilesAndLayoutAreRemembered) {
    QSettings settings(folder_.filePath("settings.ini"), QSettings::IniFormat);
    start(&settings);
    open(kHarbour);
    press(Qt::Key_3, Qt::ControlModifier);
    auto* threads = find<QMenu>("threads");
    threads->popup({});
    QTest::mouseClick(threads, Qt::LeftButton, {}, threads->actionGeometry(threads->actions().at(3)).center());
    window_->close();

    start(&settings);
    EXPECT_EQ(session().threads(), 3);
    QTest::mouseClick(find<QPushButton>("recent"), Qt::LeftButton);
    ASSERT_TRUE(reaches(Mode::Playing));
    EXPECT_FALSE(find<QDockWidget>("queue")->isVisible());
    window_->findChild<QAction*>("reset-layout")->trigger();
    EXPECT_TRUE(eventually([&] { return frame().queue != nullptr; }));
    window_.reset();
}

TEST_F(WindowTest, PicturesGoToTheClipboardOrAFile) {
    open(kHarbour);
    press(Qt::Key_F12, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->image().size(), window_->size());
    EXPECT_EQ(window_->statusBar()->currentMessage(), "The picture is on the clipboard.");
    press(Qt::Key_F12, Qt::ShiftModifier);
    answerFileDialog(*window_, folder_.filePath("map"));
    EXPECT_EQ(QImage(folder_.filePath("map.png")).size(), window_->workspace().map().size());
    EXPECT_THAT(savePng(folder_.filePath("none/map.png"), QImage(1, 1, QImage::Format_RGB32)).value().toStdString(),
                HasSubstr("none/map.png: cannot be written"));
}

}  // namespace
}  // namespace sandtable
