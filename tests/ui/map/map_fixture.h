// A map by itself, with a frame that the test makes up.
#pragma once

#include <QApplication>
#include <QSignalSpy>
#include <QTest>
#include <QWheelEvent>

#include <gtest/gtest.h>

#include "core/playback/frame.h"
#include "ui/map/map_painter.h"
#include "ui/map/map_view.h"

namespace sandtable {

inline constexpr QPoint kMiddle(400, 300);
inline constexpr GeoPoint kOpenSea{-45, -125};

inline double apart(QPointF a, QPointF b) {
    return QLineF(a, b).length();
}

inline GeoPoint offshore(double heading, double distance) {
    return alongGeodesic(kOpenSea, heading, distance).point;
}

/// Of the pixels that differ.
inline QRect changedArea(const QImage& before, const QImage& after) {
    QRect area;
    for (int y = 0; y < before.height(); ++y) {
        for (int x = 0; x < before.width(); ++x) {
            if (before.pixel(x, y) != after.pixel(x, y)) {
                area |= QRect(x, y, 1, 1);
            }
        }
    }
    return area;
}

inline Setting::Zone zoneOf(const std::string& name, const std::vector<GeoPoint>& outline) {
    return {name, outline, {{outline}}};
}

class Map : public testing::Test {
protected:
    Map() {
        frame.setting = setting;
        frame.time = std::chrono::seconds(100);
        frame.roster.reach(0) = {.id = kWorldEntity, .alive = true};
        frame.legs.reach(0);
        frame.positions.emplace_back();
        view.resize(800, 600);
        view.show();
        view.setLayerVisible(MapLayer::Graticule, false);
        view.setLayerVisible(MapLayer::Towns, false);
    }

    EntityId add(const std::string& name, const GeoPoint& place, const std::string& side = "red") {
        const EntityId id{static_cast<std::uint32_t>(frame.positions.size()), 1};
        frame.roster.reach(id.index) = {.id = id, .name = name, .side = side, .domain = Domain::Sea, .alive = true};
        frame.legs.reach(id.index).from = place;
        frame.positions.push_back(toCentred(place));
        ++frame.rosterVersion;
        return id;
    }

    void publish() { view.setFrame(std::make_shared<Frame>(frame)); }
    void lookAt(const GeoPoint& place, double metresPerPixel) { view.setCamera({place, metresPerPixel, view.size()}); }
    QImage picture() { return view.grab().toImage(); }
    QPoint pixelOf(const GeoPoint& place) { return view.camera().project(toCentred(place)).toPoint(); }

    /// Publishes the frame, and looks at it at 100 m a pixel.
    QImage pictureOfOpenSea() {
        publish();
        lookAt(kOpenSea, 100);
        return picture();
    }

    /// Whether anything but sea is drawn within a few pixels.
    bool isMarked(const QImage& image, const GeoPoint& place) {
        const QImage patch = image.copy(QRect(pixelOf(place) - QPoint(4, 4), QSize(9, 9)));
        QImage sea = patch;
        sea.fill(theme.sea);
        return patch != sea;
    }

    void wheel(QPoint pixel, int notches) {
        QWheelEvent event(pixel, view.mapToGlobal(pixel), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &event);
    }

    void drag(QPoint from, QPoint to) {
        QTest::mousePress(&view, Qt::LeftButton, {}, from);
        QTest::mouseMove(&view, (from + to) / 2);
        QTest::mouseMove(&view, to);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
    }

    void hover(QPoint pixel) {
        QMouseEvent event(QEvent::MouseMove, pixel, view.mapToGlobal(pixel), Qt::NoButton, {}, {});
        QApplication::sendEvent(&view, &event);
    }

    EntityId click(QPointF pixel) {
        const QSignalSpy picks(&view, &MapView::picked);
        QTest::mouseClick(&view, Qt::LeftButton, {}, pixel.toPoint());
        EXPECT_EQ(picks.size(), 1);
        return picks.value(0).value(0).value<EntityId>();
    }

    const MapTheme theme;
    std::shared_ptr<Setting> setting = std::make_shared<Setting>();
    Frame frame;
    MapView view;
};

}  // namespace sandtable
