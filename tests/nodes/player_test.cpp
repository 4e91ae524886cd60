// The player as the centre: what nodes see of frames, rewinds and branches. The test's own threads are the nodes.
#include "core/playback/player.h"

#include <future>

#include <gmock/gmock.h>

#include "core/cluster/nodes/centre.h"
#include "core/cluster/nodes/node.h"
#include "core/playback/deck.h"
#include "core/playback/history/playhead.h"
#include "core/playback/recording/open.h"
#include "tests/nodes/process.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr const char* kRoads = R"(
step: 1 s
duration: 1 min
nodes: [{name: a}]
attributes: {tide: 0}
entities:
  - {name: Van, side: red, position: [0, 0], heading: 90, speed: 100, attributes: {load: 1}}
  - {name: Bus, side: blue, position: [0, 1], attributes: {load: 1}}
events:
  - {at: 2 s, entity: Bus, do: [{set: {load: 2}}, {send: {to: Van, message: hello}}]}
  - {at: 4 s, do: [{remove: Bus}]}
)";

Lines namesSeenBy(const RemoteNode& node) {
    Lines names;
    for (const auto& [id, entity] : node.entities()) {
        names.push_back(entity.identity().name());
    }
    return names;
}

class PlayerWithNodes : public testing::Test {
protected:
    PlayerWithNodes() {
        player.setNodes(centre);
        player.setSpeed(kMaxSpeed);
        open();
    }

    void open() { player.open(loadScenarioText(kRoads, "roads.yaml", {.keepTracks = true}).scenario); }

    bool shows(Time time, Status::Mode mode = Status::Mode::Paused) {
        return comesTrue([&] {
            const auto newest = player.take();
            frame = newest ? newest : frame;
            return frame && frame->time == time && frame->status.mode == mode;
        });
    }

    /// Sends the node's answer, and waits until the centre has it.
    std::future<const v1::Frame*> answer(RemoteNode& node, std::size_t row) {
        const std::uint64_t before = answers[row]++;
        auto next = std::async(std::launch::async, [&node] { return node.next(); });
        EXPECT_TRUE(comesTrue([&] { return centre->nodes().at(row).frames > before; }));
        return next;
    }

    Scratch folder;
    std::shared_ptr<Centre> centre = Centre::listen({.address = "0", .timeout = 1h});
    Dialling dialling{centre->address()};
    std::map<std::size_t, std::uint64_t> answers;
    std::shared_ptr<const Frame> frame;
    Player player{[] {}};
};

