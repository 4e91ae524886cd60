#include "tests/ui/finish/tour.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QPointer>
#include <filesystem>

#include "core/playback/commands.h"
#include "ui/data/import_dialog.h"
#include "ui/panels/why_panel.h"
#include "ui/style/language.h"
#include "ui/style/theme_choice.h"
#include "ui/window/workspace.h"

namespace sandtable {

using namespace std::chrono_literals;

void Tour::TearDown() {
    window_.reset();
    useLanguage("en");
    chooseTheme(ThemeChoice::System);
}

void Tour::startIn(const QString& language) {
    using std::filesystem::copy_options;
    const std::filesystem::path examples = folder_.filePath("examples").toStdString();
    std::filesystem::remove_all(examples);
    std::filesystem::copy(SANDTABLE_SOURCE_DIR "/scenarios", examples, copy_options::recursive);
    useLanguage(language);
    start();
}

void Tour::openExample(const QString& name, Time at) {
    bool ready = false;
    const QObject listener;
    QObject::connect(&session(), &Session::ready, &listener, [&] { ready = true; });
    session().open({.file = folder_.filePath("examples/" + name + ".yaml"), .at = at});
    ASSERT_TRUE(eventually([&] { return ready; }));
    settle();
}

void Tour::openBusyRun() {
    const auto reach = [this](Time time) {
        session().goTo(time, "Alert");
        ASSERT_TRUE(eventually([&] { return frame().time == time && !frame().status.running(); }));
        settle();
    };
    openExample("solent-patrol", 30min);
    reach(10min);
    session().command(setCommand("Skiff", "speed", "9 kn"), "Slow skiff");
    ASSERT_TRUE(eventually([&] { return frame().outline->branches.size() == 2; }));
    reach(25min);
    action("compare")->trigger();
    ASSERT_TRUE(eventually([&] { return frame().comparison != nullptr; }));
    window_->findChild<WhyPanel*>()->explain(frame().log.written() - 2);
    ASSERT_TRUE(eventually([&] { return frame().explanation && frame().explanation->complete; }));
    pickEvent();
}

void Tour::pickEvent() {
    bringForward(*find<QDockWidget>("queue"));
    const auto* events = find<QDockWidget>("queue")->findChild<LiveTable*>();
    for (int row = 0; row < events->model()->rowCount() && !action("retime")->isEnabled(); ++row) {
        clickCell(events->accessibleName(), row, 0);
        settle();
    }
    EXPECT_TRUE(action("retime")->isEnabled());
    EXPECT_EQ(selectedName(), "Alert");
}

QAction* Tour::action(const QString& name) const {
    auto* found = window_->findChild<QAction*>(name);
    if (!found) {
        throw std::runtime_error("no action is named " + name.toStdString());
    }
    return found;
}

QList<QMenu*> Tour::menus() const {
    QList<QMenu*> all;
    const std::function<void(const QWidget&)> gather = [&](const QWidget& holder) {
        for (const QAction* entry : holder.actions()) {
            if (QMenu* menu = entry->menu(); menu && entry->isVisible()) {
                emit menu->aboutToShow();
                all << menu;
                gather(*menu);
            }
        }
    };
    gather(*window_->menuBar());
    return all;
}

QList<QAction*> Tour::menuEntries() const {
    QList<QAction*> entries;
    for (const QMenu* menu : menus()) {
        entries << menu->actions();
    }
    entries.removeIf([](const QAction* entry) { return entry->isSeparator() || entry->menu(); });
    return entries;
}

void Tour::bringForward(QDockWidget& dock) {
    if (dock.visibleRegion().isEmpty()) {
        dock.toggleViewAction()->trigger();
    }
    EXPECT_TRUE(eventually([&] { return !dock.visibleRegion().isEmpty(); }));
    // Settling does not wait for the messages, of which there are none before the first frame.
    EXPECT_TRUE(
        eventually([&] { return !session().request().messages || frame().messages || frame().time == Time(); }));
    QApplication::processEvents();
    settle();
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void Tour::forEachPanel(const Visit& visit) {
    for (QDockWidget* dock : window_->workspace().docks()) {
        SCOPED_TRACE("the panel " + dock->objectName().toStdString());
        bringForward(*dock);
        visit(dock->objectName(), *dock);
    }
}

void Tour::visitDialog(const QString& name, const Visit& visit) {
    SCOPED_TRACE("the dialog " + name.toStdString());
    settle();
    for (const QPointer<QDialog> dialog : window_->findChildren<QDialog*>()) {
        if (dialog && dialog->isVisible()) {
            dialog->activateWindow();
            EXPECT_TRUE(eventually([&] { return dialog->isActiveWindow(); }));
            visit(name, *dialog);
            dialog->reject();
            break;
        }
    }
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window_->activateWindow();
    EXPECT_TRUE(eventually([&] { return window_->isActiveWindow(); }));
}

void Tour::forEachDialog(const Visit& visit) {
    pickEvent();
    const QList<QAction*> all = menuEntries();
    const QList<QPointer<QAction>> entries(all.begin(), all.end());
    for (int place = 0; place < entries.size(); ++place) {
        if (QAction* entry = entries[place]; entry && entry->isEnabled() && entry->text().endsWith("…")) {
            const QString name = entry->objectName().isEmpty() ? QString::number(place) : entry->objectName();
            entry->trigger();
            if (name == "spawn") {
                press(Qt::Key_Return);  // It first waits for a click on the map.
            }
            visitDialog(name, visit);
        }
    }
    (new ImportDialog(folder_.filePath("examples/library/coaster.csv"), {}, {}, window_.get()))->open();
    visitDialog("import-table", visit);
    action(languageFor(languageChoice()) == "en" ? "language-zh_CN" : "language-en")->trigger();
    visitDialog("language", visit);
    window_->close();
    visitDialog("unsaved", visit);
}

}  // namespace sandtable
