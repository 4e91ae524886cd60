#include "core/kernel/queue/event_queue.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <random>
#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "tests/queue/reference_queues.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using QueueSlot = EventQueue::Slot;
using Batch = std::vector<QueueSlot>;

constexpr std::int32_t kFirst = std::numeric_limits<std::int32_t>::min();
constexpr std::int32_t kLast = std::numeric_limits<std::int32_t>::max();
constexpr QueueSlot kMillion = 1'000'000;

class Idle final : public Event {
public:
    Outcome execute(Context& /*context*/) const override { return Outcome::done(); }
    std::string describe() const override { return "idle"; }
};

Batch take(EventQueue& queue, Time limit = Time::never()) {
    Batch batch{kMillion};
    const bool any = queue.takeBatch(limit, batch);
    EXPECT_EQ(any, !batch.empty());
    return batch;
}

/// Makes each call on the queue, on its latest copy and on both references, and requires that they all agree.
class Lockstep {
public:
    /// The seed picks the call, how often it is made, and the spread of its times and priorities.
    void play(std::uint32_t seed) {
        random_.seed(seed);
        const std::uint64_t call = below(16);
        const std::uint64_t repeats = 1 + below(std::uint64_t{1} << below(11));
        spreadBits_ = below(8) == 0 ? below(64) : below(34);
        grainBits_ = below(3) == 0 ? spreadBits_ - std::min(spreadBits_, below(4)) : 0;
        priorityKind_ = below(6);
        if (call == 0) {
            copy_ = queue_;
            std::swap(copy_, queue_);
            return;
        }
        const std::size_t enough = calls_ + repeats;
        while (calls_++ < enough) {
            playOne(call < 12 ? call : 1 + below(11));
        }
        RC_ASSERT(queue_.size() == known_.size());
        RC_ASSERT(queue_.staleCount() <= (2 * std::size_t{queue_.slotCount()}) + 64);
    }

    /// Re-times far more than it takes, as a model with time-outs does. The seed picks as for `play`.
    void churn(std::uint32_t seed) {
        random_.seed(seed);
        spreadBits_ = 4 + below(36);
        grainBits_ = below(3) == 0 ? spreadBits_ - below(4) : 0;
        priorityKind_ = below(6);
        while (known_.size() < 100) {
            push();
        }
        for (int call = 0; call < 2000; ++call) {
            playOne(below(12) == 0 ? 1 + below(11) : 4);
        }
    }

    void finish() {
        for (const Known& event : known_) {
            check(event);
        }
        while (!takeBatch(Time::never()).empty()) {
        }
        RC_ASSERT(queue_.staleCount() == 0U);
        for (const EventHandle handle : erased_) {
            RC_ASSERT(!queue_.contains(handle));
        }
    }

private:
    struct Known {
        EventHandle handle;
        Waiting place;
        EventPtr payload;
        bool taken = false;
    };

    std::uint64_t below(std::uint64_t bound) { return random_() % bound; }

    Time someTime() {
        const auto span = Time::fromTicks(
            static_cast<std::int64_t>(below(std::uint64_t{1} << spreadBits_) >> grainBits_ << grainBits_));
        return priorityKind_ == 5 && below(4) == 0 ? std::max(now_, Time::never() - span) : now_.laterBy(span);
    }

    std::int32_t somePriority() {
        constexpr std::array kUsual{kFirst, -1, 0, 1, kLast};
        if (priorityKind_ == 0) {
            return static_cast<std::int32_t>(random_());
        }
        return priorityKind_ == 1 ? kUsual[below(kUsual.size())] : 0;
    }

    void playOne(std::uint64_t call) {
        if (call <= 3 || known_.empty()) {
            push();
        } else if (call <= 5) {
            move(known_[below(known_.size())]);
        } else if (call == 6) {
            erase(below(known_.size()));
        } else if (call == 7) {
            const Time expected = tree_.first() ? tree_.first()->due : Time::never();
            RC_ASSERT(queue_.nextDue() == expected);
            RC_ASSERT(copy_.nextDue() == expected);
        } else {
            for (const QueueSlot slot : takeBatch(someTime())) {
                ++calls_;
                if (call <= 9) {
                    move(known_[indexOf_[slot]]);
                } else if (call == 10) {
                    erase(indexOf_[slot]);
                }
            }
        }
    }

    void push() {
        Known event{{}, {someTime(), somePriority(), ++sequence_}, std::make_shared<Idle>()};
        event.handle = queue_.push(event.place.due, event.place.priority, event.payload);
        RC_ASSERT(copy_.push(event.place.due, event.place.priority, event.payload) == event.handle);
        event.place.slot = event.handle.slot;
        tree_.add(event.place);
        heap_.add(event.place);
        indexOf_.resize(queue_.slotCount());
        indexOf_.at(event.handle.slot) = known_.size();
        known_.push_back(event);
    }

    void move(Known& event) {
        withdraw(event);
        event.place.due = someTime();
        event.place.sequence = ++sequence_;
        event.taken = false;
        queue_.move(event.handle.slot, event.place.due);
        copy_.move(event.handle.slot, event.place.due);
        tree_.add(event.place);
        heap_.add(event.place);
    }

