#include "ui/window/workspace.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QResizeEvent>
#include <algorithm>
#include <map>

#include "ui/charts/charts_panel.h"
#include "ui/map/map_view.h"
#include "ui/nodes/nodes_panel.h"
#include "ui/panels/branches_panel.h"
#include "ui/panels/comparison_panel.h"
#include "ui/panels/entities_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/lines_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/messages_panel.h"
#include "ui/panels/problems_view.h"
#include "ui/panels/queue_panel.h"
#include "ui/panels/timing_panel.h"
#include "ui/panels/why_panel.h"
#include "ui/session/session.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

/// Docks that leave the map less than this give way when the window gets smaller.
constexpr QSize kUsefulMap(500, 360);

bool isInFront(const QDockWidget* dock) {
    return !dock->visibleRegion().isEmpty();
}

}  // namespace

void Workspace::bringForward(QDockWidget* dock) {
    dock->show();
    dock->lower();  // Qt turns to its tab only if its place in the stack changes.
    dock->raise();
}

Workspace::Workspace(Session& session)
    : map_(new MapView),
      entities_(addDock("entities", tr("Entities"), new EntitiesPanel(session))),
      inspector_(addDock("inspector", tr("Inspector"), new InspectorPanel(session))),
      queue_(addDock("queue", tr("Event queue"), new QueuePanel(session))),
      charts_(addDock("charts", tr("Charts"), new ChartsPanel(session))),
      log_(addDock("log", tr("Log"), new LogPanel(session))),
      messages_(addDock("messages", tr("Messages"), new MessagesPanel(session))),
      lines_(addDock("lines", tr("Lines"), new LinesPanel(session))),
      problems_(addDock("problems", tr("Problems"), new ProblemsView(session))),
      why_(addDock("why", tr("Why"), new WhyPanel(session))),
      branches_(addDock("branches", tr("Branches"), new BranchesPanel(session))),
      comparison_(addDock("comparison", tr("Comparison"), new ComparisonPanel(session))),
      nodes_(addDock("nodes", tr("Nodes"), new NodesPanel(session))),
      timing_(addDock("timing", tr("Frame time"), new TimingPanel(session, *map_))) {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCentralWidget(map_);
    map_->setMinimumSize(200, 150);

    connect(&session, &Session::frameChanged, map_, [this, &session] {
        const std::shared_ptr<const Frame>& shown = map_->scene().frame;
        const bool edited = session.revised() && shown && shown->setting != session.frame()->setting;
        edited ? map_->setRevisedFrame(session.frame()) : map_->setFrame(session.frame());
    });
    connect(&session, &Session::selectionChanged, map_, [this, &session] { map_->setSelected(session.selected()); });
    connect(map_, &MapView::picked, &session, &Session::select);
    connect(&session, &Session::plotAdded, this, [this] { bringForward(charts_); });
    connect(static_cast<ComparisonPanel*>(comparison_->widget()), &ComparisonPanel::ended, comparison_, &QWidget::hide);
    connect(&session.loader(), &Loader::refused, this, [this] {
        if (isVisible()) {
            bringForward(problems_);
        }
    });
    connect(static_cast<ProblemsView*>(problems_->widget()), &ProblemsView::countChanged, this, [this](int count) {
        problems_->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(countText(count)));
        if (count == 0) {
            leaveProblems();
        }
    });
    // When the focused widget is hidden, Qt picks the next one. That may be a text field, which would swallow the keys.
    connect(qApp, &QApplication::focusChanged, map_, [map = map_](const QWidget* old, const QWidget* now) {
        if (old && now && !old->isVisible() && old->window() == map->window() && map->isVisible()) {
            map->setFocus();
        }
    });
}

void Workspace::leaveProblems() {
    const QList<QDockWidget*> others = tabifiedDockWidgets(problems_);
    const auto other = std::ranges::find_if(others, &QWidget::isVisible);
    if (isInFront(problems_) && other != others.end()) {
        bringForward(*other);
    }
}

QDockWidget* Workspace::addDock(const QString& name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(content);
    addDockWidget(Qt::BottomDockWidgetArea, dock);
    dock->hide();  // Until they are laid out: all side by side, they would widen the window.
    if (auto* panel = qobject_cast<Panel*>(content)) {
        // Unlike the panel's own visibility, this also knows when another tab covers it.
        connect(dock, &QDockWidget::visibilityChanged, panel, &Panel::setActive);
        connect(panel, &Panel::wanted, dock, [dock] { bringForward(dock); });
        connect(panel, &Panel::typed, map_, [this] {
            map_->activateWindow();  // The panel may be floating.
            map_->setFocus();
        });
    }
    // Qt's own answer would close a panel that is only covered by another tab.
    QAction* toggle = dock->toggleViewAction();
    disconnect(toggle, &QAction::triggered, dock, nullptr);
    connect(toggle, &QAction::triggered, dock, [dock, toggle] {
        if (isInFront(dock)) {
            dock->close();
        } else {
            bringForward(dock);
        }
        toggle->setChecked(!dock->isHidden());
    });
    docks_.push_back(dock);
    return dock;
}

QDockWidget* Workspace::addEditorDock(const QString& name, const QString& title, QWidget* content,
                                      Qt::DockWidgetArea area) {
    return editorDocks_.emplace_back(addDock(name, title, content), area).first;
}

void Workspace::setEditing(bool editing) {
    if (editing == editing_) {
        return;
    }
    useLayout(layoutFor(editing_), editing_);
    editing_ = editing;
    if (laidOut_) {
        restoreLayout();
    }
}

