// Moving through a history: seeks, single events, breakpoints, and the memory that it keeps.
#include <gmock/gmock.h>
#include <malloc.h>

#include "core/playback/history/keyframes.h"
#include "tests/support/rig.h"

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // GCC has it, but not its header.
#endif

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using Mode = Status::Mode;
using testing::HasSubstr;

const std::string kErrands = R"(
step: 1 s
duration: 100 s
entities:
  - {name: A, position: [0, 0], speed: 10, heading: 90, attributes: {n: 0}}
  - {name: B, position: [0, 0], speed: 10, route: [[0, 0.005]]}
events:
  - {at: 4.25 s, entity: A, do: [{note: one}]}
  - {at: 4.25 s, entity: B, do: [{note: two}]}
  - {at: 10 s, every: 10 s, entity: A, name: count, do: [{add: {n: 1}}]}
  - {at: 30 s, entity: B, name: doomed, do: [{note: never}]}
  - {at: 25 s, entity: B, do: [{cancel: doomed}]})";

TEST(Seeking, GoesToTheFirstFrameAtOrAfterATimeAndBackFromTheEnd) {
    Rig rig(kErrands);
    EXPECT_EQ(rig.seek(4100ms).time, 5s);
    EXPECT_EQ(rig.seek(1h).status.mode, Mode::Ended);
    rig->stepBack();
    EXPECT_EQ(rig.frame().time, 99s);
    EXPECT_EQ(rig.frame().status.mode, Mode::Paused);
    EXPECT_EQ(rig.seek(-5s).time, 0s);
    EXPECT_EQ(rig.frame().reached, 100s);
    EXPECT_EQ(rig.frame().notes->size(), 2U);
    EXPECT_EQ(rig.log(), Lines());
}

TEST(Seeking, TheLatestWinsAndACancelledOneStopsWhereItHasGotTo) {
    Rig rig(kErrands);
    rig->seek(90s);
    for (int i = 0; i < 8; ++i) {
        rig->proceed();
    }
    EXPECT_EQ(rig->frame()->status.mode, Mode::Seeking);
    EXPECT_EQ(rig->frame()->status.target, 90s);
    EXPECT_THAT(rig->command(removeCommand("A")), HasSubstr("on its way"));
    rig->pause();
    EXPECT_EQ(rig.frame().time, 7s);
    rig->seek(80s);
    rig->seek(3s);
    EXPECT_EQ(rig.frame().time, 3s);
    EXPECT_EQ(rig.frame().reached, 7s);
}

TEST(Seeking, AProbeAskedForLateHasItsWholePastWhereverTheRunGoes) {
    const ViewRequest views{.probes = {{Probe::Source::Field, "A", "n"}, {Probe::Source::Field, "B", "lon"}}};
    Rig early(kErrands);
    early->request(views);
    Rig late(kErrands);
    for (Rig* rig : {&early, &late}) {
        rig->seek(35s);
        ASSERT_EQ(rig->command(setCommand("A", "n", "50")), "");
        rig->seek(90s);
    }
    late.seek(50s);
    late->request(views);
    for (const Time time : {50s, 80s, 35s, 12s, 100s}) {
        EXPECT_EQ(contentsOf(late.seek(time)), contentsOf(early.seek(time))) << spanText(time);
    }
}

TEST(Seeking, AFailedRunCanBeRewoundAndMendedByACommand) {
    Rig rig("{step: 1 s, duration: 9 s, events: [{at: 5.5 s, do: [{lua: error('boom')}]}]}");
    EXPECT_THAT(rig.play().status.message, HasSubstr("boom"));
    EXPECT_EQ(rig.play().status.mode, Mode::Failed);
    EXPECT_EQ(rig.seek(2s).status.mode, Mode::Paused);
    EXPECT_EQ(rig.seek(9s).reached, 5s);
    EXPECT_EQ(rig.command(rig.aimed(Command::Kind::Abort, "Lua")), "");
    EXPECT_EQ(rig.play().status.mode, Mode::Ended);
    EXPECT_EQ(rig->outline().branches.size(), 1U);
}

TEST(SteppingEvents, ShowsTheStateAfterEachAndChangesNothing) {
    Rig rig(kErrands);
    rig->request({.queue = true});
    const std::size_t pending = rig.frame().pendingEvents;
    rig->stepEvent();
    EXPECT_EQ(rig.log(), Lines{"4.25 A noted “one”"});
    EXPECT_EQ(rig.frame().status.message, "Ran for A: Note “one”");
    EXPECT_TRUE(rig.frame().midFrame);
    EXPECT_EQ(rig.frame().now, 4250ms);
    EXPECT_EQ(rig.frame().queue->rows.size(), pending - 1);
    rig->stepEvent();
    EXPECT_EQ(rig.log().size(), 2U);

    // It is the last of its frame, so the frame is whole.
    rig->stepEvent();
    EXPECT_EQ(rig.frame().time, 10s);
    EXPECT_FALSE(rig.frame().midFrame);
    EXPECT_EQ(rig.field("A", "n"), Value(1.0));
    rig.play();
    EXPECT_EQ(rig.fingerprint(), Story(kErrands).until().world().fingerprint());
}

TEST(SteppingEvents, AStepEitherWayLeavesAPartOfAFrameForAWholeOne) {
    Rig rig(kErrands);
    rig->stepEvent();
    rig->settle();
    rig->stepBack();
    EXPECT_EQ(rig.frame().now, 4s);
    EXPECT_EQ(rig.log(), Lines());
    rig->stepEvent();
    rig->settle();
    rig->step();
    EXPECT_EQ(rig.frame().now, 5s);
}

