#include "ui/editor/edit_menu.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

#include "ui/editor/document.h"
#include "ui/editor/document_file.h"
#include "ui/editor/editor.h"
#include "ui/editor/forms/properties_panel.h"
#include "ui/editor/map/map_editor.h"
#include "ui/editor/map/selection.h"
#include "ui/editor/palette_panel.h"
#include "ui/editor/schedule/lanes_view.h"
#include "ui/editor/text/text_panel.h"
#include "ui/map/map_view.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/action_tips.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

constexpr double kNudgePixels = 8;
constexpr int kLongestLabel = 40;

/// A text field that has the focus takes the menu's Cut, Copy and so on for itself.
std::function<void()> unlessTyping(const char* slot, const std::function<void()>& effect) {
    return [slot, effect] {
        QWidget* focus = QApplication::focusWidget();
        if (qobject_cast<QPlainTextEdit*>(focus) || qobject_cast<QLineEdit*>(focus)) {
            QMetaObject::invokeMethod(focus, slot);
        } else {
            effect();
        }
    };
}

void giveKeys(const QList<QKeySequence>& keys, QAction* owner, QAction* other) {
    other->setShortcuts(QList<QKeySequence>());
    owner->setShortcuts(keys);
}

}  // namespace

EditMenu::EditMenu(MainWindow& window)
    : QMenu(tr("&Edit"), &window),
      window_(window),
      editor_(window.editor()),
      document_(editor_.document()),
      map_(editor_.mapEditor()) {
    setObjectName("edit-menu");
    window.menuBar()->insertMenu(window.menuBar()->actions().at(1), this);
    addFileActions();
    mode_ = make(*this, "edit-mode", tr("&Edit the scenario"),
                 tr("Show the palette, the forms and the text, or put them away"), {Qt::Key_F4},
                 [this] { editor_.setEditing(!editor_.editing()); });
    mode_->setCheckable(true);
    addSeparator();
    addHistoryActions();
    addSeparator();
    addClipboardActions();
    addSelectionActions();
    addSeparator();
    addTools();
    addPartActions();
    QMenu* schedule = addMenu(tr("Sc&hedule"));
    auto* lanes = window.findChild<LanesView*>();
    connect(schedule, &QMenu::aboutToShow, lanes, [lanes, schedule] { lanes->fillMenu(*schedule); });
    addTextActions();

    connect(&map_, &MapEditor::menuAsked, this, &EditMenu::offerOnMap);
    connect(&document_, &Document::stateChanged, this, &EditMenu::enableActions);
    connect(&document_, &Document::selectionChanged, this, &EditMenu::enableActions);
    connect(&window.session(), &Session::opened, this, &EditMenu::enableActions);
    connect(window.findChild<QAction*>("deselect"), &QAction::triggered, this, [this] { document_.select({}); });
    connect(&editor_, &Editor::editingChanged, this, &EditMenu::enableActions);
    connect(&document_.history(), &QUndoStack::indexChanged, this, &EditMenu::enableActions);
    connect(&window.session(), &Session::frameChanged, this, &EditMenu::followCommands);
    enableActions();
}

void EditMenu::fill(QToolBar& controls) {
    auto* button = new QToolButton;
    mode_->setIcon(themeIcon("edit"));
    mode_->setIconText(tr("Edit"));
    button->setDefaultAction(mode_);
    button->setObjectName("edit-mode");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize(controls.iconSize());
    controls.insertWidget(controls.actions().at(1), button);
}

QAction* EditMenu::make(QMenu& menu, const QString& name, const QString& text, const QString& purpose,
                        const QList<QKeySequence>& keys, const std::function<void()>& effect) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setWhatsThis(purpose);
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    action->setShortcutVisibleInContextMenu(true);
    giveTip(*action);
    menu.addAction(action);
    connect(action, &QAction::triggered, this, effect);
    return action;
}

void EditMenu::keepToMap(QAction* action) {
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    window_.workspace().map().addAction(action);
    editor_.palette().addAction(action);
}

