// A scenario being run: its world, and where it ends. Copyable; for one thread at a time.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/world/world.h"

namespace sandtable {

struct Command;
struct Scenario;

class Run {
public:
    /// Builds the world, short of its first frame. Throws RunError if a computed first value fails. Workers only make
    /// it quicker.
    explicit Run(std::shared_ptr<const Scenario> scenario, bool keepLog = false, const Workers* workers = nullptr);

    const Scenario& scenario() const { return *scenario_; }
    World& world() { return world_; }
    const World& world() const { return world_; }

    /// At the first frame at or after the duration, or with a `stop`.
    bool ended() const;

    /// The value now of the scenario's measure with that index; nothing for nil. Throws RunError.
    std::optional<Value> measure(std::size_t index) const;

    /// Nothing in place of an error: a measure may read an entity that has yet to appear. Only its last value must
    /// work.
    std::optional<Value> measureSoFar(std::size_t index) const;

    /// Carries a command out after the present frame, with all that follows from it at this instant. If it cannot, it
    /// changes nothing and says why.
    std::string obey(const Command& command, Dispatcher& dispatcher, const Watch& watch);

    /// The scenario's, and those of what commands have spawned.
    std::vector<std::string> attributeNames() const;

private:
    void act(const Command& command);

    std::shared_ptr<const Scenario> scenario_;              ///< The world's actions point into it.
    std::vector<std::shared_ptr<const Scenario>> annexes_;  ///< Likewise, for the actions of commands.
    World world_;
};

}  // namespace sandtable
