#include "core/playback/take.h"

#include "core/playback/deck.h"
#include "core/playback/history/live_reel.h"
#include "core/playback/recording/open.h"
#include "core/playback/recording/sample_reel.h"
#include "core/scenario/node_post.h"

namespace sandtable {

Take loadTake(const std::filesystem::path& file, const LoadOptions& options, const std::string& branch,
              std::vector<Fault>& notices) {
    if (!isRecording(file)) {
        if (!branch.empty()) {
            throw BadInput({file.string()}, "only a recording has branches");
        }
        Loaded loaded = loadScenario(file, options);
        notices = std::move(loaded.notices);
        return {loaded.scenario};
    }
    refuseOptionsFor(file, options);
    const Recording recording(file);
    const Branch& chosen = recording.branch(branch);
    OpenedRecording opened = openRecording(file, options.progress);
    notices = std::move(opened.notices);
    return {opened.scenario, file, chosen, recording.traffic()};
}

std::shared_ptr<Traffic> trafficOf(const Take& take) {
    if (take.traffic && take.traffic->begun()) {
        return std::make_shared<Traffic>(*take.traffic);
    }
    refuseToRunWithoutNodes(*take.scenario);
    return std::make_shared<Traffic>();
}

std::unique_ptr<Deck> deckOf(const Take& take) {
    constexpr std::size_t kBudget = std::size_t{16} << 20;
    Branch branch = take.branch;
    branch.id = kMainBranch;
    branch.parent = 0;
    const Outline outline{.branches = {std::move(branch)}};
    if (!take.scenario) {
        return std::make_unique<Deck>(std::make_unique<SampleReel>(Recording(take.recording)), outline);
    }
    auto deck = std::make_unique<Deck>(std::make_unique<LiveReel>(take.scenario, trafficOf(take)), outline);
    deck->setBudget(kBudget);
    return deck;
}

}  // namespace sandtable
