// An example node: it flies aircraft round a circuit. aircraft.py is the same in Python, and circuit.yaml a scenario
// for either. All that it has to remember is in an attribute, so a rewind or a restart needs no code of its own.
#include <array>
#include <cmath>
#include <iostream>
#include <numbers>

#include <sandtable/node.h>

namespace sandtable {
namespace {

constexpr const char* kAircraftUsage =
    "usage: sandtable-aircraft HOST:PORT [--name NAME] [--count N] [--leave-at SECONDS] [--see own|all]\n"
    "                          [--token-file FILE] [--tls-ca FILE]\n";

struct Corner {
    double lat;
    double lon;
    double alt;
};

constexpr std::array<Corner, 4> kCircuit{
    {{50.78, -1.30, 900}, {50.68, -1.05, 1200}, {50.56, -1.30, 1500}, {50.66, -1.58, 1200}}};
constexpr double kMetresPerDegree = 111'195;
constexpr double kNearEnough = 1500;

/// Spawns those that are missing, and claims those that nobody has.
void muster(RemoteNode& node, const std::vector<std::string>& names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (const v1::Entity* entity = node.find(names[index])) {
            if (entity->identity().node().empty()) {
                node.tell(names[index]).set_claim(true);
            }
            continue;
        }
        const std::size_t row = index / 25;
        v1::Spawn& spawn = *node.tell(names[index]).mutable_spawn();
        spawn.set_type("aircraft");
        spawn.set_heading(0);
        spawn.mutable_position()->set_lat(50.70 - 0.01 * static_cast<double>(row));
        spawn.mutable_position()->set_lon(-1.50 + 0.01 * static_cast<double>(index % 25));
        spawn.mutable_position()->set_alt(300);
    }
}

void fly(RemoteNode& node, const v1::Entity& aircraft) {
    const std::string& name = aircraft.identity().name();
    const v1::Motion& motion = aircraft.motion();
    const double passed = numberIn(aircraft.attributes(), "corner").value_or(0);
    const Corner& corner = kCircuit[static_cast<std::size_t>(std::abs(passed)) % kCircuit.size()];
    const double north = (corner.lat - motion.lat()) * kMetresPerDegree;
    const double east =
        (corner.lon - motion.lon()) * kMetresPerDegree * std::cos(motion.lat() * std::numbers::pi / 180);
    if (north * north + east * east < kNearEnough * kNearEnough) {
        v1::Value& value = *node.tell(name).mutable_set()->add_values();
        value.set_name("corner");
        value.set_number(passed + 1);
        v1::Send& send = *node.tell(name).mutable_send();
        send.set_to("Tower");
        send.set_text("corner " + std::to_string(static_cast<long>(passed) + 1));
        return;
    }
    const double bearing = std::floor(std::atan2(east, north) * 180 / std::numbers::pi + 0.5);
    if (motion.turn_rate() == 0 && std::abs(std::remainder(bearing - motion.heading(), 360)) > 1) {
        v1::Steer& steer = *node.tell(name).mutable_steer();
        steer.set_heading(bearing);
        steer.set_altitude(corner.alt);
    }
}

void runAircraft(const std::string& address, std::map<std::string, std::string> options) {
    const std::string& own = options["--name"];
    const double leaveAt = std::stod(options["--leave-at"]);
    std::vector<std::string> names;
    v1::Interest interest;
    for (int number = 1; number <= std::stoi(options["--count"]); ++number) {
        interest.add_names(names.emplace_back(own + "-" + std::to_string(number)));
    }
    interest.set_all(options["--see"] == "all");
    interest.set_motion_every(10);

    RemoteNode node({address, options["--token-file"], options["--tls-ca"]}, own, interest);
    while (const v1::Frame* frame = node.next()) {
        for (const v1::Refusal& refusal : frame->refusals()) {
            std::cerr << "refused: " << refusal.reason() << '\n';
        }
        if (static_cast<double>(frame->time()) >= leaveAt * 1e9) {
            return node.leave();
        }
        if (frame->has_snapshot()) {
            muster(node, names);
        }
        for (const v1::Entity& change : frame->entities()) {
            const v1::Entity& entity = node.entities().at(change.id());
            if (change.has_motion() && entity.identity().node() == own) {
                fly(node, entity);
            }
        }
    }
}

}  // namespace
}  // namespace sandtable

int main(int argc, char** argv) {
    try {
        std::map<std::string, std::string> options{{"--name", "pilot"}, {"--count", "1"},     {"--leave-at", "inf"},
                                                   {"--see", "own"},    {"--token-file", ""}, {"--tls-ca", ""}};
        bool understood = argc % 2 == 0 && argv[1][0] != '-';
        for (int index = 2; understood && index < argc; index += 2) {
            understood = !options.insert_or_assign(argv[index], argv[index + 1]).second;
        }
        if (!understood) {
            std::cerr << sandtable::kAircraftUsage;
            return 2;
        }
        sandtable::runAircraft(argv[1], options);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
