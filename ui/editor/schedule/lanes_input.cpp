// What the mouse and the keys do in the lanes.
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "ui/editor/document.h"
#include "ui/editor/schedule/lanes_view.h"
#include "ui/editor/schedule/schedule_words.h"
#include "ui/session/session.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

Time nearestMultiple(double seconds, Time grain) {
    constexpr double kLatest = 9e9;
    return grain * static_cast<std::int64_t>(
                       std::min(std::round(std::max(seconds, 0.0) / grain.seconds()), kLatest / grain.seconds()));
}

/// "at: 5 min", as it will stand in the text.
QString entryOf(const Draft& draft, const Path& path, Time value) {
    return qText(path.back().key + ": " + timeSpeltLike(value, draft.scalar(path)));
}

}  // namespace

bool LanesView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        if (const std::function<void()> effect = effectOf(*static_cast<QKeyEvent*>(event))) {
            event->accept();  // Or the window's shortcut would have it.
            if (event->type() == QEvent::KeyPress) {
                effect();
            }
            return true;
        }
    } else if (event->type() == QEvent::Hide || event->type() == QEvent::FocusOut) {
        letGo();
    } else if (event->type() == QEvent::FocusIn) {
        viewport()->update();
    }
    return QAbstractScrollArea::event(event);
}

std::function<void()> LanesView::effectOf(const QKeyEvent& key) {
    if (grip_) {
        return [this, cancel = key.key() == Qt::Key_Escape] { cancel ? letGo() : void(); };
    }
    if (sheet_.strips.empty() ||
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return {};
    }
    const bool shift = key.modifiers().testFlag(Qt::ShiftModifier);
    const int way =
        key.key() == Qt::Key_Left || key.key() == Qt::Key_Up || key.key() == Qt::Key_PageUp || key.key() == Qt::Key_Home
            ? -1
            : 1;
    switch (key.key()) {
        case Qt::Key_Left:
        case Qt::Key_Right:
            return [this, shift, way] { shift ? nudge(way) : walkSlots(way); };
        case Qt::Key_Up:
        case Qt::Key_Down:
            return [this, way] { walkStrips(way); };
        case Qt::Key_PageUp:
        case Qt::Key_PageDown:
            return [this, way] { walkStrips(way * stripsInSight()); };
        case Qt::Key_Home:
        case Qt::Key_End:
            return [this, way] { walkStrips(way * sheet_.stripCount()); };
        case Qt::Key_Return:
        case Qt::Key_Enter:
            return [this, shift] {
                const Slot* slot = sheet_.slotOf(marks_.current);
                shift&& slot ? seek(slot->from) : reveal();
            };
        case Qt::Key_Plus:
        case Qt::Key_Equal:
            return [this] { zoom(2); };
        case Qt::Key_Minus:
            return [this] { zoom(0.5); };
        case Qt::Key_F:
            return [this] { showAll(); };
        default:
            return {};
    }
}

void LanesView::walkStrips(int by) {
    const Cell from = marks_.current;
    const bool entering = from.strip < 0 && std::abs(by) == 1;
    const int strip = entering ? sheet_.top : std::clamp(from.strip + by, 0, sheet_.stripCount() - 1);
    if (strip != from.strip) {
        const Slot* slot = sheet_.slotOf(from);
        pick(slot ? sheet_.nearest(strip, std::max(slot->from, sheet_.timeAt(sheet_.area().left()))) : Cell{strip});
        bringIntoSight(marks_.current);
    }
}

/// Before a strip's first slot comes its name.
void LanesView::walkSlots(int by) {
    const int strip = marks_.current.strip < 0 ? sheet_.top : marks_.current.strip;
    pick({strip, std::clamp(marks_.current.slot + by, -1, static_cast<int>(sheet_.rowOf(strip).size()) - 1)});
    bringIntoSight(marks_.current);
}

void LanesView::nudge(int way) {
    const Slot* slot = sheet_.slotOf(marks_.current);
    if (!slot) {
        return;
    }
    if (const QString obstacle = obstacleTo(*slot); !obstacle.isEmpty()) {
        return say(obstacle, true);
    }
    const WrittenTime timing = sheet_.table.topics[slot->topic].timing;
    const Time grain = sheet_.grain();
    const Time earlier = std::max(Time(), roundUp(timing.value, grain) - grain);
    retime(way < 0 ? earlier : (timing.value - timing.value % grain).laterBy(grain));
    bringIntoSight(marks_.current);
    say(entryOf(document_.draft(), timing.path,
                sheet_.table.topics[sheet_.slotOf(marks_.current)->topic].timing.value));
}

