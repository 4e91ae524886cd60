#include "core/experiment/dealer.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/cluster/ranks.h"
#include "core/experiment/crew.h"
#include "core/experiment/wire.h"

// A parcel to rank 0 is how many more runs its sender wants, and then results. A parcel from rank 0 is a stint, or
// empty when all is done. A rank asks again only once it has been answered. Either side sends 0 as a sign of life.

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using DealClock = std::chrono::steady_clock;

/// Between looks, while someone may be waiting for an answer and while nobody is.
constexpr auto kBriefNap = 2ms;
constexpr auto kLongNap = 10ms;

/// A rank holds about this much work in reserve, so that it does not stand idle while it asks for more.
constexpr std::chrono::duration<double> kReserve = 80ms;

/// MPI delivers a parcel of this size without any more help from its sender.
constexpr std::size_t kSmallParcel = 3000;

/// Notices ranks that are dead or stuck, for launchers that do not.
class Pulse {
public:
    explicit Pulse(int ranks) : silences_(ranks) {}

    void heard(int rank) { silences_[rank] = 0; }

    /// True once a second. Silence is counted in beats, so a job that was suspended as a whole is not taken for dead.
    bool due() {
        const auto now = DealClock::now();
        return now - last_ >= 1s && std::exchange(last_, now) != now;
    }

    void expect(int rank) {
        constexpr int kMostBeats = 60;
        if (++silences_[rank] > kMostBeats) {
            throw std::runtime_error(fmt::format("rank {} has not answered for {} s", rank, kMostBeats));
        }
    }

private:
    std::vector<int> silences_;
    DealClock::time_point last_ = DealClock::now();
};

/// Abandons the job unless it has ended in good order, so that no rank waits for one that is gone.
class Bail {
public:
    explicit Bail(Ranks* ranks) : ranks_(ranks) {}
    Bail(const Bail&) = delete;
    Bail& operator=(const Bail&) = delete;
    ~Bail() {
        if (ranks_) {
            ranks_->abandon();
        }
    }

    void release() { ranks_ = nullptr; }

private:
    Ranks* ranks_;
};

void sendStint(Ranks& ranks, int to, Stint stint) {
    std::string bytes;
    wire::put(bytes, stint.first);
    wire::put(bytes, stint.count);
    ranks.send(to, std::move(bytes));
}

void sendReport(Ranks& ranks, std::size_t wanted, const std::vector<Trial>& trials) {
    std::string bytes;
    wire::put(bytes, static_cast<std::uint32_t>(wanted));
    for (const Trial& trial : trials) {
        if (bytes.size() > kSmallParcel) {
            ranks.send(0, std::exchange(bytes, {}));
            wire::put(bytes, std::uint32_t{0});
        }
        appendTrial(bytes, trial);
    }
    ranks.send(0, std::move(bytes));
}

void attendToRanks(Ranks& ranks, Crew& crew, Pulse& pulse, std::vector<Trial>& trials) {
    // Bounded, so that many busy ranks cannot keep the results from being written.
    for (int turn = 0; turn < 64 * ranks.size(); ++turn) {
        const std::optional<Ranks::Parcel> parcel = ranks.receive(0us);
        if (!parcel) {
            break;
        }
        pulse.heard(parcel->from);
        std::string_view bytes = parcel->bytes;
        // Stints shrink towards the end, so that all ranks finish together.
        const std::size_t fair = crew.queued() / (2 * static_cast<std::size_t>(ranks.size())) + 1;
        const Stint stint = crew.giveUp(std::min<std::size_t>(wire::take<std::uint32_t>(bytes), fair));
        if (stint.count > 0) {
            sendStint(ranks, parcel->from, stint);
        }
        while (std::optional<Trial> trial = takeTrial(bytes)) {
            trials.push_back(std::move(*trial));
        }
        if (!bytes.empty()) {
            throw std::runtime_error(fmt::format("the results of rank {} arrived damaged", parcel->from));
        }
    }
    if (pulse.due()) {
        for (int rank = 1; rank < ranks.size(); ++rank) {
            pulse.expect(rank);
            sendStint(ranks, rank, {});
        }
    }
}

}  // namespace

void dealRuns(Results& results, int threads, Ranks* ranks, const Arrivals& arrivals) {
    Bail bail(ranks);
    Crew crew(results.sharedExperiment(), threads);
    for (const Stint stint : results.missing()) {
        crew.add(stint);
    }
    const auto take = [&](std::vector<Trial> trials) {
        const bool goOn = arrivals(trials);
        for (Trial& trial : trials) {
            results.add(std::move(trial));
        }
        return goOn;
    };
    for (Pulse pulse(ranks ? ranks->size() : 1); !results.complete();) {
        std::vector<Trial> trials = crew.collect(ranks ? kBriefNap : kLongNap);
        if (ranks) {
            attendToRanks(*ranks, crew, pulse, trials);
        }
        if (!take(std::move(trials)) && !results.complete()) {
            crew.dismiss();
            take(crew.collect(0us));
            return;
        }
    }
    for (int rank = 1; ranks && rank < ranks->size(); ++rank) {
        ranks->send(rank, {});
    }
    bail.release();
}

bool serveRuns(const std::shared_ptr<const Experiment>& experiment, int threads, Ranks& ranks,
               const std::function<bool()>& giveUp) {
    Bail bail(&ranks);
    Crew crew(experiment, threads);
    Pulse pulse(1);
    const auto began = DealClock::now();
    std::size_t done = 0;
    for (bool asking = false; !giveUp();) {
        const std::vector<Trial> trials = crew.collect(asking || crew.held() == 0 ? kBriefNap : kLongNap);
        done += trials.size();
        while (const std::optional<Ranks::Parcel> parcel = ranks.receive(0us)) {
            std::string_view bytes = parcel->bytes;
            if (bytes.empty()) {
                bail.release();
                return true;
            }
            const Stint stint{wire::take<Ticket>(bytes), wire::take<std::uint32_t>(bytes)};
            pulse.heard(0);
            crew.add(stint);
            asking = asking && stint.count == 0;
        }
        const double reserve = static_cast<double>(done) * (kReserve / (DealClock::now() - began + 1ms));
        const std::size_t full = crew.hands() + static_cast<std::size_t>(reserve);
        const std::size_t wanted = asking ? 0 : full - std::min(full, crew.held());
        const bool beat = pulse.due();
        if (beat) {
            pulse.expect(0);
        }
        if (wanted > 0 || !trials.empty() || beat) {
            sendReport(ranks, wanted, trials);
        }
        asking = asking || wanted > 0;
    }
    return false;
}

}  // namespace sandtable
