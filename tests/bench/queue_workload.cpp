#include "tests/bench/queue_workload.h"

#include <array>
#include <cmath>
#include <random>
#include <utility>

#include <benchmark/benchmark.h>

#include "core/kernel/context.h"
#include "core/kernel/host.h"
#include "tests/bench/trial.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

class Holding final : public Event {
public:
    explicit Holding(Workload& workload) : workload_(workload) {}
    Outcome execute(Context& /*context*/) const override { return Outcome::again(workload_.nextDelay()); }
    std::string describe() const override { return "hold"; }

private:
    Workload& workload_;
};

class Repeating final : public Event {
public:
    explicit Repeating(Time period) : period_(period) {}
    Outcome execute(Context& /*context*/) const override { return Outcome::again(period_); }
    std::string describe() const override { return "repeat"; }

private:
    Time period_;
};

/// A contender that is filled and warmed up.
class QueueTrial final : public BenchTrial {
public:
    QueueTrial(Pattern pattern, std::uint32_t pending, const ContenderFactory& make)
        : workload_(pattern, pending, context_), contender_(make(workload_)), warmAt_(round().now) {}

    void measure(benchmark::State& state) override {
        std::int64_t firings = 0;
        while (state.KeepRunning()) {
            firings += round().firings;
        }
        state.SetItemsProcessed(firings * itemsPerFiring());
        // The same for all contenders, if they really do the same work.
        state.SetLabel("warm at " + secondsText(warmAt_) + " s");
    }

private:
    std::int64_t itemsPerFiring() const { return 1 + workload_.rearmings(); }

    /// Two items per pending event, so that a few rounds span a whole cycle of sorting and sweeping.
    Contender::Progress round() { return contender_->run(std::int64_t{2} * workload_.pending() / itemsPerFiring()); }

    Host host_;
    Outbox outbox_;
    Context context_{host_, outbox_};
    Workload workload_;
    std::unique_ptr<Contender> contender_;
    Time warmAt_;
};

}  // namespace

Workload::Workload(Pattern pattern, std::uint32_t pending, Context& context)
    : pattern_(pattern),
      rearmings_(pattern == Pattern::Cancel ? 9 : 0),
      context_(context),
      delays_(kDraws),
      victims_(kDraws),
      events_(pending) {
    std::mt19937_64 random(1);
    for (std::size_t i = 0; i < kDraws; ++i) {
        delays_[i] = Time::fromSeconds(-std::log(static_cast<double>((random() >> 11) + 1) * 0x1p-53));
        victims_[i] = static_cast<std::uint32_t>(random() % pending);
    }
    constexpr std::array<Time, 4> kPeriods{100ms, 200ms, 500ms, 1s};
    for (std::size_t i = 0; i < pending; ++i) {
        if (pattern == Pattern::Periodic) {
            events_[i] = std::make_shared<Repeating>(kPeriods[i % kPeriods.size()]);
        } else {
            events_[i] = std::make_shared<Holding>(*this);
        }
    }
}

bool enterTrial(const std::string& title, Pattern pattern, std::uint32_t pending, const ContenderFactory& make) {
    return enterTrial(title, [=] { return std::make_unique<QueueTrial>(pattern, pending, make); });
}

bool enterQueue(const std::string& name, const ContenderFactory& make) {
    constexpr std::array kPatterns{std::pair(Pattern::Hold, "hold"), std::pair(Pattern::Periodic, "periodic"),
                                   std::pair(Pattern::Cancel, "cancel")};
    for (const auto& pattern : kPatterns) {
        for (const std::uint32_t pending : {1'000U, 100'000U, 1'000'000U}) {
            const std::string title =
                std::string("queue/") + pattern.second + "/" + name + "/" + std::to_string(pending);
            enterTrial(title, pattern.first, pending, make);
        }
    }
    return true;
}

}  // namespace sandtable
