#include "core/playback/recording/recording.h"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "core/formats/archive.h"
#include "core/formats/track_file.h"
#include "core/kernel/remark.h"
#include "core/playback/recording/file_claim.h"
#include "core/playback/recording/open.h"

namespace sandtable {
namespace {

bool beginsAsDatabase(const std::filesystem::path& file) {
    constexpr std::string_view kStart = "SQLite format 3";
    std::string start(kStart.size(), '\0');
    std::error_code ignored;
    return FileClaim::isOwn(file) ||
           (std::filesystem::is_regular_file(file, ignored) &&
            std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start)) && start == kStart);
}

std::int64_t pragma(const Database& database, const std::string& name) {
    Statement row = database.query("PRAGMA " + name);
    return row.next() ? row.whole(0) : 0;
}

template <class Enum, std::size_t Count>
Enum named(const std::array<std::string_view, Count>& names, const std::string& name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    return index < Count ? static_cast<Enum>(index) : throw std::runtime_error("'" + name + "' is no known kind");
}

void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise);
    }
}

}  // namespace

bool isRecording(const std::filesystem::path& file) {
    if (isTrackFile(file)) {
        return false;  // A GeoPackage is an SQLite database too.
    }
    return file.extension() == ".sandtable" || beginsAsDatabase(file);
}

template <class Read>
auto Recording::guarded(const Read& read) const {
    try {
        return read();
    } catch (const BadInput&) {
        throw;
    } catch (const std::exception& error) {
        throw BadInput({name_}, std::string("the recording is damaged: ") + error.what());
    }
}

Recording::Recording(const std::filesystem::path& file) : name_(file.string()) {
    if (!beginsAsDatabase(file)) {
        static_cast<void>(FileSource().track(file));  // It says why, if the file cannot be read.
        throw BadInput({name_}, "is not a Sandtable recording");
    }
    guarded([&] {
        database_.emplace(file, false).execute("BEGIN");
        if (pragma(*database_, "application_id") != kRecordingMark) {
            throw BadInput({name_}, "is not a Sandtable recording");
        }
        if (const std::int64_t format = pragma(*database_, "user_version"); format > kRecordingFormat) {
            throw BadInput({name_}, fmt::format("the recording has format {}, but this version of Sandtable reads only "
                                                "up to format {}",
                                                format, kRecordingFormat));
        }
        readFiles();
        readOutline();
        readStages();
        readPosts();
        database_->execute("COMMIT");
    });
}

void Recording::readFiles() {
    const auto archive = std::make_shared<Archive>();
    for (Statement row = database_->query("SELECT path, size, data FROM files ORDER BY path, piece"); row.next();) {
        Archive::File& file = archive->files[row.text(0)];
        file.size = row.word(1);
        file.pieces.push_back(row.text(2));
    }
    for (Statement row = database_->query("SELECT path, same_as FROM aliases"); row.next();) {
        archive->aliases[row.text(0)] = row.text(1);
    }
    options_.archive = archive;
    for (Statement row = database_->query("SELECT name FROM attributes ORDER BY number"); row.next();) {
        attributeNames_.push_back(row.text(0));
    }
}

void Recording::readOutline() {
    Statement about = database_->query("SELECT engine, setting, current_branch FROM about");
    require(about.next(), "it says nothing about its scenario");
    engine_ = about.text(0);
    decodeSetting(about.text(1), setting_, options_);
    outline_ = {.branches = {}, .current = static_cast<BranchId>(about.whole(2))};
    for (Statement row = database_->query("SELECT id, parent, name, start, reached FROM branches ORDER BY id");
         row.next();) {
        Branch branch{.id = static_cast<BranchId>(row.whole(0)),
                      .parent = static_cast<BranchId>(row.whole(1)),
                      .name = row.text(2),
                      .start = row.time(3),
                      .reached = row.time(4)};
        require(outline_.branches.empty() ? branch.id == kMainBranch && branch.parent == 0
                                          : outline_.find(branch.parent) && branch.id > outline_.branches.back().id,
                "a branch has no parent");
        readJournal(branch);
        outline_.branches.push_back(std::move(branch));
    }
    require(outline_.find(outline_.current) != nullptr, "its current branch is missing");
    for (Statement row = database_->query("SELECT time, name FROM bookmarks ORDER BY time"); row.next();) {
        outline_.bookmarks.push_back({row.time(0), row.text(1)});
    }
}

