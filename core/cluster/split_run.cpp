#include "core/cluster/split_run.h"

#include <fstream>

#include <fmt/core.h>

#include "core/cluster/splitter.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

using Company = Splitter::Company;

/// What a rank has been given.
struct Kit {
    std::string failure;  ///< Of its load.
    std::uint64_t files = 0;
    std::uint64_t options = 0;
};

std::uint64_t withContents(std::uint64_t key, const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return key;
    }
    std::ifstream file(path, std::ios::binary);
    std::string piece(std::size_t{1} << 20, '\0');
    while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        key = mixKey(key, std::string_view(piece).substr(0, file.gcount()));
    }
    return key;
}

Kit kitOf(const Scenario& scenario, const SplitOptions& split) {
    Kit kit;
    for (const std::filesystem::path& input : scenario.inputs) {
        kit.files = withContents(kit.files, input);
    }
    kit.options = mixKey(mixKey(scenario.seed, split.always ? 1 : 0), scenario.step.ticks());
    kit.options = mixKey(kit.options, scenario.duration.value_or(Time::never()).ticks());
    for (const auto* pairs : {&scenario.options.parameters, &scenario.options.reading}) {
        for (const auto& [name, value] : *pairs) {
            kit.options = mixKey(mixKey(kit.options, name), value);
        }
    }
    return kit;
}

/// The first way in which a rank's build or kit differs from that of rank 0, if there is one.
std::string firstMismatch(const std::vector<std::string>& greetings) {
    const Catalogue none;
    std::uint64_t leadersBuild = 0;
    Kit leaders;
    for (std::size_t rank = 0; rank < greetings.size(); ++rank) {
        Unpacker greeting(none, greetings[rank]);
        const auto build = greeting.take<std::uint64_t>();
        if (rank > 0 && build != leadersBuild) {
            return fmt::format("rank {} runs another build of the program than rank 0", rank);
        }
        const auto kit = greeting.take<Kit>();
        if (!kit.failure.empty()) {
            return fmt::format("rank {} cannot load the scenario: {}", rank, kit.failure);
        }
        if (rank == 0) {
            leadersBuild = build;
            leaders = kit;
        } else if (kit.files != leaders.files) {
            return fmt::format("rank {} has other files than rank 0: the scenario, or one that it reads", rank);
        } else if (kit.options != leaders.options) {
            return fmt::format("rank {} was given other options than rank 0", rank);
        }
    }
    return {};
}

/// A rank's last words, if it has come to the end.
std::string ending(const Report& report) {
    return "it ended with the fingerprint " + report.fingerprint;
}

/// Rank 0 leaves before the end. The others may be far from their next exchange, so they are sent a notice.
void dismissOthers(Ranks& ranks, Splitter& splitter) {
    for (int rank = 1; rank < ranks.size() && splitter.company() == Company::Together; ++rank) {
        ranks.send(rank, {});
    }
    splitter.part({});
}

/// Throws unless all ranks have come to the same end.
void checkParting(const Splitter& splitter, const Report& report) {
    const std::string when = spanText(report.time);
    if (splitter.company() == Company::Cut) {
        throw RunError(
            fmt::format("the job was ended at {}: a rank died, or the launcher was interrupted; any outputs hold the "
                        "run up to there",
                        when));
    }
    const auto& words = splitter.lastWords();
    for (std::size_t rank = 1; rank < words.size(); ++rank) {
        if (const std::optional<std::string>& said = words[rank]; said && said != words.front()) {
            throw RunError(fmt::format("by {} rank {} no longer agreed with rank 0: {}", when, rank, *said));
        }
    }
    if (std::ranges::count(words, ending(report)) != std::ssize(words)) {
        throw RunError(
            fmt::format("by {} the ranks no longer agreed; do their machines have the same libraries?", when));
    }
}

}  // namespace

std::shared_ptr<const Scenario> loadOnAllRanks(Ranks& ranks, const SplitOptions& split,
                                               const std::function<std::shared_ptr<const Scenario>()>& load) {
    std::shared_ptr<const Scenario> scenario;
    std::exception_ptr failure;
    Kit kit;
    try {
        scenario = load();
        kit = kitOf(*scenario, split);
    } catch (const std::exception& error) {
        failure = std::current_exception();
        kit.failure = error.what();
    }
    const Catalogue none;
    Packer greeting(none);
    greeting.put(withContents(0, "/proc/self/exe"));
    greeting.put(kit);
    const std::string mismatch = firstMismatch(ranks.allGather(std::move(greeting).bytes(), {}));
    if (mismatch.empty() || ranks.rank() != 0) {
        return mismatch.empty() ? scenario : nullptr;
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    throw BadInput({scenario->file}, mismatch);
}

Report leadRun(Ranks& ranks, const std::shared_ptr<const Scenario>& scenario, HeadlessOptions options,
               const SplitOptions& split, SplitFigures& figures) {
    Splitter splitter(ranks, *scenario, split);
    options.peers = &splitter;
    options.progress = [&, progress = std::move(options.progress)](Time time, Time end) {
        return splitter.company() == Company::Together && (!progress || progress(time, end));
    };
    Report report;
    try {
        report = runHeadless(scenario, options);
    } catch (...) {
        dismissOthers(ranks, splitter);
        throw;
    }
    const bool byChoice = report.interrupted && splitter.company() == Company::Together;
    report.interrupted ? dismissOthers(ranks, splitter) : splitter.part(ending(report));
    if (!byChoice || splitter.company() == Company::Cut) {
        checkParting(splitter, report);
    }
    figures = splitter.figures();
    return report;
}

bool followRun(Ranks& ranks, const std::shared_ptr<const Scenario>& scenario, int threads, const SplitOptions& split) {
    Splitter splitter(ranks, *scenario, split);
    const auto wanted = [&](Time /*time*/, Time /*end*/) {
        return splitter.company() == Company::Together && !(split.terminated && split.terminated()) &&
               !ranks.receive({});
    };
    try {
        splitter.part(ending(runHeadless(scenario, {.threads = threads, .peers = &splitter, .progress = wanted})));
    } catch (const std::exception& error) {
        splitter.part(error.what());
    }
    return splitter.company() != Company::Cut;
}

}  // namespace sandtable