QByteArray Workspace::layoutFor(bool editing) const {
    return laidOut_ && editing == editing_ ? saveState() : layouts_[editing ? 1 : 0];
}

void Workspace::restoreLayout() {
    resetLayout();
    if (restoreState(layouts_[editing_ ? 1 : 0])) {
        comparison_->setVisible(static_cast<ComparisonPanel*>(comparison_->widget())->comparing());
        keepRoomForMap();
    }
}

void Workspace::resetLayout() {
    for (QDockWidget* dock : docks_) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    setCorner(Qt::BottomLeftCorner, editing_ ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea);
    setCorner(Qt::BottomRightCorner, editing_ ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
    editing_ ? arrangeForEditing() : arrangeForPlaying();
    layout()->activate();
    comparison_->setVisible(static_cast<ComparisonPanel*>(comparison_->widget())->comparing());
}

void Workspace::arrangeForEditing() {
    std::map<Qt::DockWidgetArea, QDockWidget*> first;
    for (const auto& [dock, area] : editorDocks_) {
        const bool isFirst = first.emplace(area, dock).second;
        isFirst || area == Qt::LeftDockWidgetArea ? addDockWidget(area, dock) : tabifyDockWidget(first[area], dock);
        dock->show();
    }
    QDockWidget* left = first[Qt::LeftDockWidgetArea];
    QDockWidget* right = first[Qt::RightDockWidgetArea];
    QDockWidget* bottom = first[Qt::BottomDockWidgetArea];
    for (QDockWidget* dock : {entities_, inspector_, queue_, why_, branches_, comparison_}) {
        tabifyDockWidget(right, dock);
    }
    for (QDockWidget* dock : {log_, problems_, charts_, messages_, lines_, nodes_, timing_}) {
        tabifyDockWidget(bottom, dock);
    }
    for (QDockWidget* dock : {entities_, inspector_, log_, problems_}) {
        dock->show();
    }
    bringForward(right);
    bringForward(bottom);
    resizeDocks({left, right}, {usualSize(Qt::LeftDockWidgetArea), usualSize(Qt::RightDockWidgetArea)}, Qt::Horizontal);
    for (const auto& [dock, area] : editorDocks_) {
        if (area == Qt::LeftDockWidgetArea && dock != left) {
            const int top = left->sizeHint().height();
            resizeDocks({left, dock}, {top, height() - top}, Qt::Vertical);
        }
    }
    resizeDocks({bottom}, {usualSize(Qt::BottomDockWidgetArea) + 20}, Qt::Vertical);
}

void Workspace::arrangeForPlaying() {
    addDockWidget(Qt::LeftDockWidgetArea, entities_);
    addDockWidget(Qt::RightDockWidgetArea, inspector_);
    addDockWidget(Qt::RightDockWidgetArea, queue_);
    addDockWidget(Qt::BottomDockWidgetArea, charts_);
    for (QDockWidget* dock : {log_, messages_, lines_, problems_, nodes_, timing_}) {
        tabifyDockWidget(charts_, dock);
    }
    tabifyDockWidget(entities_, why_);
    tabifyDockWidget(entities_, branches_);
    tabifyDockWidget(queue_, comparison_);
    for (QDockWidget* dock : docks_) {
        dock->show();
    }
    for (const auto& [dock, area] : editorDocks_) {
        tabifyDockWidget(area == Qt::LeftDockWidgetArea    ? entities_
                         : area == Qt::RightDockWidgetArea ? queue_
                                                           : charts_,
                         dock);
        dock->hide();
    }
    for (QDockWidget* dock : {entities_, queue_, charts_}) {
        bringForward(dock);
    }

    const int bottom = usualSize(Qt::BottomDockWidgetArea);
    const int top = height() * 39 / 100;
    resizeDocks({entities_, queue_}, {usualSize(Qt::LeftDockWidgetArea), usualSize(Qt::RightDockWidgetArea)},
                Qt::Horizontal);
    resizeDocks({charts_, inspector_, queue_}, {bottom, top, height() - top}, Qt::Vertical);
}

int Workspace::usualSize(Qt::DockWidgetArea area) const {
    if (area == Qt::LeftDockWidgetArea) {
        return std::clamp(width() * 18 / 100, 296, 380);
    }
    // From 1920 pixels on, all the queue's columns fit.
    return area == Qt::RightDockWidgetArea ? std::clamp(424 + (width() - 1280) * 53 / 100, 424, 800)
                                           : std::clamp(height() * 30 / 100, 150, 280);
}

void Workspace::keepRoomForMap() {
    layout()->activate();
    const bool narrow = map_->width() < kUsefulMap.width();
    const bool low = map_->height() < kUsefulMap.height();
    for (QDockWidget* dock : docks_) {
        const Qt::DockWidgetArea area = dockWidgetArea(dock);
        const bool beside = area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea;
        if ((beside ? narrow : low) && !dock->isHidden() && !dock->isFloating()) {
            resizeDocks({dock}, {std::min(beside ? dock->width() : dock->height(), usualSize(area))},
                        beside ? Qt::Horizontal : Qt::Vertical);
        }
    }
    layout()->activate();
}

void Workspace::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    // The banner takes some height as it comes and goes, which must move no dock.
    if (laidOut_ && (!event->oldSize().isValid() || event->size().width() < event->oldSize().width())) {
        keepRoomForMap();
    }
}

void Workspace::showEvent(QShowEvent* event) {
    if (!std::exchange(laidOut_, true)) {
        restoreLayout();
    }
    QMainWindow::showEvent(event);
}

bool Workspace::busy() const {
    return std::ranges::any_of(findChildren<Panel*>(), &Panel::busy);
}

}  // namespace sandtable
