// Loads files off the window's thread. Only the latest request is answered. Calls and signals are on the window's
// thread.
#pragma once

#include <QObject>
#include <QStringList>
#include <QThreadPool>
#include <stop_token>

#include "core/scenario/load.h"

namespace sandtable {

class Deck;

/// A scenario; or the history of a recording, with its scenario unless it is shown from its samples.
struct Playable {
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<Deck> deck;
};

class Loader : public QObject {
    Q_OBJECT

public:
    Loader();
    ~Loader() override;

    /// With a text, it is as if the file held that.
    void load(const QString& file, LoadOptions options, std::optional<std::string> text = {});
    void cancel();

signals:
    void started(const QString& file);
    void progressed(int percent);

    /// The job is over, whichever way. It comes before `loaded` or `refused`.
    void stopped();

    /// What `loaded` or `refused` is about to say, with the places apart from the words.
    void judged(const std::vector<sandtable::Fault>& faults, const std::vector<sandtable::Fault>& notices);
    void loaded(const sandtable::Playable& playable, const QStringList& notices);
    void refused(const QString& file, const QStringList& faults);

    /// From a job's thread to the window's.
    void reported(const std::function<void()>& news, QPrivateSignal /*key*/);

private:
    void run(const QString& file, LoadOptions options, const std::optional<std::string>& text, std::stop_token token);

    std::stop_source job_{std::nostopstate};
    QThreadPool pool_;
};

}  // namespace sandtable
