#include "core/playback/recording/recorder.h"

#include <algorithm>
#include <array>

#include "core/playback/recording/format.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

/// In log lines or sampled entities. So much takes the writer a small part of a second.
constexpr std::size_t kHeaviestBatch = 30'000;

}  // namespace

Recorder::Recorder(const std::filesystem::path& file, const std::shared_ptr<const Scenario>& scenario,
                   std::function<void()> onNews)
    : step_(scenario->step), duration_(scenario->duration), writer_(file, scenario, std::move(onNews)) {}

/// A run gets up to about a thousand samples, fewer if it is crowded, at round times. A long one begins with more.
Time Recorder::sampleInterval(const World& world) const {
    constexpr std::array<Time, 16> kRound{1ms,  10ms, 100ms, 1s,    2s,    5s, 10s, 30s,
                                          1min, 2min, 5min,  10min, 30min, 1h, 6h,  24h};
    constexpr std::int64_t kRowsInAll = 500'000;
    const std::int64_t count =
        std::clamp<std::int64_t>(kRowsInAll / static_cast<std::int64_t>(world.living() + 1), 20, 1000);
    const std::int64_t least = std::min(std::min(duration_.value_or(Time::never()), Time(1000h)).ticks() / count,
                                        std::max(world.time(), Time(1min)).ticks() / (count / 10));
    const auto* round = std::ranges::lower_bound(kRound, Time::fromTicks(least));
    return roundUp(round != kRound.end() ? *round : roundUp(Time::fromTicks(least), 24h), step_);
}

bool Recorder::isNext(const Playhead& playhead) const {
    const auto previous = covered_.find(playhead.previousLineage());
    if (playhead.previousLineage() != playhead.lineage()) {
        return previous != covered_.end() && previous->second.until >= playhead.time() &&
               !covered_.contains(playhead.lineage());
    }
    return previous == covered_.end() ? playhead.lineage() == 0 && playhead.time() == Time()
                                      : playhead.time() - previous->second.until == step_;
}

void Recorder::witness(const Playhead& playhead) {
    if (writer_.failed() || !isNext(playhead)) {
        return;
    }
    const Lineage lineage = playhead.lineage();
    const Time time = playhead.time();
    const auto [covered, opensStage] = covered_.try_emplace(lineage);
    covered->second.until = time;
    dirty_ = true;

    auto stretch = std::ranges::find(batch_.stretches, lineage, &Batch::Stretch::lineage);
    if (stretch == batch_.stretches.end()) {
        stretch = batch_.stretches.insert(stretch, {.lineage = lineage, .first = time});
    }
    stretch->last = time;
    const FrameCheck check = checkOf(playhead.world());
    stretch->checks.append(check.begin(), check.end());
    stretch->lines.insert(stretch->lines.end(), playhead.fresh().begin(), playhead.fresh().end());
    batchWeight_ += playhead.fresh().size();
    if (playhead.previousLineage() == lineage && !playhead.post().empty()) {
        constexpr std::size_t kBytesPerLine = 200;
        stretch->posts.emplace_back(time - step_, playhead.post());
        batchWeight_ += playhead.post().size() / kBytesPerLine;
    }

    if (opensStage || playhead.run().ended() || time % sampleInterval(playhead.world()) == Time()) {
        covered->second.sampled = time;
        batch_.states.push_back({lineage, playhead.run()});
        constexpr std::size_t kEmptySample = 50;
        batchWeight_ +=
            kEmptySample + playhead.world().roster().size() + playhead.world().scheduler().queue().size() / 10;
    }
    if (batchWeight_ >= kHeaviestBatch) {
        batchWeight_ = 0;
        writer_.post(std::exchange(batch_, {}));
    }
}

std::optional<Time> Recorder::firstMissing(const Storyline& storyline, Time end) const {
    for (std::size_t stage = 0, last = storyline.stageAt(end); stage <= last; ++stage) {
        const auto covered = covered_.find(storyline.lineage(stage));
        if (covered == covered_.end()) {
            return stage == 0 ? Time() : storyline.endOf(stage - 1);
        }
        if (covered->second.until < std::min(end, storyline.endOf(stage))) {
            return covered->second.until + step_;
        }
    }
    return std::nullopt;
}

void Recorder::markEnd(const Playhead& playhead, bool resting) {
    constexpr auto kWaitPerEntity = 50us;
    const auto covered = covered_.find(playhead.lineage());
    const auto now = std::chrono::steady_clock::now();
    if (playhead.whole() && covered != covered_.end() && covered->second.until == playhead.time() &&
        covered->second.sampled != playhead.time() && (resting || now >= nextMark_)) {
        nextMark_ = now + kWaitPerEntity * playhead.world().living();
        covered->second.sampled = playhead.time();
        batch_.states.push_back({playhead.lineage(), playhead.run(), true});
        dirty_ = true;
    }
}

void Recorder::commit(const Outline& outline, bool publish, std::function<void(const std::string&)> done) {
    batch_.outline = outline;
    batch_.publish = publish;
    batch_.done = std::move(done);
    batchWeight_ = 0;
    dirty_ = false;
    committed_ = std::chrono::steady_clock::now();
    writer_.post(std::exchange(batch_, {}));
}

}  // namespace sandtable
