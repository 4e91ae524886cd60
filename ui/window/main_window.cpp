#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QWindow>

#include "ui/charts/chart_menus.h"
#include "ui/commands/install.h"
#include "ui/editor/editor.h"
#include "ui/editor/forms/properties_panel.h"
#include "ui/editor/notice_bar.h"
#include "ui/experiment/install.h"
#include "ui/map/map_view.h"
#include "ui/nodes/node_desk.h"
#include "ui/presentation/install.h"
#include "ui/style/text.h"
#include "ui/timeline/timeline.h"
#include "ui/window/actions.h"
#include "ui/window/banner.h"
#include "ui/window/go_menu.h"
#include "ui/window/recording_control.h"
#include "ui/window/run_menu.h"
#include "ui/window/run_status.h"
#include "ui/window/transport.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

}  // namespace

MainWindow::MainWindow(Preferences preferences, const QString& examplesFolder)
    : preferences_(std::move(preferences)),
      examples_(findExamples(examplesFolder)),
      banner_(new Banner(session_)),
      workspace_(new Workspace(session_)),
      pages_(new QStackedWidget),
      tools_(addToolBar(tr("Controls"))),
      timeBar_(new QToolBar(tr("Timeline"))),
      timeline_(new Timeline(session_)),
      recordingControl_(new RecordingControl(*this)),
      editor_(new Editor(*this)) {
    setWindowTitle("Sandtable");
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    auto* startPage = new StartPage(session_, examples_, preferences_.recentFiles());
    pages_->addWidget(startPage);
    pages_->addWidget(workspace_);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(editor_->notices());
    column->addWidget(pages_, 1);

    auto* transport = new Transport(session_);
    auto* actions = new Actions(*this);
    actions->fill(*tools_, transport);
    installCommands(*this, *tools_);
    editor_->install(*tools_);
    installCharts(*this, *actions);
    installExperiment(*this, *actions);
    installPresentation(*this, *actions);
    const auto* nodes = new NodeDesk(*this, *actions);
    tools_->setObjectName("controls");
    tools_->hide();
    timeBar_->setObjectName("timeline");
    addToolBar(Qt::BottomToolBarArea, timeBar_);
    actions->goMenu().fill(*timeBar_);
    timeBar_->hide();
    statusBar()->addWidget(
        new RunStatus(session_, meter_,
                      {nodes->indicator(), actions->runMenu().makeBreakpointsButton(), recordingControl_->indicator()}),
        1);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->hide();

    connect(startPage, &StartPage::picked, this, &MainWindow::open);
    connect(startPage, &StartPage::browse, actions, &Actions::browse);
    connect(startPage, &StartPage::newAsked, editor_, &Editor::startNew);
    connect(banner_, &Banner::mendAsked, editor_, &Editor::mend);
    connect(banner_, &Banner::reloadAsked, this, &MainWindow::reload);
    connect(transport, &Transport::typed, this, [this] { workspace_->map().setFocus(); });
    connect(&session_, &Session::opened, this, &MainWindow::showScenario);
    connect(&session_, &Session::presented, this,
            [this](std::chrono::nanoseconds cost, std::chrono::steady_clock::time_point turn) {
                meter_.presented(*session_.frame(), cost, turn);
            });

    session_.setThreads(std::max(0, preferences_.value("threads").toInt()));
    workspace_->useLayout(preferences_.value("layout").toByteArray());
    workspace_->useLayout(preferences_.value("editing-layout").toByteArray(), true);
    if (!restoreGeometry(preferences_.value("geometry").toByteArray())) {
        constexpr QSize kDecoration(8, 40);
        resize(QSize(1600, 900).boundedTo(screen()->availableSize() - kDecoration));
    }
}

MainWindow::~MainWindow() {
    // The panels use the session as they are hidden, so they must go before it does.
    editor_->detach();
    delete takeCentralWidget();
    delete editor_;
}

void MainWindow::open(const QString& file) {
    recordingControl_->leave([this, file] { session_.open({.file = file, .speed = startingSpeed_, .play = true}); });
}

void MainWindow::reload() {
    if (session_.opening().text && !QFileInfo::exists(session_.file())) {
        session_.restart();  // No file holds its text.
        return;
    }
    recordingControl_->leave([this] { session_.reload(); });
}

void MainWindow::showScenario() {
    // To Qt, a lone "[*]" is the place for the mark of unsaved changes.
    setWindowTitle(qText(session_.frame()->setting->name).simplified().replace("[*]", "[*][*]") + "[*] — Sandtable");
    if (session_.revised()) {
        return;
    }
    if (!session_.opening().text) {
        preferences_.addRecentFile(QFileInfo(session_.file()).absoluteFilePath());
    }
    tools_->show();
    timeBar_->show();
    statusBar()->show();
    layout()->activate();
    workspace_->resize(pages_->size());
    pages_->setCurrentWidget(workspace_);
    workspace_->map().setFocus();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() != QEvent::UpdateRequest || !windowHandle() || !windowHandle()->isExposed()) {
        return QMainWindow::event(event);
    }
    const auto began = std::chrono::steady_clock::now();
    const bool handled = QMainWindow::event(event);
    meter_.painted(std::chrono::steady_clock::now() - began);
    return handled;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);  // A move would let the source delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(droppedFile(*event));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    editor_->properties().commitTyping();
    if (!std::exchange(leaving_, false) && recordingControl_->atRisk()) {
        event->ignore();
        recordingControl_->leave([this] {
            leaving_ = true;
            close();
        });
        return;
    }
    preferences_.set("geometry", saveGeometry());
    if (session_.frame()) {
        preferences_.set("layout", workspace_->layoutFor(false));
        preferences_.set("editing-layout", workspace_->layoutFor(true));
    }
    editor_->close();
    QMainWindow::closeEvent(event);
}

}  // namespace sandtable
