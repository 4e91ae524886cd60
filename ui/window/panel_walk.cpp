#include "ui/window/panel_walk.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QDockWidget>
#include <QPainter>
#include <QTimer>
#include <QToolBar>
#include <algorithm>

#include "ui/map/map_view.h"
#include "ui/style/theme.h"
#include "ui/timeline/timeline.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

constexpr const char* kFocusFrameName = "focus-frame";

class FocusFrame final : public QWidget {
public:
    explicit FocusFrame(QWidget* part) : QWidget(part) {
        constexpr int kMilliseconds = 1200;
        setObjectName(kFocusFrameName);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(part->rect());
        setMask(QRegion(rect()) - rect().adjusted(2, 2, -2, -2));
        show();
        QTimer::singleShot(kMilliseconds, this, &QObject::deleteLater);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), theme().accent); }
};

bool takesTab(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
}

/// A table or a text before a filter field, which would swallow the window's keys. Null if nothing takes the focus.
QWidget* entranceOf(QWidget* part) {
    if (takesTab(part)) {
        return part;
    }
    QList<QWidget*> controls = part->findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) { return !takesTab(each) || each->window() != part->window(); });
    const auto view =
        std::ranges::find_if(controls, [](QWidget* each) { return qobject_cast<QAbstractScrollArea*>(each); });
    return view != controls.end() ? *view : controls.value(0);
}

QList<QWidget*> partsOf(MainWindow& window) {
    const Workspace& workspace = window.workspace();
    QList<QWidget*> parts{&workspace.map()};
    std::ranges::copy(workspace.docks(), std::back_inserter(parts));
    const auto place = [&](QWidget* part) {
        auto* dock = static_cast<QDockWidget*>(part);
        return std::tuple(dock->isFloating(), workspace.dockWidgetArea(dock), dock->y(), dock->x());
    };
    std::ranges::stable_sort(parts.begin() + 1, parts.end(), {}, place);
    parts << &window.timeline();
    for (QToolBar* bar : window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        if (!bar->isAncestorOf(&window.timeline())) {
            parts << bar;
        }
    }
    parts.removeIf(
        [](QWidget* part) { return !part->isVisible() || part->visibleRegion().isEmpty() || !entranceOf(part); });
    return parts;
}

}  // namespace

void focusNextPanel(MainWindow& window, bool forwards) {
    const QList<QWidget*> parts = partsOf(window);
    if (parts.isEmpty()) {
        return;
    }
    const auto from = std::ranges::find_if(
        parts, [](const QWidget* part) { return part->hasFocus() || part->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype step = forwards ? 1 : parts.size() - 1;
    QWidget* next = parts[from == parts.end() ? 0 : (from - parts.begin() + step) % parts.size()];
    next->activateWindow();  // It may be floating.
    entranceOf(next)->setFocus(Qt::ShortcutFocusReason);
    qDeleteAll(window.findChildren<QWidget*>(kFocusFrameName));
    new FocusFrame(next);
}

}  // namespace sandtable
