#include <condition_variable>
#include <mutex>
#include <thread>

#include <gtest/gtest.h>

#include "core/kernel/context.h"
#include "tests/support/story.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

/// Every model at once, with many events in each batch.
const std::string kMelee = R"(
step: 500 ms
duration: 20 s
seed: 5
attributes: {calls: 0, last: nobody}
zones: [{name: area, circle: {center: [54, 8], radius: 6 km}}]
types:
  boat:
    within: area
    speed: {uniform: [20, 200]}
    heading: {uniform: [0, 360]}
    turn_rate: 20
    attributes: {fuel: {normal: [50, 5]}}
    resources: [{attribute: fuel, change: -1, per: 100 m}]
    radio: {range: 9 km, delay: {exponential: 1 s}, loss: 0.2}
    sensors: [{range: 700 m, probability: 0.5}]
    rules:
      - {when: detected, once: true, do: [{send: {to: Station, message: contact}}, {request: Station}, {follow: other}]}
      - {when: lost, do: [{set: {last: = self.name}, entity: world}]}
      - {when: served, do: [{lua: 'set{heading = math.random(360)}'}]}
      - {if: self.fuel < 30, do: [{remove: self}, {spawn: {type: boat}, entity: world}]}
entities:
  - name: Station
    position: [54, 8]
    service: {servers: 5, time: {exponential: 1 s}}
    rules: [{when: received, do: [{add: {calls: 1}, entity: world}]}]
  - {name: Boat, type: boat, count: 250})";

/// The same in the release build and in the unoptimised one under ThreadSanitizer.
constexpr std::string_view kMeleeFingerprint = "86705de78ea5a19a";

TEST(ForkJoin, GivesOneFingerprintForAnyThreadsOrderAndBuild) {
    for (const DispatchOptions& options :
         {DispatchOptions{1}, {2, 2}, {3, 2}, {8, 2}, {.threads = 1, .shuffle = 11}, {.threads = 3, .shuffle = 12}}) {
        Story story(kMelee, {}, options);
        EXPECT_EQ(story.until().world().fingerprint(), kMeleeFingerprint) << options.threads << " " << options.shuffle;
        EXPECT_GT(story.number("world", "calls"), 50);
        EXPECT_GT(story.log(LogKind::Removed).size(), 10U);
    }
}

TEST(ForkJoin, ACopyOfAWorldRunsBesideTheOriginal) {
    Story story(kMelee);
    World copy = story.until(8s).world();
    std::thread beside([&] {
        Dispatcher dispatcher({2, 2});
        while (copy.time() < 20s) {
            copy.advance(dispatcher);
        }
    });
    story.until();
    beside.join();
    EXPECT_EQ(copy.fingerprint(), story.world().fingerprint());
}

TEST(ForkJoin, GroupsReallyRunSideBySide) {
    std::mutex mutex;
    std::condition_variable arrival;
    std::set<std::thread::id> threads;
    Host host;
    for (Owner owner = 0; owner < 64; ++owner) {
        host.tasks(owner).at(1s, [&](Context&) {
            std::unique_lock lock(mutex);
            threads.insert(std::this_thread::get_id());
            arrival.notify_all();
            arrival.wait_for(lock, 2s, [&] { return threads.size() > 1; });
        });
    }
    Dispatcher({2, 2}).runUntil(host, 1s);
    EXPECT_EQ(threads.size(), 2U);
}

TEST(ForkJoin, EventsOfOneAffinityRunInOrderAndNeverSideBySide) {
    std::vector<std::vector<std::uint32_t>> seen(10);
    Host host;
    for (std::uint32_t i = 0; i < 2000; ++i) {
        host.scheduler().at(1s, makeEvent("x", [&seen, i](Context&) { seen[i % 10].push_back(i); }),
                            {.owner = i, .affinity = i % 10 * 100});
    }
    Dispatcher({.threads = 4}).runUntil(host, 1s);
    for (const auto& order : seen) {
        EXPECT_EQ(order.size(), 200U);
        EXPECT_TRUE(std::ranges::is_sorted(order));
    }
}

TEST(ForkJoin, TheFirstFailureInTheBatchIsTheOneReported) {
    for (const int threads : {1, 4}) {
        Host host;
        for (Owner owner = 0; owner < 500; ++owner) {
            host.tasks(owner).at(1s, [](Context& task) {
                if (task.owner() >= 123) {
                    throw std::runtime_error("no");
                }
            });
        }
        try {
            Dispatcher({.threads = threads}).runUntil(host, 1s);
            FAIL();
        } catch (const RunError& error) {
            EXPECT_TRUE(std::string(error.what()).ends_with("of owner 123)")) << error.what();
        }
    }
}

}  // namespace
}  // namespace sandtable
