// Runs a scenario to its end on the calling thread, writing its outputs as it goes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/kernel/time.h"
#include "core/playback/history/storyline.h"
#include "core/world/value.h"

namespace sandtable {

class Peers;
class NodeLink;
class Run;
class Traffic;
struct Scenario;

struct HeadlessOptions {
    int threads = 0;
    Peers* peers = nullptr;        ///< Other ranks that take a share of the events.
    std::optional<double> speed;   ///< Without one it goes as fast as it can.
    std::filesystem::path states;  ///< Like the log, written unless empty.
    std::optional<Time> every;     ///< Between rows of states. Default: each frame.
    std::filesystem::path log;
    std::filesystem::path record;  ///< The scenario must have been loaded with `keepTracks`.
    NodeLink* nodes = nullptr;     ///< If nodes take part.

    /// Called some ten times a second. If it answers false the run ends there.
    std::function<bool(Time reached, Time end)> progress;
};

struct Report {
    Time time;
    std::uint64_t frames = 0;
    std::uint64_t events = 0;
    std::size_t entities = 0;
    std::string fingerprint;
    std::vector<std::pair<std::string, std::optional<Value>>> measures;
    std::optional<std::string> stopped;  ///< The text of the `stop` that ended it.
    std::vector<std::string> lostNodes;  ///< Those that the run went on without, so that it may not repeat.
    bool interrupted = false;

    std::string json() const;
};

/// Throws BadInput before it starts if the scenario has no end or an option does not suit it, and RunError if the run
/// or an output fails. What was written up to a failure of the run is kept.
Report runHeadless(const std::shared_ptr<const Scenario>& scenario, const HeadlessOptions& options);

// The parts of that, which a replay shares.

struct Passage {
    Storyline storyline;
    Time end;  ///< Unless the run ends sooner.
    std::vector<std::string> attributeNames;
    std::shared_ptr<Traffic> traffic;  ///< What nodes have sent, or are to send. May be null without any.
};

Report playHeadless(const std::shared_ptr<const Scenario>& scenario, const Passage& passage,
                    const HeadlessOptions& options);

/// Throws BadInput, about `file` if it is not about an output.
void checkOutputs(const HeadlessOptions& options, Time step, std::vector<std::filesystem::path> inputs,
                  const std::string& file);

/// A measure that cannot be computed has no value.
Report reportOn(const Run& run);

}  // namespace sandtable
