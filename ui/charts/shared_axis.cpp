#include "ui/charts/shared_axis.h"

#include <QKeyEvent>
#include <QWidget>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/playback/series.h"
#include "ui/session/session.h"

namespace sandtable {
namespace {

constexpr int kFewestFramesInView = 10;
constexpr double kClockSeconds = 9e9;

/// It grows in leaps, so that the plots stand still most of the time, and ends with the run.
double wholeTime(const Frame& frame, double least) {
    const Setting& setting = *frame.setting;
    const double step = setting.step.seconds();
    const double needed = std::max({std::max(frame.reached, frame.now).seconds() * 1.05, 100 * step, least});
    const double end = setting.end ? std::max(setting.end->seconds(), step) : 60;
    const double leap = end * std::exp2(std::ceil(std::log2(needed / end)));
    return std::min(leap, setting.end ? end : kClockSeconds);
}

}  // namespace

class SharedAxis::Gestures : public QObject {
public:
    Gestures(SharedAxis& axis, QWidget* widget, AxisSurface surface)
        : QObject(widget), axis_(axis), surface_(std::move(surface)) {
        widget->setMouseTracking(true);
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*widget*/, QEvent* event) override {
        switch (event->type()) {
            case QEvent::MouseButtonPress:
                return press(*static_cast<QMouseEvent*>(event));
            case QEvent::MouseButtonDblClick:
                if (surface_.dragPans) {
                    axis_.showAll();
                    return true;
                }
                return press(*static_cast<QMouseEvent*>(event));
            case QEvent::MouseMove:
                move(static_cast<QMouseEvent*>(event)->position());
                return true;
            case QEvent::MouseButtonRelease:
                release(*static_cast<QMouseEvent*>(event));
                return true;
            case QEvent::Wheel:
                turn(*static_cast<QWheelEvent*>(event));
                return true;
            case QEvent::Leave:
                axis_.setMarks({axis_.marks_.cursor, {}, axis_.marks_.band});
                return false;
            case QEvent::Hide:
                if (std::exchange(drag_, Drag::None) != Drag::None) {
                    axis_.held_ = false;
                    axis_.setMarks({axis_.marks_.cursor});
                }
                return false;
            case QEvent::ShortcutOverride:
            case QEvent::KeyPress:
                return key(*static_cast<QKeyEvent*>(event));
            default:
                return false;
        }
    }

private:
    enum class Drag : std::uint8_t { None, Seek, Pan, Band };

    double timeAt(QPointF pixel) const {
        const QRect area = surface_.area();
        const TimeRange view = axis_.view();
        return std::lerp(view.from, view.to, std::clamp((pixel.x() - area.left()) / area.width(), 0.0, 1.0));
    }

    double meantAt(QPointF pixel) const {
        const std::optional<double> near = surface_.snap ? surface_.snap(pixel) : std::nullopt;
        return axis_.frameAt(near.value_or(timeAt(pixel))).seconds();
    }

    bool press(const QMouseEvent& event) {
        if (event.button() != Qt::LeftButton && event.button() != Qt::MiddleButton) {
            return false;
        }
        const bool pans =
            surface_.dragPans || event.button() == Qt::MiddleButton || event.modifiers().testFlag(Qt::ShiftModifier);
        drag_ = event.modifiers().testFlag(Qt::ControlModifier) ? Drag::Band : pans ? Drag::Pan : Drag::Seek;
        pressed_ = event.position();
        viewThen_ = axis_.view();
        moved_ = false;
        axis_.held_ = true;
        if (drag_ == Drag::Seek) {
            axis_.seek(meantAt(pressed_));
        }
        return true;
    }

    void move(QPointF pixel) {
        // A hand that trembles in a click on a spike must not lose its exact time.
        moved_ = moved_ || std::abs(pixel.x() - pressed_.x()) >= 3;
        const double time = drag_ == Drag::None ? meantAt(pixel) : axis_.frameAt(timeAt(pixel)).seconds();
        if (drag_ == Drag::None) {
            const QRect area = surface_.area();
            const bool over = pixel.x() >= area.left() - 4 && pixel.x() <= area.right() + 4;
            axis_.setMarks({axis_.marks_.cursor, over ? std::optional(time) : std::nullopt});
        } else if (drag_ == Drag::Pan && moved_) {
            const double shift = (pressed_.x() - pixel.x()) / surface_.area().width() * viewThen_.length();
            axis_.show({viewThen_.from + shift, viewThen_.to + shift});
        } else if (drag_ == Drag::Band && moved_) {
            const double first = timeAt(pressed_);
            axis_.setMarks({axis_.marks_.cursor, time, TimeRange{std::min(first, time), std::max(first, time)}});
        } else if (drag_ == Drag::Seek && moved_ && time != axis_.marks_.cursor) {
            axis_.seek(time);
        }
    }

    void release(const QMouseEvent& event) {
        const Drag drag = std::exchange(drag_, Drag::None);
        if (drag == Drag::None) {
            return;
        }
        if (const std::optional<TimeRange> band = axis_.marks_.band) {
            axis_.setMarks({axis_.marks_.cursor});
            axis_.show(*band);
        } else if (drag == Drag::Pan && !moved_ && surface_.dragPans && event.button() == Qt::LeftButton &&
                   !axis_.zoomed()) {
            axis_.seek(meantAt(pressed_));  // There is nowhere to pan to, and no double click to wait for.
        }
        axis_.held_ = false;
        if (const auto& frame = axis_.session_.frame()) {
            axis_.follow(*frame);
        }
    }