TEST(RunningUntil, AnEventStopsJustAfterItOrWhenItIsGone) {
    Rig rig(kErrands);
    rig->runUntil(rig.event("two").handle);
    EXPECT_EQ(rig.log().back(), "4.25 B noted “two”");
    rig->runUntil(rig.event("doomed: note").handle);
    EXPECT_EQ(rig.frame().now, 25s);
    EXPECT_THAT(rig.frame().status.message, HasSubstr("left the queue"));
}

TEST(Breakpoints, StopAtAKindAnEntityOrAConditionButNotASeek) {
    Rig rig(kErrands);
    rig->setBreakpoints({{.kind = LogKind::Arrived},
                         {.entity = "A"},
                         {.entity = "A", .condition = "self.n % 4 == 3"},
                         {.kind = LogKind::Note, .enabled = false}});
    Lines stops;
    for (rig.play(); rig->mode() == Mode::Paused; rig.play()) {
        stops.push_back(secondsText(rig->time()) + " " + rig.frame().status.message);
    }
    EXPECT_EQ(stops, (Lines{"5 Breakpoint: A noted “one”", "30 Breakpoint: self.n % 4 == 3 holds for A",
                            "56 Breakpoint: B arrived", "70 Breakpoint: self.n % 4 == 3 holds for A"}));
    rig.seek(0s);
    EXPECT_EQ(rig.seek(20s).time, 20s);
    rig->runUntil(90s);
    EXPECT_EQ(rig.frame().time, 30s);
}

TEST(Breakpoints, AConditionThatFailsSaysSoOnceAndOneThatCannotCompileIsRefused) {
    EXPECT_NE(faultOf({.condition = "1 +"}), "");
    EXPECT_NE(faultOf({}), "");
    Rig rig(kErrands);
    rig->setBreakpoints({{.condition = "entity('Z').n > 1"}});
    EXPECT_THAT(rig.play().status.message, HasSubstr("the condition"));
    EXPECT_EQ(rig.play().status.mode, Mode::Ended);
}

TEST(Breakpoints, WithNoEntitySelfIsEachThatHasTheFieldAndEveryFaultIsTold) {
    Rig rig(kErrands);
    rig->setBreakpoints({{.condition = "self.n == 3"}});
    EXPECT_EQ(rig.play().status.message, "Breakpoint: self.n == 3 holds for A");
    rig->setBreakpoints({{.condition = "self.one > 1"}, {.entity = "A", .condition = "self.two > 1"}});
    EXPECT_THAT(rig.play().status.message, testing::AllOf(HasSubstr("'one'"), HasSubstr("'two'")));
}

TEST(Stepping, InMidFrameACommandReachesWhatHasJustAppearedButNotWhatIsGoneByTheFramesEnd) {
    Rig rig(R"(step: 10 s
events:
  - {at: 12 s, do: [{spawn: {name: New, position: [0, 0]}}, {after: 1 s, name: soon, do: [{note: x, if: 1 > 2}]}]})");
    rig.seek(10s);
    rig->stepEvent();
    ASSERT_TRUE(rig.frame().midFrame);
    EXPECT_THAT(rig.command(rig.aimed(Command::Kind::Abort, "soon: note “x” if 1 > 2")), HasSubstr("between frames"));
    EXPECT_TRUE(rig.frame().midFrame);
    ASSERT_EQ(rig.command(actCommand("New", "set: {speed: 4, heading: 0}")), "");
    EXPECT_EQ(rig.frame().time, 20s);
    EXPECT_EQ(rig.field("New", "speed"), Value(4.0));
    EXPECT_EQ(rig->outline().branches.size(), 1U);
}

std::size_t heapInUse() {
#ifdef __SANITIZE_ADDRESS__
    return __sanitizer_get_current_allocated_bytes();
#else
    const auto info = mallinfo2();
    return info.uordblks + info.hblkhd;
#endif
}

TEST(Keyframes, StayWithinTheBudgetAsTheAllocatorCountsItAndSeeksStayRight) {
    const std::string busy = R"(
step: 1 s
duration: 40 min
zones: [{name: bay, circle: {center: [0, 0], radius: 5 km}}]
entities:
  - {name: boat, count: 200, within: bay, speed: 9, loop: true, route: [{within: bay}, {within: bay}, {within: bay}],
     attributes: {remark: a text that is too long to be short}, sensors: [{name: eye, range: 300 m, every: 1 min}]})";
    constexpr std::size_t kBudget = 12 << 20;
    Rig rig(busy);
    rig->setBudget(kBudget);
    for (Time time; time < 40min; time = time + 2min) {
        rig.seek(time);
        ASSERT_LE(rig->keyframes()->bytes(), kBudget);
    }
    EXPECT_GT(rig->keyframes()->count(), 10U);
    rig.seek(777s);
    EXPECT_EQ(rig.fingerprint(), Story(busy).until(777s).world().fingerprint());

    const std::size_t counted = rig->keyframes()->bytes();
    const std::size_t before = heapInUse();
    rig->setBudget(0);
    EXPECT_EQ(rig->keyframes()->count(), 1U) << "that of the start";
    EXPECT_EQ(rig->keyframes()->bytes(), 0U);
    EXPECT_LE(before - heapInUse(), counted);
    EXPECT_GE(before - heapInUse(), counted / 4);
    rig.seek(10s);
    EXPECT_EQ(rig.fingerprint(), Story(busy).until(10s).world().fingerprint());
}

}  // namespace
}  // namespace sandtable
