#include "app/cli/batch_summary.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/experiment/results.h"
#include "core/formats/run_files.h"

namespace sandtable {
namespace {

using TextRows = std::vector<std::vector<std::string>>;

/// Four digits, or more where the spread would be lost in them.
std::string figure(double value, const Estimate& of, bool sign = false) {
    if (!std::isfinite(value)) {
        return "-";
    }
    const double spread = of.deviation > 0 && value != 0 ? std::log10(std::abs(value) / of.deviation) + 4 : 0;
    const double whole = std::abs(value) < 1e9 ? std::log10(std::abs(value) + 1) + 1 : 0;
    const int digits = static_cast<int>(std::min(std::max({4.0, spread, whole}), 12.0));
    return (sign && value > 0 ? "+" : "") + fmt::format("{:.{}g}", value, digits);
}

std::string intervalText(const Estimate& of, bool sign) {
    return std::isnan(of.low) ? "-" : figure(of.low, of, sign) + " to " + figure(of.high, of, sign);
}

/// The first column to the left, and the others to the right. A row of one cell is a heading, and widens nothing.
std::string aligned(const TextRows& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t column = 0; row.size() > 1 && column < row.size(); ++column) {
            const auto letters = std::ranges::count_if(row[column], [](char c) { return (c & 0xc0) != 0x80; });
            widths[column] = std::max<std::size_t>(widths[column], letters);
        }
    }
    std::string text;
    for (const auto& row : rows) {
        text += row.size() > 1 ? fmt::format("{:<{}}", row[0], widths[0]) : row[0];
        for (std::size_t column = 1; column < row.size(); ++column) {
            text += fmt::format("  {:>{}}", row[column], widths[column]);
        }
        text += '\n';
    }
    return text;
}

std::string rowTitle(const Experiment& experiment, std::size_t variant) {
    return "  " + (experiment.plan().factors.empty() ? "all" : experiment.label(variant));
}

/// The texts that a measure gave most often. Empty if it gave none.
std::string commonTexts(const Results& results, std::size_t variant, std::size_t measure) {
    constexpr std::size_t kMostTexts = 5;
    const std::map<std::string, std::size_t> counts = results.texts(variant, measure);
    std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& each) { return each.second; });
    std::string text;
    for (std::size_t index = 0; index < std::min(sorted.size(), kMostTexts); ++index) {
        text += fmt::format("{} {} x {}", index > 0 ? "," : ":", sorted[index].second, jsonText(sorted[index].first));
    }
    return text.empty()
               ? ""
               : rowTitle(results.experiment(), variant) + text + (sorted.size() > kMostTexts ? ", ...\n" : "\n");
}

std::string measureText(const Results& results, std::size_t measure) {
    const Experiment& experiment = results.experiment();
    const std::string& name = experiment.measures()[measure];
    TextRows rows{{name, "runs", "mean", "95% interval", "min", "5%", "25%", "median", "75%", "95%", "max"}};
    std::string texts;
    bool numbers = false;
    for (std::size_t variant = 0; variant < experiment.variants(); ++variant) {
        const Estimate of = results.estimate(variant, measure);
        numbers = numbers || of.count > 0;
        rows.push_back(
            {rowTitle(experiment, variant), std::to_string(of.count), figure(of.mean, of), intervalText(of, false)});
        for (const double quantile : of.quantiles) {
            rows.back().push_back(figure(quantile, of));
        }
        texts += commonTexts(results, variant, measure);
    }
    if (!numbers) {
        return name + "\n" + (texts.empty() ? "  no run gave it a value\n" : texts);
    }
    if (experiment.variants() > 1) {
        rows.push_back({"  difference from " + experiment.label(0) + ", seed by seed"});
    }
    for (std::size_t variant = 1; variant < experiment.variants(); ++variant) {
        const Estimate of = results.difference(variant, 0, measure);
        rows.push_back({rowTitle(experiment, variant), std::to_string(of.count), figure(of.mean, of, true),
                        intervalText(of, true)});
    }
    return aligned(rows) + texts;
}

