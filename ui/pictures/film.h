// Films the map over a span of a run, off screen, on the calling thread, which may be any.
#pragma once

#include <QString>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/playback/take.h"
#include "ui/map/scene.h"
#include "ui/pictures/picture.h"

namespace sandtable {

constexpr double kMostFramesPerSecond = 240;
constexpr QSize kDefaultFilmSize(1280, 720);

/// From 1 to the limit; nothing if it is anything else.
std::optional<double> framesPerSecondFrom(const QString& text);

/// The slowest round speed, from 1×, at which a film of this span takes at most a minute.
double filmSpeedFor(Time span);

/// Which times a film shows: `from`, and then one for each frame, while that is before `until`.
struct FilmSpan {
    Time from;
    Time until;
    double speed = 1;
    double framesPerSecond = 30;

    Time timeOf(std::int64_t frame) const;

    /// Throws std::invalid_argument if that makes no film, or one that is too long.
    std::int64_t frames() const;
};

struct FilmOptions {
    QString file;  ///< NAME.mp4, or NAME.png for numbered frames.
    Time from;
    std::optional<Time> until;    ///< Default: where the recording ends, or else the scenario.
    std::optional<double> speed;  ///< Default: `filmSpeedFor`.
    double framesPerSecond = 30;
    QSize pixels = kDefaultFilmSize;  ///< An MP4's odd sides get a pixel more.
    PictureExtras extras;

    /// The window's camera, layers and selection. Default: all layers, fitted to the scenario.
    std::optional<MapScene> view;
    std::string side;             ///< Whose view it is, unless empty.
    std::string follow;           ///< Kept in the middle while it lives, unless empty.
    std::optional<double> width;  ///< Of the view, in metres.
    int threads = 0;

    /// Called often, and throws Cancelled to end the film. While `done` is 0 the run is on its way to `from`.
    std::function<void(std::int64_t done, std::int64_t frames)> progress;
};

struct FilmReport {
    std::int64_t frames = 0;
    double seconds = 0;
    std::optional<Time> endedAt;  ///< If the run ended before `until`, and the film with it.

    /// For people: "180 frames, 6 s".
    QString text() const;
};

/// Throws BadInput if the options do not suit the take, Cancelled, or another exception if the run or the output
/// fails. In all those cases earlier files stay as they were.
FilmReport makeFilm(const Take& take, const FilmOptions& options);

}  // namespace sandtable
