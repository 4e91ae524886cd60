// Ranks that are threads of the test, for what needs no real processes. They share nothing but their exchanges.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/cluster/ranks.h"
#include "core/cluster/split_figures.h"
#include "core/kernel/dispatcher.h"
#include "core/scenario/run.h"

namespace sandtable {

/// Calls `work` on so many threads, and returns when all are done.
void onRanks(int count, const std::function<void(Ranks&)>& work);

/// A run to be played on each rank.
struct Rehearsal {
    std::function<std::shared_ptr<const Scenario>()> load;
    Time until = Time::never();
    DispatchOptions dispatch;
    bool always = true;
    std::function<void(World&)> prepare;
};

struct Told {
    std::string text;  ///< The log with its causes and authors, any failure, and the fingerprint.
    SplitFigures figures;
};

Told playAlone(const Rehearsal& rehearsal);

/// By rank.
std::vector<Told> playOnRanks(const Rehearsal& rehearsal, int count);

}  // namespace sandtable
