// Text in which all digits are equally wide, so that running numbers stand still and columns line up. Qt before 6.7
// cannot ask a font for that. It also spares the shaping of text that changes in every frame. For the window's thread.
#pragma once

#include <QFont>
#include <QHash>
#include <QRawFont>
#include <QWidget>

#include "ui/style/theme.h"

namespace sandtable {

class Digits {
public:
    explicit Digits(const QFont& font);

    int width(const QString& text) const;

    /// In the painter's pen, centred from top to bottom.
    void draw(QPainter& painter, const QRect& box, Qt::Alignment side, const QString& text) const;

private:
    struct Glyph {
        quint32 index = 0;  ///< 0 if the font lacks it.
        qreal inset = 0;
        qreal advance = 0;
    };

    Glyph glyph(QChar character) const;

    QFont font_;
    QRawFont raw_;
    mutable QHash<QChar, Glyph> glyphs_;
};

/// A label for running numbers. It never shrinks, so its neighbours stay where they are.
class Readout : public QWidget {
    Q_OBJECT

public:
    /// It starts as wide as `sample`.
    Readout(const QString& name, const QString& sample, const QFont& font, const QColor& colour,
            Qt::Alignment side = Qt::AlignLeft);

    void setText(const QString& text);
    const QString& text() const { return text_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Digits digits_;
    Ink ink_;
    Qt::Alignment side_;
    QString text_;
};

}  // namespace sandtable
