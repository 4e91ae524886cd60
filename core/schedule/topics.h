// Finds the parts of a scenario's text that lie behind what happens in its run, and numbers them as the topics of a
// timetable. For one thread.
#pragma once

#include <map>
#include <tuple>
#include <unordered_map>

#include "core/editing/draft.h"
#include "core/schedule/timetable.h"

namespace sandtable {

class Event;
struct Identity;
struct Scenario;

class Topics {
public:
    using Id = std::uint32_t;

    /// A part of the text, or else why the text has none.
    struct Site {
        Path path;
        WrittenTime::Hindrance absence = WrittenTime::Hindrance::Scripted;
    };

    /// The scenario's events get the first numbers, in their order.
    explicit Topics(const Scenario& scenario);

    const std::string& text() const { return draft_.text(); }
    const std::vector<Topic>& all() const { return topics_; }

    /// Of an event, a timer or a rule. Nothing for the engine's own events.
    std::optional<Id> of(const Event& event);

    /// To be called when routines may have been freed, as those of a command are.
    void forgetRoutines();

    /// One that the text does not time.
    Id plain(Topic::Kind kind, const std::string& name = {}, const Path& path = {});

    /// Where the keys stand of an entity that this event has brought in.
    Site entity(const Event* author, const Identity& entity);

    /// Where an entity's key stands, be that in its type.
    Site key(const Site& entity, std::string_view name) const;

    /// The `go` of the author that gave the entity a route of so many points.
    Site order(const Event& author, const std::string& entity, bool itsOwn, std::size_t points);

    /// The leg to a point of the route, or the wait there.
    Id waypoint(Topic::Kind kind, const Site& route, std::size_t index);

private:
    void index(const Node& node, const Path& path);
    Site siteAt(const Place& place) const;
    Site siteOf(const Event* author);
    WrittenTime timingAt(const Path& path) const;
    std::vector<Path> actionsWith(const Path& holder, std::string_view verb) const;
    std::string textAt(const Path& path) const;
    bool isOnePoint(const Path& route) const;
    Id add(Topic topic);

    const Scenario& scenario_;
    Draft draft_;
    std::map<std::pair<int, int>, Path> parts_;  ///< By line and column.
    std::vector<Topic> topics_;
    std::unordered_map<const Place*, std::optional<Id>> routines_;
    std::map<std::tuple<Topic::Kind, Path, std::string, std::string, std::uint32_t, WrittenTime::Hindrance>, Id> known_;
};

}  // namespace sandtable
