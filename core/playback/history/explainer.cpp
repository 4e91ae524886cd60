#include "core/playback/history/explainer.h"

#include <algorithm>

#include "core/formats/archive.h"
#include "core/kernel/place.h"
#include "core/world/world.h"

namespace sandtable {
namespace {

using Kind = Explanation::Link::Kind;

std::string sourceAt(const std::shared_ptr<const Archive>& archive, const Place& place) {
    constexpr std::size_t kLongest = 400;
    if (place.line <= 0 || !archive->files.contains(place.file)) {
        return {};
    }
    FileSource files(archive);
    const FileSource::Stream stream = files.track(place.file);
    std::string line;
    for (int number = 0; number < place.line; ++number) {
        if (!std::getline(*stream.bytes, line)) {
            return {};
        }
    }
    line.erase(line.find_last_not_of(" \t\r") + 1);
    line.erase(0, line.find_first_not_of(" \t"));
    return line.size() > kLongest ? line.substr(0, kLongest) + "…" : line;
}

}  // namespace

Explainer::Explainer(Reel& reel, Storyline storyline, BranchId branch, LogBook seen)
    : reel_(reel), storyline_(std::move(storyline)), seen_(std::move(seen)), found_{.branch = branch} {}

void Explainer::askAbout(std::uint64_t line) {
    wanted_ = line;
    found_.complete = line == 0;
}

void Explainer::askAbout(const World& world, EventHandle event) {
    const EventRecord* record = world.scheduler().find(event);
    askAbout(record ? record->cause : 0);
    if (!record) {
        return;
    }
    const Event& pending = *world.scheduler().queue().event(event.slot);
    const std::string owner = world.nameOf(record->owner);
    add({Kind::Pending, record->added, owner, pending.describe()}, pending.origin());
    if (const Author* sender = pending.sender(); sender && pending.origin()) {
        add({record->cause == 0 ? Kind::Scenario : Kind::Event, sender->time, world.nameOf(sender->owner),
             sender->event->describe()},
            pending.origin());
    } else if (record->cause == 0 && pending.origin()) {
        add({Kind::Scenario, record->added, owner, "The scenario schedules it"}, pending.origin());
    }
}

void Explainer::add(Explanation::Link link, const Place* place) {
    if (place && place->file != kCommandFile) {
        link.place = *place;
        const auto same = std::ranges::find(found_.links, *place, &Explanation::Link::place);
        link.source = same != found_.links.end() ? same->source : sourceAt(reel_.archive(), *place);
    }
    found_.links.push_back(std::move(link));
    shared_.reset();
}

void Explainer::follow(const LogLine& line) {
    add({line.kind == LogKind::Command ? Kind::Command : Kind::Line, line.time, line.name, wordsOf(line)}, nullptr);
    const Place* place = line.by ? line.by->origin() : nullptr;
    // What a command does at once is told by the command's own line, which comes next.
    const std::size_t stage = storyline_.stageAt(line.byTime);
    const bool atCommand = stage > 0 && storyline_.endOf(stage - 1) == line.byTime;
    const bool placed = line.kind == LogKind::Spawned && line.cause == 0 && line.time == Time();
    if (place && !(atCommand && place->file == kCommandFile)) {
        add({line.cause == 0 ? Kind::Scenario : Kind::Event, line.byTime,
             line.byOwner.empty() || placed ? line.name : line.byOwner, line.by->describe()},
            place);
    }
    found_.lastLine = line.id;
    wanted_ = line.cause < line.id ? line.cause : 0;
    found_.cut = wanted_ != 0 && ++lines_ >= kMostLines;
    found_.complete = wanted_ == 0 || found_.cut;
}

/// Null while the line is still ahead.
const LogLine* Explainer::search() {
    if (!cursor_) {
        cursor_ = reel_.cursor();
        cursor_->cue(storyline_, reel_.before(storyline_, wanted_));
    } else {
        cursor_->advance();
    }
    if (cursor_->log().written() < wanted_) {
        found_.complete = cursor_->ended();
        return nullptr;
    }
    seen_ = cursor_->log();
    const auto fresh = std::ranges::find(cursor_->fresh(), wanted_, &LogLine::id);
    const LogLine* line = fresh != cursor_->fresh().end() ? &*fresh : seen_.find(wanted_ - 1);
    found_.complete = !line;
    return line;
}

void Explainer::work() {
    try {
        const LogLine* line = seen_.find(wanted_ - 1);
        if (line = line ? line : search(); line) {
            follow(*line);
            cursor_.reset();
        }
    } catch (const std::exception&) {
        found_.complete = true;  // The run fails, or its recording is damaged, before such a line.
    }
    if (found_.complete) {
        cursor_.reset();
        seen_ = {};
        shared_.reset();
    }
}

const std::shared_ptr<const Explanation>& Explainer::explanation() {
    if (!shared_) {
        shared_ = std::make_shared<Explanation>(found_);
    }
    return shared_;
}

}  // namespace sandtable
