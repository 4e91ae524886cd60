// What the map draws of a frame.
#include "tests/ui/map/map_fixture.h"
#include "ui/map/symbols.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

TEST_F(Map, ACloseRankOfSmallSymbolsIsABandOfTheirColour) {
    view.setLayerVisible(MapLayer::Labels, false);
    for (const int count : {300, 800, 2000}) {
        for (int i = static_cast<int>(frame.positions.size()); i <= count; ++i) {
            add("a", offshore(0, 10.0 * i));
        }
        const QImage image = pictureOfOpenSea();
        EXPECT_EQ(image.pixel(pixelOf(offshore(0, 5.0 * count))), theme.red.rgb()) << count;
    }
}

TEST_F(Map, NamesTheEntityUnderThePointerAndTheSelectedOneEvenWithLabelsOff) {
    const EntityId ship = add("Golden Hind", kOpenSea);
    view.setLayerVisible(MapLayer::Labels, false);
    EXPECT_FALSE(isMarked(pictureOfOpenSea(), offshore(90, 4000)));
    hover(kMiddle);
    EXPECT_TRUE(isMarked(picture(), offshore(90, 4000)));
    EXPECT_EQ(view.cursor().shape(), Qt::PointingHandCursor);
    hover({50, 50});
    EXPECT_FALSE(isMarked(picture(), offshore(90, 4000)));
    view.setSelected(ship);
    EXPECT_TRUE(isMarked(picture(), offshore(90, 4000)));
}

TEST_F(Map, PutsALabelOnTheOtherSideWhenANeighbourIsInTheWay) {
    add("Golden Hind", kOpenSea);
    EXPECT_FALSE(isMarked(pictureOfOpenSea(), offshore(270, 4000)));
    add("b", offshore(90, 4000));
    EXPECT_TRUE(isMarked(pictureOfOpenSea(), offshore(270, 4000)));
}

TEST_F(Map, WritesMarkupInANameAsItStands) {
    const QImage empty = pictureOfOpenSea();
    add("<b></b><i></i>", kOpenSea);
    EXPECT_GT(changedArea(empty, pictureOfOpenSea()).width(), 70);
}

TEST_F(Map, PointsAMoversSymbolAlongItsHeading) {
    view.setLayerVisible(MapLayer::Labels, false);
    const EntityId ship = add("a", kOpenSea);
    const QImage resting = pictureOfOpenSea();
    frame.legs.edit(ship.index) = {.from = kOpenSea, .start = frame.time, .heading = 270, .speed = 5};
    const QPoint pointer = changedArea(resting, pictureOfOpenSea()).center() - kMiddle;
    EXPECT_LT(pointer.x(), -8);
    EXPECT_NEAR(pointer.y(), 0, 1);
}