void LanesView::reveal() {
    if (marks_.current.strip >= 0 && upToDate() && !pathOf(marks_.current).empty()) {
        emit document_.revealAsked(pathOf(marks_.current));
    }
}

void LanesView::seek(Time time) {
    if (const auto& frame = session_.frame()) {
        session_.seek(std::min(roundUp(time, frame->setting->step), frame->setting->end.value_or(Time::never())));
    }
}

void LanesView::mousePressEvent(QMouseEvent* event) {
    if (grip_ || !marks_.vacancy.isEmpty()) {
        return letGo();
    }
    const Cell cell = sheet_.cellAt(event->pos(), marks_.current);
    Grip grip{Grip::Kind::Pan, event->globalPosition().x(), sheet_.secondsPerPixel(), sheet_.view};
    if (event->button() != Qt::MiddleButton && cell.strip >= 0) {
        pick(cell);
    }
    if (event->button() == Qt::LeftButton && event->pos().y() < Sheet::kHeadHeight) {
        if (event->pos().x() < sheet_.namesWidth()) {
            return;
        }
        grip.kind = Grip::Kind::Seek;
        seek(nearestMultiple(sheet_.timeAt(event->pos().x()).seconds(), sheet_.grain()));
    } else if (event->button() == Qt::LeftButton && cell.slot >= 0) {
        grip.kind = Grip::Kind::Retime;
    }
    if (event->button() != Qt::RightButton) {
        grip_ = grip;
    }
}

void LanesView::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        const Slot* slot = sheet_.slotOf(sheet_.cellAt(event->pos(), marks_.current));
        const bool movable = slot && sheet_.table.movable(*slot) && document_.editable();
        return viewport()->setCursor(movable ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
    // A hand that trembles in a click must not re-time anything.
    constexpr double kSlack = 4;
    const double pixels = event->globalPosition().x() - grip_->x;
    grip_->moved = grip_->moved || std::abs(pixels) >= kSlack;
    if (!grip_->moved) {
        return;
    }
    const double seconds = pixels * grip_->secondsPerPixel;
    if (grip_->kind == Grip::Kind::Seek) {
        seek(nearestMultiple(std::min(sheet_.timeAt(event->pos().x()).seconds(), whole_), sheet_.grain()));
    } else if (grip_->kind == Grip::Kind::Pan) {
        showRange({grip_->view.from - seconds, grip_->view.to - seconds});
    } else {
        drag(seconds);
    }
}

/// It is the value in the text that snaps, so that a timer gets a round delay whenever it starts.
void LanesView::drag(double seconds) {
    const Slot& slot = *sheet_.slotOf(marks_.current);
    if (const QString obstacle = obstacleTo(slot); !obstacle.isEmpty()) {
        return say(obstacle, true);
    }
    const WrittenTime& timing = sheet_.table.topics[slot.topic].timing;
    const bool back = std::abs(seconds) < 2 * grip_->secondsPerPixel;
    const Time value = back ? timing.value : nearestMultiple(timing.value.seconds() + seconds, sheet_.grain());
    const Time shift = value - timing.value;
    marks_.shift = shift;
    const Time lands = shift > Time() ? slot.to.laterBy(shift) : std::max(Time(), slot.to + shift);
    say(entryOf(document_.draft(), timing.path, value) + (lands == value ? "" : " · " + ScheduleWords::clock(lands)));
}

void LanesView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!grip_) {
        return;
    }
    const std::optional<Time> shift = std::exchange(marks_.shift, std::nullopt);
    grip_.reset();
    if (shift) {
        say({});
        retime(sheet_.table.topics[sheet_.slotOf(marks_.current)->topic].timing.value + *shift);
    }
    emit released();
}

void LanesView::letGo() {
    marks_.shift.reset();
    say({});
    if (std::exchange(grip_, std::nullopt)) {
        emit released();
    }
}

void LanesView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Cell cell = sheet_.cellAt(event->pos(), marks_.current);
    if (event->button() != Qt::LeftButton || cell.strip < 0) {
        return mousePressEvent(event);
    }
    pick(cell);
    reveal();
}

