#include "ui/window/run_menu.h"

#include <QThread>
#include <QToolButton>
#include <algorithm>
#include <set>

#include "ui/panels/queue_panel.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/actions.h"
#include "ui/window/breakpoints_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/one_of.h"
#include "ui/window/prompt.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

constexpr int kDefaultMebibytes = kDefaultHistoryBudget >> 20;
constexpr const char* kBudgetKey = "historyMiB";

int budgetMebibytes(const Preferences& preferences) {
    const int kept = preferences.value(kBudgetKey).toInt();
    return kept > 0 ? kept : kDefaultMebibytes;
}

/// Empty if nobody is selected.
std::string selectedName(const Session& session) {
    const Frame& frame = *session.frame();
    const EntityId selected = session.selected();
    return selected && selected.index < frame.roster.size() ? frame.roster[selected.index].name : std::string();
}

bool watches(const Breakpoint& breakpoint, const std::string& entity) {
    return breakpoint.entity == entity && !breakpoint.kind && breakpoint.condition.empty();
}

bool watched(const Session& session, const std::string& entity) {
    return std::ranges::any_of(session.breakpoints(),
                               [&](const Breakpoint& each) { return each.enabled && watches(each, entity); });
}

}  // namespace

RunMenu::RunMenu(MainWindow& window, Actions& actions)
    : QMenu(tr("&Run"), &window),
      window_(window),
      session_(window.session()),
      queue_(window.workspace().findChild<QueuePanel*>()),
      playIcon_(themeIcon("play", theme().onAccent)),
      pauseIcon_(themeIcon("pause", theme().onAccent)) {
    addMoves(actions);
    addSeparator();
    addStops(actions);
    addSeparator();
    addSpeeds(actions);
    addSeparator();
    QMenu* threads = addMenu(tr("&Threads"));
    threads->setObjectName("threads");
    connect(threads, &QMenu::aboutToShow, this, [this, threads] { listThreads(*threads); });
    QMenu* budgets = addMenu(tr("Memory for the &history"));
    budgets->setObjectName("budgets");
    connect(budgets, &QMenu::aboutToShow, this, [this, budgets] { listBudgets(*budgets); });
    session_.setBudget(static_cast<std::size_t>(budgetMebibytes(window.preferences())) << 20);

    for (const auto news : {&Session::frameChanged, &Session::selectionChanged, &Session::breakpointsChanged}) {
        connect(&session_, news, this, &RunMenu::showState);
    }
    connect(queue_, &QueuePanel::pickChanged, this, &RunMenu::showState);
}

void RunMenu::addMoves(Actions& actions) {
    Session* session = &session_;
    play_ = actions.add(*this, "play", tr("&Play"), {Qt::Key_Space},
                        [session] { session->running() ? session->pause() : session->play(); });
    play_->setAutoRepeat(false);
    play_->setIcon(playIcon_);
    reverse_ = actions.add(*this, "reverse", tr("Play back&wards"), {Qt::SHIFT | Qt::Key_Space}, [this] {
        session_.frame()->status.mode == Status::Mode::Reversing ? session_.pause() : session_.playBackwards();
        showState();
    });
    reverse_->setAutoRepeat(false);
    reverse_->setCheckable(true);
    actions.add(*this, "step", tr("&Step one frame"), {Qt::Key_Period}, [session] { session->step(); });
    actions.add(*this, "step-back", tr("Step one frame bac&k"), {Qt::Key_Comma}, [session] { session->stepBack(); });
    stepEvent_ =
        actions.add(*this, "step-event", tr("Step one e&vent"), {Qt::Key_E}, [session] { session->stepEvent(); });
    actions.add(*this, "restart", tr("&Restart"), {Qt::CTRL | Qt::Key_R}, [session] { session->restart(); });
}

void RunMenu::addStops(Actions& actions) {
    actions.add(*this, "run-until", tr("Run &until…"), {Qt::CTRL | Qt::Key_U}, [this] {
        askForTime(window_, session_, tr("Run until"), true, [this](Time time) { session_.runUntil(time); });
    });
    untilEvent_ = actions.add(*this, "run-until-event", tr("Run u&ntil this event"), {Qt::Key_U}, [this] {
        if (const std::optional<PickedEvent> picked = queue_->pickedEvent()) {
            session_.runUntil(picked->event.handle);
        }
    });
    queue_->addRowAction(untilEvent_);
    breakOnEntity_ = actions.add(*this, "break-on-entity", tr("Break &on this entity"), {Qt::Key_F9},
                                 [this] { toggleEntityBreakpoint(); });
    breakOnEntity_->setCheckable(true);
    breakpoints_ =
        actions.add(*this, "breakpoints", tr("&Breakpoints…"), {Qt::SHIFT | Qt::Key_F9}, [this] { editBreakpoints(); });
}

