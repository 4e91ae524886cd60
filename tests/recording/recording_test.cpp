// Writing a recording, opening it again, and what happens when it no longer comes out the same.
#include "core/playback/recording/recording.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/formats/archive.h"
#include "core/playback/recording/open.h"
#include "core/playback/recording/replay.h"
#include "tests/support/rig.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;

const std::string kVoyage = R"(step: 1 s
duration: 10 h
include: [lib/craft.yaml, ./lib/../lib/craft.yaml]
parameters: {load: 1}
tracks: [ferry.csv]
entities:
  - {name: boat, type: launch, position: [0, 0], speed: 5, heading: 90, attributes: {fuel: $load}}
events:
  - {at: 100 s, entity: boat, do: [{add: {fuel: 2}}, {send: {to: boat, message: hail}}]}
  - {at: 200 s, entity: boat, do: [{set: {heading: 45}}]}
measures: {fuel: entity("boat").fuel})";

class Recordings : public testing::Test {
protected:
    Recordings() {
        std::filesystem::create_directories(folder.path("src/lib"));
        folder.write("src/lib/craft.yaml",
                     "types: {launch: {rules: [{when: received, do: [{lua_file: answer.lua}]}]}}");
        folder.write("src/lib/answer.lua", "note('aye')");
        folder.write("src/ferry.csv", "name,time,lat,lon\nferry,0,1,1\nferry,9000,1,1.1\n");
        const LoadOptions options{.seed = 9, .parameters = {{"load", "40"}}, .keepTracks = true};
        rig.emplace(loadScenario(folder.write("src/voyage.yaml", kVoyage), options).scenario);
        std::filesystem::remove_all(folder.path("src"));
    }

    Rig& live() { return rig.value(); }  // NOLINT(bugprone-unchecked-optional-access): it throws.

    /// Main goes to 20 min; "other" leaves it at 150 s and goes to 10 min. The recording begins halfway.
    void tellStory() {
        live().seek(20min);
        live()->addBookmark({90s, "look 'here'"});
        ASSERT_TRUE(live().frame().recording.unsaved);
        ASSERT_EQ(live().record(file), "");
        live().seek(150s);
        ASSERT_EQ(live().command(spawnCommand("launch", "tender", "", {0.5, 0.5}), "other"), "");
        ASSERT_EQ(live().command(sendCommand("boat", "tender", "go")), "");
        live().play(10min);
        ASSERT_EQ(live().record(file), "");
    }

    /// To the recording, an engine that computes something else is the same as another scenario.
    void changeScenario(const std::string& from, const std::string& to) {
        std::string text = kVoyage;
        text.replace(text.find(from), from.size(), to);
        Database(file, false)
            .prepare("UPDATE files SET data = ?, size = ? WHERE path LIKE '%voyage.yaml'")
            .run(Blob{packed(text)}, text.size());
    }

