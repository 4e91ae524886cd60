// What the views get to see of the world at one logical frame. Immutable once published, and then for any thread.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/geo/shape.h"
#include "core/kernel/time.h"
#include "core/models/sighting.h"
#include "core/playback/history/findings.h"
#include "core/playback/history/outline.h"
#include "core/playback/log_book.h"
#include "core/playback/speed.h"
#include "core/world/column.h"
#include "core/world/entity.h"
#include "core/world/ground.h"
#include "core/world/leg.h"
#include "core/world/sketch.h"
#include "core/world/value.h"

namespace sandtable {

class Traffic;
struct ChartExcerpt;
struct MapFile;
struct QueueListing;
struct Timing;

/// What stays the same throughout a scenario.
struct Setting {
    struct Zone {
        std::string name;
        std::vector<GeoPoint> outline;   ///< Dense enough to join with straight lines; not closed. The largest part's.
        std::vector<Shape::Part> parts;  ///< Likewise, of all its parts and their holes.
    };

    std::string name;  ///< The file's name if the scenario has none.
    std::string description;
    std::string file;
    std::uint64_t seed = 0;
    Time step;
    std::optional<Time> end;
    std::optional<Time> start;  ///< The calendar time of t = 0, since 1970.
    std::vector<Zone> zones;
    std::vector<Shape> overlays;     ///< Only to be drawn. Their lines are not made dense.
    std::vector<Vec3> extent;        ///< Places that the whole story touches, for the first view of the map.
    std::vector<std::string> types;  ///< That a command can spawn, sorted.

    /// It is a recording that this engine computes differently, shown from its samples. There are positions,
    /// attributes, measures and the log, on every branch; there is no queue, and no command or save is taken.
    bool sampled = false;

    std::shared_ptr<const Terrain> terrain;  ///< Null if it has none, or is sampled.
    std::shared_ptr<const MapFile> basemap;
};

/// A number to plot.
struct Probe {
    enum class Source : std::uint8_t { Field, Measure, QueueDepth };

    Source source = Source::Field;
    std::string entity;  ///< By name, so that it outlasts a restart. Only for a field.
    std::string name;    ///< Of the field or the measure.

    friend bool operator==(const Probe&, const Probe&) = default;
};

/// A probe's values from the start of the run: a few thousand points at most, with every extreme kept.
struct Curve {
    struct Point {
        double time = 0;
        double value = 0;
    };

    Probe probe;
    Dimension dimension = Dimension::Number;
    std::vector<Point> points;
    bool complete = true;  ///< False while the part before the probe was asked for is being computed.
    std::string unit;      ///< Of a measure that is not in its dimension's own, such as "nmi".
};

/// Everything about the selected entity.
struct Inspection {
    struct Section {
        std::string title;  ///< "State", "Attributes", or a component's kind and name.
        std::vector<Field> fields;
        std::string prefix;  ///< Put before a numeric field's name, it makes the name of a probe.
    };

    EntityId entity;
    std::vector<Section> sections;
    std::shared_ptr<const QueueListing> timers;
};

/// Where entities were at an earlier time, by index. It covers the first few thousand, and says nothing about one
/// that was born later than `time`.
struct TrailSample {
    Time time;
    std::vector<Vec3> positions;
};

struct MessageLine {
    Time time;
    EntityId from;
    std::string sender;
    std::string kind;
    std::string text;
};

/// The messages of the latest logical frame that had any but the engine's own for movement.
struct MessageListing {
    Time time;
    std::size_t total = 0;
    std::vector<MessageLine> lines;  ///< The first few hundred, in the order in which they were applied.
};

/// Who waits for one service, and who is being served.
struct ServiceLine {
    struct Visit {
        EntityId customer;
        Time since;  ///< When it joined the line, or its service began.
        Time until;  ///< When its service will end.
        double priority = 0;
    };

    EntityId provider;
    std::vector<Field> figures;  ///< As the inspector has them: servers, waiting, mean_wait and so on.
    std::vector<Visit> busy;
    std::vector<Visit> waiting;  ///< In order. Like `busy`, only the first few hundred.
};

/// What one side knows of the others.
struct SideView {
    std::string side;
    std::vector<Sighting> sightings;
};

struct Status {
    enum class Mode : std::uint8_t {
        Paused,
        Playing,
        Reversing,  ///< Playing backwards.
        Seeking,    ///< Computing from `origin` to `target`. A short seek is over before any frame shows it.
        Ended,
        Failed  ///< Paused by a fault in the run.
    };

    Mode mode = Mode::Paused;
    double speed = 1;
    double achievedSpeed = 0;  ///< Measured over about the last second; 0 unless playing.
    double logicalRate = 0;    ///< Logical frames a second, likewise.
    Time origin;
    Time target;

