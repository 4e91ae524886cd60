// The curves of a part of a run, wherever the present is. Immutable once published, and then for any thread.
#pragma once

#include <vector>

#include "core/playback/view_request.h"

namespace sandtable {

struct ChartExcerpt {
    ChartSpan span;
    std::vector<Curve> curves;  ///< As in a frame. It lacks a probe that was asked for since.
};

}  // namespace sandtable
