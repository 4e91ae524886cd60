// Threads that take an experiment's runs from a queue, each as it becomes free. Its calls are for one thread.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "core/experiment/trial.h"

namespace sandtable {

class Experiment;

class Crew {
public:
    /// 0 threads is one for each core. Those that the experiment has no run for help with the others' events.
    Crew(std::shared_ptr<const Experiment> experiment, int threads);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// How many runs go on at once.
    std::size_t hands() const { return threads_.size(); }

    void add(Stint stint);

    /// Takes up to so many runs off the front of the queue, for someone else to do.
    Stint giveUp(std::size_t most);

    /// Runs that have not begun, and those together with the ones under way.
    std::size_t queued() const;
    std::size_t held() const;

    /// What has finished. It waits out the patience, unless a thread runs out of work. Throws what kept a run from
    /// having a result, such as a lack of memory.
    std::vector<Trial> collect(std::chrono::microseconds patience);

    /// Drops the runs that are under way, each at the end of its frame. `dismiss` also waits for that.
    void stop();
    void dismiss();

private:
    void work(int threads);
    Stint takeFront(std::size_t most);

    std::shared_ptr<const Experiment> experiment_;
    mutable std::mutex mutex_;
    std::condition_variable workCame_;
    std::condition_variable workRanOut_;
    std::deque<Stint> queue_;
    std::size_t queued_ = 0;
    std::size_t running_ = 0;
    std::vector<Trial> finished_;
    std::exception_ptr failure_;
    std::atomic<bool> stop_ = false;
    std::vector<std::jthread> threads_;
};

}  // namespace sandtable
