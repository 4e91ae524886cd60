#include <fmt/core.h>

#include "tests/cli/shell_fixture.h"

namespace sandtable {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Excess {
    std::string name;
    std::string text;
    std::uint64_t tooLow;
    std::uint64_t enough;
    int status;
};

using LimitsOfTheProgram = ShellTest;

TEST_F(LimitsOfTheProgram, EachRefusesWithItsNameAndGivesWayWhenItIsRaised) {
    folder.write("a.yaml", "include: b.yaml");
    folder.write("b.yaml", "types: {}");
    const std::vector<Excess> excesses{
        {"file_mib", "# " + std::string(2 << 20, 'x'), 1, 3, 2},
        {"nesting", "events: [{do: [{after: 1, do: [{note: deep}]}]}]", 4, 10, 2},
        {"aliases", "events: [{do: &a [{note: a}, {note: b}]}, {do: *a}, {do: *a}]", 5, 100, 2},
        {"includes", "include: a.yaml", 1, 5, 2},
        {"entities", "entities: [{name: A, count: 30, position: [0, 0]}]", 29, 30, 2},
        {"entities", "events: [{every: 0.1, do: {spawn: {position: [0, 0]}}}]", 5, 11, 1},
        {"pending", "events: [{every: 0.1, do: {after: 1 h, do: {note: late}}}]", 8, 20, 1},
        {"instructions", "events: [{do: {lua: 'for i = 1, 2e7 do end'}}]", 10'000'000, 50'000'000, 1},
        {"script_mib", "events: [{do: {lua: 'local s = string.rep(\"x\", 3000000)'}}]", 1, 16, 1}};
    for (const Excess& excess : excesses) {
        folder.write("s.yaml", "duration: 1 s\n" + excess.text);
        const auto runWith = [&](std::uint64_t limit) {
            return shell(fmt::format("SANDTABLE_LIMITS='{} = {},' $cli run s.yaml", excess.name, limit));
        };
        EXPECT_EQ(runWith(excess.tooLow), excess.status) << excess.name;
        EXPECT_THAT(err, AllOf(HasSubstr(fmt::format("limit of {} ", excess.tooLow)),
                               HasSubstr("SANDTABLE_LIMITS=" + excess.name + "=N")));
        EXPECT_EQ(runWith(excess.enough), 0) << err;
    }
}

TEST_F(LimitsOfTheProgram, TheDeepestNestingThatCanBeAskedForDoesNotOverflowTheStack) {
    std::string actions = "{note: deep}";
    for (int level = 0; level < 990; ++level) {
        actions = fmt::format("{{after: 0, do: {}}}", actions);
    }
    folder.write("s.yaml", "duration: 1 s\nevents: [{do: " + actions + "}]");
    EXPECT_EQ(shell("SANDTABLE_LIMITS=nesting=1000 $cli run s.yaml --log l.csv"), 0) << err;
    EXPECT_THAT(folder.read("l.csv"), HasSubstr("deep"));
}

TEST_F(LimitsOfTheProgram, ASlipInTheVariableIsNamed) {
    for (const auto& [setting, words] : {std::pair("entites=5", "entities, pending"),
                                         {"entities=5e6", "whole number"},
                                         {"entities", "whole number"},
                                         {"nesting=1001", "from 1 to 1000"},
                                         {"pending=-1", "whole number"}}) {
        EXPECT_EQ(shell(fmt::format("SANDTABLE_LIMITS={} $cli schema", setting)), 2);
        EXPECT_THAT(err, AllOf(HasSubstr("SANDTABLE_LIMITS: "), HasSubstr(words)));
    }
}

}  // namespace
}  // namespace sandtable
