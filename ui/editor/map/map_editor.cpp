#include "ui/editor/map/map_editor.h"

#include <QContextMenuEvent>
#include <QMimeData>
#include <QPainter>
#include <algorithm>

#include "core/playback/frame.h"
#include "ui/editor/document.h"
#include "ui/editor/map/overlay.h"
#include "ui/map/browse_tool.h"
#include "ui/map/crowd.h"
#include "ui/map/map_view.h"

namespace sandtable {
namespace {

/// Of more, only the selected ones are drawn over the map.
constexpr std::size_t kMostPiecesDrawn = 1000;
constexpr std::size_t kMostRoutesDrawn = 200;

bool adds(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

bool holds(const std::vector<Path>& paths, const Path& path) {
    return std::ranges::find(paths, path) != paths.end();
}

/// With about the room that their labels take.
void keepEntitiesClear(Overlay& overlay, const MapScene& scene) {
    constexpr QRectF kRoom(-60, -10, 140, 20);
    overlay.keepClear(QRectF(0, -100, scene.camera.viewport().width(), 120));  // The graticule's.
    for (std::size_t index = 1; scene.frame && index < std::min(scene.frame->roster.size(), kMostPiecesDrawn);
         ++index) {
        if (isOnMap(*scene.frame, scene.frame->roster[index].id)) {
            overlay.keepClear(kRoom.translated(scene.camera.project(scene.frame->positions[index])));
        }
    }
}

}  // namespace

MapEditor::MapEditor(MapView& view, Document& document) : QObject(&view), bench_{view, document}, selection_(bench_) {
    connect(&view, &MapView::painted, this, &MapEditor::paint);
    connect(&document, &Document::replaced, this, [this] { take(Kind::Select, nullptr); });
    connect(&document, &Document::changed, this, [this] {
        dropGesture();  // What it holds may have gone.
        showHint();
    });
    connect(&document, &Document::selectionChanged, this, &MapEditor::showHint);
    connect(&document, &Document::remarksChanged, this, &MapEditor::showHint);
}

void MapEditor::attach() {
    bench_.view.installEventFilter(this);
    bench_.view.setAcceptDrops(true);
}

void MapEditor::setEditing(bool editing) {
    editing_ = editing;
    take(Kind::Select, nullptr);
}

void MapEditor::use(Kind kind) {
    if (kind != Kind::Ruler) {
        emit editingWanted();
    }
    const std::array makers{makeRouteTool, makeCircleTool, makePolygonTool, makePlaceTool, makeRuler};
    if (kind < Kind::Route || kind == kind_) {
        take(Kind::Select, nullptr);
    } else {
        take(kind, makers[static_cast<int>(kind) - static_cast<int>(Kind::Route)](bench_));
    }
    bench_.view.activateWindow();
    bench_.view.setFocus();
}

void MapEditor::place(const Stencil& stencil, const std::string& side) {
    if (!editing_) {
        emit editingWanted();
    }
    if (editing_) {
        take(Kind::Entity, makeEntityTool(bench_, stencil, side));
        bench_.view.activateWindow();
        bench_.view.setFocus();
    }
}

void MapEditor::take(Kind kind, std::unique_ptr<Tool> tool) {
    kind_ = kind;
    tool_ = std::move(tool);
    dropGesture();
    showHint();
    bench_.view.setCursor(tool_ ? Qt::CrossCursor : Qt::ArrowCursor);
    emit toolChanged();
}

void MapEditor::dropGesture() {
    press_.reset();
    drag_.reset();
    band_.reset();
}

void MapEditor::showHint() {
    const QString hint = tool_ ? tool_->hint() : QString();
    if (std::exchange(hint_, hint) != hint) {
        bench_.view.setHint(hint);
    }
    if (tool_ && !tool_->reading().isEmpty()) {
        bench_.view.setAccessibleDescription(tool_->reading());
    }
    bench_.view.update();
}

bool MapEditor::selecting() const {
    return editing_ && !tool_;
}

QPointF MapEditor::pointer() const {
    return mouse_.value_or(bench_.view.camera().viewport().center());
}

bool MapEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool othersTool = bench_.view.scene().hint != hint_ && !bench_.view.scene().hint.isEmpty();
    if ((!editing_ && !tool_) || othersTool || bench_.view.window()->property("presenting").toBool()) {
        return false;
    }
    switch (event->type()) {
        case QEvent::MouseButtonPress:
            return press(*static_cast<QMouseEvent*>(event));
        case QEvent::MouseMove:
            return move(*static_cast<QMouseEvent*>(event));
        case QEvent::MouseButtonRelease:
            return release(*static_cast<QMouseEvent*>(event));
        case QEvent::MouseButtonDblClick:
            return doubleClick(*static_cast<QMouseEvent*>(event));
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
            return key(*static_cast<QKeyEvent*>(event));
        case QEvent::ContextMenu:
            return offerMenu(*static_cast<QContextMenuEvent*>(event));
        case QEvent::DragEnter:
        case QEvent::DragMove:
        case QEvent::Drop:
            return takeDrag(*static_cast<QDropEvent*>(event));
        case QEvent::Leave:
            mouse_.reset();
            return false;
        default:
            return false;
    }
}

void MapEditor::click(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    tool_->click(pixel, modifiers) ? take(Kind::Select, nullptr) : showHint();
}

void MapEditor::finish() {
    tool_->finish();
    take(Kind::Select, nullptr);
}

bool MapEditor::press(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        return false;
    }
    const std::optional<Grip> grip = selecting() ? gripAt(bench_, event.position()) : std::nullopt;
    press_ = {event.position(), grip};
    mouse_ = event.position();
    holding_ = tool_ ? tool_->takesDrags() : adds(event.modifiers()) || (grip && grip->kind != Grip::Kind::Inside);
    return holding_;
}

