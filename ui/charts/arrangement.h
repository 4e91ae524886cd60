// Which curves share a plot, and the order of the plots. It outlasts a restart, a reload and an edit; another file
// starts afresh. For the window's thread.
#pragma once

#include <QObject>
#include <optional>
#include <vector>

#include "core/playback/frame.h"

namespace sandtable {

class Session;

class Arrangement : public QObject {
    Q_OBJECT

public:
    using Group = std::vector<Probe>;

    /// As many as there are colours.
    static constexpr std::size_t kMostCurves = 6;

    Arrangement(Session& session, QObject* parent);

    const std::vector<Group>& plots() const { return plots_; }

    /// The measures and the queue's depth that the user has taken away.
    const std::vector<Probe>& removed() const { return removed_; }

    /// Gives each curve that is new a plot, and drops those that are gone. A curve that would bring a third unit into
    /// a plot, which shows only once it has values, gets a plot of its own.
    void follow(const Frame& frame);

    /// Plots it, or moves it: into the plot that has `beside`, or else into a new one, which comes first.
    void place(const Probe& probe, const std::optional<Probe>& beside = {});
    void remove(const Probe& probe);

    /// Whether the plot has it already, or has room for it.
    static bool takes(const Group& plot, const Probe& probe);

signals:
    void changed();
    void placed(const sandtable::Probe& probe);

private:
    bool has(const Probe& probe) const;
    void takeOut(const Probe& probe);
    void separateUnits(const Frame& frame);

    Session& session_;
    std::vector<Group> plots_;
    std::vector<Probe> removed_;
};

}  // namespace sandtable
