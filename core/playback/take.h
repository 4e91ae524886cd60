// One branch of a history, apart from the player: all that it takes to play it again elsewhere, for an export or a
// film. A plain value, for any thread.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/playback/history/outline.h"
#include "core/scenario/load.h"

namespace sandtable {

class Deck;
class Traffic;

struct Take {
    std::shared_ptr<const Scenario> scenario;  ///< Null for a recording that is shown from its samples.
    std::filesystem::path recording;           ///< That it comes from, if any.
    Branch branch;                             ///< It has `reached` where a recording of it ends.
    std::shared_ptr<const Traffic> traffic;    ///< What nodes have sent. May be null.
};

/// A scenario, a track file or a recording; of that the branch with this name, by default the one last played.
/// Throws BadInput or Cancelled.
Take loadTake(const std::filesystem::path& file, const LoadOptions& options, const std::string& branch,
              std::vector<Fault>& notices);

/// A journal of nodes' messages of its own, to play it with. Throws BadInput if it lacks nodes that it waits for.
std::shared_ptr<Traffic> trafficOf(const Take& take);

/// A deck of its own on that branch, which keeps little history. It is on its way to t = 0. Throws BadInput.
std::unique_ptr<Deck> deckOf(const Take& take);

}  // namespace sandtable
