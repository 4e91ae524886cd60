// Nodes' messages, their journal, and the checks before listening. None of it opens a port.
#include <cmath>

#include <gmock/gmock.h>

#include "core/cluster/nodes/centre.h"
#include "core/playback/history/playhead.h"
#include "core/playback/history/traffic.h"
#include "core/scenario/scenario.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Verb = NodeMessage::Kind;

constexpr const char* kPier = R"(
step: 1 s
types: {boat: {domain: sea, side: red, speed: 5, turn_rate: 10, attributes: {fuel: 9, flag: blue}}}
entities:
  - {name: Skiff, type: boat, position: [0, 0], heading: 90}
  - {name: Pier, position: [0, 0.1], rules: [{when: received, do: [{note: "= message .. data.depth"}]}]}
)";

/// A run to which the test posts.
class PostTest : public testing::Test {
protected:
    PostTest() { playhead.step(Storyline(), dispatcher, {}, &traffic); }

    /// Computes a frame, and returns the reasons for what was refused.
    Lines post(const std::string& node, const std::vector<NodeMessage>& messages) {
        traffic.settle(0, playhead.time(), encodePost(node, messages));
        playhead.step(Storyline(), dispatcher, {}, &traffic);
        Lines reasons;
        std::ranges::transform(playhead.refusals(), std::back_inserter(reasons), &NodeRefusal::reason);
        return reasons;
    }

    Value field(const std::string& entity, const std::string& name) const {
        return playhead.world().field(playhead.world().find(entity), name).value().value;
    }
    double number(const std::string& entity, const std::string& name) const {
        return std::get<double>(field(entity, name));
    }

    Dispatcher dispatcher;
    Traffic traffic;
    Playhead playhead{loadScenarioText(kPier, "pier.yaml").scenario};
};

TEST_F(PostTest, ASpawnedEntityHasItsTypeAndBelongsToItsNode) {
    EXPECT_THAT(post("a", {{.kind = Verb::Spawn,
                            .entity = "Tug",
                            .text = "boat",
                            .heading = 0,
                            .points = {{1, 2}},
                            .fields = {{"fuel", 3.0}}}}),
                IsEmpty());
    EXPECT_EQ(field("Tug", "node"), Value("a"));
    EXPECT_EQ(field("Tug", "side"), Value("red"));
    EXPECT_EQ(number("Tug", "fuel"), 3);
    EXPECT_NEAR(metresApart({1, 2}, {number("Tug", "lat"), number("Tug", "lon")}), 5, 1e-3);
}

TEST_F(PostTest, OrdersKeepToTheLimitsAndAPlacingDoesNot) {
    post("a", {{Verb::Claim, "Skiff"}, {.kind = Verb::Steer, .entity = "Skiff", .heading = 180}});
    EXPECT_NEAR(number("Skiff", "heading"), 100, 1e-3);
    post("a",
         {{.kind = Verb::Place, .entity = "Skiff", .speed = 20, .heading = 0, .climbRate = 2, .points = {{5, 5, 10}}}});
    post("a", {});
    EXPECT_EQ(number("Skiff", "heading"), 0);
    EXPECT_NEAR(number("Skiff", "alt"), 14, 1e-6);
    EXPECT_NEAR(metresApart({5, 5}, {number("Skiff", "lat"), number("Skiff", "lon")}), 40, 1e-3);
    post("a", {{.kind = Verb::Go, .entity = "Skiff", .points = {{6, 5}}}});
    EXPECT_EQ(field("Skiff", "mode"), Value("route"));
}

TEST_F(PostTest, AnEntityIsFreeAgainWhenItIsReleasedOrItsNodeLeaves) {
    post("a", {{Verb::Claim, "Skiff"}, {Verb::Claim, "Pier"}, {Verb::Release, "Pier"}});
    EXPECT_THAT(post("b", {{Verb::Claim, "Skiff"}, {Verb::Claim, "Pier"}}),
                ElementsAre("Skiff belongs to the node 'a'"));
    post("a", {{Verb::Leave}});
    EXPECT_THAT(post("b", {{Verb::Claim, "Skiff"}, {Verb::Remove, "Pier"}}), IsEmpty());
    EXPECT_EQ(playhead.world().living(), 1);
}

TEST_F(PostTest, TextsAreDataAndNeverCode) {
    post("a", {{Verb::Claim, "Skiff"},
               {.kind = Verb::Set, .entity = "Skiff", .fields = {{"flag", "= 1 + 1"}}},
               {Verb::Note, "Skiff", "= error('ran')"},
               {.kind = Verb::Send,
                .entity = "Skiff",
                .text = "{lua_file: x}",
                .other = "Pier",
                .fields = {{"depth", "$4"}}}});
    Lines texts;
    std::ranges::transform(playhead.fresh(), std::back_inserter(texts), &LogLine::text);
    EXPECT_THAT(texts, ElementsAre("= error('ran')", "{lua_file: x}", "{lua_file: x}$4"));
    EXPECT_EQ(field("Skiff", "flag"), Value("= 1 + 1"));
}

