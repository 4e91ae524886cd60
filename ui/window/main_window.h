// The player's window. It only assembles: the session, the pages, the bars and the actions. For the window's thread.
#pragma once

#include <QMainWindow>
#include <optional>
#include <vector>

#include "ui/session/session.h"
#include "ui/window/frame_meter.h"
#include "ui/window/preferences.h"
#include "ui/window/start_page.h"

class QStackedWidget;

namespace sandtable {

class Banner;
class Editor;
class RecordingControl;
class Timeline;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Preferences preferences, const QString& examplesFolder);
    ~MainWindow() override;

    Session& session() { return session_; }
    Workspace& workspace() const { return *workspace_; }
    Banner& banner() const { return *banner_; }
    Editor& editor() const { return *editor_; }
    Timeline& timeline() const { return *timeline_; }
    RecordingControl& recordingControl() const { return *recordingControl_; }
    Preferences& preferences() { return preferences_; }
    FrameMeter& meter() { return meter_; }
    const std::vector<Example>& examples() const { return examples_; }

    /// Opens a file that the user picked, and plays it. Like `reload` and closing, it asks first about unsaved work.
    void open(const QString& file);
    void reload();

    /// The speed at which such files start. Default: a watchable one.
    void setStartingSpeed(std::optional<double> speed) { startingSpeed_ = speed; }

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showScenario();

    Preferences preferences_;
    Session session_;
    FrameMeter meter_;
    std::vector<Example> examples_;
    std::optional<double> startingSpeed_;
    Banner* banner_;
    Workspace* workspace_;
    QStackedWidget* pages_;
    QToolBar* tools_;
    QToolBar* timeBar_;
    Timeline* timeline_;
    RecordingControl* recordingControl_;
    Editor* editor_;
    bool leaving_ = false;  ///< The user has been asked about unsaved work.
};

}  // namespace sandtable
