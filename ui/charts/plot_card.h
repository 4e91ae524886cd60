// A plot under a line that names its curves and gives their values: now, or under the pointer. For the window's thread.
#pragma once

#include <QWidget>
#include <chrono>

#include "ui/charts/arrangement.h"

namespace sandtable {

class Plot;
class SharedAxis;

class PlotCard : public QWidget {
    Q_OBJECT

public:
    PlotCard(Arrangement::Group probes, Arrangement& arrangement, SharedAxis& axis, QWidget* parent);

    const Arrangement::Group& probes() const { return probes_; }
    Plot& plot() const { return *plot_; }

    /// The curves take milliseconds; the values next to nothing.
    void drawCurves(const Frame& frame);
    void showValues(const Frame& frame);
    std::chrono::steady_clock::time_point drawnAt() const { return drawnAt_; }

signals:
    void menuAsked(const QPoint& where);

    /// The Up or the Down key: -1 or 1.
    void stepped(int way);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Chip;

    Arrangement::Group probes_;
    Arrangement& arrangement_;
    SharedAxis& axis_;
    Plot* plot_;
    std::vector<Chip*> chips_;
    std::chrono::steady_clock::time_point drawnAt_;
};

/// The titles of its curves.
QString titleOf(const Arrangement::Group& plot);

}  // namespace sandtable
