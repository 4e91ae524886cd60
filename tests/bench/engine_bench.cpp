// The hold workload on a whole world, with its frames, batches, records and fingerprint: as it is, and with a message
// from each firing that changes an attribute.
#include "core/kernel/context.h"
#include "core/kernel/dispatcher.h"
#include "core/world/world.h"
#include "tests/bench/queue_workload.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

struct Tally {
    static constexpr std::string_view kKind = "tally";
    EntityId entity;

    void apply(World& world) const { world.addToAttribute(entity, "firings", 1); }
    std::string describe(const World& world) const { return "one more for " + world.nameOf(entity); }
};

class Tallying final : public Event {
public:
    explicit Tallying(Workload& workload) : workload_(workload) {}

    Outcome execute(Context& context) const override {
        context.send(Tally{kWorldEntity});
        return Outcome::again(workload_.nextDelay());
    }

    std::string describe() const override { return "hold, and count"; }

private:
    Workload& workload_;
};

class EngineContender final : public Contender {
public:
    EngineContender(Workload& workload, bool messages) {
        world_.declare(kWorldEntity, {"firings", 0.0});
        for (std::uint32_t i = 0; i < workload.pending(); ++i) {
            world_.scheduler().at(workload.nextDelay(),
                                  messages ? std::make_shared<Tallying>(workload) : workload.event(i));
        }
    }

    Progress run(std::int64_t firings) override {
        const std::int64_t before = fired();
        while (fired() < before + firings) {
            world_.advance(dispatcher_);
        }
        return {fired() - before, world_.now()};
    }

private:
    /// Each frame has an event of the engine's own.
    std::int64_t fired() const { return static_cast<std::int64_t>(world_.scheduler().executed() - world_.frame()); }

    World world_{20ms};
    Dispatcher dispatcher_;
};

bool enterEngine(const std::string& name, bool messages) {
    return enterTrial("engine/" + name + "/100000", Pattern::Hold, 100'000,
                      [=](Workload& workload) { return std::make_unique<EngineContender>(workload, messages); });
}

const bool kEngineEntered = enterEngine("hold", false) && enterEngine("hold_and_send", true);

}  // namespace
}  // namespace sandtable
