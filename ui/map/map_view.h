// The globe with the entities on it. For the window's thread.
#pragma once

#include <QTimer>
#include <QWidget>
#include <memory>
#include <optional>
#include <vector>

#include "core/world/entity.h"
#include "ui/map/paint_tally.h"
#include "ui/map/scene.h"
#include "ui/map/side_filter.h"

namespace sandtable {

class MapPainter;

class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);
    ~MapView() override;

    /// The first frame of another scenario fits the view to it. Of a frame with a side's view, the map knows only what
    /// that side does. A frame's rival is drawn as ghosts.
    void setFrame(std::shared_ptr<const Frame> frame);

    /// The same, but the view stays as it is: the scenario was only edited.
    void setRevisedFrame(std::shared_ptr<const Frame> frame);
    void setSelected(EntityId entity);

    /// Keeps the selected entity in the middle, until the user pans or fits.
    void setFollowing(bool following);
    bool following() const;

    /// Shows all living entities, their routes and their ghosts, and the zones.
    void fit();
    void zoomIn();
    void zoomOut();
    void centreOn(EntityId entity);

    void setLayerVisible(MapLayer layer, bool visible);

    /// What is drawn over the map, for the entities' labels to keep clear of.
    void setCovered(std::vector<QRectF> boxes);

    /// The user's own maps, or null.
    void setServedTiles(std::shared_ptr<TileStore> tiles);
    void setOwnMap(std::shared_ptr<TileStore> tiles);

    /// Where the entity is drawn, in the widget's coordinates.
    QPointF positionOf(EntityId entity) const;

    /// What a MapPainter needs to draw the same picture elsewhere.
    const MapScene& scene() const { return scene_; }
    const Camera& camera() const { return scene_.camera; }
    const PaintTally& paintTally() const { return paintTally_; }

    // For tools, which filter the widget's events. After either, a resize no longer fits the view again.
    void setCamera(const Camera& camera);     ///< Ends following.
    void zoom(double factor, QPointF pixel);  ///< Round the followed entity, if there is one.

    /// Tells the user what to do, until it is set empty.
    void setHint(const QString& hint);

    /// Where to show hover feedback and coordinates for.
    void setPointer(std::optional<QPointF> pixel);

signals:
    /// The user clicked an entity, or (with the default id) the empty map.
    void picked(sandtable::EntityId entity);
    void followingChanged(bool following);

    /// The map is drawn, and a tool may draw over it. Pictures and films leave that out.
    void painted(QPainter& painter);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void takeFrame(std::shared_ptr<const Frame> frame);
    bool isOnMap(EntityId entity) const;
    void takeRival(const Frame* frame);
    void fitTo(std::vector<Vec3> places);
    /// Brings the camera and the hover up to date, and asks for a new picture.
    void refresh();

    MapScene scene_;
    SideFilter sideFilter_;
    SideFilter rivalFilter_;
    std::unique_ptr<MapPainter> painter_;
    std::optional<std::vector<Vec3>> fitted_;  ///< What stays fitted through resizes, until the user moves the view.
    bool following_ = false;
    QTimer tileWatch_;
    PaintTally paintTally_;
};

}  // namespace sandtable
