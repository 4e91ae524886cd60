// Names the sides, the kinds of symbol, the lines and the zones that the map shows. For one thread at a time.
#pragma once

#include <QRectF>
#include <QStringList>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/world/domain.h"
#include "ui/map/symbols.h"
#include "ui/map/theme.h"

class QFont;

namespace sandtable {

struct MapScene;

class MapLegend {
public:
    enum class Detail : std::uint8_t { Symbols, Lines };

    MapLegend() = default;
    explicit MapLegend(const MapTheme& theme, Detail detail = Detail::Symbols) : theme_(theme), detail_(detail) {}

    /// Adds what is in sight. Nothing is ever dropped, so a film's legend does not flicker.
    void survey(const MapScene& scene);

    /// In the corner where it hid least when it first appeared. Empty if there is nothing to name.
    QRectF box() const { return box_; }
    void paint(QPainter& painter, const QFont& font) const;
    QStringList texts() const;

private:
    enum class Figure : std::uint8_t { Route, Trail, Ring, Contact, Message, Effect, Zone };

    struct Row {
        QString text;
        std::optional<Symbol> symbol;
        std::optional<Figure> figure;
        double top = 0;
    };

    void surveyFigures(const MapScene& scene);
    void drawFigure(QPainter& painter, Figure figure) const;
    void layOut(const MapScene& scene);
    void place(const MapScene& scene, QSizeF size);

    MapTheme theme_ = mapTheme();
    Detail detail_ = Detail::Symbols;
    std::set<Figure> figures_;
    std::set<std::string> sides_;
    std::set<Domain> domains_;
    std::set<std::size_t> zones_;
    std::vector<Row> rows_;
    std::optional<std::size_t> corner_;
    QRectF box_;
};

}  // namespace sandtable
