#include "core/playback/headless.h"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "core/formats/fault.h"
#include "core/formats/run_files.h"
#include "core/kernel/dispatcher.h"
#include "core/playback/conductor.h"
#include "core/playback/history/traffic.h"
#include "core/playback/pacer.h"
#include "core/playback/recording/open.h"
#include "core/playback/recording/recorder.h"
#include "core/scenario/scenario.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

constexpr auto kProgressPeriod = 100ms;

/// Paces the frames, and calls the progress function and a chore now and then.
class Timekeeper {
public:
    Timekeeper(const HeadlessOptions& options, Time step, Time end, std::function<void()> chore, Conductor* conductor)
        : options_(options), step_(step), end_(end), chore_(std::move(chore)), conductor_(conductor) {
        pacer_.anchor(Pacer::Clock::now(), step, options.speed.value_or(1));
    }

    /// Waits until the next frame is due. False if the run is to end here.
    bool await(Time reached) {
        Pacer::Instant now = Pacer::Clock::now();
        for (;; now = Pacer::Clock::now()) {
            if (!goOn(reached, now)) {
                return false;
            }
            if (!options_.speed || now >= pacer_.deadline() || (conductor_ && !conductor_->paced())) {
                break;
            }
            std::this_thread::sleep_until(std::clamp(pacer_.deadline(), now + 500us, now + kProgressPeriod));
            if (conductor_) {
                conductor_->attend();
            }
        }
        pacer_.frameDone(now);
        return !conductor_ || awaitNodes(reached);
    }

private:
    bool goOn(Time reached, Pacer::Instant now) {
        if (now < nextProgress_) {
            return true;
        }
        nextProgress_ = now + kProgressPeriod;
        chore_();
        return !options_.progress || options_.progress(reached, end_);
    }

    bool awaitNodes(Time reached) {
        const bool paced = conductor_->paced();
        const bool more = conductor_->await([&] { return goOn(reached, Pacer::Clock::now()); });
        if (conductor_->wasHeld() || !paced) {
            pacer_.anchor(Pacer::Clock::now(), step_, options_.speed.value_or(1));
        }
        return more;
    }

    const HeadlessOptions& options_;
    Time step_;
    Time end_;
    std::function<void()> chore_;
    Conductor* conductor_;
    Pacer pacer_;
    Pacer::Instant nextProgress_;
};

/// The recording of a run that has no commands, if one is wanted.
class Tape {
public:
    Tape(const std::filesystem::path& file, const std::shared_ptr<const Scenario>& scenario) {
        if (!file.empty()) {
            recorder_.emplace(file, scenario);
        }
    }

    void witness(const Playhead& playhead) {
        if (recorder_) {
            recorder_->witness(playhead);
        }
    }

    bool failed() const { return recorder_ && recorder_->writer().failed(); }

    void save(const Playhead& playhead, bool last) {
        if (recorder_ && playhead.time() >= Time() && (last || (recorder_->dirty() && recorder_->due()))) {
            recorder_->markEnd(playhead, last);
            recorder_->commit({.branches = {{.reached = playhead.time()}}}, true);
        }
    }

    /// Throws RunError if it could not all be written.
    void finish(const Playhead& playhead) {
        save(playhead, true);
        if (recorder_) {
            recorder_->writer().drain();
        }
        if (failed()) {
            throw RunError(recorder_->writer().failure());
        }
    }

private:
    std::optional<Recorder> recorder_;
};

}  // namespace

void checkOutputs(const HeadlessOptions& options, Time step, std::vector<std::filesystem::path> inputs,
                  const std::string& file) {
    if (options.every && (*options.every <= Time() || *options.every % step != Time())) {
        throw BadInput({file}, fmt::format("--every must be a multiple of the step, which is {}", spanText(step)));
    }
    for (const std::filesystem::path& output : {options.states, options.log, options.record}) {
        std::error_code ignored;
        const auto whole = [&](const std::filesystem::path& path) {
            return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
        };
        if (output.empty() || std::filesystem::is_other(output, ignored)) {
            continue;
        }
        if (std::ranges::count(inputs, whole(output), whole) > 0) {
            throw BadInput({output.string()}, "an output cannot replace a file that this run reads or writes");
        }
        inputs.push_back(output);
    }
}

