// A picture that has yet to be painted, and its files. For the thread that may call its `paint`.
#pragma once

#include <QImage>
#include <QMap>
#include <QString>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "core/kernel/time.h"

class QPainter;

namespace sandtable {

struct Frame;

constexpr int kLeastPictureSide = 200;
constexpr int kMostPictureSide = 8192;

/// Reads "1600x900". Nothing unless both sides are within the limits.
std::optional<QSize> pictureSizeFrom(const QString& text);

/// What may be added to a picture.
struct PictureExtras {
    bool clock = true;
    bool legend = true;
    bool scaleBar = true;
    bool allTiles = true;  ///< It waits for the base maps, which a preview must not.
};

/// What a picture is of, by the keys of a PNG's text chunks: Scenario, Time, Seed and more.
using Provenance = QMap<QString, QString>;

Provenance provenanceOf(const Frame& frame);
void inscribe(QImage& image, const Provenance& provenance);

/// "Solent patrol at 90 s, seed 7".
QString summaryOf(const Provenance& provenance);

/// With a space for each character that XML or a command line cannot hold.
QString withoutControls(QString text);

struct Picture {
    QSize pixels;
    double scale = 1;  ///< Pixels for each logical pixel, in which it is painted.
    std::function<void(QPainter&)> paint;
    Provenance provenance;

    QSizeF size() const { return QSizeF(pixels) / scale; }
};

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf };

/// By PictureFormat.
constexpr std::array<const char*, 3> kPictureEndings{"png", "svg", "pdf"};

/// By the ending, in any case. A name without one is a PNG's.
std::optional<PictureFormat> pictureFormatOf(const QString& file);

/// Null if there is no memory for it.
QImage imageOf(const Picture& picture);
QByteArray svgOf(const Picture& picture);
QByteArray pdfOf(const Picture& picture);

/// These answer what went wrong, if anything did. A file that was there is then as it was.
std::optional<QString> saveFile(const QString& path, const QByteArray& bytes);
std::optional<QString> savePng(const QString& path, const QImage& image);
std::optional<QString> savePicture(const QString& path, const Picture& picture);

}  // namespace sandtable
