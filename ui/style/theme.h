// The window's colours, fonts and icons, all in one place. For the window's thread.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QLabel;

namespace sandtable {

struct Theme {
    QColor accent{0x1f6fd0};
    QColor onAccent{0xffffff};
    QColor accentWash{0xe1edfb};  ///< Behind what is selected.
    QColor text{0x1d2733};
    QColor muted{0x5f6c7b};
    QColor faint{0xa9b3bf};
    QColor line{0xd9dee5};
    QColor chrome{0xf3f5f8};   ///< Bars and titles.
    QColor surface{0xffffff};  ///< Tables and charts.
    QColor stripe{0xf8f9fb};
    QColor rival{0xb8620a};  ///< What belongs to the compared branch.
    QColor danger{0xa8231b};
    QColor dangerWash{0xfdecea};

    // The scenario's text. Comments are muted.
    QColor codeKey{0x14569f};
    QColor codeText{0x0a7050};
    QColor codeNumber{0x9a4f00};
    QColor codeExpression{0x7a3fa8};
};

const Theme& theme();

/// Sets the application's style, palette, font and icon.
void applyTheme();

constexpr int kTextPixels = 12;
QFont themeFont(int pixels = kTextPixels, QFont::Weight weight = QFont::Normal);

/// The drawing `name` of resources/icons, in one colour.
QIcon themeIcon(const QString& name, const QColor& colour = theme().text);

/// A label that never takes its text as markup.
QLabel* plainLabel(const QString& text, const QFont& font = themeFont(), const QColor& colour = theme().text);

}  // namespace sandtable