    void turn(QWheelEvent& event) {
        constexpr double kNotch = 120;
        const QPointF notches = QPointF(event.angleDelta()) / kNotch;
        if (std::abs(notches.x()) > std::abs(notches.y())) {
            axis_.pan(-notches.x() / 8);
        } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            axis_.pan(-notches.y() / 8);
        } else {
            axis_.zoom(std::pow(1.4, notches.y()), timeAt(event.position()));
        }
        if (drag_ == Drag::None) {
            move(event.position());
        }
        event.accept();
    }

    bool key(QKeyEvent& event) {
        const std::function<void()> effect = axis_.effectOf(event);
        if (!effect) {
            return false;
        }
        event.accept();  // Or the map's shortcut would have it.
        if (event.type() == QEvent::KeyPress) {
            effect();
        }
        return true;
    }

    SharedAxis& axis_;
    AxisSurface surface_;
    Drag drag_ = Drag::None;
    QPointF pressed_;
    TimeRange viewThen_;
    bool moved_ = false;
};

SharedAxis::SharedAxis(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::fileChanged, this, &SharedAxis::showAll);
}

void SharedAxis::attach(QWidget* widget, AxisSurface surface) {
    new Gestures(*this, widget, std::move(surface));
}

void SharedAxis::follow(const Frame& frame) {
    const TimeRange before = view();
    const std::optional<ChartSpan> detailBefore = detail();
    step_ = frame.setting->step;
    reached_ = frame.reached;
    // The frames on the way of a seek, or of the run that follows an edit, are no places that the user went to.
    const bool passing = frame.status.mode == Status::Mode::Seeking;
    const double now = passing ? marks_.cursor.value_or(0) : frame.now.seconds();
    if (held_) {
        return setMarks({now, marks_.pointer, marks_.band});
    }
    whole_ = wholeTime(frame, std::max(passing ? now : 0, zoomed_ ? zoomed_->to : 0));
    const double then = marks_.cursor.value_or(now);
    const bool playing = frame.status.mode == Status::Mode::Playing || frame.status.mode == Status::Mode::Reversing;
    // A user who has panned away from a run that plays is left there.
    if (zoomed_ && now != then && !zoomed_->holds(now) && (!playing || zoomed_->holds(then))) {
        const double from = now - zoomed_->length() * (!playing ? 0.5 : now > then ? 0.1 : 0.9);
        show({from, from + zoomed_->length()});
    } else if (zoomed_ && zoomed_->to > whole_) {
        show(*zoomed_);
    } else if (view() != before || detail() != detailBefore) {
        emit viewChanged();
    }
    setMarks({now, marks_.pointer, marks_.band});
}

std::optional<ChartSpan> SharedAxis::detail() const {
    // A command adds a point to its frame, hence the room.
    const bool thinned = reached_ / step_ > static_cast<std::int64_t>(Series::kMostPoints) / 2;
    if (!zoomed_ || !thinned) {
        return std::nullopt;
    }
    return ChartSpan{std::max(Time(), frameAt(zoomed_->from) - step_), frameAt(zoomed_->to).laterBy(step_)};
}

void SharedAxis::zoom(double factor, std::optional<double> about) {
    const TimeRange old = view();
    const bool atCursor = marks_.cursor && old.holds(*marks_.cursor);
    const double fixed = about.value_or(atCursor ? marks_.cursor.value_or(0) : std::midpoint(old.from, old.to));
    const double length = std::max(old.length() / factor, kFewestFramesInView * step_.seconds());
    const double from = fixed - (fixed - old.from) / old.length() * length;
    show({from, from + length});
}

void SharedAxis::pan(double share) {
    const TimeRange old = view();
    show({old.from + share * old.length(), old.to + share * old.length()});
}

void SharedAxis::show(TimeRange range) {
    const double length = std::max(range.length(), kFewestFramesInView * step_.seconds());
    if (length >= whole_ * (1 - 1e-9)) {
        return showAll();
    }
    const double from = std::clamp(range.from, 0.0, whole_ - length);
    if (const TimeRange next{from, std::min(from + length, whole_)}; std::exchange(zoomed_, next) != next) {
        emit viewChanged();
    }
}

void SharedAxis::showAll() {
    if (std::exchange(zoomed_, std::nullopt)) {
        emit viewChanged();
    }
}

Time SharedAxis::frameAt(double seconds) const {
    return step_ * std::llround(std::clamp(seconds, 0.0, kClockSeconds) / step_.seconds());
}

void SharedAxis::seek(double seconds) {
    const Time time = frameAt(std::min(seconds, whole_));
    session_.seek(time);
    if (held_ || view().holds(time.seconds())) {
        setMarks({time.seconds()});
    }
}

void SharedAxis::setMarks(const TimeMarks& marks) {
    if (std::exchange(marks_, marks) != marks) {
        emit marksChanged();
    }
}

std::function<void()> SharedAxis::effectOf(const QKeyEvent& key) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return {};
    }
    const bool shift = key.modifiers().testFlag(Qt::ShiftModifier);
    const double way = key.key() == Qt::Key_Left ? -1 : 1;
    switch (key.key()) {
        case Qt::Key_Left:
        case Qt::Key_Right:
            return [this, shift, way] {
                const double stride = std::max(view().length() / 100, step_.seconds());
                shift ? pan(way / 4) : seek(marks_.cursor.value_or(0) + way * stride);
            };
        case Qt::Key_Plus:
        case Qt::Key_Equal:
            return [this] { zoomIn(); };
        case Qt::Key_Minus:
            return [this] { zoomOut(); };
        case Qt::Key_F:
            return [this] { showAll(); };
        case Qt::Key_Home:
            return [this] { seek(0); };
        case Qt::Key_End:
            return [this] { seek(reached_.seconds()); };
        default:
            return {};
    }
}

}  // namespace sandtable
