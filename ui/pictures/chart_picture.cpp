#include "ui/pictures/chart_picture.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/charts/plot.h"
#include "ui/charts/time_ruler.h"
#include "ui/pictures/map_picture.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kChartMargin = 14;
constexpr int kChartLine = 22;

/// On one line, cut short if need be. Returns its width.
int writeIn(QPainter& painter, const QRect& box, Qt::Alignment side, const QString& text, const QFont& font,
            const QColor& colour) {
    const QFontMetrics metrics(font);
    const QString line = metrics.elidedText(text.simplified(), Qt::ElideRight, box.width());
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter), line);
    return metrics.horizontalAdvance(line);
}

void paintChartLegend(QPainter& painter, QRect box, const QStringList& names) {
    constexpr int kSample = 22;
    const int share = box.width() / static_cast<int>(names.size()) - kSample - 24;
    for (int i = 0; i < names.size(); ++i) {
        painter.setPen(Plot::pen(0, 1, i == 1));
        painter.drawLine(box.left(), box.center().y() + 1, box.left() + kSample, box.center().y() + 1);
        const QRect words(box.left() + kSample + 6, box.top(), share, box.height());
        box.setLeft(words.left() + writeIn(painter, words, Qt::AlignLeft, names[i], themeFont(), theme().text) + 18);
    }
}

void paintChart(QPainter& painter, QSize size, const Frame& frame, const Probe& probe, const PictureExtras& extras) {
    // The picture is of the run so far, whatever the panel has zoomed in on or knows of what comes.
    Frame sofar{.time = frame.time, .curves = frame.curves, .comparison = frame.comparison};
    if (frame.rival) {
        sofar.rival = std::make_shared<Frame>(Frame{.time = frame.rival->time, .curves = frame.rival->curves});
    }
    const Trace trace = traceOf(sofar, probe);
    const Branch* other = frame.comparison ? frame.outline->find(frame.comparison->other) : nullptr;
    painter.fillRect(QRect({}, size + QSize(1, 1)), theme().surface);
    painter.setRenderHint(QPainter::Antialiasing);

    QRect rest = QRect({}, size).adjusted(kChartMargin, kChartMargin - 4, -kChartMargin, 4 - kChartMargin);
    QRect head(rest.topLeft(), QSize(rest.width(), kChartLine));
    if (extras.clock) {
        const auto [elapsed, calendar] = clockLines(frame);
        const QString clock = calendar.isEmpty() || size.width() < 600 ? elapsed : elapsed + " · " + calendar;
        head.setRight(head.right() - writeIn(painter, head, Qt::AlignRight, clock, themeFont(), theme().muted) - 12);
    }
    const QString title = titleOf(probe);
    writeIn(painter, head, Qt::AlignLeft, title, themeFont(kTextPixels + 3, QFont::DemiBold), theme().text);
    rest.setTop(head.bottom() + 4);
    if (extras.legend) {
        rest.setBottom(rest.bottom() - kChartLine);
        const QString unit = title.endsWith("(" + trace.unit + ")") ? QString() : trace.unit;
        paintChartLegend(painter, {rest.left(), rest.bottom() + 2, rest.width(), kChartLine},
                         other && !trace.rival.empty()
                             ? QStringList{qText(frame.outline->branch().name), qText(other->name)}
                             : QStringList{unit.isEmpty() ? title : title + " (" + unit + ")"});
    }

    const TimeRange range{0, std::max(frame.time.seconds(), 10.0)};
    Plot plot;
    plot.resize(rest.size() - QSize(0, kRulerHeight));
    plot.draw({trace}, range);
    plot.setGutters(std::max(20, plot.neededGutters().first), 8);
    plot.render(&painter, rest.topLeft());
    const QRect ruler(rest.left(), rest.top() + plot.height(), rest.width(), kRulerHeight);
    paintTimeLabels(painter, range, {ruler.left() + plot.area().left(), ruler.top(), plot.area().width(), kRulerHeight},
                    ruler.adjusted(0, 0, kChartMargin - 2, 0));
}

}  // namespace

Picture chartPicture(std::shared_ptr<const Frame> frame, const Probe& probe, QSize pixels,
                     const PictureExtras& extras) {
    constexpr double kArea = 800 * 450;
    const double scale = std::max(1.0, std::sqrt(1.0 * pixels.width() * pixels.height() / kArea));
    Picture picture{pixels, scale, {}, provenanceOf(*frame)};
    picture.paint = [frame = std::move(frame), probe, size = pixels / scale, extras](QPainter& painter) {
        paintChart(painter, size, *frame, probe, extras);
    };
    return picture;
}

}  // namespace sandtable
