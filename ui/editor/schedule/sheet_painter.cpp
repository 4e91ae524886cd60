// Draws a sheet.
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/charts/time_ruler.h"
#include "ui/editor/schedule/schedule_words.h"
#include "ui/editor/schedule/sheet.h"
#include "ui/map/symbols.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

/// So much of the colour, and the rest the surface's.
QColor washed(const QColor& colour, float share) {
    const QColor base = theme().surface;
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), share),
                            std::lerp(base.greenF(), colour.greenF(), share),
                            std::lerp(base.blueF(), colour.blueF(), share));
}

class SheetPainter {
public:
    SheetPainter(QPainter& painter, const Sheet& sheet, const SheetMarks& marks)
        : painter_(painter),
          sheet_(sheet),
          marks_(marks),
          body_(QPoint(sheet.namesWidth(), Sheet::kHeadHeight), QPoint(sheet.size.width(), sheet.size.height())),
          last_(std::min(sheet.stripCount(), sheet.top + body_.height() / Sheet::kStripHeight + 1)) {}

    void paint() {
        painter_.fillRect(QRect(QPoint(), sheet_.size), theme().surface);
        painter_.fillRect(0, Sheet::kHeadHeight - 1, sheet_.size.width(), 1, theme().line);
        if (sheet_.strips.empty() || !marks_.vacancy.isEmpty()) {
            painter_.setPen(theme().muted);
            painter_.drawText(body_.adjusted(12 - body_.left(), 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                              marks_.vacancy);
            return;
        }
        for (int strip = sheet_.top; strip < last_; ++strip) {
            paintName(strip);
        }
        painter_.fillRect(body_.left() - 1, 0, 1, sheet_.size.height(), theme().line);
        painter_.setClipRect(body_.adjusted(0, -body_.top(), 0, 0));
        paintAxis();
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setFont(themeFont(kTextPixels - 1));
        for (int strip = sheet_.top; strip < last_; ++strip) {
            paintRow(strip);
        }
        paintNow();
        if (marks_.current.strip >= sheet_.top && marks_.current.strip < last_) {
            paintCurrent();
        }
    }

private:
    bool chosen(const Lane& lane) const {
        return marks_.entity.empty() ? marks_.chosen[lane.topic] : lane.name == marks_.entity;
    }

    void paintName(int strip) {
        const Lane& lane = sheet_.laneOf(strip);
        const Sheet::Strip& own = sheet_.strips[strip];
        const QRect whole = sheet_.rectOf(strip);
        if (chosen(lane)) {
            painter_.fillRect(whole.adjusted(0, 0, body_.left() - whole.width(), 0), theme().accentWash);
        }
        if (own.first && strip > sheet_.top) {
            painter_.fillRect(whole.left(), whole.top(), whole.width(), 1, theme().line);
        }
        QRect box(22, whole.top(), body_.left() - 28, whole.height());
        const bool named = own.first || strip == sheet_.top;
        if (own.row != Lane::Movement && (!named || body_.left() == Sheet::kWideNames)) {
            const QString row = ScheduleWords::rowName(own.row);
            painter_.setFont(themeFont(kTextPixels - 2));
            painter_.setPen(theme().muted);
            painter_.drawText(box, Qt::AlignVCenter | Qt::AlignRight, row);
            box.setWidth(box.width() - painter_.fontMetrics().horizontalAdvance(row) - 6);
        }
        if (named) {
            painter_.fillRect(9, whole.top() + 6, 7, 7, lane.side.empty() ? theme().faint : sideColour(lane.side));
            painter_.setFont(themeFont());
            painter_.setPen(theme().text);
            painter_.drawText(
                box, Qt::AlignVCenter,
                painter_.fontMetrics().elidedText(qText(lane.name).simplified(), Qt::ElideMiddle, box.width()));
        }
    }

    void paintAxis() {
        const QRect area = sheet_.area();
        const int end = std::max(body_.left(), qRound(sheet_.xOf(sheet_.table.end)));
        const QRect rest(QPoint(end, body_.top()), body_.bottomRight());
        painter_.fillRect(rest.normalized() & body_, theme().chrome);

        const double interval = tickSeconds(sheet_.view, area.width());
        for (auto tick = std::llround(std::ceil(sheet_.view.from / interval));
             static_cast<double>(tick) * interval <= sheet_.view.to; ++tick) {
            const int x = qRound(sheet_.xOf(Time().laterBySeconds(static_cast<double>(tick) * interval)));
            painter_.fillRect(x, body_.top() - 5, 1, 4, theme().faint);
            painter_.fillRect(x, body_.top(), 1, body_.height(), washed(theme().line, 0.6F));
        }
        paintTimeLabels(painter_, sheet_.view, {area.left(), 2, area.width(), body_.top() - 6},
                        body_.adjusted(0, 0, -2, 0));
        if (rest.width() > 60) {
            painter_.setFont(themeFont(kTextPixels - 1));
            painter_.setPen(sheet_.table.ending == Timetable::Ending::Failed ? theme().danger : theme().muted);
            painter_.drawText(rest.adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                              ScheduleWords::ending(sheet_.table));
        }
    }

    void paintRow(int strip) {
        const std::span<const Slot> row = sheet_.rowOf(strip);
        const bool moments = sheet_.strips[strip].row == Lane::Events;
        auto slot = std::ranges::lower_bound(row, sheet_.timeAt(body_.left() - 6), {}, &Slot::to);
        while (slot != row.end() && sheet_.xOf(slot->from) < body_.right() + 6) {
            // Those that end in the same two pixels would be drawn on each other.
            const auto next =
                std::ranges::upper_bound(slot + 1, row.end(), sheet_.timeAt(sheet_.xOf(slot->to) + 2), {}, &Slot::to);
            const auto movable = [&](const Slot& each) { return sheet_.table.movable(each); };
            const auto few = slot + std::min<std::ptrdiff_t>(next - slot, 4);
            const auto best = moments ? std::find_if(slot, few, movable) : few;
            const Sheet::Cell cell{strip, static_cast<int>((best == few ? slot : best) - row.begin())};
            if (moments) {
                paintMoment(cell, next == row.end() ? body_.right() : sheet_.xOf(next->from) - 8);
            } else {
                paintStretch(cell);
            }
            slot = next;
        }
    }

    void paintWords(const Slot& slot, QRectF box, const QColor& colour) {
        constexpr int kLeastRoom = 26;
        box.setLeft(std::max<double>(box.left(), body_.left() + 4));
        const int room = static_cast<int>(box.width());
        if (room < kLeastRoom / 4) {
            return;
        }
        const QFontMetrics metrics = painter_.fontMetrics();
        QString words = ScheduleWords::label(sheet_.table, slot);
        if (const Topic& topic = sheet_.table.topics[slot.topic];
            topic.waypoint > 0 && metrics.horizontalAdvance(words) > room) {
            words = topic.name.empty() || room < kLeastRoom ? countText(topic.waypoint) : qText(topic.name);
        }
        if (room >= kLeastRoom || metrics.horizontalAdvance(words) <= room) {
            painter_.setPen(colour);
            painter_.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                              metrics.elidedText(words, Qt::ElideRight, room));
        }
    }

