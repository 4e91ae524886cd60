#include "ui/window/launch.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <future>

#include "core/playback/headless.h"
#include "core/playback/live_log.h"
#include "core/playback/recording/open.h"
#include "core/scenario/scenario.h"
#include "ui/nodes/node_desk.h"
#include "ui/style/text.h"
#include "ui/window/main_window.h"
#include "ui/window/recording_control.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using Clock = std::chrono::steady_clock;

constexpr QSize kDefaultSize(1600, 900);

/// A smaller picture is a scaled copy of a window this large, in which nothing is clipped.
constexpr QSize kLeastForPicture(1200, 675);

}  // namespace

Launch::Launch(MainWindow& window, LaunchOptions options) : window_(window), options_(std::move(options)) {
    Session& session = window.session();
    if (options_.threads) {
        session.setThreads(*options_.threads);
    }
    window.setStartingSpeed(options_.opening.speed);
    if (options_.unattended()) {
        window.recordingControl().setUnattended();
    }
    sizeWindow();
    window.show();
    if (options_.opening.file.isEmpty()) {
        QTimer::singleShot(0, this, &Launch::begin);
        return;
    }

    // Playing waits until the first frame is on the screen, so that none of the run goes by unseen.
    Opening opening = options_.opening;
    opening.play = false;
    session.open(opening);
    connect(&session, &Session::ready, this, &Launch::whenReady, Qt::SingleShotConnection);
    if (!options_.log.isEmpty()) {
        connect(&session, &Session::loaded, this, &Launch::startLog, Qt::SingleShotConnection);
    }
    if (options_.present) {
        connect(&session, &Session::opened, window.findChild<QAction*>("present"), &QAction::trigger,
                Qt::SingleShotConnection);
    }
    if (!options_.record.isEmpty()) {
        awaitingRecording_ = true;
        connect(&session, &Session::opened, this, &Launch::startRecording, Qt::SingleShotConnection);
        connect(&session, &Session::frameChanged, this, &Launch::watchRecording);
    }
    if (!options_.unattended()) {
        return;
    }
    connect(window.findChild<NodeDesk*>(), &NodeDesk::lacking, this, [this](const QString& words) { refuse({words}); });
    connect(&session.loader(), &Loader::refused, this,
            [this](const QString& /*file*/, const QStringList& faults) { refuse(faults); });
    connect(&session, &Session::frameChanged, this, [this, &session] {
        if (session.frame()->status.mode == Status::Mode::Failed && began_ && !ended_) {
            finishWhenSettled();
        }
    });
}

void Launch::sizeWindow() {
    if (options_.screenshot.isEmpty()) {
        if (options_.size || options_.unattended()) {
            window_.resize(options_.size.value_or(kDefaultSize));
        }
        return;
    }
    const bool whole = !options_.shot.map && options_.shot.chart.empty();
    const QSize size = whole ? options_.size.value_or(kDefaultSize) : kDefaultSize;
    const double growth =
        std::max({1.0, 1.0 * kLeastForPicture.width() / size.width(), 1.0 * kLeastForPicture.height() / size.height()});
    window_.setFixedSize(size * growth);
    window_.setAttribute(Qt::WA_DontShowOnScreen, !options_.quitAfter);
}

void Launch::refuse(const QStringList& errors) {
    if (!std::exchange(finished_, true)) {
        emit finished(kBadInput, errors);
    }
}

void Launch::startLog() {
    Session& session = window_.session();
    const std::string file = session.file().toStdString();
    if (isRecording(file)) {
        refuse({tr("%1: the log of a recording is written by sandtable-cli replay --log").arg(session.file())});
        return;
    }
    try {
        const HeadlessOptions outputs{.log = options_.log.toStdString(), .record = options_.record.toStdString()};
        checkOutputs(outputs, session.scenario()->step, session.scenario()->inputs, file);
        log_ = std::make_shared<LiveLog>(outputs.log);
        session.player().logNext(log_);
    } catch (const BadInput& error) {
        refuse({qText(error.what())});
    }
}

void Launch::startRecording() {
    Session& session = window_.session();
    if (QFileInfo(options_.record) == QFileInfo(session.file()) && !session.file().endsWith(".sandtable")) {
        refuse({tr("%1: the recording would replace the file that is being played").arg(options_.record)});
        return;
    }
    try {
        if (QFileInfo(options_.record) != QFileInfo(session.file())) {
            refuseToRecordOver(options_.record.toStdString());
        }
    } catch (const BadInput& error) {
        refuse({qText(error.what())});
        return;
    }
    session.record(options_.record, [this, setting = session.frame()->setting](const QString& refusal) {
        if (!refusal.isEmpty()) {
            refuse({refusal});
            return;
        }
        recorded_ = setting;
        awaitingRecording_ = false;
        if (ready_) {
            whenReady();
        }
    });
}

