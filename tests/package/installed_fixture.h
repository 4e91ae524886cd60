// What `cmake --install` gives, in the scratch folder's usr, and moved there so that it cannot know its prefix.
#pragma once

#include "tests/cli/shell_fixture.h"

namespace sandtable {

class Installed : public ShellTest {
protected:
    void SetUp() override { ASSERT_EQ(shell(SANDTABLE_INSTALL " --prefix \"$PWD/first\" && mv first usr"), 0) << err; }

    /// What the blocks in that language hold, joined, on a page of the installed manual.
    std::string blocksOf(const std::string& name, const std::string& language) const {
        const std::string page = folder.read("usr/share/doc/sandtable/docs/" + name);
        const std::string fence = "```" + language + "\n";
        std::string blocks;
        for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
            at += fence.size();
            blocks += page.substr(at, page.find("```", at) - at);
        }
        return blocks;
    }
};

}  // namespace sandtable
