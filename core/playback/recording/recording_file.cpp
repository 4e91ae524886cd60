#include "core/playback/recording/recording_file.h"

#include <fmt/core.h>
#include <unistd.h>

#include "core/formats/archive.h"
#include "core/formats/fault.h"
#include "core/playback/observer.h"
#include "core/playback/recording/format.h"
#include "core/playback/recording/sample.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

constexpr std::string_view kTables = R"(
CREATE TABLE about (engine TEXT, scenario TEXT, setting BLOB, current_branch INTEGER);
CREATE TABLE files (path TEXT, piece INTEGER, size INTEGER, data BLOB, PRIMARY KEY (path, piece));
CREATE TABLE aliases (path TEXT PRIMARY KEY, same_as TEXT);
CREATE TABLE attributes (number INTEGER PRIMARY KEY, name TEXT UNIQUE);
CREATE TABLE branches (id INTEGER PRIMARY KEY, parent INTEGER, name TEXT, start INTEGER, reached INTEGER);
CREATE TABLE commands (branch INTEGER, number INTEGER, lineage INTEGER, time INTEGER, kind TEXT, entity TEXT,
    words TEXT, actions TEXT, event TEXT, event_due INTEGER, event_ordinal INTEGER, due INTEGER,
    PRIMARY KEY (branch, number));
CREATE TABLE bookmarks (time INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE checks (lineage INTEGER, first INTEGER, last INTEGER, data BLOB, PRIMARY KEY (lineage, first));
CREATE TABLE origins (id INTEGER PRIMARY KEY, description TEXT, file TEXT, line INTEGER, col INTEGER);
CREATE TABLE log (lineage INTEGER, time INTEGER, id INTEGER, cause INTEGER, kind TEXT, entity TEXT, other TEXT,
    text TEXT, entity_id INTEGER, origin INTEGER, origin_time INTEGER, origin_owner TEXT,
    PRIMARY KEY (lineage, time, id)) WITHOUT ROWID;
CREATE TABLE samples (lineage INTEGER, time INTEGER, summary BLOB, entities BLOB, PRIMARY KEY (lineage, time));
)";

/// SQLite would apply one that it finds to whatever file has that name.
void removeJournalOf(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::remove(file.string() + "-journal", ignored);
}

}  // namespace

RecordingFile::RecordingFile(const std::filesystem::path& file, std::shared_ptr<const Scenario> scenario)
    : scenario_(std::move(scenario)) {
    if (!scenario_->options.archive->whole) {
        throw std::logic_error("a scenario that is to be recorded must be loaded with keepTracks");
    }
    std::error_code error;
    file_ = std::filesystem::weakly_canonical(std::filesystem::absolute(file, error), error);
    if (error || (std::filesystem::exists(file_, error) && !std::filesystem::is_regular_file(file_, error))) {
        throw BadInput({file.string()},
                       "cannot be written: " + (error ? error.message() : "a recording needs a plain file"));
    }
    for (const std::filesystem::path& input : scenario_->inputs) {
        if (std::filesystem::equivalent(input, file_, error)) {
            throw BadInput({file.string()}, "a recording cannot replace a file that its scenario reads");
        }
    }
    if (FileClaim::isClaimed(file_)) {
        throw BadInput({file.string()}, "cannot be written: another run is being recorded to it");
    }
    draft_ = fmt::format("{}.{}.part", file_.string(), getpid());
    std::filesystem::remove(draft_, error);
    try {
        database_.emplace(draft_, true);
        claim_.emplace(draft_);
    } catch (const DatabaseError& failure) {
        throw BadInput({file.string()}, std::string("cannot be written: ") + failure.what());
    }
}

RecordingFile::~RecordingFile() {
    database_.reset();
    if (!published()) {
        std::error_code ignored;
        std::filesystem::remove(draft_, ignored);
        removeJournalOf(draft_);
    }
}

void RecordingFile::write(const Batch& batch) {
    try {
        if (lost_ = published() && !claim_->isOf(file_); lost_) {
            throw std::runtime_error("it has been moved, deleted or replaced");
        }
        database_->execute("BEGIN IMMEDIATE");
        if (!std::exchange(begun_, true)) {
            writeScenario();
        }
        std::ranges::for_each(batch.stretches, [this](const auto& stretch) { writeStretch(stretch); });
        std::ranges::for_each(batch.states, [this](const auto& state) { writeState(state); });
        if (batch.outline) {
            writeOutline(*batch.outline);
        }
        database_->execute("COMMIT");
        if (batch.publish && !published()) {
            publish();
        }
    } catch (...) {
        database_.reset();
        claim_.reset();
        throw;
    }
}

void RecordingFile::publish() {
    if (FileClaim::isClaimed(file_)) {
        throw std::runtime_error("another run is being recorded to it");
    }
    database_.reset();
    removeJournalOf(file_);
    std::filesystem::rename(draft_, file_);
    draft_.clear();
    database_.emplace(file_, false);
}

