#include "app/cli/batch_command.h"

#include <algorithm>
#include <iostream>

#include <fmt/core.h>
#include <unistd.h>

#include "app/cli/batch_summary.h"
#include "app/cli/terminal.h"
#include "core/cluster/ranks.h"
#include "core/experiment/dealer.h"
#include "core/experiment/table_file.h"
#include "core/playback/recording/open.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

constexpr int kBatchFailed = 1;

/// A line that rewrites itself on a terminal. A log gets a new line now and then.
class BatchProgress {
public:
    explicit BatchProgress(const Results& results) : results_(results), before_(results.finished()) {}

    void show() {
        const auto now = std::chrono::steady_clock::now();
        if (now < next_) {
            return;
        }
        const std::size_t all = results_.experiment().size();
        const std::string words =
            fmt::format("{} of {} runs{}", results_.finished(), all,
                        results_.failed() > 0 ? fmt::format(", {} failed", results_.failed()) : "");
        if (terminal_) {
            line_.show(words, static_cast<double>(results_.finished() - before_) / static_cast<double>(all - before_));
        } else {
            std::cerr << words + "\n";
        }
        next_ = now + (terminal_ ? 100ms : 30s);
    }

private:
    const Results& results_;
    std::size_t before_;
    bool terminal_ = isatty(STDERR_FILENO) != 0;
    ProgressLine line_;
    std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + (terminal_ ? 0s : 5s);
};

void noteOn(const std::string& file, const std::string& message) {
    const Place place{file};
    tell({place, message});
}

std::shared_ptr<const Experiment> loadExperiment(ExperimentPlan plan) {
    if (isRecording(plan.file)) {
        throw BadInput({plan.file.string()}, "is a recording, not a scenario");
    }
    ProgressLine line;
    plan.options.progress = [&](double share) { line.show("loading", share); };
    return std::make_shared<Experiment>(std::move(plan));
}

/// What a rank tells the others before any run: that it is ready, and for what. Anything else is its fault.
std::string readiness(const Experiment& experiment) {
    return fmt::format("\n{:x} {}", experiment.digest(), experiment.runs());
}

int serveBatch(const BatchArguments& arguments, Ranks& ranks) {
    std::shared_ptr<const Experiment> experiment;
    std::string own;
    try {
        experiment = loadExperiment(arguments.plan);
        own = readiness(*experiment);
    } catch (const std::exception& error) {
        own = error.what();
    }
    const std::vector<std::string> all = ranks.allGather(own, {});
    if (!experiment || std::ranges::count(all, own) != ranks.size()) {
        return 0;  // Rank 0 says why, and its status is the job's.
    }
    catchInterruptions();
    if (serveRuns(experiment, arguments.threads, ranks, interrupted)) {
        return 0;
    }
    if (ranks.rank() == 1) {  // For when it is rank 0 that has died.
        std::cerr << "rank 1 was told to end; the same command goes on from the runs that had finished\n";
    }
    return kBatchFailed;
}

void awaitRanks(Ranks& ranks, const Experiment& experiment) {
    const std::vector<std::string> all = ranks.allGather(readiness(experiment), {});
    for (std::size_t rank = 1; rank < all.size(); ++rank) {
        if (all[rank] != all[0]) {
            throw BadInput({fmt::format("rank {}", rank)},
                           all[rank].starts_with('\n')
                               ? "its files, options or version of Sandtable differ from rank 0's"
                               : all[rank]);
        }
    }
}

void tellOfStart(const Results& results, const TableFile& table, const std::string& output) {
    const Experiment& experiment = results.experiment();
    std::ranges::for_each(experiment.notices(), tell);
    if (experiment.measures().empty()) {
        noteOn(experiment.plan().file.string(), "the scenario has no 'measures', so there is nothing to sum up");
    }
    for (const std::filesystem::path& file : table.strangers()) {
        noteOn(file.string(), "these runs are of another scenario text or other settings, and are not used");
    }
    if (results.finished() > 0) {
        noteOn(output, fmt::format("resuming with {} of {} runs finished", results.finished(), experiment.size()));
    }
}

int leadBatch(const BatchArguments& arguments, Results& results, TableFile& table, Ranks* ranks) {
    catchInterruptions();
    std::string trouble = ranks ? "the job was interrupted, or one of its ranks died" : "interrupted";
    try {
        {
            BatchProgress progress(results);
            dealRuns(results, arguments.threads, ranks, [&](const std::vector<Trial>& trials) {
                table.keep(trials);
                progress.show();
                return !interrupted();
            });
        }
        if (results.complete()) {
            if (const std::filesystem::path aside = table.finish(); !aside.empty()) {
                noteOn(arguments.output, "what it held before is kept as " + aside.string());
            }
            std::cout << (arguments.json ? batchJson(results) : printable(batchText(results)));
            if (results.failed() > 0) {
                std::cerr << printable(failuresText(results));
            }
            return results.failed() > 0 ? kBatchFailed : 0;
        }
    } catch (const std::exception& error) {
        trouble = error.what();
    }
    if (!table.unfinished().empty() && results.finished() > 0) {
        trouble += fmt::format("\n{} of {} runs are kept in {}; the same command goes on from there",
                               results.finished(), results.experiment().size(), table.unfinished().string());
    }
    std::cerr << printable(trouble + "\n");
    return kBatchFailed;
}

}  // namespace

int runBatch(BatchArguments arguments) {
    const std::unique_ptr<Ranks> ranks = Ranks::join();
    if (ranks && ranks->rank() > 0) {
        return serveBatch(arguments, *ranks);
    }
    std::unique_ptr<Results> results;
    std::unique_ptr<TableFile> table;
    try {
        results = std::make_unique<Results>(loadExperiment(std::move(arguments.plan)));
        table = std::make_unique<TableFile>(arguments.output, *results);
    } catch (...) {
        if (ranks) {
            ranks->allGather({}, {});
        }
        throw;
    }
    if (ranks) {
        awaitRanks(*ranks, results->experiment());
    }
    tellOfStart(*results, *table, arguments.output);
    return leadBatch(arguments, *results, *table, ranks.get());
}

}  // namespace sandtable
