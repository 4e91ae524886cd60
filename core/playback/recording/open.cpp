#include "core/playback/recording/open.h"

#include "core/playback/deck.h"
#include "core/playback/history/live_reel.h"
#include "core/playback/recording/sample_reel.h"
#include "core/playback/recording/verifier.h"

namespace sandtable {
namespace {

/// The part of the progress that loading the scenario gets.
constexpr double kLoadingShare = 0.2;

std::optional<Mismatch> verify(Recording& recording, const Branch& branch, LiveReel& reel, const Progress& progress) {
    Verifier verifier(recording, branch);
    reel.setWitness([&](const Playhead& playhead) { verifier.witness(playhead); });
    LiveCursor cursor(reel);
    try {
        // Any keyframe comes from a branch that is verified already.
        cursor.cue(Storyline(branch.journal), branch.reached);
        while (cursor.time() < branch.reached && !cursor.ended() && !verifier.decided()) {
            cursor.advance();
            progress(cursor.time().seconds());
        }
        verifier.finish(*cursor.playhead());
    } catch (const RunError& error) {
        verifier.fail(cursor.time(), error.what());
    }
    reel.setWitness({});
    return verifier.mismatch();
}

}  // namespace

void refuseOptionsFor(const std::filesystem::path& file, const LoadOptions& options) {
    if (options.seed || options.step || !options.parameters.empty() || !options.reading.empty()) {
        throw BadInput({file.string()}, "a recording keeps its own seed, step, parameters and settings");
    }
}

void refuseToRecordOver(const std::filesystem::path& file) {
    Outline outline;
    try {
        outline = std::filesystem::is_regular_file(file) ? Recording(file).outline() : outline;
    } catch (const std::runtime_error&) {
        return;  // It is no recording that could be opened.
    }
    if (outline.branches.size() > 1 || !outline.branch().journal.empty() || !outline.bookmarks.empty()) {
        throw BadInput(
            {file.string()},
            "this recording has commands or bookmarks, which would be lost; delete it, or give another name");
    }
}

OpenedRecording openRecording(const std::filesystem::path& file, const Progress& progress) {
    Recording recording(file);
    Outline outline = recording.outline();
    const Progress report = progress ? progress : [](double /*share*/) {};
    std::optional<Mismatch> mismatch;
    if (const auto scenario = loadRecorded(recording, [&](double share) { report(share * kLoadingShare); }, mismatch)) {
        auto reel = std::make_unique<LiveReel>(scenario, recording.traffic());
        reel->keyframes().setStorylines(Branches(outline).storylines());
        double total = recording.setting().step.seconds();
        for (const Branch& branch : outline.branches) {
            total += branch.reached.seconds();
        }
        double done = 0;
        for (auto branch = outline.branches.begin(); branch != outline.branches.end() && !mismatch; ++branch) {
            mismatch = verify(recording, *branch, *reel, [&](double seconds) {
                report(kLoadingShare + (1 - kLoadingShare) * (done + seconds) / total);
            });
            done += branch->reached.seconds();
        }
        if (!mismatch) {
            return {std::make_shared<Deck>(std::move(reel), std::move(outline)), {}, scenario};
        }
    }
    const Fault notice = noticeOf(recording, *mismatch);
    return {std::make_shared<Deck>(std::make_unique<SampleReel>(std::move(recording)), std::move(outline)), {notice}};
}

}  // namespace sandtable
