// Playing, opening files, pictures, settings and the command line.
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSlider>
#include <QStatusBar>
#include <QToolButton>
#include <QWindow>
#include <csignal>

#include <sys/resource.h>

#include "tests/ui/window/window_fixture.h"
#include "ui/map/map_view.h"
#include "ui/pictures/picture.h"
#include "ui/style/text.h"
#include "ui/window/banner.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using Mode = Status::Mode;
using testing::HasSubstr;

constexpr const char* kBadFile =
    "entities:\n  - {name: A, position: [95, 10]}\n  - {name: B, position: [1, 1], headng: 3}\n";
// The name is computed, so that loading has no notice to give.
constexpr const char* kFailingRun = R"(duration: 1 min
entities: [{name: Leaky, position: [0, 0], attributes: {fuel: 1}}]
events: [{at: 2 s, entity: Leaky, do: [{set: {fuel: "= entity('No' .. 'body').fuel + 1"}}]}]
)";

TEST(Text, ClocksAndCountdownsAreCutNotRounded) {
    EXPECT_EQ(clockText(750'499ms, 100ms), "00:12:30.4");
    EXPECT_EQ(clockText(76h + 20ms, 20ms), "3d 04:00:00.02");
    EXPECT_EQ(clockText(1ms, 1us), "00:00:00.001");
    EXPECT_EQ(countdownText(59'999ms), "59.9 s");
    EXPECT_EQ(countdownText(245s), "4m 05s");
    EXPECT_EQ(countdownText(-1s), "now");
}

TEST(Text, NumbersOweNothingToTheLocale) {
    QLocale::setDefault(QLocale(QLocale::German));
    EXPECT_EQ(fixedText(1204.56, 1), "1,204.6");
    EXPECT_EQ(fixedText(-0.01, 1), "0.0");
    EXPECT_EQ(speedFromText(" 2.5x"), 2.5);
    EXPECT_EQ(speedFromText("2,5"), std::nullopt);
    QLocale::setDefault(QLocale::c());
}

TEST(Text, AllDigitsAreEquallyWide) {
    const Digits digits(QApplication::font());
    EXPECT_EQ(digits.width("11:11.1"), digits.width("40:08.7"));
}

TEST(StartingSpeed, IsRoundAndNeverBelowRealTime) {
    EXPECT_EQ(watchableSpeed(std::nullopt), 1);
    EXPECT_EQ(watchableSpeed(Time(10s)), 1);
    EXPECT_EQ(watchableSpeed(Time(30min)), 10);
    EXPECT_EQ(watchableSpeed(Time(24h * 1000)), 10'000);
}

TEST_F(WindowTest, AnExampleOnTheStartPagePlaysAtAWatchableSpeed) {
    QTest::mouseClick(find<QPushButton>("Harbour"), Qt::LeftButton);
    ASSERT_TRUE(reaches(Mode::Playing));
    EXPECT_EQ(frame().status.speed, 10);
    EXPECT_EQ(window_->windowHandle()->title(), "Harbour — Sandtable");
    EXPECT_TRUE(window_->workspace().map().isVisible());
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

class CommandLine : public WindowTest {
protected:
    /// Runs the program with no display, and answers its exit status.
    int run(const QStringList& arguments, const QString& scale = "1") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        environment.insert("XDG_CONFIG_HOME", folder_.filePath("config"));
        environment.insert("QT_SCALE_FACTOR", scale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(folder_.path());
        process.setChildProcessModifier([most = largestFile_] {
            const rlimit limit{most, most};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        });
        process.start(SANDTABLE_PLAYER, arguments);
        EXPECT_TRUE(process.waitForFinished(120'000));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        output_ = process.readAll().toStdString();
        return process.exitCode();
    }

    QJsonObject stats() const {
        QFile file(folder_.filePath("stats.json"));
        return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    }

    std::string output_;
    rlim_t largestFile_ = RLIM_INFINITY;
};

TEST_F(CommandLine, HelpAndVersionNeedNoDisplay) {
    EXPECT_EQ(run({"--help"}), 0);
    EXPECT_THAT(output_, HasSubstr("--quit-after"));
    EXPECT_EQ(run({"--version"}), 0);
    EXPECT_EQ(output_, "sandtable " SANDTABLE_VERSION "\n");
}

TEST_F(CommandLine, ABadArgumentIsNamedAndGivesStatus2) {
    for (const QString argument : {"--speed=0", "--speed=fast", "--size=12", "--size=9x9", "--at=-1s", "--at=999999d",
                                   "--quit-after=soon", "--threads=-1", "--seed=-1", "--set=reach", "--fly"}) {
        EXPECT_EQ(run({"examples/harbour.yaml", "--screenshot=a.png", argument}), 2) << argument.toStdString();
        EXPECT_THAT(output_, HasSubstr(argument.section('=', 0, 0).toStdString()));
    }
}

TEST_F(CommandLine, AScreenshotHasTheSizeAskedForAndTouchesNoSettings) {
    for (const auto& [size, scale] : {std::pair{QSize(1601, 901), "2"}, {QSize(400, 300), "1"}}) {
        const QString sides = QString("%1x%2").arg(size.width()).arg(size.height());
        ASSERT_EQ(
            run({"examples/harbour.yaml", "--at=6min", "--size", sides, "--screenshot=a.png", "--stats=stats.json"},
                scale),
            0)
            << output_;
        EXPECT_EQ(QImage(folder_.filePath("a.png")).size(), size);
        EXPECT_EQ(stats()["time"].toDouble(), 360);
    }
    EXPECT_FALSE(QFileInfo::exists(folder_.filePath("config/sandtable")));
}

TEST_F(CommandLine, SeedAndParametersReachTheRun) {
    write("dice.yaml",
          "duration: 1 s\nparameters: {pace: 1}\n"
          "entities: [{name: A, position: [0, 0], speed: $pace, heading: {uniform: [0, 360]}}]\n");
    const auto fingerprint = [&](const QStringList& more) {
        EXPECT_EQ(run(more + QStringList{"dice.yaml", "--at=1s", "--quit-after=0", "--stats=stats.json"}), 0)
            << output_;
        return stats()["fingerprint"].toString();
    };
    const QString plain = fingerprint({});
    EXPECT_EQ(fingerprint({"--threads", "3", "--set", "pace=1"}), plain);
    EXPECT_NE(fingerprint({"--seed", "2"}), plain);
    EXPECT_NE(fingerprint({"--set", "pace=2 kn"}), plain);
}

TEST_F(CommandLine, UnattendedTroubleGivesItsStatusAndItsCause) {
    EXPECT_EQ(run({write("bad.yaml", kBadFile), "--screenshot=a.png"}), 2);
    EXPECT_THAT(output_, testing::AllOf(HasSubstr("bad.yaml:2:"), HasSubstr("bad.yaml:3:")));
    EXPECT_FALSE(QFileInfo::exists(folder_.filePath("a.png")));
    EXPECT_EQ(run({write("fails.yaml", kFailingRun), "--speed=max", "--quit-after=1h"}), 1);
    EXPECT_THAT(output_, HasSubstr("fails.yaml:3"));
    EXPECT_EQ(run({"examples/harbour.yaml", "--screenshot=none/a.png"}), 2);
    EXPECT_THAT(output_, HasSubstr("none/a.png: cannot be written"));
}

TEST_F(CommandLine, TheLogHasEveryLineAlsoThoseThatThePanelDrops) {
    const QByteArray flood =
        "entities: [{name: B, count: 1000, position: [0, 0], rules: {when: start, do: {after: 1, every: 1, do: {note: "
        "x}}}}]";
    write("flood.yaml", flood);
    ASSERT_EQ(run({"flood.yaml", "--at=110s", "--quit-after=0", "--log=log.jsonl"}), 0) << output_;
    QFile log(folder_.filePath("log.jsonl"));
    ASSERT_TRUE(log.open(QIODevice::ReadOnly));
    EXPECT_EQ(log.readAll().count('\n'), 1000 * 111);

    EXPECT_EQ(run({"flood.yaml", "--quit-after=0", "--log=./flood.yaml"}), 2);
    EXPECT_EQ(QFileInfo(folder_.filePath("flood.yaml")).size(), flood.size());
    EXPECT_EQ(run({"flood.yaml", "--quit-after=0", "--log=none/log.jsonl"}), 2);
    EXPECT_THAT(output_, HasSubstr("none/log.jsonl: cannot be written"));
}

TEST_F(CommandLine, ARecordedRunOpensAgainWithoutItsScenario) {
    ASSERT_EQ(
        run({"examples/harbour.yaml", "--at=12min", "--record=a.sandtable", "--quit-after=0", "--stats=stats.json"}), 0)
        << output_;
    const QString fingerprint = stats()["fingerprint"].toString();
    ASSERT_TRUE(QFile::remove(folder_.filePath("examples/harbour.yaml")));
    ASSERT_EQ(run({"a.sandtable", "--at=12min", "--screenshot=a.png", "--stats=stats.json"}), 0) << output_;
    EXPECT_EQ(stats()["time"].toDouble(), 720);
    EXPECT_EQ(stats()["fingerprint"].toString(), fingerprint);
}

TEST_F(CommandLine, ARecordingThatCannotBeginGives2AndOneThatFailsLater1) {
    EXPECT_EQ(run({"examples/harbour.yaml", "--record=none/a.sandtable", "--quit-after=1h"}), 2);
    EXPECT_THAT(output_, HasSubstr("none/a.sandtable"));
    EXPECT_EQ(run({"examples/harbour.yaml", "--record=./examples/harbour.yaml", "--quit-after=1h"}), 2);
    EXPECT_EQ(QFileInfo(folder_.filePath("examples/harbour.yaml")).size(), QByteArray(kHarbour).size());

    largestFile_ = 400'000;
    write("chatter.yaml", kChatter);
    EXPECT_EQ(run({"chatter.yaml", "--record=a.sandtable", "--speed=max", "--quit-after=1h"}), 1);
    EXPECT_THAT(output_, HasSubstr("a.sandtable"));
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
