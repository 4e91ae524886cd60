// The nodes that take part in the run: the state, latency and entities of each. For the window's thread.
#pragma once

#include <vector>

#include "ui/panels/panel.h"

class QAction;
class QLabel;

namespace sandtable {

struct NodeStatus;

class NodesPanel : public Panel {
    Q_OBJECT

public:
    explicit NodesPanel(Session& session);

    /// Offers the window's actions for listening and for stopping that.
    void offer(QAction* listen, QAction* stop);

    /// The address is empty if nothing listens.
    void showNodes(const QString& address, std::vector<NodeStatus> nodes, std::uint64_t turnedAway);

    /// The node of the highlighted row, or null.
    const NodeStatus* picked() const;
    QAction* dropAction() const { return drop_; }

private:
    class Model;

    void present(const Frame& /*frame*/) override {}
    void enableDrop();

    Model* model_;
    LiveTable* table_;
    QLabel* caption_;
    QAction* drop_;
    QWidget* listen_;
    QWidget* stop_;
};

}  // namespace sandtable
