// Every colour of the map. A plain value, for any thread.
#pragma once

#include <QColor>
#include <array>

namespace sandtable {

/// The light theme, unless it comes from `mapTheme`.
struct MapTheme {
    bool dark = false;

    QColor space{0xf1, 0xf3, 0xf6};  ///< Round the globe.
    QColor limb{0xa9, 0xbb, 0xcb};
    QColor sea{0xd6, 0xe3, 0xed};
    QColor land{0xf7, 0xf4, 0xec};
    QColor coast{0x9c, 0xb0, 0xc0};
    QColor river{0xbf, 0xd3, 0xe3};
    QColor border{0xcf, 0xc6, 0xb8};
    QColor graticule{0x5b, 0x74, 0x8c, 0x26};
    QColor graticuleText{0x52, 0x64, 0x76};
    QColor placeText{0x68, 0x62, 0x57};
    QColor scaleBar{0x45, 0x53, 0x61};

    QColor text{0x1f, 0x29, 0x33};
    QColor ghostText{0x58, 0x64, 0x72};
    QColor halo{0xff, 0xff, 0xff, 0xc8};
    QColor paper{0xff, 0xff, 0xff};  ///< A symbol's glyph and rim, and the inside of a waypoint.
    QColor accent{0x1a, 0x66, 0xc4};
    QColor zone{0x6b, 0x55, 0x9c};
    QColor overlay{0x80, 0x59, 0x32};
    QColor contact{0xd9, 0x86, 0x00};
    QColor effect{0xff, 0xd2, 0x3f};  ///< Inside an effect's star.

    // Colour-blind users can tell any two apart, and each carries a glyph in `paper`.
    QColor blue{0x0c4e92};
    QColor red{0xad3100};
    QColor neutral{0x00a870};
    QColor noSide{0x606163};
    /// Purple, orange, yellow, pink, brown and teal.
    std::array<QColor, 6> otherSides{{{0x8c73ed}, {0xc88600}, {0xa89247}, {0xec5cc0}, {0x6d432c}, {0x237b96}}};

    std::array<QColor, 10> sides() const;
};

const MapTheme& mapTheme(bool dark);

/// The one in use, which `setDarkTheme` chooses through `setDarkMap`.
const MapTheme& mapTheme();
void setDarkMap(bool dark);

inline QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

}  // namespace sandtable