    template <class Error = RunError>
    std::string failureOfVerify() {
        try {
            replayRecording(file, {.verify = true});
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }

    Scratch folder;
    std::filesystem::path file = folder.path("run.sandtable");
    std::optional<Rig> rig;
};

TEST_F(Recordings, HoldTheScenarioItsFilesAndTheWholeHistory) {
    tellStory();
    EXPECT_FALSE(live().frame().recording.unsaved);
    const OpenedRecording opened = openRecording(file);
    EXPECT_TRUE(opened.notices.empty());
    Rig again(opened.deck);
    EXPECT_TRUE(again->outline() == live()->outline());
    EXPECT_FALSE(again.frame().recording.unsaved);
    EXPECT_EQ(again.frame().notes->size(), 2U);
    EXPECT_EQ(contentsOf(again.seek(10min)), contentsOf(live().frame()));
    EXPECT_EQ(again.field("boat", "fuel"), Value(42.0));

    // It is a live run again, and can be saved over its own file.
    ASSERT_EQ(again.command(removeCommand("tender")), "");
    EXPECT_TRUE(again.frame().recording.unsaved);
    rig.reset();
    ASSERT_EQ(again.record(file), "");
    EXPECT_EQ(replayRecording(file, {.verify = true}).report.fingerprint, again.fingerprint());
    EXPECT_EQ(replayRecording(file, {.branch = "Main"}).report.time, 20min);
}

TEST_F(Recordings, AreNotReplacedWhileTheyAreWrittenNorUnaskedIfTheyHoldAUsersWork) {
    tellStory();
    Rig other("step: 1 s");
    EXPECT_THAT(other.record(file), HasSubstr("another run is being recorded to it"));
    rig.reset();
    EXPECT_THROW(refuseToRecordOver(file), BadInput);
    ASSERT_EQ(other.record(file), "");
    EXPECT_NO_THROW(refuseToRecordOver(file));
}

TEST_F(Recordings, OneThatIsDeletedMeanwhileSaysSoAndCanBeSavedAgain) {
    tellStory();
    std::filesystem::remove(file);
    live()->addBookmark({1s, "later"});
    EXPECT_EQ(live().record(file), "");
    EXPECT_EQ(Recording(file).outline().bookmarks.size(), 2U);
}

TEST_F(Recordings, AReplaySaysIfTheRunFailed) {
    Rig failing("step: 1 s\nevents: [{at: 5 s, do: [{lua: error('boom')}]}]");
    failing.play();
    ASSERT_EQ(failing.record(file), "");
    EXPECT_THAT(replayRecording(file, {.verify = true}).notice.value_or(Fault()).message, HasSubstr("boom"));
}

TEST_F(Recordings, OneThatIsAskedForBeforeAFirstFrameThatFailsIsRefused) {
    Deck deck(loadScenarioText("events: [{do: {lua: error('boom')}}]", "test.yaml", {.keepTracks = true}).scenario);
    std::string refusal;
    deck.record(file, [&](const std::string& why) { refusal = why; });
    deck.settle();
    EXPECT_EQ(refusal, "the run has no frame to record");
    EXPECT_EQ(deck.frame()->recording.failure, refusal);
    EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(Recordings, VerifyNamesTheFirstFrameThePartAndAValueThatDiffer) {
    tellStory();
    rig.reset();
    EXPECT_EQ(failureOfVerify(), "");
    changeScenario("fuel: 2", "fuel: 3");
    EXPECT_THAT(failureOfVerify(), AllOf(HasSubstr("is 100, at 1 min 40 s on the branch 'Main', in the attributes;"),
                                         HasSubstr("the fuel of boat was recorded as 42 and is computed as 43")));
    changeScenario("heading: 45", "heading: 46");
    EXPECT_THAT(failureOfVerify(), HasSubstr("is 200, at 3 min 20 s on the branch 'Main', in the motion"));
    changeScenario("hail", "hallo");
    EXPECT_THAT(failureOfVerify(), AllOf(HasSubstr("is 100,"), HasSubstr("boat received “hail” from boat")));
    changeScenario("at: 200 s", "at: 201 s");
    EXPECT_THAT(failureOfVerify(), HasSubstr("in the events"));
    changeScenario("measures:", "mesures:");
    EXPECT_THAT(failureOfVerify(), HasSubstr("its scenario does not load"));
}

TEST_F(Recordings, OneThatComesOutOtherwiseOpensWholeFromItsSamplesAndSaysSo) {
    tellStory();
    const Lines log = live().log();
    const Frame end = live().frame();
    const GeoPoint between = live().seek(67s).state(1).position;
    const Replayed computed =
        replayRecording(file, {{.states = folder.path("a.csv"), .every = 10min, .log = folder.path("a.log")}});
    rig.reset();

    for (const char* change : {"speed: 6", "sped: 5"}) {
        changeScenario("speed: 5", change);
        const OpenedRecording opened = openRecording(file);
        EXPECT_THAT(opened.notices.at(0).message, HasSubstr("shown from its samples"));
        Rig shown(opened.deck);
        EXPECT_TRUE(shown.frame().setting->sampled);
        EXPECT_EQ(shown->outline().bookmarks.at(0).name, "look 'here'");
        EXPECT_LT(metresApart(shown.seek(67s).state(1).position, between), 0.01);
        EXPECT_EQ(shown.log(), Lines());

        shown->request({.selected = {1, 1}, .probes = {{Probe::Source::Field, "boat", "fuel"}}});
        shown->compareWith(kMainBranch);
        const Frame last = shown.play();
        EXPECT_EQ(shown.log(), log);
        EXPECT_EQ(last.time, 10min);
        EXPECT_EQ(last.state(1).position, end.state(1).position);
        EXPECT_EQ(last.curves.back().points.back().value, 42);
        EXPECT_EQ(last.inspection.value_or(Inspection()).sections.at(1).fields.at(0).value, Value(42.0));
        EXPECT_EQ(last.living, last.rival->living + 1);
        EXPECT_EQ(last.comparison->ours, (Comparison::Happening{150s, "tender", "was spawned"}));
        shown->explain(shown.line("aye"));
        EXPECT_EQ(shown.chain().back(), "command 150 boat send “go” to tender");
        EXPECT_THAT(shown.command(removeCommand("boat")), HasSubstr("takes no commands"));

        const Replayed sampled =
            replayRecording(file, {{.states = folder.path("b.csv"), .every = 10min, .log = folder.path("b.log")}});
        EXPECT_TRUE(sampled.notice);
        EXPECT_EQ(sampled.report.json(), computed.report.json());
        EXPECT_EQ(folder.read("b.csv"), folder.read("a.csv"));
        EXPECT_EQ(folder.read("b.log"), folder.read("a.log"));
    }
}

TEST_F(Recordings, AFileThatIsDamagedOrOfALaterFormatIsRefusedInWords) {
    tellStory();
    rig.reset();
    const std::string whole = folder.read("run.sandtable");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"PRAGMA user_version = 2", "has format 2, but this version of Sandtable reads only up to format 1"},
        {"PRAGMA application_id = 5", "is not a Sandtable recording"},
        {"DROP TABLE log", "damaged"},
        {"DELETE FROM samples", "damaged"},
        {"UPDATE samples SET entities = 'x'", "damaged"},
        {"UPDATE checks SET data = x'00'", "damaged"},
        {"UPDATE branches SET parent = 7 WHERE id = 2", "damaged"},
        {"UPDATE commands SET time = -5", "damaged"}};
    for (const auto& [damage, words] : cases) {
        Database(folder.write("run.sandtable", whole), false).execute(damage);
        EXPECT_THAT(failureOfVerify<BadInput>(), HasSubstr(words)) << damage;
    }
    for (const std::string& bytes : {whole.substr(0, whole.size() / 2), std::string("name: x"), std::string()}) {
        folder.write("run.sandtable", bytes);
        EXPECT_THAT(failureOfVerify<BadInput>(), HasSubstr(bytes.size() > 100 ? "damaged" : "is not a Sandtable"));
    }
}

