// The command line as the centre, and the example aircraft as nodes, each in a process of its own on loopback.
#include <csignal>
#include <future>

#include <gmock/gmock.h>

#include "core/cluster/nodes/node.h"
#include "tests/nodes/process.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* kCircuitFile = SANDTABLE_NODE_FILES "/circuit.yaml";
constexpr const char* kPythonAircraft = SANDTABLE_NODE_FILES "/aircraft.py";

Lines operator+(Lines first, const Lines& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string fingerprintIn(const std::string& json) {
    const std::string key = R"("fingerprint":")";
    return json.find(key) == std::string::npos ? throw std::runtime_error("no result: " + json)
                                               : json.substr(json.find(key) + key.size(), 16);
}

/// The test is a node too, the gate, so the run goes on only as far as it says.
class NodeProcesses : public testing::Test {
protected:
    void listen(const std::string& file, const Lines& more) {
        centre.emplace(Lines{SANDTABLE_CLI, "run", file, "--listen", "127.0.0.1:0", "--json", "--record", recording} +
                       more);
        ASSERT_TRUE(centre->says("\n"));
        const std::string line = centre->err().substr(0, centre->err().find('\n'));
        ASSERT_THAT(line, HasSubstr("listening for nodes on 127.0.0.1:"));
        address = line.substr(line.rfind(' ') + 1);
    }

    void listenWithGate(const Lines& more = {"--node-timeout", "1h"}) {
        listen(folder.write("field.yaml", R"(
duration: 1 min
nodes: [{name: gate, timeout: 1 h}]
types: {aircraft: {domain: air, speed: 100, turn_rate: 6, attributes: {corner: 0}}}
entities: [{name: Tower, position: [50.68, -1.11]}]
)"),
               more);
        v1::Interest all;
        all.set_all(true);
        gate.emplace(Dialling{address}, "gate", all);
        pass(1);
    }

    void startPilot(const Lines& more = {}) {
        pilot.emplace(Lines{SANDTABLE_AIRCRAFT, address} + more);
        ASSERT_TRUE(centre->says("'pilot' has joined")) << pilot->err();
    }

    void pass(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            ASSERT_NE(gate->next(), nullptr);
        }
    }

    std::string owner() const {
        return gate->find("pilot-1") ? gate->find("pilot-1")->identity().node() : "no aircraft";
    }
    v1::Clock clock() const { return RemoteClient({address}).query({}).clock(); }

    /// Lets the run end, and checks that its recording gives the same with no node there.
    std::string finish() {
        if (gate) {
            gate->leave();
        }
        EXPECT_EQ(centre->wait(), 0) << centre->err();
        Process replay({SANDTABLE_CLI, "replay", recording, "--verify", "--json"});
        EXPECT_EQ(replay.wait(), 0) << replay.err();
        EXPECT_EQ(fingerprintIn(replay.out()), fingerprintIn(centre->out()));
        return fingerprintIn(centre->out());
    }

    Scratch folder;
    std::string recording = folder.path("run.sandtable");
    std::string address;
    std::optional<Process> centre;
    std::optional<Process> pilot;
    std::optional<RemoteNode> gate;
};

TEST_F(NodeProcesses, TheAircraftFliesTheSameInCppAndInPython) {
    Lines fingerprints;
    for (const Lines& program : {Lines{SANDTABLE_AIRCRAFT}, Lines{SANDTABLE_PYTHON, kPythonAircraft}}) {
        listen(kCircuitFile, {"--until", "7min", "--log", folder.path("log.jsonl")});
        Process aircraft(program + Lines{address, "--count", "3"});
        EXPECT_EQ(aircraft.wait(), 0);
        EXPECT_EQ(aircraft.err(), "");
        fingerprints.push_back(finish());
        EXPECT_THAT(folder.read("log.jsonl"), HasSubstr("pilot-3 reports corner 2"));
    }
    EXPECT_EQ(fingerprints[0], fingerprints[1]);

    Process exporter({SANDTABLE_CLI, "export", recording, "-o", folder.path("flight.csv"), "--every", "1min"});
    EXPECT_EQ(exporter.wait(), 0) << exporter.err();
    EXPECT_THAT(folder.read("flight.csv"), HasSubstr("420,pilot-2,"));
}

TEST_F(NodeProcesses, WithoutListeningAScenarioSaysWhichNodesItLacks) {
    for (const Lines& words : {Lines{"run"}, Lines{"export", "-o", folder.path("out.csv")}}) {
        Process run(Lines{SANDTABLE_CLI} + words + Lines{kCircuitFile});
        EXPECT_EQ(run.wait(), 2);
        EXPECT_THAT(run.err(), HasSubstr("waits for the node 'pilot', but nothing listens"));
    }
}

