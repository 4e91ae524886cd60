#include "ui/pictures/screenshot.h"

#include <QEvent>
#include <QPainter>
#include <algorithm>

#include "ui/map/map_view.h"
#include "ui/pictures/chart_picture.h"
#include "ui/pictures/map_picture.h"
#include "ui/style/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

/// While it lives it paints in the map's place, which would only give its pixels for the screen.
class MapStandIn final : public QObject {
public:
    MapStandIn(MapView& map, const PictureExtras& extras) : map_(map), picture_(extras) {
        map.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*map*/, QEvent* event) override {
        if (event->type() != QEvent::Paint || !map_.scene().frame) {
            return false;
        }
        QPainter painter(&map_);
        picture_.paint(painter, map_.scene());
        return true;
    }

private:
    MapView& map_;
    MapPicture picture_;
};

Picture windowPicture(MainWindow& window, QSize pixels, const PictureExtras& extras) {
    const std::shared_ptr<const Frame>& frame = window.session().frame();
    Picture picture{pixels, std::min(1.0 * pixels.width() / window.width(), 1.0 * pixels.height() / window.height())};
    picture.provenance = frame ? provenanceOf(*frame) : Provenance();
    picture.paint = [&window, extras, size = picture.size()](QPainter& painter) {
        MapStandIn standIn(window.workspace().map(), extras);
        const QSize spare = (size - window.size()).toSize() / 2;
        painter.fillRect(QRectF({0, 0}, size), theme().chrome);
        window.render(&painter, {spare.width(), spare.height()});
    };
    return picture;
}

}  // namespace

Picture mapPicture(MapScene scene, QSize pixels, const PictureExtras& extras) {
    Picture picture{pixels, reframe(scene.camera, pixels), {}, provenanceOf(*scene.frame)};
    picture.paint = [scene = std::move(scene), extras](QPainter& painter) { MapPicture(extras).paint(painter, scene); };
    return picture;
}

Picture pictureOf(MainWindow& window, const Shot& shot) {
    if (shot.subject == Shot::Subject::Window) {
        return windowPicture(window, shot.pixels, shot.extras);
    }
    const std::shared_ptr<const Frame>& frame = window.session().frame();
    if (shot.subject == Shot::Subject::Chart) {
        return chartPicture(frame, shot.chart, shot.pixels, shot.extras);
    }
    Picture picture = mapPicture(window.workspace().map().scene(), shot.pixels, shot.extras);
    picture.provenance = provenanceOf(*frame);  // A side's view does not know its branch.
    return picture;
}

}  // namespace sandtable
