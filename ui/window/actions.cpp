#include "ui/window/actions.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>

#include "ui/data/export_dialog.h"
#include "ui/data/importer.h"
#include "ui/map/map_view.h"
#include "ui/pictures/picture_menu.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/action_tips.h"
#include "ui/window/appearance_menus.h"
#include "ui/window/banner.h"
#include "ui/window/basemap_menu.h"
#include "ui/window/go_menu.h"
#include "ui/window/keys_dialog.h"
#include "ui/window/layer_menu.h"
#include "ui/window/main_window.h"
#include "ui/window/panel_walk.h"
#include "ui/window/recording_control.h"
#include "ui/window/run_menu.h"
#include "ui/window/side_menu.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

void addMenuButton(QToolBar& bar, QMenu* menu, const QString& icon) {
    auto* button = new QToolButton;
    button->setIcon(themeIcon(icon));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAccessibleName(actionWords(menu->title()));
    button->setToolTip(button->accessibleName());
    bar.addWidget(button);
}

}  // namespace

Actions::Actions(MainWindow& window) : QObject(&window), window_(window) {
    addFileMenu();
    addRunMenus();
    addViewMenu();
    addHelpMenu();
    connect(cancelLoad_, &QAction::enabledChanged, this, &Actions::assignEscape);
    connect(cancelSeek_, &QAction::enabledChanged, this, &Actions::assignEscape);
    assignEscape();
    window.installEventFilter(this);
}

bool Actions::eventFilter(QObject* /*watched*/, QEvent* event) {
    // By then all parts of the window have added their actions.
    if (event->type() == QEvent::Polish) {
        giveTips(*window_.menuBar());
    }
    return false;
}

void Actions::describe(QAction& action, const QString& text) {
    action.setText(text);
    giveTip(action);
}

QAction* Actions::add(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                      const std::function<void()>& effect) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    action->setEnabled(false);
    describe(*action, text);
    menu.addAction(action);
    connect(action, &QAction::triggered, this, effect);
    connect(&window_.session(), &Session::opened, action, [action] { action->setEnabled(true); });
    return action;
}

void Actions::fill(QToolBar& bar, QWidget* transport) {
    const auto addButton = [&](const char* name) {
        auto* action = findChild<QAction*>(name);
        if (action->icon().isNull()) {
            action->setIcon(themeIcon(name));
        }
        bar.addAction(action);
        bar.widgetForAction(action)->setObjectName(name);
    };
    bar.setMovable(false);
    bar.setIconSize({20, 20});
    addButton("open");
    bar.addSeparator();
    std::ranges::for_each(std::array{"restart", "step-back", "reverse", "play", "step", "step-event"}, addButton);
    bar.addSeparator();
    bar.addWidget(transport);
    std::ranges::for_each(std::array{"zoom-out", "zoom-in", "fit", "follow"}, addButton);
    addMenuButton(bar, layers_, "layers");
    bar.addWidget(sides_->makeButton());
    bar.addSeparator();
    addMenuButton(bar, pictures_, "camera");
}

void Actions::addFileMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&File"));
    menu.setObjectName("file-menu");
    add(menu, "open", tr("&Open…"), {QKeySequence::Open}, [this] { browse(); })->setEnabled(true);
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    QMenu* examples = menu.addMenu(tr("Open e&xample"));
    examples->setEnabled(!window_.examples().empty());
    for (const Example& example : window_.examples()) {
        examples->addAction(plainMenuText(example.name), this, [this, file = example.file] { window_.open(file); })
            ->setToolTip(plainTip(example.description.isEmpty() ? example.file : example.description));
    }
    auto* importer = new Importer(window_);
    add(menu, "import", tr("&Import with options…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [importer] {
        importer->browse();
    })->setEnabled(true);
    add(menu, "reload", tr("Re&load"), {Qt::Key_F5}, [this] { window_.reload(); });
    Loader* loader = &window_.session().loader();
    cancelLoad_ = menu.addAction(tr("&Cancel loading"), loader, &Loader::cancel);
    cancelLoad_->setObjectName("cancel-load");
    cancelLoad_->setEnabled(false);
    connect(loader, &Loader::started, this, [this] { cancelLoad_->setEnabled(true); });
    connect(loader, &Loader::stopped, this, [this] { cancelLoad_->setEnabled(false); });
    menu.addSeparator();
    QAction* save = add(menu, "save-recording", tr("Sa&ve recording…"), {Qt::CTRL | Qt::Key_S},
                        [this] { window_.recordingControl().save(); });
    connect(&window_.session(), &Session::opened, this,
            [this, save] { save->setEnabled(!window_.session().frame()->setting->sampled); });
    add(menu, "export", tr("&Export…"), {Qt::CTRL | Qt::Key_E}, [this] { new ExportDialog(window_); });

    pictures_ = new PictureMenu(window_, *this);
    menu.addMenu(pictures_);
    menu.addSeparator();
    add(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); })->setEnabled(true);
}

void Actions::addRunMenus() {
    run_ = new RunMenu(window_, *this);
    go_ = new GoMenu(window_, *this);
    window_.menuBar()->addMenu(run_);
    window_.menuBar()->addMenu(go_);
    Session* session = &window_.session();
    go_->addSeparator();
    cancelSeek_ = go_->addAction(tr("&Cancel seeking"), session, &Session::pause);
    cancelSeek_->setObjectName("cancel-seek");
    cancelSeek_->setEnabled(false);
    connect(session, &Session::frameChanged, this,
            [this, session] { cancelSeek_->setEnabled(session->frame()->status.mode == Status::Mode::Seeking); });
}