    /// Why it failed; the text of the `stop` that ended it; or, while paused, the breakpoint that was met or the event
    /// that was just stepped over.
    std::string message;

    bool running() const { return mode == Mode::Playing || mode == Mode::Reversing || mode == Mode::Seeking; }
};

struct RecordingStatus {
    std::string file;      ///< That the history is being written to as it grows, if any.
    bool behind = false;   ///< What was played before the recording began is still being written.
    std::string failure;   ///< Why writing has stopped. The file holds what came before.
    bool unsaved = false;  ///< There are commands, branches or bookmarks that no recording holds.
};

struct Measurement {
    std::string name;
    std::optional<Value> value;  ///< None for nil, or while it cannot be computed.
};

struct Frame {
    std::shared_ptr<const Setting> setting;  ///< Another pointer means another scenario.
    std::uint64_t opening = 0;               ///< Rises with each scenario that is opened, but not with a revision.

    /// Rises whenever the past is another: with an opening, another branch, an undo. Within a run time may go either
    /// way, and the frame of one time always holds the same, but for commands given at the newest.
    std::uint64_t run = 0;
    std::uint64_t number = 0;  ///< Logical frames since t = 0. Repeats when only a request changed.
    Time time;
    Time now;               ///< The clock. Later than `time`, or equal, while a frame is being stepped through.
    bool midFrame = false;  ///< Only some events of a frame have run. A command goes back to the last whole frame.
    Time reached;           ///< How far this branch has been computed. A command before it starts a new branch.
    Status status;
    std::size_t pendingEvents = 0;

    /// By entity index. Row 0 is the world; rows that are not alive are to be passed over.
    Column<Identity> roster;
    Column<Leg> legs;
    std::vector<Vec3> positions;
    std::size_t living = 0;           ///< The world is not counted.
    std::uint64_t rosterVersion = 0;  ///< Differs, within a run, when an entity has come or gone.

    Sketch sketch;  ///< Of the first few thousand entities that have any, and of the selected one.
    std::vector<std::shared_ptr<const TrailSample>> trail;  ///< Oldest first.

    std::optional<Inspection> inspection;
    std::shared_ptr<const QueueListing> queue;       ///< Null unless asked for. The same pointer while unchanged.
    std::shared_ptr<const MessageListing> messages;  ///< Likewise, and null before the first message.
    std::vector<Curve> curves;                       ///< The queue's depth, the measures, then the probes asked for.
    std::shared_ptr<const ChartExcerpt> ahead;       ///< The same up to `reached`. Null until asked for and computed.
    std::shared_ptr<const ChartExcerpt> detail;      ///< Likewise, of the span asked for.

    std::vector<ServiceLine> lines;        ///< Of the first few hundred services, if asked for.
    std::vector<std::string> sides;        ///< All that have appeared in this run, sorted.
    std::optional<SideView> sideView;      ///< If asked for.
    std::shared_ptr<const Timing> timing;  ///< Likewise, and never of samples.

    LogBook log;                        ///< Up to this frame.
    std::vector<Measurement> measures;  ///< Their values at this frame.

    std::shared_ptr<const Outline> outline;              ///< The same pointer while unchanged; never null.
    std::shared_ptr<const std::vector<NoteMark>> notes;  ///< Likewise. Up to `reached`; thinned to about a thousand.
    std::shared_ptr<const Explanation> explanation;      ///< Likewise, but null unless asked for.
    std::shared_ptr<const Comparison> comparison;        ///< Likewise.
    RecordingStatus recording;
    std::shared_ptr<const Traffic> traffic;  ///< The journal of nodes' messages, which goes on growing. May be null.

    /// The compared branch: its entities, curves and measures. It is at this frame's time unless it has ended earlier,
    /// or its status is Seeking. Its ids are its own, so match entities by name.
    std::shared_ptr<const Frame> rival;

    /// A command given now would start a branch.
    bool inPast() const {
        const Journal& journal = outline->branch().journal;
        const Time whole = midFrame && now == time ? time - setting->step : time;
        return whole < reached || (!journal.empty() && journal.back().time > whole);
    }

    bool alive(EntityId entity) const {
        return entity.index < roster.size() && roster[entity.index].id == entity && roster[entity.index].alive;
    }

    /// Exact, and about half a microsecond: ask for the rows in sight, not for all.
    EntityState state(std::uint32_t index) const {
        EntityState state = legs[index].stateAt(time);
        state.position = grounded(state.position, roster[index].domain, setting ? setting->terrain.get() : nullptr);
        return state;
    }
};

}  // namespace sandtable
