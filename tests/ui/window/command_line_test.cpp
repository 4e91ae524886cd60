// The player's own command line.
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <csignal>

#include <sys/resource.h>

#include "tests/ui/window/window_fixture.h"

namespace sandtable {
namespace {

using testing::HasSubstr;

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

}  // namespace
}  // namespace sandtable
