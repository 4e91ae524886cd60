#include "core/playback/plotter.h"

#include <algorithm>

#include "core/models/script/script.h"
#include "core/playback/history/playhead.h"
#include "core/scenario/scenario.h"

namespace sandtable {

Plotter::Plotter(const Scenario& scenario) {
    plots_.push_back({.probe = {Probe::Source::QueueDepth, "", "queue depth"}});
    for (std::size_t index = 0; index < scenario.measures.size(); ++index) {
        const auto& [name, script] = scenario.measures[index];
        plots_.push_back({{Probe::Source::Measure, "", name}, index, unitOfMeasure(name, script->text())});
    }
}

bool Plotter::choose(const std::vector<Probe>& probes, const Playhead& playhead) {
    std::erase_if(plots_, [&](const Plot& plot) {
        return plot.probe.source == Probe::Source::Field && std::ranges::count(probes, plot.probe) == 0;
    });
    bool missesPast = false;
    for (const Probe& probe : probes) {
        if (probe.source == Probe::Source::Field && std::ranges::count(plots_, probe, &Plot::probe) == 0) {
            missesPast = playhead.time() >= Time();
            plots_.push_back({.probe = probe, .complete = !missesPast});
        }
    }
    if (missesPast) {
        gap_ = {playhead.time(), playhead.stage()};
        for (Plot& plot : plots_) {
            plot.series = plot.complete ? std::move(plot.series) : Series();
        }
    } else if (std::ranges::all_of(plots_, &Plot::complete)) {
        gap_.reset();
    }
    return missesPast;
}

void Plotter::record(const Run& run, Plot& plot) {
    const World& world = run.world();
    std::optional<Value> value;
    if (plot.probe.source == Probe::Source::QueueDepth) {
        value = static_cast<double>(world.scheduler().queue().size());
    } else if (plot.probe.source == Probe::Source::Measure) {
        value = run.measureSoFar(plot.measure);
        if (MeasureUnit& unit = plot.unit; value && !unit.field.empty()) {
            const auto field = world.field(unit.entity.empty() ? kWorldEntity : world.find(unit.entity), unit.field);
            unit = {.dimension = field ? field->dimension : Dimension::Number};
        }
    } else if (const EntityId entity = world.find(plot.probe.entity); world.alive(entity)) {
        if (std::optional<Field> field = world.field(entity, plot.probe.name)) {
            value = std::move(field->value);
            plot.unit.dimension = field->dimension;
        }
    }
    if (value && std::holds_alternative<bool>(*value)) {
        value = std::get<bool>(*value) ? 1.0 : 0.0;
    }
    if (const double* number = value ? std::get_if<double>(&*value) : nullptr; number && std::isfinite(*number)) {
        plot.series.add(world.time().seconds(), *number);
    }
}

void Plotter::sample(const Run& run) {
    for (Plot& plot : plots_) {
        record(run, plot);
    }
}

bool Plotter::covers(const std::vector<Probe>& probes) const {
    return std::ranges::all_of(probes, [this](const Probe& probe) {
        const auto plot = std::ranges::find(plots_, probe, &Plot::probe);
        return probe.source != Probe::Source::Field || (plot != plots_.end() && plot->complete);
    });
}

void Plotter::fill(const Plotter& past) {
    for (Plot& plot : plots_) {
        if (!std::exchange(plot.complete, true)) {
            const Plot& earlier = *std::ranges::find(past.plots_, plot.probe, &Plot::probe);
            plot.series.prepend(earlier.series);
            plot.unit.dimension = std::max(plot.unit.dimension, earlier.unit.dimension);
        }
    }
    gap_.reset();
}

std::size_t Plotter::bytes() const {
    std::size_t bytes = 0;
    for (const Plot& plot : plots_) {
        bytes += sizeof(Plot) + plot.series.bytes();
    }
    return bytes;
}

std::vector<Curve> Plotter::curves() const {
    std::vector<Curve> curves;
    curves.reserve(plots_.size());
    for (const Plot& plot : plots_) {
        curves.push_back({plot.probe, plot.unit.dimension, plot.series.points(), plot.complete, plot.unit.symbol});
    }
    return curves;
}

}  // namespace sandtable
