#include <QDir>
#include <QMessageBox>
#include <QSaveFile>
#include <QStandardPaths>

#include "tests/ui/editor/editor_fixture.h"
#include "ui/editor/notice_bar.h"
#include "ui/window/banner.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class EditedFile : public EditorTest {
protected:
    EditedFile() { copies().removeRecursively(); }

    static QDir copies() { return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved"}; }

    /// Returns the text.
    std::string moveBee() {
        const QPoint bee = corner(Path("entities") / 1 / "position");
        drag(bee, bee + QPoint(30, 0));
        return text();
    }

    /// As many editors do: a new file takes the place of the old.
    void replace(const QString& name, const std::string& words) const {
        QSaveFile file(folder_.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(QByteArray::fromStdString(words));
        ASSERT_TRUE(file.commit());
    }

    bool antGoesAt(double speed) const {
        return eventually([&] { return frame().time == 100s && stateOf("Ant").speed == speed; });
    }

    void choose(const QString& answer) const { clickButton(*window_->editor().notices(), answer); }
};

TEST_F(EditedFile, SavingWritesTheTextAndNothingElse) {
    edit(kSound);
    const QStringList files = QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden);
    const std::string edited = moveBee();
    EXPECT_EQ(contents("scenario.yaml"), kSound);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(contents("scenario.yaml"), edited);
    EXPECT_EQ(QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden), files);
    EXPECT_FALSE(window_->isWindowModified());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(window_->isWindowModified());
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(contents("scenario.yaml"), kSound);
}

TEST_F(EditedFile, AFailedSaveSaysSoAndKeepsTheWork) {
    edit(kSound);
    const std::string edited = moveBee();
    ASSERT_TRUE(QDir(folder_.path()).removeRecursively());
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(notice().startsWith("The scenario is not saved."));
    EXPECT_EQ(text(), edited);
    EXPECT_TRUE(window_->isWindowModified());
}

TEST_F(EditedFile, SavedElsewhereItStillFindsItsFiles) {
    write("types.yaml", "types: {tug: {speed: 3}}\n");
    edit("include: types.yaml\nentities: [{name: Ant, type: tug, position: [0, 0]}]\n");
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    answerFileDialog(*window_, folder_.filePath("examples/copy.yaml"));
    EXPECT_THAT(contents("examples/copy.yaml"), HasSubstr("include: ../types.yaml\n"));
    EXPECT_TRUE(eventually([this] { return session().file().endsWith("examples/copy.yaml"); }));
    EXPECT_FALSE(document().modified());
}

TEST_F(EditedFile, AChangeOnDiskIsPlayedUpToThePresentAndCanBeUndone) {
    open(kSound, 100s);
    replace("scenario.yaml", with(kSound, "5 m/s", "6 m/s"));
    EXPECT_TRUE(antGoesAt(6));
    write("scenario.yaml", with(kSound, "5 m/s", "7 m/s").c_str());
    EXPECT_TRUE(antGoesAt(7));
    EXPECT_FALSE(document().modified());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(antGoesAt(6));
}

TEST_F(EditedFile, SoIsAChangeOfAFileThatItIncludes) {
    write("types.yaml", "types: {tug: {speed: 3}}\n");
    open("include: types.yaml\nentities: [{name: Ant, type: tug, position: [0, 0], heading: 0}]\n", 100s);
    replace("types.yaml", "types: {tug: {speed: fast}}\n");
    EXPECT_TRUE(eventually([this] { return notice().contains("types.yaml:1:22"); }));
    EXPECT_TRUE(antGoesAt(3));
    replace("types.yaml", "types: {tug: {speed: 14}}\n");
    EXPECT_TRUE(antGoesAt(14));
    EXPECT_EQ(notice(), "");
}

TEST_F(EditedFile, AChangeOnDiskNeverOverwritesUnsavedWork) {
    edit(kSound, 100s);
    const std::string mine = moveBee();
    const std::string theirs = with(kSound, "5 m/s", "6 m/s");
    replace("scenario.yaml", theirs);
    ASSERT_TRUE(eventually([this] { return notice().contains("changed on disk"); }));
    EXPECT_EQ(text(), mine);

    press(Qt::Key_S, Qt::ControlModifier);
    answer("Cancel");
    EXPECT_EQ(contents("scenario.yaml"), theirs);
    choose("Take the file's text");
    EXPECT_TRUE(antGoesAt(6));
    map().setFocus();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), mine);

    replace("scenario.yaml", kSound);
    ASSERT_TRUE(eventually([this] { return notice().contains("changed on disk"); }));
    choose("Keep my edits");
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(contents("scenario.yaml"), mine);
}

