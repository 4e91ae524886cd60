#include "core/playback/worker.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using Clock = Pacer::Clock;

/// A seek that takes no longer is never seen on its way, and what is asked after it applies where it ends.
constexpr auto kShortTrip = 80ms;

/// How often work on the side shows how far it has got.
constexpr auto kProgressPeriod = 100ms;

}  // namespace

Player::Worker::Worker(std::function<void()> onFrame) : onFrame_(std::move(onFrame)), thread_([this] { loop(); }) {}

Player::Worker::~Worker() {
    post([](Worker& worker) { worker.quit_ = true; }, true);
    thread_.join();
}

void Player::Worker::post(Letter letter, bool supersedes) {
    {
        const std::scoped_lock lock(mutex_);
        inbox_.emplace_back(std::move(letter), supersedes);
        hasMail_ = true;
    }
    wake_.notify_one();
}

void Player::Worker::tell(std::function<void(Deck&)> call, bool supersedes) {
    post(
        [call = std::move(call)](const Worker& worker) {
            if (worker.deck_) {
                call(*worker.deck_);
            }
        },
        supersedes);
}

std::shared_ptr<const Frame> Player::Worker::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(mailbox_, {});
}

void Player::Worker::open(std::shared_ptr<Deck> deck) {
    ++openings_;
    revisedFor_ = Time();
    mount(std::move(deck));
}

void Player::Worker::revise(const std::shared_ptr<const Scenario>& scenario,
                            const std::map<std::string, std::string>& renamed) {
    if (!deck_) {
        return;
    }
    // The last revision may have ended or failed short of where the user was. If they have not moved since, that holds.
    const bool unmoved = revisedTrips_ == deck_->trips() && !deck_->playsOn();
    const bool cutShort = deck_->mode() == Mode::Ended || deck_->mode() == Mode::Failed || deck_->inTransit();
    revisedFor_ = std::max(deck_->destination(), unmoved && cutShort ? revisedFor_ : Time());
    const bool playing = deck_->playsOn();
    mount(deck_->revised(scenario, renamed));
    if (revisedFor_ > Time()) {
        deck_->seek(revisedFor_);
    }
    revisedTrips_ = deck_->trips();
    if (playing) {
        deck_->play();
    }
}

void Player::Worker::mount(std::shared_ptr<Deck> deck) {
    deck_ = std::move(deck);
    firstRun_ = ++lastRun_;
    deck_->setThreads(standing.threads);
    deck_->setBudget(standing.budget);
    deck_->setLog(std::exchange(standing.log, {}));
    deck_->request(standing.views);
    deck_->setBreakpoints(standing.breakpoints);
    while (deck_->inTransit()) {
        deck_->proceed();
    }
    deck_->setNodes(nodes_.get());
    tripsHurried_ = deck_->trips();
}

void Player::Worker::setSpeed(double speed) {
    speed_ = speed == kMaxSpeed ? speed : std::clamp(speed, kSlowestSpeed, kFastestSpeed);
    anchor();
}

void Player::Worker::setNodes(std::shared_ptr<NodeLink> nodes) {
    if (deck_) {
        deck_->setNodes(nodes.get());
    }
    if (nodes_) {
        nodes_->setBell({});
    }
    nodes_ = std::move(nodes);
    if (nodes_) {
        nodes_->setBell([this] {
            {
                const std::scoped_lock lock(mutex_);
                rung_ = true;
            }
            wake_.notify_one();
        });
    }
}

void Player::Worker::control(const NodeLink::Control& control) {
    using Verb = NodeLink::Control::Verb;
    switch (control.verb) {
        case Verb::Play:
            deck_->play();
            break;
        case Verb::Pause:
            deck_->pause();
            break;
        case Verb::Step:
            deck_->step();
            break;
        case Verb::Seek:
            deck_->seek(control.time);
            break;
    }
    changed_ = true;
}

void Player::Worker::attendNodes() {
    rung_ = false;
    if (nodes_) {
        nodes_->attend(*this);
        noticeMode();
    }
}

