#include "core/scenario/run.h"

#include <map>

#include <fmt/core.h>

#include "core/kernel/remark.h"
#include "core/kernel/workers.h"
#include "core/models/movement/replay.h"
#include "core/models/script/script.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

template <class Work>
auto blaming(const Place& place, const std::string& what, const Work& work) {
    try {
        return work();
    } catch (const PlacedError& error) {
        throw RunError(fmt::format("{} ({})", error.what(), what));
    } catch (const std::exception& error) {
        throw RunError(fmt::format("{}: {} ({})", place.text(), error.what(), what));
    }
}

void addAll(const Blueprint& blueprint, const Scope& scope, World& world, const Workers* workers) {
    const auto instantiate = [&](std::uint64_t number) {
        const std::string name = blueprint.nameOf(number);
        return blueprint.instantiate(scope, world.luckFor(world.nameFor(name, blueprint.type)), name);
    };
    constexpr std::uint64_t kAtOnce = 2048;
    const std::uint64_t count = blueprint.count.value_or(1);
    std::uint64_t next = 1;
    // A name that is made up depends on those before it, and so does the luck that comes with it.
    if (workers && count >= kAtOnce && !blueprint.name.empty() && blueprint.selfContained()) {
        for (std::vector<EntitySpec> specs(kAtOnce); count + 1 - next >= kAtOnce; next += kAtOnce) {
            workers->forEach(kAtOnce, [&](std::size_t index) { specs[index] = instantiate(next + index); });
            for (EntitySpec& spec : specs) {
                world.spawn(std::move(spec));
            }
        }
    }
    for (; next <= count; ++next) {
        world.spawn(instantiate(next));
    }
}

void addEntities(const Scenario& scenario, const Scope& scope, World& world, const Workers* workers) {
    for (const Blueprint* blueprint : scenario.entities) {
        const EventPtr placing = std::make_shared<Remark>("It is there from the start", blueprint->place);
        world.setAuthor(&placing);
        blaming(blueprint->place, "while placing " + (blueprint->name.empty() ? "an entity" : blueprint->name),
                [&] { addAll(*blueprint, scope, world, workers); });
        world.setAuthor(nullptr);
    }
    for (const Scenario::Recorded& each : scenario.tracks) {
        blaming(each.blueprint->place, "while placing " + each.name, [&] {
            EntitySpec spec = each.blueprint->describe(scope, world.luckFor(each.name), each.name);
            spec.domain = spec.domain == Domain::Unknown ? each.track->domain : spec.domain;
            spec.side = spec.side.empty() ? each.track->side : spec.side;
            spec.type = spec.type.empty() ? each.track->type : spec.type;
            scheduleTrack(world, std::move(spec), {each.track, each.zero, each.gap, each.blueprint->place});
        });
    }
}

void addEvents(const Scenario& scenario, World& world) {
    // An event's draws are keyed by its owner and its name, or its place among that owner's events of the same name.
    std::map<std::pair<std::string, std::string>, std::uint64_t> namesakes;
    for (const Scenario::Timed& event : scenario.events) {
        const EntityId owner = world.reserve(event.owner, event.numbered);
        EventOptions options = event.routine->options(owner);
        options.luck = mixKey(mixKey(world.identity(owner).luck + 1, event.routine->name),
                              namesakes[{event.owner, event.routine->name}]++);
        blaming(event.routine->place, "while scheduling an event of " + event.owner, [&] {
            Random random(*options.luck + 1);
            world.scheduler().at(event.at.time({world, owner, random}), std::make_shared<RoutineEvent>(event.routine),
                                 options);
        });
    }
}

}  // namespace

Run::Run(std::shared_ptr<const Scenario> scenario, bool keepLog, const Workers* workers)
    : scenario_(std::move(scenario)), world_(scenario_->step, scenario_->seed, scenario_->zones) {
    world_.keepLog(keepLog);
    world_.setTerrain(scenario_->terrain);
    world_.setPlaces({scenario_, &scenario_->places});
    Random unused;
    const Scope scope{world_, kWorldEntity, unused};
    blaming(scenario_->world.place, "while setting up the world", [&] {
        EntitySpec spec = scenario_->world.describe(scope, world_.luckFor("world"), "world");
        for (Field& attribute : spec.attributes) {
            world_.declare(kWorldEntity, std::move(attribute));
        }
        for (ComponentPtr& component : spec.components) {
            world_.attach(kWorldEntity, std::move(component));
        }
    });
    // Names that the file gives come before those that are made up, wherever they stand in it.
    for (const Blueprint* blueprint : scenario_->entities) {
        for (std::uint64_t number = 1; !blueprint->name.empty() && number <= blueprint->count.value_or(1); ++number) {
            world_.reserve(blueprint->nameOf(number));
        }
    }
    if (scenario_->eventsFirst) {
        addEvents(*scenario_, world_);
    }
    addEntities(*scenario_, scope, world_, workers);
    if (!scenario_->eventsFirst) {
        addEvents(*scenario_, world_);
    }
}

bool Run::ended() const {
    return world_.settled() && (world_.stopped() || world_.time() >= scenario_->duration.value_or(Time::never()));
}

std::optional<Value> Run::measureSoFar(std::size_t index) const {
    try {
        return measure(index);
    } catch (const RunError&) {
        return std::nullopt;
    }
}

std::optional<Value> Run::measure(std::size_t index) const {
    const Scenario::Measure& measure = scenario_->measures.at(index);
    Random random(mixKey(world_.identity(kWorldEntity).luck, measure.name), world_.frame());
    try {
        return measure.script->evaluate({world_, kWorldEntity, random});
    } catch (const PlacedError& error) {
        throw RunError(
            fmt::format("{} (at {}, in the measure '{}')", error.what(), spanText(world_.time()), measure.name));
    }
}

}  // namespace sandtable
