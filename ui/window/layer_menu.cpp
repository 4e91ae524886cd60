#include "ui/window/layer_menu.h"

#include <QMouseEvent>

#include "ui/map/map_view.h"
#include "ui/window/live_legend.h"
#include "ui/window/preferences.h"

namespace sandtable {

LayerMenu::LayerMenu(MapView& map, Preferences& preferences, QWidget* parent)
    : QMenu(tr("Map &layers"), parent), preferences_(preferences) {
    setObjectName("layers");
    auto* legend = new LiveLegend(map);
    addSwitch("legend", tr("Legend"), false, [legend](bool on) {
        legend->setShown(on);
    })->setShortcut(Qt::SHIFT | Qt::Key_L);
    addSeparator();

    QList<QAction*> layers;
    const auto offer = [&](MapLayer layer, const QString& name, const QString& title) {
        layers << addSwitch(name, title, true, [&map, layer](bool on) { map.setLayerVisible(layer, on); });
    };
    offer(MapLayer::Labels, "labels", tr("Labels"));
    offer(MapLayer::Routes, "routes", tr("Routes"));
    offer(MapLayer::Trails, "trails", tr("Trails"));
    offer(MapLayer::SensorRings, "rings", tr("Sensor rings"));
    offer(MapLayer::Contacts, "contacts", tr("Contacts"));
    offer(MapLayer::Flights, "flights", tr("Messages and effects"));
    offer(MapLayer::Zones, "zones", tr("Zones"));
    offer(MapLayer::Overlays, "overlays", tr("Overlays"));
    addSeparator();
    offer(MapLayer::Towns, "towns", tr("Towns"));
    offer(MapLayer::Graticule, "graticule", tr("Graticule"));
    offer(MapLayer::Relief, "relief", tr("Shaded relief"));
    offer(MapLayer::Basemap, "basemaps", tr("Base maps"));
    offer(MapLayer::Fade, "fade", tr("Fade the base maps"));
    addSeparator();
    addAction(tr("Switch all layers on"), this, [layers] {
        for (QAction* layer : layers) {
            layer->setChecked(true);
        }
    })->setObjectName("all-layers");
}

QAction* LayerMenu::addSwitch(const QString& name, const QString& title, bool usual,
                              const std::function<void(bool)>& show) {
    const QString key = "layers/" + name;
    const QVariant kept = preferences_.value(key);
    QAction* action = addAction(title);
    action->setObjectName("layer-" + name);
    action->setCheckable(true);
    action->setChecked(kept.isValid() ? kept.toBool() : usual);
    show(action->isChecked());
    connect(action, &QAction::toggled, this, [this, key, show](bool on) {
        preferences_.set(key, on);
        show(on);
    });
    return action;
}

void LayerMenu::mouseReleaseEvent(QMouseEvent* event) {
    if (QAction* action = actionAt(event->pos()); action && action == activeAction() && action->isCheckable()) {
        action->trigger();
    } else {
        QMenu::mouseReleaseEvent(event);
    }
}

}  // namespace sandtable
