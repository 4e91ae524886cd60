#include "ui/charts/chart_menus.h"

#include <QCoreApplication>
#include <QMenu>
#include <algorithm>

#include "ui/charts/charts_panel.h"
#include "ui/charts/plot_card.h"
#include "ui/charts/shared_axis.h"
#include "ui/panels/inspector_panel.h"
#include "ui/style/text.h"
#include "ui/window/actions.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

struct ChartMenus {
    Q_DECLARE_TR_FUNCTIONS(ChartMenus)
};

template <class Titled>
QString entryFor(const Titled& titled) {
    return plainMenuText(shortText(titleOf(titled), 60));
}

/// An entry for each plot that the curve could go to.
void offerPlots(QMenu& menu, Arrangement& arrangement, const Probe& probe) {
    menu.addAction(ChartMenus::tr("A new plot"), &arrangement, [&arrangement, probe] { arrangement.place(probe); });
    menu.addSeparator();
    for (const Arrangement::Group& plot : arrangement.plots()) {
        if (std::ranges::find(plot, probe) == plot.end()) {
            menu.addAction(entryFor(plot), &arrangement,
                           [&arrangement, probe, beside = plot.front()] { arrangement.place(probe, beside); })
                ->setEnabled(Arrangement::takes(plot, probe));
        }
    }
}

void addTimeActions(QMenu& menu, Actions& actions, ChartsPanel& panel) {
    SharedAxis* axis = &panel.axis();
    const auto add = [&](const char* name, const QString& text, const QList<QKeySequence>& keys, const QString& purpose,
                         const std::function<void()>& effect) {
        QAction* action = actions.add(menu, name, text, keys, [&panel, effect] {
            emit panel.wanted();
            effect();
        });
        action->setWhatsThis(purpose);
        Actions::describe(*action, text);
        return action;
    };
    QAction* in =
        add("charts-zoom-in", ChartMenus::tr("Zoom &in on time"), {Qt::ALT | Qt::Key_Equal, Qt::ALT | Qt::Key_Plus},
            ChartMenus::tr("Show half as much time in the charts"), [axis] { axis->zoomIn(); });
    QAction* out = add("charts-zoom-out", ChartMenus::tr("Zoom &out in time"), {Qt::ALT | Qt::Key_Minus},
                       ChartMenus::tr("Show twice as much time in the charts"), [axis] { axis->zoomOut(); });
    QAction* all = add("charts-all", ChartMenus::tr("Show the &whole run"), {Qt::ALT | Qt::Key_0},
                       ChartMenus::tr("Let the charts show all that has been computed"), [axis] { axis->showAll(); });
    QAction* earlier = add("charts-earlier", ChartMenus::tr("Show &earlier"), {Qt::ALT | Qt::Key_Left},
                           ChartMenus::tr("Move the zoomed charts back in time"), [axis] { axis->pan(-0.25); });
    QAction* later = add("charts-later", ChartMenus::tr("Show &later"), {Qt::ALT | Qt::Key_Right},
                         ChartMenus::tr("Move the zoomed charts on in time"), [axis] { axis->pan(0.25); });
    panel.addActions({in, out, all, earlier, later});
    panel.addButton(in, "zoom-in");
    panel.addButton(out, "zoom-out");
    panel.addButton(all, "fit");
}

}  // namespace

void offerCurves(QMenu& menu, Session& session, Arrangement& arrangement, const std::optional<Probe>& beside) {
    const auto offer = [&](const Probe& probe) {
        menu.addAction(entryFor(probe), &arrangement,
                       [&arrangement, probe, beside] { arrangement.place(probe, beside); })
            ->setToolTip(ChartMenus::tr("Plot this from the start of the run"));
    };
    menu.clear();
    std::ranges::for_each(arrangement.removed(), offer);
    menu.addSeparator();
    const Frame* frame = session.frame().get();
    if (frame && frame->inspection && frame->alive(frame->inspection->entity)) {
        for (const Inspection::Section& section : frame->inspection->sections) {
            for (const Field& field : section.fields) {
                if (const std::optional<Probe> probe = probeOf(*frame, section, field);
                    probe && !session.plotted(*probe)) {
                    offer(*probe);
                }
            }
        }
    }
    if (!session.selected() || menu.isEmpty()) {
        menu.addAction(ChartMenus::tr("Select an entity to plot its fields"))->setEnabled(false);
    }
}

void offerForPlot(QMenu& menu, Session& session, Arrangement& arrangement, const Arrangement::Group& plot) {
    QMenu* add = menu.addMenu(ChartMenus::tr("&Add a curve"));
    offerCurves(*add, session, arrangement, plot.front());
    add->setEnabled(plot.size() < Arrangement::kMostCurves);
    for (const Probe& probe : plot) {
        offerPlots(*menu.addMenu(ChartMenus::tr("Move %1 to").arg(entryFor(probe))), arrangement, probe);
    }
    for (const Probe& probe : plot) {
        menu.addAction(ChartMenus::tr("Remove %1").arg(entryFor(probe)), &arrangement,
                       [&arrangement, probe] { arrangement.remove(probe); });
    }
}

void installCharts(MainWindow& window, Actions& actions) {
    auto* panel = window.workspace().findChild<ChartsPanel*>();
    auto* inspector = window.workspace().findChild<InspectorPanel*>();
    auto* view = window.findChild<QMenu*>("view-menu");
    auto* menu = new QMenu(ChartMenus::tr("C&harts"), view);
    const QList<QAction*> entries = view->actions();
    view->insertMenu(entries.value(entries.indexOf(view->findChild<QMenu*>("panels-menu")->menuAction()) + 1), menu);

    QMenu* add = menu->addMenu(ChartMenus::tr("&Add a plot"));
    QObject::connect(add, &QMenu::aboutToShow, panel,
                     [add, panel, &window] { offerCurves(*add, window.session(), panel->arrangement(), {}); });
    QAction* addTo = actions.add(*menu, "charts-add-to", ChartMenus::tr("Add the inspector's field to a &plot…"),
                                 {Qt::CTRL | Qt::Key_Return}, [inspector, panel] {
                                     if (const std::optional<Probe> probe = inspector->pickedProbe()) {
                                         emit panel->wanted();
                                         auto* plots = new QMenu(inspector);
                                         plots->setAttribute(Qt::WA_DeleteOnClose);
                                         offerPlots(*plots, panel->arrangement(), *probe);
                                         plots->popup(inspector->belowPicked());
                                         plots->setActiveAction(plots->actions().front());
                                     }
                                 });
    addTo->setWhatsThis(ChartMenus::tr("Choose a plot for the number that is picked in the inspector"));
    Actions::describe(*addTo, addTo->text());
    addTo->setShortcutContext(Qt::WidgetShortcut);
    inspector->addRowAction(addTo);
    const auto enable = [addTo, inspector] { addTo->setEnabled(inspector->pickedProbe().has_value()); };
    QObject::connect(inspector, &InspectorPanel::pickChanged, addTo, enable);
    QObject::connect(menu, &QMenu::aboutToShow, addTo, enable);
    QObject::connect(inspector, &InspectorPanel::dragBegan, panel, &Panel::wanted);
    menu->addSeparator();
    addTimeActions(*menu, actions, *panel);
}

}  // namespace sandtable
