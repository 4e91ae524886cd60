// The finished runs of an experiment, and what they add up to. Nothing here depends on the order in which they came.
// For one thread at a time.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/experiment/experiment.h"
#include "core/experiment/statistics.h"

namespace sandtable {

class Results {
public:
    explicit Results(std::shared_ptr<const Experiment> experiment);

    const Experiment& experiment() const { return *experiment_; }
    const std::shared_ptr<const Experiment>& sharedExperiment() const { return experiment_; }

    /// False if it is there already, or is none of this experiment's.
    bool add(Trial trial);

    /// Null until it has finished.
    const Trial* find(Ticket ticket) const { return trials_[ticket].get(); }

    std::size_t finished() const { return finished_; }
    std::size_t failed() const { return failed_; }
    bool complete() const { return finished_ == trials_.size(); }
    std::vector<Stint> missing() const;

    /// A variant's finished runs, by seed.
    std::vector<const Trial*> trials(std::size_t variant) const;

    /// Runs in which the measure is no number are left out.
    std::vector<double> sample(std::size_t variant, std::size_t measure) const;
    Estimate estimate(std::size_t variant, std::size_t measure) const;

    /// Of the variant less the baseline, seed by seed, over the seeds for which both have a number.
    Estimate difference(std::size_t variant, std::size_t baseline, std::size_t measure) const;

    /// How often the measure gave each text.
    std::map<std::string, std::size_t> texts(std::size_t variant, std::size_t measure) const;

    /// The table's column names. A parameter or a measure whose name is taken has its kind added.
    std::vector<std::string> columns() const;

    /// The table of the finished runs as CSV, a line at a time.
    void writeTable(const std::function<void(std::string_view)>& write) const;

private:
    std::shared_ptr<const Experiment> experiment_;
    std::vector<std::unique_ptr<const Trial>> trials_;  ///< By ticket.
    std::size_t finished_ = 0;
    std::size_t failed_ = 0;
};

}  // namespace sandtable
