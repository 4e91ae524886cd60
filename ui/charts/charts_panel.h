// The plots of the measures, the queue's depth and the fields that the user chose, on one time axis. They stand one
// above the other, in as many columns as it takes to show them all. For the window's thread.
#pragma once

#include <optional>
#include <vector>

#include "core/playback/frame.h"
#include "ui/panels/panel.h"

class QLabel;
class QScrollArea;

namespace sandtable {

class Arrangement;
class PlotCard;
class SharedAxis;
class TimeRuler;

class ChartsPanel : public Panel {
    Q_OBJECT

public:
    explicit ChartsPanel(Session& session);

    Arrangement& arrangement() const { return *arrangement_; }
    SharedAxis& axis() const { return *axis_; }

    /// In the strip beside the plots.
    void addButton(QAction* action, const QString& icon);

    bool busy() const override;

protected:
    bool eventFilter(QObject* viewport, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class DropHint;
    class Legend;

    void present(const Frame& frame) override;
    void ask() override;
    void matchCards();
    PlotCard* makeCard(const std::vector<Probe>& probes);
    void layOut();
    void alignPlots();
    void showValues();

    /// Null for a new plot.
    const PlotCard* dropTarget(const QDropEvent& event) const;

    Arrangement* arrangement_;
    SharedAxis* axis_;
    Legend* legend_;
    QScrollArea* area_;
    QWidget* rulerStrip_;
    QVBoxLayout* buttons_;
    QLabel* placeholder_;
    DropHint* dropHint_;
    std::vector<PlotCard*> cards_;
    std::vector<TimeRuler*> rulers_;  ///< One for each column.
    std::size_t rows_ = 1;
    bool drawAll_ = false;  ///< The view or the cards have changed, so no plot can wait for its turn.
};

}  // namespace sandtable
