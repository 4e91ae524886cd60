// The window as the centre, with the example aircraft in a process of its own.
#include <QAction>
#include <QFile>
#include <QLineEdit>
#include <QToolButton>
#include <csignal>

#include "core/cluster/nodes/centre.h"
#include "tests/nodes/process.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/commands/form_dialog.h"
#include "ui/nodes/node_desk.h"
#include "ui/window/banner.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class NodesWindow : public WindowTest {
protected:
    NodesWindow() {
        QFile file(SANDTABLE_NODE_FILES "/circuit.yaml");
        file.open(QIODevice::ReadOnly);
        open(file.readAll().replace("- name: pilot", "- {name: pilot, timeout: 300 ms}"));
    }

    FormDialog* askToListen(const QString& address) const {
        window_->findChild<QAction*>("listen")->trigger();
        auto* dialog = window_->findChild<FormDialog*>();
        dialog->findChild<QLineEdit*>()->setText(address);
        dialog->accept();
        return dialog;
    }

    const std::shared_ptr<Centre>& centre() const { return window_->findChild<NodeDesk*>()->centre(); }
    bool stateIs(const QString& state) const {
        return eventually([&] { return column("Nodes", 1) == QStringList{state}; });
    }
};

TEST_F(NodesWindow, WithoutListeningItSaysWhatTheScenarioLacksAndHowToListen) {
    ASSERT_TRUE(eventually([&] { return !window_->banner().text().isEmpty(); }));
    EXPECT_THAT(window_->banner().text().toStdString(), HasSubstr("waits for nodes (pilot)"));
    EXPECT_THAT(table("Nodes")->placeholder().toStdString(), HasSubstr("--listen"));

    const FormDialog* dialog = askToListen("nonsense");
    EXPECT_TRUE(dialog->isVisible());
    EXPECT_EQ(centre(), nullptr);
}

TEST_F(NodesWindow, ThePanelFollowsANodeAndTheWindowStaysLiveWhileItWaits) {
    askToListen("127.0.0.1:0");
    ASSERT_NE(centre(), nullptr);
    session().play();
    EXPECT_TRUE(stateIs("Not joined yet"));
    const auto* indicator = find<QToolButton>("State of the nodes");
    EXPECT_TRUE(eventually([&] { return indicator->text() == "Waiting for pilot"; }));
    EXPECT_EQ(window_->banner().text(), "");

    Process pilot({SANDTABLE_AIRCRAFT, centre()->address(), "--count", "2"});
    ASSERT_TRUE(eventually([&] { return frame().time > 2s && column("Nodes", 3) == QStringList{"pilot-1, pilot-2"}; }));
    EXPECT_THAT(column("Nodes", 2).at(0).toStdString(), HasSubstr(" ms"));

    pilot.signal(SIGSTOP);
    ASSERT_TRUE(stateIs("Late, awaited"));
    session().pause();
    ASSERT_TRUE(reaches(Status::Mode::Paused));
    session().seek(1s);
    ASSERT_TRUE(eventually([&] { return frame().time == 1s; }));
    EXPECT_EQ(frame().living, 3);
    session().seek(10min);
    ASSERT_TRUE(reaches(Status::Mode::Seeking));
    session().pause();
    ASSERT_TRUE(reaches(Status::Mode::Paused));

    pilot.signal(SIGKILL);
    session().seek(10min);
    ASSERT_TRUE(stateIs("Lost, awaited"));
    clickCell("Nodes", 0, 0);
    EXPECT_EQ(selectedName(), "pilot-1");
    window_->findChild<QAction*>("drop-node")->trigger();
    EXPECT_TRUE(eventually([&] { return frame().time == 10min; }));
    EXPECT_TRUE(stateIs("Dropped"));
}

TEST_F(NodesWindow, WithNothingListeningItPausesOnceWhereTheJournalEnds) {
    askToListen("0");
    Process pilot({SANDTABLE_AIRCRAFT, centre()->address()});
    session().seek(3s);
    ASSERT_TRUE(eventually([&] { return frame().time == 3s; }));
    window_->findChild<QAction*>("stop-listening")->trigger();
    session().seek(20s);
    ASSERT_TRUE(eventually([&] { return frame().status.message.find("journal ends here") != std::string::npos; }));
    EXPECT_EQ(frame().time, 3s);
    session().seek(20s);
    EXPECT_TRUE(eventually([&] { return frame().time == 20s; }));
}

TEST_F(NodesWindow, NoNodeJoinsAVisitedRun) {
    open("duration: 1 min\ntypes: {aircraft: {speed: 100, attributes: {corner: 0}}}");
    askToListen("0");
    Process pilot({SANDTABLE_AIRCRAFT, centre()->address()});
    ASSERT_TRUE(stateIs("Connected"));
    session().setSpeed(kMaxSpeed);
    session().visit(session().scenario());
    ASSERT_TRUE(reaches(Status::Mode::Ended));
    EXPECT_EQ(frame().living, 0);
    session().visit(nullptr);
    ASSERT_TRUE(reaches(Status::Mode::Paused));
    session().seek(1s);
    EXPECT_TRUE(eventually([&] { return frame().living == 1; }));
}

TEST_F(NodesWindow, ItClosesWhileItWaitsAndStoppingEndsTheNodes) {
    askToListen("0");
    Process pilot({SANDTABLE_AIRCRAFT, centre()->address()});
    ASSERT_TRUE(stateIs("Connected"));
    window_->findChild<QAction*>("stop-listening")->trigger();
    EXPECT_EQ(pilot.wait(), 0) << pilot.err();
    EXPECT_THAT(column("Nodes", 0), ElementsAre());

    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    askToListen("0");
    const std::weak_ptr<Centre> listening = centre();
    Process stalled({SANDTABLE_AIRCRAFT, centre()->address()});
    ASSERT_TRUE(stateIs("Connected"));
    stalled.signal(SIGSTOP);
    session().play();
    ASSERT_TRUE(stateIs("Late, awaited"));
    start();
    EXPECT_TRUE(listening.expired());
}

}  // namespace
}  // namespace sandtable
