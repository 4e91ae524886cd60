#include "core/playback/live_log.h"

#include <gmock/gmock.h>

#include "core/playback/headless.h"
#include "tests/support/rig.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class LiveLogTest : public testing::Test {
protected:
    LiveLogTest() { deck->setLog(log); }

    std::string headlessLog(Time until) {
        try {
            runHeadless(loadScenarioText(text, "test.yaml", {.until = until}).scenario,
                        {.log = folder.path("headless.jsonl")});
        } catch (const RunError& error) {
            failure = error.what();
        }
        return folder.read("headless.jsonl");
    }

    const std::string text = R"(
step: 1 s
entities: [{name: Boat, position: [0, 0]}]
events:
  - {every: 300 ms, do: [{note: = time}]}
  - {at: 50.5 s, do: [{note: = nothing.here}]})";
    Scratch folder;
    std::string failure;
    std::shared_ptr<LiveLog> log = std::make_shared<LiveLog>(folder.path("live.jsonl"));
    std::shared_ptr<Deck> deck = std::make_shared<Deck>(loadScenarioText(text, "test.yaml").scenario);
};

TEST_F(LiveLogTest, HasEachLineOnceHoweverTimeIsTravelledAndStaysWithItsBranch) {
    Rig rig(deck);
    rig.seek(20s);
    rig.seek(5s);
    rig.play(30s);
    rig.seek(10s);
    EXPECT_EQ(rig.command(removeCommand("Boat")), "");
    rig.seek(40s);
    EXPECT_EQ(log->finish(), "");
    EXPECT_EQ(folder.read("live.jsonl"), headlessLog(30s));
}

TEST_F(LiveLogTest, HasCommandsGivenInThePresent) {
    Rig rig(deck);
    rig.seek(3s);
    EXPECT_EQ(rig.command(removeCommand("Boat")), "");
    rig.seek(7s);
    EXPECT_EQ(log->finish(), "");
    EXPECT_THAT(folder.read("live.jsonl"), testing::AllOf(HasSubstr("\"removed\""), HasSubstr("\"t\":6.9,")));
}

TEST_F(LiveLogTest, EndsWithWhatAFailedFrameWrote) {
    Rig rig(deck);
    EXPECT_EQ(rig.play().status.mode, Status::Mode::Failed);
    rig.play();
    EXPECT_EQ(log->finish(), "");
    EXPECT_EQ(folder.read("live.jsonl"), headlessLog(60s));
    EXPECT_THAT(failure, HasSubstr("nothing"));
}

}  // namespace
}  // namespace sandtable
