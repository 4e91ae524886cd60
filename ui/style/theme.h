// The window's colours, fonts and icons, all in one place. The theme changes while the window is open: take a colour
// when you paint, or keep it as an Ink. For the window's thread.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <array>
#include <functional>

class QLabel;
class QObject;
class QWidget;

namespace sandtable {

/// The light theme, unless it comes from `theme()`.
struct Theme {
    bool dark = false;

    QColor accent{0x1a66c4};
    QColor onAccent{0xffffff};
    QColor accentWash{0xe1edfb};  ///< Behind what is selected.
    QColor text{0x1d2733};
    QColor muted{0x5a6776};
    QColor faint{0xa9b3bf};  ///< Too faint for words that must be read.
    QColor line{0xd9dee5};
    QColor chrome{0xf3f5f8};   ///< Bars and titles.
    QColor surface{0xffffff};  ///< Tables and charts.
    QColor stripe{0xf8f9fb};
    QColor rival{0xa15300};  ///< What belongs to the compared branch.
    QColor danger{0xa8231b};
    QColor dangerWash{0xfdecea};

    // The scenario's text. Comments are muted.
    QColor codeKey{0x14569f};
    QColor codeText{0x0a7050};
    QColor codeNumber{0x9a4f00};
    QColor codeExpression{0x7a3fa8};

    /// For the lines of a chart and the like, in the order of use. Colour-blind users can tell any two apart.
    std::array<QColor, 6> series{{accent, {0xe0780e}, {0x00a87a}, {0x740a33}, {0x0c245b}, {0xb87ec9}}};
};

const Theme& theme();

/// Sets the application's style, font and icon, and the light theme.
void applyTheme();

/// Changes the colours of every window and of the map, and repaints them.
void setDarkTheme(bool dark);

/// Calls `effect` after each change of the theme, for as long as `context` lives.
void onThemeChange(QObject* context, std::function<void()> effect);

/// A colour to keep. One of the theme's follows the theme; any other stays as it is.
class Ink {
public:
    Ink(const QColor& colour);  // NOLINT(google-explicit-constructor)

    QColor colour() const { return colours_[theme().dark ? 1 : 0]; }

private:
    std::array<QColor, 2> colours_;
};

/// A style sheet that follows the theme. It names colours as Theme does: "QLabel { color: @danger; }".
void setThemedStyle(QWidget* widget, const QString& sheet);

constexpr int kTextPixels = 12;
QFont themeFont(int pixels = kTextPixels, QFont::Weight weight = QFont::Normal);

/// The drawing `name` of resources/icons, in one colour. It is sharp at any size and follows the theme, so it may be
/// kept; a pixmap of it may not.
QIcon themeIcon(const QString& name, const QColor& colour = theme().text);

/// Makes the label show the icon, so many pixels wide. Unlike a pixmap, it follows the theme and the screen's scale.
void showIcon(QLabel* label, const QIcon& icon, int pixels);

/// A label that never takes its text as markup. It follows the theme.
QLabel* plainLabel(const QString& text, const QFont& font = themeFont(), const QColor& colour = theme().text);

}  // namespace sandtable
