#include "ui/charts/plot.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>
#include <algorithm>
#include <cmath>

#include "ui/charts/time_ruler.h"
#include "ui/map/sprite.h"
#include "ui/map/theme.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kPlotPadding = 6;  // Half a label.
constexpr int kLabelGap = 5;

/// The least of 1, 2, 5, 10, 20... or their tenths that is at least `size`.
double roundStep(double size) {
    const double power = std::pow(10, std::floor(std::log10(size)));
    const double lead = size / power;
    return power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}

QList<QPointF> drawable(const CurvePoints& points, TimeRange view, int columns) {
    constexpr double kGreatest = 1e300;  // The distance between two must be finite.
    QList<QPointF> result;
    for (const Curve::Point& point : thinned(points, view, columns)) {
        result.append({point.time, std::clamp(point.value, -kGreatest, kGreatest)});
    }
    return result;
}

QFont scaleFont() {
    return themeFont(kTextPixels - 2);
}

}  // namespace

Plot::Plot(QWidget* parent)
    : QWidget(parent),
      scene_(new QGraphicsScene(this)),
      chart_(new QChart),
      timeAxis_(new QValueAxis),
      valueAxes_{new QValueAxis, new QValueAxis} {
    scene_->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_->addItem(chart_);
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->addAxis(timeAxis_, Qt::AlignBottom);
    chart_->addAxis(valueAxes_[0], Qt::AlignLeft);
    chart_->addAxis(valueAxes_[1], Qt::AlignRight);
    for (QValueAxis* axis : {timeAxis_, valueAxes_[0], valueAxes_[1]}) {
        axis->setLabelsVisible(false);  // Qt Charts would drop or cut them in a low plot.
        axis->setLineVisible(false);
    }
    valueAxes_[1]->setVisible(false);
    timeAxis_->setTickInterval(1);
    timeAxis_->setTickType(QValueAxis::TicksDynamic);
    setAttribute(Qt::WA_OpaquePaintEvent);
    onThemeChange(this, [this] { invalidate(); });
}

QPen Plot::pen(std::size_t curve, std::size_t count, bool rival) {
    const auto& colours = theme().series;
    return {rival && count == 1 ? theme().rival : colours.at(curve % colours.size()), 1.5,
            rival ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

Plot::Scale Plot::scaleFor(const QList<QPointF>& points, const QString& unit, int pixels) {
    double low = points.value(0).y();
    double high = low;
    for (const QPointF& point : points) {
        low = std::min(low, point.y());
        high = std::max(high, point.y());
    }
    // A flat curve gets room round it, and counts get whole steps.
    if (high - low <= std::max(1e-11, 1e-9 * std::abs(high))) {
        const double room = std::max(1.0, std::abs(high) / 10);
        low = low >= 0 ? std::max(0.0, low - room) : low - room;
        high += room;
    }
    const bool whole = std::ranges::all_of(points, [](QPointF point) { return point.y() == std::round(point.y()); });
    // A low plot has labels only at its ends, which may then lie close round the curve.
    const bool ends = pixels < 64;
    const double step = std::max(whole ? 1.0 : 0.0, roundStep((high - low) / (ends ? 8 : std::max(3, pixels / 36))));
    const double first = std::floor(low / step);
    const double last = std::max(first + 1, std::ceil(high / step));
    Scale scale{first * step, last * step, {}};
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step))));
    const bool unwieldy = decimals > 7 || std::max(-low, high) >= 1e9;
    const int intervals = ends ? 1 : static_cast<int>(last - first);
    for (int tick = 0; tick <= intervals; ++tick) {
        const double value = (first + (last - first) * tick / intervals) * step;
        scale.labels << withUnit(unwieldy ? QString::number(value, 'g', 10) : fixedText(value, decimals), unit);
    }
    return scale;
}

void Plot::draw(std::vector<Trace> traces, TimeRange view) {
    traces_ = std::move(traces);
    if (std::exchange(view_, view) != view) {
        invalidate();
    }
    fit();
}

