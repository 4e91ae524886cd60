// The fields that set an experiment up: its seeds, its end, and values for each of the scenario's parameters.
// For the window's thread.
#pragma once

#include <QScrollArea>
#include <map>
#include <string>
#include <vector>

#include "core/experiment/experiment.h"

class QGridLayout;
class QLineEdit;

namespace sandtable {

class SetupForm : public QScrollArea {
    Q_OBJECT

public:
    SetupForm();

    /// Offers its parameters, and shows its own values in the empty fields. What was typed stays.
    void offer(const Scenario& scenario);
    void clear();
    QLineEdit* firstField() const { return runs_; }
    bool hasParameters() const { return !parameters_.empty(); }

    /// Adds what the fields say to the plan. Answers with what is wrong, if anything, and gives that field the focus.
    QString fill(ExperimentPlan& plan) const;

signals:
    /// Enter was pressed in a field.
    void submitted();
    void edited();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLineEdit* addField(const QString& label, const QString& name, const QString& tip, int width);
    void arrange();

    QGridLayout* grid_;
    std::vector<QWidget*> cells_;  ///< Each holds a label and its field.
    QLineEdit* runs_;
    QLineEdit* seed_;
    QLineEdit* until_;
    std::map<std::string, QLineEdit*> parameters_;
    int across_ = 0;
    bool endless_ = false;
};

}  // namespace sandtable
