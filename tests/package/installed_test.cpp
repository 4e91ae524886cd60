// What `cmake --install` gives, used from another folder as a new user would.
#include "tests/package/installed_fixture.h"

namespace sandtable {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(Installed, TheTutorialWorksToItsEnd) {
    const std::string page = "tutorial.md";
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

TEST_F(Installed, AnotherProjectPlaysItsOwnComponent) {
    folder.write("library.sh", R"(set -e
export HOME=$PWD CMAKE_PREFIX_PATH=$PWD/usr CMAKE_GENERATOR=Ninja CXXFLAGS=')" SANDTABLE_EXAMPLE_FLAGS R"('
cd usr/share/doc/sandtable/docs
cp code/beacon/raft.yaml ~
)" + blocksOf("library.md", "sh"));
    ASSERT_EQ(shell("sed -i '/beacon code/s|$| --at 10min --screenshot ~/window.png|' library.sh && bash library.sh"),
              0)
        << out << err;
    EXPECT_THAT(out, testing::ContainsRegex("charge +0.3[23]")) << "40 minutes of an hour leave a third";
    EXPECT_THAT(folder.read("window.png"), testing::StartsWith("\x89PNG"));

    ASSERT_EQ(shell("beacon/beacon cli run raft.yaml --record raft.sandtable --log log.csv --listen 127.0.0.1:0"), 0)
        << err;
    EXPECT_THAT(folder.read("log.csv"), HasSubstr("the beacon is dark"));
    EXPECT_EQ(shell("beacon/beacon cli replay raft.sandtable --verify"), 0) << err;

    EXPECT_EQ(shell("usr/bin/sandtable-cli run raft.yaml"), 2);
    EXPECT_THAT(err, HasSubstr("raft.yaml:12:7: this program has no component 'beacon'"));
    EXPECT_EQ(shell("usr/bin/sandtable-cli replay raft.sandtable --log samples.csv"), 0) << err;
    EXPECT_THAT(folder.read("samples.csv"), HasSubstr("the beacon is dark"));

    folder.write("slips.yaml", "entities: {position: [0, 0], components: {beacon: {life: 5 s, raech: 1}, becon: {}}}");
    EXPECT_EQ(shell("beacon/beacon cli check slips.yaml"), 2);
    EXPECT_THAT(err, AllOf(HasSubstr("'life' must be a minute or more, not '5 s'"), HasSubstr("did you mean 'reach'?"),
                           HasSubstr("did you mean 'beacon'?")));
}

TEST_F(Installed, TheManualHasNoDeadLink) {
    folder.write("links.sh", R"(cd usr/share/doc/sandtable
for page in README.md docs/*.md; do
  for link in $(grep -oP '\]\(\K(?!https?:)[^)# ]+(?=[)#])' $page); do
    [ -e $(dirname $page)/$link ] && echo $link || echo $page: $link >&2
  done
done
)");
    shell("bash links.sh");
    EXPECT_EQ(err, "");
    EXPECT_THAT(out, HasSubstr("../scenarios/solent-patrol.yaml"));
}

TEST_F(Installed, AnExampleRunsAndTheManualPagesHaveTheOptions) {
    EXPECT_EQ(shell("usr/bin/sandtable-cli run usr/share/sandtable/scenarios/search-and-rescue.yaml"), 0) << err;
    ASSERT_EQ(shell("zcat usr/share/man/man1/sandtable.1.gz usr/share/man/man1/sandtable-cli.1.gz"), 0) << err;
    EXPECT_THAT(out, AllOf(HasSubstr(".TH SANDTABLE 1"), HasSubstr(R"(\-\-screenshot)"), HasSubstr(R"(\-\-vary)")));
}

}  // namespace
}  // namespace sandtable