/// The deck lacks an answer. It asks again, and if there is still none does what it would do while paused.
void Player::Worker::awaitNodes(Pacer::Instant now) {
    if (deck_->inTransit()) {
        travel();
    } else {
        playFrame();
    }
    if (!deck_->waiting()) {
        return;
    }
    const Pacer::Instant show = published_ + 2 * Pacer::kDisplayPeriod;
    if (changed_ && now >= show) {
        publish();
    } else if (deck_->busy()) {
        workUntil(now + 1ms);
    } else {
        sleepUntil(std::min({nodes_->deadline(), now + kProgressPeriod, changed_ ? show : Pacer::Instant::max()}));
    }
}

void Player::Worker::sleepUntil(Pacer::Instant end) {
    std::unique_lock lock(mutex_);
    const auto called = [this] { return !inbox_.empty() || rung_; };
    if (end == Pacer::Instant::max()) {
        wake_.wait(lock, called);
    } else {
        wake_.wait_until(lock, end, called);
    }
}

void Player::Worker::loop() {
    Pacer::Instant now = Clock::now();
    while (!quit_) {
        if (rung_) {
            attendNodes();
        }
        if (hasMail()) {
            readMail();
        } else if (deck_ && deck_->urgent()) {
            workUntil(now + Pacer::kDisplayPeriod);
            anchor();
            publish();
        } else if (deck_ && deck_->waiting()) {
            awaitNodes(now);
        } else if (deck_ && deck_->inTransit()) {
            travel();
        } else if (mode_ == Mode::Playing && now >= deadline()) {
            now = playFrame();
            continue;
        } else if (mode_ == Mode::Reversing && now >= deadline()) {
            reverse(now);
        } else {
            idle(now);
        }
        now = Clock::now();
    }
    // Here, because its recording may still post news, and may have a past to compute.
    setNodes(nullptr);
    deck_.reset();
}

void Player::Worker::readMail() {
    std::vector<std::pair<Letter, bool>> letters;
    {
        const std::scoped_lock lock(mutex_);
        letters.swap(inbox_);
        hasMail_ = false;
    }
    for (const auto& [letter, supersedes] : letters) {
        if (!supersedes) {
            hurry();
        }
        letter(*this);
        noticeMode();
    }
    hurry();
    changed_ = true;
    // A change that is in the nature of a pause must be seen at once, even if more mail is waiting.
    if (deck_ && mode_ != Mode::Playing && mode_ != Mode::Reversing) {
        workUntil(Clock::now() + 2ms);
        publish();
    }
}

void Player::Worker::hurry() {
    if (deck_ && std::exchange(tripsHurried_, deck_->trips()) != deck_->trips()) {
        for (const Pacer::Instant end = Clock::now() + kShortTrip; deck_->inTransit() && Clock::now() < end;) {
            if (deck_->waiting()) {
                sleepUntil(std::min(end, nodes_->deadline()));
                attendNodes();
            }
            if (deck_->inTransit()) {
                deck_->proceed();
            }
            if (deck_->waiting() && hasMail()) {
                break;
            }
        }
        noticeMode();
    }
}

void Player::Worker::travel() {
    const Pacer::Instant end = published_ + Pacer::kDisplayPeriod;
    const Time start = deck_->time();
    do {
        deck_->proceed();
    } while (deck_->inTransit() && !deck_->waiting() && !hasMail() && !rung_ && Clock::now() < end);
    noticeMode();
    if (deck_->inTransit() && (deck_->waiting() || rung_) && (deck_->time() == start || Clock::now() < end)) {
        changed_ = changed_ || deck_->time() != start;
    } else if (!deck_->inTransit() || (mode_ == Mode::Seeking && !hasMail())) {
        publish();
    }
}

