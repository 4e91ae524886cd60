#include "ui/panels/queue_strip.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/playback/queue_listing.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

struct Tick {
    double seconds;
    const char* label;
};

constexpr std::array<Tick, 10> kTicks{{{0.01, "10 ms"},
                                       {0.1, "100 ms"},
                                       {1, "1 s"},
                                       {10, "10 s"},
                                       {60, "1 min"},
                                       {600, "10 min"},
                                       {3600, "1 h"},
                                       {86'400, "1 d"},
                                       {2'592'000, "30 d"},
                                       {31'536'000, "365 d"}}};
constexpr std::size_t kHourTick = 6;
constexpr int kMargin = 24;
constexpr int kBarWidth = 4;
constexpr int kBarsHeight = 24;
constexpr int kLowestBar = 6;

}  // namespace

QueueStrip::QueueStrip() : lastTick_(kHourTick) {
    onThemeChange(this, [this] { axis_ = {}; });
    setFixedHeight(kBarsHeight + 20);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Pending events by time left"));
    setToolTip(tr("Pending events by time left. Click to scroll to them."));
}

void QueueStrip::setListing(std::shared_ptr<const QueueListing> listing, Time now) {
    listing_ = std::move(listing);
    now_ = now;
    const double furthest = listing_->rows.empty() ? 0 : (listing_->rows.back().due - now).seconds();
    std::size_t last = kHourTick;
    while (last + 1 < kTicks.size() && kTicks[last].seconds < furthest) {
        ++last;
    }
    if (std::exchange(lastTick_, last) != last) {
        axis_ = {};
        update();
    }
    measure();
}

int QueueStrip::barCount() const {
    return std::max(1, (width() - 2 * kMargin) / kBarWidth);
}

double QueueStrip::decades() const {
    return std::log10(kTicks[lastTick_].seconds / kTicks[0].seconds);
}

std::size_t QueueStrip::firstRowOf(int bar) const {
    if (!listing_ || bar <= 0) {
        return 0;
    }
    if (bar >= barCount()) {
        return listing_->rows.size();
    }
    const Time edge = now_.laterBySeconds(kTicks[0].seconds * std::pow(10, decades() * bar / barCount()));
    return std::ranges::lower_bound(listing_->rows, edge, {}, &PendingEvent::due) - listing_->rows.begin();
}

std::vector<std::size_t> QueueStrip::counts() const {
    std::vector<std::size_t> bars;
    std::size_t first = 0;
    for (int bar = 0; bar < barCount(); ++bar) {
        const std::size_t next = firstRowOf(bar + 1);
        bars.push_back(next - std::exchange(first, next));
    }
    return bars;
}

void QueueStrip::measure() {
    const std::vector<std::size_t> bars = counts();
    const double tallest = std::log(std::max(8.0, static_cast<double>(std::ranges::max(bars))));
    std::vector<int> heights;
    heights.reserve(bars.size());
    for (const std::size_t count : bars) {
        // Logarithmic too, so that a lone event shows beside a crowd.
        heights.push_back(count == 0 ? 0 : kLowestBar + qRound((kBarsHeight - kLowestBar) * std::log(count) / tallest));
    }
    if (heights != heights_) {
        heights_ = std::move(heights);
        update(0, 0, width(), kBarsHeight + 2);
    }
}

void QueueStrip::drawAxis() {
    axis_ = QPixmap(size() * devicePixelRatio());
    axis_.setDevicePixelRatio(devicePixelRatio());
    axis_.fill(theme().surface);
    QPainter painter(&axis_);
    painter.setFont(themeFont(kTextPixels - 2));
    painter.setPen(theme().muted);
    const int span = barCount() * kBarWidth;
    painter.fillRect(kMargin, kBarsHeight + 2, span, 1, theme().faint);
    int free = 0;
    for (std::size_t tick = 0; tick <= lastTick_; ++tick) {
        const int x = kMargin + qRound(span * std::log10(kTicks[tick].seconds / kTicks[0].seconds) / decades());
        painter.fillRect(x, 2, 1, kBarsHeight + 3, theme().line);
        const int half = painter.fontMetrics().horizontalAdvance(kTicks[tick].label) / 2 + 2;
        if (x - half >= free) {
            painter.drawText(QRect(x - half, kBarsHeight + 5, 2 * half, 14), Qt::AlignCenter, kTicks[tick].label);
            free = x + half;
        }
    }
}

void QueueStrip::paintEvent(QPaintEvent* /*event*/) {
    if (axis_.size() != size() * devicePixelRatio()) {
        drawAxis();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, axis_);
    int x = kMargin;
    for (const int bar : heights_) {
        painter.fillRect(x, kBarsHeight + 2 - bar, kBarWidth - 1, bar, theme().accent);
        x += kBarWidth;
    }
}

void QueueStrip::resizeEvent(QResizeEvent* /*event*/) {
    measure();
}

void QueueStrip::mousePressEvent(QMouseEvent* event) {
    if (listing_ && !listing_->rows.empty()) {
        const std::size_t row = firstRowOf((event->pos().x() - kMargin) / kBarWidth);
        emit pointedAt(static_cast<int>(std::min(row, listing_->rows.size() - 1)));
    }
}

}  // namespace sandtable
