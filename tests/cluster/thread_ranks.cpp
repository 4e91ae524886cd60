#include "tests/cluster/thread_ranks.h"

#include <array>
#include <barrier>
#include <deque>
#include <mutex>
#include <thread>

#include <fmt/core.h>

#include "core/cluster/splitter.h"

namespace sandtable {
namespace {

struct Job {
    explicit Job(int size)
        : barrier(size), tables{std::vector<std::string>(size), std::vector<std::string>(size)}, mail(size) {}

    std::barrier<> barrier;
    std::array<std::vector<std::string>, 2> tables;  ///< One can be filled while the other is still being read.
    std::mutex mutex;
    std::vector<std::deque<Ranks::Parcel>> mail;
};

class ThreadRanks final : public Ranks {
public:
    ThreadRanks(Job& job, int rank) : job_(job), rank_(rank) {}

    int rank() const override { return rank_; }
    int size() const override { return static_cast<int>(job_.mail.size()); }

    void send(int to, std::string bytes) override {
        const std::scoped_lock lock(job_.mutex);
        job_.mail[to].push_back({rank_, std::move(bytes)});
    }

    std::optional<Parcel> receive(std::chrono::microseconds /*patience*/) override {
        const std::scoped_lock lock(job_.mutex);
        std::optional<Parcel> parcel;
        if (std::deque<Parcel>& mail = job_.mail[rank_]; !mail.empty()) {
            parcel = std::move(mail.front());
            mail.pop_front();
        }
        return parcel;
    }

    std::vector<std::string> allGather(std::string bytes, const std::function<bool()>& /*giveUp*/) override {
        std::vector<std::string>& table = job_.tables[gathers_++ % 2];
        table[rank_] = std::move(bytes);
        job_.barrier.arrive_and_wait();
        return table;
    }

    void abandon() override { job_.barrier.arrive_and_drop(); }
    void abort(std::string_view message, int /*status*/) override { throw std::logic_error(std::string(message)); }

private:
    Job& job_;
    int rank_;
    std::size_t gathers_ = 0;
};

std::string tell(const std::shared_ptr<const Scenario>& scenario, const Rehearsal& rehearsal,
                 const DispatchOptions& options) {
    Run run(scenario, true);
    Dispatcher dispatcher(options);
    if (rehearsal.prepare) {
        rehearsal.prepare(run.world());
    }
    std::string text;
    try {
        while (!run.ended() && (!run.world().settled() || run.world().time() < rehearsal.until)) {
            run.world().advance(dispatcher);
        }
    } catch (const RunError& error) {
        text = std::string(error.what()) + "\n";
    }
    for (const LogLine& line : run.world().untakenLog()) {
        text += fmt::format("{} {} {} {} {} {} {} by {} {} {}\n", line.time.ticks(), line.id, line.cause,
                            logKindName(line.kind), line.name, line.other, line.text,
                            line.by ? line.by->describe() : "", line.byTime.ticks(), line.byOwner);
    }
    return text + run.world().fingerprint();
}

}  // namespace

void onRanks(int count, const std::function<void(Ranks&)>& work) {
    Job job(count);
    std::vector<std::jthread> threads;
    threads.reserve(count);
    for (int rank = 0; rank < count; ++rank) {
        threads.emplace_back([&, rank] {
            ThreadRanks ranks(job, rank);
            work(ranks);
        });
    }
}

Told playAlone(const Rehearsal& rehearsal) {
    return {tell(rehearsal.load(), rehearsal, {})};
}

std::vector<Told> playOnRanks(const Rehearsal& rehearsal, int count) {
    std::vector<Told> told(count);
    onRanks(count, [&](Ranks& ranks) {
        const std::shared_ptr<const Scenario> scenario = rehearsal.load();
        Splitter splitter(ranks, *scenario, {.always = rehearsal.always});
        DispatchOptions options = rehearsal.dispatch;
        options.peers = &splitter;
        told[ranks.rank()].text = tell(scenario, rehearsal, options);
        splitter.part("done");
        told[ranks.rank()].figures = splitter.figures();
    });
    return told;
}

}  // namespace sandtable