void RunMenu::addSpeeds(Actions& actions) {
    Session* session = &session_;
    actions.add(*this, "faster", tr("&Faster"), {Qt::Key_BracketRight}, [session] {
        session->setSpeed(*std::upper_bound(kSpeedLadder.begin(), kSpeedLadder.end() - 1, session->speed()));
    });
    actions.add(*this, "slower", tr("S&lower"), {Qt::Key_BracketLeft}, [session] {
        session->setSpeed(*(std::lower_bound(kSpeedLadder.begin() + 1, kSpeedLadder.end(), session->speed()) - 1));
    });
    actions.add(*this, "real-time", tr("R&eal time"), {Qt::Key_1}, [session] { session->setSpeed(1); });
    actions.add(*this, "max", tr("&Maximum speed"), {Qt::Key_M}, [session] { session->setSpeed(kMaxSpeed); });
}

void RunMenu::listThreads(QMenu& menu) {
    menu.clear();
    const int current = session_.threads();
    const int cores = QThread::idealThreadCount();
    for (int count = 0; count <= std::max({cores, current, 4}); ++count) {
        if (count > 4 && count != cores && count != current && (count & (count - 1)) != 0) {
            continue;
        }
        QAction* action = menu.addAction(count == 0 ? tr("One for each core (%1)").arg(cores) : QString::number(count));
        action->setCheckable(true);
        action->setToolTip(tr("How many threads run events. No result depends on it"));
        action->setChecked(count == current);
        connect(action, &QAction::triggered, this, [this, count] {
            session_.setThreads(count);
            window_.preferences().set("threads", count);
        });
    }
    makeOneOf(menu.actions());
}

void RunMenu::listBudgets(QMenu& menu) {
    menu.clear();
    const int current = static_cast<int>(session_.budget() >> 20);
    for (const int size : std::set{64, 128, 256, kDefaultMebibytes, 1024, 2048, 4096, 8192, current}) {
        const QString amount = size % 1024 == 0 ? tr("%1 GiB").arg(size / 1024) : tr("%1 MiB").arg(size);
        QAction* action = menu.addAction(size == kDefaultMebibytes ? tr("%1 (default)").arg(amount) : amount);
        action->setCheckable(true);
        action->setToolTip(tr("More memory makes going back quicker in a long run"));
        action->setChecked(size == current);
        connect(action, &QAction::triggered, this, [this, size] {
            session_.setBudget(static_cast<std::size_t>(size) << 20);
            window_.preferences().set(kBudgetKey, size);
        });
    }
    makeOneOf(menu.actions());
}

QWidget* RunMenu::makeBreakpointsButton() {
    auto* button = new QToolButton;
    button->setAccessibleName(tr("Edit the breakpoints"));
    button->setToolTip(breakpoints_->toolTip());
    button->setIcon(themeIcon("breakpoint", theme().muted));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->hide();
    connect(button, &QToolButton::clicked, breakpoints_, &QAction::trigger);
    connect(&session_, &Session::breakpointsChanged, button, [this, button] {
        const std::vector<Breakpoint>& all = session_.breakpoints();
        const auto on = std::ranges::count_if(all, &Breakpoint::enabled);
        button->setText(on < std::ssize(all) ? tr("%1 of %2 breakpoints").arg(on).arg(all.size())
                        : on == 1            ? tr("1 breakpoint")
                                             : tr("%1 breakpoints").arg(on));
        button->setVisible(!all.empty());
    });
    return button;
}

void RunMenu::editBreakpoints() {
    if (!dialog_) {
        dialog_ = new BreakpointsDialog(session_, &window_);
    }
    dialog_->show();
    dialog_->raise();
    dialog_->activateWindow();
}

void RunMenu::toggleEntityBreakpoint() {
    const std::string name = selectedName(session_);
    std::vector<Breakpoint> all = session_.breakpoints();
    std::erase_if(all, [&](const Breakpoint& each) { return watches(each, name); });
    if (!watched(session_, name)) {
        all.push_back({.entity = name});
    }
    session_.setBreakpoints(all);
}

void RunMenu::showState() {
    if (!session_.frame()) {
        return;
    }
    const Frame& frame = *session_.frame();
    const bool running = session_.running();
    if (std::exchange(showsPause_, running) != running) {
        play_->setIcon(running ? pauseIcon_ : playIcon_);
        Actions::describe(*play_, running ? tr("&Pause") : tr("&Play"));
    }
    reverse_->setChecked(frame.status.mode == Status::Mode::Reversing);

    const bool live = !frame.setting->sampled;
    const std::string name = selectedName(session_);
    stepEvent_->setEnabled(live);
    untilEvent_->setEnabled(live && queue_->pickedEvent());
    breakpoints_->setEnabled(live);
    breakOnEntity_->setEnabled(live && !name.empty());
    breakOnEntity_->setChecked(watched(session_, name));
}

}  // namespace sandtable