bool MapEditor::move(const QMouseEvent& event) {
    mouse_ = event.position();
    if (!event.buttons().testFlag(Qt::LeftButton)) {
        dropGesture();  // A dialog can swallow the release.
        holding_ = false;
        const auto grip = selecting() && !event.buttons() ? gripAt(bench_, *mouse_) : std::nullopt;
        if (!grip || grip->kind == Grip::Kind::Inside) {
            return false;
        }
        bench_.view.setPointer(mouse_);
        bench_.view.setCursor(grip->kind == Grip::Kind::Midpoint ? Qt::CrossCursor : Qt::SizeAllCursor);
        return true;
    }
    if (press_ && !press_->moved && (*mouse_ - press_->pixel).manhattanLength() > kClickSlack) {
        press_->moved = true;
        const Press begun = *press_;
        if (tool_ && tool_->takesDrags()) {
            click(begun.pixel, event.modifiers());
        } else if (selecting() && adds(event.modifiers())) {
            band_.emplace();
        } else if (begun.grip && begun.grip->kind != Grip::Kind::Inside) {
            const std::vector<Path>& selected = bench_.document.selection();
            if (selected.size() < 2 || !(holds(selected, begun.grip->picks()) || holds(selected, begun.grip->piece))) {
                bench_.document.select({begun.grip->picks()});
            }
            drag_.emplace(bench_, *begun.grip, begun.pixel);
        }
    }
    if (drag_) {
        drag_->moveTo(*mouse_);
    } else if (band_) {
        band_ = QRectF(press_->pixel, *mouse_).normalized();
    }
    bench_.view.setPointer(mouse_);
    return holding_;
}

bool MapEditor::release(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        return false;
    }
    const bool held = std::exchange(holding_, false);
    if (!press_) {
        return held;
    }
    const Press ended = *press_;
    const std::optional<Drag> drag = drag_;
    const std::optional<QRectF> band = band_;
    dropGesture();
    bench_.view.update();
    if (drag) {
        drag->drop();
    } else if (band) {
        bench_.document.select(piecesWithin(bench_, *band));
    } else if (tool_ && (!ended.moved || tool_->takesDrags())) {
        click(event.position(), event.modifiers());
    } else if (ended.moved) {
        return false;
    } else {
        pick(ended, event.modifiers());
    }
    return true;
}

