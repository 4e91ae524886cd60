// What the scheduler keeps about a pending event beside its place in the queue. Plain values, for any thread.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/kernel/time.h"

namespace sandtable {

/// Whose event it is. In a world this is the entity's index. Keep the numbers small: they index a table.
using Owner = std::uint32_t;

enum class AbortState : std::uint8_t {
    Running,
    AbortScheduled,  ///< When it is next due, its abort hook runs in place of `execute`.
    Aborted          ///< The hook has run, but the event cannot be deleted yet.
};

/// What may be said about an event when it is scheduled.
struct EventOptions {
    Owner owner = 0;
    std::int32_t priority = 0;  ///< Lower runs first.
    std::string group;
    std::optional<std::uint32_t> affinity;  ///< Events that share it never run side by side. Default: the owner.
    std::uint64_t argument = 0;             ///< Lets one payload serve many events.
    std::optional<std::uint64_t> luck;      ///< The key of its random draws. Default: drawn from whoever schedules it.
    bool task = false;                      ///< Subject to its owner's validator and to the calls for all tasks.
    bool listed = true;  ///< If not, only its handle reaches it, and no call for all of its owner's events does.
};

/// What each firing needs comes first, so that it lies in one cache line or two.
struct EventRecord {
    Time anchor;  ///< When it was meant to run; earlier than it is due only while a validator holds it back.
    Time period;  ///< Of its last repeat, or else its first delay.
    std::uint64_t repeats = 0;
    std::uint64_t luck = 0;
    std::uint64_t cause = 0;  ///< The host's mark, handed on to whatever the event schedules.
    Owner owner = 0;
    AbortState abort = AbortState::Running;
    bool enabled = true;
    bool task = false;
    bool finished = false;  ///< It will not run again, but cannot be deleted yet.
    bool listed = true;
    bool forced = false;  ///< It goes after its abort hook, deletable or not.
    std::uint32_t affinity = 0;
    std::uint32_t group = 0;  ///< An index into the scheduler's group names; 0 is none.
    Time added;
    std::uint64_t argument = 0;
};

}  // namespace sandtable
