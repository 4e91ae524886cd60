#include "core/editing/draft.h"

#include <gmock/gmock.h>

#include "core/editing/completion.h"
#include "core/editing/wording.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

std::string afterSetting(const std::string& text, const Path& path, const std::string& value) {
    Draft draft(text);
    draft.set(path, value);
    return draft.text();
}

std::string afterRemoving(const std::string& text, const Path& path) {
    Draft draft(text);
    draft.remove(path);
    return draft.text();
}

std::string afterAppending(const std::string& text, const Path& list, const std::string& item) {
    Draft draft(text);
    draft.append(list, item);
    return draft.text();
}

/// The caret is at the bar.
std::vector<std::string> offered(std::string text) {
    const std::size_t caret = text.find('|');
    text.erase(caret, 1);
    const Layout layout(Draft("types: {tug: {}}\nplaces: {Ryde: [1, 2]}\n"), nullptr);
    std::vector<std::string> words;
    for (const Completion::Choice& choice : completionAt(text, caret, layout).choices) {
        words.push_back(choice.text);
    }
    return words;
}

Path firstEntity() {
    return Path("entities") / 0;
}

TEST(Draft, ChangesOnlyTheValue) {
    EXPECT_EQ(afterSetting("# top\nentities:\n  - speed:   5 kn   # slow\n", firstEntity() / "speed", "12 kn"),
              "# top\nentities:\n  - speed:   12 kn   # slow\n");
    EXPECT_EQ(afterSetting("entities: [{name: 渔船, speed: 5,side: red}]", firstEntity() / "speed", "6"),
              "entities: [{name: 渔船, speed: 6,side: red}]");
    EXPECT_EQ(afterSetting("\xEF\xBB\xBFname: a\r\nseed: 1\r\n", Path("name"), "b"),
              "\xEF\xBB\xBFname: b\r\nseed: 1\r\n");
}

TEST(Draft, AddsAKeyInTheMannerOfItsMap) {
    EXPECT_EQ(afterSetting("entities:\n-   name: A  # first\n-   name: B\n", firstEntity() / "side", "red"),
              "entities:\n-   name: A  # first\n    side: red\n-   name: B\n");
    EXPECT_EQ(afterSetting("entities: [{name: A}]\n", firstEntity() / "side", "red"),
              "entities: [{name: A, side: red}]\n");
    EXPECT_EQ(afterSetting("name: a\r\nseed: 2", Path("duration"), "1 h"), "name: a\r\nduration: 1 h\r\nseed: 2");
    EXPECT_EQ(afterSetting("# Only a comment\n", Path("name"), "a"), "# Only a comment\nname: a\n");
}

TEST(Draft, AddsAnItemInTheMannerOfItsList) {
    const Path route = firstEntity() / "route";
    EXPECT_EQ(afterAppending("entities:\n  - route: [[1, 2]] # short\n", route, "[3, 4]"),
              "entities:\n  - route: [[1, 2], [3, 4]] # short\n");
    EXPECT_EQ(afterAppending("entities:\n  - route:\n      - [1, 2] # one\n    side: red\n", route, "[3, 4]"),
              "entities:\n  - route:\n      - [1, 2] # one\n      - [3, 4]\n    side: red\n");
    EXPECT_EQ(afterAppending("entities:\n  - route: [1, 2]\n", route, "Ryde"),
              "entities:\n  - route: [[1, 2], Ryde]\n");
}

TEST(Draft, RemovesAPartAndLeavesItsNeighbours) {
    EXPECT_EQ(afterRemoving("entities:\n  - name: A\n    side: red\n  # about B\n  - name: B\n", firstEntity()),
              "entities:\n  # about B\n  - name: B\n");
    EXPECT_EQ(afterRemoving("entities:\n  - side: red\n    name: A\n", firstEntity() / "side"),
              "entities:\n  - name: A\n");
    EXPECT_EQ(afterRemoving("entities: [{a: 1, b: 2, c: 3}]", firstEntity() / "b"), "entities: [{a: 1, c: 3}]");
    EXPECT_EQ(afterRemoving("name: a\nentities:\n  - name: A\n", firstEntity()), "name: a\n");
}

