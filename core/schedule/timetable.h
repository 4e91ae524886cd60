// What each entity does when, over a whole run, and where the scenario's text gives those times. Plain values, for any
// thread.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/editing/path.h"
#include "core/kernel/time.h"

namespace sandtable {

class Draft;

/// The value in the text that sets when something happens or ends.
struct WrittenTime {
    /// Why there is no such value to change.
    enum class Hindrance : std::uint8_t {
        None,
        Parameter,
        Random,
        Computed,
        Included,  ///< Another file has it.
        Aliased,   ///< It is an alias of another key's value.
        Recorded,  ///< A track file gives it.
        Commanded,
        Scripted,
        Signalled,  ///< A rule runs when it is set off.
        Untimed,    ///< The waypoint has no `at`, or that has passed.
        Moved,      ///< An action has moved the event from the time that is written.
        Follows     ///< It ends when something else happens.
    };

    Hindrance hindrance = Hindrance::Follows;
    Path path;  ///< Ends in `at`, `after` or `wait`.
    Time value;
    std::string parameter;  ///< Such as "$start".
};

/// What any number of slots are about.
struct Topic {
    enum class Kind : std::uint8_t {
        Entity,  ///< That of a lane, or the world.
        Event,
        Timer,
        Rule,
        Command,
        Phase,
        Leg,
        Wait,
        Idle,
        Arrived,
        Heading,
        Track,
        Orbit,
        Intercept,
        Follow,
        Formation
    };

    Kind kind = Kind::Entity;
    std::string name;            ///< Its own, or that of the waypoint or the target. May be empty.
    std::string words;           ///< What an event, timer, rule or command does.
    std::uint32_t waypoint = 0;  ///< From 1.
    Path path;                   ///< Empty unless the scenario's own text has a part for it.
    WrittenTime timing;
};

/// A moment or a stretch in a lane.
struct Slot {
    enum class Manner : std::uint8_t {
        Plain,
        Appearance,  ///< The topic brings the lane's entity in.
        Displaced,   ///< An action has moved the event here.
        Fruitless,   ///< The event has its turn, and does nothing.
        Written,     ///< The event is due here, but an action moves it.
        Missed,      ///< It is due here, but is aborted before, or the run has ended.
        Ahead        ///< It is due here, beyond what has been computed.
    };

    Time from;
    Time to;
    std::uint32_t topic = 0;
    Manner manner = Manner::Plain;
};

struct Lane {
    enum Row : std::uint8_t { Movement, Phases, Events };

    std::string name;
    std::string side;
    std::uint32_t topic = 0;

    /// By Row, each in time order. Events are moments; the others are stretches that do not overlap.
    std::array<std::vector<Slot>, 3> rows;
};

struct Timetable {
    /// Why it goes no further than `end`.
    enum class Ending : std::uint8_t { Ended, Horizon, Unfinished, Limit, Failed };

    std::string text;  ///< The scenario's, for which the paths hold.
    std::vector<Topic> topics;
    std::vector<Lane> lanes;  ///< The world's, and then the entities' in the order in which they are met.
    Time end;
    Ending ending = Ending::Unfinished;
    std::string failure;

    /// Its topic's, or whatever else keeps this one slot in its place.
    WrittenTime::Hindrance hindranceOf(const Slot& slot) const;
    bool movable(const Slot& slot) const { return hindranceOf(slot) == WrittenTime::Hindrance::None; }

    /// Moves the slots that the value at `path` sets, as a guess at what the next forecast will find.
    void assume(const Path& path, Time value);
};

/// In the one unit of `like`, as in "90 s" or "1.5h", if that is no clumsier; otherwise as `timeLike` has it.
std::string timeSpeltLike(Time time, std::string_view like);

/// Writes the time in the spelling and the quotes of the one that it replaces. Throws Refusal.
void writeTime(Draft& draft, const Path& path, Time time);

}  // namespace sandtable