void Actions::assignEscape() {
    const QAction* owner = cancelLoad_->isEnabled() ? cancelLoad_ : cancelSeek_->isEnabled() ? cancelSeek_ : deselect_;
    for (QAction* action : {cancelLoad_, cancelSeek_, deselect_}) {
        action->setShortcut(action == owner ? QKeySequence(Qt::Key_Escape) : QKeySequence());
    }
}

void Actions::addViewMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&View"));
    menu.setObjectName("view-menu");
    Session* session = &window_.session();
    Workspace* workspace = &window_.workspace();
    MapView* map = &workspace->map();
    add(menu, "zoom-in", tr("Zoom &in"), {Qt::Key_Plus, Qt::Key_Equal}, [map] { map->zoomIn(); });
    add(menu, "zoom-out", tr("Zoom &out"), {Qt::Key_Minus}, [map] { map->zoomOut(); });
    add(menu, "fit", tr("&Fit the scenario"), {Qt::Key_F}, [map] { map->fit(); });
    add(menu, "centre", tr("&Centre on the selection"), {Qt::Key_C},
        [map, session] { map->centreOn(session->selected()); });
    QAction* follow =
        add(menu, "follow", tr("Follo&w the selection"), {Qt::Key_L}, [map] { map->setFollowing(!map->following()); });
    follow->setCheckable(true);
    connect(map, &MapView::followingChanged, follow, &QAction::setChecked);
    connect(follow, &QAction::triggered, this, [follow, map] { follow->setChecked(map->following()); });
    deselect_ = add(menu, "deselect", tr("Select &nothing"), {}, [session] { session->select({}); });

    sides_ = new SideMenu(*session, &menu);
    menu.addMenu(sides_);
    menu.addMenu(new BasemapMenu(window_, *this, &menu));
    layers_ = new LayerMenu(*map, window_.preferences(), &menu);
    menu.addMenu(layers_);
    menu.addSeparator();
    addPanelsMenu(menu);
    menu.addSeparator();
    new AppearanceMenus(window_, menu);
}

void Actions::addPanelsMenu(QMenu& view) {
    Session* session = &window_.session();
    Workspace* workspace = &window_.workspace();
    QMenu& menu = *view.addMenu(tr("&Panels"));
    menu.setObjectName("panels-menu");
    int number = 0;
    for (QDockWidget* dock : workspace->docks()) {
        QAction* toggle = dock->toggleViewAction();
        if (++number <= 10) {
            toggle->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number % 10));
        }
        toggle->setWhatsThis(tr("Bring this panel forward, or hide it if it is in front"));
        toggle->setEnabled(false);
        connect(session, &Session::opened, toggle, [toggle] { toggle->setEnabled(true); });
        menu.addAction(toggle);
    }
    add(view, "next-panel", tr("Ne&xt panel"), {Qt::Key_F6}, [this] { focusNextPanel(window_, true); });
    add(view, "previous-panel", tr("Pre&vious panel"), {Qt::SHIFT | Qt::Key_F6},
        [this] { focusNextPanel(window_, false); });
    add(view, "reset-layout", tr("&Reset the layout"), {}, [workspace] { workspace->resetLayout(); });
}

void Actions::addHelpMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Help"));
    menu.setObjectName("help-menu");
    add(menu, "keys", tr("&Keys…"), {Qt::Key_F1}, [this] {
        auto* dialog = window_.findChild<KeysDialog*>();
        dialog = dialog ? dialog : new KeysDialog(window_);
        dialog->show();
        dialog->activateWindow();
    })->setEnabled(true);
    add(menu, "about", tr("&About Sandtable…"), {}, [this] {
        auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Sandtable"),
                                    tr("Sandtable %1\nA scenario player.\n\nMade with Qt %2. Base map: Natural Earth.")
                                        .arg(SANDTABLE_VERSION, qVersion()),
                                    QMessageBox::Close, &window_);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setIconPixmap(QApplication::windowIcon().pixmap({56, 56}, window_.devicePixelRatio()));
        box->open();
    })->setEnabled(true);
}

void Actions::listRecentFiles(QMenu& menu) {
    menu.clear();
    for (const QString& file : window_.preferences().recentFiles()) {
        menu.addAction(plainMenuText(file), this, [this, file] { window_.open(file); })
            ->setToolTip(tr("Open this file again"));
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No file was opened yet"))->setEnabled(false);
    }
}

void Actions::browse() {
    auto* dialog = new QFileDialog(&window_, tr("Open a scenario, a track file or a recording"),
                                   QFileInfo(window_.preferences().recentFiles().value(0)).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {tr("Scenarios, tracks and recordings (*.yaml *.yml %1 *.sandtable)").arg(trackFilePatterns()),
         tr("Scenarios (*.yaml *.yml)"), tr("Tracks, routes and areas (%1)").arg(trackFilePatterns()),
         tr("Recordings (*.sandtable)"), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, &window_, &MainWindow::open);
    dialog->open();
}

}  // namespace sandtable
