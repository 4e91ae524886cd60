// Does with the window what the command line asked: opens a file, and perhaps takes a picture, measures and quits.
// For the window's thread.
#pragma once

#include <QObject>
#include <QSize>
#include <chrono>
#include <optional>

#include "ui/pictures/shot_request.h"
#include "ui/session/session.h"

namespace sandtable {

class LiveLog;
class MainWindow;

struct LaunchOptions {
    Opening opening;  ///< Without a file, the start page shows.
    std::optional<QSize> size;
    std::optional<int> threads;
    QString screenshot;
    ShotRequest shot;
    QString stats;
    QString record;
    QString log;
    std::optional<std::chrono::milliseconds> quitAfter;
    bool present = false;

    /// Nobody watches, so trouble ends the program, and the user's settings play no part.
    bool unattended() const { return !screenshot.isEmpty() || quitAfter; }
};

class Launch : public QObject {
    Q_OBJECT

public:
    static constexpr int kRunFailed = 1;
    static constexpr int kBadInput = 2;

    /// Shows the window.
    Launch(MainWindow& window, LaunchOptions options);

    /// Writes the outputs, and emits `finished`. Only the first call counts.
    void finish();

signals:
    /// With the program's exit status, and the lines for standard error.
    void finished(int status, const QStringList& errors);

private:
    void sizeWindow();
    void startLog();
    void startRecording();
    void watchRecording();

    /// Waits until the recording holds the run so far. Why it does not, or nothing.
    QString finishRecording();
    void refuse(const QStringList& errors);
    void whenReady();
    void begin();
    void finishWhenSettled();
    QByteArray statistics() const;

    MainWindow& window_;
    LaunchOptions options_;
    std::optional<std::chrono::steady_clock::time_point> began_;
    std::optional<std::chrono::steady_clock::time_point> ended_;
    std::shared_ptr<const Setting> recorded_;  ///< While the run that was opened goes to `options_.record`.
    std::shared_ptr<LiveLog> log_;
    bool awaitingRecording_ = false;
    bool ready_ = false;
    QString recordingFailure_;
    bool finished_ = false;
};

}  // namespace sandtable
