#include "ui/charts/time_ruler.h"

#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr double kDaySeconds = 86'400;

/// A count of one unit while that stays small, and otherwise the clock.
QString timeLabel(double time, double interval, TimeRange range) {
    struct Unit {
        double seconds;
        double upTo;
        const char* symbol;
    };
    constexpr std::array<Unit, 4> kUnits{
        {{kDaySeconds, 1e10, "d"}, {3600, 4 * kDaySeconds, "h"}, {60, 4 * 3600, "min"}, {0, 300, "s"}}};
    const Unit& unit = *std::ranges::find_if(kUnits, [&](const Unit& each) { return each.seconds <= interval; });
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(interval) - 1e-6)));
    if (range.to <= unit.upTo) {
        return withUnit(fixedText(time / std::max(unit.seconds, 1.0), decimals), unit.symbol);
    }
    const QString clock = clockText(Time::fromSeconds(time), Time::fromSeconds(interval));
    return interval < 1 ? clock : clock.section('.', 0, 0);
}

}  // namespace

double tickSeconds(TimeRange range, int pixels) {
    constexpr std::array<double, 13> kOfTheClock{15,   30,   60,     120,    300,    600,   900,
                                                 1800, 3600, 7200.0, 10'800, 21'600, 43'200};
    const int room = range.from == 0 && pixels < 400 ? 50 : range.to > kDaySeconds ? 96 : 76;
    const double least = range.length() * room / std::max(pixels, room);
    if (least > 10 && least <= kOfTheClock.back()) {
        return *std::ranges::lower_bound(kOfTheClock, least);
    }
    const double unit = least > 10 ? kDaySeconds : 1;
    const double count = least > 10 ? std::max(1.0, least / unit) : least;
    const double power = std::pow(10, std::floor(std::log10(count)));
    const double lead = count / power;
    return unit * power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}

void paintTimeLabels(QPainter& painter, TimeRange range, const QRect& area, const QRect& bounds, const QRect& taken) {
    const double interval = tickSeconds(range, area.width());
    painter.setFont(themeFont(kTextPixels - 2));
    painter.setPen(theme().muted);
    int free = bounds.left();
    for (auto tick = std::llround(std::ceil(range.from / interval - 1e-9));
         static_cast<double>(tick) <= range.to / interval + 1e-9; ++tick) {
        const double time = static_cast<double>(tick) * interval;
        const QString label = timeLabel(time, interval, range);
        const int width = painter.fontMetrics().horizontalAdvance(label) + 2;
        const int x = area.left() + qRound((time - range.from) / range.length() * area.width());
        const QRect box(std::min(x - width / 2, bounds.right() - width), area.top(), width, area.height());
        if (box.left() >= free && !box.intersects(taken)) {
            painter.drawText(box, Qt::AlignCenter, label);
            free = box.right() + 6;
        }
    }
}

TimeRuler::TimeRuler(SharedAxis& axis, QWidget* parent) : QWidget(parent), axis_(axis) {
    setAccessibleName(tr("Time axis"));
    setToolTip(tr("The wheel zooms, a drag pans, and a double click shows the whole run."));
    setCursor(Qt::SizeHorCursor);
    axis.attach(this, {.area = [this] { return area(); }, .dragPans = true});
    connect(&axis, &SharedAxis::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&axis, &SharedAxis::marksChanged, this, [this, shown = std::optional<double>()]() mutable {
        if (std::exchange(shown, axis_.marks().pointer) != axis_.marks().pointer) {
            update();
        }
    });
}

void TimeRuler::setGutters(int left, int right) {
    if (left != left_ || right != right_) {
        left_ = left;
        right_ = right;
        update();
    }
}

void TimeRuler::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const TimeRange view = axis_.view();
    QRect plate;
    if (const std::optional<double> pointer = axis_.marks().pointer; pointer && view.holds(*pointer)) {
        const QString clock = "T+" + clockText(Time::fromSeconds(*pointer), axis_.step());
        painter.setFont(themeFont(kTextPixels - 2, QFont::Medium));
        const int length = painter.fontMetrics().horizontalAdvance(clock) + 10;
        const int x = area().left() + qRound((*pointer - view.from) / view.length() * area().width());
        plate = QRect(std::max(0, std::min(x - length / 2, width() - length)), 1, length, height() - 3);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().text);
        painter.drawRoundedRect(plate, 3, 3);
        painter.setPen(theme().surface);
        painter.drawText(plate, Qt::AlignCenter, clock);
    }
    paintTimeLabels(painter, view, area().adjusted(0, 0, 0, -2), rect(), plate);
}

}  // namespace sandtable
