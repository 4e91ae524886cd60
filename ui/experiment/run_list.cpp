#include "ui/experiment/run_list.h"

#include <QHeaderView>
#include <QScrollBar>
#include <algorithm>
#include <cmath>
#include <limits>

#include "ui/style/text.h"

namespace sandtable {

QString variantText(const Experiment& experiment, std::size_t variant) {
    QStringList values;
    for (const std::string& value : experiment.values(variant)) {
        values << qText(value);
    }
    return values.join(", ");
}

QString figureText(double value) {
    if (!std::isfinite(value)) {
        return "–";
    }
    const double size = std::abs(value);
    return size >= 1000 && size < 1e9 ? fixedText(value, 0) : QString::number(value + 0.0, 'g', 4);
}

class RunList::Model : public LiveModel {
public:
    Model() : LiveModel(headings()) {}

    static std::vector<TableColumn> headings() {
        using Kind = TableColumn::Kind;
        return {{RunList::tr("Run"), 52, Kind::Number},
                {RunList::tr("Seed"), 52, Kind::Number},
                {RunList::tr("Variant"), 60, Kind::Main},
                {RunList::tr("Value"), 76, Kind::Number}};
    }

    Cell cell(int row, int column) const override {
        const Experiment& experiment = results_->experiment();
        const Trial& trial = *rows_[row];
        if (column == kRun || column == kSeed) {
            return {QString::number(column == kRun ? experiment.rowOf(trial.ticket) : experiment.seedOf(trial.ticket))};
        }
        if (column == kVariant) {
            const std::size_t variant = experiment.variantOf(trial.ticket);
            return {.text = variantText(experiment, variant), .tip = qText(experiment.label(variant))};
        }
        if (trial.failed()) {
            return {.text = RunList::tr("failed"), .tone = Cell::Tone::Accent, .tip = qText(trial.error)};
        }
        const std::optional<Value> value = measure_ < trial.measures.size() ? trial.measures[measure_] : std::nullopt;
        if (!value) {
            return {"–", Cell::Tone::Muted};
        }
        const QString whole = qText(valueText(*value));
        const auto* number = std::get_if<double>(&*value);
        return {.text = number ? figureText(*number) : shortText(whole, 10), .tip = whole};
    }

    EntityId entity(int /*row*/) const override { return {}; }
    std::uint64_t key(int row) const override { return rows_[row]->ticket; }

    void present(std::shared_ptr<const Results> results, std::size_t measure) {
        std::vector<const Trial*> rows;
        for (std::size_t variant = 0; results && variant < results->experiment().variants(); ++variant) {
            std::ranges::copy(results->trials(variant), std::back_inserter(rows));
        }
        order(rows, measure);
        replace(rows.size(), [&] {
            rows_ = std::move(rows);
            results_ = std::move(results);
            measure_ = measure;
        });
    }

    void sortBy(int column) {
        descending_ = column == sorted_ ? !descending_ : column == kMeasure;
        sorted_ = column;
        int index = 0;
        for (const TableColumn& heading : headings()) {
            const QString arrow = index != sorted_ ? "" : descending_ ? "↓ " : "↑ ";
            setTitle(index++, arrow + heading.title);
        }
        present(results_, measure_);
    }

private:
    /// They come in the order of the table. A failed run counts as higher than any, and one without a value goes last.
    void order(std::vector<const Trial*>& rows, std::size_t measure) const {
        if (sorted_ == kSeed) {
            std::ranges::sort(rows, {}, &Trial::ticket);
        }
        if (sorted_ != kMeasure) {
            std::reverse(rows.begin(), descending_ ? rows.end() : rows.begin());
            return;
        }
        constexpr double kBeyond = std::numeric_limits<double>::infinity();
        const auto textOf = [measure](const Trial* trial) {
            const std::optional<Value>* value = measure < trial->measures.size() ? &trial->measures[measure] : nullptr;
            const auto* text = value && *value ? std::get_if<std::string>(&**value) : nullptr;
            return text ? std::string_view(*text) : std::string_view();
        };
        const auto keyOf = [&](const Trial* trial) {
            const double lacking = descending_ ? -kBeyond : kBeyond;
            return std::pair(trial->failed() ? kBeyond : trial->number(measure).value_or(lacking), textOf(trial));
        };
        std::ranges::stable_sort(
            rows, [&](const auto& a, const auto& b) { return descending_ ? b < a : a < b; }, keyOf);
    }

    std::shared_ptr<const Results> results_;
    std::vector<const Trial*> rows_;
    std::size_t measure_ = 0;
    int sorted_ = kRun;
    bool descending_ = false;
};

RunList::RunList() : RunList(new Model) {}

RunList::RunList(Model* model) : LiveTable(model, tr("Runs of the experiment")), runs_(model) {
    setAlternatingRowColors(true);
    setPlaceholder(tr("Each run is listed here when it has finished. A double click plays it."));
    horizontalHeader()->setSectionsClickable(true);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &RunList::sortBy);
    connect(this, &LiveTable::picked, this, [this](int row) { choose(rows().key(row)); });
}

void RunList::present(std::shared_ptr<const Results> results, std::size_t measure) {
    if (results) {
        const Experiment& experiment = results->experiment();
        makeRoom(kRun, QString::number(experiment.size()));
        makeRoom(kSeed, QString::number(experiment.seedOf(experiment.ticket(0, experiment.runs() - 1))));
    }
    runs_->present(std::move(results), measure);
}

std::optional<Ticket> RunList::ticket() const {
    const std::optional<std::uint64_t> key = chosen();
    return key ? std::optional(static_cast<Ticket>(*key)) : std::nullopt;
}

void RunList::sortBy(int column) {
    runs_->sortBy(column);
    verticalScrollBar()->setValue(0);
}

}  // namespace sandtable