void Launch::watchRecording() {
    const Frame& frame = *window_.session().frame();
    const std::string& file = frame.recording.file;
    if (frame.setting != recorded_ || (!file.empty() && QFileInfo(qText(file)) != QFileInfo(options_.record))) {
        recorded_.reset();  // The user has opened another file, or records to another.
    } else if (!frame.recording.failure.empty()) {
        recordingFailure_ = qText(frame.recording.failure);
        recorded_.reset();
        if (options_.unattended() && began_ && !ended_) {
            finishWhenSettled();
        }
    }
}

QString Launch::finishRecording() {
    if (!recorded_) {
        return recordingFailure_;
    }
    // Without the event loop, which may have ended.
    const auto reply = std::make_shared<std::promise<std::string>>();
    std::future<std::string> refusal = reply->get_future();
    window_.session().player().record(options_.record.toStdString(),
                                      [reply](const std::string& why) { reply->set_value(why); });
    return qText(refusal.get());
}

void Launch::whenReady() {
    ready_ = true;
    if (awaitingRecording_) {
        return;
    }
    // After the painting that this frame has asked for.
    QTimer::singleShot(0, this, [this] {
        QCoreApplication::sendPostedEvents();
        begin();
    });
}

void Launch::begin() {
    Session& session = window_.session();
    began_ = Clock::now();
    window_.meter().restart();
    if (!options_.screenshot.isEmpty() && session.frame()) {
        options_.shot.prepare(window_, options_.size.value_or(kDefaultSize));
    }
    const Status::Mode mode = session.frame() ? session.frame()->status.mode : Status::Mode::Paused;
    if (options_.unattended() &&
        (!options_.quitAfter || mode == Status::Mode::Failed || !recordingFailure_.isEmpty())) {
        finishWhenSettled();
        return;
    }
    if (options_.opening.play && session.frame() && mode == Status::Mode::Paused) {
        session.play();
    }
    if (options_.quitAfter) {
        QTimer::singleShot(*options_.quitAfter, Qt::PreciseTimer, this, &Launch::finishWhenSettled);
    }
}

void Launch::finishWhenSettled() {
    Session& session = window_.session();
    if (!ended_) {
        ended_ = Clock::now();
        if (session.running()) {
            session.pause();
        }
    }
    const auto settled = [&] {
        const Frame* frame = session.frame().get();
        return !frame || (!frame->status.running() && session.answered() && !window_.workspace().busy());
    };
    if (!options_.screenshot.isEmpty() && !settled()) {
        QTimer::singleShot(10, this, &Launch::finishWhenSettled);
        return;
    }
    QTimer::singleShot(0, this, &Launch::finish);
}

void Launch::finish() {
    if (std::exchange(finished_, true)) {
        return;
    }
    int status = 0;
    QStringList errors;
    const Frame* frame = window_.session().frame().get();
    if (options_.unattended() && frame && frame->status.mode == Status::Mode::Failed) {
        status = kRunFailed;
        errors << qText(frame->status.message);
    }
    if (const QString failure = finishRecording(); !failure.isEmpty()) {
        status = kRunFailed;
        errors << failure;
    }
    if (log_ && frame) {
        window_.session().pause();
        window_.session().summary();  // Waits for that, so that the log ends where the figures say that the run did.
        if (const std::string failure = log_->finish(); !failure.empty()) {
            status = kRunFailed;
            errors << qText(failure);
        }
    }
    const auto check = [&](const std::optional<QString>& trouble) {
        if (trouble) {
            status = kBadInput;
            errors << *trouble;
        }
    };
    if (!options_.stats.isEmpty()) {
        check(saveFile(options_.stats, statistics()));
    }
    if (!options_.screenshot.isEmpty()) {
        check(options_.shot.save(window_, options_.size.value_or(kDefaultSize), options_.screenshot));
    }
    emit finished(status, errors);
}

QByteArray Launch::statistics() const {
    const auto ended = ended_.value_or(Clock::now());
    const Player::Summary summary = window_.session().frame() ? window_.session().summary() : Player::Summary();
    return QJsonDocument(QJsonObject{
                             {"wall_seconds", std::chrono::duration<double>(ended - began_.value_or(ended)).count()},
                             {"time", summary.time.seconds()},
                             {"logical_frames", static_cast<qint64>(summary.frames)},
                             {"display_frames", static_cast<qint64>(window_.meter().displayFrames())},
                             {"paint_ms_p95", window_.meter().costMillisecondsP95()},
                             {"fingerprint", qText(summary.fingerprint)},
                         })
        .toJson();
}

}  // namespace sandtable
