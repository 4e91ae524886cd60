// Sandtable with a component of its own: a beacon whose reach shrinks as its battery runs down.
//     beacon FILE ...            is the player
//     beacon cli run FILE ...    is the command line
#include <sandtable/core.h>
#include <sandtable/programs.h>

using namespace sandtable;
using namespace std::chrono_literals;

namespace {

struct Battery {
    double charge = 1;

    static constexpr auto fields() { return std::tuple{field("charge", &Battery::charge)}; }
};

class Beacon final : public ComponentWith<Battery> {
public:
    explicit Beacon(ComponentSettings& settings)
        : reach_(settings.number("reach", 1000, Dimension::Length)), life_(settings.time("life", 1h)) {
        if (life_ < 1min) {
            settings.refuse("life", "a minute or more");
        }
    }

    std::string_view kind() const override { return "beacon"; }
    Cadence cadence(const World& /*world*/) const override { return {.interval = 10s}; }

    void update(Turn& turn, ComponentId self) const override {
        const double drain = 10 / life_.seconds() * turn.random().uniform(0.9, 1.1);
        const Battery battery{std::max(0.0, turn.world().state<Battery>(self).charge - drain)};
        turn.store(self, battery);
        if (battery.charge == 0) {
            turn.note(self.entity, "the beacon is dark");
            turn.stopUpdates(self);
        }
    }

    void sketch(const World& world, ComponentId self, Sketch& sketch) const override {
        sketch.rings.push_back({.entity = self.entity, .radius = reach_ * world.state<Battery>(self).charge});
    }

private:
    double reach_;
    Time life_;
};

}  // namespace

int main(int argc, char** argv) {
    addComponentKind("beacon", [](ComponentSettings& settings) { return std::make_shared<Beacon>(settings); });
    return argc > 1 && std::string_view(argv[1]) == "cli" ? runCommandLine(argc - 1, argv + 1) : runPlayer(argc, argv);
}
