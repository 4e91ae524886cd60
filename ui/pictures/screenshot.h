// Pictures of what the window shows now. For the window's thread.
#pragma once

#include <cstdint>
#include <string>

#include "core/playback/frame.h"
#include "ui/pictures/picture.h"

namespace sandtable {

class MainWindow;
struct MapScene;

struct Shot {
    enum class Subject : std::uint8_t { Window, Map, Chart };

    Subject subject = Subject::Window;
    Probe chart;
    QSize pixels;
    PictureExtras extras{.clock = false, .legend = false};  ///< In a picture of the window, they go on its map.
};

/// That of the window reads it as it is painted. If their shapes differ, the window lies in the picture's middle.
Picture pictureOf(MainWindow& window, const Shot& shot);

/// All that the scene's camera shows, and more where the picture has another shape.
Picture mapPicture(MapScene scene, QSize pixels, const PictureExtras& extras);

}  // namespace sandtable
