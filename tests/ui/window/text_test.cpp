// How the window spells times and numbers.
#include "ui/style/text.h"

#include <QApplication>

#include "tests/ui/window/window_fixture.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

TEST(Text, ClocksAndCountdownsAreCutNotRounded) {
    EXPECT_EQ(clockText(750'499ms, 100ms), "00:12:30.4");
    EXPECT_EQ(clockText(76h + 20ms, 20ms), "3d 04:00:00.02");
    EXPECT_EQ(clockText(1ms, 1us), "00:00:00.001");
    EXPECT_EQ(countdownText(59'999ms), "59.9 s");
    EXPECT_EQ(countdownText(245s), "4m 05s");
    EXPECT_EQ(countdownText(-1s), "now");
}

TEST(Text, NumbersOweNothingToTheLocale) {
    QLocale::setDefault(QLocale(QLocale::German));
    EXPECT_EQ(fixedText(1204.56, 1), "1,204.6");
    EXPECT_EQ(fixedText(-0.01, 1), "0.0");
    EXPECT_EQ(speedFromText(" 2.5x"), 2.5);
    EXPECT_EQ(speedFromText("2,5"), std::nullopt);
    QLocale::setDefault(QLocale::c());
}

TEST(Text, AllDigitsAreEquallyWide) {
    const Digits digits(QApplication::font());
    EXPECT_EQ(digits.width("11:11.1"), digits.width("40:08.7"));
}

}  // namespace
}  // namespace sandtable