TEST_F(PostTest, RefusedMessagesLeaveTheFingerprintAsIfTheyWereNotSent) {
    post("a", {{Verb::Claim, "Skiff"}});
    Playhead untouched = playhead;
    const std::vector<NodeMessage> bad{
        {Verb::Remove, "Pier"},
        {Verb::Claim, "world"},
        {Verb::Claim, "Nobody"},
        {Verb::Note, "Skiff", std::string(5000, 'x')},
        {Verb::Send, "Skiff", "hello", "Nobody"},
        {Verb::Go, "Skiff"},
        {.kind = Verb::Steer, .entity = "Skiff", .speed = 1, .heading = std::nan("")},
        {.kind = Verb::Steer, .entity = "Skiff", .speed = -1},
        {.kind = Verb::Place, .entity = "Skiff", .points = {{91, 0}}},
        {.kind = Verb::Set, .entity = "Skiff", .fields = {{"fuel", 1.0}, {"cargo", 1.0}}},
        {.kind = Verb::Set, .entity = "Skiff", .fields = {{"fuel", true}}},
        {.kind = Verb::Spawn, .entity = "Pier", .points = {{0, 0}}},
        {.kind = Verb::Spawn, .entity = "a\nb", .points = {{0, 0}}},
        {.kind = Verb::Spawn, .entity = "Tug", .text = "../boat", .points = {{0, 0}}},
        {.kind = Verb::Spawn, .entity = "Tug", .text = "boat", .points = {{0, 0}}, .fields = {{"cargo", 1.0}}}};
    EXPECT_EQ(post("a", bad).size(), bad.size());
    untouched.step(Storyline(), dispatcher, {});
    EXPECT_EQ(playhead.world().fingerprint(), untouched.world().fingerprint());
}

TEST(Post, EveryCutOfItsBytesIsFoundDamaged) {
    const std::string bytes = encodePost(
        "a", {{Verb::Spawn, "Tug", "boat", "red", Domain::Sea, 1, 2, 3, 4, {{1, 2, 3}}, {{"x", true}, {"y", "z"}}}});
    EXPECT_EQ(encodePost("a", decodePost(bytes).at(0).messages), bytes);
    for (std::size_t size = 1; size < bytes.size(); ++size) {
        EXPECT_THROW(decodePost(bytes.substr(0, size)), RunError) << size;
    }
}

TEST(Traffic, ASettledFrameNeverChangesAndAnUnsettledOneBorrows) {
    Traffic traffic;
    traffic.settle(0, 1s, "one");
    traffic.settle(0, 3s, "three");
    traffic.settle(0, 2s, "too late");
    EXPECT_EQ(traffic.take(0, 2s), "");
    EXPECT_EQ(traffic.take(7, 1s), "one");
    traffic.settle(7, 1s, "other");
    EXPECT_EQ(traffic.take(7, 1s), "one");
    traffic.settle(7, 3s, "");
    EXPECT_EQ(traffic.take(7, 3s), "");
    EXPECT_EQ(traffic.take(0, 3s), "three");
}

TEST(NodesKey, IsCheckedAndLetsRulesNameWhatANodeWillSpawn) {
    EXPECT_THAT(faultsOf("nodes: [{name: a}]\nevents: [{at: 1 s, do: [{remove: Ghost}]}]"), IsEmpty());
    EXPECT_THAT(faultsOf("nodes: [{name: a}, {name: a}, {name: b, late: never, timeout: 0}]"),
                ElementsAre(HasSubstr("already has one named 'a'"), HasSubstr("'late'"), HasSubstr("'timeout'")));
}

std::string refusalOf(const ListenOptions& options) {
    try {
        checkListening(options);
        return {};
    } catch (const BadInput& error) {
        return error.what();
    }
}

TEST(Listening, OnlyLoopbackDoesWithoutATokenAndTls) {
    const Scratch folder;
    const auto token = folder.write("token", "0123456789abcdef\n");
    const auto pem = folder.write("pem", "not looked at yet");
    for (const char* address : {"7400", ":7400", "localhost:0", "127.0.0.2:1", "[::1]:7400"}) {
        EXPECT_TRUE(checkListening({address}).endpoint.loopback) << address;
    }
    for (const char* address : {"0.0.0.0:7400", "[::]:7400", "192.0.2.1:7400", "[::ffff:192.0.2.1]:1"}) {
        EXPECT_THAT(refusalOf({address}), HasSubstr("needs a token")) << address;
        EXPECT_THAT(refusalOf({address, token}), HasSubstr("needs a token")) << address;
        EXPECT_THAT(refusalOf({address, {}, pem, pem}), HasSubstr("needs a token")) << address;
        EXPECT_EQ(refusalOf({address, token, pem, pem}), "") << address;
    }
    for (const char* address : {"", "127.0.0.1", "127.0.0.1:65536", "unix:/tmp/x:1", "127.example.com:1", "::1:5"}) {
        EXPECT_NE(refusalOf({address}), "") << address;
    }
    EXPECT_THAT(refusalOf({"0", folder.write("short", "secret")}), HasSubstr("16 to 1024"));
    EXPECT_THAT(refusalOf({"0", folder.path("missing")}), HasSubstr("cannot be read"));
    EXPECT_THAT(refusalOf({"0", token, pem}), HasSubstr("both"));
}

}  // namespace
}  // namespace sandtable
