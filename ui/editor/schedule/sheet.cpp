#include "ui/editor/schedule/sheet.h"

#include <algorithm>
#include <cmath>

#include "ui/style/text.h"
#include "ui/timeline/time_scale.h"

namespace sandtable {
namespace {

constexpr int kSheetMargin = 8;
constexpr double kMomentReach = 6;

}  // namespace

void Sheet::arrange(const QString& filter) {
    strips.clear();
    for (std::uint32_t index = 0; index < table.lanes.size(); ++index) {
        const Lane& lane = table.lanes[index];
        if (!filter.isEmpty() && !mentions(lane.name, filter) && !mentions(lane.side, filter)) {
            continue;
        }
        bool first = true;
        for (const Lane::Row row : {Lane::Movement, Lane::Phases, Lane::Events}) {
            if (!lane.rows[row].empty() || (first && row == Lane::Events)) {
                strips.push_back({index, row, std::exchange(first, false)});
            }
        }
    }
}

Sheet::Cell Sheet::nearest(int strip, Time time) const {
    const std::span<const Slot> row = rowOf(strip);
    auto found = std::ranges::lower_bound(row, time, {}, &Slot::from);
    if (found != row.begin() && (found == row.end() || time - (found - 1)->to < found->from - time)) {
        --found;
    }
    return {strip, row.empty() ? -1 : static_cast<int>(found - row.begin())};
}

QRect Sheet::area() const {
    const int left = namesWidth() + 2 * kSheetMargin;  // Room for half of the first label.
    return {left, kHeadHeight, std::max(1, size.width() - left - kSheetMargin), size.height() - kHeadHeight};
}

double Sheet::xOf(Time time) const {
    constexpr double kBeyond = 1000;
    return std::clamp(area().left() + (time.seconds() - view.from) / secondsPerPixel(), -kBeyond,
                      size.width() + kBeyond);
}

Time Sheet::timeAt(double x) const {
    return Time().laterBySeconds(std::max(0.0, view.from + (x - area().left()) * secondsPerPixel()));
}

Time Sheet::grain() const {
    constexpr int kLeastPixels = 5;
    const TimeScale scale{Time().laterBySeconds(view.length()), Time::fromTicks(1), 0, area().width()};
    return scale.stride(kLeastPixels);
}

QRect Sheet::rectOf(int strip) const {
    return {0, kHeadHeight + (strip - top) * kStripHeight, size.width(), kStripHeight};
}

QRectF Sheet::rectOf(Cell cell) const {
    const QRectF strip = rectOf(cell.strip);
    const Slot* slot = slotOf(cell);
    if (!slot) {
        return QRectF(0, strip.top(), namesWidth(), strip.height());
    }
    const double reach = strips[cell.strip].row == Lane::Events ? kMomentReach : 0;
    return {QPointF(xOf(slot->from) - reach, strip.top() + 2), QPointF(xOf(slot->to) + reach, strip.bottom() - 1)};
}

Sheet::Cell Sheet::cellAt(QPoint pixel, Cell favourite) const {
    const int strip = top + (pixel.y() - kHeadHeight) / kStripHeight;
    if (pixel.y() < kHeadHeight || strip >= stripCount()) {
        return {};
    }
    if (pixel.x() < namesWidth()) {
        return {strip};
    }
    const std::span<const Slot> row = rowOf(strip);
    const bool moments = strips[strip].row == Lane::Events;
    const double x = pixel.x();
    Cell best{strip};
    double least = kMomentReach;
    for (auto slot = std::ranges::lower_bound(row, timeAt(x - kMomentReach), {}, &Slot::to);
         slot != row.end() && xOf(slot->from) <= x + kMomentReach; ++slot) {
        const Cell cell{strip, static_cast<int>(slot - row.begin())};
        const bool movable = table.movable(*slot);
        double distance = std::max({xOf(slot->from) - x, x - xOf(slot->to), 0.0});
        if (moments) {
            distance -= (movable ? 1 : 0) + (cell == favourite ? 2 : 0);
        } else if (movable && std::abs(x - xOf(slot->to)) < kMomentReach - 1) {
            distance = -1;  // Its end is a handle, from either side.
        }
        if (distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

}  // namespace sandtable
