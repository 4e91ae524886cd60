// Starting, switching and comparing branches, and what the map and the charts show as time goes back.
#include <QApplication>
#include <QLabel>
#include <QToolButton>

#include "core/playback/commands.h"
#include "core/playback/recording/database.h"
#include "tests/ui/window/command_fixture.h"
#include "ui/charts/plot.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kRace = R"(step: 1 s
duration: 1 h
entities:
  - {name: Hare, side: blue, position: [0, 0], speed: 5, heading: 90}
  - {name: Fox, side: red, position: [0.05, 0], speed: 2, heading: 90}
events:
  - {at: 8 min, entity: Hare, if: self.speed > 6, do: [{note: out of breath}]}
  - {at: 15 min, do: [{remove: Fox}]}
measures:
  run: entity("Hare").travelled
  lead: entity("Hare").speed > 6
)";

class Branches : public CommandTest {
protected:
    /// The hare runs twice as fast from 5 minutes on. It stands at 10.
    void branchOff() {
        open(kRace, 10min);
        seekTo(5min);
        session().command(setCommand("Hare", "speed", "10"), "Sprint");
        awaitCommands(1);
        seekTo(10min);
    }

    void awaitBranch(const std::string& name) {
        await([&] { return branchName() == name && !frame().status.running(); }, "the branch");
    }

    void awaitRival() {
        await(
            [this] {
                return frame().rival && frame().rival->time == frame().time && !frame().rival->status.running() &&
                       frame().comparison->state != Comparison::State::Searching;
            },
            "the rival");
    }

    QString shown() const { return find<QToolButton>("Branch shown")->text(); }
};

TEST_F(Branches, ACommandInThePastAsksForANameAndKeepsTheOldBranch) {
    open(kRace, 10min);
    EXPECT_EQ(shown(), "Main");
    seekTo(5min);
    selectEntity("Fox");
    press(Qt::Key_Delete, Qt::ShiftModifier);
    EXPECT_THAT(find<QLabel>("branch-note", dialog())->text().toStdString(), HasSubstr("starts a new branch"));
    EXPECT_EQ(field("New branch"), "Branch 2");
    cancel();
    EXPECT_EQ(frame().outline->branches.size(), 1);

    press(Qt::Key_Delete, Qt::ShiftModifier);
    fill("New branch", "Main");
    EXPECT_THAT(refusal().toStdString(), HasSubstr("already"));
    fill("New branch", "No & fox");
    confirm();
    awaitBranch("No & fox");
    EXPECT_EQ(shown(), "No && fox");
    EXPECT_FALSE(entity("Fox"));

    chooseEntry(openMenu("branch-menu"), "Main");
    awaitBranch("Main");
    EXPECT_EQ(shown(), "Main");
    EXPECT_TRUE(entity("Fox"));
}

TEST_F(Branches, ThePanelSwitchesRenamesAndRemoves) {
    branchOff();
    clickTab("Branches");
    EXPECT_THAT(column("Branches", 0), ElementsAre("Main", "Sprint"));
    EXPECT_THAT(column("Branches", 1), ElementsAre("", "shown"));
    clickRowWith("Branches", 0, "Main");
    EXPECT_FALSE(find<QToolButton>("Remove…")->isEnabled());
    press(Qt::Key_Return);
    awaitBranch("Main");
    EXPECT_TRUE(moments("Journal").isEmpty());

    press(Qt::Key_Down);
    pushButton("Rename…");
    fill("Name", " ");
    EXPECT_EQ(refusal(), "The branch needs a name.");
    fill("Name", "Dash");
    confirm();
    await([this] { return column("Branches", 0).value(1) == "Dash"; }, "the name");

    pushButton("Remove…");
    dialog();
    press(Qt::Key_Return);
    awaitClosed();
    session().summary();
    EXPECT_EQ(column("Branches", 0).size(), 2) << "Enter alone removes nothing";
    pushButton("Remove…");
    QTest::mouseClick(find<QWidget>("confirm", dialog()), Qt::LeftButton);
    awaitClosed();
    EXPECT_TRUE(eventually([this] { return column("Branches", 0) == QStringList{"Main"}; }));
}

