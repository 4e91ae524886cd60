// What a tool does with the clicks and keys that the map editor passes on. For the window's thread.
#pragma once

#include <QCoreApplication>
#include <QPointF>
#include <memory>

#include "core/editing/reshape.h"

namespace sandtable {

class Document;
class MapView;
class Overlay;

/// What all tools work on.
struct Bench {
    MapView& view;
    Document& document;

    /// How finely the user can point, in metres.
    double grain() const;

    /// Nothing beside the globe. Near a named place, it is that place.
    std::optional<Target> targetAt(QPointF pixel) const;
};

class Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)

public:
    explicit Tool(Bench bench) : bench_(bench) {}
    virtual ~Tool() = default;

    virtual QString hint() const = 0;

    /// What it has measured, for those who cannot see it on the map.
    virtual QString reading() const { return {}; }

    /// Returns whether the tool has done its work.
    virtual bool click(QPointF pixel, Qt::KeyboardModifiers modifiers) = 0;

    /// Whether a drag counts as a click at each of its ends. Otherwise it pans the map.
    virtual bool takesDrags() const { return false; }

    /// The user has no more points to give.
    virtual void finish() {}

    /// Of the last point.
    virtual void takeBack() {}

    /// `pointer` is where the next click would be.
    virtual void paint(Overlay& overlay, QPointF pointer) const = 0;

protected:
    const Bench& bench() const { return bench_; }

private:
    Bench bench_;
};

std::unique_ptr<Tool> makeEntityTool(Bench bench, const Stencil& stencil, const std::string& side);
std::unique_ptr<Tool> makeRouteTool(Bench bench);
std::unique_ptr<Tool> makeCircleTool(Bench bench);
std::unique_ptr<Tool> makePolygonTool(Bench bench);
std::unique_ptr<Tool> makePlaceTool(Bench bench);
std::unique_ptr<Tool> makeRuler(Bench bench);

}  // namespace sandtable
