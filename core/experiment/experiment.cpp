#include "core/experiment/experiment.h"

#include <algorithm>
#include <limits>
#include <set>

#include <fmt/core.h>

#include "core/formats/archive.h"
#include "core/kernel/dispatcher.h"
#include "core/kernel/random.h"
#include "core/scenario/node_post.h"
#include "core/scenario/run.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

/// The number of variants. Throws BadInput.
std::size_t checkPlan(const ExperimentPlan& plan) {
    const Place place{plan.file.string()};
    std::vector<Fault> faults;
    std::set<std::string> names;
    std::size_t variants = 1;
    for (const auto& [name, values] : plan.factors) {
        if (!names.insert(name).second || plan.options.parameters.contains(name)) {
            faults.push_back({place, fmt::format("'{}' is varied, so it cannot be set or varied again", name)});
        }
        std::set<std::string> seen;
        if (values.empty() || std::ranges::count(values, "") > 0) {
            faults.push_back({place, fmt::format("'{}' is varied over a list with a value missing", name)});
        } else if (const auto twice =
                       std::ranges::find_if(values, [&](const auto& value) { return !seen.insert(value).second; });
                   twice != values.end()) {
            faults.push_back({place, fmt::format("'{}' is given the value '{}' twice", name, *twice)});
        }
        variants = std::min(variants * values.size(), Experiment::kMostVariants + 1);
    }
    if (variants > Experiment::kMostVariants) {
        faults.push_back({place, fmt::format("the values pass the limit of {} variants", Experiment::kMostVariants)});
    } else if (plan.runs == 0) {
        faults.push_back({place, "an experiment needs at least one run"});
    } else if (plan.runs > Experiment::kMostRuns / std::max<std::size_t>(variants, 1)) {
        faults.push_back({place, fmt::format("the experiment passes the limit of {} runs", Experiment::kMostRuns)});
    }
    if (!faults.empty()) {
        throw BadInput(faults);
    }
    return variants;
}

/// The loader knows of values only from --set.
std::vector<Fault> blamingFactors(std::vector<Fault> faults, const std::vector<Factor>& factors) {
    const auto reword = [](std::string& text, const std::string& from, const std::string& to) {
        if (const std::size_t at = text.find(from); at != std::string::npos) {
            text.replace(at, from.size(), to);
        }
    };
    for (Fault& fault : faults) {
        for (const Factor& factor : factors) {
            if (fault.place.file == "--set " + factor.name) {
                fault.place.file = "--vary " + factor.name;
            }
            reword(fault.message, "'" + factor.name + "' to set", "'" + factor.name + "' to vary");
        }
    }
    return faults;
}

/// Files count without their folders, so that it does not matter where the program was started.
std::uint64_t digestOf(const Scenario& scenario) {
    std::uint64_t files = 0;
    for (const auto& [name, file] : scenario.options.archive->files) {
        std::uint64_t digest = mixKey(0, std::filesystem::path(name).filename().string());
        for (const std::string& piece : file.pieces) {
            digest = mixKey(digest, unpacked(piece));
        }
        files += digest;
    }
    std::uint64_t digest = mixKey(files, static_cast<std::uint64_t>(scenario.step.ticks()));
    digest = mixKey(digest, static_cast<std::uint64_t>(scenario.duration.value_or(Time()).ticks()));
    for (const auto* settings : {&scenario.options.parameters, &scenario.options.reading}) {
        for (const auto& [name, value] : *settings) {
            digest = mixKey(mixKey(digest, name), value);
        }
        digest = mixKey(digest, settings->size());
    }
    return digest;
}

}  // namespace

std::vector<std::string> splitValues(std::string_view list) {
    std::vector<std::string> values(1);
    int depth = 0;
    char quote = 0;
    char before = ',';
    for (const char c : list) {
        if (c == ',' && depth == 0 && quote == 0) {
            values.emplace_back();
        } else if (c != ' ' || !values.back().empty()) {
            values.back() += c;
        }
        if (quote != 0) {
            quote = c == quote && (before != '\\' || quote == '\'') ? '\0' : quote;
        } else if (c == '"' || c == '\'') {
            // Elsewhere it is an apostrophe, or marks minutes or seconds of arc.
            quote = before == c || std::string_view(",[{(:=").find(before) != std::string_view::npos ? c : '\0';
        } else if (c == '[' || c == '{' || c == '(') {
            ++depth;
        } else if (c == ']' || c == '}' || c == ')') {
            depth = std::max(depth - 1, 0);
        }
        before = c == ' ' ? before : c;
    }
    for (std::string& value : values) {
        value.erase(value.find_last_not_of(' ') + 1);
    }
    return values;
}