TEST_F(Branches, ComparingShowsGhostsCurvesMeasuresAndTheFirstDifference) {
    branchOff();
    chooseEntry(chooseEntry(openMenu("branch-menu"), "Compare with another"), "Main");
    awaitRival();
    ASSERT_TRUE(map().scene().rival && map().scene().rival->frame);
    EXPECT_EQ(map().scene().rival->name, "Main");

    // 5 min at 5 m/s and 5 at 10, against 10 min at 5.
    EXPECT_THAT(column("Measures", 1), ElementsAre("4,500", "true"));
    EXPECT_THAT(column("Measures", 2), ElementsAre("3,000", "false"));
    EXPECT_THAT(column("Measures", 3), ElementsAre("+1,500", "differs"));
    const auto* plot = find<Plot>("run");
    EXPECT_NEAR(plot->points().back().y(), 4500, 1e-6);
    ASSERT_FALSE(plot->rivalPoints().isEmpty());
    EXPECT_NEAR(plot->rivalPoints().back().y(), 3000, 1e-6);
    EXPECT_EQ(find<QWidget>("Legend")->accessibleDescription(), "Solid: Sprint. Dashed: Main.");

    const QStringList differences = moments("First difference");
    ASSERT_GE(differences.size(), 2);
    EXPECT_THAT(differences[0].toStdString(), HasSubstr("Sprint · T+00:05:00.0 · Hare | Your command"));
    EXPECT_THAT(differences[1].toStdString(), HasSubstr("T+00:08:00.0 · Hare"));
    clickMoment("First difference", 1);
    awaitTime(8min);
    EXPECT_EQ(selectedName(), "Hare");

    pushButton("Stop comparing");
    await([this] { return !frame().comparison; }, "the end of the comparison");
    EXPECT_FALSE(map().scene().rival);
    EXPECT_TRUE(plot->rivalPoints().isEmpty());
    EXPECT_FALSE(table("Measures")->isVisible());
    EXPECT_FALSE(find<QWidget>("Legend")->isVisible());
}

TEST_F(Branches, ASidesViewHasNoGhostsOfWhatItCannotSee) {
    branchOff();
    press(Qt::Key_K);
    session().setSide("red");
    settle();
    awaitRival();
    const Frame& ghosts = *map().scene().rival->frame;
    EXPECT_TRUE(ghosts.alive(entity("Fox")->id));
    EXPECT_FALSE(ghosts.alive(entity("Hare")->id));
}

TEST_F(Branches, ARecordingShownFromItsSamplesComparesButTakesNoCommand) {
    const auto record = [this](const QString& name) {
        std::optional<QString> answer;
        session().record(folder_.filePath(name), [&](const QString& trouble) { answer = trouble; });
        await([&] { return answer.has_value(); }, "the recording");
        EXPECT_EQ(answer, QString(""));
        start();
        return folder_.filePath(name).toStdString();
    };
    branchOff();
    const std::string old = record("old.sandtable");
    open(QByteArray(kRace).replace("speed: 2,", "speed: 3,"));
    const std::string changed = record("new.sandtable");
    // Another scenario under the same samples is as good as another engine.
    Database(old, false)
        .execute("ATTACH '" + changed + "' AS other; DELETE FROM files; INSERT INTO files SELECT * FROM other.files");
    session().open({.file = QString::fromStdString(old), .at = 10min});
    await([this] { return session().frame() && frame().time == Time(10min); }, "the samples");
    ASSERT_TRUE(frame().setting->sampled);

    selectEntity("Hare");
    for (const QAction* entry : find<QMenu>("command-menu")->actions()) {
        EXPECT_TRUE(entry->isSeparator() || !entry->isEnabled()) << entry->text().toStdString();
    }
    clickTab("Branches");
    clickMoment("Journal", 0);
    awaitTime(5min);
    for (const char* name : {"Take back", "Rename…", "Remove…"}) {
        EXPECT_FALSE(find<QToolButton>(name)->isEnabled()) << name;
    }
    seekTo(10min);
    press(Qt::Key_K);
    awaitRival();
    EXPECT_EQ(column("Measures", 3).value(0), "+1,500");
}

TEST_F(Branches, TheMapAndTheChartsShowWhatTheyShowedWhenTimeGoesBack) {
    open(kRace, 10min);
    const auto pictures = [this] { return std::pair(map().grab().toImage(), find<Plot>("run")->grab().toImage()); };
    const auto value = [this] { return find<QWidget>("curve", find<Plot>("run")->parent())->accessibleDescription(); };
    const auto then = pictures();
    const QString valueThen = value();
    seekTo(1h);
    const auto later = pictures();
    EXPECT_NE(later.first, then.first);
    EXPECT_NE(later.second, then.second);
    EXPECT_NE(value(), valueThen);
    seekTo(10min);
    EXPECT_EQ(pictures().first, then.first);
    EXPECT_EQ(value(), valueThen);

    // A chart also shows what has been computed beyond the present.
    const auto again = pictures();
    EXPECT_NE(again.second, later.second);
    seekTo(1h);
    EXPECT_EQ(pictures(), later);
    seekTo(10min);
    EXPECT_EQ(pictures(), again);

    session().setSpeed(kMaxSpeed);
    session().playBackwards();
    awaitTime(0s);
    EXPECT_EQ(find<Plot>("run")->points().front(), QPointF(0, 0));
    EXPECT_THAT(value().toStdString(), testing::MatchesRegex("0(\\.0+)?( m)?"));
}

TEST_F(Branches, AChartFollowsACommandThoughNoTimePasses) {
    open(kHarbour, 1min);
    session().command(setCommand("world", "tide", "7"));
    awaitCommands(1);
    session().command(setCommand("world", "tide", "8"));
    awaitCommands(2);
    EXPECT_EQ(find<Plot>("tide")->points().back().y(), 8);
}

}  // namespace
}  // namespace sandtable