TEST_F(NodeProcesses, ASecondCentreCannotHaveThePort) {
    listen(kCircuitFile, {});
    Process second({SANDTABLE_CLI, "run", kCircuitFile, "--listen", address});
    EXPECT_EQ(second.wait(), 2);
    EXPECT_THAT(second.err(), HasSubstr("the port is in use"));
    centre->signal(SIGINT);
    EXPECT_EQ(centre->wait(), 1);
    EXPECT_THAT(centre->err(), HasSubstr("interrupted at 0"));
}

TEST_F(NodeProcesses, ANodeJoinsAndLeavesDuringARun) {
    listenWithGate();
    pass(10);
    startPilot({"--leave-at", "3"});
    EXPECT_EQ(owner(), "no aircraft");
    pass(20);
    EXPECT_EQ(owner(), "pilot");
    pass(1);
    EXPECT_EQ(owner(), "");
    EXPECT_EQ(pilot->wait(), 0);
    finish();
}

TEST_F(NodeProcesses, AKilledNodeIsDroppedAndHasItsEntityAgainWhenItIsRestarted) {
    listenWithGate();
    startPilot();
    pass(5);
    pilot->signal(SIGKILL);
    pass(20);
    EXPECT_TRUE(centre->says("'pilot' was lost"));
    EXPECT_EQ(owner(), "pilot");

    pilot.emplace(Lines{SANDTABLE_PYTHON, kPythonAircraft, address, "--leave-at", "4"});
    ASSERT_TRUE(centre->says("'pilot' has joined again"));
    pass(16);
    EXPECT_EQ(gate->entities().size(), 2);
    EXPECT_EQ(owner(), "");
    EXPECT_EQ(pilot->wait(), 0);
    EXPECT_EQ(pilot->err(), "");
    finish();
}

TEST_F(NodeProcesses, AKilledNodeIsWaitedForIfThatIsAsked) {
    listenWithGate({"--late-nodes", "wait", "--node-timeout", "1h"});
    startPilot();
    pass(5);
    pilot.reset();
    ASSERT_TRUE(centre->says("'pilot' was lost; the run waits for it"));
    auto passing = std::async(std::launch::async, [&] { pass(5); });
    EXPECT_LE(clock().time(), Time(600ms).ticks());
    pilot.emplace(Lines{SANDTABLE_AIRCRAFT, address});
    passing.get();
    EXPECT_EQ(clock().time(), Time(1s).ticks());
    finish();
    EXPECT_EQ(pilot->wait(), 0);
}

TEST_F(NodeProcesses, AStalledNodeIsDroppedAndCatchesUpByItself) {
    listenWithGate({"--node-timeout", "1s"});
    startPilot({"--leave-at", "10"});
    while (owner() != "pilot") {
        pass(1);
    }
    pilot->signal(SIGSTOP);
    pass(20);
    EXPECT_TRUE(centre->says("'pilot' has not answered within 1 s, and was dropped"));
    pilot->signal(SIGCONT);
    ASSERT_TRUE(centre->says("'pilot' has joined again"));
    pass(100);
    EXPECT_EQ(pilot->wait(), 0) << pilot->err();
    EXPECT_EQ(owner(), "");
    finish();
}

TEST_F(NodeProcesses, AStalledNodeThatIsWaitedForChangesNoResult) {
    Lines fingerprints;
    for (const bool stalls : {false, true}) {
        listenWithGate({"--late-nodes", "wait", "--node-timeout", stalls ? "200ms" : "1h"});
        startPilot();
        pass(5);
        pilot->signal(stalls ? SIGSTOP : SIGCONT);
        auto passing = std::async(std::launch::async, [&] { pass(5); });
        if (stalls) {
            EXPECT_TRUE(centre->says("'pilot' has not answered within 200 ms; the run waits for it"));
            EXPECT_LE(clock().time(), Time(600ms).ticks());
            pilot->signal(SIGCONT);
        }
        passing.get();
        fingerprints.push_back(finish());
    }
    EXPECT_EQ(fingerprints[0], fingerprints[1]);
}