void Plot::fit() {
    std::vector<Line> lines;
    std::array<QList<QPointF>, 2> values;
    QStringList units;
    const int columns = std::max(1, width() / 2);
    for (const Trace& trace : traces_) {
        if (!units.contains(trace.unit) && (!trace.points.empty() || !trace.rival.empty())) {
            units << trace.unit;
        }
        const Line& line =
            lines.emplace_back(Line{units.indexOf(trace.unit) > 0 ? 1U : 0U, drawable(trace.points, view_, columns),
                                    drawable(trace.rival, view_, columns)});
        values.at(line.scale) += line.ours + line.theirs;
    }
    const std::array scales{scaleFor(values[0], units.value(0), area().height()),
                            units.size() > 1 ? scaleFor(values[1], units[1], area().height()) : Scale()};
    if (lines != lines_ || scales != scales_) {
        lines_ = std::move(lines);
        scales_ = scales;
        invalidate();
    }
}

void Plot::invalidate() {
    curves_ = {};
    update();
}

void Plot::resizeEvent(QResizeEvent* /*event*/) {
    fit();
    invalidate();
}

void Plot::setMarks(const TimeMarks& marks) {
    const TimeMarks old = std::exchange(marks_, marks);
    const auto column = [this](std::optional<double> time) { return std::round(xOf(time.value_or(0))); };
    if (column(old.cursor) != column(marks.cursor) || old.pointer != marks.pointer || old.band != marks.band) {
        update();
    }
}

std::pair<int, int> Plot::neededGutters() const {
    constexpr int kGrain = 8;  // So that the plots seldom shift.
    const QFontMetrics metrics(scaleFont());
    const auto widthOf = [&](const Scale& scale) {
        int widest = 0;
        for (const QString& label : scale.labels) {
            widest = std::max(widest, metrics.horizontalAdvance(label));
        }
        return (widest + kLabelGap + 3 + kGrain - 1) / kGrain * kGrain;
    };
    return {widthOf(scales_[0]), widthOf(scales_[1])};
}

void Plot::setGutters(int left, int right) {
    if (left != left_ || right != right_) {
        left_ = left;
        right_ = right;
        invalidate();
    }
}

QRect Plot::area() const {
    return {left_, kPlotPadding, std::max(1, width() - left_ - right_), std::max(1, height() - 2 * kPlotPadding)};
}

double Plot::xOf(double time) const {
    return left_ + (time - view_.from) / view_.length() * area().width();
}

QPointF Plot::pixelOf(std::size_t curve, Curve::Point point) const {
    const Scale& scale = scales_.at(lines_.at(curve).scale);
    return {xOf(point.time), area().top() + (scale.high - point.value) / (scale.high - scale.low) * area().height()};
}

std::optional<double> Plot::timeNear(QPointF pixel) const {
    std::optional<double> nearest;
    double least = 7;
    for (std::size_t curve = 0; curve < lines_.size(); ++curve) {
        for (const QPointF& point : lines_[curve].ours) {
            if (const double distance = QLineF(pixel, pixelOf(curve, {point.x(), point.y()})).length();
                distance < least) {
                least = distance;
                nearest = point.x();
            }
        }
    }
    return nearest;
}

QList<QPointF> Plot::points(std::size_t curve) const {
    return curve < lines_.size() ? lines_[curve].ours : QList<QPointF>();
}

QList<QPointF> Plot::rivalPoints(std::size_t curve) const {
    return curve < lines_.size() ? lines_[curve].theirs : QList<QPointF>();
}

void Plot::fillChart() {
    chart_->removeAllSeries();
    chart_->setMinimumSize(1, 1);
    chart_->resize(size());
    // Qt Charts cuts lines at the edge of its area, where a spike's tip or a level at 0 would lose half its width.
    chart_->setPlotArea(area().adjusted(0, -2, 0, 2));
    const double interval = tickSeconds(view_, area().width());
    if (timeAxis_->tickInterval() != interval || timeAxis_->min() != view_.from || timeAxis_->max() != view_.to) {
        timeAxis_->setTickInterval(std::max(interval, timeAxis_->tickInterval()));  // Never countless ticks.
        timeAxis_->setRange(view_.from, view_.to);
        timeAxis_->setTickAnchor(std::ceil(view_.from / interval) * interval);
        timeAxis_->setTickInterval(interval);
    }
    timeAxis_->setGridLineColor(theme().line);
    valueAxes_[0]->setGridLineVisible(false);
    for (const bool rival : {false, true}) {  // The dashed on top, so that both show where they agree.
        for (std::size_t curve = 0; curve < lines_.size(); ++curve) {
            const Line& line = lines_[curve];
            if (const QList<QPointF>& points = rival ? line.theirs : line.ours; !points.isEmpty()) {
                const Scale& scale = scales_.at(line.scale);
                const double room = (scale.high - scale.low) * 2 / area().height();
                auto* series = new QLineSeries;
                series->setPen(pen(curve, lines_.size(), rival));
                chart_->addSeries(series);
                series->attachAxis(timeAxis_);
                series->attachAxis(valueAxes_.at(line.scale));
                timeAxis_->setRange(view_.from, view_.to);
                valueAxes_.at(line.scale)->setRange(scale.low - room, scale.high + room);
                series->replace(points);
            }
        }
    }
    chart_->layout()->invalidate();
    chart_->layout()->activate();
}

