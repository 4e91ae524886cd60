// Sets up an experiment on the open scenario's present text, runs it, and shows its results as they come in.
// For the window's thread.
#pragma once

#include <QTimer>
#include <functional>
#include <memory>

#include "ui/experiment/experiment_job.h"
#include "ui/panels/panel.h"

class QComboBox;
class QLabel;
class QMenu;
class QProgressBar;

namespace sandtable {

class MainWindow;
class RunList;
class SetupForm;
class VariantChart;

class ExperimentPanel : public Panel {
    Q_OBJECT

public:
    explicit ExperimentPanel(MainWindow& window);

    void addActionsTo(QMenu& menu) const;
    const ExperimentJob& job() const { return job_; }

    /// The experiment itself does not count, as it may take hours.
    bool busy() const override { return redraw_.isActive(); }

signals:
    void playAsked(const std::shared_ptr<const sandtable::Experiment>& experiment, sandtable::Ticket ticket);

protected:
    void present(const Frame& /*frame*/) override {}  // It follows the experiment, not the run that is played.
    void ask() override;

    /// Asks before the window closes on results that no file holds.
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    QAction* makeAction(const char* name, const QString& text, const QString& purpose,
                        void (ExperimentPanel::*effect)());
    void layOut();
    void takeScenario();
    void offerMeasures();
    void startOrStop();
    void start();
    void play();
    void save();
    void saveThen(const std::function<void()>& then);
    void sortByValue();
    void showState();
    void showResults();
    QString statusText() const;
    QString advice() const;

    MainWindow& window_;
    ExperimentJob job_;
    SetupForm* form_;
    QProgressBar* progress_;
    QLabel* status_;
    QComboBox* measure_;
    VariantChart* chart_;
    RunList* list_;
    QAction* start_;
    QAction* play_;
    QAction* sort_;
    QAction* save_;
    QTimer redraw_;
    QString refusal_;       ///< What is wrong with the form.
    QString file_;          ///< That was open when the experiment began.
    std::size_t kept_ = 0;  ///< So many of its runs are saved, or given up.
    bool foreign_ = false;  ///< The results are of another file than the open one.
};

}  // namespace sandtable
