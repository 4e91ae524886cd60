// A timetable laid out in pixels: a strip for each row of each lane, on one time axis. For the window's thread.
#pragma once

#include <QRect>
#include <optional>
#include <span>

#include "core/schedule/timetable.h"
#include "ui/charts/trace.h"

class QPainter;

namespace sandtable {

struct Sheet {
    static constexpr int kStripHeight = 19;
    static constexpr int kHeadHeight = 26;
    static constexpr int kNarrowNames = 140;
    static constexpr int kWideNames = 208;

    struct Strip {
        std::uint32_t lane = 0;
        Lane::Row row = Lane::Movement;
        bool first = true;  ///< Of its lane.
    };

    /// A slot of a strip, or else the strip itself.
    struct Cell {
        int strip = -1;
        int slot = -1;

        friend bool operator==(const Cell&, const Cell&) = default;
    };

    /// Makes strips for the lanes whose name or side mentions the filter.
    void arrange(const QString& filter);

    int stripCount() const { return static_cast<int>(strips.size()); }
    const Lane& laneOf(int strip) const { return table.lanes[strips[strip].lane]; }
    std::span<const Slot> rowOf(int strip) const { return laneOf(strip).rows[strips[strip].row]; }

    /// Null if it is only a strip.
    const Slot* slotOf(Cell cell) const { return cell.slot < 0 ? nullptr : &rowOf(cell.strip)[cell.slot]; }

    /// The slot that is nearest in time. None in an empty strip.
    Cell nearest(int strip, Time time) const;

    int namesWidth() const { return size.width() < 4 * kWideNames ? kNarrowNames : kWideNames; }

    /// Where the view lies.
    QRect area() const;

    /// Cut off some way beyond the edges.
    double xOf(Time time) const;
    Time timeAt(double x) const;
    double secondsPerPixel() const { return view.length() / area().width(); }

    /// The round span to which times snap.
    Time grain() const;

    QRect rectOf(int strip) const;
    QRectF rectOf(Cell cell) const;

    /// Of moments that lie on each other it takes `favourite`, or else one that can be moved.
    Cell cellAt(QPoint pixel, Cell favourite) const;

    Timetable table;
    std::vector<Strip> strips;
    QSize size;
    int top = 0;  ///< The first strip in sight.
    TimeRange view;
};

/// What is drawn over a sheet.
struct SheetMarks {
    Time now;
    std::vector<bool> chosen;  ///< By topic.
    std::string entity;        ///< The one that is selected, of a group too.
    Sheet::Cell current;
    bool focused = false;
    std::optional<Time> shift;  ///< By which the current slot is being dragged.
    QString plate;              ///< Words beside the current slot.
    bool refusal = false;       ///< The plate tells why it stays.
    QString vacancy;            ///< Said in place of the lanes, while they have nothing to show.
};

/// It takes time in proportion to the pixels, however many lanes and slots there are.
void paintSheet(QPainter& painter, const Sheet& sheet, const SheetMarks& marks);

}  // namespace sandtable
