#include "core/playback/history/keyframes.h"

#include <algorithm>
#include <set>

namespace sandtable {

void Keyframes::offer(Moment& moment) {
    const Playhead& playhead = moment.playhead;
    const Key key{playhead.lineage(), playhead.time()};
    if (key != Key() && moment.work - moment.workKept < std::max(spacing_, copying_)) {
        return;
    }
    moment.workKept = moment.work;
    if (const auto later = kept_.lower_bound(key); later != kept_.end() && later->first.first == key.first) {
        return;  // This stretch was computed before, and has its keyframes.
    }
    const std::size_t before = ledger_.total();
    enter(kept_.emplace(key, moment.toKeyframe()).first->second);
    const std::size_t added = ledger_.total() - before;
    startBytes_ = key == Key() ? added : startBytes_;
    // Judged by size, because a timing of one copy could be far out.
    constexpr std::size_t kNanosecondsPerByte = 5;
    copying_ = std::chrono::nanoseconds(added * kNanosecondsPerByte);
    fit();
}

void Keyframes::offerPlots(const Moment& moment, const std::vector<Probe>& probes) {
    const auto found = kept_.find({moment.playhead.lineage(), moment.playhead.time()});
    if (found != kept_.end() && !found->second.plotter.covers(probes) && moment.plotter.covers(probes)) {
        ledger_.release(&found->second);
        found->second.plotter = moment.plotter;
        enter(found->second);
        fit();
    }
}

void Keyframes::enter(const Moment& moment) {
    ledger_.share(&moment, [&] { moment.weigh(ledger_); });
}

const Moment* Keyframes::latest(const Storyline& storyline, Time time,
                                const std::function<bool(const Moment&)>& suits) const {
    for (std::size_t stage = storyline.stageAt(time) + 1; stage-- > 0;) {
        const Lineage lineage = storyline.lineage(stage);
        auto each = std::make_reverse_iterator(kept_.upper_bound({lineage, std::min(time, storyline.endOf(stage))}));
        for (; each != kept_.rend() && each->first.first == lineage; ++each) {
            if (!suits || suits(each->second)) {
                return &each->second;
            }
        }
    }
    return nullptr;
}

void Keyframes::setBudget(std::size_t bytes) {
    if (std::exchange(budget_, bytes) < bytes) {
        spacing_ = kLeastSpacing;
    }
    fit();
}

void Keyframes::fit() {
    if (bytes() <= budget_) {
        return;
    }
    // Well below the budget, so that this is seldom needed.
    for (thin(); bytes() > budget_ / 5 * 4 && kept_.size() > kept_.count(Key()); thin()) {
        spacing_ += spacing_ / 4;
    }
}

void Keyframes::thin() {
    std::set<Key> needed{Key()};
    for (const Storyline& storyline : storylines_) {
        std::chrono::nanoseconds last{};
        for (std::size_t stage = 0; stage <= storyline.lastStage(); ++stage) {
            const auto end = kept_.upper_bound({storyline.lineage(stage), storyline.endOf(stage)});
            for (auto each = kept_.lower_bound({storyline.lineage(stage), Time()}); each != end; ++each) {
                if (needed.contains(each->first) || each->second.work - last >= spacing_) {
                    needed.insert(each->first);
                    last = each->second.work;
                }
            }
        }
    }
    std::erase_if(kept_, [&](const auto& keyframe) {
        if (needed.contains(keyframe.first)) {
            return false;
        }
        ledger_.release(&keyframe.second);
        return true;
    });
}

}  // namespace sandtable
