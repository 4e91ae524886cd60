// The map for a picture or a film: framed for its size, with a clock and a legend. For one thread at a time.
#pragma once

#include <QSize>
#include <optional>
#include <string>

#include "ui/map/map_painter.h"
#include "ui/pictures/map_legend.h"
#include "ui/pictures/picture.h"

namespace sandtable {

/// The view that a picture of this size has when no window gives it one.
QSize standardView(QSize pixels);

/// Gives the camera the picture's shape, keeping all that it showed, and returns the picture's scale. A larger picture
/// is magnified; in a smaller one, text and symbols keep their size.
double reframe(Camera& camera, QSize pixels);

/// Makes the view so many metres wide.
void setViewWidth(Camera& camera, double metres);

/// False, and nobody is selected, if no living entity has that name.
bool selectByName(MapScene& scene, const std::string& name);
void centreOnSelection(MapScene& scene);

/// That no entity has this name, and which one was perhaps meant.
std::string strangerText(const Frame& frame, const std::string& name);

/// "T+00:22:00.0" and, where the scenario has a calendar, "2026-05-04 06:22:00 UTC".
std::pair<QString, QString> clockLines(const Frame& frame);

/// For a film it keeps labels and the legend steady from one frame to the next.
class MapPicture {
public:
    explicit MapPicture(const PictureExtras& extras) : extras_(extras) {}

    /// Fills the camera's viewport, without what only the pointer or a tool brings.
    void paint(QPainter& painter, MapScene scene);

private:
    PictureExtras extras_;
    MapPainter map_;
    MapLegend legend_;
};

}  // namespace sandtable
