// Finds what is under the pointer while editing, and carries it through a drag. For the window's thread.
#pragma once

#include <cstdint>
#include <optional>

#include "ui/editor/map/tool.h"

namespace sandtable {

/// How many pixels from a handle or a line the pointer still has it.
constexpr double kGripReach = 8;

struct Grip {
    enum class Kind : std::uint8_t {
        Corner,    ///< Moves that point.
        Midpoint,  ///< Adds a point after the corner.
        Radius,
        Body,    ///< Moves the whole piece.
        Inside,  ///< Of a zone: a click picks it, but a drag pans the map.
    };

    Kind kind = Kind::Body;
    Path piece;
    Path corner;
    bool whole = false;  ///< The corner stands for its piece, as an entity's start does.

    /// What a click here selects.
    const Path& picks() const { return kind == Kind::Corner && !whole ? corner : piece; }
};

std::optional<Grip> gripAt(const Bench& bench, QPointF pixel);

/// The pieces that begin in the box; or if one is selected already, and only its later points lie there, those.
std::vector<Path> piecesWithin(const Bench& bench, const QRectF& box);

/// It lasts no longer than the document's layout.
class Drag {
    Q_DECLARE_TR_FUNCTIONS(Drag)

public:
    Drag(Bench bench, Grip grip, QPointF from);

    void moveTo(QPointF pixel);
    void paint(Overlay& overlay) const;

    /// Makes it an edit.
    void drop() const;

private:
    bool movesOnePoint() const;
    std::vector<Move> moves() const;

    Bench bench_;
    Grip grip_;
    QPointF offset_;  ///< From the pointer to the handle that it holds.
    GeoPoint from_;
    std::optional<Target> to_;
};

}  // namespace sandtable
