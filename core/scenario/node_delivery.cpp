// Carries nodes' messages out on a run. Each is checked in full before anything is changed.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/geo/wgs84.h"
#include "core/kernel/dispatcher.h"
#include "core/kernel/limits.h"
#include "core/kernel/remark.h"
#include "core/models/movement/navigator.h"
#include "core/models/radio.h"
#include "core/scenario/command.h"
#include "core/scenario/node_post.h"
#include "core/scenario/reader.h"
#include "core/scenario/run.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

using NodeVerb = NodeMessage::Kind;

constexpr std::size_t kLongestNodeText = 4096;
constexpr std::size_t kLongestNodeList = 1000;

/// Who owns an entity is part of the world, so it is rewound and hashed with the rest.
struct Ownership {
    std::string node;

    static constexpr auto fields() { return std::tuple{field("node", &Ownership::node)}; }
};

class Remote final : public ComponentWith<Ownership> {
public:
    std::string_view kind() const override { return "remote"; }
};

class Refused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// For the list of a frame's messages.
struct FromNode {
    static constexpr std::string_view kKind = "node";
    std::string node;
    NodeVerb verb;
    std::string entity;

    void apply(World& /*world*/) const {}
    std::string describe(const World& /*world*/) const {
        constexpr std::array<std::string_view, 11> kVerbs{"spawns",    "claims",    "releases", "removes",
                                                          "steers",    "routes",    "places",   "sets",
                                                          "sends for", "notes for", "leaves"};
        return fmt::format("{} {} {}", node, kVerbs[static_cast<std::size_t>(verb)], entity);
    }
};

void checkRange(std::optional<double> value, std::string_view name, double least, double most) {
    if (value && (std::isnan(*value) || *value < least || *value > most)) {
        throw Refused(fmt::format("'{}' must be a number from {:g} to {:g}, not {:g}", name, least, most, *value));
    }
}

void checkText(std::string_view text) {
    if (text.size() > kLongestNodeText || text.find('\0') != std::string_view::npos) {
        throw Refused(fmt::format("a text may have at most {} bytes, and none of them 0", kLongestNodeText));
    }
}

/// All that can be told without the world.
void checkForm(const NodeMessage& message) {
    if (message.kind != NodeVerb::Leave && !isPlainName(message.entity)) {
        throw Refused("an entity's name has 1 to 100 bytes, and no control characters");
    }
    checkText(message.text);
    checkText(message.other);
    checkRange(message.speed, "speed", kSpeed.least, kSpeed.most);
    checkRange(message.heading, "heading", -1e6, 1e6);
    checkRange(message.altitude, "altitude", kAltitude.least, kAltitude.most);
    checkRange(message.climbRate, "climb_rate", -kSpeed.most, kSpeed.most);
    if (std::max(message.points.size(), message.fields.size()) > kLongestNodeList) {
        throw Refused(fmt::format("a message may have at most {} points or values", kLongestNodeList));
    }
    if (message.points.empty() &&
        (message.kind == NodeVerb::Spawn || message.kind == NodeVerb::Place || message.kind == NodeVerb::Go)) {
        throw Refused("the message needs a position");
    }
    for (const NodeMessage::Point& point : message.points) {
        checkRange(point.lat, "lat", -90, 90);
        checkRange(point.lon, "lon", -180, 180);
        checkRange(point.alt, "alt", kAltitude.least, kAltitude.most);
    }
    for (const Field& field : message.fields) {
        if (!isPlainName(field.name)) {
            throw Refused("a value's name has 1 to 100 bytes, and no control characters");
        }
        if (const auto* number = std::get_if<double>(&field.value)) {
            checkRange(*number, field.name, -1e300, 1e300);
        } else if (const auto* text = std::get_if<std::string>(&field.value)) {
            checkText(*text);
        }
    }
}

void checkAttributes(const NodeMessage& message, const std::vector<Field>& declared) {
    for (const Field& field : message.fields) {
        const auto held = std::ranges::find(declared, field.name, &Field::name);
        if (held == declared.end()) {
            throw Refused(fmt::format("{} has no attribute '{}'", message.entity, field.name));
        }
        if (held->value.index() != field.value.index()) {
            throw Refused(
                fmt::format("the attribute '{}' of {} holds another kind of value", field.name, message.entity));
        }
    }
}