TEST(Draft, ChangesWhatAnAliasGivesForThatPartAlone) {
    Draft draft("entities:\n  - &boat {name: A, position: [1, 2]}\n  - {<<: *boat, name: B}\n");
    draft.set(Path("entities") / 1 / "position" / 0, "7");
    EXPECT_EQ(draft.text(),
              "entities:\n  - &boat {name: A, position: [1, 2]}\n  - {<<: *boat, name: B, position: [7, 2]}\n");
    draft.remove(firstEntity());
    EXPECT_EQ(draft.scalar(firstEntity() / "name"), "B");
    EXPECT_EQ(draft.source(firstEntity() / "position"), "[7, 2]");
}

TEST(Draft, KeepsALinkThatGivesTheSameResult) {
    Draft draft("entities:\n  - &boat {route: [[1, 2]], position: &p [5, 6]}\n  - {<<: *boat, position: *p}\n");
    const Path second = Path("entities") / 1;
    draft.setAll({{firstEntity() / "route" / 0 / 0, "7"},
                  {second / "route" / 0 / 0, "7"},
                  {firstEntity() / "position" / 1, "8"},
                  {second / "position" / 1, "8"}});
    EXPECT_EQ(draft.text(),
              "entities:\n  - &boat {route: [[7, 2]], position: &p [5, 8]}\n  - {<<: *boat, position: *p}\n");
}

TEST(Draft, IndentsAsTheFileDoes) {
    const std::string wide = "entities:\n-   name: A\n";
    EXPECT_EQ(
        afterAppending(wide, Path("entities"),
                       "name: B\nrules:\n  - when: start\n    do:\n      - lua: |\n          x()"),
        wide + "-   name: B\n    rules:\n    -   when: start\n        do:\n        -   lua: |\n              x()\n");
    EXPECT_EQ(afterAppending(wide, Path("events"), "at: 1\nname: e"), wide + "\nevents:\n-   at: 1\n    name: e\n");
    EXPECT_EQ(afterSetting(wide, Path("places") / "P", "[1, 2]"), "places:\n    P: [1, 2]\n" + wide);
}

TEST(Draft, AnItemInBracketsTakesItsCommentAlong) {
    const std::string text = "route: [\n  [1, 2],  # one\n  [3, 4],  # two\n  [5, 6]  # three\n]\n";
    EXPECT_EQ(afterRemoving(text, Path("route") / 1), "route: [\n  [1, 2],  # one\n  [5, 6]  # three\n]\n");
    EXPECT_EQ(afterRemoving(text, Path("route") / 2), "route: [\n  [1, 2],  # one\n  [3, 4],  # two\n]\n");
    EXPECT_EQ(afterRemoving("route: [a,  # one\n        b]\n", Path("route") / 0), "route: [b]\n");
}

TEST(Draft, LeavesMixedLineEndsAsTheyAre) {
    const std::string text = "name: a\nseed: 1\r\nzones:\n  - {name: Z}\nentities: []\n";
    EXPECT_EQ(afterRemoving(text, Path("zones") / 0), "name: a\nseed: 1\r\nentities: []\n");
    EXPECT_EQ(afterSetting(text, Path("terrain"), "t"),
              "name: a\nseed: 1\r\nterrain: t\r\nzones:\n  - {name: Z}\nentities: []\n");
}

TEST(Draft, ChangesOnlyTheLinesConcernedOfAFoldedText) {
    const std::string text =
        "description: >  # why\n    One two\n    three four\n    five.\n\n    Six\n    seven.\nseed: 1\n";
    EXPECT_EQ(
        afterSetting(text, Path("description"), "|\n  One two three and four five.\n  Six seven. Eight."),
        "description: >  # why\n    One two\n    three and four\n    five.\n\n    Six\n    seven. Eight.\nseed: 1\n");
}

