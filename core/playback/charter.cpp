#include "core/playback/charter.h"

#include <algorithm>

#include "core/playback/history/live_reel.h"

namespace sandtable {

void Charter::request(const ViewRequest& views) {
    if (views.probes != views_.probes || views.ahead != views_.ahead) {
        aheadSuits_ = false;
        scout_.reset();
    }
    if (views.probes != views_.probes || views.detail != views_.detail) {
        detailSuits_ = false;
        survey_.reset();
    }
    views_ = views;
    if (!views.ahead) {
        ahead_.reset();
    }
    if (!views.detail) {
        detail_.reset();
    }
}

bool Charter::owesAhead(const Standing& standing) const {
    return views_.ahead && standing.now < standing.reached && (!aheadSuits_ || ahead_->span.to < standing.reached);
}

bool Charter::owesDetail(const Standing& standing) const {
    if (!views_.detail || views_.detail->from > standing.reached) {
        return false;
    }
    return !detailSuits_ || (!standing.running && detail_->span.to < std::min(views_.detail->to, standing.reached));
}

bool Charter::shortOf(const Moment& moment, Time end) const {
    const Playhead& playhead = moment.playhead;
    return playhead.whole() && (playhead.owes(storyline_) || (playhead.time() < end && !playhead.run().ended()));
}

bool Charter::step(Moment& moment, const std::vector<Probe>& probes) {
    try {
        reel_.step(moment, storyline_, probes);
        return true;
    } catch (const std::exception&) {
        return false;  // The curves end here. The fault is for the cursor to report, when it comes to it.
    }
}

void Charter::work(const Standing& standing) {
    if (views_.detail && owesDetail(standing)) {
        workOnDetail(*views_.detail, standing.reached);
    } else {
        workAhead(standing.reached);
    }
}

void Charter::workAhead(Time end) {
    const std::vector<Probe>& probes = views_.probes;
    if (!scout_) {
        const Moment* start =
            reel_.keyframes().latest(storyline_, end, [&](const Moment& each) { return each.plotter.covers(probes); });
        scout_.emplace(start ? start->restored() : Moment(reel_.scenario()));
        scout_->plotter.choose(probes, scout_->playhead);
    } else if (shortOf(*scout_, end)) {
        step(*scout_, probes);
    } else {
        ahead_ = std::make_shared<ChartExcerpt>(ChartExcerpt{{Time(), end}, scout_->plotter.curves()});
        aheadSuits_ = true;
        scout_.reset();
    }
}

void Charter::workOnDetail(const ChartSpan& span, Time reached) {
    const Time end = std::min(span.to, reached);
    if (!survey_) {
        const Moment* start = reel_.keyframes().latest(storyline_, span.from - reel_.setting()->step);
        survey_.emplace(Survey{start ? start->restored() : Moment(reel_.scenario()), Plotter(*reel_.scenario())});
        survey_->moment.plotter.choose({}, survey_->moment.playhead);
        survey_->plotter.choose(views_.probes, survey_->moment.playhead);
    } else if (Moment& moment = survey_->moment; shortOf(moment, end)) {
        if (step(moment, {}) && moment.playhead.time() >= span.from) {
            survey_->plotter.sample(moment.playhead.run());
        }
    } else {
        ChartExcerpt excerpt{{span.from, end}, survey_->plotter.curves()};
        for (Curve& curve : excerpt.curves) {
            curve.complete = true;  // What came before the span is no part of it.
        }
        detail_ = std::make_shared<ChartExcerpt>(std::move(excerpt));
        detailSuits_ = true;
        if (end == span.to) {
            survey_.reset();
        }
    }
}

void Charter::addTo(Frame& frame) {
    // What the newest frame has is what lies ahead after a seek back, so that is there at once.
    if (views_.ahead && !frame.midFrame && frame.time == frame.reached &&
        std::ranges::all_of(frame.curves, &Curve::complete)) {
        ahead_ = std::make_shared<ChartExcerpt>(ChartExcerpt{{Time(), frame.time}, frame.curves});
        aheadSuits_ = true;
        scout_.reset();
    }
    frame.ahead = ahead_;
    frame.detail = detail_;
}

}  // namespace sandtable