Pacer::Instant Player::Worker::playFrame() {
    deck_->proceed();
    const Pacer::Instant now = Clock::now();
    if (deck_->waiting()) {
        // A long wait shows the frame that it is for, and that nothing is being achieved.
        if (now - published_ > 5 * kProgressPeriod && now - pacer_.deadline() > 5 * kProgressPeriod) {
            changed_ = changed_ || logicalRate_ != 0 || publishedTime_ != deck_->time();
            logicalRate_ = 0;
        }
        return now;
    }
    logicalRate_ = meter_.update(now, ++framesPlayed_);
    const bool show = pacer_.frameDone(now);
    noticeMode();
    if (show || mode_ != Mode::Playing) {
        publish();
        // At full speed there is no idle time, so the work on the side gets a share here.
        workUntil(now + 2ms);
    }
    return now;
}

/// Each frame backwards is a seek, so only those that will be shown are computed.
void Player::Worker::reverse(Pacer::Instant now) {
    const Time step = deck_->setting().step;
    const double seconds = std::chrono::duration<double>(now - anchored_).count() * std::min(speed_, kFastestSpeed);
    const double frames = std::min(std::floor(seconds / step.seconds()), static_cast<double>(anchorTime_ / step));
    const Time target = std::min(anchorTime_ - step * static_cast<std::int64_t>(frames), deck_->time() - step);
    framesPlayed_ += (deck_->time() - target) / step;
    logicalRate_ = meter_.update(now, framesPlayed_);
    published_ = now;
    deck_->reverseTo(target);
}

Pacer::Instant Player::Worker::deadline() const {
    if (mode_ != Mode::Reversing) {
        return mode_ == Mode::Playing ? pacer_.deadline() : Pacer::Instant::max();
    }
    constexpr double kFurthestSeconds = 1e9;
    const double seconds = (anchorTime_ - deck_->time() + deck_->setting().step).seconds() / speed_;
    const auto wait =
        std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(std::min(seconds, kFurthestSeconds)));
    return std::max(anchored_ + wait, published_ + Pacer::kDisplayPeriod);
}

/// Does what can wait, and otherwise sleeps until the next frame is due or a letter comes.
void Player::Worker::idle(Pacer::Instant now) {
    const Pacer::Instant due = deadline();
    const bool running = due != Pacer::Instant::max();
    if (deck_) {
        deck_->save(due - now > 500ms && !deck_->busy());
    }
    if (deck_ && changed_ && due - now > 2 * Pacer::kDisplayPeriod) {
        publish();
    } else if (deck_ && !running && deck_->owesMore()) {
        publish(true);
    } else if (deck_ && deck_->busy()) {
        workUntil(std::min(due, now + 5ms));
        changed_ = changed_ || now - published_ > kProgressPeriod;
    } else {
        // Very short periods are run a few at a time, which saves waking for each.
        sleepUntil(std::max(due, now + 500us));
    }
}

void Player::Worker::workUntil(Pacer::Instant end) {
    while (deck_->busy()) {
        changed_ = deck_->work() || changed_;
        if (hasMail() || Clock::now() >= end) {
            break;
        }
    }
}

void Player::Worker::noticeMode() {
    if (deck_ && mode_ != deck_->mode()) {
        mode_ = deck_->mode();
        anchor();
    }
}

void Player::Worker::anchor() {
    if (deck_) {
        anchored_ = Clock::now();
        anchorTime_ = deck_->time();
        pacer_.anchor(anchored_, deck_->setting().step, speed_);
        meter_.reset(anchored_, framesPlayed_);
        logicalRate_ = 0;
    }
}

void Player::Worker::publish(bool complete) {
    changed_ = false;
    publishedTime_ = deck_->time();
    if (nodes_) {
        rung_ = true;  // So that nodes hear where the run stands.
    }
    const std::shared_ptr<Frame> frame = deck_->frame(complete);
    lastRun_ = frame->run += firstRun_;
    frame->opening = openings_;
    frame->status.speed = speed_;
    frame->status.logicalRate = logicalRate_;
    frame->status.achievedSpeed = logicalRate_ * frame->setting->step.seconds();
    if (mode_ != Mode::Reversing) {
        published_ = Clock::now();
    }

    std::shared_ptr<const Frame> replaced;
    {
        const std::scoped_lock lock(mutex_);
        replaced = std::exchange(mailbox_, frame);
    }
    if (!replaced) {
        onFrame_();
    }
}

}  // namespace sandtable
