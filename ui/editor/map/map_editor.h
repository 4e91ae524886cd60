// Turns the mouse and keys on the map into edits, through the tool in use. What it leaves alone pans and zooms as ever.
// For the window's thread.
#pragma once

#include <QObject>
#include <QRectF>
#include <cstdint>
#include <memory>
#include <optional>

#include "ui/editor/map/grips.h"
#include "ui/editor/map/selection.h"

class QContextMenuEvent;
class QDropEvent;
class QKeyEvent;
class QMouseEvent;
class QPainter;

namespace sandtable {

class MapEditor : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Select, Entity, Route, Circle, Polygon, Place, Ruler };

    /// The format of a drag that drops the entity which `place` has armed.
    static constexpr const char* kStencilDrag = "application/x-sandtable-type";

    /// The view owns it.
    MapEditor(MapView& view, Document& document);

    /// From here on it has the view's events before any other who is there.
    void attach();

    /// Otherwise only the ruler works.
    void setEditing(bool editing);

    Kind kind() const { return kind_; }
    void use(Kind kind);
    void place(const Stencil& stencil, const std::string& side);
    Selection& selection() { return selection_; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void toolChanged();
    void editingWanted();
    void formAsked();
    void menuAsked(QPoint pixel);

private:
    struct Press {
        QPointF pixel;
        std::optional<Grip> grip;
        bool moved = false;
    };

    bool selecting() const;
    void take(Kind kind, std::unique_ptr<Tool> tool);
    void click(QPointF pixel, Qt::KeyboardModifiers modifiers);
    void finish();
    void showHint();
    void dropGesture();
    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release(const QMouseEvent& event);
    bool doubleClick(const QMouseEvent& event);
    bool key(QKeyEvent& event);
    bool offerMenu(const QContextMenuEvent& event);
    bool takeDrag(QDropEvent& event);
    void pick(const Press& press, Qt::KeyboardModifiers modifiers);
    void paint(QPainter& painter);

    /// Under the mouse; or after a key, in the middle of the view.
    QPointF pointer() const;

    Bench bench_;
    Selection selection_;
    Kind kind_ = Kind::Select;
    std::unique_ptr<Tool> tool_;  ///< Null for Select.
    std::optional<Press> press_;
    std::optional<Drag> drag_;
    std::optional<QRectF> band_;
    std::optional<QPointF> mouse_;
    QString hint_;
    bool editing_ = false;
    bool holding_ = false;  ///< It has taken a press, so the moves and the release are its own too.
};

}  // namespace sandtable
