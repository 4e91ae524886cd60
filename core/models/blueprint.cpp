#include "core/models/blueprint.h"

#include <algorithm>

#include "core/geo/wgs84.h"
#include "core/models/movement/navigator.h"
#include "core/world/turn.h"

namespace sandtable {
namespace {

template <class Work>
auto withStream(const Scope& scope, std::uint64_t luck, std::string_view purpose, const Work& work) {
    Random random(mixKey(luck, purpose));
    return work(Scope{scope.world, scope.self, random, scope.trigger});
}

}  // namespace

std::shared_ptr<const Route> RoutePlan::route(const Scope& scope) const {
    auto route = std::make_shared<Route>(Route{.loop = loop});
    for (const Point& point : points) {
        const GeoPoint where = point.spot.point(scope);
        route->points.push_back({.lat = where.lat,
                                 .lon = where.lon,
                                 .alt = point.spot.alt ? std::optional(where.alt) : std::nullopt,
                                 .speed = point.speed ? std::optional(point.speed->number(scope)) : std::nullopt,
                                 .at = point.at ? std::optional(point.at->time(scope)) : std::nullopt,
                                 .wait = point.wait.time(scope)});
    }
    return route;
}

std::string Blueprint::nameOf(std::uint64_t number) const {
    return count && !name.empty() ? name + "-" + std::to_string(number) : name;
}

EntitySpec Blueprint::describe(const Scope& scope, std::uint64_t luck, std::string givenName) const {
    EntitySpec spec{
        .name = std::move(givenName), .side = side, .type = type, .domain = domain, .components = components};
    for (const auto& attribute : attributes) {
        Value value =
            withStream(scope, luck + 1, attribute.first, [&](const Scope& own) { return attribute.second.value(own); });
        spec.attributes.push_back({attribute.first, std::move(value), attribute.second.dimension});
    }
    return spec;
}

EntitySpec Blueprint::instantiate(const Scope& scope, std::uint64_t luck, std::string givenName) const {
    const auto draw = [&](const std::optional<Amount>& amount, std::string_view purpose, double otherwise) {
        return amount ? withStream(scope, luck, purpose, [&](const Scope& own) { return amount->number(own); })
                      : otherwise;
    };
    EntitySpec spec = describe(scope, luck, std::move(givenName));
    spec.position = withStream(scope, luck, "position", [&](const Scope& own) { return position.point(own); });
    spec.position.alt = draw(altitude, "altitude", spec.position.alt);

    Helm helm{.mode = route ? Helm::Mode::Route : (heading ? Helm::Mode::Heading : Helm::Mode::Idle),
              .speed = draw(speed, "speed", 0),
              .turnRate = draw(turnRate, "turn_rate", kUnlimited),
              .acceleration = draw(acceleration, "acceleration", kUnlimited),
              .climbRate = draw(climbRate, "climb_rate", kUnlimited),
              .driftSpeed = draw(drift.speed, "drift", 0),
              .driftHeading = wrapHeading(
                  withStream(scope, luck, "towards", [&](const Scope& own) { return drift.towards(own); }))};
    spec.heading = helm.heading = wrapHeading(draw(heading, "heading", helm.driftHeading));
    if (route) {
        helm.route = withStream(scope, luck, "route", [&](const Scope& own) { return route->route(own); });
    }

    const bool plain = !route && !turnRate && !acceleration && !climbRate && helm.driftSpeed == 0;
    if (plain && (heading || helm.speed == 0)) {
        spec.speed = helm.speed;
    } else {
        spec.components.insert(spec.components.begin(),
                               std::make_shared<Navigator>(std::move(helm), heading.has_value(), inManoeuvre));
    }
    return spec;
}

bool Blueprint::selfContained() const {
    const auto drawn = [](const auto&... amounts) {
        return (!std::optional<Amount>(amounts).value_or(Amount()).script && ...);
    };
    const auto placed = [&](const Spot& spot) {
        return !spot.entity && drawn(spot.lat, spot.lon, spot.alt, spot.range, spot.bearing);
    };
    const auto planned = [&](const RoutePlan::Point& point) {
        return placed(point.spot) && drawn(point.speed, point.at, point.wait);
    };
    return placed(position) &&
           drawn(altitude, speed, heading, turnRate, acceleration, climbRate, drift.speed, drift.direction) &&
           (!route || std::ranges::all_of(route->points, planned)) &&
           std::ranges::all_of(attributes, [&](const auto& attribute) { return drawn(attribute.second.amount); });
}

void Blueprint::spawn(const Turn& turn, const Scope& scope) const {
    const std::uint64_t luck = scope.random.bits();
    for (std::uint64_t number = 1; number <= count.value_or(1); ++number) {
        EntitySpec spec =
            instantiate(scope, mixKey(luck, number), computedName.amount.script ? computedName.text(scope) : name);
        spec.numbered = count.has_value();
        turn.spawn(std::move(spec));
    }
}

}  // namespace sandtable
