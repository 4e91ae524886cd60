// Works out what has changed from one frame to the next, once for all nodes, and what of that each is to be told.
// For the run's thread.
#pragma once

#include "core/cluster/nodes/wire.h"
#include "core/playback/log_book.h"
#include "core/world/world.h"

namespace sandtable {

class FrameChanges {
public:
    struct Row {
        EntityId id;  ///< None for a row without a living entity.
        bool newOwner = false;
        bool newLeg = false;
        bool newAttributes = false;
    };

    /// Unless the frame `follows` the last, nothing is known of it. Owners are looked up only if they may be `traded`.
    void turnTo(const World& world, const LogBook& log, bool follows, bool traded);

    const std::vector<Row>& rows() const { return rows_; }
    const std::string& node(std::uint32_t index) const { return last_[index].node; }
    const std::vector<LogLine>& lines() const { return lines_; }

    /// Worked out once a frame, however many nodes are told.
    const EntityState& state(const World& world, std::uint32_t index);

private:
    struct Last {
        Leg leg;
        std::vector<Field> attributes;
        std::string node;
    };

    struct Sighted {
        std::uint64_t turn = 0;
        EntityState state;
    };

    // Apart, because every node goes through all the rows in every frame.
    std::vector<Row> rows_;
    std::vector<Last> last_;
    std::vector<Sighted> states_;
    std::uint64_t turns_ = 0;
    Digests histories_{};
    std::vector<LogLine> lines_;
    std::uint64_t linesTold_ = 0;
};

/// What one node knows.
class NodeView {
public:
    NodeView() = default;

    /// Throws std::invalid_argument.
    explicit NodeView(const v1::Register& registration);

    void forget() { rows_.clear(); }

    /// Adds the entities and the lines, which it then knows.
    void tell(const World& world, FrameChanges& changes, v1::Frame& frame);

private:
    struct Row {
        EntityId id;
        bool picked = false;
        bool own = false;
        bool seen = false;
    };

    void tellRow(const World& world, std::uint32_t index, FrameChanges& changes, bool refresh, v1::Frame& frame);
    bool hears(const LogLine& line) const;

    std::string name_;
    EntityFilter filter_;
    std::uint32_t motionEvery_ = 0;
    bool wholeLog_ = false;
    std::vector<Row> rows_;
};

}  // namespace sandtable
