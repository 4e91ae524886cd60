// Draws a scene into an image of any size and pixel ratio. It needs no widget, and keeps what it can from one picture
// to the next. For one thread at a time.
#pragma once

#include <QImage>
#include <functional>
#include <memory>
#include <optional>
#include <tuple>

#include "ui/map/basemap.h"
#include "ui/map/crowd.h"
#include "ui/map/ghost_layer.h"
#include "ui/map/labels.h"
#include "ui/map/rasters/raster_layers.h"
#include "ui/map/scene.h"
#include "ui/map/shape_layers.h"
#include "ui/map/theme.h"

namespace sandtable {

class MapPainter {
public:
    /// Paints over all but the scale bar and the base maps' credits.
    using Inset = std::function<void(QPainter&)>;

    explicit MapPainter(const MapTheme& theme = mapTheme()) : theme_(theme) {}

    const MapTheme& theme() const { return theme_; }
    void setTheme(const MapTheme& theme);

    /// The size is the camera's, times `pixelRatio`. The next call draws over the picture: copy it to keep it.
    const QImage& paint(const MapScene& scene, double pixelRatio, const Inset& inset = {});

    /// The same as lines and text, for a painter that makes a vector drawing. It fills the camera's viewport.
    void draw(QPainter& painter, const MapScene& scene, const Inset& inset = {});

    /// Tiles are on their way, so a later picture of the same scene may show more.
    bool awaitsTiles() const { return rasters_.awaited(); }

private:
    using BaseKey =
        std::tuple<Camera, double, QFont, std::bitset<16>, std::shared_ptr<const Setting>, RasterLayers::Stamp, bool>;

    void paintBase(const MapScene& scene, double pixelRatio);
    void paintBaseLayers(QPainter& painter, const MapScene& scene);
    void paintStory(QPainter& painter, const MapScene& scene, const Inset& inset);

    MapTheme theme_;
    Basemap basemap_;
    RasterLayers rasters_;
    ShapeLayers shapes_;
    Lettering lettering_;
    Crowd crowd_;
    GhostLayer ghosts_;

    std::optional<BaseKey> baseKey_;
    QImage base_;
    LabelSpace baseSpace_;
    QImage picture_;
};

}  // namespace sandtable