Experiment::Experiment(ExperimentPlan plan) : plan_(std::move(plan)), digest_(mixKey(0, SANDTABLE_VERSION)) {
    const std::size_t count = checkPlan(plan_);
    for (std::size_t variant = 0; variant < count; ++variant) {
        loadVariant(variant, count);
    }
    plan_.options.progress = nullptr;
    firstSeed_ = scenarios_.front()->seed;
    digest_ = mixKey(digest_, firstSeed_);
    if (constexpr auto kLast = std::numeric_limits<std::uint64_t>::max(); plan_.runs - 1 > kLast - firstSeed_) {
        throw BadInput({plan_.file.string()}, fmt::format("the seeds pass the limit of {}", kLast));
    }
}

void Experiment::loadVariant(std::size_t variant, std::size_t count) {
    LoadOptions options = plan_.options;
    options.keepTracks = true;  // For the digest, and so that a run can be played and recorded.
    if (plan_.options.progress) {
        options.progress = [&](double share) {
            plan_.options.progress((static_cast<double>(variant) + share) / static_cast<double>(count));
        };
        options.progress(0);
    }
    const std::vector<std::string> chosen = values(variant);
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        options.parameters[plan_.factors[index].name] = chosen[index];
    }
    Loaded loaded;
    try {
        loaded = plan_.text ? loadScenarioText(*plan_.text, plan_.file, options) : loadScenario(plan_.file, options);
    } catch (const BadInput& error) {
        throw BadInput(blamingFactors(error.faults(), plan_.factors));
    }
    const Scenario& scenario = *scenarios_.emplace_back(loaded.scenario);
    if (!scenario.nodes.empty()) {
        throw BadInput({scenario.file}, nodesLacking(scenario) + ", and no node takes part in an experiment");
    }
    if (!scenario.duration) {
        throw BadInput({scenario.file}, "the scenario has no 'duration', so its runs need --until");
    }
    std::vector<std::string> measures;
    std::ranges::transform(scenario.measures, std::back_inserter(measures), &Scenario::Measure::name);
    if (variant > 0 && measures != measures_) {
        throw BadInput({scenario.file}, fmt::format("with {} the scenario has other measures", label(variant)));
    }
    measures_ = std::move(measures);
    const auto addNew = [](auto& all, const auto& some) {
        for (const auto& each : some) {
            if (std::ranges::find(all, each) == all.end()) {
                all.push_back(each);
            }
        }
    };
    addNew(notices_, loaded.notices);
    addNew(inputs_, scenario.inputs);
    digest_ = mixKey(digest_, digestOf(scenario));
}

void Experiment::refuseToReplace(const std::filesystem::path& table) const {
    for (const std::filesystem::path& input : inputs_) {
        if (std::error_code ignored; std::filesystem::equivalent(input, table, ignored)) {
            throw BadInput({table.string()}, "the table cannot replace a file that the scenario is read from");
        }
    }
}

std::vector<std::string> Experiment::values(std::size_t variant) const {
    std::vector<std::string> chosen(plan_.factors.size());
    for (std::size_t index = chosen.size(); index-- > 0;) {
        const std::vector<std::string>& all = plan_.factors[index].values;
        chosen[index] = all[variant % all.size()];
        variant /= all.size();
    }
    return chosen;
}

std::string Experiment::label(std::size_t variant) const {
    const std::vector<std::string> chosen = values(variant);
    std::string text;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        text += (index > 0 ? ", " : "") + plan_.factors[index].name + "=" + chosen[index];
    }
    return text;
}

std::shared_ptr<const Scenario> Experiment::scenarioOf(Ticket ticket) const {
    // Nothing is drawn while loading, so a copy with another seed will do. It points into the original.
    struct Reseeded {
        std::shared_ptr<const Scenario> original;
        Scenario copy;
    };
    const std::shared_ptr<const Scenario>& original = scenarios_[variantOf(ticket)];
    const auto both = std::make_shared<Reseeded>(Reseeded{original, *original});
    both->copy.seed = seedOf(ticket);
    both->copy.options.seed = both->copy.seed;
    return {both, &both->copy};
}

std::optional<Trial> Experiment::run(Ticket ticket, int threads, const std::atomic<bool>& stop) const {
    Trial trial{.ticket = ticket};
    try {
        Run run(scenarioOf(ticket));
        Dispatcher dispatcher({.threads = threads});
        while (!run.ended()) {
            if (stop.load(std::memory_order_relaxed)) {
                return std::nullopt;
            }
            run.world().advance(dispatcher);
        }
        for (std::size_t index = 0; index < measures_.size(); ++index) {
            trial.measures.push_back(run.measure(index));
        }
        trial.fingerprint = run.world().fingerprint();
    } catch (const RunError& error) {
        // Without the scenario's folder, the table is the same from wherever it was started.
        const std::string folder = (plan_.file.parent_path() / "").string();
        trial.measures.clear();
        trial.error = error.what();
        trial.error.erase(0, trial.error.starts_with(folder) ? folder.size() : 0);
    }
    return trial;
}

}  // namespace sandtable
