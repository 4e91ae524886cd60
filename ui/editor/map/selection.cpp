#include "ui/editor/map/selection.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineF>
#include <algorithm>

#include "core/editing/author.h"
#include "core/editing/clipping.h"
#include "ui/editor/document.h"
#include "ui/map/map_view.h"

namespace sandtable {
namespace {

constexpr QPointF kBeside(28, 20);

std::vector<Path> piecesOnMap(const Layout& layout) {
    std::vector<Path> paths;
    for (const Piece& piece : layout.pieces) {
        if (piece.kind == Piece::Kind::Entity || piece.kind == Piece::Kind::Zone || piece.kind == Piece::Kind::Place) {
            paths.push_back(piece.path);
        }
    }
    return paths;
}

/// Round the list; from its first or last if it lacks `present`.
Path stepAlong(const std::vector<Path>& paths, const Path& present, int step) {
    const auto found = std::ranges::find(paths, present);
    if (found == paths.end()) {
        return step > 0 ? paths.front() : paths.back();
    }
    return paths[(found - paths.begin() + std::ssize(paths) + step) % std::ssize(paths)];
}

/// The first spot, on a line down to the right, where no piece begins.
GeoPoint freeSpot(const Camera& camera, const Layout& layout, const GeoPoint& wanted) {
    GeoPoint spot = wanted;
    const auto isThere = [&](const Piece& piece) {
        return !piece.corners.empty() &&
               courseBetween(piece.corners.front().point, spot).distance < 3 * camera.metresPerPixel();
    };
    const QLineF way({}, kBeside);
    for (std::size_t tries = 0; tries < layout.pieces.size() && std::ranges::any_of(layout.pieces, isThere); ++tries) {
        spot = alongGeodesic(spot, 90 - way.angle(), way.length() * camera.metresPerPixel()).point;
    }
    return spot;
}

}  // namespace

const Piece* Selection::last() const {
    const Document& document = bench_.document;
    return document.selection().empty() ? nullptr : document.layout().pieceAt(document.selection().back());
}

const Piece* Selection::entity() const {
    return last() && last()->kind == Piece::Kind::Entity ? last() : nullptr;
}

void Selection::selectAll() const {
    bench_.document.select(piecesOnMap(bench_.document.layout()));
}

void Selection::walkPieces(int step) const {
    if (const std::vector<Path> paths = piecesOnMap(bench_.document.layout()); !paths.empty()) {
        bench_.document.select({stepAlong(paths, last() ? last()->path : Path(), step)});
        bringIntoView();
    }
}

void Selection::walkCorners(int step) const {
    if (const Piece* piece = last(); piece && !piece->corners.empty()) {
        std::vector<Path> paths;
        std::ranges::transform(piece->corners, std::back_inserter(paths), &Corner::path);
        bench_.document.select({stepAlong(paths, bench_.document.selection().back(), step)});
        bringIntoView();
    }
}

void Selection::bringIntoView() const {
    const std::vector<const Corner*> corners = cornersOf(bench_.document.layout(), bench_.document.selection());
    Camera camera = bench_.view.camera();
    const auto shows = [&](const Corner* corner) { return camera.shows(toCentred(corner->point)); };
    if (!corners.empty() && std::ranges::none_of(corners, shows)) {
        camera.moveTo(corners.front()->point);
        bench_.view.setCamera(camera);
    }
}

void Selection::nudge(QPointF pixels) const {
    Document& document = bench_.document;
    const Camera& camera = bench_.view.camera();
    if (const std::optional<GeoPoint> to = camera.placeAt(camera.viewport().center() + pixels)) {
        document.edit(tr("Move"), [&](Draft& draft) {
            const Layout& layout = document.layout();
            moveCorners(draft, layout, shifted(cornersOf(layout, document.selection()), camera.centre(), *to),
                        bench_.grain());
        });
    }
}

bool Selection::copy() const {
    const Document& document = bench_.document;
    const std::string text = clip(document.draft(), document.layout(), document.selection());
    if (!text.empty()) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    }
    return !text.empty();
}

void Selection::cut() const {
    Document& document = bench_.document;
    if (copy()) {
        document.edit(tr("Cut"), [&](Draft& draft) {
            std::vector<Path> pieces;  // As the clipboard has them.
            for (const Path& path : document.selection()) {
                if (const Piece* piece = document.layout().pieceAt(path)) {
                    pieces.push_back(piece->path);
                }
            }
            sandtable::erase(draft, document.layout(), pieces);
            document.select({});
        });
    }
}

void Selection::paste(std::optional<GeoPoint> at) const {
    add(tr("Paste"), QGuiApplication::clipboard()->text().toStdString(), at);
}

void Selection::duplicate() const {
    const Document& document = bench_.document;
    add(tr("Duplicate"), clip(document.draft(), document.layout(), document.selection()), {});
}

void Selection::add(const QString& label, const std::string& clipping, std::optional<GeoPoint> at) const {
    Document& document = bench_.document;
    const bool added = document.edit(label, [&](Draft& draft) {
        const std::vector<Path> paths = sandtable::paste(draft, document.layout(), clipping);
        const Layout layout = document.layoutOf(draft);
        if (const std::vector<const Corner*> corners = cornersOf(layout, paths); !corners.empty()) {
            const GeoPoint from = corners.front()->point;
            const GeoPoint to = at ? *at : freeSpot(bench_.view.camera(), document.layout(), from);
            if (courseBetween(from, to).distance > 0) {
                moveCorners(draft, layout, shifted(corners, from, to), bench_.grain());
            }
        }
        document.select(paths);
    });
    if (added) {
        bringIntoView();
    }
}

void Selection::erase() const {
    Document& document = bench_.document;
    document.edit(tr("Delete"), [&](Draft& draft) {
        const Corner* corner = document.layout().cornerAt(document.selection().back());
        const bool pieceStays = document.selection().size() == 1 && corner &&
                                (corner->kind == Corner::Kind::Waypoint || corner->kind == Corner::Kind::Vertex);
        sandtable::erase(draft, document.layout(), document.selection());
        document.select(pieceStays ? std::vector{last()->path} : std::vector<Path>());
    });
}

}  // namespace sandtable
