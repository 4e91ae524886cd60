// Seeds times parameter values of one scenario: checked, loaded once for each variant, and ready to run.
// Immutable, for any thread.
#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/experiment/trial.h"
#include "core/scenario/load.h"

namespace sandtable {

/// A parameter that is varied.
struct Factor {
    std::string name;
    std::vector<std::string> values;  ///< As they would stand in the file.
};

/// Splits at the commas that are outside brackets and quotes, and trims the parts.
std::vector<std::string> splitValues(std::string_view list);

struct ExperimentPlan {
    std::filesystem::path file;
    std::optional<std::string> text;  ///< In place of what the file holds.
    LoadOptions options;              ///< Its seed, or else the scenario's, is the first.
    std::uint64_t runs = 1;           ///< Of each variant.
    std::vector<Factor> factors;
};

class Experiment {
public:
    static constexpr std::size_t kMostVariants = 10'000;
    static constexpr std::size_t kMostRuns = 10'000'000;

    /// Throws BadInput if the plan or any variant has a fault, or Cancelled.
    explicit Experiment(ExperimentPlan plan);

    const ExperimentPlan& plan() const { return plan_; }
    const std::vector<Fault>& notices() const { return notices_; }
    const std::vector<std::string>& measures() const { return measures_; }

    /// Throws BadInput if a variant was read from this file.
    void refuseToReplace(const std::filesystem::path& table) const;

    /// Of all that a ticket's result depends on: the files, the settings and the program's version.
    std::uint64_t digest() const { return digest_; }

    /// The combinations of the values. The last factor changes fastest.
    std::size_t variants() const { return scenarios_.size(); }
    std::vector<std::string> values(std::size_t variant) const;

    /// "reach=2 km, speed=9 kn"; empty if nothing is varied.
    std::string label(std::size_t variant) const;

    std::size_t runs() const { return plan_.runs; }
    std::size_t size() const { return variants() * runs(); }

    Ticket ticket(std::size_t variant, std::size_t run) const {
        return static_cast<Ticket>(run * variants() + variant);
    }
    std::size_t variantOf(Ticket ticket) const { return ticket % variants(); }
    std::uint64_t seedOf(Ticket ticket) const { return firstSeed_ + ticket / variants(); }

    /// Its number in the table, from 1. There all runs of a variant stand together.
    std::size_t rowOf(Ticket ticket) const { return variantOf(ticket) * runs() + ticket / variants() + 1; }

    /// As if it had been loaded with that run's seed and values.
    std::shared_ptr<const Scenario> scenarioOf(Ticket ticket) const;

    /// Nothing if `stop` was set meanwhile. A failure of the run is part of its result.
    std::optional<Trial> run(Ticket ticket, int threads, const std::atomic<bool>& stop) const;

private:
    void loadVariant(std::size_t variant, std::size_t count);

    ExperimentPlan plan_;
    std::vector<std::shared_ptr<const Scenario>> scenarios_;
    std::vector<Fault> notices_;
    std::vector<std::string> measures_;
    std::vector<std::filesystem::path> inputs_;
    std::uint64_t firstSeed_ = 1;
    std::uint64_t digest_ = 0;
};

}  // namespace sandtable
