// What the views want in each frame, beyond the entities' positions. A plain value, for any thread.
#pragma once

#include <optional>
#include <vector>

#include "core/playback/frame.h"
#include "core/playback/queue_listing.h"

namespace sandtable {

/// A part of a run's time, with both its ends.
struct ChartSpan {
    Time from;
    Time to;

    friend bool operator==(const ChartSpan&, const ChartSpan&) = default;
};

struct ViewRequest {
    EntityId selected;  ///< May be the world.
    bool queue = false;
    QueueFilter queueFilter;
    bool messages = false;
    bool lines = false;
    bool timing = false;
    std::string side;  ///< Whose view of the others to add, unless empty.
    std::vector<Probe> probes;
    bool ahead = false;               ///< The curves beyond the present, as far as the branch has been computed.
    std::optional<ChartSpan> detail;  ///< The curves of this span, thinned no more than it needs.

    friend bool operator==(const ViewRequest&, const ViewRequest&) = default;
};

}  // namespace sandtable
