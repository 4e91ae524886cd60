// The table of an experiment's finished runs, with one measure. A click on a heading sorts it. For the window's thread.
#pragma once

#include <memory>
#include <optional>

#include "core/experiment/results.h"
#include "ui/panels/live_table.h"

namespace sandtable {

/// A variant's values, without the parameters' names.
QString variantText(const Experiment& experiment, std::size_t variant);

/// To four digits, or to the last whole one. A dash for what is not a number.
QString figureText(double value);

class RunList : public LiveTable {
    Q_OBJECT

public:
    RunList();

    void present(std::shared_ptr<const Results> results, std::size_t measure);
    std::optional<Ticket> ticket() const;

    /// By that column, and the other way round if it is sorted so already. The measure starts with its highest.
    void sortBy(int column);

    enum Column : std::uint8_t { kRun, kSeed, kVariant, kMeasure };

private:
    class Model;

    explicit RunList(Model* model);

    Model* runs_;
};

}  // namespace sandtable
