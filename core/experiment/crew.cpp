#include "core/experiment/crew.h"

#include <algorithm>
#include <utility>

#include "core/experiment/experiment.h"
#include "core/kernel/workers.h"

namespace sandtable {

Crew::Crew(std::shared_ptr<const Experiment> experiment, int threads) : experiment_(std::move(experiment)) {
    const int all = Workers(threads).threads();
    const int hands = static_cast<int>(std::min<std::size_t>(all, experiment_->size()));
    try {
        for (int index = 0; index < hands; ++index) {
            threads_.emplace_back([this, each = all / hands] { work(each); });
        }
    } catch (...) {
        dismiss();
        throw;
    }
}

Crew::~Crew() {
    dismiss();
}

void Crew::stop() {
    const std::lock_guard lock(mutex_);
    stop_ = true;
    workCame_.notify_all();
}

void Crew::dismiss() {
    stop();
    threads_.clear();
}

void Crew::add(Stint stint) {
    if (stint.count > 0) {
        const std::lock_guard lock(mutex_);
        queue_.push_back(stint);
        queued_ += stint.count;
        workCame_.notify_all();
    }
}

Stint Crew::takeFront(std::size_t most) {
    if (queue_.empty()) {
        return {};
    }
    Stint& front = queue_.front();
    const Stint taken{front.first, static_cast<std::uint32_t>(std::min<std::size_t>(most, front.count))};
    front = {front.first + taken.count, front.count - taken.count};
    if (front.count == 0) {
        queue_.pop_front();
    }
    queued_ -= taken.count;
    return taken;
}

Stint Crew::giveUp(std::size_t most) {
    const std::lock_guard lock(mutex_);
    return takeFront(most);
}

std::size_t Crew::queued() const {
    const std::lock_guard lock(mutex_);
    return queued_;
}

std::size_t Crew::held() const {
    const std::lock_guard lock(mutex_);
    return queued_ + running_;
}

std::vector<Trial> Crew::collect(std::chrono::microseconds patience) {
    std::unique_lock lock(mutex_);
    workRanOut_.wait_for(lock, patience, [this] { return queued_ == 0 && !finished_.empty(); });
    if (failure_ && finished_.empty()) {
        std::rethrow_exception(failure_);
    }
    return std::exchange(finished_, {});
}

void Crew::work(int threads) {
    for (std::unique_lock lock(mutex_);;) {
        workCame_.wait(lock, [this] { return stop_ || queued_ > 0; });
        if (stop_) {
            return;
        }
        const Ticket ticket = takeFront(1).first;
        ++running_;
        lock.unlock();
        std::optional<Trial> trial;
        std::exception_ptr failure;
        try {
            trial = experiment_->run(ticket, threads, stop_);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        --running_;
        if (trial) {
            finished_.push_back(std::move(*trial));
        } else if (failure) {
            failure_ = failure;
            stop_ = true;
        }
        if (queued_ == 0) {
            workRanOut_.notify_one();
        }
    }
}

}  // namespace sandtable
