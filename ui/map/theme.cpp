#include "ui/map/theme.h"

#include <algorithm>
#include <atomic>

namespace sandtable {
namespace {

std::atomic<bool> darkMap = false;

}  // namespace

std::array<QColor, 10> MapTheme::sides() const {
    std::array<QColor, 10> all{blue, red, neutral, noSide};
    std::ranges::copy(otherSides, all.begin() + 4);
    return all;
}

const MapTheme& mapTheme(bool dark) {
    static const MapTheme kLight;
    static const MapTheme kDark{.dark = true,
                                .space{0x0a0d12},
                                .limb{0x3d4d5e},
                                .sea{0x111e2b},
                                .land{0x2a2e31},
                                .coast{0x506579},
                                .river{0x24405a},
                                .border{0x55534e},
                                .graticule{0x9d, 0xb6, 0xce, 0x22},
                                .graticuleText{0x879bae},
                                .placeText{0xa39e92},
                                .scaleBar{0xb9c5d2},
                                .text{0xe8edf3},
                                .ghostText{0x9eaab8},
                                .halo{0x10, 0x15, 0x1b, 0xc8},
                                .paper{0x12171d},
                                .accent{0x62a8f5},
                                .zone{0xb5a1e6},
                                .overlay{0xd1a878},
                                .contact{0xf5b03d},
                                .effect{0xffd23f},
                                .blue{0x469efb},
                                .red{0xde5d23},
                                .neutral{0x61eeb9},
                                .noSide{0x9faec6},
                                .otherSides{{{0x926fbc}, {0xf9ab1a}, {0xfff475}, {0xc55e89}, {0xa87e5a}, {0xb0f2ff}}}};
    return dark ? kDark : kLight;
}

const MapTheme& mapTheme() {
    return mapTheme(darkMap);
}

void setDarkMap(bool dark) {
    darkMap = dark;
}

}  // namespace sandtable
