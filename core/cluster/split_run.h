// One run with no window, over all ranks of a job. Rank 0 leads: it alone keeps the pace, writes the outputs and
// reports what goes wrong. For the thread that joined the job.
#pragma once

#include <functional>
#include <memory>

#include "core/cluster/split_figures.h"
#include "core/playback/headless.h"

namespace sandtable {

class Ranks;

/// Every rank calls `load`, and they compare their builds, files and options. If any differ or a load fails, rank 0
/// throws, BadInput as a rule, and the others get null.
std::shared_ptr<const Scenario> loadOnAllRanks(Ranks& ranks, const SplitOptions& split,
                                               const std::function<std::shared_ptr<const Scenario>()>& load);

/// For rank 0, as `runHeadless`. If a rank is lost it throws RunError, with the outputs whole up to there.
Report leadRun(Ranks& ranks, const std::shared_ptr<const Scenario>& scenario, HeadlessOptions options,
               const SplitOptions& split, SplitFigures& figures);

/// For the others. It hands any failure to rank 0. False if the process was told to end.
bool followRun(Ranks& ranks, const std::shared_ptr<const Scenario>& scenario, int threads, const SplitOptions& split);

}  // namespace sandtable
