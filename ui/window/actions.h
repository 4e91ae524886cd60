// Everything that the user can ask of the window, with its menu entry, shortcut and button. For the window's thread.
#pragma once

#include <QKeySequence>
#include <QObject>
#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace sandtable {

class GoMenu;
class MainWindow;
class RunMenu;
class SideMenu;

class Actions : public QObject {
    Q_OBJECT

public:
    /// Fills the window's menu bar.
    explicit Actions(MainWindow& window);

    void fill(QToolBar& bar, QWidget* transport);
    RunMenu& runMenu() const { return *run_; }
    GoMenu& goMenu() const { return *go_; }

    /// An action that waits for a scenario to be open.
    QAction* add(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& effect);

    /// Sets its text, and a tool tip that gives its key and what it does: see action_tips.h.
    static void describe(QAction& action, const QString& text);

    /// Asks for a file to open.
    void browse();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addFileMenu();
    void addRunMenus();
    void addViewMenu();
    void addPanelsMenu(QMenu& view);
    void addHelpMenu();
    void listRecentFiles(QMenu& menu);

    /// Esc cancels a load, or else a seek, or else selects nothing.
    void assignEscape();

    MainWindow& window_;
    RunMenu* run_ = nullptr;
    GoMenu* go_ = nullptr;
    QAction* cancelLoad_ = nullptr;
    QAction* cancelSeek_ = nullptr;
    QAction* deselect_ = nullptr;
    QMenu* pictures_ = nullptr;
    QMenu* layers_ = nullptr;
    SideMenu* sides_ = nullptr;
};

}  // namespace sandtable