void EditMenu::addFileActions() {
    QMenu& file = *window_.findChild<QMenu*>("file-menu");
    file.insertAction(file.actions().front(), make(file, "new", tr("&New"), tr("Start a scenario on an empty map"),
                                                   {Qt::CTRL | Qt::Key_N}, [this] { editor_.startNew(); }));
    save_ = make(file, "save", tr("&Save the scenario"), tr("Write the text to its file"), {},
                 [this] { editor_.file().save(); });
    QAction* saveAs = make(file, "save-as", tr("Save the scenario &as…"), tr("Write the text to another file"),
                           {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { editor_.file().saveAs(); });
    file.insertActions(window_.findChild<QAction*>("save-recording"), {save_, saveAs});
    needDocument_ << save_ << saveAs;
}

void EditMenu::addHistoryActions() {
    undo_ = make(*this, "undo-edit", tr("&Undo"), tr("Take back the last edit, on the map or in the text"), {},
                 [this] { document_.history().undo(); });
    redo_ =
        make(*this, "redo-edit", tr("&Redo"), tr("Make the edit again"), {}, [this] { document_.history().redo(); });
}

void EditMenu::addClipboardActions() {
    Selection* selection = &map_.selection();
    QAction* cut = make(*this, "cut", tr("Cu&t"), tr("Move what is selected to the clipboard"), {Qt::CTRL | Qt::Key_X},
                        unlessTyping("cut", [selection] { selection->cut(); }));
    QAction* copy = make(*this, "copy", tr("&Copy"), tr("Put what is selected on the clipboard, as scenario text"),
                         {Qt::CTRL | Qt::Key_C}, unlessTyping("copy", [selection] { selection->copy(); }));
    QAction* paste = make(*this, "paste", tr("&Paste"), tr("Add what is on the clipboard"), {Qt::CTRL | Qt::Key_V},
                          unlessTyping("paste", [selection] { selection->paste(); }));
    QAction* duplicate = make(*this, "duplicate", tr("Dup&licate"), tr("Add a copy beside what is selected"),
                              {Qt::CTRL | Qt::Key_D}, [selection] { selection->duplicate(); });
    QAction* erase = make(*this, "delete", tr("&Delete"), tr("Take what is selected out of the scenario"),
                          {Qt::Key_Delete, Qt::Key_Backspace}, [selection] { selection->erase(); });
    for (QAction* action : {cut, copy, paste, duplicate, erase}) {
        keepToMap(action);
    }
    needEditing_ << cut << copy << paste;
    needSelection_ << duplicate << erase;
}

void EditMenu::addSelectionActions() {
    Selection* selection = &map_.selection();
    QMenu& menu = *addMenu(tr("&Select"));
    const QList<QAction*> picks{
        make(menu, "select-all", tr("&All"), tr("Select every entity, zone and place"), {Qt::CTRL | Qt::Key_A},
             unlessTyping("selectAll", [selection] { selection->selectAll(); })),
        make(menu, "next-piece", tr("The &next"), tr("Select the next entity, zone or place"), {Qt::Key_PageDown},
             [selection] { selection->walkPieces(1); }),
        make(menu, "previous-piece", tr("The &previous"), tr("Select the previous entity, zone or place"),
             {Qt::Key_PageUp}, [selection] { selection->walkPieces(-1); }),
        make(menu, "next-point", tr("Its ne&xt point"), tr("Select the next point of the route or zone"),
             {Qt::CTRL | Qt::Key_PageDown}, [selection] { selection->walkCorners(1); }),
        make(menu, "previous-point", tr("Its pre&vious point"), tr("Select the previous point of the route or zone"),
             {Qt::CTRL | Qt::Key_PageUp}, [selection] { selection->walkCorners(-1); })};
    needEditing_ << picks;

    QMenu& nudges = *addMenu(tr("&Move"));
    const auto nudge = [&](const char* name, const QString& text, Qt::Key key, QPointF way) {
        return make(nudges, name, text, tr("Move what is selected a little way across the map"), {Qt::CTRL | key},
                    [selection, way] { selection->nudge(way * kNudgePixels); });
    };
    const QList<QAction*> moves{nudge("move-left", tr("&Left"), Qt::Key_Left, {-1, 0}),
                                nudge("move-right", tr("&Right"), Qt::Key_Right, {1, 0}),
                                nudge("move-up", tr("&Up"), Qt::Key_Up, {0, -1}),
                                nudge("move-down", tr("&Down"), Qt::Key_Down, {0, 1})};
    needSelection_ << moves;
    for (QAction* action : picks + moves) {
        action->setShortcutContext(Qt::WidgetShortcut);
        window_.workspace().map().addAction(action);
    }
}

void EditMenu::addTools() {
    using Kind = MapEditor::Kind;
    QMenu& menu = *addMenu(tr("T&ools"));
    const auto tool = [&](Kind kind, const QString& name, const QString& text, const QString& purpose, Qt::Key key) {
        QAction* action =
            make(menu, "tool-" + name, text, purpose, {Qt::SHIFT | key}, [this, kind] { map_.use(kind); });
        action->setCheckable(true);
        action->setIcon(themeIcon("tool-" + name));
        const auto follow = [this, action, kind] {
            action->setChecked(map_.kind() == kind && (editor_.editing() || kind == Kind::Ruler));
        };
        connect(&map_, &MapEditor::toolChanged, action, follow);
        connect(&editor_, &Editor::editingChanged, action, follow);
        connect(action, &QAction::triggered, action, follow);
        editor_.palette().addTool(action);
        return action;
    };
    needDocument_ << tool(Kind::Select, "select", tr("&Select"), tr("Pick things and drag them"), Qt::Key_S)
                  << tool(Kind::Route, "route", tr("&Route"), tr("Add waypoints to an entity's route"), Qt::Key_R)
                  << tool(Kind::Circle, "circle", tr("&Circle"), tr("Draw a round zone"), Qt::Key_C)
                  << tool(Kind::Polygon, "polygon", tr("Pol&ygon"), tr("Draw a zone by its corners"), Qt::Key_Z)
                  << tool(Kind::Place, "place", tr("&Place"), tr("Name a point that routes can lead to"), Qt::Key_T);
    QAction* ruler = tool(Kind::Ruler, "ruler", tr("Ru&ler"), tr("Measure range and bearing"), Qt::Key_D);
    ruler->setEnabled(false);
    connect(&window_.session(), &Session::opened, ruler, [ruler] { ruler->setEnabled(true); });
}

void EditMenu::addPartActions() {
    QMenu& menu = *addMenu(tr("&Add"));
    menu.setObjectName("add-menu");
    needDocument_ << make(menu, "add-entity", tr("&Entity"), tr("Choose a type in the palette, and place it"),
                          {Qt::SHIFT | Qt::Key_E}, [this] {
                              editor_.bringForward(editor_.palette());
                              editor_.palette().focusTypes();
                          });
    const auto inForm = [this](void (PropertiesPanel::*call)()) {
        return [this, call] {
            editor_.bringForward(editor_.properties());
            (editor_.properties().*call)();
        };
    };
    QAction* form = make(*this, "properties", tr("Propert&ies"), tr("Go to the form of what is selected"),
                         {Qt::ALT | Qt::Key_Return}, inForm(&PropertiesPanel::focusFirstField));
    connect(&map_, &MapEditor::formAsked, form, &QAction::trigger);
    needDocument_ << form
                  << make(menu, "add-sensor", tr("&Sensor"), tr("Give the selected entity or type a sensor"), {},
                          inForm(&PropertiesPanel::addSensor))
                  << make(menu, "add-event", tr("&Timed event"), tr("Make something happen at a given time"), {},
                          inForm(&PropertiesPanel::addEvent))
                  << make(menu, "add-rule", tr("&Rule"), tr("Make something happen whenever something else does"), {},
                          inForm(&PropertiesPanel::addRule));
}

void EditMenu::addTextActions() {
    addSeparator();
    QAction* reveal = make(*this, "reveal", tr("Show in the te&xt"), tr("Go to where the selection is written"),
                           {Qt::SHIFT | Qt::Key_U}, [this] {
                               const std::vector<Path>& paths = document_.selection();
                               emit document_.revealAsked(paths.empty() ? Path() : paths.back());
                           });
    const auto inText = [this](void (TextPanel::*call)()) {
        return [this, call] {
            editor_.bringForward(editor_.text());
            (editor_.text().*call)();
        };
    };
    needDocument_ << reveal
                  << make(*this, "find-text", tr("&Find in the text"), tr("Search the scenario's text"),
                          {Qt::CTRL | Qt::Key_F}, inText(&TextPanel::find))
                  << make(*this, "complete", tr("Complete the &word"), tr("List the keys and names that fit here"),
                          {Qt::CTRL | Qt::Key_Space}, inText(&TextPanel::complete))
                  << make(*this, "next-fault", tr("&Next fault"), tr("Go to the next fault or notice in the text"),
                          {Qt::Key_F8}, inText(&TextPanel::goToFault));
}

void EditMenu::offerOnMap(QPoint pixel) {
    MapView& view = window_.workspace().map();
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](std::initializer_list<const char*> names) {
        for (const char* name : names) {
            menu->addAction(findChild<QAction*>(name));
        }
        menu->addSeparator();
    };
    if (map_.selection().entity()) {
        offer({"tool-route"});
    }
    menu->addMenu(findChild<QMenu*>("add-menu"));
    offer({"properties"});
    if (!document_.selection().empty()) {
        offer({"cut", "copy", "duplicate", "delete", "reveal"});
    }
    if (const std::optional<GeoPoint> place = view.camera().placeAt(pixel)) {
        menu->addAction(tr("Paste &here"), this, [this, place] { map_.selection().paste(place); });
    }
    menu->popup(view.mapToGlobal(pixel));
}