    static QColor colourOf(const Topic& topic) {
        switch (topic.kind) {
            case Topic::Kind::Leg:
                return theme().series[0];
            case Topic::Kind::Wait:
                return theme().series[1];
            case Topic::Kind::Phase:
                return theme().series[5];
            case Topic::Kind::Idle:
            case Topic::Kind::Arrived:
                return washed(theme().faint, 0.7F);
            default:
                return theme().series[2];
        }
    }

    void paintStretch(Sheet::Cell cell) {
        const Slot& slot = *sheet_.slotOf(cell);
        const Topic& topic = sheet_.table.topics[slot.topic];
        const bool picked = marks_.chosen[slot.topic];
        const bool still = topic.kind == Topic::Kind::Idle || topic.kind == Topic::Kind::Arrived;
        QRectF box = sheet_.rectOf(cell);
        box.setLeft(std::round(box.left()));
        box.setWidth(std::max(2.0, std::round(box.right()) - box.left() - 1));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(picked ? theme().accent : washed(colourOf(topic), 0.32F));
        box.width() > 6 ? painter_.drawRoundedRect(box, 2.5, 2.5) : painter_.fillRect(box, painter_.brush());
        if (sheet_.table.movable(slot) && box.width() > 6) {
            painter_.fillRect(QRectF(box.right() - 4, box.top() + 3, 2, box.height() - 6),
                              picked ? theme().onAccent : theme().accent);
        }
        paintWords(slot, box.adjusted(5, 0, -5, 0), picked ? theme().onAccent : still ? theme().muted : theme().text);
    }

    void paintShape(const Slot& slot, QPointF centre, const QColor& colour, bool hollow) {
        const Topic::Kind kind = sheet_.table.topics[slot.topic].kind;
        painter_.setPen(hollow ? QPen(colour, 1.3) : QPen(theme().surface, 0.8));
        painter_.setBrush(hollow ? theme().surface : colour);
        const double size = hollow ? 4.6 : 5.8;
        if (slot.manner == Slot::Manner::Appearance) {
            painter_.drawPolygon(QPolygonF({{-3, -size}, {size, 0}, {-3, size}}).translated(centre));
        } else if (kind == Topic::Kind::Event) {
            painter_.drawPolygon(QPolygonF({{0, -size}, {size, 0}, {0, size}, {-size, 0}}).translated(centre));
        } else if (kind == Topic::Kind::Timer) {
            painter_.drawEllipse(centre, size - 1, size - 1);
        } else {
            const double half = kind == Topic::Kind::Rule ? 1.8 : 4.4;
            painter_.drawRect(QRectF(centre.x() - half, centre.y() - 4.4, 2 * half, 8.8));
        }
    }

