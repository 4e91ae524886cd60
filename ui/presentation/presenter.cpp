#include "ui/presentation/presenter.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

#include "ui/map/map_view.h"
#include "ui/presentation/stage.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {

Presenter::Presenter(MainWindow& window) : QObject(&window), window_(window) {
    constexpr int kShrinkingMilliseconds = 1000;
    shrinking_.setSingleShot(true);
    shrinking_.setInterval(kShrinkingMilliseconds);
    connect(&shrinking_, &QTimer::timeout, this, &Presenter::releaseWorkspace);
    window.setProperty("presenting", false);
    window.installEventFilter(this);
    Session& session = window.session();
    connect(&session, &Session::opened, this, [this, &session] {
        if (!session.revised()) {
            leave();
        }
    });
    connect(&session.loader(), &Loader::refused, this, &Presenter::leave);  // Its faults are in a panel.
}

void Presenter::enter() {
    if (presenting()) {
        return;
    }
    Workspace& workspace = window_.workspace();
    if (!shrinking_.isActive()) {
        state_ = window_.windowState();
        geometry_ = window_.geometry();
    }
    shrinking_.stop();
    focus_ = window_.focusWidget();
    layout_ = workspace.saveState();
    workspace.setMaximumSize(workspace.size());

    QList<QWidget*> parts{workspace.parentWidget(), window_.menuBar(), window_.statusBar()};
    for (QToolBar* bar : window_.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        parts << bar;
    }
    for (QDockWidget* dock : workspace.findChildren<QDockWidget*>()) {
        if (dock->isFloating()) {
            parts << dock;
        }
    }
    for (QWidget* part : parts) {
        if (!part->isHidden()) {
            hidden_ << part;
            part->hide();
        }
    }
    scenery_ = workspace.takeCentralWidget();
    workspace.setCentralWidget(new QWidget);  // Panels count on there being one.
    window_.layout()->activate();
    stage_ = new Stage(window_, scenery_);
    stage_->show();
    window_.setProperty("presenting", true);
    if (window_.minimumSize() != window_.maximumSize()) {  // A picture's size is fixed.
        window_.setWindowState(state_ | Qt::WindowFullScreen);
    }
    window_.activateWindow();
    workspace.map().setFocus();
    emit presentingChanged(true);
}

void Presenter::leave() {
    if (!presenting()) {
        return;
    }
    Workspace& workspace = window_.workspace();
    if (QWidget* focused = window_.focusWidget()) {
        focused->clearFocus();  // Or Qt would pass it on to some part of the stage.
    }
    workspace.map().unsetCursor();
    delete workspace.takeCentralWidget();
    workspace.setCentralWidget(scenery_);
    scenery_->show();
    std::exchange(stage_, nullptr)->retire();

    const bool grown = window_.size() != geometry_.size();
    window_.setWindowState(state_);
    if (state_ == Qt::WindowNoState) {
        window_.setGeometry(geometry_);  // At once, for a window that is closing and stores it.
    }
    // The bars first, so that the workspace finds its old room.
    while (!hidden_.isEmpty()) {
        if (QWidget* part = hidden_.takeLast()) {
            part->show();
        }
    }
    window_.layout()->activate();
    if (workspace.saveState() != layout_) {
        workspace.restoreState(layout_);
    }
    grown ? shrinking_.start() : releaseWorkspace();
    window_.setProperty("presenting", false);
    window_.activateWindow();
    (focus_ && focus_->isVisible() && focus_->window() == &window_ ? focus_.data() : &workspace.map())->setFocus();
    emit presentingChanged(false);
}

void Presenter::releaseWorkspace() {
    shrinking_.stop();
    window_.workspace().setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
}

bool Presenter::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() == QEvent::Close) {
        leave();
    }
    return false;
}

}  // namespace sandtable
