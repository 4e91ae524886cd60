// What a centre receives, with no socket, and the posts that a recording keeps of it. The input is a row of messages,
// each after a byte for its sort and a byte for its length.
#include "core/cluster/nodes/hub.h"
#include "core/playback/history/playhead.h"
#include "core/playback/history/traffic.h"
#include "core/scenario/load.h"
#include "tests/fuzz/targets.h"

namespace sandtable {
namespace {

enum class Sort : std::uint8_t { Join, OtherJoin, Query, Control, Close, Post };

class Unplugged final : public Carrier {
public:
    static Carrier* serve(const Settings& /*settings*/, Listener& hub, std::string& /*failure*/) {
        listener = &hub;
        refusals = 0;
        return new Unplugged;
    }

    int port() const override { return 1; }
    void read(Call /*call*/) override {}
    void send(Call /*call*/, const std::string& /*bytes*/) override {}
    void finish(Call /*call*/, Code code, const std::string& /*reason*/) override { refusals += code != Code::Ok; }

    static inline Listener* listener = nullptr;
    static inline int refusals = 0;
};

struct Arena final : NodeLink::Stage {
    explicit Arena(const std::shared_ptr<const Scenario>& scenario) : head(scenario) {}

    const Playhead* playhead() const override { return &head; }
    Status::Mode mode() const override { return Status::Mode::Playing; }
    void control(const NodeLink::Control& /*control*/) override {}

    Playhead head;
};

void receive(Sort sort, std::string_view message, const Playhead& playhead) {
    const std::string service = "/sandtable.v1.Centre/";
    if (sort == Sort::Post) {
        Run copy = playhead.run();
        Unplugged::refusals += static_cast<int>(deliverPost(message, copy, {}).size());
    } else if (sort == Sort::Close) {
        Unplugged::listener->closed(1);
    } else {
        const char* method = sort == Sort::Query ? "Query" : (sort == Sort::Control ? "Control" : "Join");
        Unplugged::listener->received(static_cast<Carrier::Call>(sort) + 1, service + method, std::string(message));
    }
}

bool takeMessages(std::string_view bytes) {
    static Dispatcher dispatcher({.threads = 1});
    static const std::shared_ptr<const Scenario> scenario = loadScenarioText(R"(
zones: [{name: Bay, circle: {center: [0, 0], radius: 1 km}}]
types: {jet: {turn_rate: 3, acceleration: 5, climb_rate: 9, attributes: {fuel: 1}, sensors: {range: 9 km, every: 0.1}}}
entities: [{name: A, type: jet, position: [0, 0], radio: {range: 9 km}}, {name: B, position: [0, 0.01], speed: 5}]
measures: {count: time}
)",
                                                                             "fuzz.yaml")
                                                                .scenario;
    Hub hub({}, "");
    hub.open(Unplugged::serve, {});
    hub.begin(scenario);
    Arena arena(scenario);
    Traffic traffic;
    const Storyline storyline;
    const Watch watch = impatientWatch();
    arena.head.step(storyline, dispatcher, watch, &traffic);
    for (std::uint64_t count = 0; count < 20 && bytes.size() >= 2 && arena.head.whole(); ++count) {
        const std::string_view message = bytes.substr(2, static_cast<unsigned char>(bytes[1]));
        try {
            receive(static_cast<Sort>(static_cast<unsigned char>(bytes[0]) % 6), message, arena.head);
        } catch (const RunError&) {
            return false;  // A damaged post.
        }
        bytes.remove_prefix(2 + message.size());
        hub.attend(arena);
        // Whatever a node sends, the run goes on.
        while (hub.exchange(arena.head, {}, traffic) && arena.head.whole() && arena.head.world().frame() <= 2 * count) {
            arena.head.step(storyline, dispatcher, watch, &traffic);
        }
    }
    return Unplugged::refusals == 0;
}

std::string framed(Sort sort, const std::string& message) {
    return std::string{static_cast<char>(sort), static_cast<char>(message.size())} + message;
}

v1::FromNode firstAnswer() {
    v1::FromNode message;
    const auto to = [&](const char* entity) {
        v1::Message* one = message.mutable_answer()->add_messages();
        one->set_entity(entity);
        return one;
    };
    v1::Spawn& spawn = *to("C")->mutable_spawn();
    spawn.set_type("jet");
    spawn.set_speed(90);
    spawn.mutable_position()->set_lat(0.01);
    spawn.mutable_position()->set_alt(500);
    to("A")->set_claim(true);
    v1::Steer& steer = *to("A")->mutable_steer();
    steer.set_speed(20);
    steer.set_heading(45);
    steer.set_altitude(100);
    to("C")->mutable_go()->add_points()->set_lon(1);
    v1::Place& place = *to("C")->mutable_place();
    place.mutable_position()->set_lon(0.02);
    place.set_climb_rate(2);
    v1::Value& fuel = *to("A")->mutable_set()->add_values();
    fuel.set_name("fuel");
    fuel.set_number(2);
    to("A")->mutable_send()->set_text("hi");
    to("A")->set_note("mine");
    return message;
}

std::vector<std::string> messageSeeds() {
    v1::FromNode hello;
    hello.mutable_registration()->set_name("n");
    v1::Interest& interest = *hello.mutable_registration()->mutable_interest();
    interest.set_all(true);
    interest.set_log(true);
    interest.set_motion_every(2);
    interest.mutable_area()->set_radius(5000);
    interest.mutable_area()->mutable_centre()->set_lat(0.001);
    v1::QueryRequest query;
    *query.mutable_entities() = interest;
    query.add_fields("fuel");
    query.set_measures(true);
    query.set_fingerprint(true);
    v1::ControlRequest seek;
    seek.set_seek(5);
    v1::FromNode first = firstAnswer();
    first.mutable_answer()->set_sequence(2);
    v1::FromNode last;
    last.mutable_answer()->set_sequence(3);
    last.mutable_answer()->set_leave(true);
    last.mutable_answer()->add_messages()->set_entity("C");
    last.mutable_answer()->mutable_messages(0)->set_remove(true);
    return {framed(Sort::Join, hello.SerializeAsString()) + framed(Sort::Join, first.SerializeAsString()) +
                framed(Sort::Query, query.SerializeAsString()) + framed(Sort::Join, last.SerializeAsString()) +
                framed(Sort::Control, seek.SerializeAsString()),
            framed(Sort::Post, encodePost("n", messagesOf(first.answer())))};
}

}  // namespace

FuzzTarget nodesTarget() {
    return {"nodes", takeMessages, messageSeeds};
}

}  // namespace sandtable
