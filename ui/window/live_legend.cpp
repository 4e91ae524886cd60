#include "ui/window/live_legend.h"

#include <QPainter>

#include "core/playback/frame.h"
#include "ui/map/map_view.h"

namespace sandtable {

LiveLegend::LiveLegend(MapView& map) : QObject(&map), map_(map) {
    nextSurvey_.setSingleShot(true);
    nextSurvey_.setInterval(400);
    connect(&nextSurvey_, &QTimer::timeout, this, &LiveLegend::survey);
    connect(&map, &MapView::painted, this, &LiveLegend::paint);
}

void LiveLegend::setShown(bool shown) {
    shown_ = shown;
    subject_.reset();
    legend_ = {};
    nextSurvey_.stop();
    map_.setCovered({});
    map_.update();
}

void LiveLegend::paint(QPainter& painter) {
    const MapScene& scene = map_.scene();
    if (!shown_ || !scene.frame) {
        return;
    }
    const Subject subject(scene.frame->setting, scene.frame->sideView ? scene.frame->sideView->side : std::string(),
                          scene.hiddenLayers, mapTheme().dark, map_.size());
    if (std::exchange(subject_, subject) != subject) {
        legend_ = MapLegend(mapTheme(), MapLegend::Detail::Lines);
        survey();
    } else if (!nextSurvey_.isActive()) {
        nextSurvey_.start();
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    legend_.paint(painter, scene.font);
    painter.restore();
}

void LiveLegend::survey() {
    // Another scenario's zones would not be those that the legend has listed.
    if (const MapScene& scene = map_.scene();
        subject_ && scene.frame && scene.frame->setting == std::get<0>(*subject_)) {
        legend_.survey(scene);
        map_.setCovered({legend_.box()});
    }
}

}  // namespace sandtable
