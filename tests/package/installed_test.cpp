// What `cmake --install` gives, used from another folder as a new user would.
#include "tests/cli/shell_fixture.h"

namespace sandtable {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// What the page's blocks in that language hold, joined.
std::string blocksOf(const std::string& page, const std::string& language) {
    const std::string fence = "```" + language + "\n";
    std::string blocks;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        blocks += page.substr(at, page.find("```", at) - at);
    }
    return blocks;
}

class Installed : public ShellTest {
protected:
    void SetUp() override { ASSERT_EQ(shell(SANDTABLE_INSTALL " --prefix \"$PWD/first\" && mv first usr"), 0) << err; }
};

TEST_F(Installed, TheTutorialWorksToItsEnd) {
    const std::string page = folder.read("usr/share/doc/sandtable/docs/tutorial.md");
    folder.write("fog.yaml", blocksOf(page, "yaml"));
    folder.write("tutorial.sh", R"(set -e
PATH=$PWD/usr/bin:$PATH
sandtable() { command sandtable "$@" --speed max --at 1h --screenshot window.png; }
)" + blocksOf(page, "sh"));
    ASSERT_EQ(shell("bash tutorial.sh"), 0) << err;
    EXPECT_THAT(out, HasSubstr(blocksOf(page, "text")));
    EXPECT_THAT(folder.read("fog.csv"), HasSubstr("Dinghy in sight"));
    EXPECT_THAT(folder.read("fog.kml"), HasSubstr("Lifeboat"));

    ASSERT_EQ(shell("usr/bin/sandtable-cli run fog.yaml --json"), 0);
    EXPECT_THAT(out, HasSubstr(R"("found":0)")) << "the first run is said to miss the dinghy";
}

TEST_F(Installed, AnExampleRunsAndTheManualPagesHaveTheOptions) {
    EXPECT_EQ(shell("usr/bin/sandtable-cli run usr/share/sandtable/scenarios/search-and-rescue.yaml"), 0) << err;
    ASSERT_EQ(shell("zcat usr/share/man/man1/sandtable.1.gz usr/share/man/man1/sandtable-cli.1.gz"), 0) << err;
    EXPECT_THAT(out, AllOf(HasSubstr(".TH SANDTABLE 1"), HasSubstr(R"(\-\-screenshot)"), HasSubstr(R"(\-\-vary)")));
}

}  // namespace
}  // namespace sandtable
