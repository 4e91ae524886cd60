#include "ui/presentation/note_walk.h"

#include <algorithm>

#include "ui/session/session.h"

namespace sandtable {
namespace {

/// How far one search goes in a run that has no end.
constexpr std::int64_t kSearchedFrames = 100'000;

}  // namespace

NoteWalk::NoteWalk(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::frameChanged, this, &NoteWalk::watchSearch);
    connect(&session, &Session::opened, this, &NoteWalk::endSearch);
}

Time NoteWalk::position() const {
    const Frame& frame = *session_.frame();
    return frame.status.mode == Status::Mode::Seeking && !search_ ? frame.status.target : frame.now;
}

void NoteWalk::next() {
    const Frame& frame = *session_.frame();
    const auto note = std::ranges::upper_bound(*frame.notes, position(), {}, &NoteMark::time);
    if (note != frame.notes->end()) {
        endSearch();
        session_.seek(note->time);
        return;
    }
    if (search_ || frame.status.mode == Status::Mode::Ended || frame.status.mode == Status::Mode::Failed) {
        return;
    }
    const Setting& setting = *frame.setting;
    const Time stride = setting.step * std::min(kSearchedFrames, Time::never() / setting.step / 4);
    search_ = {frame.now, setting.end ? *setting.end : frame.time.laterBy(stride)};
    session_.pause();
    session_.player().setBreakpoints({{.kind = LogKind::Note}});
    session_.runUntil(search_->until);
}

void NoteWalk::previous() {
    const Frame& frame = *session_.frame();
    // A note belongs to the first frame at or after its time.
    const Time step = frame.setting->step;
    const Time before = roundUp(position(), step) - step;
    const auto later = std::ranges::upper_bound(*frame.notes, before, {}, &NoteMark::time);
    endSearch();
    session_.seek(later == frame.notes->begin() ? Time() : later[-1].time);
}

void NoteWalk::watchSearch() {
    if (!search_) {
        return;
    }
    const Frame& frame = *session_.frame();
    const Status& status = frame.status;
    if (status.mode == Status::Mode::Seeking && status.target >= search_->until) {
        search_->underWay = true;
    } else if (search_->underWay || frame.now >= search_->until || status.mode == Status::Mode::Ended ||
               status.mode == Status::Mode::Failed || (frame.now > search_->from && !status.message.empty())) {
        endSearch();
    }
}

void NoteWalk::endSearch() {
    if (std::exchange(search_, std::nullopt)) {
        session_.player().setBreakpoints(session_.breakpoints());
    }
}

}  // namespace sandtable
