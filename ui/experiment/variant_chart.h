// One measure of an experiment: for each variant a histogram on a shared axis, its mean, and how it differs from the
// baseline seed by seed. A click or the arrow keys pick the baseline. For the window's thread.
#pragma once

#include <QAbstractScrollArea>
#include <memory>
#include <vector>

#include "core/experiment/results.h"

namespace sandtable {

class VariantChart : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Row {
        QString label;
        Estimate estimate;
        Estimate difference;
        std::vector<std::size_t> counts;  ///< By bin.
    };

    VariantChart();

    void present(std::shared_ptr<const Results> results, std::size_t measure);
    const std::vector<Row>& rows() const { return rows_; }
    void setBaseline(std::size_t variant);

    /// Unless it is empty, it is shown in place of the rows.
    void setMessage(const QString& words, bool grave = false);
    const QString& message() const { return message_; }

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The parts of a band across the chart.
    struct Parts {
        QRect label;
        QRect plot;
        QRect mean;
        QRect difference;
    };

    Parts partsOf(int top, int height) const;
    int rowHeight() const;
    int rowAt(int y) const;
    double xOf(double value, const QRect& plot) const;
    QString wordsFor(std::size_t variant) const;
    void fitScrollBar();
    void paintFrame(QPainter& painter) const;
    void paintRow(QPainter& painter, std::size_t variant, const Parts& parts) const;
    void paintHistogram(QPainter& painter, std::size_t variant, const QRect& plot) const;

    std::shared_ptr<const Results> results_;
    std::size_t measure_ = 0;
    std::size_t baseline_ = 0;
    std::vector<Row> rows_;
    int labelWidth_ = 0;
    int figureWidth_ = 0;
    Bins bins_;
    double tallest_ = 0;  ///< The largest share of a variant's runs in one bin.
    QString message_;
    bool grave_ = false;
};

}  // namespace sandtable
