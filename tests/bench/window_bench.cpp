// Drives the real window on a scenario, at 1600x900 in its first layout, and prints what a user would feel.
//     sandtable-window-bench play|hour|log FILE [MOVERS [STEP]]
#include <QApplication>
#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTimer>
#include <algorithm>
#include <fstream>
#include <iostream>
#include <random>

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/formats/units.h"
#include "core/playback/live_log.h"
#include "ui/map/crowd.h"
#include "ui/map/map_view.h"
#include "ui/panels/entities_panel.h"
#include "ui/panels/live_table.h"
#include "ui/style/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using WallClock = std::chrono::steady_clock;

double millisecondsSince(WallClock::time_point start) {
    return std::chrono::duration<double, std::milli>(WallClock::now() - start).count();
}

template <class Condition>
void runEventsUntil(const Condition& holds) {
    QTimer tick;
    tick.start(5);
    while (!holds()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void runEventsFor(WallClock::duration span) {
    runEventsUntil([end = WallClock::now() + span] { return WallClock::now() >= end; });
}

/// Until the deed is done, its effect is there, and the window has been painted.
template <class Deed, class Condition>
double millisecondsToShow(const Deed& deed, const Condition& holds) {
    const auto start = WallClock::now();
    deed();
    runEventsUntil(holds);
    QCoreApplication::sendPostedEvents();
    return millisecondsSince(start);
}

std::size_t residentMebibytes() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * getpagesize() >> 20;
}

class WindowBench {
public:
    WindowBench(const Opening& opening, const std::shared_ptr<LiveLog>& log) {
        session_.player().logNext(log);
        window_.resize(1600, 900);
        window_.show();
        const double took = millisecondsToShow([&] { session_.open(opening); }, [&] { return session_.answered(); });
        fmt::print("open      {:.0f} ms to the first frame, of {} entities\n", took, session_.frame()->living);
    }

    void play() {
        session_.play();
        measure("play", 15s, [] {});
        double turn = 0;
        measure("pan", 5s, [&] {
            Camera camera = map_.camera();
            turn += 0.1;
            camera.pan(QPointF(std::cos(turn), std::sin(turn)) * 8);
            map_.setCamera(camera);
        });
        int notches = 0;
        measure("zoom", 5s, [&] { map_.zoom(notches++ % 60 < 30 ? 1.15 : 1 / 1.15, map_.rect().center()); });
        map_.fit();
        session_.setSide(session_.frame()->sides.empty() ? "" : session_.frame()->sides.front());
        measure("side view", 5s, [] {});
        session_.setSide({});
        pause("pause", 1);
        pause("pause max", kMaxSpeed);
        useList();
        seek();
    }

    /// With the Log panel in front.
    void flood(LiveLog& log, const std::string& file) {
        Workspace::bringForward(window_.findChild<QDockWidget*>("log"));
        session_.play();
        measure("flood", 10s, [] {});
        millisecondsToShow([&] { session_.pause(); }, [&] { return !session_.frame()->status.running(); });
        const std::string failure = log.finish();
        std::ifstream lines(file);
        fmt::print("log       {} lines written in {}, and {} in the file {}\n", session_.log().written(),
                   spanText(session_.frame()->time), std::count(std::istreambuf_iterator<char>(lines), {}, '\n'),
                   failure);
    }

    void hour() {
        session_.setSpeed(kMaxSpeed);
        session_.play();
        for (Time mark = 5min; mark <= 1h; mark = mark + 5min) {
            runEventsUntil([&] { return session_.frame()->time >= mark || !session_.running(); });
            fmt::print("{:9} {} MiB, at {:.0f}x and {:.0f} Hz\n", spanText(session_.frame()->time), residentMebibytes(),
                       session_.frame()->status.achievedSpeed, window_.meter().displayRate());
        }
    }

private:
    /// While the run plays, the user does something as often as a mouse reports.
    template <class Deed>
    void measure(std::string_view name, WallClock::duration span, const Deed& deed) {
        QTimer mouse;
        mouse.callOnTimeout(deed);
        mouse.start(16);
        window_.meter().restart();
        const auto start = WallClock::now();
        const Time from = session_.frame()->time;
        const std::uint64_t pictures = map_.paintTally().count;
        runEventsFor(span);
        const double seconds = millisecondsSince(start) / 1000;
        fmt::print(
            "{:9} {:.2f}x real time; the map at {:.1f} Hz, {:.1f} of them new frames; {:.1f} ms a new frame (p95)\n",
            name, (session_.frame()->time - from).seconds() / seconds,
            static_cast<double>(map_.paintTally().count - pictures) / seconds,
            static_cast<double>(window_.meter().displayFrames() - 1) / seconds, window_.meter().costMillisecondsP95());
    }

    void pause(std::string_view name, double speed) {
        session_.setSpeed(speed);
        std::vector<double> waits(40);
        for (double& wait : waits) {
            session_.play();
            runEventsFor(std::chrono::milliseconds(250 + random_() % 200));
            wait = millisecondsToShow([&] { session_.pause(); }, [&] { return !session_.frame()->status.running(); });
        }
        std::ranges::sort(waits);
        fmt::print("{:9} shown in {:.0f} ms (median), {:.0f} ms (worst of {})\n", name, waits[waits.size() / 2],
                   waits.back(), waits.size());
    }

    void useList() {
        session_.setSpeed(1);
        auto* panel = window_.findChild<EntitiesPanel*>();
        const auto done = [panel] { return !panel->busy(); };
        QHeaderView* header = panel->findChild<LiveTable*>()->horizontalHeader();
        for (const auto& [name, column] : {std::pair("name", 0), {"side", 1}, {"speed", 2}, {"heading", 4}}) {
            fmt::print("sort      by {} in {:.0f} ms\n", name,
                       millisecondsToShow([&, by = column] { emit header->sectionClicked(by); }, done));
        }
        fmt::print("filter    in {:.0f} ms\n",
                   millisecondsToShow([&] { panel->findChild<QLineEdit*>()->setText("-7"); }, done));
        panel->findChild<QLineEdit*>()->clear();
        runEventsUntil(done);
        const QPointF target = map_.positionOf(session_.frame()->roster[session_.frame()->living / 2].id);
        fmt::print("pick      in {:.0f} ms\n",
                   millisecondsToShow([&] { session_.select(entityAt(map_.scene(), target)); },
                                      [&] { return session_.answered(); }));
    }

    void seek() {
        const Time target =
            roundUp(Time::fromTicks(session_.frame()->time.ticks() / 2), session_.frame()->setting->step);
        fmt::print(
            "seek      back to {} in {:.0f} ms\n", spanText(target),
            millisecondsToShow([&] { session_.seek(target); }, [&] { return session_.frame()->time == target; }));
    }

    MainWindow window_{Preferences(nullptr), {}};
    Session& session_ = window_.session();
    MapView& map_ = window_.workspace().map();
    std::minstd_rand random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): each run is to be the same.
};

}  // namespace
}  // namespace sandtable

int main(int argc, char** argv) try {
    using namespace sandtable;
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    if (words.size() < 3 || !QStringList{"play", "hour", "log"}.contains(words[1])) {
        fmt::print(stderr, "usage: sandtable-window-bench play|hour|log FILE [MOVERS [STEP]]\n");
        return 2;
    }
    Opening opening{.file = words[2], .speed = 1};
    if (words.size() > 3) {
        opening.options.parameters = {{"movers", words[3].toStdString()}};
    }
    if (words.size() > 4) {
        opening.options.step = parseTime(words[4].toStdString());
    }
    applyTheme();
    const QTemporaryDir folder;
    const std::string logFile = folder.filePath("log.jsonl").toStdString();
    const auto log = words[1] == "log" ? std::make_shared<LiveLog>(logFile) : nullptr;
    WindowBench bench(opening, log);
    if (log) {
        bench.flood(*log, logFile);
    } else {
        words[1] == "play" ? bench.play() : bench.hour();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("memory    {} MiB at most\n", usage.ru_maxrss >> 10);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
