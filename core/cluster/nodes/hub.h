// The centre's workings. The carrier's thread only fills an inbox; all else is done on the run's thread, between
// frames, so nothing that arrives can meet a world that is being changed.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "core/cluster/nodes/carrier.h"
#include "core/cluster/nodes/centre.h"
#include "core/cluster/nodes/changes.h"
#include "core/playback/history/storyline.h"

namespace sandtable {

class Hub final : public Centre, private Carrier::Listener {
public:
    Hub(ListenOptions options, const std::string& token);

    /// Returns why not, or nothing.
    std::string open(decltype(&sandtableServe) start, const Admission& admission);

    std::string address() const override { return address_; }
    std::vector<NodeStatus> nodes() const override;
    std::uint64_t turnedAway() const override { return turnedAway_; }
    void drop(const std::string& name) override;

    void setBell(std::function<void()> ring) override;
    void begin(std::shared_ptr<const Scenario> scenario) override;
    void attend(Stage& stage) override;
    bool exchange(const Playhead& playhead, const LogBook& log, Traffic& traffic) override;
    std::chrono::steady_clock::time_point deadline() const override;

private:
    using Clock = std::chrono::steady_clock;
    using Call = Carrier::Call;
    using Code = Carrier::Code;
    using State = NodeStatus::State;

    struct Arrival {
        enum class Kind : std::uint8_t { Message, Closing, Drop, Stranger };

        Kind kind = Kind::Message;
        Call call = 0;
        std::string method;
        std::string bytes;  ///< For Drop, the node's name.
        Clock::time_point time;
    };

    struct Member {
        NodeStatus status;
        Call call = 0;
        NodeView view;
        bool waitedFor = false;
        std::chrono::nanoseconds timeout{};
        std::uint64_t sent = 0;      ///< The sequence of the last frame that this call was sent.
        std::uint64_t answered = 0;  ///< That of the last that the node answered, on any call.
        Clock::time_point sentAt;
        std::string post;
        bool leaving = false;  ///< Its entities are still to be released.

        /// Whether a frame, which may be the history's first, wants its answer.
        bool needed(bool first) const {
            return status.connected() || (status.state == State::Expected && first) ||
                   (status.state == State::Lost && waitedFor);
        }
    };

    /// The frame that was last sent.
    struct Round {
        std::uint64_t sequence = 0;
        Lineage lineage = 0;
        Time time = Time::never();
        bool follows = false;
        bool settled = false;
        bool traded = false;  ///< An answer may have given an entity another owner.
    };

    // hub.cpp

    bool admit(const std::string& authorization) override;
    void received(Call call, const std::string& method, std::string bytes) override;
    void closed(Call call) override;
    void post(Arrival arrival);
    void take(const Arrival& arrival, Stage& stage);
    void serve(const Arrival& arrival, Stage& stage);
    void tellClock(const Stage& stage);
    void countEntities(const Stage& stage);
    void publish();

    // hub_frames.cpp

    Member& enrol(const std::string& name);
    Member* memberOn(Call call);
    void welcome(Call call, const v1::FromNode& message);
    void hear(Member& member, const v1::FromNode& message, Clock::time_point time);
    void hearAnswer(Member& member, const v1::Answer& answer, Clock::time_point time);
    void dismiss(Member& member, State state, Code code, const std::string& reason);
    void startRound(const Playhead& playhead, const LogBook& log);
    void sendFrame(Member& member, const Playhead& playhead);
    bool holdsUp(Member& member, bool first, Clock::time_point now);
    void tell(const Member& member, const std::string& news) const;

    ListenOptions options_;
    std::string authorization_;
    std::string address_;
    std::atomic<std::uint64_t> turnedAway_ = 0;

    // Shared, under the mutex.
    mutable std::mutex mutex_;
    std::vector<Arrival> inbox_;
    std::function<void()> ring_;
    std::vector<NodeStatus> published_;

    // The run's own.
    std::shared_ptr<const Scenario> scenario_;
    std::map<std::string, Member> members_;  ///< In the order in which their messages are merged.
    Round round_;
    FrameChanges changes_;
    v1::Clock toldClock_;
    Clock::time_point nextCount_;

    std::unique_ptr<Carrier> carrier_;  ///< Last, so that its thread ends before all that it calls.
};

}  // namespace sandtable