void Plot::paintCurves(QPainter& painter) {
    const QRect box = area();
    painter.fillRect(rect(), theme().surface);
    painter.setFont(scaleFont());
    for (std::size_t side = 0; side < scales_.size(); ++side) {
        const QStringList& labels = scales_.at(side).labels;
        // With two scales, that of one curve has its colour.
        const auto first = std::ranges::find(lines_, side, &Line::scale);
        const bool own = !scales_[1].labels.isEmpty() && std::ranges::count(lines_, side, &Line::scale) == 1;
        painter.setPen(own ? pen(first - lines_.begin(), lines_.size(), false).color() : theme().muted);
        for (int tick = 0; tick < labels.size(); ++tick) {
            const int y = box.top() + box.height() - box.height() * tick / static_cast<int>(labels.size() - 1);
            if (side == 0) {
                painter.fillRect(box.left(), y, box.width(), 1, theme().line);
                painter.drawText(QRect(0, y - 8, left_ - kLabelGap, 16), Qt::AlignRight | Qt::AlignVCenter,
                                 labels[tick]);
            } else {
                painter.drawText(QRect(box.right() + kLabelGap, y - 8, right_, 16), Qt::AlignVCenter, labels[tick]);
            }
        }
    }
    fillChart();
    painter.setRenderHint(QPainter::Antialiasing);
    scene_->render(&painter, rect(), rect());
}

void Plot::paintMarks(QPainter& painter) const {
    const QRect box = area().adjusted(0, -3, 0, 3);
    const auto columnOf = [&](double time) { return qRound(xOf(std::clamp(time, view_.from, view_.to))); };
    if (marks_.cursor) {
        const int x = columnOf(*marks_.cursor);
        painter.fillRect(x + 1, box.top(), box.right() + 1 - x, box.height(), withOpacity(theme().surface, 0.55));
        if (view_.holds(*marks_.cursor)) {
            painter.fillRect(x, 0, 1, height(), theme().text);
        }
    }
    if (marks_.band) {
        const int x = columnOf(marks_.band->from);
        painter.fillRect(x, 0, columnOf(marks_.band->to) - x, height(), withOpacity(theme().accent, 0.18));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (marks_.pointer && view_.holds(*marks_.pointer)) {
        painter.fillRect(columnOf(*marks_.pointer), 0, 1, height(), theme().faint);
        painter.setPen(QPen(theme().surface, 1));
        for (std::size_t curve = 0; curve < traces_.size(); ++curve) {
            if (const std::optional<Reading> reading = readingAt(traces_[curve].points, *marks_.pointer)) {
                painter.setBrush(pen(curve, traces_.size(), false).color());
                painter.drawEllipse(pixelOf(curve, {*marks_.pointer, reading->value}), 3.5, 3.5);
            }
        }
    }
    if (hasFocus()) {
        painter.fillRect(0, 0, 2, height(), theme().accent);
    }
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const qreal ratio = devicePixelRatio();
    if (isDrawing(painter) || !qFuzzyCompare(painter.deviceTransform().m11(), ratio)) {
        paintCurves(painter);  // For a picture, which the screen's pixels would not do.
    } else {
        if (curves_.isNull() || curves_.devicePixelRatio() != ratio) {
            curves_ = QPixmap(size() * ratio);
            curves_.setDevicePixelRatio(ratio);
            QPainter onto(&curves_);
            paintCurves(onto);
        }
        painter.drawPixmap(0, 0, curves_);
    }
    paintMarks(painter);
}

}  // namespace sandtable
