#include "core/playback/live_log.h"

#include <system_error>

#include "core/playback/history/playhead.h"

namespace sandtable {

LiveLog::Mark LiveLog::markOf(const Playhead& playhead) {
    return {playhead.lineage(), playhead.time()};
}

void LiveLog::witness(const Mark& from, const Playhead& playhead) {
    const std::scoped_lock lock(mutex_);
    if (!follows(from)) {
        return;
    }
    reached_ = markOf(playhead);
    lastWords_.clear();
    try {
        writer_.write(playhead.fresh());
    } catch (const std::system_error& error) {
        failure_ = error.what();
        closed_ = true;
    }
}

void LiveLog::witnessFailure(const Mark& from, const Playhead& playhead) {
    const std::scoped_lock lock(mutex_);
    if (follows(from) && lastWords_.empty()) {
        lastWords_ = playhead.fresh();
    }
}

std::string LiveLog::finish() {
    const std::scoped_lock lock(mutex_);
    try {
        // With no run, a file that is there already stays as it is.
        if (!std::exchange(closed_, true) && (reached_ || !lastWords_.empty())) {
            writer_.write(lastWords_);
            file_.commit();
        }
    } catch (const std::system_error& error) {
        failure_ = error.what();
    }
    return failure_;
}

}  // namespace sandtable
