// The editor's actions: the Edit menu, its entries in the File menu, and the map's context menu while editing.
// For the window's thread.
#pragma once

#include <QMenu>
#include <functional>
#include <vector>

class QToolBar;

namespace sandtable {

class Document;
class Editor;
class MainWindow;
class MapEditor;

class EditMenu : public QMenu {
    Q_OBJECT

public:
    /// Puts itself into the window's menu bar.
    explicit EditMenu(MainWindow& window);

    void fill(QToolBar& controls);

private:
    QAction* make(QMenu& menu, const QString& name, const QString& text, const QString& purpose,
                  const QList<QKeySequence>& keys, const std::function<void()>& effect);

    /// Its keys work on the map and in the palette alone, because other panels have their own use for them.
    void keepToMap(QAction* action);
    void addFileActions();
    void addHistoryActions();
    void addClipboardActions();
    void addSelectionActions();
    void addTools();
    void addPartActions();
    void addTextActions();
    void followCommands();
    void offerOnMap(QPoint pixel);
    void enableActions();

    /// Ctrl+Z takes back edits and commands in the order in which they were made; Ctrl+S to the scenario while it is
    /// being edited or is unsaved, and otherwise to the recording.
    void assignKeys();

    MainWindow& window_;
    Editor& editor_;
    Document& document_;
    MapEditor& map_;
    QList<QAction*> needDocument_;
    QList<QAction*> needEditing_;
    QList<QAction*> needSelection_;
    QAction* mode_ = nullptr;
    QAction* save_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    std::vector<int> commandsAfter_;  ///< For each command that stands, how many edits came before it.
};

}  // namespace sandtable