TEST_F(PlayerWithNodes, FramesCarryOnlyWhatHasChangedOfWhatANodeAskedFor) {
    v1::Interest interest;
    interest.add_sides("blue");
    RemoteNode node(dialling, "a", interest);
    player.play();
    EXPECT_EQ(node.next()->snapshot().step(), Time(1s).ticks());
    EXPECT_THAT(namesSeenBy(node), ElementsAre("Bus"));

    node.tell("Van").set_claim(true);
    EXPECT_EQ(node.next()->entities_size(), 1);
    EXPECT_NEAR(node.find("Van")->motion().lon(), 100 / 111'319.49, 5e-8);

    const v1::Frame& second = *node.next();
    ASSERT_EQ(second.entities_size(), 1);
    EXPECT_FALSE(second.has_snapshot() || second.entities(0).has_identity() || second.entities(0).has_motion());
    EXPECT_EQ(numberIn(node.find("Bus")->attributes(), "load"), 2);
    ASSERT_EQ(second.log_size(), 1);
    EXPECT_EQ(second.log(0).kind() + " " + second.log(0).text() + " " + second.log(0).other(), "received hello Bus");

    EXPECT_EQ(node.next()->entities_size(), 0);
    EXPECT_EQ(node.next()->gone_size(), 1);
    EXPECT_THAT(namesSeenBy(node), ElementsAre("Van"));
    node.tell("Van").set_release(true);
    node.next();
    EXPECT_THAT(namesSeenBy(node), IsEmpty());
}

TEST_F(PlayerWithNodes, AnAreaShowsAnEntityOnlyWhileItIsInside) {
    v1::Interest interest;
    interest.mutable_area()->mutable_centre()->set_lon(300 / 111'319.49);
    interest.mutable_area()->set_radius(150);
    interest.set_motion_every(1);
    RemoteNode node(dialling, "a", interest);
    player.play();
    std::vector<int> told;
    for (int frames = 0; frames < 7; ++frames) {
        told.push_back(node.next()->entities_size());
        EXPECT_EQ(node.entities().size(), told.back());
    }
    EXPECT_THAT(told, ElementsAre(0, 0, 1, 1, 1, 0, 0));
}

TEST_F(PlayerWithNodes, MessagesAreMergedByNameWhicheverComesFirst) {
    RemoteNode a(dialling, "a");
    RemoteNode b(dialling, "b");
    Lines fingerprints;
    for (const bool reversed : {false, true}) {
        open();
        player.play();
        for (RemoteNode* node : {&a, &b}) {
            ASSERT_EQ(node->next()->time(), 0);
            node->tell("Van").set_claim(true);
        }
        auto first = answer(reversed ? b : a, reversed ? 1 : 0);
        auto second = answer(reversed ? a : b, reversed ? 0 : 1);
        EXPECT_EQ(first.get()->refusals_size(), reversed ? 1 : 0);
        EXPECT_EQ(second.get()->refusals_size(), reversed ? 0 : 1);
        EXPECT_THAT(namesSeenBy(a), ElementsAre("Van"));
        fingerprints.push_back(player.summary().fingerprint);
    }
    EXPECT_EQ(fingerprints[0], fingerprints[1]);
}

TEST_F(PlayerWithNodes, ARewindNeedsNoNodeAndABranchGivesItASnapshot) {
    RemoteNode node(dialling, "a");
    player.play();
    for (int second = 0; second <= 10; ++second) {
        node.next();
        node.tell("Van").set_claim(true);
        node.tell("Van").mutable_steer()->set_heading(second * 10);
    }
    // The node owes its answer all the while.
    const std::string tenth = player.summary().fingerprint;
    player.seek(3s);
    ASSERT_TRUE(shows(3s));
    EXPECT_EQ(frame->state(1).heading, 20);
    EXPECT_EQ(node.query({}).clock().time(), Time(3s).ticks());
    node.seek(10s);
    ASSERT_TRUE(shows(10s));
    EXPECT_EQ(player.summary().fingerprint, tenth);

    player.seek(5s);
    ASSERT_TRUE(shows(5s));
    player.command({.entity = "Van", .words = "slow down", .actions = "[{set: {speed: 7}}]"});
    player.step();
    const v1::Frame* seen = node.next();
    ASSERT_TRUE(seen->has_snapshot());
    EXPECT_EQ(seen->time(), Time(5s).ticks());
    EXPECT_EQ(node.find("Van")->motion().speed(), 7);
    EXPECT_EQ(node.find("Van")->motion().heading(), 40);
    node.tell("Van").mutable_steer()->set_heading(333);
    node.leave();
    ASSERT_TRUE(shows(6s));
    EXPECT_EQ(frame->state(1).heading, 333);
    EXPECT_TRUE(frame->recording.unsaved);

    const std::string branched = player.summary().fingerprint;
    std::promise<std::string> saved;
    player.record(folder.path("run.sandtable"), [&](const std::string& failure) { saved.set_value(failure); });
    ASSERT_EQ(saved.get_future().get(), "");
    const OpenedRecording opened = openRecording(folder.path("run.sandtable"));
    ASSERT_THAT(opened.notices, IsEmpty());
    const auto worldAt = [&](Time time) -> const World& {
        opened.deck->seek(time);
        opened.deck->settle();
        return opened.deck->playhead()->world();
    };
    EXPECT_EQ(worldAt(6s).fingerprint(), branched);
    opened.deck->switchTo(kMainBranch);
    EXPECT_EQ(worldAt(10s).fingerprint(), tenth);

    // On a branch with no node, the orders that were journaled for those times stand in.
    worldAt(1s);
    EXPECT_EQ(opened.deck->command({.entity = "Van", .words = "hurry", .actions = "[{set: {speed: 200}}]"}), "");
    const EntityState van = worldAt(4s).state({1, 1});
    EXPECT_EQ(van.speed, 200);
    EXPECT_EQ(van.heading, 30);
}

TEST_F(PlayerWithNodes, WithoutACentreItPausesAndSaysWhatItLacks) {
    player.setNodes(nullptr);
    player.play();
    EXPECT_TRUE(comesTrue([&] { return shows(0s) && !frame->status.message.empty(); }));
    EXPECT_THAT(frame->status.message, HasSubstr("waits for the node 'a'"));
}

}  // namespace
}  // namespace sandtable
