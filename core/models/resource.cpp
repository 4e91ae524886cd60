#include "core/models/resource.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/kernel/wire.h"
#include "core/models/script/script.h"
#include "core/world/turn.h"

namespace sandtable {
namespace {

struct Stock {
    double level = 0;
    double least = 0;
    double most = std::numeric_limits<double>::infinity();
};

/// Of several flows of one attribute, the tightest bounds hold.
Stock stockOf(const World& world, EntityId entity, const std::string& attribute) {
    const Field* held = world.attribute(entity, attribute);
    if (!held || !std::holds_alternative<double>(held->value)) {
        throw std::invalid_argument(fmt::format("{} has no numeric attribute '{}'", world.nameOf(entity), attribute));
    }
    Stock stock{std::get<double>(held->value)};
    bool first = true;
    if (const ComponentId id = world.findComponent<Resources>(entity)) {
        for (const Flow& flow : world.component<Resources>(id).flows()) {
            if (flow.attribute == attribute) {
                stock.least = std::exchange(first, false) ? flow.least : std::max(stock.least, flow.least);
                stock.most = std::min(stock.most, flow.most);
            }
        }
    }
    return stock;
}

struct Book {
    static constexpr std::string_view kKind = "resources";
    ComponentId resources;
    Meter meter;
    std::vector<std::pair<std::string, double>> changes;

    void apply(World& world) const {
        world.edit<Meter>(resources) = meter;
        for (const auto& [attribute, change] : changes) {
            // A level that something else has put out of bounds is not pulled back, only kept from going further.
            const auto [level, least, most] = stockOf(world, resources.entity, attribute);
            world.setAttribute(resources.entity, attribute,
                               std::clamp(level + change, std::min(level, least), std::max(level, most)));
        }
    }

    std::string describe(const World& world) const {
        std::string text = world.nameOf(resources.entity);
        for (const auto& [attribute, change] : changes) {
            text += fmt::format(", {} {:+.4g}", attribute, change);
        }
        return text;
    }
};

Meter readMeter(const World& world, EntityId entity) {
    return {world.now(), world.bodies().legs()[entity.index].odometerAt(world.now())};
}

const bool kResourcesSendable = sendable<Book, Transfer>();

}  // namespace

Cadence Resources::cadence(const World& world) const {
    return {.interval = world.scheduler().step(), .priority = kEarlyPriority + 1, .onFrames = true};
}

std::string Resources::describeUpdate() const {
    std::string names;
    for (const Flow& flow : flows_) {
        names += names.find(flow.attribute) == std::string::npos ? (names.empty() ? "" : ", ") + flow.attribute : "";
    }
    return "Drain or fill " + names;
}

void Resources::onAttach(World& world, ComponentId self) const {
    world.edit<Meter>(self) = readMeter(world, self.entity);
}

void Resources::update(Turn& turn, ComponentId self) const {
    const Scope scope{turn.world(), self.entity, turn.random()};
    const auto& last = turn.world().state<Meter>(self);
    Book book{self, readMeter(turn.world(), self.entity)};
    for (const Flow& flow : flows_) {
        const double used =
            flow.byDistance ? book.meter.odometer - last.odometer : (book.meter.time - last.time).seconds();
        if (used == 0 || (flow.condition && !flow.condition->holds(scope))) {
            continue;
        }
        // Flows of one attribute are summed before the bounds apply.
        auto entry = std::ranges::find(book.changes, flow.attribute, &std::pair<std::string, double>::first);
        entry = entry == book.changes.end() ? book.changes.emplace(entry, flow.attribute, 0) : entry;
        entry->second += flow.change.number(scope) * used / flow.per;
    }
    turn.send(std::move(book));
}

void Transfer::apply(World& world) const {
    if (!world.alive(from) || !world.alive(to) || from == to) {
        return;
    }
    const Stock giver = stockOf(world, from, attribute);
    const Stock taker = stockOf(world, to, attribute);
    const double moved = std::min({amount, giver.level - giver.least, taker.most - taker.level});
    if (moved > 0) {
        world.setAttribute(from, attribute, std::max(giver.level - moved, giver.least));
        world.setAttribute(to, attribute, std::min(taker.level + moved, taker.most));
    }
}

std::string Transfer::describe(const World& world) const {
    return fmt::format("{} from {} to {}", attribute, world.nameOf(from), world.nameOf(to));
}

}  // namespace sandtable
