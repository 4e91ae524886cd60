#include "ui/pictures/chart_picture.h"

#include <QCoreApplication>
#include <QLayout>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/charts/charts_panel.h"
#include "ui/charts/plot.h"
#include "ui/pictures/map_picture.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kChartMargin = 14;
constexpr int kChartLine = 22;

const Curve* curveFor(const Frame& frame, const Probe& probe) {
    const auto curve = std::ranges::find(frame.curves, probe, &Curve::probe);
    return curve == frame.curves.end() ? nullptr : &*curve;
}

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
        painter.setPen(Plot::pen(i == 1));
        painter.drawLine(box.left(), box.center().y() + 1, box.left() + kSample, box.center().y() + 1);
        const QRect words(box.left() + kSample + 6, box.top(), share, box.height());
        box.setLeft(words.left() + writeIn(painter, words, Qt::AlignLeft, names[i], themeFont(), theme().text) + 18);
    }
}

void paintChart(QPainter& painter, QSize size, const Frame& frame, const Probe& probe, const Extras& extras) {
    const Curve* const found = curveFor(frame, probe);
    const Curve curve = found ? *found : Curve{probe};
    const Branch* other = frame.comparison ? frame.outline->find(frame.comparison->other) : nullptr;
    const Curve* rival =
        other && frame.rival && frame.rival->time <= frame.time ? curveFor(*frame.rival, probe) : nullptr;
    painter.fillRect(QRect({}, size + QSize(1, 1)), theme().surface);
    painter.setRenderHint(QPainter::Antialiasing);

    QRect rest = QRect({}, size).adjusted(kChartMargin, kChartMargin - 4, -kChartMargin, 4 - kChartMargin);
    QRect head(rest.topLeft(), QSize(rest.width(), kChartLine));
    if (extras.clock) {
        const auto [elapsed, calendar] = clockLines(frame);
        const QString clock = calendar.isEmpty() || size.width() < 600 ? elapsed : elapsed + " · " + calendar;
        head.setRight(head.right() - writeIn(painter, head, Qt::AlignRight, clock, themeFont(), theme().muted) - 12);
    }
    const QString title = ChartsPanel::title(probe);
    writeIn(painter, head, Qt::AlignLeft, title, themeFont(kTextPixels + 3, QFont::DemiBold), theme().text);
    rest.setTop(head.bottom() + 4);
    if (extras.legend) {
        rest.setBottom(rest.bottom() - kChartLine);
        const QString unit = unitText(curve.dimension);
        paintChartLegend(painter, {rest.left(), rest.bottom() + 2, rest.width(), kChartLine},
                         rival ? QStringList{qText(frame.outline->branch().name), qText(other->name)}
                               : QStringList{unit.isEmpty() ? title : title + " (" + unit + ")"});
    }

    Plot plot;
    plot.setAttribute(Qt::WA_DontShowOnScreen);
    plot.setAttribute(Qt::WA_QuitOnClose, false);
    plot.layout()->setSizeConstraint(QLayout::SetNoConstraint);
    plot.resize(rest.size());
    plot.show();
    plot.draw(curve, rival, frame.time);
    // Qt Charts lays itself out by posting calls, and those by posting more.
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::sendPostedEvents();
    }
    plot.render(&painter, rest.topLeft());
}

}  // namespace

Picture chartPicture(std::shared_ptr<const Frame> frame, const Probe& probe, QSize pixels, const Extras& extras) {
    constexpr double kArea = 800 * 450;
    const double scale = std::max(1.0, std::sqrt(1.0 * pixels.width() * pixels.height() / kArea));
    Picture picture{pixels, scale, {}, provenanceOf(*frame)};
    picture.paint = [frame = std::move(frame), probe, size = pixels / scale, extras](QPainter& painter) {
        paintChart(painter, size, *frame, probe, extras);
    };
    return picture;
}

}  // namespace sandtable
