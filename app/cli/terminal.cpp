#include "app/cli/terminal.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <iostream>

#include <fmt/core.h>
#include <unistd.h>

#include "core/formats/fault.h"
#include "core/playback/headless.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

std::atomic<bool> signalled = false;

}  // namespace

ProgressLine::ProgressLine() : start_(std::chrono::steady_clock::now()), next_(start_ + 300ms) {}

ProgressLine::~ProgressLine() {
    if (shown_) {
        static_cast<void>(std::fputs("\r\033[K", stderr));
    }
}

void ProgressLine::show(std::string_view what, double share) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_ || isatty(STDERR_FILENO) == 0) {
        return;
    }
    next_ = now + 90ms;
    shown_ = true;
    constexpr int kWidth = 24;
    share = std::clamp(share, 0.0, 1.0);
    const auto filled = static_cast<std::size_t>(share * kWidth);
    const double left = std::chrono::duration<double>(now - start_).count() * (1 - share) / std::max(share, 1e-8);
    const std::string estimate =
        share > 0 && left < 1e8 ? ", " + spanText(Time::fromSeconds(std::ceil(left))) + " left" : "";
    fmt::print(stderr, "\r\033[K[{:<{}}] {:3.0f}%  {}{}", std::string(filled, '#'), kWidth, share * 100, what,
               estimate);
}

std::string printable(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(
        safe, [](char c) { return c != '\n' && (static_cast<unsigned char>(c) < ' ' || c == '\x7f'); }, '?');
    return safe;
}

void tell(const Fault& notice) {
    std::cerr << printable(notice.place.text() + ": note: " + notice.message) << '\n';
}

void catchInterruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        static_cast<void>(std::signal(signal, [](int number) {
            signalled = true;
            static_cast<void>(std::signal(number, SIG_DFL));
        }));
    }
}

bool interrupted() {
    return signalled;
}

std::string summaryText(const Report& report) {
    std::string text;
    const auto row = [&](std::string_view name, const auto& value) { text += fmt::format("{:<12} {}\n", name, value); };
    row("time", spanText(report.time));
    if (report.stopped) {
        row("stopped", *report.stopped);
    }
    for (const std::string& node : report.lostNodes) {
        row("lost node", printable(node));
    }
    row("frames", report.frames);
    row("events", report.events);
    row("entities", report.entities);
    row("fingerprint", report.fingerprint);
    text += report.measures.empty() ? "" : "\n";
    std::size_t width = 12;
    for (const auto& measure : report.measures) {
        width = std::max(width, fmt::formatted_size("{}", measure.first));
    }
    for (const auto& [name, value] : report.measures) {
        const double* number = value ? std::get_if<double>(&*value) : nullptr;
        text += fmt::format("{:<{}} {}\n", name, width,
                            number ? fmt::format("{:.9g}", *number) : (value ? valueText(*value) : "nil"));
    }
    return printable(text);
}

}  // namespace sandtable
