// The place where nodes and clients connect to a run. Give it to a Player, or to a run with no window.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/cluster/nodes/endpoint.h"
#include "core/playback/node_link.h"

namespace sandtable {

struct ListenOptions {
    std::string address;  ///< With the port 0, the system picks one.
    std::filesystem::path tokenFile;
    std::filesystem::path certificate;
    std::filesystem::path key;

    /// For a node of which the scenario does not say: whether it is waited for when it is late or lost, and the wall
    /// time after which it is late.
    bool waitForLate = false;
    Time timeout = std::chrono::seconds(5);

    /// Told on the run's thread of each node that joins, leaves or is in trouble.
    std::function<void(const std::string& news)> onNews;
};

struct NodeStatus {
    enum class State : std::uint8_t {
        Expected,  ///< The scenario names it, and it has not registered.
        Connected,
        Late,  ///< Connected, and overdue with an answer.
        Lost,
        Dropped,
        Left
    };

    std::string name;
    State state = State::Expected;
    bool awaited = false;  ///< The next new frame cannot be computed without it.
    std::size_t entityCount = 0;
    EntityId firstEntity;
    std::vector<std::string> entities;   ///< The first few, in the frame that is shown.
    std::chrono::nanoseconds latency{};  ///< From a frame to its answer, lately. 0 before the first.
    std::uint64_t frames = 0;
    std::uint64_t refused = 0;
    std::uint64_t losses = 0;  ///< How often it was lost or dropped, and the run went on without it.
    std::string lastRefusal;

    bool connected() const { return state == State::Connected || state == State::Late; }
};

/// Its own calls are for any thread.
class Centre : public NodeLink {
public:
    /// Starts to listen. Throws BadInput.
    static std::shared_ptr<Centre> listen(const ListenOptions& options);

    /// False in a build without gRPC.
    static bool available();

    /// With the port that it has.
    virtual std::string address() const = 0;

    /// By name.
    virtual std::vector<NodeStatus> nodes() const = 0;

    /// Calls that were turned away for their token.
    virtual std::uint64_t turnedAway() const = 0;

    /// Ends its call, if it has one, and waits for it no longer.
    virtual void drop(const std::string& name) = 0;
};

/// All that `listen` asks of the options before it opens a port.
struct Admission {
    Endpoint endpoint;
    std::string token;
    std::string certificate;
    std::string key;
};

/// Throws BadInput.
Admission checkListening(const ListenOptions& options);

}  // namespace sandtable
