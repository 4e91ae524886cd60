// Loads and runs an experiment on other threads, and holds its results. For the window's thread.
#pragma once

#include <QObject>
#include <QTimer>
#include <future>
#include <memory>
#include <stop_token>

#include "core/experiment/results.h"

namespace sandtable {

class Crew;

class ExperimentJob : public QObject {
    Q_OBJECT

public:
    ExperimentJob();
    ~ExperimentJob() override;

    /// The present results stay until the plan has loaded. Those that it would only repeat are taken over.
    void start(ExperimentPlan plan, int threads);

    /// What has finished stays.
    void stop();

    bool loading() const { return loading_.valid(); }
    bool working() const { return loading() || crew_; }

    /// Null before the first experiment.
    const std::shared_ptr<Results>& results() const { return results_; }

    /// Why the latest start came to nothing, or was cut short. Otherwise empty.
    const QString& trouble() const { return trouble_; }
    void forgetTrouble() { trouble_.clear(); }

signals:
    /// The results are of a new start. `changed` follows.
    void begun();
    void changed();

private:
    void look();
    void begin(const std::shared_ptr<const Experiment>& experiment);
    void rest();

    QTimer timer_;
    std::stop_source loadStop_{std::nostopstate};
    std::future<std::shared_ptr<const Experiment>> loading_;
    std::shared_ptr<Crew> crew_;
    std::shared_ptr<Results> results_;
    QString trouble_;
    int threads_ = 0;
};

}  // namespace sandtable
