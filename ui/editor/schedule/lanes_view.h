// The lanes of the schedule, to look through, to pick from and to re-time in. For the window's thread.
#pragma once

#include <QAbstractScrollArea>
#include <functional>

#include "ui/editor/schedule/sheet.h"

class QMenu;

namespace sandtable {

class Document;
class Session;

class LanesView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LanesView(Document& document, Session& session);

    /// It keeps the zoom, the lanes in sight and the current slot. The axis spans `planned` at least.
    void setTimetable(Timetable table, Time planned);
    void clear(const QString& vacancy);
    void setFilter(const QString& filter);
    void setNow(Time now);

    const Sheet& sheet() const { return sheet_; }
    const SheetMarks& marks() const { return marks_; }

    /// Whether the timetable is of the text as it stands, or has been adjusted to that.
    bool upToDate() const;

    /// While this holds, another timetable would take the slot from under the pointer.
    bool held() const { return grip_.has_value(); }

    /// A factor above 1 shows less time. It keeps `about` in place; by default the current slot or the present.
    void zoom(double factor, std::optional<Time> about = {});
    void showAll() { showRange({0, whole_}); }

    /// With what can be done to the current slot, and the zoom.
    void fillMenu(QMenu& menu);

signals:
    void released();
    void resized();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    using Cell = Sheet::Cell;

    /// A button that is held down.
    struct Grip {
        enum class Kind : std::uint8_t { Seek, Pan, Retime };

        Kind kind = Kind::Pan;
        double x = 0;  ///< On the screen, since picking may rearrange the window.
        double secondsPerPixel = 1;
        TimeRange view;
        bool moved = false;
    };

    // lanes_view.cpp
    void rearrange(const std::function<void()>& change);
    void showRange(TimeRange range);
    void pan(double seconds) { showRange({sheet_.view.from + seconds, sheet_.view.to + seconds}); }
    void fitScrollBars();
    int stripsInSight() const;
    void setCurrent(Cell cell);
    void bringIntoSight(Cell cell);
    void pick(Cell cell);
    Path pathOf(Cell cell) const;
    void markSelection();
    void followSelection();
    QString accountOf(Cell cell) const;
    QString obstacleTo(const Slot& slot) const;
    void say(const QString& words, bool refusal = false);
    void retime(Time value);

    // lanes_input.cpp
    std::function<void()> effectOf(const QKeyEvent& key);
    void walkStrips(int by);
    void walkSlots(int by);
    void nudge(int way);
    void reveal();
    void seek(Time time);
    void drag(double seconds);
    void letGo();
    QString tipAt(QPoint pixel) const;

    Document& document_;
    Session& session_;
    Sheet sheet_;
    SheetMarks marks_;
    QString filter_;
    double whole_ = 1;  ///< In seconds.
    std::optional<Grip> grip_;
    bool unfollowed_ = false;  ///< The selection has changed to parts that only the next timetable will have.
    bool picking_ = false;     ///< It is changing the selection, and so does not follow it.
    bool fitting_ = false;     ///< Likewise, the scroll bars.
};

}  // namespace sandtable
