// One open scenario as the window sees it: the player, its latest frame, the shared selection and what the
// views ask for. Panels bind to this and never to each other. For the window's thread.
#pragma once

#include <QObject>
#include <QTimer>
#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "core/playback/player.h"
#include "core/playback/take.h"
#include "core/playback/view_request.h"
#include "ui/session/loader.h"

namespace sandtable {

/// The stops of the speed control.
constexpr std::array<double, 20> kSpeedLadder{
    kSlowestSpeed, 0.02, 0.05, 0.1,  0.2,  0.5,           1,        2, 5, 10, 20, 50, 100,
    200,           500,  1000, 2000, 5000, kFastestSpeed, kMaxSpeed};

/// The slowest stop, from 1×, at which a run takes at most four minutes.
double watchableSpeed(std::optional<Time> end);

/// What plots a field of the frame's inspection. Nothing unless it is a number.
std::optional<Probe> probeOf(const Frame& frame, const Inspection::Section& section, const Field& field);

/// The fields that a command can set: the attributes, and speed, heading and altitude.
std::vector<const Field*> settableFields(const Inspection& inspection);

/// A file, and how its run is to start.
struct Opening {
    QString file;
    LoadOptions options;
    std::optional<double> speed;  ///< Default: a watchable one.
    Time at;
    bool play = false;
    std::optional<std::string> text;  ///< In place of what the file holds, which need not exist.
};

class Session : public QObject {
    Q_OBJECT

public:
    /// Called on the window's thread: with nothing if the thing was done, and otherwise with why not.
    using Reply = std::function<void(const QString& refusal)>;

    Session();

    /// A scenario, a track file or a recording. The open one stays as it is until the new one has loaded.
    void open(const Opening& opening);

    /// Reads the open file again, and keeps its options, the speed and the plots.
    void reload();

    /// Loads an edited text of the open scenario. If it has no faults it takes that one's place, as Player::revise
    /// says. The file may have another name.
    void revise(const QString& file, std::string text);
    Loader& reviser() { return reviser_; }

    /// Plays a scenario that is loaded already, such as a run of an experiment, from its start and with no commands
    /// or nodes. The open file and its options stay. Null goes back to their own run, and so does any load or edit.
    void visit(std::shared_ptr<const Scenario> scenario);
    bool visiting() const { return home_ != nullptr; }

    /// Like `scenario`, but never the visited one.
    const std::shared_ptr<const Scenario>& ownScenario() const { return home_ ? home_ : source_.scenario; }

    /// Whether the latest `opened` was of the same scenario, edited. Views then keep what the user has arranged.
    bool revised() const { return revised_; }
    Loader& loader() { return loader_; }

    /// Of the open scenario; empty if there is none.
    const QString& file() const { return opened_.file; }

    /// The latest that has loaded. Null before the first, and for a recording that is shown from its samples.
    const std::shared_ptr<const Scenario>& scenario() const { return source_.scenario; }

    /// The branch being played, for an export or a film. There must be a frame.
    Take take() const;
    const Opening& opening() const { return opened_; }

    /// Null before the first scenario.
    const std::shared_ptr<const Frame>& frame() const { return frame_; }
    const LogBook& log() const { return log_; }

    /// As last commanded, even if no frame shows it yet.
    bool running() const;

    /// At the end of a run this starts it again.
    void play();
    void pause();
    void step();
    void restart();

    // Each of these is Player's call of the same name.
    void playBackwards();
    void stepBack();
    void stepEvent();
    void seek(Time time);
    void runUntil(Time time);
    void runUntil(EventHandle event);
    void command(const Command& command, const QString& branchName = {}, const Reply& reply = {});
    void record(const QString& file, const Reply& reply = {});

    /// For the calls on the history that need nothing of the session: undo, branches, bookmarks, questions.
    Player& player() { return player_; }

    /// Seeks, on that branch unless it is 0, and on arrival selects the entity if it is there.
    void goTo(Time time, const std::string& entity, BranchId branch = 0);

    /// They outlast a reload.
    void setBreakpoints(const std::vector<Breakpoint>& breakpoints);
    const std::vector<Breakpoint>& breakpoints() const { return breakpoints_; }

    void setSpeed(double speed);
    double speed() const { return speed_; }
    void setThreads(int threads);
    int threads() const { return threads_; }
    void setBudget(std::size_t bytes);
    std::size_t budget() const { return budget_; }
    Player::Summary summary() { return player_.summary(); }

    /// The world counts as nobody. The choice is of a name: it is back whenever time or a branch brings it back.
    void select(EntityId entity);
    void selectNamed(const std::string& name);
    EntityId selected() const { return selected_; }
    const std::string& selectedName() const { return selectedName_; }

    /// Whose view the map shows; empty for all. It outlasts a restart and a reload.
    void setSide(const std::string& side);

    void setPlotted(const Probe& probe, bool plotted);
    bool plotted(const Probe& probe) const;
    const std::vector<Probe>& plots() const { return plots_; }

    /// Lets a view change its part of the request.
    void ask(const std::function<void(ViewRequest&)>& change);
    const ViewRequest& request() const { return request_; }

    /// While this is set, the world is inspected when nobody is selected.
    void setInspecting(bool inspecting);

    /// Whether the latest frame has every part that the views asked for.
    bool answered() const;

signals:
    /// A file has loaded, and the player is about to get it.
    void loaded();

    /// The first frame of a newly loaded file is here. It comes before that frame's `frameChanged`.
    void opened();

    /// A file other than the open one has loaded, so what was chosen for the old one no longer applies.
    void fileChanged();

    /// Play was asked of a run that has failed.
    void retried();

    /// The run stands where its opening asked, or has ended or failed on the way.
    void ready();

    /// At most 50 times a second.
    void frameChanged();

    /// All views have taken the frame in, which took this long. Its turn on the display began at `turn`.
    void presented(std::chrono::nanoseconds cost, std::chrono::steady_clock::time_point turn);
    void selectionChanged();
    void sideChanged();
    void speedChanged();
    void plotsChanged();
    void plotAdded();
    void breakpointsChanged();

    /// From the player's thread.
    void delivered(QPrivateSignal /*key*/);
    void replied(const std::function<void()>& reply, QPrivateSignal /*key*/);

private:
    void expect(std::optional<bool> running);
    void deliveryWaits();
    void present();
    void beginScenario();
    void followSelection(const Frame* previous);
    void setSelected(EntityId entity);
    Player::Reply relayed(const Reply& reply);
    void askForSelection();

    Loader loader_;
    Loader reviser_;
    Opening loading_;
    Opening revising_;
    Opening opened_;
    Take source_;
    std::shared_ptr<const Scenario> home_;  ///< The file's own scenario, during a visit.
    bool revised_ = false;
    bool arriving_ = false;  ///< On the way to `opened_.at`.
    std::shared_ptr<const Frame> frame_;
    LogBook log_;
    EntityId selected_;
    std::string selectedName_;
    std::vector<Breakpoint> breakpoints_;
    bool inspecting_ = false;
    std::vector<Probe> plots_;
    ViewRequest request_;
    double speed_ = 1;
    int threads_ = 0;
    std::size_t budget_ = kDefaultHistoryBudget;
    std::optional<bool> commanded_;  ///< To run or to pause, until a frame confirms it.
    std::chrono::steady_clock::time_point nextDisplay_;
    QTimer displayTimer_;
    Player player_;  ///< Last, so that its thread ends before anything that it calls.
};

}  // namespace sandtable
