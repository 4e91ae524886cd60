// Computes the curves that a frame does not carry itself: those beyond the present, and those of a short span in full
// detail. It runs the storyline again on the side, a frame at a time. For the thread of its reel.
#pragma once

#include <memory>
#include <optional>

#include "core/playback/chart_excerpt.h"
#include "core/playback/history/moment.h"

namespace sandtable {

class LiveReel;

class Charter {
public:
    /// Where the storyline's cursor is.
    struct Standing {
        Time now;
        Time reached;
        bool running = false;  ///< A detail that is there is then not made longer.
    };

    Charter(LiveReel& reel, Storyline storyline) : reel_(reel), storyline_(std::move(storyline)) {}

    void request(const ViewRequest& views);

    /// Whether some of what was requested is still to be computed, and a small part of that work.
    bool busy(const Standing& standing) const { return owesAhead(standing) || owesDetail(standing); }
    void work(const Standing& standing);

    /// Sets `ahead` and `detail` of a frame that has its curves and `reached`.
    void addTo(Frame& frame);

private:
    bool owesAhead(const Standing& standing) const;
    bool owesDetail(const Standing& standing) const;
    void workAhead(Time end);
    void workOnDetail(const ChartSpan& span, Time reached);
    bool shortOf(const Moment& moment, Time end) const;
    bool step(Moment& moment, const std::vector<Probe>& probes);

    LiveReel& reel_;
    Storyline storyline_;
    ViewRequest views_;

    // Each excerpt is shown until a better one is done, also when the request has changed.
    std::shared_ptr<const ChartExcerpt> ahead_;
    bool aheadSuits_ = false;
    std::optional<Moment> scout_;

    struct Survey {
        Moment moment;
        Plotter plotter;  ///< Of the span alone, so it is thinned less than the moment's own, or not at all.
    };
    std::shared_ptr<const ChartExcerpt> detail_;
    bool detailSuits_ = false;
    std::optional<Survey> survey_;
};

}  // namespace sandtable