    void erase(std::size_t index) {
        const EventHandle handle = known_[index].handle;
        withdraw(known_[index]);
        queue_.erase(handle.slot);
        copy_.erase(handle.slot);
        RC_ASSERT(!queue_.occupied(handle.slot));
        RC_ASSERT(known_[index].payload.use_count() == 1);
        erased_.push_back(handle);
        indexOf_[known_.back().handle.slot] = index;
        known_[index] = known_.back();
        known_.pop_back();
    }

    void withdraw(const Known& event) {
        check(event);
        if (!event.taken) {
            tree_.remove(event.place);
            heap_.remove(event.place);
        }
    }

    Batch takeBatch(Time limit) {
        const Batch batch = take(queue_, limit);
        RC_ASSERT(batch == takeReferenceBatch(tree_, limit));
        RC_ASSERT(batch == takeReferenceBatch(heap_, limit));
        RC_ASSERT(batch == take(copy_, limit));
        for (const QueueSlot slot : batch) {
            known_[indexOf_[slot]].taken = true;
            now_ = known_[indexOf_[slot]].place.due;
        }
        return batch;
    }

    void check(const Known& event) const {
        const QueueSlot slot = event.handle.slot;
        RC_ASSERT(queue_.contains(event.handle));
        RC_ASSERT(queue_.handle(slot) == event.handle);
        RC_ASSERT(queue_.taken(slot) == event.taken);
        RC_ASSERT(queue_.event(slot).get() == event.payload.get());
        RC_ASSERT((Waiting{queue_.due(slot), queue_.priority(slot), queue_.sequence(slot), slot}) == event.place);
    }

    EventQueue queue_;
    EventQueue copy_;
    TreeReference tree_;
    HeapReference heap_;
    std::vector<Known> known_;
    std::vector<std::size_t> indexOf_;
    std::vector<EventHandle> erased_;
    Time now_;
    std::uint64_t sequence_ = 0;
    std::size_t calls_ = 0;

    std::mt19937_64 random_;
    std::uint64_t spreadBits_ = 0;
    std::uint64_t grainBits_ = 0;
    std::uint64_t priorityKind_ = 0;
};

TEST(EventQueue, AgreesWithATreeAHeapAndItsOwnCopyOnRandomCalls) {
    rc::detail::TestParams params;
    params.seed = 1;
    params.maxSuccess = 300;
    const auto property = [] {
        const auto seeds = *rc::gen::container<std::vector<std::uint32_t>>(
            rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>())));
        Lockstep lockstep;
        for (const std::uint32_t seed : seeds) {
            lockstep.play(seed);
        }
        lockstep.finish();
    };
    // rc::check takes its seed only from the environment.
    rc::detail::TestListenerAdapter quiet;
    const auto result = rc::detail::checkProperty(rc::detail::toProperty(property), {}, params, quiet, {});
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
}

TEST(EventQueue, DefaultAndStaleHandlesMatchNothing) {
    EventQueue queue;
    EXPECT_FALSE(queue.contains({}));
    const EventHandle first = queue.push(1s, 0, nullptr);
    EXPECT_FALSE(queue.contains({}));
    queue.erase(first.slot);
    const EventHandle second = queue.push(1s, 0, nullptr);
    EXPECT_EQ(second.slot, first.slot);
    EXPECT_FALSE(queue.contains(first));
    EXPECT_TRUE(queue.contains(second));
}

TEST(EventQueue, PushesAtTheCurrentInstantFormLaterBatches) {
    EventQueue queue;
    queue.push(1s, 0, nullptr);
    queue.push(1s, 5, nullptr);
    EXPECT_EQ(take(queue), Batch{0});
    queue.push(1s, 5, nullptr);
    queue.push(1s, 0, nullptr);
    queue.push(1s, kFirst, nullptr);
    EXPECT_EQ(take(queue), Batch{4});
    EXPECT_EQ(take(queue), Batch{3});
    EXPECT_EQ(take(queue), (Batch{1, 2}));
    EXPECT_EQ(take(queue), Batch{});
}

