// What must hold of any history, tried on every example.
#include "tests/support/examples.h"

#include <algorithm>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "core/kernel/dispatcher.h"
#include "core/playback/history/keyframes.h"
#include "core/playback/recording/open.h"
#include "core/playback/recording/replay.h"
#include "core/scenario/scenario.h"
#include "tests/support/rig.h"

namespace sandtable {
namespace {

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const std::filesystem::path& file : exampleFiles()) {
        names.push_back(file.stem().string());
    }
    std::ranges::sort(names);
    return names;
}

std::shared_ptr<const Scenario> loadToRecord(const std::filesystem::path& file) {
    LoadOptions options = quickOptions(file);
    options.keepTracks = true;
    return loadScenario(file, options).scenario;
}

class EveryExample : public testing::TestWithParam<std::string> {
protected:
    std::size_t below(std::size_t count) { return random.bits() % count; }
    Time anyTime(Time end) { return scenario->step * static_cast<std::int64_t>(below(end / scenario->step + 1)); }

    /// Of any kind, about anything that the frame has. The run may well refuse it.
    Command anyCommand(const Frame& frame) {
        const Identity& who = frame.roster[below(frame.roster.size())];
        const Identity& other = frame.roster[below(frame.roster.size())];
        GeoPoint near = frame.state(other.id.index).position;
        near.lat += 0.01;
        const PendingEvent& event = frame.queue->rows[below(frame.queue->rows.size())];
        const std::vector<std::string>& types = frame.setting->types;
        const std::vector<Command> commands{
            setCommand(who.name, "speed", fmt::format("{} kn", below(30))),
            setCommand(who.name, "heading", std::to_string(below(360))),
            goCommand(who.name, near, "20 kn"),
            spawnCommand(types.empty() ? "" : types[below(types.size())], "", who.side, near),
            removeCommand(who.name),
            sendCommand(who.name, other.name, "hello"),
            eventCommand(Command::Kind::Abort, *frame.queue, event),
            eventCommand(Command::Kind::Disable, *frame.queue, event),
            eventCommand(Command::Kind::Retime, *frame.queue, event, frame.time + scenario->step * 7)};
        return commands[below(commands.size())];
    }

    /// Straight through from the start, with no history around it.
    std::string replayed(const Journal& journal, Time end) {
        const Storyline storyline(journal);
        Playhead playhead(scenario);
        while (playhead.time() < end || playhead.owes(storyline)) {
            playhead.step(storyline, dispatcher, {});
        }
        return playhead.world().fingerprint();
    }

    std::shared_ptr<const Scenario> scenario = loadToRecord(SANDTABLE_SOURCE_DIR "/scenarios/" + GetParam() + ".yaml");
    Random random{mixKey(7, GetParam())};
    Dispatcher dispatcher;
};

TEST_P(EveryExample, ASeekShowsExactlyWhatAStraightRunShowed) {
    Rig straight(scenario);
    const ViewRequest views{.selected = {1, 1},
                            .queue = true,
                            .messages = true,
                            .probes = {{Probe::Source::Field, straight.frame().roster[1].name, "lat"}}};
    straight->request(views);
    Rig seeking(scenario);
    seeking->request(views);
    const Time end = seeking.seek(Time::never()).time;
    ASSERT_GT(seeking->keyframes()->count(), 5U);

    std::vector<Time> times{Time(), end};
    std::generate_n(std::back_inserter(times), 10, [&] { return anyTime(end); });
    std::map<Time, std::pair<Lines, std::string>> shown;
    for (const Time time : std::set(times.begin(), times.end())) {
        shown[time].first = contentsOf(straight.play(time));
        shown[time].second = straight.fingerprint();
    }
    for (const Time time : times) {
        EXPECT_EQ(contentsOf(seeking.seek(time)), shown[time].first) << spanText(time);
        EXPECT_EQ(seeking.fingerprint(), shown[time].second) << spanText(time);
    }
}

TEST_P(EveryExample, RestoringAtEveryFrameEqualsNeverStopping) {
    const Storyline storyline;
    Playhead steady(scenario);
    auto restored = std::make_unique<Playhead>(scenario);
    while (!steady.run().ended()) {
        steady.step(storyline, dispatcher, {});
        auto copy = std::make_unique<Playhead>(*restored);
        // The original goes on too, which must not show in the copy.
        std::exchange(restored, std::move(copy))->step(storyline, dispatcher, {});
        restored->step(storyline, dispatcher, {});
        ASSERT_EQ(restored->world().histories(), steady.world().histories()) << spanText(steady.time());
    }
    EXPECT_EQ(restored->world().fingerprint(), steady.world().fingerprint());
}

TEST_P(EveryExample, RandomPlaySeekCommandAndUndoEqualTheReplayOfTheJournal) {
    const Scratch folder;
    const Time span = std::min(*scenario->duration, scenario->step * 4000);
    Rig rig(scenario);
    rig->request({.queue = true});
    int obeyed = 0;
    for (int move = 0; move < 120; ++move) {
        const Frame frame = rig.frame();
        const Outline& outline = *frame.outline;
        const std::vector<std::function<void()>> moves{
            [&] { rig.play(frame.time + scenario->step * static_cast<std::int64_t>(below(300))); },
            [&] { rig.seek(anyTime(span)); },
            [&] { rig->stepBack(); },
            [&] { rig->stepEvent(); },
            [&] { rig->undo(); },
            [&] { rig->redo(); },
            [&] { rig->withdraw(below(outline.branch().journal.size() + 1)); },
            [&] { rig->switchTo(outline.branches[below(outline.branches.size())].id); }};
        if (const std::size_t choice = below(moves.size() + 6); choice < moves.size()) {
            moves[choice]();
        } else {
            obeyed += rig.command(anyCommand(frame)).empty() ? 1 : 0;
        }
        if (move == 40) {
            ASSERT_EQ(rig.record(folder.path("run.sandtable")), "");
        }
        if (move % 6 == 5 && !rig.frame().midFrame) {
            ASSERT_EQ(rig.fingerprint(), replayed(rig->outline().branch().journal, rig->time())) << "move " << move;
        }
    }
    EXPECT_GT(obeyed, 10);

    ASSERT_EQ(rig.record(folder.path("run.sandtable")), "");
    const Branch& branch = rig->outline().branch();
    EXPECT_EQ(replayRecording(folder.path("run.sandtable"), {.verify = true}).report.fingerprint,
              replayed(branch.journal, branch.reached));
    const OpenedRecording opened = openRecording(folder.path("run.sandtable"));
    EXPECT_TRUE(opened.notices.empty());
    EXPECT_TRUE(opened.deck->outline().branches == rig->outline().branches);
}

INSTANTIATE_TEST_SUITE_P(History, EveryExample, testing::ValuesIn(exampleNames()), [](const auto& example) {
    std::string name = example.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

}  // namespace
}  // namespace sandtable
