// Gets an experiment's missing runs done: on this process's threads, and on other ranks, each as it becomes free.
// The calling thread only passes runs and results along, and sleeps in between.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/experiment/results.h"

namespace sandtable {

class Ranks;

/// Gets the runs that have just finished, before the results do. It is called a hundred times a second or more, also
/// with none. If it answers false the work ends.
using Arrivals = std::function<bool(const std::vector<Trial>&)>;

/// For rank 0, or for a process on its own with null for `ranks`. If it ends before the results are complete, the job
/// is abandoned. Throws std::runtime_error if a rank has fallen silent.
void dealRuns(Results& results, int threads, Ranks* ranks, const Arrivals& arrivals);

/// For every other rank. False if `giveUp` ended it. Throws std::runtime_error if rank 0 has fallen silent.
bool serveRuns(const std::shared_ptr<const Experiment>& experiment, int threads, Ranks& ranks,
               const std::function<bool()>& giveUp);

}  // namespace sandtable
