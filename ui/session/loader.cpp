#include "ui/session/loader.h"

#include <utility>

#include "core/playback/recording/open.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

QStringList lines(const std::vector<Fault>& faults) {
    QStringList list;
    for (const Fault& fault : faults) {
        list << qText(fault.text());
    }
    return list;
}

Playable read(const std::filesystem::path& file, LoadOptions options, const std::optional<std::string>& text,
              std::vector<Fault>& notices) {
    if (text || !isRecording(file)) {
        options.keepTracks = true;  // The user may save a recording at any time.
        const Loaded loaded = text ? loadScenarioText(*text, file, options) : loadScenario(file, options);
        notices = loaded.notices;
        return {.scenario = loaded.scenario};
    }
    refuseOptionsFor(file, options);
    const OpenedRecording opened = openRecording(file, options.progress);
    notices = opened.notices;
    return {opened.scenario, opened.deck};
}

}  // namespace

Loader::Loader() {
    // A cancelled job runs on until it next reports progress, and must not hold up the one that replaces it.
    pool_.setMaxThreadCount(4);
    connect(this, &Loader::reported, this, [](const std::function<void()>& news) { news(); }, Qt::QueuedConnection);
}

Loader::~Loader() {
    job_.request_stop();
    pool_.waitForDone();
}

void Loader::load(const QString& file, LoadOptions options, std::optional<std::string> text) {
    job_.request_stop();
    job_ = {};
    emit started(file);
    pool_.start([this, file, options = std::move(options), text = std::move(text), token = job_.get_token()] {
        run(file, options, text, token);
    });
}

void Loader::cancel() {
    if (job_.request_stop()) {
        emit stopped();
    }
}

void Loader::run(const QString& file, LoadOptions options, const std::optional<std::string>& text,
                 std::stop_token token) {
    const auto report = [&](const std::function<void()>& news) {
        const auto unlessCancelled = [token, news] {
            if (!token.stop_requested()) {
                news();
            }
        };
        emit reported(unlessCancelled, {});
    };
    int shown = -1;
    options.progress = [&](double share) {
        if (token.stop_requested()) {
            throw Cancelled();
        }
        if (const int percent = static_cast<int>(share * 100); std::exchange(shown, percent) != percent) {
            report([this, percent] { emit progressed(percent); });
        }
    };

    Playable result;
    std::vector<Fault> notices;
    std::vector<Fault> faults;
    try {
        result = read(file.toStdString(), options, text, notices);
    } catch (const Cancelled&) {
        return;
    } catch (const BadInput& error) {
        faults = error.faults();
    } catch (const std::exception& error) {
        faults.push_back({{file.toStdString()}, error.what()});
    }
    report([this, file, result = std::move(result), notices, faults] {
        cancel();
        emit judged(faults, notices);
        if (faults.empty()) {
            emit loaded(result, lines(notices));
        } else {
            emit refused(file, lines(faults));
        }
    });
}

}  // namespace sandtable
