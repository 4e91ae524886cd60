#include <QAbstractButton>
#include <QAction>
#include <QDockWidget>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>

#include "core/scenario/scenario.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/editor/document.h"
#include "ui/editor/editor.h"
#include "ui/editor/notice_bar.h"
#include "ui/experiment/experiment_panel.h"
#include "ui/experiment/run_list.h"
#include "ui/experiment/variant_chart.h"

namespace sandtable {
namespace {

using testing::HasSubstr;

constexpr const char* kRace = R"(step: 1 s
duration: 20 s
seed: 5
parameters: {pace: 1 m/s}
attributes: {roll: 0}
entities: [{name: Boat, position: [0, 0], speed: $pace, heading: 90}]
events: [{at: 1 s, do: [{set: {roll: {uniform: [0, 1]}}}]}]
measures: {score: world.roll + entity("Boat").speed, roll: world.roll}
)";

class ExperimentWindow : public WindowTest {
protected:
    void openPanel(const QByteArray& text) {
        open(text);
        press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
        settle();
        ASSERT_FALSE(find<QDockWidget>("experiment")->visibleRegion().isEmpty());
    }

    const ExperimentJob& job() const { return window_->findChild<ExperimentPanel*>()->job(); }
    const VariantChart& chart() const { return *window_->findChild<VariantChart*>(); }
    Document& document() const { return window_->editor().document(); }
    std::string notice() const { return find<NoticeBar>("experiment-notice")->text().toStdString(); }
    std::string status() const { return find<QLabel>("experiment-status")->text().toStdString(); }
    void trigger(const char* name) const { window_->findChild<QAction*>(name)->trigger(); }

    void run(const QString& runs, const QString& paces) {
        type("Values of pace", paces);
        type("Runs of each variant", runs);
        press(Qt::Key_Return);
        ASSERT_TRUE(eventually([&] { return !job().working(); }));
        settle();
    }

    void doubleClickRow(int row) const {
        LiveTable* list = table(kList);
        clickCell(kList, row, 0);
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {},
                           list->visualRect(list->model()->index(row, 0)).center());
    }

    QByteArray read(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static constexpr const char* kList = "Runs of the experiment";
};

TEST_F(ExperimentWindow, ItComparesVariantsAndSavesTheTableOfTheCommandLine) {
    openPanel(kRace);
    run("50", "1 m/s, 36 km/h");
    EXPECT_EQ(status(), "100 of 100 runs");
    ASSERT_EQ(chart().rows().size(), 2);
    EXPECT_NEAR(chart().rows()[0].estimate.mean, 1.5, 0.15);
    EXPECT_NEAR(chart().rows()[1].difference.low, 9, 1e-9);
    EXPECT_EQ(chart().rows()[0].counts.back(), 0);
    EXPECT_GT(chart().rows()[1].counts.back(), 0);
    window_->findChild<VariantChart*>()->setFocus();
    press(Qt::Key_Down);
    EXPECT_NEAR(chart().rows()[0].difference.mean, -9, 1e-9);

    trigger("experiment-save");
    answerFileDialog(*window_, folder_.filePath("window.csv"));
    ASSERT_EQ(QProcess::execute(SANDTABLE_CLI, {"batch", session().file(), "--runs", "50", "--vary",
                                                "pace=1 m/s,36 km/h", "-o", folder_.filePath("batch.csv")}),
              0);
    EXPECT_EQ(read("window.csv"), read("batch.csv"));
}

TEST_F(ExperimentWindow, ADoubleClickPlaysTheWorstRunExactlyAndKeepsUnsavedEdits) {
    openPanel(kRace);
    ASSERT_TRUE(document().edit("Longer", [](Draft& draft) { draft.set(Path("duration"), "30 s"); }));
    ASSERT_TRUE(eventually([&] { return frame().setting->end == Time(std::chrono::seconds(30)); }));
    const std::string edited = document().draft().text();
    run("20", "1, 2");
    trigger("experiment-sort");
    const std::vector<const Trial*> trials = job().results()->trials(1);
    const Trial* worst = std::ranges::max(trials, {}, [](const Trial* trial) { return trial->number(0); });
    const std::uint64_t seed = job().results()->experiment().seedOf(worst->ticket);
    ASSERT_NE(seed, 5);

    session().setSpeed(kMaxSpeed);
    doubleClickRow(0);
    ASSERT_TRUE(eventually([&] { return frame().setting->seed == seed; }) && reaches(Status::Mode::Ended));
    EXPECT_EQ(session().summary().fingerprint, worst->fingerprint);
    EXPECT_EQ(session().summary().time, Time(std::chrono::seconds(30)));
    EXPECT_EQ(session().take().scenario->seed, seed);
    EXPECT_THAT(notice(), HasSubstr("seed " + std::to_string(seed) + ", pace=2"));

    clickButton(*find<NoticeBar>("experiment-notice"), "Back to its own run");
    ASSERT_TRUE(eventually([&] { return frame().setting->seed == 5; }));
    EXPECT_EQ(notice(), "");
    EXPECT_EQ(frame().setting->end, Time(std::chrono::seconds(30)));
    EXPECT_TRUE(document().modified());
    EXPECT_EQ(document().draft().text(), edited);
    EXPECT_EQ(column(kList, 0).size(), 40);
}

TEST_F(ExperimentWindow, AnEditGoesBackToTheOwnSeedAndTheRunsStillPlayTheirText) {
    openPanel(kRace);
    run("3", "");
    doubleClickRow(2);
    ASSERT_TRUE(eventually([&] { return frame().setting->seed == 7; }));
    ASSERT_TRUE(document().edit("Faster", [](Draft& draft) { draft.set(Path("parameters") / "pace", "9"); }));
    ASSERT_TRUE(eventually([&] { return frame().setting->seed == 5; }));
    EXPECT_EQ(notice(), "");
    EXPECT_THAT(status(), HasSubstr("of an earlier text"));

    session().setSpeed(kMaxSpeed);
    table(kList)->setFocus();
    press(Qt::Key_Up);
    press(Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return frame().setting->seed == 6; }) && reaches(Status::Mode::Ended));
    EXPECT_EQ(session().summary().fingerprint, job().results()->find(1)->fingerprint);
}

