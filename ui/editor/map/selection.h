// What the user can do with the pieces that are selected on the map. For the window's thread.
#pragma once

#include <optional>

#include "ui/editor/map/tool.h"

namespace sandtable {

class Selection {
    Q_DECLARE_TR_FUNCTIONS(Selection)

public:
    explicit Selection(Bench bench) : bench_(bench) {}

    /// The last selected piece, if that is an entity.
    const Piece* entity() const;

    void selectAll() const;
    void walkPieces(int step) const;
    void walkCorners(int step) const;
    void nudge(QPointF pixels) const;

    /// Returns whether there was anything to copy.
    bool copy() const;
    void cut() const;

    /// Without a place, the pieces come where they were, or beside those that are there already.
    void paste(std::optional<GeoPoint> at = {}) const;
    void duplicate() const;
    void erase() const;

private:
    const Piece* last() const;
    void add(const QString& label, const std::string& clipping, std::optional<GeoPoint> at) const;
    void bringIntoView() const;

    Bench bench_;
};

}  // namespace sandtable
