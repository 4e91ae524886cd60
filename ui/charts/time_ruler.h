// The labels of the time axis, under a column of plots. For the window's thread.
#pragma once

#include <QWidget>
#include <vector>

#include "ui/charts/shared_axis.h"

namespace sandtable {

constexpr int kRulerHeight = 18;

/// The round time between the labels of a range that is so many pixels wide, in seconds.
double tickSeconds(TimeRange range, int pixels);

/// The range runs from one side of `area` to the other. Labels stay within `bounds`, and out of `taken`.
void paintTimeLabels(QPainter& painter, TimeRange range, const QRect& area, const QRect& bounds,
                     const QRect& taken = {});

class TimeRuler : public QWidget {
    Q_OBJECT

public:
    TimeRuler(SharedAxis& axis, QWidget* parent);

    /// As the plots above it have them.
    void setGutters(int left, int right);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect area() const { return rect().adjusted(left_, 0, -right_, 0); }

    SharedAxis& axis_;
    int left_ = 0;
    int right_ = 0;
};

}  // namespace sandtable
