// Lists the window's keys, as its menus and panels have them now. For the window's thread.
#pragma once

#include <QDialog>

class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace sandtable {

class MainWindow;

class KeysDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    explicit KeysDialog(MainWindow& window);

private:
    QTreeWidgetItem* addGroup(const QString& title);
    void addActionsOf(const QWidget& holder, QTreeWidgetItem* group);
    void addOtherKeys();
    void filter(const QString& words);

    QTreeWidget* list_;
    QList<const QAction*> listed_;
};

}  // namespace sandtable
