// The engine's movement, and an object, an event and a GeographicLib call for each entity. An item is one entity moved
// by one frame.
#include <benchmark/benchmark.h>

#include "core/geo/wgs84.h"
#include "core/kernel/context.h"
#include "core/kernel/dispatcher.h"
#include "core/world/instruction_set.h"
#include "core/world/world.h"
#include "tests/bench/trial.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

Time stepFor(std::uint32_t movers) {
    return movers < 1'000'000 ? 20ms : 100ms;
}

template <class Take>
void forMovers(std::uint32_t movers, const Take& take) {
    Random random(1);
    for (std::uint32_t i = 0; i < movers; ++i) {
        take(EntityState{
            {random.uniform(38, 58), random.uniform(-5, 25)}, random.uniform(10, 250), random.uniform(0, 360)});
    }
}

/// Whole frames of a world, on one thread.
class BulkMovement final : public BenchTrial {
public:
    explicit BulkMovement(std::uint32_t movers) : world_(stepFor(movers)) {
        forMovers(movers, [&](const EntityState& state) {
            world_.spawn({.position = state.position, .speed = state.speed, .heading = state.heading});
        });
        // By then quadratics run out, and are fitted again, at their usual rate.
        while (world_.time() < 100s) {
            world_.advance(dispatcher_);
        }
    }

    void measure(benchmark::State& state) override {
        while (state.KeepRunning()) {
            world_.advance(dispatcher_);
        }
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(world_.living()));
        state.SetLabel(std::string(instructionSetName()));
    }

private:
    World world_;
    Dispatcher dispatcher_;
};

class Mover final : public Event {
public:
    Mover(const EntityState& state, Time step) : state_(std::make_unique<EntityState>(state)), step_(step) {}

    Outcome execute(Context& /*context*/) const override {
        const Pose pose = alongGeodesic(state_->position, state_->heading, state_->speed * step_.seconds());
        *state_ = {pose.point, state_->speed, pose.heading};
        return Outcome::again(step_);
    }

    std::string describe() const override { return "move"; }

private:
    std::unique_ptr<EntityState> state_;
    Time step_;
};

/// It has the engine's own queue, and none of the engine's records or messages to pay for.
class NaiveMovement final : public BenchTrial {
public:
    explicit NaiveMovement(std::uint32_t movers) {
        forMovers(movers, [&](const EntityState& state) {
            queue_.push(Time(), 0, std::make_shared<Mover>(state, stepFor(movers)));
        });
    }

    void measure(benchmark::State& state) override {
        std::int64_t moved = 0;
        while (state.KeepRunning() && queue_.takeBatch(Time::never(), batch_)) {
            for (const EventQueue::Slot slot : batch_) {
                queue_.move(slot, queue_.due(slot) + queue_.event(slot)->execute(context_).period);
            }
            moved += std::ssize(batch_);
        }
        state.SetItemsProcessed(moved);
    }

private:
    Host host_;
    Outbox outbox_;
    Context context_{host_, outbox_};
    EventQueue queue_;
    std::vector<EventQueue::Slot> batch_;
};

template <class Movement>
bool enterMovement(const std::string& name) {
    for (const std::uint32_t movers : {100'000U, 1'000'000U}) {
        enterTrial("move/" + name + "/" + std::to_string(movers), [=] { return std::make_unique<Movement>(movers); });
    }
    return true;
}

const bool kMovementEntered = enterMovement<BulkMovement>("sandtable") && enterMovement<NaiveMovement>("naive");

}  // namespace
}  // namespace sandtable
