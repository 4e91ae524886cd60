// A screenshot as the command line asks for it. For the window's thread.
#pragma once

#include <optional>
#include <string>

#include "ui/pictures/picture.h"

namespace sandtable {

class MainWindow;

struct ShotRequest {
    bool map = false;
    std::string chart;  ///< A measure, "queue depth" or "ENTITY:FIELD". With neither this nor `map`, the window.
    PictureExtras extras{.clock = false, .legend = false};
    std::string follow;
    std::optional<double> width;  ///< Of the map's view, in metres.

    /// Once the file is open: asks the session for what the picture will need.
    void prepare(MainWindow& window, QSize pixels) const;

    /// Once the session has answered. What went wrong, if anything did.
    std::optional<QString> save(MainWindow& window, QSize pixels, const QString& file) const;
};

}  // namespace sandtable
