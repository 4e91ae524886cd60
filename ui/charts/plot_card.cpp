#include "ui/charts/plot_card.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <algorithm>

#include "ui/charts/plot.h"
#include "ui/charts/probe_drag.h"
#include "ui/style/digits.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kChipHeight = 18;
constexpr int kLeastChipWidth = 170;
constexpr int kLeastPlotHeight = 30;

/// A curve's last value counts only while its entity or measure has one.
std::optional<Reading> presentReading(const Frame& frame, const Curve& curve) {
    const bool current = !curve.points.empty() &&
                         (frame.setting->sampled || frame.midFrame || curve.points.back().time >= frame.time.seconds());
    return current ? std::optional(Reading{curve.points.back().value}) : std::nullopt;
}

}  // namespace

/// One curve's colour, title and value. It can be dragged to another plot.
class PlotCard::Chip : public QWidget {
public:
    Chip(PlotCard& card, std::size_t index)
        : QWidget(&card), card_(card), index_(index), close_(new QToolButton(this)) {
        const Probe& probe = card.probes_[index];
        setObjectName("curve");
        setAccessibleName(titleOf(probe));
        setToolTip(plainTip(PlotCard::tr("%1\nDrag it to another plot.").arg(titleOf(probe))));
        setCursor(Qt::OpenHandCursor);
        close_->setIcon(themeIcon("close", theme().muted));
        close_->setIconSize({11, 11});
        close_->setCursor(Qt::ArrowCursor);
        close_->setAccessibleName(PlotCard::tr("Remove %1").arg(titleOf(probe)));
        close_->setToolTip(plainTip(close_->accessibleName()));
        connect(close_, &QToolButton::clicked, this, [&card, probe] { card.arrangement_.remove(probe); });
    }

    void setValues(const QString& ours, const QString& theirs) {
        if (ours != ours_ || theirs != theirs_) {
            ours_ = ours;
            theirs_ = theirs;
            setAccessibleDescription(theirs.isEmpty() ? ours : PlotCard::tr("%1, against %2").arg(ours, theirs));
            update();
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        close_->setGeometry(width() - kChipHeight, 0, kChipHeight, kChipHeight);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int kGap = 8;
        const std::size_t count = card_.probes_.size();
        QPainter painter(this);
        QRect rest = rect().adjusted(6, 0, -kChipHeight, 0);
        if (count > 1) {
            painter.fillRect(rest.left(), height() / 2 - 1, 10, 3, Plot::pen(index_, count, false).color());
            rest.setLeft(rest.left() + 15);
        }
        const int ours = digits_.width(ours_);
        const int wanted = theirs_.isEmpty() ? 0 : digits_.width(theirs_) + kGap;
        const int theirs = rest.width() - ours - wanted >= 50 ? wanted : 0;
        painter.setFont(themeFont(kTextPixels, QFont::Medium));
        const QString title =
            painter.fontMetrics().elidedText(accessibleName(), Qt::ElideMiddle, rest.width() - ours - theirs - kGap);
        painter.setPen(theme().text);
        painter.drawText(rest, Qt::AlignVCenter, title);
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(title) + kGap);
        painter.setPen(count > 1 ? theme().text : theme().accent);
        digits_.draw(painter, rest, Qt::AlignLeft, ours_);
        if (theirs > 0) {
            painter.setPen(theme().rival);
            digits_.draw(painter, rest.adjusted(ours + kGap, 0, 0, 0), Qt::AlignLeft, theirs_);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        pressed_ = event->pos();
        card_.plot_->setFocus();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons() == Qt::LeftButton &&
            (event->pos() - pressed_).manhattanLength() >= QApplication::startDragDistance()) {
            // The drop puts an end to this card.
            dragProbe(Probe(card_.probes_[index_]), *card_.parentWidget());
        }
    }

private:
    PlotCard& card_;
    std::size_t index_;
    QToolButton* close_;
    Digits digits_{themeFont(kTextPixels, QFont::DemiBold)};
    QString ours_;
    QString theirs_;
    QPoint pressed_;
};

QString titleOf(const Arrangement::Group& plot) {
    QStringList titles;
    for (const Probe& probe : plot) {
        titles << titleOf(probe);
    }
    return titles.join(", ");
}

PlotCard::PlotCard(Arrangement::Group probes, Arrangement& arrangement, SharedAxis& axis, QWidget* parent)
    : QWidget(parent), probes_(std::move(probes)), arrangement_(arrangement), axis_(axis), plot_(new Plot(this)) {
    for (std::size_t index = 0; index < probes_.size(); ++index) {
        chips_.push_back(new Chip(*this, index));
    }
    plot_->setAccessibleName(titleOf(probes_));
    plot_->setAccessibleDescription(
        tr("Left and Right move the cursor, and with Shift the view. Plus and Minus zoom, and F shows the whole run."));
    plot_->setFocusPolicy(Qt::StrongFocus);
    plot_->setMarks(axis.marks());
    axis.attach(plot_, {[this] { return plot_->area(); }, [this](QPointF pixel) { return plot_->timeNear(pixel); }});
    connect(&axis, &SharedAxis::marksChanged, plot_, [this] { plot_->setMarks(axis_.marks()); });
}

void PlotCard::drawCurves(const Frame& frame) {
    drawnAt_ = std::chrono::steady_clock::now();
    std::vector<Trace> traces;
    traces.reserve(probes_.size());
    for (const Probe& probe : probes_) {
        traces.push_back(traceOf(frame, probe));
    }
    plot_->draw(std::move(traces), axis_.view());
}

void PlotCard::showValues(const Frame& frame) {
    const std::optional<double> pointer = axis_.marks().pointer;
    for (std::size_t index = 0; index < probes_.size(); ++index) {
        const Curve* curve = curveOf(frame.curves, probes_[index]);
        if (!curve || !curve->complete || index >= plot_->traces().size()) {
            chips_[index]->setValues(tr("computing…"), {});
            continue;
        }
        const Trace& trace = plot_->traces()[index];
        const auto text = [&](const std::optional<Reading>& reading) {
            return readingText(reading, trace.dimension, trace.unit);
        };
        const Curve* rival = frame.rival && !trace.rival.empty() ? curveOf(frame.rival->curves, trace.probe) : nullptr;
        chips_[index]->setValues(
            text(pointer ? readingAt(trace.points, *pointer) : presentReading(frame, *curve)),
            !rival ? QString()
                   : text(pointer ? readingAt(trace.rival, *pointer) : presentReading(*frame.rival, *rival)));
    }
}

void PlotCard::resizeEvent(QResizeEvent* /*event*/) {
    const int count = static_cast<int>(chips_.size());
    const int mostLines = std::max(1, (height() - kLeastPlotHeight) / kChipHeight);
    const int fitting = std::max(1, width() / kLeastChipWidth);
    const int lines = std::min(mostLines, (count + fitting - 1) / fitting);
    const int across = (count + lines - 1) / lines;
    const int share = width() / across;
    for (int index = 0; index < count; ++index) {
        chips_[index]->setGeometry(index % across * share, index / across * kChipHeight, share, kChipHeight);
    }
    plot_->setGeometry(rect().adjusted(0, lines * kChipHeight, 0, 0));
}

void PlotCard::contextMenuEvent(QContextMenuEvent* event) {
    emit menuAsked(event->globalPos());
}

void PlotCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        emit stepped(event->key() == Qt::Key_Up ? -1 : 1);
    } else if (event->key() == Qt::Key_Backspace) {
        arrangement_.remove(Probe(probes_.back()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace sandtable
