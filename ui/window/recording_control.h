// Saves recordings, says how the writing stands, and sees that no unsaved work is lost. For the window's thread.
#pragma once

#include <QObject>
#include <functional>

class QToolButton;

namespace sandtable {

class MainWindow;

class RecordingControl : public QObject {
    Q_OBJECT

public:
    using Deed = std::function<void()>;

    explicit RecordingControl(MainWindow& window);

    /// For the status bar, which takes it over.
    QWidget* indicator() const;

    /// Asks for a file, and records to it. `then` follows only if all so far has been written.
    void save(const Deed& then = {});

    /// Whether leaving the open scenario now might lose something.
    bool atRisk() const;

    /// Does something that ends the open scenario: at once, after a save, or not at all, as the user chooses.
    void leave(const Deed& deed);

    /// The same for something that ends the run, and keeps the scenario's text.
    void leaveRun(const Deed& deed);

    /// With nobody there to answer, nothing is asked.
    void setUnattended() { attended_ = false; }
    bool attended() const { return attended_; }

    /// Also in the window's title, which marks unsaved work of either kind.
    void showState();

private:
    bool runAtRisk() const;
    void write(const QString& file, const Deed& then);

    MainWindow& window_;
    QToolButton* indicator_;
    QString shown_;
    QString failure_;
    int writing_ = 0;  ///< Saves that have had no reply yet.
    Deed afterWriting_;
    bool attended_ = true;
};

}  // namespace sandtable
