// The command line under mpirun: real processes, which talk through shared memory and loopback only.
#include <filesystem>
#include <regex>

#include "tests/cli/shell_fixture.h"
#include "tests/support/examples.h"

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::Not;

class Mpirun : public ShellTest {
protected:
    void SetUp() override {
        folder.write("s.yaml", R"(
step: 1 s
duration: 1 min
parameters: {fails: 999}
zones: [{name: area, circle: {center: [54, 8], radius: 5 km}}]
entities:
  - name: Boat
    count: 300
    within: area
    speed: 20 kn
    heading: {uniform: [0, 360]}
    attributes: {seen: 0}
    sensors: [{range: 500 m, probability: 0.2}]
    rules: [{when: detected, do: [{add: {seen: 1}}, {lua: "assert(time < $fails, 'too late');"}]}])");
    }

    /// With --quiet it adds no words of its own to a failure.
    static std::string mpirun(const std::string& rest) {
        return "mpirun --allow-run-as-root --oversubscribe --mca btl self,vader --mca oob_tcp_if_include lo " + rest;
    }

    static std::string outputs(const std::string& stem) {
        return " --json --every 1min --states " + stem + ".csv --log " + stem + ".jsonl --record " + stem +
               ".sandtable";
    }

    void expectSameOutputs(const std::string& file, const std::string& launch, const std::string& options) {
        SCOPED_TRACE(file + " " + launch + " " + options);
        ASSERT_EQ(shell("rm -f one.* many.*; $cli run " + file + outputs("one")), 0) << err;
        const std::string summary = out;
        ASSERT_EQ(shell(mpirun(launch + " $cli run " + file + " " + options + outputs("many"))), 0) << err;
        EXPECT_EQ(out, summary);
        EXPECT_EQ(err, "");
        EXPECT_TRUE(folder.read("many.csv") == folder.read("one.csv"));
        EXPECT_TRUE(folder.read("many.jsonl") == folder.read("one.jsonl"));
        EXPECT_EQ(cli("replay many.sandtable --verify --json"), 0) << err;
        EXPECT_EQ(out, summary);
    }

    /// Kills that rank of an endless run, once the recording has something in it.
    int killRank(int rank) {
        return shell(
            mpirun("-n 3 sh -c 'echo $$ >pid$OMPI_COMM_WORLD_RANK; exec \"$0\" \"$@\"' $cli run s.yaml "
                   "--until 999d --set fails=1e9 --threads 1 --split always --record k.sandtable --log k.jsonl") +
            " & until [ $(cat k.sandtable 2>/dev/null | wc -c) -gt 300000 ] || ! kill -0 $!; do sleep 0.1; "
            "done; kill -9 $(cat pid" +
            std::to_string(rank) + "); wait $!");
    }
};

TEST_F(Mpirun, ARunWritesWhatOneProcessDoes) {
    expectSameOutputs("s.yaml", "-n 2", "--threads 1");
    expectSameOutputs("s.yaml", "-n 2", "--threads 2 --split always");
    expectSameOutputs("s.yaml", "-n 3", "--threads 1 --split always");
    expectSameOutputs("s.yaml", "-n 1", "");
}

TEST_F(Mpirun, EveryExampleWritesWhatOneProcessDoes) {
    for (const std::filesystem::path& file : exampleFiles()) {
        const LoadOptions quick = quickOptions(file);
        std::string example = file.string() + (quick.step ? " --step " + secondsText(*quick.step) : "");
        for (const auto& [name, value] : quick.parameters) {
            example.append(" --set ").append(name).append("=").append(value);
        }
        expectSameOutputs(example, "-n 2", "--threads 2");
        expectSameOutputs(example, "-n 3", "--threads 1 --split always");
    }
}

TEST_F(Mpirun, TheFiguresShowThatEachRankDidItsShare) {
    ASSERT_EQ(shell(mpirun("-n 2 $cli run s.yaml --split always --split-figures")), 0) << err;
    std::smatch found;
    ASSERT_TRUE(std::regex_search(err, found, std::regex(R"(executed (\d+), (\d+) events\nsplit +(\d+) of \3 )")))
        << err;
    const double events = std::stod(found[3]);
    EXPECT_GT(events, 300 * 61);
    EXPECT_EQ(std::stod(found[1]) + std::stod(found[2]), events);
    EXPECT_NEAR(std::stod(found[1]) / events, 0.5, 0.05);
}

