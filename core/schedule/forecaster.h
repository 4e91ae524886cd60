// Makes forecasts on a thread of its own, so that nobody waits for one. Its calls are for one other thread.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "core/schedule/forecast.h"

namespace sandtable {

class Forecaster {
public:
    /// `onReady` is called on the forecaster's thread, when there is something to take.
    explicit Forecaster(std::function<void()> onReady) : onReady_(std::move(onReady)) {}
    Forecaster(const Forecaster&) = delete;
    Forecaster& operator=(const Forecaster&) = delete;
    ~Forecaster();

    /// After either of these, nothing more comes of an earlier request.
    void ask(ForecastRequest request) { replace(std::move(request)); }
    void cancel() { replace(std::nullopt); }

    /// The latest timetable, once.
    std::optional<Timetable> take();

private:
    void replace(std::optional<ForecastRequest> request);
    void loop();

    std::function<void()> onReady_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<ForecastRequest> request_;
    std::optional<Timetable> result_;
    std::atomic<std::uint64_t> job_ = 0;  ///< Changed under the mutex, and read without it by a forecast under way.
    bool quit_ = false;
    std::thread thread_;  ///< Started by the first request.
};

}  // namespace sandtable