TEST_F(Recordings, ABlobThatNestsWithoutEndIsDamage) {
    tellStory();
    rig.reset();
    const std::string listInList(1'000'000, '\x91');
    Database(file, false).prepare("UPDATE about SET setting = ?").run(Blob{packed(listInList)});
    EXPECT_THAT(failureOfVerify<BadInput>(), HasSubstr("damaged"));
}

TEST_F(Recordings, DamageThatOnlyAQuestionOrAComparisonMeetsEndsThatAndNotTheRun) {
    tellStory();
    rig.reset();
    changeScenario("speed: 5", "sped: 5");
    Database(file, false).execute("UPDATE log SET kind = 'nonsense' WHERE kind = 'received' AND time < 101e9");
    Rig shown(openRecording(file).deck);
    shown->explain(1'000);
    EXPECT_TRUE(shown.frame().explanation->complete);
    shown->compareWith(kMainBranch);
    EXPECT_EQ(shown.seek(50s).status.mode, Status::Mode::Paused);
    EXPECT_THAT(shown.seek(2min).status.message, HasSubstr("damaged"));
}

TEST_F(Recordings, APlaceThatCannotBeWrittenIsRefusedAndTheHistoryStaysUnsaved) {
    ASSERT_EQ(live().command(removeCommand("boat")), "");
    EXPECT_THAT(live().record(folder.path("none/run.sandtable")), HasSubstr("cannot be written: No such file"));
    EXPECT_THAT(live().record(folder.path("")), HasSubstr("needs a plain file"));
    EXPECT_TRUE(live().frame().recording.unsaved);
}

// The kept files are never made again: each is what its format's first release wrote. That they open, and show this,
// must hold whatever the engine comes to compute.
TEST(KeptRecordings, OneOfEachFormatOpensWhole) {
    for (int format = 1; format <= kRecordingFormat; ++format) {
        const Scratch folder;
        std::filesystem::copy(fmt::format(SANDTABLE_SOURCE_DIR "/tests/recording/format-{}.sandtable", format),
                              folder.path("kept"));
        Rig kept(openRecording(folder.path("kept")).deck);
        EXPECT_EQ(kept->outline().branch().name, "other");
        EXPECT_EQ(kept->outline().bookmarks, (std::vector<Bookmark>{{90s, "look 'here'"}}));
        const Frame frame = kept.seek(10min);
        EXPECT_EQ(frame.living, 3U);
        EXPECT_EQ(frame.measures.at(0).value, Value(42.0));
        EXPECT_NEAR(metresApart(frame.state(1).position, {0, 0}),
                    std::hypot(1000 + 2000 / std::sqrt(2), 2000 / std::sqrt(2)), 1);
        EXPECT_EQ(kept.log().back(), "150 tender noted “aye”");
        kept->switchTo(kMainBranch);
        EXPECT_EQ(kept.frame().reached, 20min);
        EXPECT_EQ(Recording(folder.path("kept")).options().archive->files.size(), 4U);
    }
}

}  // namespace
}  // namespace sandtable
