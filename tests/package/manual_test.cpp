// Types each page's commands into a shell. reader.sh says what stands in for a person, and for other machines.
#include <filesystem>
#include <fstream>
#include <regex>

#include "tests/package/installed_fixture.h"

namespace sandtable {
namespace {

std::vector<std::string> pagesWithCommands() {
    // The first two have tests of their own. The rest are for building and changing the project.
    const std::vector<std::string> others{"tutorial", "library", "installing", "development", "map", "validation"};
    std::vector<std::string> pages;
    for (const auto& file : std::filesystem::directory_iterator(SANDTABLE_SOURCE_DIR "/docs")) {
        std::ifstream text(file.path());
        const std::string name = file.path().stem();
        for (std::string line; file.path().extension() == ".md" && std::getline(text, line);) {
            if (line == "```sh" && std::ranges::count(others, name) + std::ranges::count(pages, name) == 0) {
                pages.push_back(name);
            }
        }
    }
    std::ranges::sort(pages);
    return pages;
}

class Page : public Installed, public testing::WithParamInterface<std::string> {};

TEST_P(Page, HasCommandsThatWork) {
    std::string commands = blocksOf(GetParam() + ".md", "sh");
    for (const auto& [written, typed] : {std::pair(R"(192\.0\.2\.10)", "127.0.0.1"),
                                         {"--runs [0-9]+", "--runs 4"},
                                         {"--hostfile hosts", "-n 2"},
                                         {"-n 8", "-n 2"},
                                         {"build/(bin|share/sandtable/nodes)/", ""}}) {
        commands = std::regex_replace(commands, std::regex(written), typed);
    }
    folder.write("page.sh", "source " SANDTABLE_SOURCE_DIR "/tests/package/reader.sh\n" + commands);
    EXPECT_EQ(shell("bash page.sh"), 0) << commands << err;
}

INSTANTIATE_TEST_SUITE_P(OfTheManual, Page, testing::ValuesIn(pagesWithCommands()),
                         [](const auto& each) { return std::regex_replace(each.param, std::regex("-"), "_"); });

}  // namespace
}  // namespace sandtable
