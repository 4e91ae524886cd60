#include "ui/panels/comparison_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <algorithm>

#include "ui/panels/live_table.h"
#include "ui/panels/moment_list.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

enum MeasureColumn : std::uint8_t { Name, Ours, Theirs, Difference };

constexpr int kValueWidth = 96;
constexpr int kMostRowsInSight = 5;

const double* numberIn(const std::optional<Value>& value) {
    return value ? std::get_if<double>(&*value) : nullptr;
}

QString measureText(const std::optional<Value>& value) {
    const double* number = numberIn(value);
    return number ? numberText(*number, Dimension::Number) : value ? qText(valueText(*value)) : "–";
}

Cell differenceCell(const std::optional<Value>& ours, const std::optional<Value>& theirs) {
    if (!ours || !theirs) {
        return {};
    }
    if (ours == theirs) {
        return {ComparisonPanel::tr("same"), Cell::Tone::Muted};
    }
    if (!numberIn(ours) || !numberIn(theirs)) {
        return {ComparisonPanel::tr("differs"), Cell::Tone::Accent};
    }
    const double more = *numberIn(ours) - *numberIn(theirs);
    return {(more > 0 ? "+" : "") + numberText(more, Dimension::Number), Cell::Tone::Accent};
}

QString nameOf(const Outline& outline, BranchId id) {
    const Branch* branch = outline.find(id);
    return branch ? qText(branch->name).simplified() : QString();
}

}  // namespace

class ComparisonPanel::Model : public LiveModel {
public:
    Model()
        : LiveModel({{ComparisonPanel::tr("Measure"), 60, TableColumn::Kind::Main},
                     {QString(), kValueWidth, TableColumn::Kind::Number},
                     {QString(), kValueWidth, TableColumn::Kind::Number},
                     {ComparisonPanel::tr("Difference"), 80, TableColumn::Kind::Number}}) {}

    void show(const Frame& frame) {
        const bool arrived = frame.rival && frame.rival->status.mode != Status::Mode::Seeking;
        replace(frame.comparison ? frame.measures.size() : 0, [&] {
            ours_ = frame.measures;
            theirs_ = arrived ? frame.rival->measures : std::vector<Measurement>();
            theirs_.resize(ours_.size());
        });
    }

    EntityId entity(int /*row*/) const override { return {}; }
    std::uint64_t key(int row) const override { return row; }

    Cell cell(int row, int column) const override {
        if (column == Difference) {
            return differenceCell(ours_[row].value, theirs_[row].value);
        }
        return {column == Name ? qText(ours_[row].name) : measureText((column == Ours ? ours_ : theirs_)[row].value)};
    }

private:
    std::vector<Measurement> ours_;
    std::vector<Measurement> theirs_;
};

ComparisonPanel::ComparisonPanel(Session& session)
    : Panel(session),
      model_(new Model),
      table_(new LiveTable(model_, tr("Measures"))),
      state_(plainLabel({}, themeFont(kTextPixels, QFont::DemiBold))),
      stop_(new QAction(tr("Stop comparing"), this)),
      differences_(new MomentList(session, tr("First difference"))) {
    state_->setObjectName("comparison-state");
    state_->setWordWrap(true);
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    stop_->setToolTip(tr("Show one branch alone again (K)"));
    differences_->addAction(stop_);
    column().addWidget(table_);
    addBar({{state_, 1}, {buttonFor(stop_), 0}});
    column().addWidget(differences_, 1);
    connect(table_, &LiveTable::picked, this, [this](int row) { table_->choose(row); });
    connect(stop_, &QAction::triggered, this, [&session] { session.player().compareWith(0); });
    connect(&session, &Session::frameChanged, this, &ComparisonPanel::followComparison);
}

void ComparisonPanel::followComparison() {
    const Frame& frame = *session().frame();
    const BranchId compared = frame.comparison ? frame.comparison->other : 0;
    if (std::exchange(compared_, compared) == compared) {
        return;
    }
    if (compared != 0) {
        emit wanted();
    } else {
        emit ended();
    }
}

void ComparisonPanel::listDifferences(const Frame& frame) {
    const Outline& outline = *frame.outline;
    const Comparison& comparison = *frame.comparison;
    std::vector<MomentRow> moments;
    const auto add = [&](BranchId branch, Time time, const std::string& entity, const QString& text) {
        moments.push_back(
            {.time = time,
             .entity = entity,
             .branch = branch,
             .heading = nameOf(outline, branch) + " · " + momentHeading(time, frame.setting->step, entity),
             .text = text,
             .tone = branch == outline.current ? MomentRow::Tone::Accent : MomentRow::Tone::Rival});
    };
    if (const std::optional<Command>& command = comparison.parting) {
        add(comparison.partingIn, command->time, command->entity, tr("Your command: %1").arg(qText(command->words)));
    }
    std::array events{std::pair(outline.current, comparison.ours), std::pair(comparison.other, comparison.theirs)};
    if (comparison.ours && comparison.theirs && comparison.theirs->time < comparison.ours->time) {
        std::swap(events[0], events[1]);
    }
    for (const auto& [branch, event] : events) {
        if (event) {
            add(branch, event->time, event->entity, qText(event->text));
        }
    }
    differences_->setMoments(std::move(moments));
}

void ComparisonPanel::present(const Frame& frame) {
    model_->show(frame);
    table_->setFixedHeight(table_->heightFor(std::clamp(model_->rowCount(), 2, kMostRowsInSight)));
    if (listed_ == frame.comparison && outline_ == frame.outline) {
        return;
    }
    listed_ = frame.comparison;
    outline_ = frame.outline;
    const auto title = [&](BranchId branch) {
        return fontMetrics().elidedText(listed_ ? nameOf(*outline_, branch) : QString(), Qt::ElideRight,
                                        kValueWidth - 4);
    };
    model_->setTitle(Ours, title(outline_->current));
    model_->setTitle(Theirs, title(listed_ ? listed_->other : 0));
    stop_->setEnabled(listed_ != nullptr);
    table_->setPlaceholder(listed_ ? tr("The scenario has no measures.")
                                   : tr("Press K, or use the Branch menu, to see two branches side by side."));
    differences_->setPlaceholder(listed_ ? QString() : tr("Where they first differ appears here."));
    if (!listed_) {
        state_->clear();
        differences_->setMoments({});
        return;
    }
    const QString searched = clockText(listed_->searched, frame.setting->step);
    state_->setText(listed_->state == Comparison::State::Differ ? tr("Where they first differ")
                    : listed_->state == Comparison::State::Same ? tr("The same events up to T+%1").arg(searched)
                                                                : tr("Searching… alike up to T+%1").arg(searched));
    listDifferences(frame);
}

}  // namespace sandtable
