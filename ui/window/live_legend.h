// The legend on the window's map. For the window's thread.
#pragma once

#include <QObject>
#include <QTimer>
#include <bitset>
#include <memory>
#include <optional>
#include <tuple>

#include "ui/pictures/map_legend.h"

namespace sandtable {

class MapView;
struct Setting;

class LiveLegend : public QObject {
    Q_OBJECT

public:
    explicit LiveLegend(MapView& map);

    void setShown(bool shown);
    const MapLegend& legend() const { return legend_; }

private:
    /// The scenario, the side whose view it is, the hidden layers, the theme and the map's size.
    using Subject = std::tuple<std::shared_ptr<const Setting>, std::string, std::bitset<16>, bool, QSize>;

    void paint(QPainter& painter);
    void survey();

    MapView& map_;
    MapLegend legend_;
    std::optional<Subject> subject_;  ///< When it changes, the legend begins anew.
    QTimer nextSurvey_;               ///< A survey reads every entity, which is too much for each frame.
    bool shown_ = false;
};

}  // namespace sandtable