TEST_F(ExperimentWindow, ItAsksBeforeARunTakesThePlaceOfUnsavedBookmarks) {
    openPanel(kRace);
    run("3", "");
    session().player().addBookmark({Time(), "Here"});
    ASSERT_TRUE(eventually([&] { return frame().recording.unsaved; }));
    doubleClickRow(1);
    auto* question = window_->findChild<QMessageBox*>();
    ASSERT_TRUE(question);
    question->button(QMessageBox::Cancel)->click();
    EXPECT_FALSE(session().visiting());
}

TEST_F(ExperimentWindow, EnterStartsItAndClosingAsksAboutUnsavedResults) {
    openPanel(kRace);
    press(Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return job().results() && !job().working(); }));
    EXPECT_FALSE(window_->close());
    clickButton(*window_->findChild<QMessageBox*>(), "&Save…");
    answerFileDialog(*window_, folder_.filePath("kept.csv"));
    EXPECT_TRUE(eventually([&] { return !window_->isVisible(); }));
    EXPECT_TRUE(read("kept.csv").startsWith("run,seed,"));
}

TEST_F(ExperimentWindow, ResultsShowWhileItRunsAndOutlastAStop) {
    openPanel(kRace);
    type("End of each run", "3 h");
    type("Runs of each variant", "100000");
    press(Qt::Key_Return);
    ASSERT_TRUE(eventually([&] { return !chart().rows().empty() && chart().rows()[0].estimate.count > 2; }));
    EXPECT_TRUE(job().working());
    trigger("experiment-start");
    settle();
    EXPECT_THAT(status(), HasSubstr("Stopped at"));
    const std::size_t finished = job().results()->finished();
    EXPECT_EQ(column(kList, 0).size(), finished);

    std::size_t takenOver = 0;
    const QObject listener;
    QObject::connect(&job(), &ExperimentJob::begun, &listener, [&] { takenOver = job().results()->finished(); });
    trigger("experiment-start");
    ASSERT_TRUE(eventually([&] { return !job().loading(); }));
    EXPECT_EQ(takenOver, finished);
}

TEST_F(ExperimentWindow, ABadValueIsNamedAndLosesNoResults) {
    openPanel(kRace);
    run("3", "1, 2");
    run("3", "1, 2 kg");
    EXPECT_THAT(chart().message().toStdString(), HasSubstr("'2 kg'"));
    run("many", "1");
    EXPECT_THAT(chart().message().toStdString(), HasSubstr("number of runs"));
    EXPECT_EQ(column(kList, 0).size(), 6);
}

TEST_F(ExperimentWindow, ItSaysWhatToDoWithoutMeasuresOrAnEnd) {
    openPanel("entities: [{name: Boat, position: [0, 0]}]\n");
    EXPECT_THAT(chart().message().toStdString(), HasSubstr("measures: {"));
    trigger("experiment-start");
    EXPECT_THAT(chart().message().toStdString(), HasSubstr("Under Until"));
}

TEST_F(ExperimentWindow, RunsOfAnotherFileStayListedButAreNotPlayed) {
    openPanel(kRace);
    run("3", "");
    session().open({.file = write("other.yaml", kHarbour)});
    ASSERT_TRUE(eventually([&] { return status().ends_with("open scenario.yaml to play them"); }));
    doubleClickRow(1);
    EXPECT_FALSE(session().visiting());
}

}  // namespace
}  // namespace sandtable
