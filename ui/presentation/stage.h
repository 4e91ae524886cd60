// What the audience sees: the map with a clock and captions, and controls that go when the mouse rests. For the
// window's thread.
#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace sandtable {

class CaptionBoard;
class MainWindow;
class MapView;
class Session;
class Timeline;

class Stage : public QWidget {
    Q_OBJECT

public:
    /// It covers the window's central widget. It holds `scenery`, which is or has the map, until that is taken back.
    Stage(MainWindow& window, QWidget* scenery);

    /// Hides the controls and the pointer, unless the controls are in use.
    void rest();

    /// Once the scenery is taken back. It is deleted later, as its own button may be calling.
    void retire();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    class Clock;

    void borrowKeys(MainWindow& window);
    void fillControls(MainWindow& window);
    void wake();
    void showFrame();
    QRect captionsBox(bool above) const;
    void placeCaptions();

    /// Moves the captions to the other edge if they hide an entity here and would hide none there.
    void uncoverEntities();

    Session& session_;
    MapView& map_;
    QWidget* scenery_;
    Clock* clock_;
    CaptionBoard* captions_;
    QWidget* controls_;
    Timeline* timeline_;
    QList<QWidget*> tabStops_;
    QList<QPointer<QAction>> mapActions_;  ///< Taken from the map meanwhile.
    bool captionsAbove_ = false;
    QTimer idle_;
    QTimer lookout_;
};

}  // namespace sandtable
