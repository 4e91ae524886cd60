#include "ui/experiment/setup_form.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <algorithm>

#include "core/scenario/loading.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kNarrowField = 72;
constexpr int kParameterCell = 220;
constexpr std::size_t kFixedCells = 3;
constexpr int kMostFormRows = 2;

/// More would make the window slow in sorting and summing up.
constexpr std::uint64_t kMostSeeds = 100'000;

}  // namespace

SetupForm::SetupForm() : grid_(new QGridLayout) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    widget()->setLayout(grid_);
    grid_->setContentsMargins(8, 6, 8, 0);
    grid_->setHorizontalSpacing(12);
    grid_->setVerticalSpacing(4);
    runs_ = addField(tr("Runs"), tr("Runs of each variant"),
                     tr("How many seeds each variant is run with. All variants get the same seeds"), kNarrowField);
    seed_ = addField(tr("First seed"), tr("First seed"), tr("Each further run takes the next number"), kNarrowField);
    until_ = addField(tr("Until"), tr("End of each run"), tr("In place of the scenario's duration, such as 90 min"),
                      kNarrowField);
    runs_->setText("100");
    arrange();
}

QLineEdit* SetupForm::addField(const QString& label, const QString& name, const QString& tip, int width) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setToolTip(plainTip(tip));
    width > 0 ? field->setFixedWidth(width) : field->setMinimumWidth(kNarrowField);
    connect(field, &QLineEdit::returnPressed, this, &SetupForm::submitted);
    connect(field, &QLineEdit::textEdited, this, &SetupForm::edited);
    auto* cell = new QWidget(widget());
    auto* row = new QHBoxLayout(cell);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(plainLabel(label, themeFont(), theme().muted));
    row->addWidget(field, 1);
    if (!cells_.empty()) {
        setTabOrder(cells_.back()->findChild<QLineEdit*>(), field);
    }
    cells_.push_back(cell);
    return field;
}

void SetupForm::offer(const Scenario& scenario) {
    endless_ = !scenario.duration;
    seed_->setPlaceholderText(QString::number(scenario.seed));
    until_->setPlaceholderText(scenario.duration ? qText(spanText(*scenario.duration)) : QString());
    const std::map<std::string, NodePtr>& values = scenario.definitions->parameterValues;
    const auto sameName = [](const auto& a, const auto& b) { return a.first == b.first; };
    if (!std::ranges::equal(values, parameters_, sameName)) {
        std::map<std::string, QString> typed;
        for (const auto& [name, field] : std::exchange(parameters_, {})) {
            typed[name] = field->text();
            delete field->parentWidget();
        }
        cells_.resize(kFixedCells);
        for (const auto& [name, value] : values) {
            const QString words = qText(name);
            parameters_[name] = addField(
                tr("Vary %1").arg(shortText(words, 20)), tr("Values of %1").arg(words),
                tr("Values of %1 with commas between them, such as 2 km, 5 km. Empty keeps its own").arg(words), 0);
            parameters_[name]->setText(typed[name]);
        }
        across_ = 0;
        arrange();
    }
    for (const auto& [name, value] : values) {
        parameters_[name]->setPlaceholderText(value->isScalar() ? shortText(qText(value->text), 40) + ", …" : "…");
    }
}

void SetupForm::clear() {
    seed_->clear();
    until_->clear();
    for (const auto& [name, field] : parameters_) {
        field->clear();
    }
}

void SetupForm::arrange() {
    int room = width();
    for (std::size_t index = 0; index < kFixedCells; ++index) {
        room -= cells_[index]->sizeHint().width() + grid_->horizontalSpacing();
    }
    // Where there is no room beside the seeds, the parameters go under them.
    const int across = room >= kParameterCell ? room / kParameterCell : -1;
    if (std::exchange(across_, across) == across) {
        return;
    }
    const int fixed = kFixedCells;
    const int count = static_cast<int>(cells_.size()) - fixed;
    const int columns = std::max(grid_->columnCount(), fixed + std::max(1, across));
    for (int column = fixed; column < columns; ++column) {
        grid_->setColumnStretch(column, column < fixed + std::max(1, std::min(across, count)) ? 1 : 0);
    }
    int rows = 1;
    for (int index = -fixed; index < count; ++index) {
        QWidget* cell = cells_[fixed + index];
        grid_->removeWidget(cell);
        if (index < 0) {
            grid_->addWidget(cell, 0, fixed + index);
        } else if (across > 0) {
            grid_->addWidget(cell, index / across, fixed + index % across);
            rows = index / across + 1;
        } else {
            grid_->addWidget(cell, index + 1, 0, 1, fixed + 1);
            rows = index + 2;
        }
        cell->show();
    }
    const int line = runs_->sizeHint().height() + grid_->verticalSpacing();
    setFixedHeight(std::min(rows, kMostFormRows) * line + grid_->contentsMargins().top());
}

void SetupForm::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

QString SetupForm::fill(ExperimentPlan& plan) const {
    const auto blame = [](QLineEdit* field, const QString& why) {
        field->setFocus();
        return why;
    };
    bool whole = false;
    plan.runs = runs_->text().remove(',').toULongLong(&whole);
    if (!whole || plan.runs < 1 || plan.runs > kMostSeeds) {
        return blame(runs_, tr("The number of runs must be from 1 to %1.").arg(countText(kMostSeeds)));
    }
    if (!seed_->text().trimmed().isEmpty()) {
        plan.options.seed = seed_->text().toULongLong(&whole);
        if (!whole) {
            return blame(seed_, tr("The first seed must be a whole number from 0."));
        }
    }
    if (!until_->text().trimmed().isEmpty() || endless_) {
        plan.options.until = timeFromText(until_->text(), Time());
        if (!(plan.options.until >= Time())) {
            return blame(until_, tr("Under Until, give the time at which each run ends, such as 90 min."));
        }
    }
    for (const auto& [name, field] : parameters_) {
        if (const QString text = field->text().trimmed(); !text.isEmpty()) {
            plan.options.parameters.erase(name);
            plan.factors.push_back({name, splitValues(text.toStdString())});
        }
    }
    return {};
}

}  // namespace sandtable