void Recording::readJournal(Branch& branch) {
    std::vector<Lineage> stored;
    Statement row = database_->query(
        "SELECT lineage, time, kind, entity, words, actions, event, event_due, "
        "event_ordinal, due FROM commands WHERE branch = ? ORDER BY number",
        branch.id);
    for (Time last; row.next(); last = row.time(1)) {
        require(row.time(1) >= last && row.time(1) % setting_.step == Time(), "a command has an impossible time");
        stored.push_back(row.word(0));
        branch.journal.push_back({.time = row.time(1),
                                  .kind = named<Command::Kind>(kCommandKindNames, row.text(2)),
                                  .entity = row.text(3),
                                  .words = row.text(4),
                                  .actions = row.text(5),
                                  .event = {row.text(6), row.time(7), static_cast<std::uint32_t>(row.whole(8))},
                                  .due = row.time(9)});
    }
    const Storyline storyline(branch.journal);
    for (std::size_t stage = 1; stage <= storyline.lastStage(); ++stage) {
        stages_[storyline.lineage(stage)].stored = stored[stage - 1];
    }
}

void Recording::readStages() {
    for (auto& [lineage, stage] : stages_) {
        if (Statement row = database_->query("SELECT max(last) FROM checks WHERE lineage = ?", stage.stored);
            row.next() && !row.isNull(0)) {
            stage.until = row.time(0);
        }
        for (Statement row = database_->query("SELECT time, summary FROM samples WHERE lineage = ?", stage.stored);
             row.next();) {
            summaries_[{lineage, row.time(0)}] = decodeSummary(row.text(1));
        }
        if (Statement row = database_->query(
                "SELECT time, entities FROM samples WHERE lineage = ? ORDER BY time DESC LIMIT 1", stage.stored);
            row.next()) {
            lastSamples_[{lineage, row.time(0)}] = row.text(1);
        }
    }
    require(stages_[0].until && has({}), "its first frame is missing");
    for (Branch& branch : outline_.branches) {
        const Storyline storyline(branch.journal);
        Time whole;
        for (std::size_t stage = 0;
             stage == 0 || (stage <= storyline.lastStage() && whole == storyline.endOf(stage - 1)); ++stage) {
            whole = std::min(stages_[storyline.lineage(stage)].until.value_or(whole), storyline.endOf(stage));
        }
        branch.reached = std::max(std::min(branch.reached, whole), Time());
        branch.reached = branch.reached - branch.reached % setting_.step;
    }
}

void Recording::readPosts() {
    const bool any = database_->query("SELECT 1 FROM sqlite_master WHERE name = 'posts'").next();
    for (const auto& [lineage, stage] : stages_) {
        if (any) {
            Statement row = database_->query("SELECT data FROM posts WHERE lineage = ? ORDER BY first", stage.stored);
            while (row.next()) {
                for (const auto& [time, post] : decodePosts(row.text(0))) {
                    traffic_->settle(lineage, time, post);
                }
            }
        }
        if (stage.until > Time()) {
            traffic_->settle(lineage, *stage.until - setting_.step, {});
        }
    }
}

const Branch& Recording::branch(const std::string& name) const {
    std::vector<std::string> names;
    for (const Branch& branch : outline_.branches) {
        if (name.empty() ? branch.id == outline_.current : branch.name == name) {
            return branch;
        }
        names.push_back("'" + branch.name + "'");
    }
    throw BadInput({name_}, fmt::format("there is no branch '{}'; it has {}", name, fmt::join(names, ", ")));
}

