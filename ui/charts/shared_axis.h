// The one time axis of all plots: what it shows, where the cursor and the pointer are, and how the mouse and the keys
// move them. For the window's thread.
#pragma once

#include <QObject>
#include <QRect>
#include <functional>
#include <optional>

#include "core/playback/view_request.h"
#include "ui/charts/trace.h"

class QKeyEvent;

namespace sandtable {

class Session;

/// What is drawn over the curves, in seconds.
struct TimeMarks {
    std::optional<double> cursor;
    std::optional<double> pointer;
    std::optional<TimeRange> band;  ///< Being chosen, to zoom to.

    friend bool operator==(const TimeMarks&, const TimeMarks&) = default;
};

/// A widget that shows the axis, as its gestures need to know it.
struct AxisSurface {
    std::function<QRect()> area;

    /// The time of a point of a curve close to the pixel, which a click there then means.
    std::function<std::optional<double>(QPointF)> snap;
    bool dragPans = false;  ///< Otherwise a plain drag seeks.
};

class SharedAxis : public QObject {
    Q_OBJECT

public:
    SharedAxis(Session& session, QObject* parent);

    /// Moves the cursor, and the view with it if the cursor would leave it.
    void follow(const Frame& frame);

    TimeRange view() const { return zoomed_.value_or(TimeRange{0, whole_}); }
    bool zoomed() const { return zoomed_.has_value(); }
    const TimeMarks& marks() const { return marks_; }
    Time step() const { return step_; }

    /// What to ask the player for, if the view is too short for the thinned curves of the whole run.
    std::optional<ChartSpan> detail() const;

    /// A factor above 1 shows less time. It keeps `about` in place; by default the cursor, if that is in sight.
    void zoom(double factor, std::optional<double> about = {});
    void zoomIn() { zoom(2); }
    void zoomOut() { zoom(0.5); }

    /// By a share of the view.
    void pan(double share);
    void show(TimeRange range);
    void showAll();

    /// From now on the mouse and the keys on this widget work the axis.
    void attach(QWidget* widget, AxisSurface surface);

signals:
    void viewChanged();
    void marksChanged();

private:
    class Gestures;

    /// The time of the nearest frame.
    Time frameAt(double seconds) const;
    void seek(double seconds);
    void setMarks(const TimeMarks& marks);

    /// What the key does; empty if it is not for the charts.
    std::function<void()> effectOf(const QKeyEvent& key);

    Session& session_;
    Time step_ = Time::fromTicks(1);
    Time reached_;
    double whole_ = 1;
    std::optional<TimeRange> zoomed_;
    TimeMarks marks_;
    bool held_ = false;  ///< The view stands still under a drag, or the run would flee from the mouse.
};

}  // namespace sandtable
