// The map with the panels docked round it. For the window's thread.
#pragma once

#include <QMainWindow>
#include <array>
#include <utility>
#include <vector>

namespace sandtable {

class MapView;
class Panel;
class Session;

class Workspace : public QMainWindow {
    Q_OBJECT

public:
    explicit Workspace(Session& session);

    MapView& map() const { return *map_; }
    const std::vector<QDockWidget*>& docks() const { return docks_; }

    /// A panel that the layout for editing shows in this area. One that comes later goes below it, or at the right
    /// and the bottom, behind it.
    QDockWidget* addEditorDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    static void bringForward(QDockWidget* dock);

    /// Puts every panel in its first place. Their sizes suit the window as it is now.
    void resetLayout();

    /// Playing and editing each have a layout of their own.
    void setEditing(bool editing);

    /// What `layoutFor` gave, for when that layout is first shown.
    void useLayout(const QByteArray& state, bool editing = false) { layouts_[editing ? 1 : 0] = state; }
    QByteArray layoutFor(bool editing) const;

    /// Whether a panel is still working out what to show.
    bool busy() const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The width, or at the top and bottom the height, that suits the docks of an area in a window of this size.
    int usualSize(Qt::DockWidgetArea area) const;
    void arrangeForPlaying();
    void arrangeForEditing();
    void restoreLayout();
    void keepRoomForMap();
    void leaveProblems();
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content);

    MapView* map_;
    std::vector<QDockWidget*> docks_;
    QDockWidget* entities_;
    QDockWidget* inspector_;
    QDockWidget* queue_;
    QDockWidget* charts_;
    QDockWidget* log_;
    QDockWidget* messages_;
    QDockWidget* lines_;
    QDockWidget* problems_;
    QDockWidget* why_;
    QDockWidget* branches_;
    QDockWidget* comparison_;
    QDockWidget* nodes_;
    QDockWidget* timing_;
    std::vector<std::pair<QDockWidget*, Qt::DockWidgetArea>> editorDocks_;
    std::array<QByteArray, 2> layouts_;
    bool editing_ = false;
    bool laidOut_ = false;
};

}  // namespace sandtable