TEST_F(EditedFile, WorkWhoseFileIsDeletedCountsAsUnsaved) {
    edit(kSound);
    const std::string edited = moveBee();
    press(Qt::Key_S, Qt::ControlModifier);
    QFile::remove(folder_.filePath("scenario.yaml"));
    ASSERT_TRUE(eventually([this] { return notice() == "scenario.yaml is no longer on disk."; }));
    EXPECT_TRUE(window_->isWindowModified());
    choose("Save it again");
    EXPECT_EQ(contents("scenario.yaml"), edited);
    EXPECT_FALSE(window_->isWindowModified());
}

TEST_F(EditedFile, LeavingAsksFirst) {
    edit(kSound);
    const std::string edited = moveBee();
    for (const char* way : {"new", "reload", "quit"}) {
        window_->findChild<QAction*>(way)->trigger();
        answer("Cancel");
        EXPECT_TRUE(window_->isVisible());
        EXPECT_EQ(text(), edited);
    }
    window_->close();
    answer("&Save");
    EXPECT_EQ(contents("scenario.yaml"), edited);
    EXPECT_FALSE(window_->isVisible());
}

TEST_F(EditedFile, UnsavedWorkIsOfferedAfterACrash) {
    QSettings settings(folder_.filePath("settings.ini"), QSettings::IniFormat);
    start(&settings);
    edit(kSound);
    const std::string edited = moveBee();
    ASSERT_TRUE(eventually([] { return copies().entryList({"*.json"}).size() == 1; }));
    EXPECT_TRUE(MainWindow(Preferences(&settings), {}).editor().notices()->text().isEmpty());  // It is in use.

    start(&settings);  // Without closing.
    EXPECT_TRUE(notice().startsWith("Edits to scenario.yaml from 20"));
    choose("Restore them");
    ASSERT_TRUE(eventually([this] { return window_->editor().editing() && frame().living == 2; }));
    EXPECT_EQ(text(), edited);
    EXPECT_EQ(contents("scenario.yaml"), kSound);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(contents("scenario.yaml"), edited);

    start(&settings);
    EXPECT_EQ(notice(), "");
}

TEST_F(EditedFile, WorkThatWasGivenUpIsNotOffered) {
    QSettings settings(folder_.filePath("settings.ini"), QSettings::IniFormat);
    start(&settings);
    edit(kSound);
    moveBee();
    window_->close();
    answer("&Discard");
    start(&settings);
    EXPECT_EQ(notice(), "");
}

TEST_F(EditedFile, ARefusedFileCanBeMendedInTheWindow) {
    const std::string broken = with(kSound, "speed", "sped");
    window_->open(write("broken.yaml", broken.c_str()));
    ASSERT_TRUE(eventually([this] { return window_->banner().text().contains("cannot be played"); }));
    clickButton(window_->banner(), "Edit its text");
    ASSERT_TRUE(eventually([this] { return window_->editor().editing() && document().fault(); }));
    EXPECT_EQ(text(), broken);
    document().type(spliceBetween(broken, kSound));
    EXPECT_TRUE(eventually([this] { return frame().living == 2; }));
    EXPECT_TRUE(
        eventually([this] { return map().rect().contains(pixel({0, 0})) && map().camera().metresPerPixel() < 200; }));
}

TEST_F(EditedFile, ATrackFileIsEditedThroughANewScenarioThatNamesIt) {
    const QByteArray table = "time,lat,lon\n0,0,0\n600,0,0.1\n";
    session().open({.file = write("log.csv", table)});
    ASSERT_TRUE(eventually([this] { return session().frame() != nullptr; }));
    press(Qt::Key_F4);
    pickType("radar");
    click({100, 100});
    EXPECT_TRUE(eventually([this] { return frame().living == 2; }));
    press(Qt::Key_S, Qt::ControlModifier);
    answerFileDialog(*window_, folder_.filePath("log.yaml"));
    EXPECT_THAT(contents("log.yaml"), HasSubstr("file: log.csv"));
    EXPECT_EQ(contents("log.csv"), table.toStdString());
}

}  // namespace
}  // namespace sandtable
