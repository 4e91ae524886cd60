// Reads a recording, also one that is still being written: it shows what the file held when it was opened.
// Every call throws BadInput if the file is damaged. For one thread at a time.
#pragma once

#include <filesystem>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "core/playback/history/storyline.h"
#include "core/playback/history/traffic.h"
#include "core/playback/recording/database.h"
#include "core/playback/recording/format.h"
#include "core/playback/recording/sample.h"
#include "core/scenario/load.h"

namespace sandtable {

class Recording {
public:
    struct SampleKey {
        Lineage lineage = 0;
        Time time;

        friend auto operator<=>(const SampleKey&, const SampleKey&) = default;
    };

    /// Also throws if the file is no recording, or has a later format.
    explicit Recording(const std::filesystem::path& file);

    const std::string& name() const { return name_; }
    const std::string& engine() const { return engine_; }
    const Setting& setting() const { return setting_; }
    const std::vector<std::string>& attributeNames() const { return attributeNames_; }

    /// They load the scenario, whose file is the setting's, from the recording's copies.
    const LoadOptions& options() const { return options_; }

    /// Each branch has reached as far as the file has all its frames.
    const Outline& outline() const { return outline_; }

    /// What nodes sent. Whoever computes frames beyond the recording settles them in it.
    const std::shared_ptr<Traffic>& traffic() const { return traffic_; }

    /// Without a name, the one last played. Throws BadInput if there is none.
    const Branch& branch(const std::string& name) const;

    /// Nothing if it has no such step.
    std::optional<FrameCheck> check(Lineage lineage, Time time);

    /// The lines of a stage that are later than one time and no later than another; the last `most` of them.
    std::vector<LogLine> lines(Lineage lineage, Time after, Time until, std::int64_t most = kAll) const;

    /// The same over all the stages of a storyline.
    std::vector<LogLine> lines(const Storyline& storyline, Time after, Time until, std::int64_t most = kAll) const;

    /// The notes alone, with nothing of their causes.
    void visitNotes(const std::function<void(Lineage, const LogLine&)>& visit) const;

    /// In time order, one to a time, and never none.
    std::vector<SampleKey> samples(const Storyline& storyline, Time end) const;
    bool has(const SampleKey& key) const { return summaries_.contains(key); }
    const Sample::Summary& summary(const SampleKey& key) const { return summaries_.at(key); }
    Sample sample(const SampleKey& key) const;

private:
    static constexpr std::int64_t kAll = std::numeric_limits<std::int64_t>::max();

    struct Stage {
        Lineage stored = 0;  ///< What the file calls it. Another engine may hash commands otherwise.
        std::optional<Time> until;
    };

    struct Checks {
        Lineage lineage = 0;
        Time first;
        std::string bytes;
    };

    template <class Read>
    auto guarded(const Read& read) const;
    void readFiles();
    void readOutline();
    void readJournal(Branch& branch);
    void readStages();
    void readPosts();

    std::string name_;
    std::optional<Database> database_;
    std::string engine_;
    Setting setting_;
    LoadOptions options_;
    std::vector<std::string> attributeNames_;
    Outline outline_;
    std::shared_ptr<Traffic> traffic_ = std::make_shared<Traffic>();
    std::map<Lineage, Stage> stages_{{0, {}}};
    std::map<SampleKey, Sample::Summary> summaries_;
    std::map<SampleKey, std::string> lastSamples_;  ///< Of each stage. A writer may yet replace them.
    Checks checks_;
};

}  // namespace sandtable
