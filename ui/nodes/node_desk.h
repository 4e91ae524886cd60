// Listening for nodes from the window: the menu entries, their dialog, and the news of a run that waits. For the
// window's thread.
#pragma once

#include <QObject>
#include <QTimer>
#include <memory>

class QAction;
class QToolButton;

namespace sandtable {

class Actions;
class Centre;
class MainWindow;
class NodesPanel;

class NodeDesk : public QObject {
    Q_OBJECT

public:
    NodeDesk(MainWindow& window, Actions& actions);

    /// Null stops listening.
    void adopt(std::shared_ptr<Centre> centre);
    const std::shared_ptr<Centre>& centre() const { return centre_; }

    /// For the status bar. It shows only while listening.
    QWidget* indicator() const;

signals:
    /// A scenario that waits for nodes is open, and nothing listens.
    void lacking(const QString& words);

private:
    void askToListen();
    void noticeScenario();
    void showNodes();

    MainWindow& window_;
    NodesPanel* panel_;
    QAction* listen_;
    QAction* stop_;
    QToolButton* indicator_;
    std::shared_ptr<Centre> centre_;
    QTimer poll_;
    QString warning_;
};

}  // namespace sandtable