TEST_F(NodeProcesses, OnlyTheRightTokenOverTlsGetsIn) {
    const std::string key = folder.path("key.pem");
    const std::string certificate = folder.path("cert.pem");
    const std::string secret = "the-right-token-0123456789";
    const std::string right = folder.write("right", secret + "\n");
    const std::string wrong = folder.write("wrong", secret + "x\n");
    Process openssl({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate,
                     "-subj", "/CN=centre", "-addext", "subjectAltName=IP:127.0.0.1"});
    ASSERT_EQ(openssl.wait(), 0) << openssl.err();
    listen(kCircuitFile, {"--until", "5s", "--token-file", right, "--tls-cert", certificate, "--tls-key", key});

    for (const Lines& program : {Lines{SANDTABLE_AIRCRAFT}, Lines{SANDTABLE_PYTHON, kPythonAircraft}}) {
        for (const Lines& token : {Lines{}, Lines{"--token-file", wrong}}) {
            Process stranger(program + Lines{address, "--tls-ca", certificate} + token);
            EXPECT_EQ(stranger.wait(), 1);
            EXPECT_THAT(stranger.err(), HasSubstr("the token is wrong or missing"));
        }
    }
    EXPECT_THROW(RemoteClient({address, wrong, certificate}).pause(), NodeError);
    EXPECT_THROW(RemoteClient({address, wrong, certificate}).query({}), NodeError);
    EXPECT_THROW(RemoteClient({address, right, {}, 200ms}).pause(), NodeError);
    EXPECT_THAT(centre->err(), Not(HasSubstr("has joined")));

    startPilot({"--tls-ca", certificate, "--token-file", right});
    finish();
    EXPECT_THAT(centre->out(), HasSubstr(R"("entities":2)"));
    EXPECT_THAT(folder.read("run.sandtable") + centre->err(), Not(HasSubstr(secret)));
}

TEST_F(NodeProcesses, MalformedOversizedLateAndUnauthorisedMessagesChangeNothing) {
    listenWithGate();
    const std::string undisturbed = finish();

    listenWithGate();
    pass(3);
    Process rogue({SANDTABLE_PYTHON, SANDTABLE_SOURCE_DIR "/tests/nodes/misbehave.py", SANDTABLE_NODE_FILES, address});
    EXPECT_EQ(rogue.wait(), 0) << rogue.err();
    EXPECT_EQ(rogue.out(),
              "garbled INVALID_ARGUMENT\nverbless INVALID_ARGUMENT\nhuge RESOURCE_EXHAUSTED\nlate refused\n"
              "early refused\n INVALID_ARGUMENT\ngate ALREADY_EXISTS\nJoin INVALID_ARGUMENT\nQuery INVALID_ARGUMENT\n"
              "Control INVALID_ARGUMENT\nOther UNIMPLEMENTED\n");
    gate->tell("Tower").set_remove(true);
    const v1::Frame& frame = *gate->next();
    ASSERT_EQ(frame.refusals_size(), 1);
    EXPECT_EQ(frame.refusals(0).reason(), "Tower does not belong to this node");
    EXPECT_EQ(finish(), undisturbed);
}

TEST_F(NodeProcesses, AClientPausesStepsSeeksBothWaysAndPlays) {
    listen(kCircuitFile, {"--until", "1min"});
    const RemoteClient client({address});
    const auto restingAt = [&](Time time) {
        EXPECT_TRUE(comesTrue([&] { return client.query({}).clock().mode() == v1::Clock::PAUSED; }));
        v1::QueryRequest request;
        request.mutable_entities()->add_types("aircraft");
        request.add_fields("travelled");
        request.set_fingerprint(true);
        request.set_measures(true);
        v1::QueryReply reply = client.query(request);
        EXPECT_EQ(reply.clock().time(), time.ticks());
        return reply;
    };
    client.pause();
    startPilot();
    EXPECT_EQ(restingAt(0s).entities_size(), 0);
    client.step();
    EXPECT_EQ(restingAt(100ms).entities_size(), 1);
    client.seek(10s);
    const v1::QueryReply first = restingAt(10s);
    EXPECT_NEAR(numberIn(first.entities(0).fields(), "travelled").value_or(0), 1200, 1e-6);
    EXPECT_EQ(numberIn(first.measures(), "sightings"), 0);
    client.seek(20s);
    restingAt(20s);
    client.seek(10s);
    EXPECT_EQ(restingAt(10s).fingerprint(), first.fingerprint());
    client.play();
    const std::string steered = finish();

    listen(kCircuitFile, {"--until", "1min"});
    startPilot();
    EXPECT_EQ(finish(), steered);
}

}  // namespace
}  // namespace sandtable
