// The scenario's latest notes, large enough to be read across a room. They depend on the frame and the speed alone, so
// they follow a seek and a rewind as they follow play. For the window's thread.
#pragma once

#include <QPixmap>
#include <QWidget>
#include <vector>

namespace sandtable {

struct Frame;

struct Caption {
    QString speaker;  ///< Empty for the world.
    QString text;
    bool large = false;

    friend bool operator==(const Caption&, const Caption&) = default;
};

/// Oldest first: the notes of the last few seconds of watching at that speed, those of the newest time large. Failing
/// those, the last note; before the first, the scenario's description. A failure takes the place of all.
std::vector<Caption> captionsOf(const Frame& frame, double speed);

class CaptionBoard : public QWidget {
    Q_OBJECT

public:
    explicit CaptionBoard(QWidget* parent);

    void setCaptions(std::vector<Caption> captions);
    const std::vector<Caption>& captions() const { return captions_; }

    /// Its letters grow with the room. It takes the size that the captions need.
    void setRoom(QSize room);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        QString text;
        QFont font;
        QColor colour;
        QRect box;
    };

    void layOut();

    std::vector<Caption> captions_;
    QSize room_;
    std::vector<Line> lines_;
    QPixmap picture_;  ///< The map under it is painted 50 times a second. Null when out of date.
};

/// What words over the map stand on.
void paintStagePlate(QPainter& painter, const QRect& box);

}  // namespace sandtable
