#include "ui/timeline/timeline.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kHeight = 42;
constexpr int kMarksY = 8;
constexpr int kMarksBottom = 16;
constexpr int kTrackY = 21;
constexpr int kLabelsY = 29;
constexpr int kMargin = 12;
constexpr int kHandleRadius = 6;
constexpr int kMarkReach = 6;
constexpr int kTipGap = 6;
constexpr int kTickPixels = 84;
constexpr int kArrowPixels = 6;
constexpr int kPatienceMilliseconds = 400;

}  // namespace

Timeline::Timeline(Session& session) : session_(session), patience_(this) {
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("The arrows, Page Up, Page Down, Home and End move through the run."));
    setFixedHeight(kHeight);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    patience_.setSingleShot(true);
    patience_.setInterval(kPatienceMilliseconds);
    connect(&patience_, &QTimer::timeout, this, [this] {
        if (!dragging_) {
            asked_.reset();
            place();
        }
    });
    const auto begin = [this] {
        asked_.reset();
        dragging_ = false;
        outline_.reset();
        endWidth_ = QFontMetrics(themeFont()).horizontalAdvance(endText()) + kMargin;
    };
    connect(&session, &Session::opened, this, begin);
    connect(&session, &Session::frameChanged, this, &Timeline::showFrame);
    onThemeChange(this, [this] { backdrop_ = {}; });
    if (session.frame()) {
        begin();
        showFrame();
    }
}

Time Timeline::position() const {
    const Frame& frame = *session_.frame();
    const bool seeking = frame.status.mode == Status::Mode::Seeking && frame.status.target != Time::never();
    return asked_.value_or(seeking ? frame.status.target : frame.now);
}

QPoint Timeline::trackPoint(Time time) const {
    return {scale_.xOf(time), kTrackY};
}

QPoint Timeline::markPoint(Time time) const {
    return {scale_.xOf(time), kMarksY};
}

const Mark* Timeline::previousMark() const {
    const auto later = std::ranges::lower_bound(marks_, position(), {}, &Mark::time);
    return later == marks_.begin() ? nullptr : &*(later - 1);
}

const Mark* Timeline::nextMark() const {
    const auto next = std::ranges::upper_bound(marks_, position(), {}, &Mark::time);
    return next == marks_.end() ? nullptr : &*(std::ranges::upper_bound(marks_, next->time, {}, &Mark::time) - 1);
}

void Timeline::goTo(const Mark& mark) {
    expect(mark.time);
    if (mark.entity.empty()) {
        session_.seek(mark.time);
    } else {
        session_.goTo(mark.time, mark.entity);
    }
}

void Timeline::seek(Time time) {
    expect(time);
    session_.seek(time);
}

void Timeline::expect(Time time) {
    asked_ = time;
    patience_.start();
    place();
}

void Timeline::showFrame() {
    const Frame& frame = *session_.frame();
    if (outline_ != frame.outline || notes_ != frame.notes) {
        outline_ = frame.outline;
        notes_ = frame.notes;
        marks_ = marksOf(frame);
        backdrop_ = {};
        update();
    }
    if (!dragging_ && asked_ == frame.time) {
        asked_.reset();
        patience_.stop();
    }
    fitScale();
}

void Timeline::fitScale() {
    const Frame& frame = *session_.frame();
    const Setting& setting = *frame.setting;
    TimeScale scale{scale_.span, setting.step, kMargin, std::max(1, width() - 2 * kMargin - endWidth_)};
    if (!dragging_) {  // Or the run would flee from the mouse.
        const Time furthest = std::max(frame.reached, marks_.empty() ? Time() : marks_.back().time);
        scale.span = roundUp(setting.end ? *setting.end : openSpan(furthest, setting.step), setting.step);
    }
    if (std::exchange(scale_, scale) != scale) {
        backdrop_ = {};
        update();
    }
    place();
}

void Timeline::place() {
    const Frame& frame = *session_.frame();
    const Places places{scale_.xOf(frame.now), scale_.xOf(frame.reached), scale_.xOf(position())};
    if (std::exchange(places_, places) != places) {
        update();
    }
}

QString Timeline::endText() const {
    const std::optional<Time>& end = session_.frame()->setting->end;
    return end ? qText(spanText(*end)) : tr("no end");
}

void Timeline::drawBackdrop() {
    const Theme& colours = theme();
    backdrop_ = QPixmap(size() * devicePixelRatio());
    backdrop_.setDevicePixelRatio(devicePixelRatio());
    backdrop_.fill(Qt::transparent);
    QPainter painter(&backdrop_);
    painter.setPen(colours.muted);
    painter.setFont(themeFont());
    painter.drawText(QRect(width() - endWidth_, kTrackY - 10, endWidth_, 20), Qt::AlignCenter, endText());
    painter.setFont(themeFont(kTextPixels - 2));
    for (const TimeScale::Tick& tick : scale_.ticks(kTickPixels)) {
        const int x = scale_.xOf(tick.time);
        const int length = painter.fontMetrics().horizontalAdvance(tick.label) + 2;
        painter.fillRect(x, kTrackY + 4, 1, 4, colours.faint);
        painter.drawText(QRect(std::max(0, x - length / 2), kLabelsY, length, kHeight - kLabelsY), Qt::AlignCenter,
                         tick.label);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark::Kind kind : {Mark::Kind::Fork, Mark::Kind::Note, Mark::Kind::Command, Mark::Kind::Bookmark}) {
        int free = 0;  // Marks on top of each other would show nothing but their outlines.
        for (const Mark& mark : marks_) {
            if (const int x = scale_.xOf(mark.time); mark.kind == kind && x >= free) {
                drawMark(painter, kind, QPointF(x + 0.5, kMarksY));
                free = x + 4;
            }
        }
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    QPainter painter(this);
    painter.fillRect(rect(), colours.chrome);
    if (!session_.frame()) {
        return;
    }
    if (backdrop_.size() != size() * devicePixelRatio()) {
        drawBackdrop();
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto band = [&](int end, int thickness, const QColor& colour) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(scale_.left, kTrackY - thickness / 2.0, end - scale_.left, thickness), 2, 2);
    };
    QColor computed = colours.accent;
    computed.setAlpha(90);
    band(scale_.left + scale_.width, 4, colours.line);
    band(places_.reached, 6, computed);
    band(places_.now, 6, colours.accent);
    painter.drawPixmap(0, 0, backdrop_);

    painter.setPen(QPen(colours.accent, 2));
    painter.setBrush(hasFocus() ? colours.accent : colours.surface);
    painter.drawEllipse(QPointF(places_.handle + 0.5, kTrackY), kHandleRadius, kHandleRadius);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    if (session_.frame()) {
        fitScale();
    }
}

