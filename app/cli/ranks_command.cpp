#include "app/cli/ranks_command.h"

#include <iostream>
#include <thread>

#include "app/cli/terminal.h"
#include "core/cluster/ranks.h"
#include "core/cluster/split_run.h"

namespace sandtable {

bool isFollower() {
    return Ranks::launchedAs().value_or(0) != 0;
}

int runAsRank(Ranks& ranks, const SplitArguments& arguments, const HeadlessOptions& options, const RunSteps& steps) {
    const SplitOptions split{.always = arguments.when == "always", .terminated = interrupted};
    const auto scenario = loadOnAllRanks(ranks, split, [&] { return steps.load().scenario; });
    if (ranks.rank() != 0) {
        catchInterruptions();
        if (!scenario || followRun(ranks, scenario, options.threads, split)) {
            return 0;
        }
        // As soon as one rank has gone, mpirun kills the rest. Rank 0 needs a moment to finish the outputs.
        std::this_thread::sleep_for(std::chrono::seconds(2));
        return 1;
    }
    SplitFigures figures;
    std::uint64_t frames = 0;
    const int status = steps.play([&] {
        Report report = leadRun(ranks, scenario, options, split, figures);
        frames = report.frames + 1;
        return report;
    });
    if (arguments.figures) {
        std::cerr << figures.text(frames);
    }
    return status;
}

}  // namespace sandtable
