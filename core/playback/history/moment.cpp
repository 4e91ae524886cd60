#include "core/playback/history/moment.h"

#include <algorithm>

#include "core/playback/timing.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kTrailSamples = 240;
constexpr std::size_t kMostTrails = 3000;

}  // namespace

Moment::Moment(const std::shared_ptr<const Scenario>& scenario, const Workers* workers)
    : playhead(scenario, true, workers), plotter(*scenario) {
    const Time span = std::clamp<Time>(Time::fromTicks(scenario->duration.value_or(30min).ticks() / 3), 1min, 2h);
    trailInterval_ = Time::fromTicks(span.ticks() / static_cast<std::int64_t>(kTrailSamples));
}

void Moment::step(const Storyline& storyline, Dispatcher& dispatcher, const EventWatch& onEvent, Traffic* traffic,
                  Costs* costs) {
    MessageTrace trace;
    try {
        playhead.step(storyline, dispatcher, {&trace, onEvent, costs}, traffic);
    } catch (const RunError&) {
        log.append(playhead.fresh());
        throw;
    }
    const Charge logging(costs, kLogWork);
    log.append(playhead.fresh());
    if (trace.total > 0) {
        messages = std::make_shared<MessageTrace>(std::move(trace));
    }
    if (playhead.whole()) {
        const Charge charting(costs, kChartWork);
        plotter.sample(playhead.run());
        extendTrail();
    }
}

void Moment::extendTrail() {
    const World& world = playhead.world();
    if (trail.empty() || world.time() - trail.back()->time >= trailInterval_) {
        const std::vector<Vec3>& positions = world.bodies().positions();
        const auto count = static_cast<std::ptrdiff_t>(std::min(positions.size(), kMostTrails));
        trail.push_back(
            std::make_shared<TrailSample>(TrailSample{world.time(), {positions.begin(), positions.begin() + count}}));
        if (trail.size() > kTrailSamples) {
            trail.pop_front();
        }
    }
}

Moment Moment::toKeyframe() {
    packedLog.follow(log);
    LogBook own = std::exchange(log, {});
    Moment keyframe = *this;
    log = std::move(own);
    keyframe.playhead.dropFresh();
    return keyframe;
}

Moment Moment::restored() const {
    Moment moment = *this;
    moment.log = packedLog.unpack();
    return moment;
}

void Moment::weigh(Scales& scales) const {
    constexpr std::size_t kMessageBytes = 256;
    scales.add(sizeof(Moment) + playhead.post().size() + plotter.bytes() + trail.size() * sizeof(messages));
    playhead.world().weigh(scales);
    packedLog.weigh(scales);
    for (const auto& sample : trail) {
        scales.share(sample.get(), [&] { weighHeld(sample->positions, scales); });
    }
    if (messages) {
        scales.share(messages.get(), [&] { scales.add(messages->items.size() * kMessageBytes); });
    }
}

}  // namespace sandtable
