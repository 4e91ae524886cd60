// The map as a side sees it, and with another branch's ghosts.
#include "tests/ui/map/map_fixture.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

TEST_F(Map, ASidesViewIsTheSameWhateverTheOthersReallyDo) {
    const EntityId own = add("own", kOpenSea, "blue");
    const std::array others{add("held", {}), add("lost", {}), add("unseen", {})};
    frame.sideView = {
        "blue",
        {{others[0], toCentred(offshore(90, 9000)), 95s, true}, {others[1], toCentred(offshore(0, 9000)), 20s, false}}};
    const auto picturesIf = [&](double bearing, bool lostIsAlive) {
        frame.sketch = {};
        auto past = std::make_shared<TrailSample>(TrailSample{50s, frame.positions});
        for (const EntityId other : others) {
            const GeoPoint place = offshore(bearing + 20 * other.index, 15'000);
            frame.positions[other.index] = toCentred(place);
            frame.legs.edit(other.index) = {.from = place, .start = 100s, .heading = bearing, .speed = 10};
            past->positions[other.index] = toCentred(offshore(bearing, 20'000));
            frame.sketch.paths.push_back({other, {place, offshore(bearing, 90'000)}});
            if (lostIsAlive || other != others[1]) {
                frame.sketch.paths.push_back({own, {kOpenSea, place}});
            }
            frame.sketch.rings.push_back({other, 20 * bearing});
            frame.sketch.contacts.push_back({own, other});
            frame.sketch.flights.push_back({own, other, 0.5});
            frame.sketch.flights.push_back({other, own, bearing / 360, true});
        }
        frame.trail = {past};
        frame.roster.edit(others[1].index).alive = lostIsAlive;
        frame.setting = std::make_shared<Setting>(Setting{.extent = {toCentred(offshore(bearing, 90'000))}});
        publish();
        std::vector pictures{picture()};
        for (const EntityId other : others) {
            view.fit();
            view.setSelected(other);
            view.setFollowing(true);
            view.centreOn(other);
            pictures.push_back(picture());
        }
        lookAt(kOpenSea, 100);
        EXPECT_EQ(click(pixelOf(offshore(bearing + 20 * others[2].index, 15'000))), EntityId());
        EXPECT_EQ(click(pixelOf(offshore(0, 9000))), others[1]);
        view.setPointer(std::nullopt);
        return pictures;
    };
    EXPECT_TRUE(picturesIf(100, true) == picturesIf(200, false));
}

TEST_F(Map, ASidesViewIsNamedAndFadesAndDatesWhatWasLost) {
    add("own", offshore(270, 20'000), "blue");
    const EntityId other = add("other", kOpenSea);
    const QImage truth = pictureOfOpenSea();
    frame.sideView = {"blue", {{other, toCentred(kOpenSea), 95s, true}}};
    const QImage held = pictureOfOpenSea();
    const QRect middle(100, 100, 600, 400);
    EXPECT_TRUE(held.copy(middle) == truth.copy(middle));
    EXPECT_EQ(held.pixel(795, 10), theme.blue.rgb());

    frame.sideView->sightings[0].held = false;
    const QImage lost = pictureOfOpenSea();
    const QPoint tip = kMiddle + QPoint(0, 6);
    EXPECT_GT(qGray(lost.pixel(tip)), qGray(held.pixel(tip)) + 30);
    frame.time = 150s;
    EXPECT_GT(changedArea(lost, pictureOfOpenSea()).left(), kMiddle.x() + 40);  // After the name.
}

/// Compares the frame with a copy of itself, which the test may change.
Frame& compare(Frame& frame) {
    auto rival = std::make_shared<Frame>(frame);
    frame.outline = std::make_shared<Outline>(Outline{.branches = {{}, {.id = 2, .name = "Other"}}});
    frame.comparison = std::make_shared<Comparison>(Comparison{.other = 2});
    frame.rival = rival;
    return *rival;
}

TEST_F(Map, AGhostIsTiedToItsNamesakeWhateverItsRow) {
    add("Gone", offshore(180, 10'000));
    add("A", offshore(90, 20'000));
    const Frame theirs = frame;
    frame.roster.edit(1).name = "A";
    frame.positions[1] = toCentred(offshore(270, 20'000));
    frame.roster.edit(2).alive = false;
    compare(frame) = theirs;
    view.setLayerVisible(MapLayer::Labels, false);
    const QImage image = pictureOfOpenSea();
    EXPECT_TRUE(isMarked(image, offshore(90, 20'000)));
    EXPECT_TRUE(isMarked(image, kOpenSea)) << "half way between the two named A";
    EXPECT_TRUE(isMarked(image, offshore(180, 10'000)));
    EXPECT_FALSE(isMarked(image, offshore(243.4, 11'180))) << "half way between the two of row 1";
    EXPECT_EQ(click(pixelOf(offshore(90, 20'000))), EntityId());
}

TEST_F(Map, WhereBranchesAgreeOnlyTheLegendIsAdded) {
    add("A", kOpenSea);
    const QImage alone = pictureOfOpenSea();
    compare(frame);
    const QRect changed = changedArea(alone, pictureOfOpenSea());
    EXPECT_FALSE(changed.isEmpty());
    EXPECT_TRUE(QRect(0, 0, 200, 80).contains(changed));
}

TEST_F(Map, ThousandsOfGhostsAreDotsAndThoseOfAnotherTimeAreNotDrawn) {
    for (int i = 0; i < 3000; ++i) {
        add("E" + std::to_string(i), offshore(270, 20'000));
    }
    Frame& rival = compare(frame);
    std::ranges::fill(rival.positions, toCentred(offshore(90, 20'000)));
    const QImage image = pictureOfOpenSea();
    EXPECT_TRUE(isMarked(image, offshore(90, 20'000)));
    EXPECT_FALSE(isMarked(image, kOpenSea));
    rival.status.mode = Status::Mode::Seeking;
    EXPECT_FALSE(isMarked(pictureOfOpenSea(), offshore(90, 20'000)));
}

}  // namespace
}  // namespace sandtable
