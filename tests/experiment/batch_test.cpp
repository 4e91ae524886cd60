#include <nlohmann/json.hpp>

#include "tests/cli/shell_fixture.h"

namespace sandtable {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kBatchScenario = R"(step: 1 s
duration: 5 min
include: [more.yaml]
parameters: {pace: 1 m/s, word: plain, limit: 2}
attributes: {roll: 0, word: $word, limit: $limit}
entities: [{name: Boat, position: [0, 0], speed: $pace, heading: 90}]
events:
  - {every: 1 s, do: [{set: {roll: {uniform: [0, 1]}}}]}
  - {at: 0.5 s, if: world.roll > world.limit, do: [{set: {roll: '= error("nothing here")'}}]}
measures: {roll: world.roll, pace: entity("Boat").speed, said: world.word})";

class BatchCommand : public ShellTest {
protected:
    BatchCommand() {
        folder.write("s.yaml", kBatchScenario);
        folder.write("more.yaml", "places: {Home: [0, 0]}\n");
    }

    /// Starts a batch that would take hours, does the deed once it has finished some runs, and awaits its end. In the
    /// deed, `$!` is what was started.
    int cutShort(const std::string& launcher, const std::string& deed) {
        return shell(launcher + " $cli batch s.yaml --runs 1000000 --vary pace=1,2 --threads 1 -o t.csv & " +
                     "while kill -0 $! && [ $(cat t.csv.*.unfinished 2>/dev/null | wc -c) -lt 4000 ]; do sleep 0.01; " +
                     "done; " + deed + "; wait $!");
    }

    /// With a few more runs than were finished, so that some are taken over and some are computed.
    void expectToResume(const std::string& launcher) {
        EXPECT_FALSE(std::filesystem::exists(folder.path("t.csv")));
        ASSERT_EQ(shell("cat t.csv.*.unfinished | wc -c"), 0);
        const std::string batch = "batch s.yaml --vary pace=1,2 --runs " + std::to_string(std::stoi(out) / 100 + 200);
        ASSERT_EQ(shell(launcher + " $cli " + batch + " -o t.csv"), 0) << err;
        EXPECT_THAT(err, ContainsRegex("resuming with [0-9]{2,} of"));
        const std::string summary = out;
        ASSERT_EQ(cli(batch + " -o whole.csv"), 0);
        EXPECT_EQ(folder.read("t.csv"), folder.read("whole.csv"));
        EXPECT_EQ(summary, out);
        EXPECT_NE(shell("ls *.unfinished"), 0);
    }
};

