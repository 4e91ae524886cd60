// One curve against time, and that of a compared branch. This is the only class that knows Qt Charts. For the window's
// thread.
#pragma once

#include <QPen>
#include <QWidget>

#include "core/playback/frame.h"

class QChartView;
class QLineSeries;
class QValueAxis;

namespace sandtable {

/// The first, lowest, highest and last point of each of `columns` equal parts of the time from 0 to `span`.
std::vector<Curve::Point> thinned(const std::vector<Curve::Point>& points, double span, int columns);

class Plot : public QWidget {
    Q_OBJECT

public:
    Plot();

    /// The picture depends on nothing that was drawn before. `rival` may be null.
    void draw(const Curve& curve, const Curve* rival, Time now);

    static QPen pen(bool rival);

    /// As drawn: in the units of the axes.
    QList<QPointF> points() const;
    QList<QPointF> rivalPoints() const;

private:
    QChartView* view_;
    QLineSeries* series_;
    QLineSeries* rivalSeries_;
    QValueAxis* timeAxis_;
    QValueAxis* valueAxis_;
};

}  // namespace sandtable
