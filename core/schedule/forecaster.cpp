#include "core/schedule/forecaster.h"

#include <utility>

namespace sandtable {

Forecaster::~Forecaster() {
    {
        const std::scoped_lock lock(mutex_);
        quit_ = true;
        ++job_;
    }
    wake_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Forecaster::replace(std::optional<ForecastRequest> request) {
    const std::scoped_lock lock(mutex_);
    request_ = std::move(request);
    result_.reset();
    ++job_;
    if (request_ && !thread_.joinable()) {
        thread_ = std::thread([this] { loop(); });
    }
    wake_.notify_one();
}

std::optional<Timetable> Forecaster::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(result_, std::nullopt);
}

void Forecaster::loop() {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return quit_ || request_; });
        const std::optional<ForecastRequest> request = std::exchange(request_, std::nullopt);
        if (quit_ || !request) {
            return;
        }
        const std::uint64_t job = job_;
        lock.unlock();

        const auto stale = [&] { return job_.load(std::memory_order_relaxed) != job; };
        const auto deliver = [&](Timetable table) {
            std::unique_lock held(mutex_);
            if (!stale()) {
                result_ = std::move(table);
                held.unlock();
                onReady_();
            }
        };
        deliver(forecast(*request, stale, deliver));
    }
}

}  // namespace sandtable
