#include "core/playback/recording/replay.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/formats/run_files.h"
#include "core/kernel/dispatcher.h"
#include "core/playback/pacer.h"
#include "core/playback/recording/verifier.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

/// Why the frame after this one fails, if it does.
std::optional<Fault> failureAhead(Playhead& playhead, const Storyline& storyline, Dispatcher& dispatcher,
                                  const Recording& recording) {
    try {
        if (!playhead.run().ended()) {
            // With a copy, in which this frame is settled for no other branch.
            Traffic traffic(*recording.traffic());
            playhead.step(storyline, dispatcher, {}, &traffic);
        }
        return std::nullopt;
    } catch (const RunError& error) {
        const Place whole{recording.name()};
        return Fault{whole, std::string("the recording ends where the run fails: ") + error.what()};
    }
}

/// The result is of where it got to.
std::optional<Mismatch> verify(Recording& recording, const Branch& branch,
                               const std::shared_ptr<const Scenario>& scenario, const HeadlessOptions& options,
                               Replayed& result) {
    Verifier verifier(recording, branch);
    const Storyline storyline(branch.journal);
    Dispatcher dispatcher({.threads = options.threads});
    std::optional<Playhead> playhead;
    Pacer::Instant nextProgress;
    try {
        playhead.emplace(scenario);
        while (!verifier.decided() &&
               (playhead->owes(storyline) || (playhead->time() < branch.reached && !playhead->run().ended()))) {
            playhead->step(storyline, dispatcher, {}, recording.traffic().get());
            verifier.witness(*playhead);
            if (const Pacer::Instant now = Pacer::Clock::now(); options.progress && now >= nextProgress) {
                nextProgress = now + 100ms;
                if (!options.progress(playhead->time(), branch.reached)) {
                    result.report = {.time = playhead->time(), .interrupted = true};
                    return std::nullopt;
                }
            }
        }
        verifier.finish(*playhead);
        result.report = reportOn(playhead->run());
        result.notice = failureAhead(*playhead, storyline, dispatcher, recording);
    } catch (const RunError& error) {
        verifier.fail(playhead ? playhead->time() : Time() - recording.setting().step, error.what());
    }
    return verifier.mismatch();
}

Report writeSamples(const Recording& recording, const Branch& branch, const HeadlessOptions& options) {
    const Storyline storyline(branch.journal);
    const Time step = recording.setting().step;
    OutputFile statesFile(options.states);
    OutputFile logFile(options.log);
    const LogWriter log(logFile);
    const StatesTable table(recording.attributeNames());
    statesFile.write(table.header());

    const std::vector<Recording::SampleKey> keys = recording.samples(storyline, branch.reached);
    Time logged = Time() - step;
    for (const Recording::SampleKey& key : keys) {
        const bool last = &key == &keys.back();
        if (!options.log.empty()) {
            const Time until = last ? branch.reached : key.time;
            log.write(recording.lines(storyline, std::exchange(logged, until), until));
        }
        if (!options.states.empty() && (last || key.time % options.every.value_or(step) == Time())) {
            for (const auto& [who, state, attributes] : recording.sample(key).entities) {
                if (who.id != kWorldEntity) {
                    statesFile.write(table.row(secondsText(key.time), who, state, attributes));
                }
            }
        }
    }
    statesFile.commit();
    logFile.commit();

    const Sample sample = recording.sample(keys.back());
    Report report{.time = keys.back().time,
                  .frames = static_cast<std::uint64_t>(keys.back().time / step),
                  .events = sample.summary.events,
                  .entities = sample.entities.size() - 1,
                  .fingerprint = sample.summary.fingerprint,
                  .stopped = sample.summary.stopped};
    for (const Measurement& measure : sample.summary.measures) {
        report.measures.emplace_back(measure.name, measure.value);
    }
    return report;
}

}  // namespace

Replayed replayRecording(const std::filesystem::path& file, const ReplayOptions& options) {
    Recording recording(file);
    const Branch& chosen = recording.branch(options.branch);
    const HeadlessOptions& outputs = options.outputs;
    checkOutputs(outputs, recording.setting().step, {file}, recording.name());

    // Nothing is written until it is known where it is to come from.
    std::optional<Mismatch> mismatch;
    const std::shared_ptr<const Scenario> scenario = loadRecorded(recording, {}, mismatch);
    Replayed result;
    for (const Branch& branch : recording.outline().branches) {
        if (!mismatch && (options.verify || &branch == &chosen)) {
            Replayed own;
            mismatch = verify(recording, branch, scenario, outputs, own);
            if (own.report.interrupted) {
                return own;
            }
            result = &branch == &chosen ? own : result;
        }
    }
    if (mismatch && options.verify) {
        throw RunError(recording.name() + ": does not verify: " + mismatch->text());
    }
    if (mismatch) {
        return {writeSamples(recording, chosen, outputs), noticeOf(recording, *mismatch)};
    }
    if (!outputs.states.empty() || !outputs.log.empty()) {
        result.report = playHeadless(
            scenario, {Storyline(chosen.journal), chosen.reached, recording.attributeNames(), recording.traffic()},
            outputs);
    }
    return result;
}

}  // namespace sandtable