    void paintMoment(Sheet::Cell cell, double room) {
        using Manner = Slot::Manner;
        const Slot& slot = *sheet_.slotOf(cell);
        const QRectF box = sheet_.rectOf(cell);
        const bool picked = marks_.chosen[slot.topic];
        const bool hollow =
            slot.manner != Manner::Plain && slot.manner != Manner::Appearance && slot.manner != Manner::Displaced;
        if (picked) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(washed(theme().accent, 0.35F));
            painter_.drawEllipse(box.center(), 8.5, 8.5);
        }
        paintShape(slot, box.center(), sheet_.table.movable(slot) ? theme().accent : theme().muted, hollow);
        paintWords(slot, QRectF(QPointF(box.right() + 4, box.top()), QPointF(room, box.bottom())),
                   hollow ? theme().muted : theme().text);
    }

    void paintNow() {
        const double x = std::round(sheet_.xOf(marks_.now)) + 0.5;
        const double y = body_.top() - 1;
        painter_.setPen(QPen(theme().text, 1));
        painter_.drawLine(QLineF(x, y, x, body_.bottom()));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme().text);
        painter_.drawPolygon(QPolygonF({{x - 4.5, y - 6}, {x + 4.5, y - 6}, {x, y}}));
    }

    /// Where the dragged slot would come to lie, and the next few of its topic.
    double paintShifted(const Slot& slot, Time shift) {
        constexpr std::size_t kMost = 200;
        const auto shifted = [&](Time time) { return sheet_.xOf(shift > Time() ? time.laterBy(shift) : time + shift); };
        QRectF box = sheet_.rectOf(marks_.current);
        painter_.setPen(QPen(theme().accent, 1, Qt::DashLine));
        painter_.drawLine(QLineF(shifted(slot.to), body_.top(), shifted(slot.to), body_.bottom()));
        if (sheet_.strips[marks_.current.strip].row != Lane::Events) {
            box.setRight(std::max(box.left(), shifted(slot.to)));
            painter_.setPen(QPen(theme().text, 1.3));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRoundedRect(box, 2.5, 2.5);
            return box.right();
        }
        const std::span<const Slot> row = sheet_.rowOf(marks_.current.strip);
        const std::size_t first = std::max<std::size_t>(marks_.current.slot, kMost) - kMost;
        for (const Slot& each : row.subspan(first, std::min(2 * kMost, row.size() - first))) {
            if (each.topic == slot.topic && sheet_.table.movable(each)) {
                paintShape(each, {shifted(each.to), box.center().y()}, theme().text, false);
            }
        }
        return shifted(slot.to);
    }

    void paintCurrent() {
        const Slot* slot = sheet_.slotOf(marks_.current);
        const QRectF box = sheet_.rectOf(marks_.current);
        painter_.setClipping(slot != nullptr);
        double x = slot ? sheet_.xOf(slot->to) : box.right();
        if (slot && marks_.shift) {
            x = paintShifted(*slot, *marks_.shift);
        } else if (marks_.focused) {
            painter_.setPen(QPen(theme().text, 1));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRoundedRect(slot ? box.adjusted(-1.5, -0.5, 1.5, 0.5) : box.adjusted(1.5, 1.5, -2.5, -0.5), 3,
                                     3);
        }
        if (marks_.plate.isEmpty()) {
            return;
        }
        // On the ruler it hides nothing that is being arranged.
        painter_.setClipping(false);
        painter_.setFont(themeFont(kTextPixels - 1, QFont::Medium));
        constexpr int kFlags = Qt::AlignCenter | Qt::TextWordWrap;
        const QSize size =
            painter_.fontMetrics().boundingRect(body_.adjusted(0, 0, -20, 0), kFlags, marks_.plate).size() +
            QSize(14, 4);
        const int left = std::min(qRound(x) - size.width() / 2, body_.right() - size.width() - 2);
        const QRect plate(QPoint(std::max(body_.left() + 2, left), 3), size);
        painter_.setPen(marks_.refusal ? QPen(theme().danger) : QPen(Qt::NoPen));
        painter_.setBrush(marks_.refusal ? theme().dangerWash : theme().text);
        painter_.drawRoundedRect(QRectF(plate).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter_.setPen(marks_.refusal ? theme().danger : theme().surface);
        painter_.drawText(plate.adjusted(6, 0, -6, 0), kFlags, marks_.plate);
    }

    QPainter& painter_;
    const Sheet& sheet_;
    const SheetMarks& marks_;
    QRect body_;  ///< Under the ruler, and beside the names.
    int last_;    ///< One past the strips in sight.
};

}  // namespace

void paintSheet(QPainter& painter, const Sheet& sheet, const SheetMarks& marks) {
    SheetPainter(painter, sheet, marks).paint();
}

}  // namespace sandtable
