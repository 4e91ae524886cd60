// Some curves against time, with those of a compared branch, on a scale for each of at most two units. This is the only
// class that knows Qt Charts. For the window's thread.
#pragma once

#include <QPen>
#include <QPixmap>
#include <QWidget>
#include <array>

#include "ui/charts/shared_axis.h"

class QChart;
class QGraphicsScene;
class QValueAxis;

namespace sandtable {

class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    /// The picture depends on nothing that was drawn before.
    void draw(std::vector<Trace> traces, TimeRange view);
    const std::vector<Trace>& traces() const { return traces_; }

    /// Cheap: the curves are not drawn again. What lies after the cursor is pale.
    void setMarks(const TimeMarks& marks);

    /// The room that its labels need on the left and on the right, and that it is given so that plots line up.
    std::pair<int, int> neededGutters() const;
    void setGutters(int left, int right);
    QRect area() const;

    /// The time of the drawn point nearest to the pixel, if one is close.
    std::optional<double> timeNear(QPointF pixel) const;
    QPointF pixelOf(std::size_t curve, Curve::Point point) const;

    /// Of the curve with that index, among so many.
    static QPen pen(std::size_t curve, std::size_t count, bool rival);

    /// As drawn, in seconds.
    QList<QPointF> points(std::size_t curve = 0) const;
    QList<QPointF> rivalPoints(std::size_t curve = 0) const;

    /// Of the left scale or the right, from the bottom up.
    const QStringList& labels(bool right = false) const { return scales_.at(right ? 1 : 0).labels; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Scale {
        double low = 0;
        double high = 1;
        QStringList labels;  ///< Evenly spaced; none if no curve is on it.

        friend bool operator==(const Scale&, const Scale&) = default;
    };

    struct Line {
        std::size_t scale = 0;
        QList<QPointF> ours;
        QList<QPointF> theirs;

        friend bool operator==(const Line&, const Line&) = default;
    };

    static Scale scaleFor(const QList<QPointF>& points, const QString& unit, int pixels);
    void fit();
    void invalidate();
    double xOf(double time) const;
    void fillChart();
    void paintCurves(QPainter& painter);
    void paintMarks(QPainter& painter) const;

    QGraphicsScene* scene_;
    QChart* chart_;
    QValueAxis* timeAxis_;
    std::array<QValueAxis*, 2> valueAxes_;

    std::vector<Trace> traces_;
    TimeRange view_;
    std::vector<Line> lines_;
    std::array<Scale, 2> scales_;
    int left_ = 0;
    int right_ = 0;
    TimeMarks marks_;
    QPixmap curves_;  ///< Null when out of date.
};

}  // namespace sandtable
