#include "ui/nodes/nodes_panel.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>

#include "core/cluster/nodes/centre.h"
#include "ui/panels/live_table.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

Cell stateCell(const NodeStatus& node) {
    switch (node.state) {
        case NodeStatus::State::Expected:
            return {NodesPanel::tr("Not joined yet"), node.awaited ? Cell::Tone::Accent : Cell::Tone::Muted};
        case NodeStatus::State::Connected:
            return {NodesPanel::tr("Connected")};
        case NodeStatus::State::Late:
            return {NodesPanel::tr("Late, awaited"), Cell::Tone::Accent};
        case NodeStatus::State::Lost:
            return node.awaited ? Cell{NodesPanel::tr("Lost, awaited"), Cell::Tone::Accent}
                                : Cell{NodesPanel::tr("Lost"), Cell::Tone::Muted};
        case NodeStatus::State::Dropped:
            return {NodesPanel::tr("Dropped"), Cell::Tone::Muted};
        case NodeStatus::State::Left:
            break;
    }
    return {NodesPanel::tr("Has left"), Cell::Tone::Muted};
}

Cell entitiesCell(const NodeStatus& node) {
    QStringList names;
    for (const std::string& name : node.entities) {
        names << qText(name);
    }
    return {node.entityCount > node.entities.size() ? countText(node.entityCount) + ": " + names.join(", ") + ", …"
                                                    : names.join(", ")};
}

}  // namespace

class NodesPanel::Model : public LiveModel {
public:
    Model()
        : LiveModel({{NodesPanel::tr("Node"), 96},
                     {NodesPanel::tr("State"), 104},
                     {NodesPanel::tr("Latency"), 80, TableColumn::Kind::Number},
                     {NodesPanel::tr("Entities"), 120, TableColumn::Kind::Main},
                     {NodesPanel::tr("Frames"), 76, TableColumn::Kind::Number},
                     {NodesPanel::tr("Refused"), 72, TableColumn::Kind::Number}}) {}

    void show(std::vector<NodeStatus> nodes) {
        replace(nodes.size(), [&] { nodes_ = std::move(nodes); });
    }

    const NodeStatus* withKey(std::optional<std::uint64_t> wanted) const {
        for (int row = 0; row < std::ssize(nodes_); ++row) {
            if (key(row) == wanted) {
                return &nodes_[row];
            }
        }
        return nullptr;
    }

    EntityId entity(int row) const override { return nodes_[row].firstEntity; }
    std::uint64_t key(int row) const override { return std::hash<std::string>()(nodes_[row].name); }

    Cell cell(int row, int column) const override {
        const NodeStatus& node = nodes_[row];
        switch (column) {
            case 0:
                return {qText(node.name)};
            case 1:
                return stateCell(node);
            case 2:
                return {node.frames == 0 ? QString() : fixedText(Time(node.latency).seconds() * 1000, 2) + " ms",
                        node.connected() ? Cell::Tone::Plain : Cell::Tone::Muted};
            case 3:
                return entitiesCell(node);
            case 4:
                return {countText(node.frames)};
            default:
                return {.text = countText(node.refused),
                        .tone = node.refused > 0 ? Cell::Tone::Accent : Cell::Tone::Muted,
                        .tip = qText(node.lastRefusal)};
        }
    }

private:
    std::vector<NodeStatus> nodes_;
};

NodesPanel::NodesPanel(Session& session)
    : Panel(session),
      model_(new Model),
      table_(new LiveTable(model_, tr("Nodes"))),
      caption_(plainLabel({}, themeFont(), theme().muted)),
      drop_(new QAction(tr("Drop the pi&cked node"), this)),
      listen_(buttonFor(drop_)),
      stop_(buttonFor(drop_)) {
    drop_->setObjectName("drop-node");
    caption_->setObjectName("listening");
    caption_->setWordWrap(true);
    caption_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QWidget* dropButton = buttonFor(drop_);
    dropButton->setAccessibleName(drop_->iconText());
    addTable(table_, {listen_, stop_, dropButton, caption_});
    table_->setAlternatingRowColors(true);
    table_->addAction(drop_);
    connect(table_, &LiveTable::chosenChanged, this, &NodesPanel::enableDrop);
    showNodes({}, {}, 0);
}

void NodesPanel::offer(QAction* listen, QAction* stop) {
    for (const auto& [widget, action] : {std::pair(listen_, listen), std::pair(stop_, stop)}) {
        widget->removeAction(drop_);
        static_cast<QToolButton*>(widget)->setDefaultAction(action);
        widget->setAccessibleName(action->iconText());
    }
}

void NodesPanel::showNodes(const QString& address, std::vector<NodeStatus> nodes, std::uint64_t turnedAway) {
    const bool listening = !address.isEmpty();
    model_->show(std::move(nodes));
    table_->setPlaceholder(listening ? tr("Nodes appear here as they connect to %1.").arg(address)
                                     : tr("Models in other processes can join the run as nodes, and appear here. "
                                          "Choose “Listen for nodes” in the Run menu, or start with --listen."));
    listen_->setVisible(!listening);
    stop_->setVisible(listening);
    QString caption = listening ? tr("Listening on\n%1").arg(address) : QString();
    if (turnedAway > 0) {
        caption += '\n' + tr("Wrong tokens: %1").arg(countText(turnedAway));
    }
    caption_->setText(caption);
    enableDrop();
}

const NodeStatus* NodesPanel::picked() const {
    return model_->withKey(table_->chosen());
}

void NodesPanel::enableDrop() {
    drop_->setEnabled(picked() && picked()->state != NodeStatus::State::Dropped &&
                      picked()->state != NodeStatus::State::Left);
}

}  // namespace sandtable
