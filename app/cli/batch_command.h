// `sandtable-cli batch`, on one process or as a rank of many. For the main thread.
#pragma once

#include <string>

#include "core/experiment/experiment.h"

namespace sandtable {

struct BatchArguments {
    ExperimentPlan plan;
    std::string output;
    int threads = 0;
    bool json = false;
};

/// The exit status. Throws BadInput before anything has run.
int runBatch(BatchArguments arguments);

}  // namespace sandtable
