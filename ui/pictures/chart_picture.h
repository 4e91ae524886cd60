// One chart as a picture of its own. For the window's thread.
#pragma once

#include <memory>

#include "core/playback/frame.h"
#include "ui/pictures/picture.h"

namespace sandtable {

/// The legend names the compared branches, or else the curve.
Picture chartPicture(std::shared_ptr<const Frame> frame, const Probe& probe, QSize pixels, const PictureExtras& extras);

}  // namespace sandtable