void MapEditor::pick(const Press& press, Qt::KeyboardModifiers modifiers) {
    Document& document = bench_.document;
    std::vector<Path> paths = adds(modifiers) ? document.selection() : std::vector<Path>();
    const EntityId entity = bench_.view.scene().hovered;
    if (press.grip && (!entity || press.grip->kind != Grip::Kind::Inside)) {
        if (std::erase(paths, press.grip->picks()) == 0) {
            paths.push_back(press.grip->picks());
        }
        document.select(std::move(paths));
    } else if (!adds(modifiers)) {
        document.select({});
        emit bench_.view.picked(entity);  // One that the text does not give, such as a track's.
    }
}

bool MapEditor::doubleClick(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton) {
        return false;
    }
    holding_ = true;
    if (kind_ == Kind::Route || kind_ == Kind::Polygon) {
        finish();
        return true;
    }
    const std::optional<Grip> grip = selecting() ? gripAt(bench_, event.position()) : std::nullopt;
    if (grip && grip->kind != Grip::Kind::Inside) {
        emit formAsked();  // The first click has selected it.
        return true;
    }
    holding_ = tool_ != nullptr;
    return holding_;
}

bool MapEditor::key(QKeyEvent& event) {
    const int key = event.key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        mouse_.reset();
    }
    const bool own = key == Qt::Key_Escape ? tool_ || press_ : tool_ && (enter || key == Qt::Key_Backspace);
    if (!own) {
        return false;
    }
    event.accept();  // Or the window's shortcut would have it.
    if (event.type() == QEvent::ShortcutOverride) {
        return true;
    }
    if (key == Qt::Key_Escape) {
        take(Kind::Select, nullptr);
    } else if (!enter) {
        tool_->takeBack();
        showHint();
    } else if (mouse_ && (kind_ == Kind::Route || kind_ == Kind::Polygon)) {
        finish();  // Whoever gives points with the mouse means Enter as the end.
    } else {
        click(pointer(), event.modifiers());
    }
    return true;
}

bool MapEditor::offerMenu(const QContextMenuEvent& event) {
    if (tool_) {
        finish();
        return true;
    }
    const bool byMouse = event.reason() == QContextMenuEvent::Mouse;
    if (byMouse) {
        const std::optional<Grip> grip = gripAt(bench_, event.pos());
        if (!grip || !holds(bench_.document.selection(), grip->picks())) {
            bench_.document.select(grip ? std::vector{grip->picks()} : std::vector<Path>());
        }
    }
    emit menuAsked(byMouse ? event.pos() : bench_.view.rect().center());
    return true;
}

bool MapEditor::takeDrag(QDropEvent& event) {
    if (kind_ != Kind::Entity || !event.mimeData()->hasFormat(kStencilDrag)) {
        return false;
    }
    event.acceptProposedAction();
    mouse_ = event.position();
    event.type() == QEvent::Drop ? click(event.position(), {}) : bench_.view.update();
    return true;
}

void MapEditor::paint(QPainter& painter) {
    if ((!editing_ && !tool_) || bench_.view.window()->property("presenting").toBool()) {
        return;
    }
    painter.save();
    Overlay overlay(painter, bench_.view.camera());
    const Document& document = bench_.document;
    if (editing_) {
        const std::vector<Piece>& pieces = document.layout().pieces;
        const std::vector<Path> selected = drag_ ? std::vector<Path>() : document.selection();
        if (pieces.size() <= kMostPiecesDrawn) {
            keepEntitiesClear(overlay, bench_.view.scene());
            for (const Piece& piece : pieces) {
                overlay.piece(piece, selected, pieces.size() <= kMostRoutesDrawn);
            }
        } else if (const Piece* piece = selected.empty() ? nullptr : document.layout().pieceAt(selected.back())) {
            overlay.piece(*piece, selected, true);
        }
        if (document.fault()) {
            overlay.warning(document.standingIn() ? tr("The text has a fault, so there is no run yet.")
                                                  : tr("The text has a fault. This is the last good run."));
        }
    }
    if (drag_) {
        drag_->paint(overlay);
    } else if (band_) {
        overlay.band(*band_);
    } else if (tool_) {
        tool_->paint(overlay, pointer());
        if (!mouse_) {
            overlay.crosshair(pointer());
        }
    }
    painter.restore();
}

}  // namespace sandtable