/// One node's messages of one frame.
class Courier {
public:
    Courier(Run& run, const std::string& node) : scenario_(run.scenario()), world_(run.world()), node_(node) {}

    /// Returns whom it was about. Throws Refused.
    EntityId deliver(const NodeMessage& message) {
        checkForm(message);
        if (message.kind == NodeVerb::Spawn) {
            return spawn(message);
        }
        if (message.kind == NodeVerb::Leave) {
            leave();
            return kWorldEntity;
        }
        const EntityId entity = living(message.entity);
        const std::string_view owner = nodeOf(world_, entity);
        if (owner != node_ && (message.kind != NodeVerb::Claim || !owner.empty() || entity == kWorldEntity)) {
            throw Refused(owner.empty() ? fmt::format("{} does not belong to this node", message.entity)
                                        : fmt::format("{} belongs to the node '{}'", message.entity, owner));
        }
        change(entity, message);
        return entity;
    }

private:
    EntityId living(const std::string& name) const {
        const EntityId entity = world_.find(name);
        return world_.alive(entity) ? entity : throw Refused(fmt::format("there is no entity '{}'", name));
    }

    void own(EntityId entity, const std::string& node) {
        world_.edit<Ownership>(world_.provide<Remote>(entity)).node = node;
    }

    void leave() {
        for (std::uint32_t index = 1; index < world_.roster().size(); ++index) {
            if (const EntityId entity = world_.roster()[index].id; nodeOf(world_, entity) == node_) {
                own(entity, {});
            }
        }
    }

    void change(EntityId entity, const NodeMessage& message) {
        switch (message.kind) {
            case NodeVerb::Claim:
                return own(entity, node_);
            case NodeVerb::Release:
                return own(entity, {});
            case NodeVerb::Remove:
                return world_.remove(entity);
            case NodeVerb::Steer:
                return steer(entity, message);
            case NodeVerb::Go:
                return go(entity, message);
            case NodeVerb::Place:
                return place(entity, message);
            case NodeVerb::Set:
                checkAttributes(message, world_.attributes(entity));
                for (const Field& field : message.fields) {
                    world_.setAttribute(entity, field.name, field.value);
                }
                return;
            case NodeVerb::Send:
                return send(entity, message);
            default:
                world_.signal({.kind = LogKind::Note, .entity = entity, .text = message.text});
        }
    }

    EntitySpec specOf(const NodeMessage& message) const {
        const auto type = scenario_.types.find(message.text);
        if (!message.text.empty() && type == scenario_.types.end()) {
            throw Refused(fmt::format("the scenario has no type '{}'", message.text));
        }
        Blueprint blueprint = message.text.empty() ? Blueprint() : type->second;
        const NodeMessage::Point& point = message.points.front();
        blueprint.position = {Amount::of(point.lat), Amount::of(point.lon), Amount::of(point.alt.value_or(0))};
        blueprint.altitude = point.alt ? std::nullopt : blueprint.altitude;
        blueprint.side = message.other.empty() ? blueprint.side : message.other;
        blueprint.domain = message.domain == Domain::Unknown ? blueprint.domain : message.domain;
        blueprint.speed = message.speed ? Amount::of(*message.speed) : blueprint.speed;
        if (message.heading) {
            blueprint.heading = Amount::of(*message.heading);
            blueprint.route.reset();
        }
        try {
            Random unused;
            return blueprint.instantiate({world_, kWorldEntity, unused}, world_.luckFor(message.entity),
                                         message.entity);
        } catch (const std::exception& error) {
            throw Refused(fmt::format("the type '{}' cannot be spawned now: {}", message.text, error.what()));
        }
    }

    EntityId spawn(const NodeMessage& message) {
        const std::string& name = message.entity;
        if (world_.alive(world_.find(name)) || name == "all" || name == "self" || name == "other") {
            throw Refused(fmt::format("the name '{}' is taken", name));
        }
        if (!message.other.empty() && !isPlainName(message.other)) {
            throw Refused("a side's name has at most 100 bytes, and no control characters");
        }
        if (world_.living() >= limits().entities) {
            throw Refused(fmt::format("'{}' would pass the limit of {} entities", name, limits().entities));
        }
        EntitySpec spec = specOf(message);
        checkAttributes(message, spec.attributes);
        for (const Field& field : message.fields) {
            std::ranges::find(spec.attributes, field.name, &Field::name)->value = field.value;
        }
        const EntityId entity = world_.spawn(std::move(spec));
        own(entity, node_);
        return entity;
    }

