// How Qt's own widgets look: Fusion, with a style sheet and a few parts drawn anew. For the window's thread.
#pragma once

#include <QProxyStyle>

namespace sandtable {

class WidgetStyle final : public QProxyStyle {
public:
    WidgetStyle();

    /// Its colours are named as `setThemedStyle` takes them.
    static QString sheet();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
};

}  // namespace sandtable
