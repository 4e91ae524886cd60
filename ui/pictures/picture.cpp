#include "ui/pictures/picture.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>
#include <QSaveFile>
#include <algorithm>

#include "core/formats/calendar.h"
#include "core/playback/frame.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {

std::optional<QSize> pictureSizeFrom(const QString& text) {
    const auto match = QRegularExpression("^ *([0-9]+) *[xX×] *([0-9]+) *$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const auto fits = [](int side) { return side >= kLeastPictureSide && side <= kMostPictureSide; };
    return fits(size.width()) && fits(size.height()) ? std::optional(size) : std::nullopt;
}

QString withoutControls(QString text) {
    std::ranges::replace_if(
        text, [](QChar each) { return each.category() == QChar::Other_Control || each.unicode() >= 0xfffe; }, u' ');
    return text;
}

Provenance provenanceOf(const Frame& frame) {
    const Setting& setting = *frame.setting;
    Provenance provenance{{"Scenario", withoutControls(qText(setting.name))},
                          {"Time", qText(secondsText(frame.time))},
                          {"Seed", QString::number(setting.seed)},
                          {"Software", "Sandtable " SANDTABLE_VERSION}};
    if (setting.start) {
        provenance["Calendar"] = qText(calendarText(setting.start->laterBy(frame.time)));
    }
    if (frame.outline && !frame.outline->branch().journal.empty()) {
        provenance["Branch"] = withoutControls(qText(frame.outline->branch().name));
    }
    return provenance;
}

void inscribe(QImage& image, const Provenance& provenance) {
    for (const auto& [key, text] : provenance.asKeyValueRange()) {
        image.setText(key, text);
    }
}

QString summaryOf(const Provenance& provenance) {
    return provenance.isEmpty() ? QString("Sandtable")
                                : QCoreApplication::translate("Picture", "%1 at %2 s, seed %3")
                                      .arg(provenance["Scenario"], provenance["Time"], provenance["Seed"]);
}

std::optional<PictureFormat> pictureFormatOf(const QString& file) {
    const QString ending = QFileInfo(file).suffix().toLower();
    const auto* const known =
        std::ranges::find_if(kPictureEndings, [&](const char* each) { return ending.isEmpty() || ending == each; });
    return known == kPictureEndings.end() ? std::nullopt
                                          : std::optional(static_cast<PictureFormat>(known - kPictureEndings.begin()));
}

QImage imageOf(const Picture& picture) {
    // Small text is clearer when it is shrunk than when it is painted small.
    const bool shrunk = picture.scale < 1;
    QImage image(shrunk ? picture.size().toSize() : picture.pixels, QImage::Format_RGB32);
    if (image.isNull()) {
        return image;
    }
    image.setDevicePixelRatio(shrunk ? 1 : picture.scale);
    image.fill(theme().surface);
    {
        QPainter painter(&image);
        picture.paint(painter);
    }
    image.setDevicePixelRatio(1);
    if (shrunk) {
        image = image.scaled(picture.pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    inscribe(image, picture.provenance);
    return image;
}

std::optional<QString> saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit()) {
        return std::nullopt;
    }
    return QCoreApplication::translate("Picture", "%1: cannot be written: %2").arg(path, file.errorString());
}

std::optional<QString> savePng(const QString& path, const QImage& image) {
    QBuffer png;
    if (!image.save(&png, "PNG")) {
        return QCoreApplication::translate("Picture", "%1: the picture cannot be made").arg(path);
    }
    return saveFile(path, png.data());
}

std::optional<QString> savePicture(const QString& path, const Picture& picture) {
    const std::optional<PictureFormat> format = pictureFormatOf(path);
    if (!format) {
        return QCoreApplication::translate("Picture", "%1: a picture's name ends in .png, .svg or .pdf").arg(path);
    }
    return format == PictureFormat::Png
               ? savePng(path, imageOf(picture))
               : saveFile(path, format == PictureFormat::Svg ? svgOf(picture) : pdfOf(picture));
}

}  // namespace sandtable
