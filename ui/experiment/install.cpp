#include "ui/experiment/install.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMenu>

#include "ui/editor/editor.h"
#include "ui/editor/notice_bar.h"
#include "ui/experiment/experiment_panel.h"
#include "ui/style/text.h"
#include "ui/window/actions.h"
#include "ui/window/main_window.h"
#include "ui/window/recording_control.h"
#include "ui/window/run_menu.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

QString visitText(const Experiment& experiment, Ticket ticket) {
    const QString label = shortText(qText(experiment.label(experiment.variantOf(ticket))), 160);
    return ExperimentPanel::tr("This is a run of an experiment: seed %1. The scenario itself is unchanged.")
        .arg(QString::number(experiment.seedOf(ticket)) + (label.isEmpty() ? "" : ", " + label));
}

QDockWidget* addExperimentDock(MainWindow& window, ExperimentPanel* panel) {
    Workspace* workspace = &window.workspace();
    QDockWidget* dock =
        workspace->addEditorDock("experiment", ExperimentPanel::tr("Experiment"), panel, Qt::BottomDockWidgetArea);
    QAction* toggle = dock->toggleViewAction();
    toggle->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_X);
    toggle->setWhatsThis(ExperimentPanel::tr("Run the scenario with many seeds and values, and compare the outcomes"));
    toggle->setEnabled(false);
    QObject::connect(&window.session(), &Session::opened, toggle, [toggle] { toggle->setEnabled(true); });
    window.findChild<QMenu*>("panels-menu")->addAction(toggle);
    // The usual height of the panels at the bottom would leave room for one histogram.
    QObject::connect(
        toggle, &QAction::triggered, dock,
        [workspace, dock] {
            if (const int useful = std::min(workspace->height() * 53 / 100, 380);
                dock->isVisible() && dock->height() < useful) {
                workspace->resizeDocks({dock}, {useful}, Qt::Vertical);
            }
            if (dock->isVisible()) {
                dock->widget()->setFocus();
            }
        },
        Qt::QueuedConnection);
    return dock;
}

}  // namespace

void installExperiment(MainWindow& window, Actions& actions) {
    Session* session = &window.session();
    RecordingControl* control = &window.recordingControl();
    auto* panel = new ExperimentPanel(window);
    QMenu& run = actions.runMenu();
    run.addSeparator();
    QMenu& menu = *run.addMenu(ExperimentPanel::tr("E&xperiment"));
    menu.addAction(addExperimentDock(window, panel)->toggleViewAction());
    menu.addSeparator();
    panel->addActionsTo(menu);

    auto* notice = new NoticeBar;
    notice->setObjectName("experiment-notice");
    auto* column = static_cast<QBoxLayout*>(window.centralWidget()->layout());
    notice->setParent(window.centralWidget());
    column->insertWidget(column->indexOf(window.editor().notices()) + 1, notice);
    QAction* back = menu.addAction(ExperimentPanel::tr("&Back to the scenario's own run"), panel,
                                   [session, control] { control->leaveRun([session] { session->visit(nullptr); }); });
    back->setObjectName("experiment-back");
    back->setWhatsThis(
        ExperimentPanel::tr("Leave the experiment's run, and play the scenario with its own seed and values"));
    back->setEnabled(false);

    const auto words = std::make_shared<QString>();
    const auto showVisit = [=] {
        back->setEnabled(session->visiting());
        if (session->visiting()) {
            const NoticeBar::Answer answer{ExperimentPanel::tr("Back to its own run"), [back] { back->trigger(); }};
            notice->post(NoticeBar::Topic::Visit, *words, {answer});
        } else {
            notice->withdraw(NoticeBar::Topic::Visit);
        }
    };
    QObject::connect(session, &Session::opened, notice, showVisit);
    QObject::connect(back, &QAction::triggered, notice, showVisit);  // The user may yet decide to stay.
    QObject::connect(panel, &ExperimentPanel::playAsked, notice,
                     [=](const std::shared_ptr<const Experiment>& experiment, Ticket ticket) {
                         control->leaveRun([=] {
                             *words = visitText(*experiment, ticket);
                             session->visit(experiment->scenarioOf(ticket));
                         });
                     });
}

}  // namespace sandtable
