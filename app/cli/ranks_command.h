// `run` under an MPI launcher.
#pragma once

#include <functional>

#include "core/playback/headless.h"
#include "core/scenario/load.h"

namespace sandtable {

class Ranks;

struct SplitArguments {
    std::string when = "auto";
    bool figures = false;
};

/// The parts of a run on one process.
struct RunSteps {
    std::function<Loaded()> load;
    std::function<int(const std::function<Report()>&)> play;  ///< It fills in the options, and prints the summary.
};

/// Whether this is a rank other than 0, and so keeps quiet.
bool isFollower();

/// Returns this rank's exit status. Only rank 0 prints or throws.
int runAsRank(Ranks& ranks, const SplitArguments& arguments, const HeadlessOptions& options, const RunSteps& steps);

}  // namespace sandtable