void LanesView::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    const QPointF notches = QPointF(event->angleDelta()) / kNotch;
    const bool sideways = std::abs(notches.x()) > std::abs(notches.y());
    event->accept();
    if (grip_) {
        return;
    }
    if (sideways || event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(-(sideways ? notches.x() : notches.y()) * sheet_.view.length() / 8);
    } else if (event->modifiers().testFlag(Qt::ControlModifier) || event->position().y() < Sheet::kHeadHeight) {
        zoom(std::pow(1.4, notches.y()), sheet_.timeAt(std::max<double>(event->position().x(), sheet_.area().left())));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void LanesView::fillMenu(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    const auto add = [&](const QString& text, QKeyCombination keys, const QString& tip, bool enabled) {
        QAction* action = menu.addAction(text + '\t' + QKeySequence(keys).toString(QKeySequence::NativeText));
        action->setToolTip(plainTip(tip));
        action->setEnabled(enabled && !sheet_.strips.empty());
        connect(action, &QAction::triggered, this, [this, keys] {
            if (const auto effect = effectOf(QKeyEvent(QEvent::KeyPress, keys.key(), keys.keyboardModifiers()))) {
                effect();
            }
        });
    };
    const Slot* slot = sheet_.slotOf(marks_.current);
    const QString obstacle = slot ? obstacleTo(*slot) : QString();
    const QString tip = obstacle.isEmpty() ? tr("Re-time it to the next round time") : obstacle;
    add(tr("&Earlier"), Qt::SHIFT | Qt::Key_Left, tip, slot && obstacle.isEmpty());
    add(tr("&Later"), Qt::SHIFT | Qt::Key_Right, tip, slot && obstacle.isEmpty());
    add(tr("Show in the &text"), Qt::Key_Return, tr("Show where it is written"),
        marks_.current.strip >= 0 && !pathOf(marks_.current).empty());
    add(tr("&Go to its time"), Qt::SHIFT | Qt::Key_Return, tr("Move the run to where it begins"), slot != nullptr);
    menu.addSeparator();
    add(tr("Zoom &in"), Qt::Key_Plus, tr("Show less time"), true);
    add(tr("Zoom &out"), Qt::Key_Minus, tr("Show more time"), true);
    add(tr("&Fit the run"), Qt::Key_F, tr("Show the whole run"), true);
}

void LanesView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(tr("Schedule"));
    fillMenu(*menu);
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard && marks_.current.strip >= 0;
    const QPoint corner = byKey ? sheet_.rectOf(marks_.current).bottomLeft().toPoint() : QPoint();
    menu->popup(byKey && viewport()->rect().contains(corner) ? viewport()->mapToGlobal(corner) : event->globalPos());
}

QString LanesView::tipAt(QPoint pixel) const {
    if (!marks_.vacancy.isEmpty()) {
        return {};
    }
    if (pixel.y() < Sheet::kHeadHeight) {
        return tr("A click goes to that time, and the wheel zooms.");
    }
    const Cell cell = sheet_.cellAt(pixel, marks_.current);
    const Slot* slot = sheet_.slotOf(cell);
    if (!slot) {
        const bool beyond = sheet_.timeAt(pixel.x()) > sheet_.table.end;
        return pixel.x() < sheet_.namesWidth() ? accountOf(cell) : beyond ? ScheduleWords::ending(sheet_.table) : "";
    }
    const QString obstacle = obstacleTo(*slot);
    QString tip = accountOf(cell) + '\n' + (obstacle.isEmpty() ? tr("Drag to re-time it.") : obstacle);
    const auto together = std::ranges::equal_range(sheet_.rowOf(cell.strip), slot->from, {}, &Slot::from).size();
    return together > 1 ? tip + '\n' + tr("%1 are at this time. The arrow keys reach each.").arg(together) : tip;
}

bool LanesView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    const QString tip = grip_ ? QString() : tipAt(help.pos());
    tip.isEmpty() ? QToolTip::hideText()
                  : QToolTip::showText(help.globalPos(), plainTip(tip), viewport(),
                                       QRect(help.pos() - QPoint(4, 4), QSize(9, 9)));
    return true;
}

}  // namespace sandtable
