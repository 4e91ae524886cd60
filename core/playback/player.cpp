#include "core/playback/player.h"

#include <future>

#include "core/playback/history/playhead.h"
#include "core/playback/worker.h"

namespace sandtable {

Player::Player(std::function<void()> onFrame) : worker_(std::make_unique<Worker>(std::move(onFrame))) {}

Player::~Player() = default;

void Player::open(std::shared_ptr<const Scenario> scenario) {
    worker_->post([scenario = std::move(scenario)](Worker& worker) { worker.open(std::make_shared<Deck>(scenario)); },
                  true);
}

void Player::openAlone(std::shared_ptr<const Scenario> scenario) {
    worker_->post(
        [scenario = std::move(scenario)](Worker& worker) {
            auto deck = std::make_shared<Deck>(scenario);
            deck->keepNodesOut();
            worker.open(std::move(deck));
        },
        true);
}

void Player::open(std::shared_ptr<Deck> deck) {
    worker_->post([deck = std::move(deck)](Worker& worker) mutable { worker.open(std::move(deck)); }, true);
}

void Player::revise(std::shared_ptr<const Scenario> scenario, std::map<std::string, std::string> renamed) {
    worker_->post([scenario = std::move(scenario),
                   renamed = std::move(renamed)](Worker& worker) { worker.revise(scenario, renamed); },
                  true);
}

void Player::restart() {
    worker_->tell(&Deck::restart);
}

void Player::play() {
    worker_->tell(&Deck::play);
}

void Player::playBackwards() {
    worker_->tell(&Deck::playBackwards);
}

void Player::pause() {
    worker_->tell(&Deck::pause);
}

void Player::step() {
    worker_->tell(&Deck::step);
}

void Player::stepBack() {
    worker_->tell(&Deck::stepBack);
}

void Player::stepEvent() {
    worker_->tell(&Deck::stepEvent);
}

void Player::undo() {
    worker_->tell(&Deck::undo);
}

void Player::redo() {
    worker_->tell(&Deck::redo);
}

void Player::seek(Time time) {
    worker_->tell([time](Deck& deck) { deck.seek(time); }, true);
}

void Player::runUntil(Time time) {
    worker_->tell([time](Deck& deck) { deck.runUntil(time); });
}

void Player::runUntil(EventHandle event) {
    worker_->tell([event](Deck& deck) { deck.runUntil(event); });
}

void Player::withdraw(std::size_t index) {
    worker_->tell([index](Deck& deck) { deck.withdraw(index); });
}

void Player::switchTo(BranchId branch) {
    worker_->tell([branch](Deck& deck) { deck.switchTo(branch); });
}

void Player::renameBranch(BranchId branch, std::string name) {
    worker_->tell([branch, name = std::move(name)](Deck& deck) { deck.renameBranch(branch, name); });
}

void Player::removeBranch(BranchId branch) {
    worker_->tell([branch](Deck& deck) { deck.removeBranch(branch); });
}

void Player::addBookmark(Bookmark bookmark) {
    worker_->tell([bookmark = std::move(bookmark)](Deck& deck) { deck.addBookmark(bookmark); });
}

void Player::removeBookmark(Time time) {
    worker_->tell([time](Deck& deck) { deck.removeBookmark(time); });
}

void Player::compareWith(BranchId branch) {
    worker_->tell([branch](Deck& deck) { deck.compareWith(branch); });
}

void Player::explain(std::uint64_t line) {
    worker_->tell([line](Deck& deck) { deck.explain(line); });
}

void Player::explain(EventHandle event) {
    worker_->tell([event](Deck& deck) { deck.explain(event); });
}

void Player::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    worker_->post(
        [breakpoints = std::move(breakpoints)](Worker& worker) {
            worker.standing.breakpoints = breakpoints;
            if (Deck* deck = worker.deck()) {
                deck->setBreakpoints(breakpoints);
            }
        },
        true);
}

void Player::setNodes(std::shared_ptr<NodeLink> nodes) {
    worker_->post([nodes = std::move(nodes)](Worker& worker) mutable { worker.setNodes(std::move(nodes)); }, true);
}

void Player::logNext(std::shared_ptr<LiveLog> log) {
    worker_->post([log = std::move(log)](Worker& worker) { worker.standing.log = log; });
}

void Player::setThreads(int threads) {
    worker_->post(
        [threads](Worker& worker) {
            worker.standing.threads = threads;
            if (Deck* deck = worker.deck()) {
                deck->setThreads(threads);
            }
        },
        true);
}

void Player::setBudget(std::size_t bytes) {
    worker_->post(
        [bytes](Worker& worker) {
            worker.standing.budget = bytes;
            if (Deck* deck = worker.deck()) {
                deck->setBudget(bytes);
            }
        },
        true);
}

void Player::request(const ViewRequest& views) {
    worker_->post(
        [views](Worker& worker) {
            worker.standing.views = views;
            if (Deck* deck = worker.deck()) {
                deck->request(views);
            }
        },
        true);
}

void Player::setSpeed(double speed) {
    worker_->post([speed](Worker& worker) { worker.setSpeed(speed); }, true);
}

void Player::command(Command command, std::string branchName, Reply reply) {
    worker_->post(
        [command = std::move(command), name = std::move(branchName), reply = std::move(reply)](const Worker& worker) {
            const std::string refusal = worker.deck() ? worker.deck()->command(command, name) : "no scenario is open";
            if (reply) {
                reply(refusal);
            }
        });
}

void Player::record(std::filesystem::path file, Reply reply) {
    reply = reply ? std::move(reply) : [](const std::string& /*refusal*/) {};
    worker_->post([file = std::move(file), reply = std::move(reply)](Worker& worker) {
        if (Deck* deck = worker.deck()) {
            // Any letter makes for a new frame.
            deck->record(file, reply, [&worker] { worker.post([](const Worker& /*worker*/) {}, true); });
        } else {
            reply("no scenario is open");
        }
    });
}

std::shared_ptr<const Frame> Player::take() {
    return worker_->take();
}

Player::Summary Player::summary() {
    const auto answer = std::make_shared<std::promise<Summary>>();
    std::future<Summary> future = answer->get_future();
    worker_->post([answer](const Worker& worker) {
        Summary summary;
        if (const Deck* deck = worker.deck()) {
            summary = {deck->time(), static_cast<std::uint64_t>(deck->time() / deck->setting().step),
                       deck->playhead() ? deck->playhead()->world().fingerprint() : ""};
        }
        answer->set_value(summary);
    });
    return future.get();
}

}  // namespace sandtable
