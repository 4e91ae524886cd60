// The moments of a history that are kept in memory. Any other is computed again from the nearest before it.
// For one thread.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "core/playback/history/ledger.h"
#include "core/playback/history/moment.h"

namespace sandtable {

/// They are spaced by the wall time that it takes to get from one to the next, so a seek back takes about as long
/// wherever it goes. When they outgrow the budget the spacing widens. The one at t = 0
/// is always kept and is not counted: it shares most of its memory with the run, and is the slowest to make again.
class Keyframes {
public:
    static constexpr std::chrono::milliseconds kLeastSpacing{15};

    explicit Keyframes(std::size_t budget) : budget_(budget) {}

    /// Keeps a copy if it is time for one.
    void offer(Moment& moment);

    /// If one is kept of this moment and lacks some of these probes, it gets the moment's plots.
    void offerPlots(const Moment& moment, const std::vector<Probe>& probes);

    /// The last on the storyline, up to a time, that suits. Null if there is none. It lasts until the next change.
    const Moment* latest(const Storyline& storyline, Time time,
                         const std::function<bool(const Moment&)>& suits = {}) const;

    /// Those that lie on none of these storylines are the first to go.
    void setStorylines(std::vector<Storyline> storylines) { storylines_ = std::move(storylines); }
    void setBudget(std::size_t bytes);

    std::size_t bytes() const { return ledger_.total() - std::min(ledger_.total(), startBytes_); }
    std::size_t count() const { return kept_.size(); }

private:
    using Key = std::pair<Lineage, Time>;

    void enter(const Moment& moment);
    void fit();
    void thin();

    std::map<Key, Moment> kept_;
    Ledger ledger_;
    std::vector<Storyline> storylines_{Storyline()};
    std::size_t budget_;
    std::size_t startBytes_ = 0;
    std::chrono::nanoseconds spacing_ = kLeastSpacing;
    std::chrono::nanoseconds copying_{};  ///< The least spacing at which copying is a small part of the work.
};

}  // namespace sandtable
