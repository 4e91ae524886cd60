// What is done on the side, and what is shown.
#include "core/playback/charter.h"
#include "core/playback/deck.h"
#include "core/playback/history/comparer.h"
#include "core/playback/history/explainer.h"
#include "core/playback/history/live_reel.h"
#include "core/playback/recording/saver.h"

namespace sandtable {

using namespace std::chrono_literals;

void Deck::compareWith(BranchId branch) {
    comparer_.reset();
    if (branch != outline().current && outline().find(branch)) {
        comparer_ = std::make_unique<Comparer>(*reel_, branches_, branch);
        comparer_->request(views_);
    }
}

void Deck::explain(std::uint64_t line) {
    explainer_.reset();
    if (line != 0) {
        explainer_ = std::make_unique<Explainer>(*reel_, branches_.storyline(), outline().current, cursor_->log());
        explainer_->askAbout(line);
    }
}

void Deck::explain(EventHandle event) {
    explainer_ = std::make_unique<Explainer>(*reel_, branches_.storyline(), outline().current, cursor_->log());
    playhead() ? explainer_->askAbout(playhead()->world(), event) : explainer_->askAbout(0);
}

void Deck::request(const ViewRequest& views) {
    views_ = views;
    cursor_->request(views);
    if (charter_) {
        charter_->request(views);
    }
    if (comparer_) {
        comparer_->request(views);
    }
}

void Deck::setThreads(int threads) {
    if (liveReel_) {
        liveReel_->dispatcher() = Dispatcher({.threads = threads});
    }
}

void Deck::setBudget(std::size_t bytes) {
    if (liveReel_) {
        liveReel_->keyframes().setBudget(bytes);
    }
}

void Deck::setLog(std::shared_ptr<LiveLog> log) {
    if (liveReel_) {
        liveReel_->setLog(std::move(log));
    }
}

const Keyframes* Deck::keyframes() const {
    return liveReel_ ? &liveReel_->keyframes() : nullptr;
}

void Deck::record(const std::filesystem::path& file, const Reply& reply, std::function<void()> onNews) {
    if (!liveReel_) {
        return reply("this recording is shown from its samples, and cannot be saved again; copy its file");
    }
    if (mode() == Mode::Failed && cursor_->time() < Time()) {
        return reply(Saver::kNoFrame);
    }
    if (saver_) {
        saver_->finish(playhead());
        std::error_code ignored;
        const RecordingStatus status = saver_->status();
        if (status.failure.empty() && std::filesystem::equivalent(file, status.file, ignored)) {
            return reply({});
        }
        saved_ = saver_->saved().value_or(saved_);
    }
    try {
        saver_ = std::make_unique<Saver>(*liveReel_, branches_, file, reply, std::move(onNews));
    } catch (const std::exception& error) {
        return reply(error.what());
    }
    liveReel_->setWitness([this](const Playhead& playhead) { saver_->witness(playhead); });
}

void Deck::save(bool resting) {
    if (saver_) {
        saver_->save(playhead(), resting);
    }
}

bool Deck::urgent() const {
    return saver_ && saver_->urgent(cursor_->time());
}

bool Deck::charting() const {
    return charter_ && !trip_ && cursor_->time() >= Time() &&
           charter_->busy({time(), branches_.current().reached, status_.running()});
}

bool Deck::busy() const {
    const bool comparing = comparer_ && !trip_ && (comparer_->behind(time()) || comparer_->busy());
    return (explainer_ && explainer_->busy()) || cursor_->busy() || comparing || charting() ||
           (saver_ && saver_->busy());
}

bool Deck::work() {
    if (!urgent()) {
        if (explainer_ && explainer_->busy()) {
            explainer_->work();
            return !explainer_->busy();
        }
        if (cursor_->busy()) {
            cursor_->work();
            return !cursor_->busy();
        }
        if (comparer_ && !trip_ && comparer_->behind(time())) {
            comparer_->follow(time());
            return !comparer_->behind(time());
        }
        if (charting()) {
            charter_->work({time(), branches_.current().reached, status_.running()});
            return !charting();
        }
        if (comparer_ && !trip_ && comparer_->busy()) {
            comparer_->work();
            return !comparer_->busy();
        }
    }
    if (saver_) {
        saver_->work();
    }
    return !saver_ || !saver_->busy();
}

void Deck::settle() {
    while (trip_ || busy()) {
        trip_ && !urgent() ? proceed() : static_cast<void>(work());
    }
}

bool Deck::owesMore() const {
    return cursor_->owesMore();
}

/// A little waiting saves showing the two branches at different times.
void Deck::followRival() {
    const Pacer::Instant end = Pacer::Clock::now() + (mode() == Mode::Playing ? 5ms : 50ms);
    while (comparer_->behind(time()) && Pacer::Clock::now() < end) {
        comparer_->follow(time());
    }
}

std::shared_ptr<Frame> Deck::frame(bool complete) {
    const std::shared_ptr<Frame> frame = cursor_->frame(status_.running(), complete);
    frame->setting = reel_->setting();
    frame->run = run_;
    frame->traffic = liveReel_ ? liveReel_->traffic() : nullptr;
    frame->status = status_;
    frame->reached = branches_.current().reached;
    if (charter_) {
        charter_->addTo(*frame);
    }

    const NoteIndex& notes = reel_->notes();
    if (!notes_ || notesVersion_ != notes.version() || notesEnd_ != frame->reached) {
        notesVersion_ = notes.version();
        notesEnd_ = frame->reached;
        if (std::vector<NoteMark> marks = notes.along(branches_.storyline(), notesEnd_); !notes_ || marks != *notes_) {
            notes_ = std::make_shared<std::vector<NoteMark>>(std::move(marks));
        }
    }
    frame->notes = notes_;

    if (explainer_) {
        frame->explanation = explainer_->explanation();
    }
    if (comparer_) {
        if (!trip_) {
            followRival();
        }
        frame->rival = comparer_->rival(time());
        frame->comparison = comparer_->comparison();
    }
    frame->outline = branches_.shared(!status_.running());

    if (saver_) {
        frame->recording = saver_->status();
    }
    if (!saver_ || !frame->recording.failure.empty()) {
        saved_ = saver_ ? saver_->saved().value_or(saved_) : saved_;
        const bool heard = !saver_ && heardUnsaved_ && liveReel_->traffic()->hasMessages();
        frame->recording.unsaved = liveReel_ && (heard || !sameEdits(outline(), saved_));
    }
    return frame;
}

}  // namespace sandtable