Report reportOn(const Run& run) {
    const World& world = run.world();
    Report report{.time = world.time(),
                  .frames = world.frame(),
                  .events = world.scheduler().executed(),
                  .entities = world.living(),
                  .fingerprint = world.fingerprint(),
                  .stopped = world.stopped()};
    for (std::size_t index = 0; index < run.scenario().measures.size(); ++index) {
        report.measures.emplace_back(run.scenario().measures[index].name, run.measureSoFar(index));
    }
    return report;
}

std::string Report::json() const {
    std::vector<std::string> pairs;
    pairs.reserve(measures.size());
    for (const auto& [name, value] : measures) {
        pairs.push_back(jsonText(name) + ":" + (value ? jsonText(*value) : "null"));
    }
    std::vector<std::string> lost(lostNodes.size());
    std::ranges::transform(lostNodes, lost.begin(), [](const std::string& name) { return jsonText(name); });
    return fmt::format(
        R"({{"time":{},"frames":{},"events":{},"entities":{},"fingerprint":"{}","measures":{{{}}}{}{}}})",
        secondsText(time), frames, events, entities, fingerprint, fmt::join(pairs, ","),
        stopped ? ",\"stopped\":" + jsonText(*stopped) : "",
        lost.empty() ? "" : fmt::format(R"(,"lost_nodes":[{}])", fmt::join(lost, ",")));
}

Report playHeadless(const std::shared_ptr<const Scenario>& scenario, const Passage& passage,
                    const HeadlessOptions& options) {
    refuseToRecordOver(options.record);
    Dispatcher dispatcher({.threads = options.threads, .peers = options.peers});
    Playhead playhead(scenario, !options.log.empty() || !options.record.empty() || options.nodes,
                      &dispatcher.workers());
    OutputFile statesFile(options.states);
    OutputFile logFile(options.log);
    const LogWriter log(logFile);
    Tape tape(options.record, scenario);
    const StatesTable table(passage.attributeNames);
    statesFile.write(table.header());

    const auto conductor =
        options.nodes ? std::make_unique<Conductor>(*options.nodes, scenario, playhead, *passage.traffic) : nullptr;
    std::optional<Timekeeper> timekeeper;
    const auto writeLines = [&] {
        if (!options.log.empty()) {
            log.write(playhead.fresh());
        }
    };
    const auto finish = [&] {
        statesFile.commit();
        logFile.commit();
        tape.finish(playhead);
    };
    bool over = false;
    for (bool goOn = true; goOn;) {
        try {
            playhead.step(passage.storyline, dispatcher, {}, passage.traffic.get());
        } catch (const RunError&) {
            writeLines();
            finish();
            throw;
        }
        writeLines();
        tape.witness(playhead);
        if (playhead.owes(passage.storyline)) {
            continue;
        }
        if (!timekeeper) {
            timekeeper.emplace(
                options, scenario->step, passage.end, [&] { tape.save(playhead, false); }, conductor.get());
        }
        over = playhead.run().ended() || playhead.time() >= passage.end;
        goOn = !over && !tape.failed() && timekeeper->await(playhead.time());
        if (!options.states.empty() && (!goOn || playhead.time() % options.every.value_or(scenario->step) == Time())) {
            table.writeRows(statesFile, playhead.world());
        }
    }
    finish();
    for (std::size_t index = 0; index < scenario->measures.size() && playhead.run().ended(); ++index) {
        playhead.run().measure(index);  // In the end every measure must have a value.
    }
    Report report = reportOn(playhead.run());
    report.interrupted = !over;
    return report;
}

Report runHeadless(const std::shared_ptr<const Scenario>& scenario, const HeadlessOptions& options) {
    if (!scenario->duration) {
        throw BadInput({scenario->file}, "the scenario has no 'duration', so the run needs --until");
    }
    checkOutputs(options, scenario->step, scenario->inputs, scenario->file);
    if (!options.nodes) {
        refuseToRunWithoutNodes(*scenario);
    }
    const auto traffic = options.nodes ? std::make_shared<Traffic>() : nullptr;
    return playHeadless(scenario, {Storyline(), *scenario->duration, scenario->attributeNames, traffic}, options);
}

}  // namespace sandtable
