#include <gmock/gmock.h>

#include "core/editing/author.h"
#include "core/editing/clipping.h"
#include "core/editing/names.h"
#include "core/geo/wgs84.h"
#include "core/scenario/scenario.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr double kGrain = 120;

constexpr const char* kFleet = R"(duration: 10 min
types:
  tug: {domain: sea, speed: 8 kn, route: [Quay]}
places:
  Quay: [50.8, -1.1]  # home
zones:
  - {name: Bay, circle: {center: Quay, radius: 1 nmi}}
entities:
  - name: Ant
    type: tug
    position: {lat: 50.7, lon: -1.2}
  - name: Bee  # the second
    position: {from: Quay, range: 2 km, bearing: 90}
    rules: [{when: entered, zone: Bay, do: [{intercept: Ant}]}]
events:
  - {at: 1 min, entity: Ant, do: [{note: "= distance(self, entity('Bee')) / 2"}]}
)";

class Pieces : public testing::Test {
protected:
    Layout layout() const { return {draft_, nullptr}; }
    void move(const Path& corner, const Target& to) { moveCorners(draft_, layout(), {{corner, to}}, kGrain); }

    /// The fleet's text with these words for those.
    static std::string fleetWith(const std::string& old, const std::string& words) {
        std::string text = kFleet;
        return text.replace(text.find(old), old.size(), words);
    }

    Draft draft_{kFleet};
    Path ant_ = Path("entities") / 0;
    Path bee_ = Path("entities") / 1;
};

TEST_F(Pieces, APointKeepsTheFormThatItWasWrittenIn) {
    move(ant_ / "position", {{50.75, -1.25}});
    EXPECT_EQ(draft_.text(), fleetWith("lat: 50.7, lon: -1.2", "lat: 50.750, lon: -1.250"));
    draft_ = Draft(kFleet);
    move(bee_ / "position", {alongGeodesic({50.8, -1.1}, 180, 3000).point});
    EXPECT_EQ(draft_.text(), fleetWith("range: 2 km, bearing: 90", "range: 3 km, bearing: 180"));
}

TEST_F(Pieces, ARouteFromATypeChangesForOneEntityAlone) {
    move(ant_ / "route" / 0, {{50.9, -1}});
    EXPECT_EQ(draft_.text(), fleetWith("lon: -1.2}\n", "lon: -1.2}\n    route: [[50.900, -1.000]]\n"));
}

TEST_F(Pieces, ARadiusKeepsItsUnit) {
    setRadius(draft_, *layout().pieceAt(Path("zones") / 0), 2778, 10);
    EXPECT_EQ(draft_.text(), fleetWith("1 nmi", "1.5 nmi"));
}

TEST_F(Pieces, ANewNameReachesAllThatCitesIt) {
    renamePiece(draft_, layout(), *layout().pieceAt(bee_), "Wasp");
    renamePiece(draft_, layout(), *layout().pieceAt(ant_), "Fly");
    renamePiece(draft_, layout(), *layout().pieceAt(Path("places") / "Quay"), "Pier");
    renamePiece(draft_, layout(), *layout().pieceAt(Path("zones") / 0), "Cove");
    for (const char* name : {"Ant", "Bee", "Quay", "Bay"}) {
        EXPECT_THAT(draft_.text(), Not(HasSubstr(name)));
    }
    EXPECT_THAT(faultsOf(draft_.text()), IsEmpty());
    EXPECT_THROW(renamePiece(draft_, layout(), *layout().pieceAt(ant_), "Wasp"), Refusal);
}

TEST_F(Pieces, ANewNameReachesOnlyTheStringsInLuaThatNameIt) {
    // @ is the entity's name, and % the type's. Both are red at first, like the side.
    const std::string pattern = R"(types: {%: {}}
entities: [{name: @, type: %, side: red}]
measures:
  a: other.side == "red" and other.name == "@" and "@" ~= contacts(self)[1].name and self.type == "%"
  b: count{side = "red", type = "%"} + distance(entity "@", offset("@", 1, 2)) + count({name = '@'})
events:
  - do:
      - note: '= "red" .. " seen"'
      - lua: |
          send("@", "red", {name = "red"}, "@")  -- entity("red")
          if data.name == "red" then note("red") go{{1, 2}, "@"} spawn("%", "@", {side = "red"}) end
)";
    const auto with = [&](const std::string& entity, const std::string& type) {
        std::string text;
        for (const char c : pattern) {
            text += c == '@' ? entity : c == '%' ? type : std::string(1, c);
        }
        return text;
    };
    draft_ = Draft(with("red", "red"));
    renamePiece(draft_, layout(), *layout().pieceAt(ant_), "Fox");
    EXPECT_EQ(draft_.text(), with("Fox", "red"));
    renamePiece(draft_, layout(), *layout().pieceAt(Path("types") / "red"), "tug");
    EXPECT_EQ(draft_.text(), with("Fox", "tug"));
}

TEST_F(Pieces, WhatIsOnlyUsedComesAlongOnceAndIsNotSelected) {
    Draft other(blankScenario("Other"));
    const std::string text = clip(draft_, layout(), {ant_, bee_});
    EXPECT_EQ(paste(other, Layout(other, nullptr), text).size(), 3U);
    EXPECT_EQ(paste(other, Layout(other, nullptr), text).size(), 3U);
    EXPECT_THAT(faultsOf(other.text()), IsEmpty()) << other.text();
    EXPECT_EQ(other.count(Path("zones")), 1U);
    EXPECT_EQ(other.source(Path("places")), "{Quay: [50.8, -1.1]}");
}

