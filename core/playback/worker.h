// The player's thread: it reads its mail, paces the deck, and publishes frames.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "core/playback/deck.h"
#include "core/playback/node_link.h"
#include "core/playback/pacer.h"
#include "core/playback/player.h"

namespace sandtable {

class Player::Worker final : private NodeLink::Stage {
public:
    using Letter = std::function<void(Worker&)>;

    explicit Worker(std::function<void()> onFrame);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() override;

    // For any thread.

    /// Unless it `supersedes` a seek, a letter waits a moment for that to arrive.
    void post(Letter letter, bool supersedes = false);

    /// For the deck, if there is one.
    void tell(std::function<void(Deck&)> call, bool supersedes = false);

    std::shared_ptr<const Frame> take();

    // For letters.

    /// Null before the first scenario.
    Deck* deck() const { return deck_.get(); }
    void open(std::shared_ptr<Deck> deck);
    void revise(const std::shared_ptr<const Scenario>& scenario, const std::map<std::string, std::string>& renamed);
    void setSpeed(double speed);
    void setNodes(std::shared_ptr<NodeLink> nodes);

    /// What carries over from one deck to the next.
    struct Standing {
        int threads = 0;
        std::size_t budget = kDefaultHistoryBudget;
        ViewRequest views;
        std::vector<Breakpoint> breakpoints;
        std::shared_ptr<LiveLog> log;  ///< For the next only.
    };
    Standing standing;

private:
    using Mode = Status::Mode;

    const Playhead* playhead() const override { return deck_ ? deck_->playhead() : nullptr; }
    Mode mode() const override { return deck_ ? deck_->mode() : Mode::Paused; }
    void control(const NodeLink::Control& control) override;
    void attendNodes();
    void awaitNodes(Pacer::Instant now);
    void sleepUntil(Pacer::Instant end);

    void mount(std::shared_ptr<Deck> deck);
    void loop();
    void readMail();
    void hurry();
    void travel();
    Pacer::Instant playFrame();
    void reverse(Pacer::Instant now);
    void idle(Pacer::Instant now);
    void workUntil(Pacer::Instant end);
    void noticeMode();
    void anchor();
    Pacer::Instant deadline() const;
    void publish(bool complete = false);
    bool hasMail() const { return hasMail_.load(std::memory_order_relaxed); }

    // Shared, under the mutex.
    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::pair<Letter, bool>> inbox_;
    std::atomic<bool> hasMail_ = false;  ///< Lets the frame loop look without locking.
    std::atomic<bool> rung_ = false;     ///< By the nodes' link.
    std::shared_ptr<const Frame> mailbox_;

    // The worker thread's own.
    std::function<void()> onFrame_;
    std::shared_ptr<NodeLink> nodes_;
    std::shared_ptr<Deck> deck_;
    std::uint64_t openings_ = 0;
    std::uint64_t firstRun_ = 0;
    std::uint64_t lastRun_ = 0;
    std::uint64_t tripsHurried_ = 0;
    Time revisedFor_;  ///< Where the last revision was to arrive, on the trip of the next number.
    std::uint64_t revisedTrips_ = 0;
    Mode mode_ = Mode::Paused;
    double speed_ = 1;
    Pacer pacer_;
    Pacer::Instant anchored_;
    Time anchorTime_;
    Pacer::Instant published_;
    Time publishedTime_;
    RateMeter meter_;
    std::uint64_t framesPlayed_ = 0;
    double logicalRate_ = 0;
    bool changed_ = false;  ///< The views have not seen something that a letter did.
    bool quit_ = false;

    std::thread thread_;
};

}  // namespace sandtable