std::vector<const Mark*> Timeline::marksAt(QPoint point) const {
    const auto distance = [&](const Mark* mark) { return std::abs(scale_.xOf(mark->time) - point.x()); };
    std::vector<const Mark*> near;
    for (const Mark& mark : marks_) {
        if (point.y() >= 0 && point.y() < kMarksBottom && distance(&mark) <= kMarkReach) {
            near.push_back(&mark);
        }
    }
    std::ranges::stable_sort(
        near, {}, [&](const Mark* mark) { return std::pair(-static_cast<int>(mark->kind), distance(mark)); });
    return near;
}

void Timeline::showTip(QPoint point) {
    constexpr std::size_t kMostListed = 5;
    const std::vector<const Mark*> near = dragging_ ? std::vector<const Mark*>() : marksAt(point);
    QStringList lines;
    if (near.empty()) {
        lines << "T+" + clockText(scale_.timeAt(point.x()), scale_.step);
    }
    for (std::size_t i = 0; i < std::min(near.size(), kMostListed); ++i) {
        if (i == 0 || near[i]->time != near[i - 1]->time) {
            lines << "T+" + clockText(near[i]->time, scale_.step);
        }
        lines << near[i]->caption();
    }
    if (near.size() > kMostListed) {
        lines << tr("and %1 more").arg(countText(near.size() - kMostListed));
    }
    setCursor(near.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);

    // Qt's own tool tip would lie across the track, in the way of the next click.
    if (!tip_) {
        tip_ = new QLabel(window());
        tip_->setObjectName("timeline-tip");
        tip_->setTextFormat(Qt::PlainText);
        tip_->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    tip_->setText(lines.join('\n'));
    tip_->adjustSize();
    const QPoint above = mapTo(window(), QPoint(std::clamp(point.x(), 0, width()), -kTipGap));
    tip_->move(std::max(0, std::min(above.x() - tip_->width() / 2, window()->width() - tip_->width())),
               above.y() - tip_->height());
    tip_->show();
    tip_->raise();
}

void Timeline::leaveEvent(QEvent* /*event*/) {
    if (tip_) {
        tip_->hide();
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    dragging_ = true;
    if (const std::vector<const Mark*> near = marksAt(event->pos()); !near.empty()) {
        pressedMark_ = event->pos();
        goTo(*near.front());
    } else {
        pressedMark_.reset();
        seek(scale_.timeAt(event->pos().x()));
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    // A hand that trembles in a click on a mark must not lose its exact time.
    if (pressedMark_ && (event->pos() - *pressedMark_).manhattanLength() >= QApplication::startDragDistance()) {
        pressedMark_.reset();
    }
    if (const Time time = scale_.timeAt(event->pos().x()); dragging_ && !pressedMark_ && time != asked_) {
        seek(time);
    }
    showTip(event->pos());
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(dragging_, false)) {
        patience_.start();
        showFrame();
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const Frame& frame = *session_.frame();
    const Time from = std::min(position(), scale_.span);
    const auto back = [&](Time stride) { seek(std::max(Time(), roundUp(from, stride) - stride)); };
    const auto ahead = [&](Time stride) { seek(std::min(scale_.span, (from - from % stride).laterBy(stride))); };
    switch (event->key()) {
        case Qt::Key_Left:
        case Qt::Key_Down:
            back(scale_.stride(kArrowPixels));
            break;
        case Qt::Key_Right:
        case Qt::Key_Up:
            ahead(scale_.stride(kArrowPixels));
            break;
        case Qt::Key_PageUp:
            back(scale_.stride(kTickPixels));
            break;
        case Qt::Key_PageDown:
            ahead(scale_.stride(kTickPixels));
            break;
        case Qt::Key_Home:
            seek({});
            break;
        case Qt::Key_End:
            seek(frame.setting->end ? scale_.span : frame.reached);
            break;
        default:
            QWidget::keyPressEvent(event);
    }
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() != QContextMenuEvent::Mouse) {
        emit menuAsked(session_.frame()->time, mapToGlobal(trackPoint(session_.frame()->time)));
        return;
    }
    const std::vector<const Mark*> near = marksAt(event->pos());
    emit menuAsked(near.empty() ? scale_.timeAt(event->pos().x()) : near.front()->time, event->globalPos());
}

}  // namespace sandtable