TEST_F(Mpirun, AFailureIsToldOnceWithTheStatusOfOneProcess) {
    for (const std::string wrong :
         {"run s.yaml --set fails=9", "run s.yaml --set fails=9 --split always", "run none.yaml",
          "run s.yaml --until 999d --log no/such/folder", "run s.yaml --wrong"}) {
        const int status = cli(wrong);
        const std::string message = err;
        EXPECT_NE(status, 0) << wrong;
        EXPECT_EQ(shell(mpirun("--quiet -n 3 $cli " + wrong)), status) << wrong;
        EXPECT_EQ(err, message);
    }
}

TEST_F(Mpirun, OtherCommandsDoTheirWorkOnce) {
    for (const std::string command : {"check s.yaml", "--version"}) {
        ASSERT_EQ(cli(command), 0);
        const std::string once = out;
        EXPECT_EQ(shell(mpirun("-n 3 $cli " + command)), 0) << err;
        EXPECT_EQ(out, once);
    }
}

TEST_F(Mpirun, RanksThatWereGivenOtherThingsAreToldSo) {
    ASSERT_EQ(
        shell("sed s/300/301/ s.yaml >other.yaml; cp s.yaml same.yaml; cp $cli $(dirname $cli)/sandtable-mpi.so .; "
              "echo >>sandtable-cli"),
        0);
    const auto beside = [&](const std::string& other) { return shell(mpirun("-n 2 $cli run s.yaml : -n 1 " + other)); };
    EXPECT_EQ(beside("$cli run same.yaml --threads 3"), 0) << err;
    for (const auto& [other, words] : {std::pair("$cli run other.yaml", "rank 2 has other files"),
                                       std::pair("$cli run s.yaml --seed 5", "rank 2 was given other options"),
                                       std::pair("$cli run none.yaml", "rank 2 cannot load the scenario: none.yaml"),
                                       std::pair("./sandtable-cli run s.yaml", "rank 2 runs another build")}) {
        EXPECT_EQ(beside(other), 2) << other;
        EXPECT_THAT(err, HasSubstr(words));
    }
}

TEST_F(Mpirun, WhenARankIsKilledTheJobEndsAndRankZeroFinishesTheOutputs) {
    EXPECT_NE(killRank(1), 0);
    EXPECT_THAT(err, HasSubstr("a rank died"));
    EXPECT_THAT(err + out, HasSubstr("rank 1"));
    EXPECT_EQ(cli("replay k.sandtable --verify --log again.jsonl"), 0) << err;
    EXPECT_THAT(folder.read("k.jsonl"), HasSubstr("detected"));
    EXPECT_TRUE(folder.read("k.jsonl") == folder.read("again.jsonl"));
}

TEST_F(Mpirun, WhenRankZeroIsKilledTheJobEndsAndTheRecordingCanBeRead) {
    EXPECT_NE(killRank(0), 0);
    EXPECT_THAT(err + out, HasSubstr("rank 0"));
    EXPECT_EQ(cli("replay k.sandtable --verify"), 0) << err;
}

TEST_F(Mpirun, ARunWithoutItLoadsNothingOfMpi) {
    ASSERT_EQ(shell("LD_DEBUG=files $cli run s.yaml --until 1s"), 0);
    EXPECT_THAT(err, HasSubstr("libstdc++"));
    EXPECT_THAT(err, Not(HasSubstr("libmpi")));
}

TEST_F(Mpirun, AnInstalledProgramFindsTheModule) {
    ASSERT_EQ(shell("mkdir -p bin " SANDTABLE_LIBDIR "/sandtable; cp $cli bin"), 0) << err;
    EXPECT_EQ(shell(mpirun("-n 2 bin/sandtable-cli run s.yaml")), 1);
    EXPECT_THAT(err, HasSubstr("sandtable-mpi.so is missing"));
    ASSERT_EQ(shell("cp $(dirname $cli)/sandtable-mpi.so " SANDTABLE_LIBDIR "/sandtable"), 0) << err;
    EXPECT_EQ(shell(mpirun("-n 2 bin/sandtable-cli run s.yaml")), 0) << err;
}

}  // namespace
}  // namespace sandtable
