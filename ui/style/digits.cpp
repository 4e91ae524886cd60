#include "ui/style/digits.h"

#include <QGlyphRun>
#include <QPainter>
#include <cmath>

#include "ui/map/sprite.h"

namespace sandtable {

Digits::Digits(const QFont& font) : font_(font), raw_(QRawFont::fromFont(font)) {}

Digits::Glyph Digits::glyph(QChar character) const {
    if (const auto known = glyphs_.constFind(character); known != glyphs_.constEnd()) {
        return *known;
    }
    const QFontMetricsF metrics(font_);
    const qreal own = metrics.horizontalAdvance(character);
    const qreal advance = character.isDigit() ? metrics.horizontalAdvance('0') : own;
    const quint32 index = raw_.glyphIndexesForString(character).value(0);
    return glyphs_[character] = {index, (advance - own) / 2, advance};
}

int Digits::width(const QString& text) const {
    qreal sum = 0;
    for (const QChar character : text) {
        sum += glyph(character).advance;
    }
    return static_cast<int>(std::ceil(sum));
}

void Digits::draw(QPainter& painter, const QRect& box, Qt::Alignment side, const QString& text) const {
    QList<quint32> indexes;
    QList<QPointF> positions;
    indexes.reserve(text.size());
    positions.reserve(text.size());
    qreal x = 0;
    for (const QChar character : text) {
        const Glyph next = glyph(character);
        indexes.append(next.index);
        positions.append({x + next.inset, 0});
        x += next.advance;
    }
    if (indexes.contains(0U) || isDrawing(painter)) {
        painter.setFont(font_);
        painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter), text);
        return;
    }
    QGlyphRun run;
    run.setRawFont(raw_);
    run.setGlyphIndexes(indexes);
    run.setPositions(positions);
    const qreal left = side.testFlag(Qt::AlignRight) ? box.x() + box.width() - x : box.x();
    painter.drawGlyphRun({left, std::round(box.y() + (box.height() + raw_.ascent() - raw_.descent()) / 2)}, run);
}

Readout::Readout(const QString& name, const QString& sample, const QFont& font, const QColor& colour,
                 Qt::Alignment side)
    : digits_(font), ink_(colour), side_(side) {
    setAccessibleName(name);
    setToolTip(name);
    setFixedSize(digits_.width(sample), QFontMetrics(font).height());
}

void Readout::setText(const QString& text) {
    if (text == text_) {
        return;
    }
    text_ = text;
    if (const int needed = digits_.width(text); needed > width()) {
        setFixedWidth(needed);
    }
    update();
}

void Readout::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(ink_.colour());
    digits_.draw(painter, rect(), side_, text_);
}

}  // namespace sandtable