TEST_F(Pieces, AZoneOrPlaceThatIsSelectedTooIsDuplicated) {
    const std::vector<Path> added =
        paste(draft_, layout(), clip(draft_, layout(), {bee_, Path("zones") / 0, Path("places") / "Quay"}));
    ASSERT_EQ(added.size(), 3U);
    EXPECT_EQ(draft_.scalar(added[2] / "rules" / 0 / "zone"), "Bay 2");
    EXPECT_EQ(draft_.scalar(added[2] / "position" / "from"), "Quay 2");
}

TEST_F(Pieces, ACopyStaysABlockWithItsCommentsAndItsMergeKey) {
    const std::string text =
        "entities:\n  - &base\n    name: A  # first\n    speed: &v 5\n  - <<: *base\n    name: B  # second\n"
        "  - name: C\n    side: red\n  - {name: D}\n";
    draft_ = Draft(text);
    const std::string copied = clip(draft_, layout(), {ant_, bee_, Path("entities") / 2});
    paste(draft_, layout(), copied);
    EXPECT_EQ(draft_.text(), text +
                                 "  - name: A 2  # first\n    speed: 5\n  - <<: *base\n    name: B 2  # second\n  - "
                                 "name: C 2\n    side: red\n");
    Draft other;
    paste(other, {}, copied);
    EXPECT_THAT(other.text(), HasSubstr("  - speed: 5\n    name: B  # second\n"));
}

TEST_F(Pieces, WhatWasAtADeletedPlaceStaysThere) {
    const GeoPoint before = layout().pieceAt(bee_)->corners[0].point;
    erase(draft_, layout(), {Path("places") / "Quay"});
    EXPECT_THAT(faultsOf(draft_.text()), IsEmpty());
    EXPECT_LT(metresApart(layout().pieceAt(bee_)->corners[0].point, before), 0.1);
    EXPECT_THAT(draft_.text(), HasSubstr("center: [50.8, -1.1]"));
}

TEST_F(Pieces, AnEntitysEventsGoWithIt) {
    erase(draft_, layout(), {ant_, bee_});
    EXPECT_EQ(draft_.text(), std::string(kFleet).substr(0, std::string(kFleet).find("entities:")));
}

TEST_F(Pieces, CopiesGetFreeNamesAndCiteEachOther) {
    const std::vector<Path> added = paste(draft_, layout(), clip(draft_, layout(), {ant_, bee_}));
    ASSERT_EQ(added.size(), 3U);
    EXPECT_EQ(draft_.scalar(added[1] / "rules" / 0 / "do" / 0 / "intercept"), "Ant 2");
    EXPECT_EQ(draft_.scalar(added[2] / "entity"), "Ant 2");
    EXPECT_THAT(draft_.text(), HasSubstr("name: Bee 2  # the second"));
    EXPECT_THAT(faultsOf(draft_.text()), IsEmpty());
}

TEST_F(Pieces, ACopyBringsWhatItUsesToAnotherScenario) {
    Draft other(blankScenario("Other"));
    paste(other, Layout(other, nullptr), clip(draft_, layout(), {ant_, bee_, Path("zones") / 0}));
    EXPECT_THAT(faultsOf(other.text()), IsEmpty()) << other.text();
    EXPECT_THROW(paste(other, Layout(other, nullptr), "Dear Sir,"), Refusal);
}

TEST(Author, EveryCommonTypeMakesAScenarioThatLoads) {
    Draft draft(blankScenario("New"));
    for (const Stencil& stencil : stencilsFor({})) {
        placeEntity(draft, Layout(draft, nullptr), stencil, "red", {{1, 2}}, kGrain);
    }
    EXPECT_EQ(loadScenarioText(draft.text(), "new.yaml").scenario->entities.size(), stencilsFor({}).size());
}

TEST(Author, FilesStayTheSameFilesFromAnotherFolder) {
    Draft draft("include: [lib/craft.yaml]  # shared\nterrain: hills.tif\ntracks: [{file: /data/a.gpx}, b.gpx]\n");
    rebase(draft, "/work/one", "/work/two");
    EXPECT_EQ(draft.text(),
              "include: [../one/lib/craft.yaml]  # shared\nterrain: ../one/hills.tif\n"
              "tracks: [{file: /data/a.gpx}, ../one/b.gpx]\n");
}

TEST(Author, AScenarioRoundATrackFileReadsItInTheSameWay) {
    const Scratch folder;
    const auto file = folder.write("a b.csv", "when,y,x\n01/02/2026 10:00,1,2\n01/02/2026 10:05,1.1,2\n");
    const LoadOptions options{
        .reading = {{"dates", "day-first"}, {"columns.lat", "y"}, {"columns.lon", "x"}, {"columns.time", "when"}}};
    const auto lone = loadScenario(file, options).scenario;
    const auto round = loadScenarioText(scenarioRound(*lone), folder.path("a b.yaml")).scenario;
    EXPECT_EQ(round->start, lone->start);
    EXPECT_EQ(inventory(*round), inventory(*lone));
}

}  // namespace
}  // namespace sandtable
