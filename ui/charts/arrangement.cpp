#include "ui/charts/arrangement.h"

#include <algorithm>

#include "ui/charts/trace.h"
#include "ui/session/session.h"

namespace sandtable {
namespace {

bool lists(const std::vector<Probe>& probes, const Probe& probe) {
    return std::ranges::find(probes, probe) != probes.end();
}

}  // namespace

Arrangement::Arrangement(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::fileChanged, this, [this] {
        plots_.clear();
        removed_.clear();
    });
}

bool Arrangement::has(const Probe& probe) const {
    return std::ranges::any_of(plots_, [&](const Group& plot) { return lists(plot, probe); });
}

bool Arrangement::takes(const Group& plot, const Probe& probe) {
    return plot.size() < kMostCurves || lists(plot, probe);
}

void Arrangement::takeOut(const Probe& probe) {
    for (Group& plot : plots_) {
        std::erase(plot, probe);
    }
    std::erase(plots_, Group());
}

void Arrangement::follow(const Frame& frame) {
    // A run that failed before it had a world has no curves, which does not mean that the scenario has lost them.
    const auto gone = [&](const Probe& probe) {
        return probe.source == Probe::Source::Field ? !session_.plotted(probe)
                                                    : !frame.curves.empty() && !curveOf(frame.curves, probe);
    };
    for (Group& plot : plots_) {
        std::erase_if(plot, gone);
    }
    std::erase(plots_, Group());
    std::erase_if(removed_, gone);
    for (const Probe& probe : session_.plots()) {
        if (probe.source == Probe::Source::Field && !has(probe)) {
            plots_.insert(plots_.begin(), Group{probe});
        }
    }
    for (const Curve& curve : frame.curves) {
        if (curve.probe.source != Probe::Source::Field && !has(curve.probe) && !lists(removed_, curve.probe)) {
            const bool beforeDepth = !plots_.empty() && plots_.back().front().source == Probe::Source::QueueDepth;
            plots_.insert(plots_.end() - (beforeDepth ? 1 : 0), Group{curve.probe});
        }
    }
    separateUnits(frame);
}

void Arrangement::separateUnits(const Frame& frame) {
    for (std::size_t index = 0; index < plots_.size(); ++index) {
        QStringList units;
        Group others;
        std::erase_if(plots_[index], [&](const Probe& probe) {
            const Curve* curve = curveOf(frame.curves, probe);
            if (!curve || curve->points.empty() || units.contains(unitOf(*curve))) {
                return false;
            }
            if (units.size() < 2) {
                units << unitOf(*curve);
                return false;
            }
            others.push_back(probe);
            return true;
        });
        if (!others.empty()) {
            plots_.insert(plots_.begin() + static_cast<std::ptrdiff_t>(index) + 1, others);
        }
    }
}

void Arrangement::place(const Probe& probe, const std::optional<Probe>& beside) {
    const auto target = [&] {
        return std::ranges::find_if(plots_, [&](const Group& plot) { return beside && lists(plot, *beside); });
    };
    if (target() != plots_.end() && lists(*target(), probe)) {
        return;
    }
    if (probe.source == Probe::Source::Field && !session_.plotted(probe)) {
        session_.setPlotted(probe, true);
    }
    std::erase(removed_, probe);
    takeOut(probe);
    if (const auto plot = target(); plot != plots_.end() && takes(*plot, probe)) {
        plot->push_back(probe);
    } else {
        plots_.insert(plots_.begin(), Group{probe});
    }
    emit changed();
    emit placed(probe);
}

void Arrangement::remove(const Probe& probe) {
    takeOut(probe);
    if (probe.source == Probe::Source::Field) {
        session_.setPlotted(probe, false);
    } else {
        removed_.push_back(probe);
    }
    emit changed();
}

}  // namespace sandtable