std::optional<FrameCheck> Recording::check(Lineage lineage, Time time) {
    const auto stage = stages_.find(lineage);
    if (stage == stages_.end() || !stage->second.until || time > *stage->second.until) {
        return std::nullopt;
    }
    return guarded([&] {
        FrameCheck check;
        const auto offset = [&] {
            return static_cast<std::size_t>((time - checks_.first) / setting_.step) * check.size();
        };
        const auto atHand = [&] {
            return checks_.lineage == lineage && time >= checks_.first &&
                   offset() + check.size() <= checks_.bytes.size();
        };
        if (!atHand()) {
            Statement row = database_->query(
                "SELECT first, data FROM checks WHERE lineage = ? AND first <= ? "
                "ORDER BY first DESC LIMIT 1",
                stage->second.stored, time);
            checks_ = row.next() ? Checks{lineage, row.time(0), unpacked(row.text(1))} : Checks();
            require(atHand(), "the check of a frame is missing");
        }
        checks_.bytes.copy(check.data(), check.size(), offset());
        return check;
    });
}

std::vector<LogLine> Recording::lines(Lineage lineage, Time after, Time until, std::int64_t most) const {
    return guarded([&] {
        std::vector<LogLine> lines;
        Statement row = database_->query(
            "SELECT time, log.id, cause, kind, entity_id, entity, other, text, origin_time, origin_owner, "
            "description, file, line, col FROM log LEFT JOIN origins ON origins.id = origin "
            "WHERE lineage = ? AND time > ? AND time <= ? ORDER BY time DESC, log.id DESC LIMIT ?",
            stages_.at(lineage).stored, after, until, most);
        while (row.next()) {
            lines.push_back({row.time(0), row.word(1), row.word(2), named<LogKind>(kLogKindNames, row.text(3)),
                             EntityId::unpack(row.word(4)), row.text(5), row.text(6), row.text(7), nullptr, row.time(8),
                             row.text(9)});
            if (!row.isNull(10)) {
                const Place place{row.text(11), static_cast<int>(row.whole(12)), static_cast<int>(row.whole(13))};
                lines.back().by = std::make_shared<Remark>(row.text(10), place);
            }
        }
        std::ranges::reverse(lines);
        return lines;
    });
}

std::vector<LogLine> Recording::lines(const Storyline& storyline, Time after, Time until, std::int64_t most) const {
    std::vector<LogLine> all;
    for (std::size_t stage = storyline.stageAt(until) + 1;
         stage-- > storyline.stageAt(after) && std::ssize(all) < most;) {
        std::vector<LogLine> earlier =
            lines(storyline.lineage(stage), after, std::min(until, storyline.endOf(stage)), most - std::ssize(all));
        std::ranges::move(all, std::back_inserter(earlier));
        all = std::move(earlier);
    }
    return all;
}

void Recording::visitNotes(const std::function<void(Lineage, const LogLine&)>& visit) const {
    guarded([&] {
        for (const auto& [lineage, stage] : stages_) {
            Statement row = database_->query(
                "SELECT time, id, entity, text FROM log WHERE lineage = ? AND kind = 'note' "
                "ORDER BY time, id",
                stage.stored);
            while (row.next()) {
                visit(lineage, {.time = row.time(0), .id = row.word(1), .name = row.text(2), .text = row.text(3)});
            }
        }
    });
}

std::vector<Recording::SampleKey> Recording::samples(const Storyline& storyline, Time end) const {
    std::vector<SampleKey> keys;
    for (std::size_t stage = 0; stage <= storyline.stageAt(end); ++stage) {
        const auto last = summaries_.upper_bound({storyline.lineage(stage), std::min(end, storyline.endOf(stage))});
        for (auto each = summaries_.lower_bound({storyline.lineage(stage), Time()}); each != last; ++each) {
            // The state at a time is that after its commands.
            while (!keys.empty() && keys.back().time >= each->first.time) {
                keys.pop_back();
            }
            keys.push_back(each->first);
        }
    }
    return keys;
}

Sample Recording::sample(const SampleKey& key) const {
    return guarded([&] {
        if (const auto last = lastSamples_.find(key); last != lastSamples_.end()) {
            return Sample{summary(key), decodeEntities(last->second)};
        }
        std::string bytes;
        if (Statement row = database_->query("SELECT entities FROM samples WHERE lineage = ? AND time = ?",
                                             stages_.at(key.lineage).stored, key.time);
            row.next()) {
            bytes = row.text(0);
        }
        return Sample{summary(key), decodeEntities(bytes)};
    });
}

}  // namespace sandtable
