#include "ui/experiment/variant_chart.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "ui/experiment/run_list.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kHeadHeight = 22;
constexpr int kAxisHeight = 20;
constexpr int kLeastRowHeight = 38;
constexpr int kLeastFigureWidth = 112;
constexpr int kChartGap = 8;

/// With the decimals that show two digits of the interval's width, so that its ends differ.
QString estimateText(double value, const Estimate& of, bool sign) {
    const double half = (of.high - of.low) / 2;
    const bool plain = half > 1e-6 && std::abs(value) < 1e9 && half < 1e9;
    const int decimals = plain ? std::max(0, 1 - static_cast<int>(std::floor(std::log10(half)))) : 0;
    return (sign && value > 0 ? "+" : "") + (plain ? fixedText(value, decimals) : figureText(value));
}

QString boundsText(const Estimate& of, bool sign) {
    return std::isnan(of.low)
               ? QString()
               : VariantChart::tr("%1 to %2").arg(estimateText(of.low, of, sign), estimateText(of.high, of, sign));
}

void drawFitted(QPainter& painter, const QRect& box, Qt::Alignment side, const QString& text) {
    painter.drawText(box, static_cast<int>(side.toInt()) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

void drawTwoLines(QPainter& painter, const QRect& box, Qt::AlignmentFlag side, const QString& first, bool strong,
                  const QString& second) {
    const int middle = box.center().y() + 1;
    painter.setFont(themeFont(kTextPixels, strong ? QFont::DemiBold : QFont::Normal));
    drawFitted(painter, {box.x(), middle - 16, box.width(), 16}, side | Qt::AlignVCenter, first);
    painter.setFont(themeFont(kTextPixels - 1));
    painter.setPen(theme().muted);
    drawFitted(painter, {box.x(), middle, box.width(), 16}, side | Qt::AlignVCenter, second);
}

}  // namespace

VariantChart::VariantChart() {
    setAccessibleName(tr("Comparison of the variants"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(kHeadHeight + kAxisHeight);
    verticalScrollBar()->setSingleStep(kLeastRowHeight / 2);
}

void VariantChart::setMessage(const QString& words, bool grave) {
    message_ = words;
    grave_ = grave;
    setAccessibleDescription(words.isEmpty() && !rows_.empty() ? wordsFor(baseline_) : words);
    fitScrollBar();
    viewport()->update();
}

void VariantChart::present(std::shared_ptr<const Results> results, std::size_t measure) {
    results_ = std::move(results);
    measure_ = measure;
    const bool any = results_ && measure < results_->experiment().measures().size();
    const std::size_t variants = any ? results_->experiment().variants() : 0;
    baseline_ = baseline_ < variants ? baseline_ : 0;
    std::vector<std::vector<double>> samples;
    std::vector<double> all;
    for (std::size_t variant = 0; variant < variants; ++variant) {
        std::ranges::copy(samples.emplace_back(results_->sample(variant, measure)), std::back_inserter(all));
    }
    // By the runs that there will be, so that the bins do not change as they come in.
    const double wanted = any ? 3 * std::sqrt(static_cast<double>(results_->experiment().runs())) : 0;
    bins_ = binsFor(all, static_cast<std::size_t>(std::clamp(wanted, 16.0, 60.0)));
    rows_.clear();
    tallest_ = 0;
    labelWidth_ = 68;
    figureWidth_ = kLeastFigureWidth;
    const QFontMetrics small(themeFont(kTextPixels - 1));
    for (std::size_t variant = 0; variant < variants; ++variant) {
        Row& row =
            rows_.emplace_back(Row{variantText(results_->experiment(), variant), results_->estimate(variant, measure),
                                   results_->difference(variant, baseline_, measure)});
        labelWidth_ = std::max(labelWidth_, fontMetrics().horizontalAdvance(row.label) + 2);
        for (const QString& bounds : {boundsText(row.estimate, false), boundsText(row.difference, true)}) {
            figureWidth_ = std::max(figureWidth_, small.horizontalAdvance(bounds) + 2 * kChartGap);
        }
        row.counts.resize(bins_.count);
        for (const double value : samples[variant]) {
            const std::size_t count = ++row.counts[bins_.of(value)];
            tallest_ = std::max(tallest_, static_cast<double>(count) / static_cast<double>(row.estimate.count));
        }
    }
    setMessage(message_, grave_);
}

void VariantChart::setBaseline(std::size_t variant) {
    if (variant < rows_.size()) {
        baseline_ = variant;
        present(results_, measure_);
        const int top = static_cast<int>(variant) * rowHeight();
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(std::min(top, std::max(bar->value(), top + rowHeight() - bar->pageStep())));
    }
}

int VariantChart::rowHeight() const {
    const int room = viewport()->height() - kHeadHeight - kAxisHeight;
    return std::max(kLeastRowHeight, room / std::max(1, static_cast<int>(rows_.size())));
}

int VariantChart::rowAt(int y) const {
    const int row = (y - kHeadHeight + verticalScrollBar()->value()) / rowHeight();
    const bool within = y >= kHeadHeight && y < viewport()->height() - kAxisHeight && row < std::ssize(rows_);
    return within && message_.isEmpty() ? row : -1;
}

void VariantChart::fitScrollBar() {
    const int room = viewport()->height() - kHeadHeight - kAxisHeight;
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setRange(
        0, message_.isEmpty() ? std::max(0, static_cast<int>(rows_.size()) * rowHeight() - room) : 0);
}

VariantChart::Parts VariantChart::partsOf(int top, int height) const {
    const int width = viewport()->width();
    const int label = std::min(labelWidth_, width / 4);
    const int difference = rows_.size() > 1 ? figureWidth_ : 0;
    const int figures = width - kChartGap - difference - figureWidth_;
    return {{kChartGap, top, label, height},
            {label + 2 * kChartGap, top, std::max(figures - label - 3 * kChartGap, 20), height},
            {figures, top, figureWidth_, height},
            {figures + figureWidth_, top, difference, height}};
}

double VariantChart::xOf(double value, const QRect& plot) const {
    const double share = (value - bins_.start) / (bins_.edge(bins_.count) - bins_.start);
    return plot.x() + std::clamp(share, 0.0, 1.0) * plot.width();
}

void VariantChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const QRect all = viewport()->rect();
    painter.fillRect(all, theme().surface);
    if (!message_.isEmpty() || rows_.empty()) {
        painter.setPen(grave_ ? theme().danger : theme().muted);
        painter.drawText(all.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
        return;
    }
    paintFrame(painter);
    painter.setClipRect(all.adjusted(0, kHeadHeight, 0, -kAxisHeight));
    const int height = rowHeight();
    const int offset = verticalScrollBar()->value();
    for (int row = offset / height; row < std::ssize(rows_) && row * height - offset < all.height(); ++row) {
        paintRow(painter, row, partsOf(kHeadHeight + row * height - offset, height));
    }
}

void VariantChart::paintFrame(QPainter& painter) const {
    const Parts head = partsOf(0, kHeadHeight);
    const int bottom = viewport()->height() - kAxisHeight;
    QStringList names;
    for (const Factor& factor : results_->experiment().plan().factors) {
        names << qText(factor.name);
    }
    painter.setFont(themeFont(kTextPixels - 1));
    painter.setPen(theme().muted);
    drawFitted(painter, head.label | head.plot, Qt::AlignLeft | Qt::AlignVCenter, names.join(", "));
    drawFitted(painter, head.mean, Qt::AlignRight | Qt::AlignVCenter, tr("Mean, 95% interval"));
    drawFitted(painter, head.difference, Qt::AlignRight | Qt::AlignVCenter, tr("Paired difference"));
    painter.fillRect(0, kHeadHeight - 1, viewport()->width(), 1, theme().line);
    painter.fillRect(head.plot.x(), bottom, head.plot.width(), 1, theme().faint);
    if (tallest_ == 0) {
        return;
    }
    const double end = bins_.edge(bins_.count);
    const double stride = std::max(roundWidth((end - bins_.start) * 48 / head.plot.width()), bins_.width);
    const double first = bins_.count == 1 ? rows_[baseline_].estimate.mean : std::ceil(bins_.start / stride) * stride;
    for (int index = 0; first + index * stride <= end && index < 100; ++index) {
        const double value = first + index * stride;
        const int x = static_cast<int>(xOf(value, head.plot));
        painter.fillRect(x, bottom, 1, 4, theme().faint);
        painter.drawText(QRect(x - 40, bottom + 3, 80, kAxisHeight - 3), Qt::AlignCenter,
                         QString::number(std::abs(value) < stride / 1e6 ? 0 : value, 'g', 7));
    }
}

void VariantChart::paintRow(QPainter& painter, std::size_t variant, const Parts& parts) const {
    const Row& row = rows_[variant];
    const bool baseline = variant == baseline_ && rows_.size() > 1;
    if (baseline) {
        painter.fillRect(0, parts.plot.y(), viewport()->width(), parts.plot.height(),
                         hasFocus() ? theme().accentWash : theme().stripe);
    }
    painter.setPen(theme().text);
    drawTwoLines(painter, parts.label, Qt::AlignLeft, row.label.isEmpty() ? tr("All runs") : row.label, false,
                 "n = " + countText(row.estimate.count));
    painter.setPen(theme().text);
    drawTwoLines(painter, parts.mean, Qt::AlignRight, estimateText(row.estimate.mean, row.estimate, false), true,
                 boundsText(row.estimate, false));
    const bool clear = !baseline && row.difference.differsFromZero();
    painter.setPen(clear ? theme().text : theme().muted);
    drawTwoLines(painter, parts.difference, Qt::AlignRight,
                 baseline ? tr("baseline") : estimateText(row.difference.mean, row.difference, true), clear,
                 baseline ? QString() : boundsText(row.difference, true));
    if (row.estimate.count > 0) {
        paintHistogram(painter, variant, parts.plot.adjusted(0, 4, 0, -11));
    }
}

void VariantChart::paintHistogram(QPainter& painter, std::size_t variant, const QRect& plot) const {
    const Row& row = rows_[variant];
    const QColor colour = theme().series[variant % theme().series.size()];
    const int floor = plot.y() + plot.height();
    painter.fillRect(plot.x(), floor, plot.width(), 1, theme().line);
    for (std::size_t bin = 0; bin < row.counts.size(); ++bin) {
        const double share = static_cast<double>(row.counts[bin]) / static_cast<double>(row.estimate.count);
        const int height = static_cast<int>(std::ceil(share / tallest_ * plot.height()));
        const int left = static_cast<int>(xOf(bins_.edge(bin), plot));
        const int room = static_cast<int>(xOf(bins_.edge(bin + 1), plot)) - left;
        const int width = std::clamp(room - 1, 1, 36);
        painter.fillRect(left + (room - width) / 2, floor - height, width, height, colour);
    }
    // Under it: a line from 5% to 95% of the runs, a bar over their middle half, and a dot at the mean.
    const auto band = [&](double from, double to, int thickness, const QColor& ink) {
        const double left = xOf(from, plot);
        painter.fillRect(QRectF(left, floor + 5.5 - thickness / 2.0, xOf(to, plot) - left, thickness), ink);
    };
    band(row.estimate.quantiles[1], row.estimate.quantiles[5], 1, theme().muted);
    band(row.estimate.quantiles[2], row.estimate.quantiles[4], 3, theme().muted);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().surface);
    painter.setBrush(theme().text);
    painter.drawEllipse(QPointF(xOf(row.estimate.mean, plot), floor + 5.5), 3.5, 3.5);
    painter.restore();
}

QString VariantChart::wordsFor(std::size_t variant) const {
    const Row& row = rows_[variant];
    const auto& quantiles = row.estimate.quantiles;
    QStringList lines{qText(results_->experiment().label(variant)),
                      tr("Mean (the dot): %1").arg(figureText(row.estimate.mean)),
                      tr("Median: %1").arg(figureText(quantiles[3])),
                      tr("25% to 75% (the bar): %1 to %2").arg(figureText(quantiles[2]), figureText(quantiles[4])),
                      tr("5% to 95% (the line): %1 to %2").arg(figureText(quantiles[1]), figureText(quantiles[5])),
                      tr("All: %1 to %2").arg(figureText(quantiles[0]), figureText(quantiles[6]))};
    if (variant != baseline_) {
        lines << tr("Click to compare the others with this variant");
    }
    return lines.join('\n').trimmed();
}

bool VariantChart::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int row = rowAt(help->y());
    QToolTip::showText(help->globalPos(),
                       row >= 0             ? plainTip(wordsFor(row))
                       : message_.isEmpty() ? QString()
                                            : plainTip(message_),
                       this);
    return true;
}

void VariantChart::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void VariantChart::mousePressEvent(QMouseEvent* event) {
    if (const int row = rowAt(event->pos().y()); row >= 0) {
        setBaseline(row);
    }
}

void VariantChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        setBaseline(event->key() == Qt::Key_Up ? baseline_ - 1 : baseline_ + 1);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

}  // namespace sandtable