TEST_F(BatchCommand, TheTableHasARowForEachRunAndKeepsTextAsText) {
    ASSERT_EQ(
        cli(R"(batch s.yaml --runs 2 --seed 7 --until 3s --step 500ms --vary pace=36km/h,2 --vary 'word="@a,b",-1' )"
            "-o t.csv"),
        0)
        << err;
    EXPECT_EQ(err, "");
    EXPECT_THAT(out, AllOf(HasSubstr("8 runs: 4 variants, each with seeds 7 to 8"), HasSubstr("95% interval"),
                           HasSubstr(R"(2 x "@a,b")")));
    const std::string table = folder.read("t.csv");
    ASSERT_EQ(cli("run s.yaml --seed 8 --until 3s --step 500ms --set pace=2 --set word=-1 --json"), 0);
    const auto alone = nlohmann::json::parse(out);
    EXPECT_THAT(table, testing::StartsWith("run,seed,pace,word,roll,pace (measure),said,fingerprint,error\n"
                                           R"(1,7,36km/h,"""@a,b""",0.)"));
    EXPECT_THAT(table, HasSubstr(R"(,10,"'@a,b",)"));
    EXPECT_THAT(table, testing::EndsWith("\n8,8,2,-1," + alone["measures"]["roll"].dump() + ",2,-1," +
                                         alone["fingerprint"].get<std::string>() + ",\n"));
}

TEST_F(BatchCommand, TheSummaryInJsonHasEachVariantAndItsDifference) {
    ASSERT_EQ(cli("batch s.yaml --runs 400 --until 1s --vary pace=1,3 -o t.csv --json"), 0) << err;
    const auto second = nlohmann::json::parse(out)["variants"][1];
    EXPECT_EQ(second["parameters"]["pace"], "3");
    const auto& roll = second["measures"]["roll"];
    EXPECT_NEAR(roll["mean"].get<double>(), 0.5, 0.05);
    EXPECT_NEAR(roll["interval"][1].get<double>() - roll["mean"].get<double>(), 0.0284, 0.003);
    EXPECT_NEAR(roll["quantiles"]["0.95"].get<double>(), 0.95, 0.04);
    EXPECT_EQ(roll["difference"]["mean"], 0);
    EXPECT_EQ(second["measures"]["pace"]["difference"]["mean"], 2);
}

TEST_F(BatchCommand, AFailedRunIsARowWithItsErrorWhateverTheThreadsAndTheFolder) {
    EXPECT_EQ(cli("batch s.yaml --runs 40 --set limit=0.5 --threads 1 -o one.csv"), 1);
    EXPECT_THAT(err, ContainsRegex("[0-9]+ of 40 runs failed; the first is run"));
    EXPECT_THAT(folder.read("one.csv"), AllOf(ContainsRegex("\n[0-9]+,[0-9]+,,,,,\"?s.yaml:9:[^\n]*nothing"),
                                              HasSubstr(",1,plain,"), HasSubstr("\n40,40,")));
    EXPECT_EQ(cli("batch $PWD/s.yaml --runs 40 --set limit=0.5 --threads 7 -o many.csv"), 1);
    EXPECT_EQ(folder.read("one.csv"), folder.read("many.csv"));
}

TEST_F(BatchCommand, BadInputIsRefusedBeforeAnythingIsWritten) {
    folder.write("endless.yaml", "measures: {t: time}\n");
    folder.write("nodes.yaml", "duration: 1 s\nnodes: [{name: pilot}]\n");
    for (const auto& [arguments, words] : std::vector<std::pair<std::string, std::string>>{
             {"s.yaml --runs 0 -o t.csv", "a whole number from 1"},
             {"s.yaml --runs -3 -o t.csv", "a whole number from 1"},
             {"s.yaml --runs 99999999999 -o t.csv", "limit of 10000000 runs"},
             {"s.yaml --runs 2 --seed 18446744073709551615 -o t.csv", "the seeds pass the limit"},
             {"s.yaml --runs 2 --vary pace -o t.csv", "NAME=A,B"},
             {"s.yaml --runs 2 --vary pase=1,2 -o t.csv", "no parameter 'pase' to vary; did you mean 'pace'?"},
             {"s.yaml --runs 2 --vary pace=1,2kg -o t.csv", "'2kg'"},
             {"s.yaml --runs 2 --vary pace=1,,2 -o t.csv", "a value missing"},
             {"s.yaml --runs 2 --vary pace=1,1 -o t.csv", "twice"},
             {"s.yaml --runs 2 --vary pace=1,2 --set pace=3 -o t.csv", "cannot be set or varied again"},
             {"s.yaml --runs 2 -o more.yaml", "cannot replace"},
             {"s.yaml --runs 2 -o nowhere/t.csv", "cannot be written"},
             {"s.yaml --runs 2 -o .", "the name of a file"},
             {"nodes.yaml --runs 2 -o t.csv", "waits for the node 'pilot'"},
             {"endless.yaml --runs 2 -o t.csv", "--until"}}) {
        EXPECT_EQ(cli("batch " + arguments), 2) << arguments;
        EXPECT_THAT(err, HasSubstr(words));
    }
    EXPECT_NE(shell("ls t.csv*"), 0);
}

TEST_F(BatchCommand, AnotherTableOfTheSameNameIsKept) {
    ASSERT_EQ(shell("$cli batch s.yaml --runs 2 -o t.csv && $cli batch s.yaml --runs 2 -o t.csv"), 0);
    EXPECT_EQ(err, "");
    const std::string first = folder.read("t.csv");
    ASSERT_EQ(shell("$cli batch s.yaml --runs 3 -o t.csv && $cli batch s.yaml --runs 4 -o t.csv"), 0);
    EXPECT_THAT(err, HasSubstr("is kept as t.old-2.csv"));
    EXPECT_EQ(folder.read("t.old-1.csv"), first);
}

TEST_F(BatchCommand, ItResumesAfterCtrlC) {
    EXPECT_EQ(cutShort("", "kill -INT $!"), 1);
    EXPECT_THAT(err, HasSubstr("the same command goes on"));
    expectToResume("");
}

TEST_F(BatchCommand, ItResumesAfterAKill) {
    EXPECT_EQ(cutShort("", "kill -KILL $!"), 137);
    expectToResume("");
}

TEST_F(BatchCommand, RunsOfAnotherTextOrOtherSettingsAreNeitherUsedNorLost) {
    cutShort("", "kill -KILL $!");
    const auto expectFresh = [this](const std::string& options) {
        ASSERT_EQ(cli("batch s.yaml --runs 2 -o t.csv " + options), 0) << err;
        EXPECT_THAT(err, AllOf(HasSubstr("are not used"), Not(HasSubstr("resuming")))) << options;
        std::filesystem::remove(folder.path("t.csv"));
    };
    for (const char* options : {"--seed 2", "--until 1s", "--step 2s", "--set word=x", "--vary limit=3"}) {
        expectFresh(std::string("--vary pace=1,2 ") + options);
    }
    expectFresh("--vary pace=2,1");
    folder.write("more.yaml", "places: {Home: [0, 1]}\n");
    expectFresh("--vary pace=1,2");
    folder.write("more.yaml", "places: {Home: [0, 0]}\n");
    expectToResume("");
}

#ifdef SANDTABLE_WITH_MPI

std::string onRanks(int count) {
    return "mpirun --allow-run-as-root --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo -n " +
           std::to_string(count);
}

TEST_F(BatchCommand, RanksWriteTheTableAndTheSummaryOfOneProcess) {
    for (const std::string runs : {"1", "700"}) {
        const std::string batch = "batch s.yaml --runs " + runs + " --vary limit=0.9,2 -o ";
        const int status = cli(batch + "one.csv");
        const std::string summary = out;
        EXPECT_EQ(shell(onRanks(3) + " $cli " + batch + "ranks.csv"), status) << err;
        EXPECT_EQ(out, summary);
        EXPECT_EQ(folder.read("ranks.csv"), folder.read("one.csv"));
    }
}

TEST_F(BatchCommand, RanksThatCannotStartOrDisagreeSaySoOnce) {
    EXPECT_EQ(shell(onRanks(2) + " $cli batch s.yaml --runs 2 --vary pase=1 -o t.csv"), 2);
    EXPECT_THAT(err, HasSubstr("no parameter"));
    EXPECT_EQ(err.find("no parameter"), err.rfind("no parameter"));
    EXPECT_EQ(
        shell(onRanks(1) + " $cli batch s.yaml --runs 2 -o t.csv : -n 1 $cli batch s.yaml --runs 2 --seed 5 -o t.csv"),
        2);
    EXPECT_THAT(err, HasSubstr("rank 1: its files, options or version of Sandtable differ"));
}

TEST_F(BatchCommand, ARankThatDiesEndsTheJobAndItResumes) {
    for (const std::string rank : {"1", "0"}) {
        EXPECT_NE(cutShort(onRanks(2) + R"( sh -c 'echo $$ > pid$OMPI_COMM_WORLD_RANK; exec "$@"' sh)",
                           "kill -KILL $(cat pid" + rank + ")"),
                  0);
        EXPECT_THAT(err, HasSubstr("the same command goes on"));
        expectToResume(onRanks(3));
        std::filesystem::remove(folder.path("t.csv"));
    }
}

#endif

}  // namespace
}  // namespace sandtable
