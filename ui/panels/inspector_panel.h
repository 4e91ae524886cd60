// Everything about the selected entity, or about the world if none is selected. For the window's thread.
#pragma once

#include <optional>
#include <string>

#include "core/world/entity.h"
#include "ui/panels/panel.h"

class QLabel;

namespace sandtable {

struct Probe;

class InspectorPanel : public Panel {
    Q_OBJECT

public:
    explicit InspectorPanel(Session& session);

    /// The name of the highlighted field, if a command can set it.
    std::string pickedField() const;

    /// What plots the highlighted field, if that is a number; and the place on the screen for a menu about it.
    std::optional<Probe> pickedProbe() const;
    QPoint belowPicked() const;

    /// For the menu of a row.
    void addRowAction(QAction* action);

signals:
    void pickChanged();

    /// The user has picked a number up, to drop it on the charts.
    void dragBegan();

    /// By a double click or Enter on such a field.
    void settingAsked(const std::string& field);

private:
    class Model;

    void present(const Frame& frame) override;
    void ask() override;
    void introduce(const Identity* who);

    Model* model_;
    LiveTable* table_;
    QLabel* symbol_;
    QLabel* name_;
    QLabel* kind_;
    QLabel* story_;
    std::pair<std::uint64_t, EntityId> introduced_;  ///< In which run, and who.
};

}  // namespace sandtable
