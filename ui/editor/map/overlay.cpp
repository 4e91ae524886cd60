#include "ui/editor/map/overlay.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/map/projection.h"
#include "ui/map/symbols.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr double kHandleRadius = 4;
constexpr double kShortestLegWithHandle = 44;  ///< Pixels.

}  // namespace

QString rangeText(double metres) {
    constexpr double kMile = 1852;
    const auto figures = [](double value) { return fixedText(value, value < 10 ? 2 : value < 1000 ? 1 : 0); };
    return (metres < 1000 ? fixedText(metres, metres < 10 ? 1 : 0) + " m" : figures(metres / 1000) + " km") + " · " +
           figures(metres / kMile) + " NM";
}

QString courseText(const GeoPoint& from, const GeoPoint& to) {
    const Course course = courseBetween(from, to);
    const double bearing = wrapHeading(std::round(course.startHeading * 10) / 10);
    return rangeText(course.distance) + " · " + fixedText(bearing, 1).rightJustified(5, '0') + "°";
}

std::vector<GeoPoint> circleOf(const GeoPoint& centre, double radius) {
    std::vector<GeoPoint> points;
    for (int bearing = 0; bearing < 360; bearing += 4) {
        points.push_back(alongGeodesic(centre, bearing, radius).point);
    }
    return points;
}

std::vector<QPolygonF> stretchesOf(const Camera& camera, const std::vector<GeoPoint>& points, bool closed) {
    std::vector<Vec3> line;
    for (std::size_t index = 1; index < points.size() + (closed && !points.empty() ? 1 : 0); ++index) {
        traceGeodesic(camera, points[index - 1], points[index % points.size()], line);
    }
    std::vector<QPolygonF> stretches;
    projectLine(camera, line, stretches);
    return stretches;
}

std::vector<GeoPoint> outlineOf(const Piece& piece) {
    std::vector<GeoPoint> points;
    if (piece.radius && !piece.corners.empty()) {
        points = circleOf(piece.corners.front().point, *piece.radius);
        points.push_back(points.front());
        return points;
    }
    std::ranges::transform(piece.corners, std::back_inserter(points), &Corner::point);
    const auto first =
        std::ranges::find_if(piece.corners, [](const Corner& each) { return each.kind != Corner::Kind::Start; });
    if (piece.closed && first != piece.corners.end()) {
        points.push_back(first->point);
    }
    return points;
}

std::optional<GeoPoint> midpointAfter(const Camera& camera, const Piece& piece, std::size_t corner) {
    const std::size_t next = piece.kind == Piece::Kind::Zone ? (corner + 1) % piece.corners.size() : corner + 1;
    if (next >= piece.corners.size()) {
        return std::nullopt;
    }
    const GeoPoint& from = piece.corners[corner].point;
    const Course course = courseBetween(from, piece.corners[next].point);
    if (course.distance < kShortestLegWithHandle * camera.metresPerPixel()) {
        return std::nullopt;
    }
    return alongGeodesic(from, course.startHeading, course.distance / 2).point;
}

GeoPoint radiusHandleOf(const Piece& zone) {
    return alongGeodesic(zone.corners.front().point, 90, *zone.radius).point;
}

Overlay::Overlay(QPainter& painter, const Camera& camera) : painter_(painter), camera_(camera) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(themeFont(kTextPixels, QFont::Medium));
}

std::optional<QPointF> Overlay::pixelOf(const GeoPoint& point) const {
    const Vec3 position = toCentred(point);
    return camera_.shows(position, 20) ? std::optional(camera_.project(position)) : std::nullopt;
}

void Overlay::piece(const Piece& piece, const std::vector<Path>& selection, bool withLine) {
    const auto isSelected = [&](const Path& path) { return std::ranges::find(selection, path) != selection.end(); };
    const bool picked = std::ranges::any_of(selection, [&](const Path& path) { return path.within(piece.path); });
    if (piece.corners.empty()) {
        return;
    }
    if (piece.kind == Piece::Kind::Place) {
        pin(piece.corners.front().point, qText(piece.name), picked);
        return;
    }
    if (picked || (withLine && piece.kind == Piece::Kind::Entity)) {
        line(outlineOf(piece), false, picked ? Style::Picked : Style::Plain);
    }
    for (std::size_t index = 0; index < piece.corners.size(); ++index) {
        const Corner& corner = piece.corners[index];
        const std::optional<GeoPoint> middle = picked ? midpointAfter(camera_, piece, index) : std::nullopt;
        if (const std::optional<QPointF> pixel = middle ? pixelOf(*middle) : std::nullopt) {
            painter_.setPen(QPen(mapTheme().accent, 1));
            painter_.setBrush(mapTheme().paper);
            painter_.drawEllipse(*pixel, kHandleRadius + 1, kHandleRadius + 1);
            painter_.drawLines(
                {QLineF(-2.5, 0, 2.5, 0).translated(*pixel), QLineF(0, -2.5, 0, 2.5).translated(*pixel)});
        }
        if (corner.kind == Corner::Kind::Start || (index == 0 && piece.kind == Piece::Kind::Entity)) {
            symbol(corner.point, piece.side, piece.domain);
            if (const std::optional<QPointF> pixel = picked ? pixelOf(corner.point) : std::nullopt) {
                band(QRectF(*pixel - QPointF(12, 12), QSizeF(24, 24)));
            }
        } else if (picked) {
            handle(corner.point, isSelected(corner.path));
        }
    }
    if (picked && piece.radius) {
        handle(radiusHandleOf(piece), false);
    }
}

