#include "ui/charts/plot.h"

#include <QBoxLayout>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QLocale>
#include <QValueAxis>
#include <algorithm>
#include <cmath>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

/// The least of 1, 2, 5, 10, 20... or their tenths that is at least `size`.
double roundStep(double size) {
    const double power = std::pow(10, std::floor(std::log10(size)));
    const double lead = size / power;
    return power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}

void label(QValueAxis& axis, double low, double high, double step, const QString& unit) {
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step))));
    const bool unwieldy = decimals > 7 || std::max(std::abs(low), std::abs(high)) >= 1e9;
    const QString format = (unwieldy ? QString("%.4g") : QString("%.%1f").arg(decimals)) + unit;
    if (axis.labelFormat() != format) {
        axis.setLabelFormat(format);
    }
}

/// The axis ends within a tenth of a step of `end`, and its labels keep well apart.
void coverTime(QValueAxis& axis, double end, int pixels, const QString& unit) {
    const double least = end / std::max(2, (pixels - 60) / 70);
    const double step = least > 10 && least <= 15 ? 15 : least > 20 && least <= 30 ? 30 : roundStep(least);
    label(axis, 0, end, step, unit);
    if (axis.tickInterval() != step) {
        axis.setRange(0, step);  // Or a new step on the old range could make countless ticks.
        axis.setTickInterval(step);
    }
    axis.setRange(0, std::ceil(end * 10 / step) * step / 10);
}

/// Round ends change seldom, and only a change makes Qt Charts lay the axis out again.
void cover(QValueAxis& axis, double low, double high, double step, const QString& unit) {
    const double first = std::floor(low / step);
    const double last = std::max(first + 1, std::ceil(high / step));
    label(axis, low, high, step, unit);
    axis.setRange(first * step, last * step);
    if (const int ticks = static_cast<int>(last - first) + 1; axis.tickCount() != ticks) {
        axis.setTickCount(ticks);
    }
}

}  // namespace

std::vector<Curve::Point> thinned(const std::vector<Curve::Point>& points, double span, int columns) {
    const auto columnOf = [&](const Curve::Point& point) { return std::floor(point.time / span * columns); };
    std::vector<Curve::Point> kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto end =
            std::find_if(first, points.end(), [&](const auto& point) { return columnOf(point) > columnOf(*first); });
        const auto [low, high] = std::ranges::minmax_element(first, end, {}, &Curve::Point::value);
        auto latest = points.end();
        for (const auto point : {first, std::min(low, high), std::max(low, high), end - 1}) {
            if (std::exchange(latest, point) != point && std::isfinite(point->value)) {
                kept.push_back(*point);
            }
        }
        first = end;
    }
    return kept;
}

Plot::Plot()
    : view_(new QChartView),
      series_(new QLineSeries),
      rivalSeries_(new QLineSeries),
      timeAxis_(new QValueAxis),
      valueAxis_(new QValueAxis) {
    QChart* chart = view_->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({2, 2, 6, 0});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    // Only this way of formatting lets a label hold units that are not ASCII.
    chart->setLocalizeNumbers(true);
    chart->setLocale(QLocale(QLocale::English, QLocale::UnitedKingdom));
    chart->addSeries(series_);
    chart->addSeries(rivalSeries_);  // On top, so that both show where they agree.
    series_->setPen(pen(false));
    rivalSeries_->setPen(pen(true));
    for (QValueAxis* axis : {timeAxis_, valueAxis_}) {
        axis->setLabelsFont(themeFont(kTextPixels - 2));
        axis->setLabelsColor(theme().muted);
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        axis->setGridLineColor(theme().line);
        chart->addAxis(axis, axis == timeAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
        series_->attachAxis(axis);
        rivalSeries_->attachAxis(axis);
    }
    timeAxis_->setTickInterval(1);
    timeAxis_->setTickType(QValueAxis::TicksDynamic);
    view_->setRenderHint(QPainter::Antialiasing);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setBackgroundBrush(theme().surface);
    view_->setInteractive(false);
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->addWidget(view_);
}

QPen Plot::pen(bool rival) {
    return {rival ? theme().rival : theme().accent, 1.5, rival ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
            Qt::BevelJoin};
}

void Plot::draw(const Curve& curve, const Curve* rival, Time now) {
    const double seconds = std::max(now.seconds(), 10.0);
    const auto [scale, timeUnit] = seconds <= 120       ? std::pair(1.0, " s")
                                   : seconds <= 7200    ? std::pair(60.0, " min")
                                   : seconds <= 259'200 ? std::pair(3600.0, " h")
                                                        : std::pair(86'400.0, " d");
    coverTime(*timeAxis_, seconds / scale, width(), timeUnit);

    const auto drawable = [&, unit = scale](const Curve& of) {
        QList<QPointF> result;
        for (const Curve::Point& point : thinned(of.points, timeAxis_->max() * unit, std::max(1, width() / 2))) {
            result.append({point.time / unit, point.value});
        }
        return result;
    };
    const QList<QPointF> ours = drawable(curve);
    const QList<QPointF> theirs = rival ? drawable(*rival) : QList<QPointF>();
    const QList<QPointF> points = ours + theirs;
    double low = points.value(0).y();
    double high = low;
    for (const QPointF& point : points) {
        low = std::min(low, point.y());
        high = std::max(high, point.y());
    }
    // A flat curve gets room round it, and counts get whole steps.
    if (high - low <= 1e-9 * std::max(1.0, std::abs(high))) {
        const double room = std::max(1.0, std::abs(high) / 10);
        low = low >= 0 ? std::max(0.0, low - room) : low - room;
        high += room;
    }
    const bool whole = std::ranges::all_of(points, [](QPointF point) { return point.y() == std::round(point.y()); });
    const double step = std::max(whole ? 1.0 : 0.0, roundStep((high / 2 - low / 2) / std::max(3, height() / 40) * 2));
    const QString unit = unitText(ours.isEmpty() && rival ? rival->dimension : curve.dimension);
    cover(*valueAxis_, low, high, step, unit.isEmpty() || unit.startsWith("°") ? unit : ' ' + unit);
    series_->replace(ours);
    if (!theirs.isEmpty() || rivalSeries_->count() > 0) {
        rivalSeries_->replace(theirs);
    }
}

QList<QPointF> Plot::rivalPoints() const {
    return rivalSeries_->points();
}

QList<QPointF> Plot::points() const {
    return series_->points();
}

}  // namespace sandtable
