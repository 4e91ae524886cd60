// The built-in coasts and towns.
#include "tests/ui/map/map_fixture.h"

namespace sandtable {
namespace {

TEST_F(Map, ShowsKnownPlacesAsLandOrWaterAtEveryScale) {
    const std::vector<GeoPoint> land{{27, 2}, {-90, 0}, {-25, 135}, {75, -40}, {67.3, 180}, {-87, -180}};
    const std::vector<GeoPoint> water{{90, 0}, {0, 180}, {30, -40}, {43, 34}, {42, 50.5}, {42.8, -87}};
    for (const double scale : {0.01, 10.0, 2000.0, 8000.0, 1e9}) {
        for (const auto& [places, colour] : {std::pair(land, theme.land), std::pair(water, theme.sea)}) {
            for (const GeoPoint& place : places) {
                lookAt(place, scale);
                EXPECT_EQ(picture().pixel(kMiddle), colour.rgb()) << place.lat << ", " << place.lon << " at " << scale;
            }
        }
    }
}

TEST_F(Map, KnowsTheIsleOfWightFromTheSolent) {
    lookAt({50.7, -1.3}, 100);
    const QImage image = picture();
    EXPECT_EQ(image.pixel(pixelOf({50.66, -1.3})), theme.land.rgb());
    EXPECT_EQ(image.pixel(pixelOf({50.77, -1.22})), theme.sea.rgb());
}

TEST_F(Map, MarksAndNamesTowns) {
    lookAt({-31.953, 115.84}, 1500);  // Perth.
    const QImage bare = picture();
    view.setLayerVisible(MapLayer::Towns, true);
    const QRect nearby(kMiddle - QPoint(20, 12), QSize(80, 24));
    const QRect name = changedArea(bare.copy(nearby), picture().copy(nearby));
    EXPECT_NEAR(name.left(), 18, 4);
    EXPECT_GT(name.width(), 25);
}

TEST_F(Map, HasNoSeamsWhereTilesMeetInland) {
    for (const GeoPoint& corner : {GeoPoint{25, 0}, GeoPoint{-90, 0}, GeoPoint{-87, 180}, GeoPoint{-25, 130}}) {
        for (const double scale : {0.01, 0.7, 31.0}) {
            lookAt(alongGeodesic(corner, 33, 41.3 * scale).point, scale);
            const QImage aboveScaleBar = picture().copy(0, 0, 800, 540);
            QImage land = aboveScaleBar;
            land.fill(theme.land);
            EXPECT_TRUE(changedArea(land, aboveScaleBar).isNull()) << corner.lat << " at " << scale;
        }
    }
}

TEST_F(Map, ShowsTheGlobeForAnEmptyScenario) {
    publish();
    const QImage image = picture();
    for (const QPoint beside : {QPoint(400, 5), QPoint(400, 595), QPoint(100, 300), QPoint(700, 300)}) {
        EXPECT_EQ(image.pixel(beside), theme.space.rgb());
    }
    EXPECT_NE(image.pixel(400, 560), theme.space.rgb());
}

}  // namespace
}  // namespace sandtable
