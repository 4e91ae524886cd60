// An entity as a scenario describes it, before its random and computed values are worked out. Immutable, for any
// thread.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/kernel/place.h"
#include "core/models/amount.h"
#include "core/models/movement/helm.h"
#include "core/world/world.h"

namespace sandtable {

struct RoutePlan {
    struct Point {
        Spot spot;
        std::optional<Amount> speed;
        std::optional<Amount> at;
        Amount wait;
    };

    std::vector<Point> points;
    bool loop = false;

    std::shared_ptr<const Route> route(const Scope& scope) const;
};

struct DriftPlan {
    Amount speed;
    Amount direction;
    bool wind = false;  ///< The direction is where it comes from.

    double towards(const Scope& scope) const { return direction.number(scope) + (wind ? 180 : 0); }
};

struct Blueprint {
    std::string name;
    AnyValue computedName;  ///< In place of `name`, if it has a script.
    std::string side;
    std::string type;
    Domain domain = Domain::Unknown;
    std::optional<std::uint64_t> count;
    Spot position;
    std::optional<Amount> altitude;
    Amount speed;
    std::optional<Amount> heading;
    std::optional<RoutePlan> route;
    bool inManoeuvre = false;  ///< Its first rule orders one.
    std::optional<Amount> turnRate;
    std::optional<Amount> acceleration;
    std::optional<Amount> climbRate;
    DriftPlan drift;
    std::vector<std::pair<std::string, AnyValue>> attributes;
    std::vector<ComponentPtr> components;
    Place place;

    /// The name of one of `count`, from 1.
    std::string nameOf(std::uint64_t number) const;

    /// Each key draws from a stream of its own, so that making one value random changes no other.
    EntitySpec instantiate(const Scope& scope, std::uint64_t luck, std::string givenName) const;

    /// The same without its position and motion.
    EntitySpec describe(const Scope& scope, std::uint64_t luck, std::string givenName) const;

    /// Whether `instantiate` reads nothing of the world, so that it does not matter who is there already.
    bool selfContained() const;

    /// Sends the messages that create it, or all `count` of it.
    void spawn(const Turn& turn, const Scope& scope) const;
};

/// By name.
struct Types : std::map<std::string, Blueprint> {};

}  // namespace sandtable
