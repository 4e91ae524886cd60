// The switches of the map's layers and of its legend, which the window remembers. For the window's thread.
#pragma once

#include <QMenu>

namespace sandtable {

class MapView;
class Preferences;

class LayerMenu : public QMenu {
    Q_OBJECT

public:
    LayerMenu(MapView& map, Preferences& preferences, QWidget* parent);

protected:
    /// A click leaves the menu open, so that several layers can be switched in a row.
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QAction* addSwitch(const QString& name, const QString& title, bool usual, const std::function<void(bool)>& show);

    Preferences& preferences_;
};

}  // namespace sandtable