void EditMenu::enableActions() {
    const bool open = document_.editable() && window_.session().frame();
    for (QAction* action : needDocument_) {
        action->setEnabled(open);
    }
    for (QAction* action : needEditing_) {
        action->setEnabled(editor_.editing());
    }
    for (QAction* action : needSelection_) {
        action->setEnabled(editor_.editing() && !document_.selection().empty());
    }
    mode_->setEnabled(window_.session().frame() != nullptr);
    mode_->setChecked(editor_.editing());

    const QUndoStack& history = document_.history();
    const auto quoted = [](const QString& label) { return plainMenuText(shortText(label, kLongestLabel)); };
    undo_->setEnabled(history.canUndo());
    undo_->setText(history.canUndo() ? tr("&Undo “%1”").arg(quoted(history.undoText())) : tr("&Undo"));
    redo_->setEnabled(history.canRedo());
    redo_->setText(history.canRedo() ? tr("&Redo “%1”").arg(quoted(history.redoText())) : tr("&Redo"));
    assignKeys();
}

void EditMenu::followCommands() {
    const std::size_t commands = window_.session().frame()->outline->branch().journal.size();
    if (commands != commandsAfter_.size()) {
        commandsAfter_.resize(commands, document_.history().index());
        assignKeys();
    }
}

void EditMenu::assignKeys() {
    const QUndoStack& edits = document_.history();
    const Frame* frame = window_.session().frame().get();
    const bool undoEdit =
        commandsAfter_.empty() ? edits.count() > 0 || editor_.editing() : commandsAfter_.back() < edits.index();
    const bool redoEdit = (!frame || frame->outline->redo.empty()) && (edits.count() > 0 || editor_.editing());
    const auto share = [this](const QList<QKeySequence>& keys, QAction* own, const char* name, bool ours) {
        auto* other = window_.findChild<QAction*>(name);
        if (own->shortcuts().isEmpty() == ours) {
            giveKeys(keys, ours ? own : other, ours ? other : own);
        }
    };
    share({Qt::CTRL | Qt::Key_Z}, undo_, "undo", undoEdit);
    share({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, redo_, "redo", redoEdit);
    share({Qt::CTRL | Qt::Key_S}, save_, "save-recording", editor_.editing() || document_.modified());
}

}  // namespace sandtable