std::string estimateJson(const Estimate& of) {
    std::vector<std::string> quantiles;
    quantiles.reserve(of.quantiles.size());
    for (std::size_t index = 0; index < of.quantiles.size(); ++index) {
        quantiles.push_back(fmt::format(R"("{}":{})", Estimate::kShares[index], jsonText(of.quantiles[index])));
    }
    return fmt::format(R"("count":{},"mean":{},"deviation":{},"interval":[{},{}],"quantiles":{{{}}})", of.count,
                       jsonText(of.mean), jsonText(of.deviation), jsonText(of.low), jsonText(of.high),
                       fmt::join(quantiles, ","));
}

std::string variantJson(const Results& results, std::size_t variant) {
    const Experiment& experiment = results.experiment();
    std::vector<std::string> parameters;
    for (const std::string& value : experiment.values(variant)) {
        parameters.push_back(jsonText(experiment.plan().factors[parameters.size()].name) + ":" + jsonText(value));
    }
    std::vector<std::string> measures;
    for (std::size_t measure = 0; measure < experiment.measures().size(); ++measure) {
        std::string body = estimateJson(results.estimate(variant, measure));
        if (variant > 0) {
            body += R"(,"difference":{)" + estimateJson(results.difference(variant, 0, measure)) + "}";
        }
        std::vector<std::string> texts;
        for (const auto& [text, count] : results.texts(variant, measure)) {
            texts.push_back(fmt::format("{}:{}", jsonText(text), count));
        }
        body += texts.empty() ? "" : fmt::format(R"(,"texts":{{{}}})", fmt::join(texts, ","));
        measures.push_back(jsonText(experiment.measures()[measure]) + ":{" + body + "}");
    }
    return fmt::format(R"({{"parameters":{{{}}},"failed":{},"measures":{{{}}}}})", fmt::join(parameters, ","),
                       std::ranges::count_if(results.trials(variant), &Trial::failed), fmt::join(measures, ","));
}

}  // namespace

std::string batchText(const Results& results) {
    const Experiment& experiment = results.experiment();
    std::string text = fmt::format("{} {}: ", experiment.size(), experiment.size() == 1 ? "run" : "runs");
    text += experiment.variants() > 1 ? fmt::format("{} variants, each with ", experiment.variants()) : "";
    text += experiment.runs() == 1 ? fmt::format("seed {}", experiment.seedOf(0))
                                   : fmt::format("seeds {} to {}", experiment.seedOf(0),
                                                 experiment.seedOf(experiment.ticket(0, experiment.runs() - 1)));
    text += results.failed() > 0 ? fmt::format("; {} failed\n", results.failed()) : "\n";
    for (std::size_t measure = 0; measure < experiment.measures().size(); ++measure) {
        text += "\n" + measureText(results, measure);
    }
    return text;
}

std::string batchJson(const Results& results) {
    const Experiment& experiment = results.experiment();
    std::vector<std::string> variants;
    variants.reserve(experiment.variants());
    for (std::size_t variant = 0; variant < experiment.variants(); ++variant) {
        variants.push_back(variantJson(results, variant));
    }
    return fmt::format(R"({{"runs":{},"failed":{},"first_seed":{},"variants":[{}]}})", experiment.size(),
                       results.failed(), experiment.seedOf(0), fmt::join(variants, ",")) +
           "\n";
}

std::string failuresText(const Results& results) {
    const Experiment& experiment = results.experiment();
    for (std::size_t variant = 0; variant < experiment.variants(); ++variant) {
        for (const Trial* trial : results.trials(variant)) {
            if (trial->failed()) {
                const std::string label = experiment.label(variant);
                return fmt::format("{} of {} runs failed; the first is run {} (seed {}{}):\n{}\n", results.failed(),
                                   experiment.size(), experiment.rowOf(trial->ticket), experiment.seedOf(trial->ticket),
                                   label.empty() ? "" : ", " + label, trial->error);
            }
        }
    }
    return {};
}

}  // namespace sandtable