    void steer(EntityId entity, const NodeMessage& message) {
        using What = Order::Adjust::What;
        for (const auto& [what, amount] :
             {std::pair(What::Speed, message.speed), std::pair(What::Heading, message.heading),
              std::pair(What::Altitude, message.altitude)}) {
            if (amount) {
                Order{entity, Order::Adjust{what, *amount}}.apply(world_);
            }
        }
    }

    void go(EntityId entity, const NodeMessage& message) {
        auto route = std::make_shared<Route>();
        for (const NodeMessage::Point& point : message.points) {
            route->points.push_back({point.lat, point.lon, point.alt});
        }
        Order{entity, std::shared_ptr<const Route>(std::move(route))}.apply(world_);
    }

    void place(EntityId entity, const NodeMessage& message) {
        const Time now = world_.now();
        const Leg last = world_.currentLeg(entity);
        const EntityState state = last.stateAt(now);
        const NodeMessage::Point& point = message.points.front();
        Leg leg{.from = {point.lat, point.lon, point.alt.value_or(state.position.alt)},
                .start = now,
                .heading = wrapHeading(message.heading.value_or(state.heading)),
                .speed = message.speed.value_or(state.speed),
                .climbRate = message.climbRate.value_or(0),
                .odometer = last.odometerAt(now)};
        if (leg.speed > 0) {
            leg.end = now.laterBySeconds(rhumbDistanceToPole(leg.from, leg.heading) / leg.speed);
        }
        if (const ComponentId navigator = world_.findComponent<Navigator>(entity)) {
            auto& helm = world_.edit<Helm>(navigator);
            helm.mode = Helm::Mode::Heading;
            helm.speed = leg.speed;
            helm.heading = leg.heading;
            helm.altitude.reset();
            helm.reaches = false;
        }
        world_.steer(entity);
        world_.setLeg(entity, leg);
    }

    void send(EntityId entity, const NodeMessage& message) {
        const Transmission transmission{
            .to = message.other.empty() ? std::nullopt : std::optional(living(message.other)),
            .text = message.text,
            .data = message.fields};
        const auto routine = std::make_shared<const Routine>(
            Routine{.actions = {{fmt::format("send “{}”", message.text),
                                 [transmission](const Act& act) { transmit(act, transmission); }}},
                    .kind = "node",
                    .heading = "Node " + node_,
                    .place = {std::string(kCommandFile)}});
        world_.scheduler().at(world_.now(), std::make_shared<RoutineEvent>(routine),
                              {.owner = entity.index, .luck = mixKey(world_.luckFor(message.entity), ++sent_)});
    }

    const Scenario& scenario_;
    World& world_;
    const std::string& node_;
    std::uint64_t sent_ = 0;
};

}  // namespace

std::string_view nodeOf(const World& world, EntityId entity) {
    const ComponentId remote = world.alive(entity) ? world.findComponent<Remote>(entity) : ComponentId();
    return remote ? std::string_view(world.state<Ownership>(remote).node) : std::string_view();
}

std::vector<NodeRefusal> deliverPost(std::string_view post, Run& run, const Watch& watch) {
    World& world = run.world();
    std::vector<NodeRefusal> refusals;
    for (const auto& [node, messages] : decodePost(post)) {
        const EventPtr author =
            std::make_shared<Remark>(fmt::format("The node '{}' asks for it", node), Place{std::string(kCommandFile)});
        world.setAuthor(&author);
        Courier courier(run, node);
        for (std::uint32_t index = 0; index < messages.size(); ++index) {
            const NodeMessage& message = messages[index];
            try {
                const EntityId entity = courier.deliver(message);
                if (watch.trace && watch.trace->total++ < watch.trace->capacity) {
                    watch.trace->items.push_back(
                        {world.now(), entity.index,
                         std::make_unique<Envelope<FromNode>>(FromNode{node, message.kind, message.entity})});
                }
            } catch (const Refused& refusal) {
                refusals.push_back({node, index, refusal.what()});
            } catch (const std::exception& error) {
                world.setAuthor(nullptr);
                throw RunError(fmt::format("{} (at {}, in a message of the node '{}' for {})", error.what(),
                                           spanText(world.now()), node, message.entity));
            }
        }
        world.setAuthor(nullptr);
    }
    return refusals;
}

}  // namespace sandtable