TEST(EventQueue, EarlierTimesCanFollowALookAtTheEndOfTime) {
    EventQueue queue;
    for (QueueSlot i = 0; i < 100; ++i) {
        queue.push(Time::never(), 0, nullptr);
    }
    for (std::int64_t ticks = 100'000; ticks > 0; --ticks) {
        ASSERT_EQ(queue.nextDue(), ticks == 100'000 ? Time::never() : Time::fromTicks(ticks + 1));
        queue.push(Time::fromTicks(ticks), 0, nullptr);
    }
    for (QueueSlot slot = 100'099; slot >= 100; --slot) {
        ASSERT_EQ(take(queue), Batch{slot});
    }
    EXPECT_EQ(take(queue, Time::never() - 1ns), Batch{});
    EXPECT_EQ(take(queue).size(), 100U);
}

TEST(EventQueue, AMillionEventsAtOneInstantComeByPriorityThenInsertion) {
    EventQueue queue;
    std::array<Batch, 3> expected;
    for (QueueSlot slot = 0; slot < kMillion; ++slot) {
        queue.push(1s, static_cast<std::int32_t>(slot % 3), nullptr);
        expected[slot % 3].push_back(slot);
    }
    for (const Batch& batch : expected) {
        EXPECT_TRUE(take(queue) == batch);
    }
}

TEST(EventQueue, AMillionPushesAtTheCurrentInstantComeInOrder) {
    EventQueue queue;
    queue.push(1s, 0, nullptr);
    EXPECT_EQ(take(queue), Batch{0});
    Batch expected(kMillion);
    std::iota(expected.begin(), expected.end(), 1);
    for (QueueSlot i = 0; i < kMillion; ++i) {
        queue.push(1s, 0, nullptr);
        ASSERT_EQ(queue.nextDue(), Time(1s));
    }
    EXPECT_TRUE(take(queue) == expected);
}

TEST(EventQueue, AChainAtOneInstantOvertakesACrowdOfLaterPriority) {
    EventQueue queue;
    for (QueueSlot i = 0; i < 100'000; ++i) {
        queue.push(1s, 1, nullptr);
    }
    const QueueSlot link = queue.push(1s, 0, nullptr).slot;
    for (QueueSlot i = 0; i < 100'000; ++i) {
        ASSERT_EQ(take(queue), Batch{link});
        queue.move(link, 1s);
    }
    queue.erase(link);
    EXPECT_EQ(take(queue).size(), 100'000U);
}

TEST(EventQueue, EndlessRetimingLeavesFewStaleEntries) {
    EventQueue queue;
    for (QueueSlot i = 0; i < 256; ++i) {
        queue.push(1h, 0, nullptr);
    }
    std::size_t most = 0;
    for (QueueSlot i = 0; i < kMillion; ++i) {
        queue.move(i % 256, 1h + std::chrono::seconds(i));
        most = std::max(most, queue.staleCount());
    }
    EXPECT_LT(most, 3U * 256);
    for (QueueSlot i = kMillion - 256; i < kMillion; ++i) {
        ASSERT_EQ(take(queue), Batch{i % 256});
    }
    EXPECT_EQ(take(queue), Batch{});
}

TEST(EventQueue, SweepsStayRareWhateverTheRhythmOfRetiming) {
    for (int rhythm = 0; rhythm < 70; ++rhythm) {
        EventQueue queue;
        const QueueSlot regular = queue.push(1h, 0, nullptr).slot;
        const QueueSlot restless = queue.push(1h, 0, nullptr).slot;
        for (int round = 0; round < 60; ++round) {
            for (int i = 0; i < rhythm; ++i) {
                queue.move(regular, 1s);
                ASSERT_EQ(take(queue), Batch{regular});
            }
            queue.move(regular, 2h);
        }
        int sweeps = 0;
        for (int i = 0; i < 1000; ++i) {
            const std::size_t before = queue.staleCount();
            queue.move(restless, 1h);
            sweeps += queue.staleCount() <= before ? 1 : 0;
        }
        EXPECT_LT(sweeps, 30) << rhythm;
    }
}

TEST(EventQueue, UpcomingNamesTheSlotsThatAreTakenNext) {
    EventQueue queue;
    EXPECT_TRUE(queue.upcoming().empty());
    for (QueueSlot i = 0; i < 100; ++i) {
        queue.push(1s, static_cast<std::int32_t>(i), nullptr);
    }
    EXPECT_EQ(take(queue), Batch{0});
    EXPECT_EQ(queue.upcoming()[0].slot, 1U);
    EXPECT_EQ(queue.upcoming()[16].slot, 17U);
    EXPECT_EQ(queue.upcoming().size(), 99U);
}

TEST(EventQueue, AgreesWithBothReferencesWhileMostEventsAreParked) {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        Lockstep lockstep;
        for (std::uint32_t round = 0; round < 3; ++round) {
            lockstep.churn((seed * 3) + round);
            lockstep.play((seed * 3) + round);
        }
        lockstep.finish();
    }
}

TEST(EventQueue, EventsThatAreAlwaysPutOffLeaveNoMoreStaleEntries) {
    constexpr QueueSlot kCount = 1000;
    EventQueue queue;
    for (QueueSlot slot = 0; slot < kCount; ++slot) {
        queue.push(1s, 0, std::make_shared<Idle>());
    }
    const auto putOff = [&](Time due) {
        for (QueueSlot slot = 0; slot < kCount; ++slot) {
            queue.move(slot, due);
        }
    };
    for (int round = 2; round < 8; ++round) {
        putOff(std::chrono::seconds(round));
    }
    const std::size_t stale = queue.staleCount();
    putOff(20s);
    EXPECT_EQ(queue.staleCount(), stale);
    const Batch batch = take(queue);
    EXPECT_EQ(batch.size(), kCount);
    EXPECT_TRUE(std::ranges::is_sorted(batch));
    EXPECT_EQ(queue.nextDue(), Time::never());
}

}  // namespace
}  // namespace sandtable
