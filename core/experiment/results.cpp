#include "core/experiment/results.h"

#include <algorithm>
#include <set>

#include "core/formats/run_files.h"
#include "core/formats/units.h"

namespace sandtable {

Results::Results(std::shared_ptr<const Experiment> experiment)
    : experiment_(std::move(experiment)), trials_(experiment_->size()) {}

bool Results::add(Trial trial) {
    const Ticket ticket = trial.ticket;
    if (ticket >= trials_.size() || trials_[ticket] ||
        trial.measures.size() != (trial.failed() ? 0 : experiment_->measures().size())) {
        return false;
    }
    ++finished_;
    failed_ += trial.failed() ? 1 : 0;
    trials_[ticket] = std::make_unique<Trial>(std::move(trial));
    return true;
}

std::vector<Stint> Results::missing() const {
    std::vector<Stint> stints;
    for (Ticket ticket = 0; ticket < trials_.size(); ++ticket) {
        if (trials_[ticket]) {
            continue;
        }
        if (ticket == 0 || trials_[ticket - 1]) {
            stints.push_back({ticket, 0});
        }
        ++stints.back().count;
    }
    return stints;
}

std::vector<const Trial*> Results::trials(std::size_t variant) const {
    std::vector<const Trial*> found;
    for (std::size_t run = 0; run < experiment_->runs(); ++run) {
        if (const Trial* trial = find(experiment_->ticket(variant, run))) {
            found.push_back(trial);
        }
    }
    return found;
}

std::vector<double> Results::sample(std::size_t variant, std::size_t measure) const {
    std::vector<double> numbers;
    for (const Trial* trial : trials(variant)) {
        if (const std::optional<double> number = trial->number(measure)) {
            numbers.push_back(*number);
        }
    }
    return numbers;
}

Estimate Results::estimate(std::size_t variant, std::size_t measure) const {
    const bool share = std::ranges::all_of(trials(variant), [&](const Trial* trial) {
        return !trial->number(measure) || std::holds_alternative<bool>(trial->measures[measure].value_or(0.0));
    });
    return share ? estimateOfShare(sample(variant, measure)) : estimateOf(sample(variant, measure));
}

Estimate Results::difference(std::size_t variant, std::size_t baseline, std::size_t measure) const {
    std::vector<double> differences;
    for (std::size_t run = 0; run < experiment_->runs(); ++run) {
        const auto numberOf = [&](std::size_t which) {
            const Trial* trial = find(experiment_->ticket(which, run));
            return trial ? trial->number(measure) : std::nullopt;
        };
        if (const auto own = numberOf(variant), other = numberOf(baseline); own && other) {
            differences.push_back(*own - *other);
        }
    }
    return estimateOf(std::move(differences));
}

std::map<std::string, std::size_t> Results::texts(std::size_t variant, std::size_t measure) const {
    std::map<std::string, std::size_t> counts;
    for (const Trial* trial : trials(variant)) {
        if (trial->failed()) {
            continue;
        }
        const std::optional<Value>& value = trial->measures[measure];
        if (const auto* text = value ? std::get_if<std::string>(&*value) : nullptr) {
            ++counts[*text];
        }
    }
    return counts;
}

std::vector<std::string> Results::columns() const {
    std::vector<std::string> names{"run", "seed"};
    std::set<std::string> taken{"run", "seed", "fingerprint", "error"};
    const auto add = [&](std::string name, std::string_view kind) {
        while (!taken.insert(name).second) {
            name += kind;
        }
        names.push_back(std::move(name));
    };
    for (const Factor& factor : experiment_->plan().factors) {
        add(factor.name, " (parameter)");
    }
    for (const std::string& measure : experiment_->measures()) {
        add(measure, " (measure)");
    }
    names.insert(names.end(), {"fingerprint", "error"});
    return names;
}

void Results::writeTable(const std::function<void(std::string_view)>& write) const {
    std::string line;
    for (const std::string& name : columns()) {
        line += (line.empty() ? "" : ",") + csvText(name);
    }
    write(line += '\n');
    for (std::size_t variant = 0; variant < experiment_->variants(); ++variant) {
        std::string values;
        for (const std::string& value : experiment_->values(variant)) {
            values += "," + (parseNumber(value) ? value : csvText(value));
        }
        for (const Trial* trial : trials(variant)) {
            line = std::to_string(experiment_->rowOf(trial->ticket)) + "," +
                   std::to_string(experiment_->seedOf(trial->ticket)) + values;
            for (const std::optional<Value>& value : trial->measures) {
                line += value ? "," + csvCell(*value) : ",";
            }
            line.append(experiment_->measures().size() - trial->measures.size(), ',');
            write(line += "," + trial->fingerprint + "," + csvText(trial->error) + "\n");
        }
    }
}

}  // namespace sandtable
