// The kernel inside an epoll loop. The loop sleeps until the next event is due or a line is typed, and never polls.
// Each line on standard input postpones the watchdog. The program ends when no timer is left.
#include <array>
#include <chrono>
#include <iostream>

#include <sandtable/core.h>
#include <sys/epoll.h>
#include <unistd.h>

using namespace sandtable;
using namespace std::chrono_literals;

namespace {

void serve() {
    Host host;
    Dispatcher dispatcher;
    host.tasks()
        .every(200ms, [](Context& task) { std::cout << "heartbeat at " << spanText(task.now()) << '\n'; })
        .after(
            900ms,
            [](Context& task) {
                std::cout << "watchdog at " << spanText(task.now()) << '\n';
                task.tasks().cancelAll();
            },
            "watchdog");

    const int poller = epoll_create1(0);
    epoll_event input{.events = EPOLLIN};
    epoll_ctl(poller, EPOLL_CTL_ADD, STDIN_FILENO, &input);

    const auto start = std::chrono::steady_clock::now();
    const auto elapsed = [&] { return Time(std::chrono::steady_clock::now() - start); };
    while (const std::optional<Time> due = host.scheduler().nextDue()) {
        // Rounded up, because waking early would be polling.
        const Time sleep = roundUp(std::max(*due - elapsed(), Time()), 1ms);
        const bool typed = epoll_wait(poller, &input, 1, static_cast<int>(sleep / 1ms)) > 0;
        dispatcher.runUntil(host, elapsed());

        std::array<char, 256> line{};
        if (typed && read(STDIN_FILENO, line.data(), line.size()) > 0) {
            host.tasks().rescheduleGroup("watchdog", 900ms);
        } else if (typed) {
            epoll_ctl(poller, EPOLL_CTL_DEL, STDIN_FILENO, nullptr);
        }
    }
    close(poller);
}

}  // namespace

int main() {
    try {
        serve();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
