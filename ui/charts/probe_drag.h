// Carries a probe from the inspector, or from one plot to another. For the window's thread.
#pragma once

#include <QDataStream>
#include <QDrag>
#include <QIODevice>
#include <QLabel>
#include <QMimeData>
#include <memory>

#include "ui/charts/trace.h"
#include "ui/style/theme.h"

namespace sandtable {

constexpr const char* kProbeFormat = "application/x-sandtable-probe";

inline std::unique_ptr<QMimeData> mimeOf(const Probe& probe) {
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly)
        << static_cast<quint8>(probe.source) << QByteArray::fromStdString(probe.entity)
        << QByteArray::fromStdString(probe.name);
    auto mime = std::make_unique<QMimeData>();
    mime->setData(kProbeFormat, bytes);
    return mime;
}

inline std::optional<Probe> probeIn(const QMimeData& mime) {
    QDataStream stream(mime.data(kProbeFormat));
    quint8 source = 0;
    QByteArray entity;
    QByteArray name;
    stream >> source >> entity >> name;
    if (stream.status() != QDataStream::Ok || source > static_cast<quint8>(Probe::Source::QueueDepth)) {
        return std::nullopt;
    }
    return Probe{static_cast<Probe::Source>(source), entity.toStdString(), name.toStdString()};
}

/// Returns when it is dropped. `source` must outlast that.
inline void dragProbe(const Probe& probe, QWidget& source) {
    const std::unique_ptr<QLabel> tag(plainLabel(titleOf(probe).left(60), themeFont(kTextPixels, QFont::Medium)));
    setThemedStyle(tag.get(), "QLabel { color: @onAccent; background: @accent; padding: 3px 8px; }");
    auto* drag = new QDrag(&source);
    drag->setMimeData(mimeOf(probe).release());
    drag->setPixmap(tag->grab());
    drag->setHotSpot({-14, -14});
    drag->exec(Qt::CopyAction);
}

}  // namespace sandtable