void RecordingFile::writeScenario() {
    database_->execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", kRecordingMark,
                                   kRecordingFormat, kTables));
    database_->prepare("INSERT INTO about VALUES (?, ?, ?, ?)")
        .run(SANDTABLE_VERSION, scenario_->file, Blob{encodeSetting(*settingOf(*scenario_), scenario_->options)},
             kMainBranch);
    const Archive& archive = *scenario_->options.archive;
    Statement addPiece = database_->prepare("INSERT INTO files VALUES (?, ?, ?, ?)");
    for (const auto& [path, file] : archive.files) {
        for (std::size_t piece = 0; piece < file.pieces.size(); ++piece) {
            addPiece.run(path, piece, file.size, Blob{file.pieces[piece]});
        }
    }
    for (const auto& [path, first] : archive.aliases) {
        database_->prepare("INSERT INTO aliases VALUES (?, ?)").run(path, first);
    }
}

std::int64_t RecordingFile::originOf(const LogLine& line) {
    constexpr std::size_t kMostRemembered = 100'000;
    const Place* place = line.by ? line.by->origin() : nullptr;
    if (!place) {
        return 0;
    }
    if (origins_.size() == kMostRemembered) {
        origins_.clear();
    }
    const auto [origin, isNew] = origins_.try_emplace({line.by->describe(), place->file, place->line, place->column});
    if (isNew) {
        origin->second = ++lastOrigin_;
        database_->prepare("INSERT INTO origins VALUES (?, ?, ?, ?, ?)")
            .run(origin->second, std::get<0>(origin->first), place->file, place->line, place->column);
    }
    return origin->second;
}

void RecordingFile::writeStretch(const Batch::Stretch& stretch) {
    database_->prepare("INSERT INTO checks VALUES (?, ?, ?, ?)")
        .run(stretch.lineage, stretch.first, stretch.last, Blob{packed(stretch.checks)});
    if (!stretch.posts.empty()) {
        database_->execute(
            "CREATE TABLE IF NOT EXISTS posts (lineage INTEGER, first INTEGER, data BLOB, PRIMARY KEY (lineage, "
            "first))");
        database_->prepare("INSERT INTO posts VALUES (?, ?, ?)")
            .run(stretch.lineage, stretch.posts.front().first, Blob{encodePosts(stretch.posts)});
    }
    Statement addLine = database_->prepare("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const LogLine& line : stretch.lines) {
        addLine.run(stretch.lineage, line.time, line.id, line.cause, logKindName(line.kind), line.name, line.other,
                    line.text, line.entity.packed(), originOf(line), line.byTime, line.byOwner);
    }
}

void RecordingFile::writeState(const Batch::State& state) {
    const Time time = state.run.world().time();
    if (const auto earlier = passing_.extract(state.lineage)) {
        database_->prepare("DELETE FROM samples WHERE lineage = ? AND time = ?").run(state.lineage, earlier.mapped());
    }
    if (state.passing) {
        passing_[state.lineage] = time;
    }
    const Sample sample = sampleOf(state.run);
    database_->prepare("INSERT INTO samples VALUES (?, ?, ?, ?)")
        .run(state.lineage, time, Blob{encodeSummary(sample.summary)}, Blob{encodeEntities(sample.entities)});
    Statement addAttribute = database_->prepare("INSERT OR IGNORE INTO attributes (name) VALUES (?)");
    for (const std::string& name : state.run.attributeNames()) {
        addAttribute.run(name);
    }
}

void RecordingFile::writeOutline(const Outline& outline) {
    database_->execute("DELETE FROM branches; DELETE FROM bookmarks");
    database_->prepare("UPDATE about SET current_branch = ? WHERE current_branch != ?1").run(outline.current);
    for (const Bookmark& bookmark : outline.bookmarks) {
        database_->prepare("INSERT INTO bookmarks VALUES (?, ?)").run(bookmark.time, bookmark.name);
    }
    std::erase_if(journals_, [&](const auto& written) {
        const Branch* branch = outline.find(written.first);
        if (branch && branch->journal == written.second) {
            return false;
        }
        database_->prepare("DELETE FROM commands WHERE branch = ?").run(written.first);
        return true;
    });
    Statement addCommand = database_->prepare("INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Branch& branch : outline.branches) {
        database_->prepare("INSERT INTO branches VALUES (?, ?, ?, ?, ?)")
            .run(branch.id, branch.parent, branch.name, branch.start, branch.reached);
        if (!journals_.try_emplace(branch.id, branch.journal).second) {
            continue;
        }
        const Storyline storyline(branch.journal);
        for (std::size_t number = 1; number <= branch.journal.size(); ++number) {
            const Command& command = branch.journal[number - 1];
            addCommand.run(branch.id, number, storyline.lineage(number), command.time,
                           kCommandKindNames[static_cast<std::size_t>(command.kind)], command.entity, command.words,
                           command.actions, command.event.description, command.event.due, command.event.ordinal,
                           command.due);
        }
    }
}

}  // namespace sandtable