void Overlay::line(const std::vector<GeoPoint>& points, bool closed, Style style) {
    const QColor ink = style == Style::Plain ? withOpacity(mapTheme().ghostText, 0.45) : mapTheme().accent;
    painter_.setPen(QPen(ink, style == Style::Plain ? 1 : 1.6, style == Style::Pending ? Qt::DashLine : Qt::SolidLine));
    for (const QPolygonF& stretch : stretchesOf(camera_, points, closed)) {
        painter_.drawPolyline(stretch);
    }
}

void Overlay::handle(const GeoPoint& point, bool filled) {
    if (const std::optional<QPointF> pixel = pixelOf(point)) {
        painter_.setPen(QPen(mapTheme().accent, 1.5));
        painter_.setBrush(filled ? mapTheme().accent : mapTheme().paper);
        painter_.drawRect(
            QRectF(-kHandleRadius, -kHandleRadius, 2 * kHandleRadius, 2 * kHandleRadius).translated(*pixel));
    }
}

void Overlay::pin(const GeoPoint& point, const QString& name, bool picked) {
    constexpr int kLongestName = 28;
    const std::optional<QPointF> pixel = pixelOf(point);
    if (!pixel) {
        return;
    }
    const QColor ink = picked ? mapTheme().accent : mapTheme().overlay;
    painter_.setPen(QPen(ink, 1.2));
    painter_.drawLine(*pixel, *pixel + kPinHead);
    painter_.setPen(QPen(mapTheme().paper, 1));
    painter_.setBrush(ink);
    painter_.drawEllipse(*pixel + kPinHead, 4.5, 4.5);
    const QString words = shortText(name, kLongestName);
    QRectF box(0, 0, painter_.fontMetrics().horizontalAdvance(words) + 10, 17);
    box.moveCenter(*pixel + kPinHead + QPointF(box.width() / 2 + (picked ? 7 : 2), 0));
    if (picked && !words.isEmpty()) {
        plate(box, words, mapTheme().paper, ink);
    } else if (std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(box); })) {
        painter_.setPen(ink);
        painter_.drawText(taken_.emplace_back(box), Qt::AlignCenter, words);
    }
}

void Overlay::symbol(const GeoPoint& point, const std::string& side, Domain domain) {
    if (const std::optional<QPointF> pixel = pixelOf(point)) {
        painter_.save();
        painter_.setOpacity(0.45);
        painter_.translate(*pixel);
        drawSymbol(painter_, {sideLook(side, mapTheme()), domain, 8}, mapTheme());
        painter_.restore();
    }
}

void Overlay::plate(QRectF box, const QString& words, const QColor& ink, const QColor& paper) {
    painter_.setPen(QPen(withOpacity(ink, 0.35), 1));
    painter_.setBrush(paper);
    painter_.drawRoundedRect(box, 4, 4);
    painter_.setPen(ink);
    painter_.drawText(box, Qt::AlignCenter, words);
}

void Overlay::label(const GeoPoint& point, const QString& words) {
    if (const std::optional<QPointF> pixel = pixelOf(point)) {
        QRectF box(*pixel + QPointF(14, -30), QSizeF(painter_.fontMetrics().horizontalAdvance(words) + 14, 21));
        box.moveRight(std::min(box.right(), camera_.viewport().right() - 2));
        box.moveTop(std::max(box.top(), 2.0));
        plate(box, words, theme().text, theme().surface);
    }
}

void Overlay::warning(const QString& words) {
    QRectF box(0, 0, painter_.fontMetrics().horizontalAdvance(words) + 20, 24);
    box.moveCenter({camera_.viewport().center().x(), 20});
    plate(box, words, theme().danger, theme().dangerWash);
}

void Overlay::band(const QRectF& box) {
    painter_.setPen(QPen(mapTheme().accent, 1));
    painter_.setBrush(withOpacity(mapTheme().accent, 0.08));
    painter_.drawRect(box);
}

void Overlay::crosshair(QPointF pixel) {
    painter_.setPen(QPen(mapTheme().text, 1));
    painter_.drawLines({QLineF(-12, 0, 12, 0).translated(pixel), QLineF(0, -12, 0, 12).translated(pixel)});
}

}  // namespace sandtable
