#include "ui/map/map_view.h"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "core/playback/frame.h"
#include "ui/map/browse_tool.h"
#include "ui/map/map_painter.h"
#include "ui/map/story_layers.h"

namespace sandtable {
namespace {

constexpr double kZoomStep = 2;
constexpr int kTileWatchMilliseconds = 60;

}  // namespace

MapView::MapView(QWidget* parent) : QWidget(parent), painter_(std::make_unique<MapPainter>()) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Map"));
    installEventFilter(new BrowseTool(this));
    tileWatch_.setSingleShot(true);
    connect(&tileWatch_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    scene_.camera.resize(size());
    fitTo({});
}

MapView::~MapView() = default;

void MapView::setFrame(std::shared_ptr<const Frame> frame) {
    const bool another = frame && (!scene_.frame || scene_.frame->setting != frame->setting);
    const bool partial = frame && frame->sideView;
    takeFrame(std::move(frame));
    if (!another) {
        setFollowing(following_);  // The entity may have gone.
        refresh();
        return;
    }
    std::vector<Vec3> places = placesToFit(*scene_.frame);
    if (!partial) {
        const std::vector<Vec3>& extent = scene_.frame->setting->extent;
        places.insert(places.end(), extent.begin(), extent.end());
    }
    fitTo(std::move(places));
}

void MapView::setRevisedFrame(std::shared_ptr<const Frame> frame) {
    takeFrame(std::move(frame));
    refresh();
}

void MapView::takeFrame(std::shared_ptr<const Frame> frame) {
    const bool partial = frame && frame->sideView;
    if (partial && scene_.frame && sideOf(*scene_.frame) != sideOf(*frame)) {
        fitted_.reset();  // It may hold places that this side does not know.
    }
    takeRival(frame.get());
    scene_.frame = partial ? sideFilter_.apply(*frame, *frame->sideView) : std::move(frame);
}

void MapView::takeRival(const Frame* frame) {
    const Branch* other = frame && frame->comparison ? frame->outline->find(frame->comparison->other) : nullptr;
    if (!other) {
        scene_.rival.reset();
        return;
    }
    if (!scene_.rival || scene_.rival->branch != other->id || scene_.frame->run != frame->run) {
        rivalFilter_.forget();  // Two branches may give different rosters the same version.
    }
    scene_.rival = MapScene::Rival{.branch = other->id};
    MapScene::Rival& rival = *scene_.rival;
    rival.name = QString::fromStdString(other->name);
    rival.ourName = QString::fromStdString(frame->outline->branch().name);
    const std::shared_ptr<const Frame>& theirs = frame->rival;
    if (!theirs || theirs->status.mode == Status::Mode::Seeking) {
        rival.remark = tr(" · computing…");
        return;
    }
    if (theirs->time < frame->time && theirs->status.mode != Status::Mode::Paused) {
        rival.remark = tr(" · ended at %1").arg(QString::fromStdString(spanText(theirs->time)));
    }
    const SideView blind{sideOf(*frame), {}};
    rival.frame = frame->sideView ? rivalFilter_.apply(*theirs, theirs->sideView ? *theirs->sideView : blind) : theirs;
}

void MapView::setHint(const QString& hint) {
    scene_.hint = hint;
    setAccessibleDescription(hint);
    update();
}

void MapView::setSelected(EntityId entity) {
    scene_.selected = entity;
    refresh();
}

void MapView::setFollowing(bool following) {
    following = following && (!scene_.selected || isOnMap(scene_.selected));
    if (std::exchange(following_, following) != following) {
        refresh();
        emit followingChanged(following);
    }
}

bool MapView::following() const {
    return following_;
}

void MapView::fit() {
    std::vector<Vec3> places;
    if (scene_.frame) {
        places = placesToFit(*scene_.frame);
        if (scene_.rival && scene_.rival->frame) {
            std::ranges::copy(placesToFit(*scene_.rival->frame), std::back_inserter(places));
        }
        if (places.empty() && !scene_.frame->sideView) {
            places = scene_.frame->setting->extent;
        }
    }
    fitTo(std::move(places));
}

void MapView::fitTo(std::vector<Vec3> places) {
    setFollowing(false);
    scene_.camera.fit(places);
    fitted_ = std::move(places);
    refresh();
}

void MapView::zoomIn() {
    zoom(kZoomStep, camera().viewport().center());
}

void MapView::zoomOut() {
    zoom(1 / kZoomStep, camera().viewport().center());
}

void MapView::zoom(double factor, QPointF pixel) {
    fitted_.reset();
    scene_.camera.zoom(factor, following_ && isOnMap(scene_.selected) ? camera().viewport().center() : pixel);
    refresh();
}

void MapView::centreOn(EntityId entity) {
    if (isOnMap(entity)) {
        setFollowing(following_ && entity == scene_.selected);
        fitted_.reset();
        scene_.camera.moveTo(toGeodetic(scene_.frame->positions[entity.index]));
        refresh();
    }
}

void MapView::setCamera(const Camera& camera) {
    fitted_.reset();
    scene_.camera = camera;
    scene_.camera.resize(size());
    setFollowing(false);
    refresh();
}

void MapView::setLayerVisible(MapLayer layer, bool visible) {
    scene_.hiddenLayers[static_cast<std::size_t>(layer)] = !visible;
    update();
}

void MapView::setCovered(std::vector<QRectF> boxes) {
    if (scene_.covered != boxes) {
        scene_.covered = std::move(boxes);
        update();
    }
}

void MapView::setServedTiles(std::shared_ptr<TileStore> tiles) {
    scene_.servedTiles = std::move(tiles);
    update();
}

void MapView::setOwnMap(std::shared_ptr<TileStore> tiles) {
    scene_.ownMap = std::move(tiles);
    update();
}

void MapView::setPointer(std::optional<QPointF> pixel) {
    scene_.pointer = pixel;
    refresh();
}

QPointF MapView::positionOf(EntityId entity) const {
    return isOnMap(entity) ? camera().project(scene_.frame->positions[entity.index]) : QPointF();
}

bool MapView::isOnMap(EntityId entity) const {
    return scene_.frame && sandtable::isOnMap(*scene_.frame, entity);
}

void MapView::refresh() {
    if (following_ && isOnMap(scene_.selected)) {
        fitted_.reset();
        scene_.camera.moveTo(toGeodetic(scene_.frame->positions[scene_.selected.index]));
    }
    scene_.hovered = scene_.pointer ? entityAt(scene_, *scene_.pointer) : EntityId();
    update();
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    const auto began = std::chrono::steady_clock::now();
    scene_.font = font();
    if (painter_->theme().dark != mapTheme().dark) {
        painter_->setTheme(mapTheme());
    }
    QPainter painter(this);
    painter.drawImage(QPointF(), painter_->paint(scene_, devicePixelRatio()));
    emit painted(painter);
    if (painter_->awaitsTiles()) {
        tileWatch_.start(kTileWatchMilliseconds);
    }
    ++paintTally_.count;
    paintTally_.time += std::chrono::steady_clock::now() - began;
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    scene_.camera.resize(size());
    if (fitted_) {
        scene_.camera.fit(*fitted_);
    }
    refresh();
}

}  // namespace sandtable
