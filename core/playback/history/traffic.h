// The journal of nodes' messages. The post that follows a frame is filed under the frame's lineage and time, and once
// settled it never changes, so all else that is filed that way stays true. For any thread.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "core/playback/history/storyline.h"

namespace sandtable {

class Traffic {
public:
    Traffic() = default;
    Traffic(const Traffic& other);
    Traffic& operator=(const Traffic&) = delete;
    ~Traffic() = default;

    bool settled(Lineage lineage, Time time) const;

    /// Whether any frame is settled, and whether any has messages.
    bool begun() const;
    bool hasMessages() const;

    /// The latest time that is settled in any lineage; before 0 if there is none.
    Time reach() const;

    /// Also settles the lineage's earlier frames, as having none. It does nothing to a frame that is settled.
    void settle(Lineage lineage, Time time, std::string_view post);

    /// A frame that is not settled becomes so, with the post that another lineage has for that time, if any does.
    std::string take(Lineage lineage, Time time);

private:
    struct Lane {
        Time until = Time::fromTicks(-1);
        std::string bytes;
        std::vector<std::pair<Time, std::size_t>> ends;  ///< Of the frames that have any.

        std::string_view at(Time time) const;
        void add(Time time, std::string_view post);
    };

    mutable std::mutex mutex_;
    std::map<Lineage, Lane> lanes_;
    std::vector<Lineage> heard_;  ///< Those in which nodes have sent something, the latest last.
};

}  // namespace sandtable
