#include "ui/nodes/node_desk.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

#include "core/cluster/nodes/centre.h"
#include "core/formats/fault.h"
#include "core/formats/units.h"
#include "core/playback/history/traffic.h"
#include "core/scenario/scenario.h"
#include "ui/commands/form_dialog.h"
#include "ui/nodes/nodes_panel.h"
#include "ui/style/text.h"
#include "ui/window/actions.h"
#include "ui/window/banner.h"
#include "ui/window/main_window.h"
#include "ui/window/run_menu.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

std::optional<Time> timeoutFrom(const QString& text) {
    try {
        const std::optional<Time> time = parseTime(text.trimmed().toStdString());
        return time > Time() ? time : std::nullopt;
    } catch (const TimeOverflow&) {
        return std::nullopt;
    }
}

}  // namespace

NodeDesk::NodeDesk(MainWindow& window, Actions& actions)
    : QObject(&window),
      window_(window),
      panel_(window.workspace().findChild<NodesPanel*>()),
      listen_(new QAction(this)),
      stop_(new QAction(this)),
      indicator_(new QToolButton(&window)) {
    QMenu& menu = actions.runMenu();
    menu.addSeparator();
    const auto add = [&](QAction* action, const char* name, const QString& text, const QString& purpose) {
        action->setObjectName(name);
        action->setWhatsThis(purpose);
        Actions::describe(*action, text);
        menu.addAction(action);
    };
    QAction* drop = panel_->dropAction();
    add(listen_, "listen", tr("Listen for no&des…"), tr("Let models in other processes join the run"));
    add(stop_, "stop-listening", tr("Stop l&istening"), tr("Close the port, and end the calls of all nodes"));
    add(drop, "drop-node", drop->text(), tr("End the call of the node that is picked, and wait for it no longer"));
    panel_->offer(listen_, stop_);

    indicator_->setObjectName("worded");
    indicator_->setAccessibleName(tr("State of the nodes"));
    indicator_->setToolTip(tr("Show the Nodes panel"));

    connect(listen_, &QAction::triggered, this, &NodeDesk::askToListen);
    connect(stop_, &QAction::triggered, this, [this] { adopt(nullptr); });
    connect(drop, &QAction::triggered, this, [this] { centre_->drop(panel_->picked()->name); });
    connect(indicator_, &QToolButton::clicked, panel_, &Panel::wanted);
    connect(&window.session(), &Session::opened, this, &NodeDesk::noticeScenario, Qt::QueuedConnection);
    connect(&poll_, &QTimer::timeout, this, &NodeDesk::showNodes);
    poll_.setInterval(200);
    showNodes();
}

QWidget* NodeDesk::indicator() const {
    return indicator_;
}

void NodeDesk::adopt(std::shared_ptr<Centre> centre) {
    centre_ = std::move(centre);
    window_.session().player().setNodes(centre_);
    centre_ ? poll_.start() : poll_.stop();
    showNodes();
    if (centre_ && window_.session().frame()) {
        noticeScenario();
    }
}

void NodeDesk::noticeScenario() {
    const Session& session = window_.session();
    if (!warning_.isEmpty() && window_.banner().text() == std::exchange(warning_, {})) {
        window_.banner().dropWarning();
    }
    const std::shared_ptr<const Traffic>& traffic = session.frame()->traffic;
    const bool lacks =
        !centre_ && session.scenario() && !session.scenario()->nodes.empty() && traffic && !traffic->begun();
    if (session.revised() && !centre_) {
        return;
    }
    if (lacks) {
        QStringList names;
        for (const Scenario::NamedNode& node : session.scenario()->nodes) {
            names << qText(node.name);
        }
        warning_ = tr("The scenario waits for nodes (%1), but nothing listens for them. Choose “Listen for nodes” in "
                      "the Run menu, "
                      "or start with --listen.")
                       .arg(names.join(", "));
        window_.banner().warn(warning_);
        emit lacking(warning_);
    }
    if (lacks || (centre_ && !session.revised() && !session.visiting())) {
        emit panel_->wanted();
    }
}

void NodeDesk::showNodes() {
    listen_->setEnabled(!centre_ && Centre::available());
    stop_->setEnabled(centre_ != nullptr);
    indicator_->setVisible(centre_ != nullptr);
    if (!centre_) {
        return panel_->showNodes({}, {}, 0);
    }
    std::vector<NodeStatus> nodes = centre_->nodes();
    const auto missed = std::ranges::find_if(
        nodes, [](const NodeStatus& node) { return node.awaited && node.state != NodeStatus::State::Connected; });
    indicator_->setText(missed != nodes.end()
                            ? tr("Waiting for %1").arg(plainMenuText(shortText(qText(missed->name), 24)))
                            : tr("Nodes: %1").arg(std::ranges::count_if(nodes, &NodeStatus::connected)));
    panel_->showNodes(qText(centre_->address()), std::move(nodes), centre_->turnedAway());
}

void NodeDesk::askToListen() {
    auto* dialog = new FormDialog(tr("Listen for nodes"), tr("Listen"), &window_);
    const QLineEdit* address = dialog->addLine(tr("Address"), "127.0.0.1:7400");
    const QLineEdit* timeout = dialog->addLine(tr("Late after"), "5 s");
    QComboBox* late = dialog->addChoice(tr("A late node"));
    late->addItems({tr("is dropped"), tr("is waited for")});
    dialog->addNote(tr("An address that other machines can reach needs all three of these files."));
    const QLineEdit* token = dialog->addLine(tr("Token file"));
    const QLineEdit* certificate = dialog->addLine(tr("TLS certificate"));
    const QLineEdit* key = dialog->addLine(tr("TLS key"));
    dialog->ask([=, this] {
        const auto textOf = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
        const std::optional<Time> patience = timeoutFrom(timeout->text());
        if (!patience) {
            return dialog->answer(tr("“Late after” must be a time above 0, such as 500 ms."));
        }
        try {
            adopt(Centre::listen({textOf(address), textOf(token), textOf(certificate), textOf(key),
                                  late->currentIndex() == 1, *patience}));
            dialog->answer({});
        } catch (const BadInput& error) {
            dialog->answer(qText(error.faults().front().message));
        }
    });
}

}  // namespace sandtable