TEST(Draft, KeepsJsonAsJsonInItsOwnLayout) {
    Draft draft("{\n    \"entities\": [\n        {\n            \"name\": \"A\"\n        }\n    ]\n}\n");
    draft.set(firstEntity() / "speed", "5 kn");
    draft.set(Path("name"), yamlText("a\t\"b\""));
    draft.append(Path("entities"), "name: B  # new\nposition: [.5, 2]\nattributes: {reach: 2 km}");
    draft.append(Path("zones"), "name: Z");
    EXPECT_EQ(draft.text(), R"({
    "name": "a\u0009\"b\"",
    "zones": [
        {"name": "Z"}
    ],
    "entities": [
        {
            "name": "A",
            "speed": "5 kn"
        },
        {
            "name": "B",
            "position": [0.5, 2],
            "attributes": {"reach": 2000}
        }
    ]
}
)");
    EXPECT_EQ(afterSetting("{}", Path("name"), "a"), R"({"name": "a"})");
}

TEST(Draft, RefusesWithoutChanging) {
    Draft broken("name: [a\n");
    EXPECT_THROW(broken.set(Path("seed"), "1"), Refusal);
    EXPECT_EQ(broken.text(), "name: [a\n");
    Draft draft("name: a\n");
    EXPECT_THROW(draft.set(Path("seed"), "{1"), Refusal);
    EXPECT_EQ(draft.text(), "name: a\n");
}

TEST(Draft, KeepsUsersWordsAsText) {
    for (const std::string words : {"a: b", "# no", "[x", "null", "~", "it's \"so\"", " wide ", "a, b", "*star",
                                    "two\nlines", "- dash", "渔船", "back\\slash", "@home", "a #b"}) {
        for (const char* text : {"entities:\n  - name: A\n", "entities: [{name: A}]"}) {
            EXPECT_EQ(Draft(afterSetting(text, firstEntity() / "name", yamlText(words))).scalar(firstEntity() / "name"),
                      words);
        }
    }
}

TEST(Draft, FindsThePartAtAByte) {
    const Draft draft("name: a\nentities:\n  - name: A\n    route: [[1, 2], [3, 4]]\n");
    EXPECT_EQ(draft.pathAt(draft.text().find('3')).text(), "entities/0/route/1/0");
    EXPECT_EQ(draft.pathAt(draft.text().find("route")).text(), "entities/0/route");
    const Span span = draft.spanOf(firstEntity() / "route" / 1);
    EXPECT_EQ(draft.text().substr(span.begin, span.size()), "[3, 4]");
}

TEST(Splice, CutsNoCharacterOrLineEndInTwo) {
    EXPECT_EQ(spliceBetween("aéb", "aèb").text, "è");
    EXPECT_EQ(spliceBetween("a\r\nb", "a\nb").span, (Span{1, 3}));
}

TEST(Wording, KeepsTheSpellingOfWhatItReplaces) {
    EXPECT_EQ(quantityLike(3704, "1 nmi", 1), "2 nmi");
    EXPECT_EQ(timeLike(90min, "00:10:00"), "01:30:00");
    EXPECT_EQ(timeLike(90min, "10 min"), "1 h 30 min");
    EXPECT_EQ(timeLike(90s, "10"), "90");
    EXPECT_EQ(coordinateLike(-1.5, false, "1°06.6'W", 2), "1°30.0'W");
}

TEST(Completion, OffersTheKeysThatAPartStillLacks) {
    EXPECT_THAT(offered("dur|\n"), ElementsAre("duration: "));
    EXPECT_THAT(offered("entities:\n  - name: A\n    SPE|\n"), ElementsAre("speed: "));
    EXPECT_THAT(offered("entities:\n  - {name: A, sensors: [{ra|\n"), ElementsAre("range: "));
    EXPECT_THAT(offered("entities:\n  - name: A\n    |\n"), AllOf(Contains("route: "), Not(Contains("name: "))));
}

TEST(Completion, OffersNamesAndChoicesAsValues) {
    EXPECT_THAT(offered("entities:\n  - type: t|\n"), ElementsAre("tug"));
    EXPECT_THAT(offered("entities:\n  - route: [Ry|]\n"), ElementsAre("Ryde"));
    EXPECT_THAT(offered("entities:\n  - domain: s|\n"), ElementsAre("sea"));
    EXPECT_THAT(offered("# dur|\n"), ElementsAre());
}

}  // namespace
}  // namespace sandtable