TEST_F(Map, DrawsEachLayerInItsPlaceUntilItIsSwitchedOff) {
    const EntityId ship = add("a", kOpenSea);
    frame.sketch.paths = {{ship, {kOpenSea, offshore(0, 20'000)}}};
    frame.sketch.rings = {{ship, 15'000, 135, 40}};
    frame.sketch.contacts = {{ship, add("b", offshore(45, 20'000))}};
    frame.trail = {std::make_shared<TrailSample>(TrailSample{90s, {{}, toCentred(offshore(270, 20'000))}})};
    setting->zones = {zoneOf("z", {offshore(180, 20'000), offshore(170, 28'000), offshore(190, 28'000)})};
    EXPECT_FALSE(isMarked(pictureOfOpenSea(), offshore(165, 10'000)));
    for (const auto& [layer, place] :
         {std::pair(MapLayer::Routes, offshore(0, 10'000)), std::pair(MapLayer::SensorRings, offshore(135, 10'000)),
          std::pair(MapLayer::Contacts, offshore(45, 10'000)), std::pair(MapLayer::Trails, offshore(270, 10'000)),
          std::pair(MapLayer::Zones, offshore(180, 25'000))}) {
        EXPECT_TRUE(isMarked(picture(), place)) << static_cast<int>(layer);
        view.setLayerVisible(layer, false);
        EXPECT_FALSE(isMarked(picture(), place)) << static_cast<int>(layer);
    }
}

TEST_F(Map, DrawsARouteAlongTheGeodesicAndNotAlongTheParallel) {
    frame.sketch.paths = {{add("a", {-45, -155}), {{-45, -155}, {-45, -95}}}};
    publish();
    // On a sphere the vertex is at atan(tan 45° / cos 30°) = 49.11°.
    lookAt({-47, -125}, 1500);
    EXPECT_TRUE(isMarked(picture(), {-49.11, -125}));
    EXPECT_FALSE(isMarked(picture(), {-45, -125}));
}

TEST_F(Map, ShowsTheWayAheadOfARecordedTrackOnlyWhileItIsSelected) {
    const EntityId ship = add("a", kOpenSea);
    frame.sketch.paths = {{ship, {kOpenSea, offshore(0, 20'000)}, true}};
    EXPECT_FALSE(isMarked(pictureOfOpenSea(), offshore(0, 10'000)));
    view.setSelected(ship);
    EXPECT_TRUE(isMarked(picture(), offshore(0, 10'000)));
}

TEST_F(Map, GivesANewcomerNoTrailOfItsRowsLastTenant) {
    frame.roster.edit(add("a", kOpenSea).index).born = 95s;
    frame.trail = {std::make_shared<TrailSample>(TrailSample{90s, {{}, toCentred(offshore(270, 20'000))}})};
    EXPECT_FALSE(isMarked(pictureOfOpenSea(), offshore(270, 10'000)));
}

TEST_F(Map, DrawsACrowdAsDotsThatCanBePickedAndAsSymbolsAgainCloseUp) {
    for (int i = 0; i < 5000; ++i) {
        add("e", offshore(i * 7.3, 20'000 + i * 4));
    }
    const EntityId loner = add("loner", kOpenSea, "blue");
    const QImage image = pictureOfOpenSea();
    EXPECT_EQ(image.pixel(kMiddle), theme.blue.rgb());
    EXPECT_FALSE(isMarked(image, offshore(90, 800)));
    EXPECT_EQ(click(kMiddle), loner);
    lookAt(kOpenSea, 10);
    EXPECT_TRUE(isMarked(picture(), offshore(90, 80)));
}

TEST_F(Map, PaintsOffScreenAtAnyPixelRatio) {
    view.setLayerVisible(MapLayer::Labels, false);
    pictureOfOpenSea();
    const MapScene empty = view.scene();
    add("a", offshore(90, 10'000));
    publish();
    MapPainter painter;
    for (const double ratio : {1.0, 1.5, 3.0}) {
        const QImage before = painter.paint(empty, ratio);
        const QRectF symbol = changedArea(before, painter.paint(view.scene(), ratio));
        EXPECT_EQ(before.size(), QSize(800, 600) * ratio);
        EXPECT_LT(apart(symbol.center(), QPointF(500, 300) * ratio), 1);
        EXPECT_NEAR(symbol.width() / ratio, 23, 2);
    }
}

TEST_F(Map, MovesAMessageAlongItsLineAndDrawsAnEffectOtherwise) {
    frame.sketch.flights = {{add("a", offshore(270, 20'000)), add("b", offshore(90, 20'000)), 0.25}};
    const QImage early = pictureOfOpenSea();
    frame.sketch.flights[0].share = 0.75;
    const QImage late = pictureOfOpenSea();
    const QRect moved = changedArea(early, late);
    EXPECT_NEAR(moved.left(), 300 - 6, 2);
    EXPECT_NEAR(moved.right(), 500 + 6, 2);
    EXPECT_TRUE(isMarked(late, kOpenSea));
    frame.sketch.flights[0].effect = true;
    EXPECT_EQ(pictureOfOpenSea().pixel(500, 300), theme.effect.rgb());
    EXPECT_NE(late.pixel(500, 300), theme.effect.rgb());
    view.setLayerVisible(MapLayer::Flights, false);
    EXPECT_FALSE(isMarked(picture(), kOpenSea));
}

TEST_F(Map, DrawsEveryPartOfAZoneButNotItsHolesAndDrawsOverlays) {
    const auto square = [](double bearing, double metres, double half) {
        const GeoPoint middle = offshore(bearing, metres);
        return std::vector<GeoPoint>{{middle.lat - half, middle.lon - half},
                                     {middle.lat - half, middle.lon + half},
                                     {middle.lat + half, middle.lon + half},
                                     {middle.lat + half, middle.lon - half}};
    };
    view.setLayerVisible(MapLayer::Graticule, false);
    setting->zones = {{"", square(0, 0, 0.1), {{square(0, 0, 0.1), square(0, 0, 0.03)}, {square(90, 25'000, 0.03)}}}};
    setting->overlays = {{"", Shape::Kind::Points, {{{offshore(270, 25'000)}}}},
                         {"", Shape::Kind::Lines, {{{offshore(0, 15'000), offshore(0, 3'000'000)}}}}};
    const QImage image = pictureOfOpenSea();
    EXPECT_FALSE(isMarked(image, kOpenSea));
    for (const GeoPoint& place :
         {offshore(0, 7000), offshore(90, 25'000), offshore(270, 25'000), offshore(0, 20'000)}) {
        EXPECT_TRUE(isMarked(image, place)) << place.lat << ", " << place.lon;
    }
    view.setLayerVisible(MapLayer::Overlays, false);
    EXPECT_FALSE(isMarked(picture(), offshore(270, 25'000)));
}

TEST_F(Map, NamesAZoneAboveItWhereNoEntityCoversTheName) {
    const QImage bare = pictureOfOpenSea();
    const std::vector<GeoPoint> square{offshore(45, 14'142), offshore(135, 14'142), offshore(225, 14'142),
                                       offshore(315, 14'142)};
    frame.setting = std::make_shared<Setting>(Setting{.zones = {zoneOf("Hold", square)}});
    EXPECT_NEAR(changedArea(bare, pictureOfOpenSea()).top(), 200 - 14, 5);
}

TEST(Symbols, TellSidesApartByShapeAndColourAndDomainsByGlyph) {
    const std::vector<std::string_view> sides{"blue", "red", "neutral", "", "pirates"};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            EXPECT_NE(sideColour(sides[i]), sideColour(sides[j]));
            EXPECT_NE(sideLook(sides[i], {}).shape, sideLook(sides[j], {}).shape);
            EXPECT_NE(symbolIcon("blue", static_cast<Domain>(i)).pixmap(16).toImage(),
                      symbolIcon("blue", static_cast<Domain>(j)).pixmap(16).toImage());
        }
    }
    EXPECT_EQ(sideColour("Blue"), sideColour("blue"));
    EXPECT_EQ(sideColour("green"), sideColour("neutral"));
}

}  // namespace
}  // namespace sandtable
