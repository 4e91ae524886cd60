#include "ui/panels/branches_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <algorithm>

#include "ui/commands/branch_dialogs.h"
#include "ui/panels/live_table.h"
#include "ui/panels/moment_list.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

enum BranchColumn : std::uint8_t { Name, Role, Start };

constexpr int kMostRowsInSight = 5;

}  // namespace

class BranchesPanel::Model : public LiveModel {
public:
    Model()
        : LiveModel({{BranchesPanel::tr("Branch"), 80, TableColumn::Kind::Main},
                     {QString(), 66},
                     {BranchesPanel::tr("From"), 72, TableColumn::Kind::Number}}) {}

    void show(const Frame& frame, BranchId compared) {
        replace(frame.outline->branches.size(), [&] {
            outline_ = frame.outline;
            compared_ = compared;
            step_ = frame.setting->step;
        });
    }

    EntityId entity(int /*row*/) const override { return {}; }
    std::uint64_t key(int row) const override { return outline_->branches[row].id; }

    Cell cell(int row, int column) const override {
        const Branch& branch = outline_->branches[row];
        const bool shown = branch.id == outline_->current;
        if (column == Name) {
            const Branch* parent = outline_->find(branch.parent);
            return {.text = qText(branch.name),
                    .tone = shown ? Cell::Tone::Accent : Cell::Tone::Plain,
                    .tip = parent ? BranchesPanel::tr("%1, a branch of %2").arg(qText(branch.name), qText(parent->name))
                                  : QString()};
        }
        if (column == Role) {
            return shown ? Cell{BranchesPanel::tr("shown"), Cell::Tone::Accent}
                         : Cell{branch.id == compared_ ? BranchesPanel::tr("compared") : QString(), Cell::Tone::Muted};
        }
        return {clockText(branch.start, step_), Cell::Tone::Muted};
    }

private:
    std::shared_ptr<const Outline> outline_;
    BranchId compared_ = 0;
    Time step_;
};

BranchesPanel::BranchesPanel(Session& session)
    : Panel(session),
      model_(new Model),
      table_(new LiveTable(model_, tr("Branches"))),
      journalTitle_(plainLabel({}, themeFont(kTextPixels, QFont::DemiBold))),
      journal_(new MomentList(session, tr("Journal"))),
      show_(addTo(*table_, tr("Show"), [this] { this->session().player().switchTo(picked()); })),
      compare_(addTo(*table_, tr("Compare"),
                     [this] { this->session().player().compareWith(picked() == compared_ ? 0 : picked()); })),
      rename_(addTo(*table_, tr("Rename…"), [this] { askToRename(this->session(), picked(), this); })),
      remove_(addTo(*table_, tr("Remove…"), [this] { askToRemove(this->session(), picked(), this); })),
      withdraw_(addTo(*journal_, tr("Take back"), [this] {
          this->session().player().withdraw(journal_->currentRow());
          journal_->setCurrentRow(-1);  // A second press must not take the next one unseen.
      })) {
    compare_->setCheckable(true);
    compare_->setToolTip(tr("Compare the branch shown with the highlighted one"));
    show_->setToolTip(tr("Show the highlighted branch"));
    rename_->setToolTip(tr("Give the highlighted branch another name"));
    remove_->setToolTip(tr("Delete the highlighted branch, with its commands"));
    withdraw_->setShortcut(Qt::Key_Delete);
    withdraw_->setShortcutContext(Qt::WidgetShortcut);
    withdraw_->setToolTip(tr("Take back the highlighted command, and keep the later ones (Del)"));
    journalTitle_->setMinimumWidth(1);
    table_->setPlaceholder(tr("Branches appear here."));
    column().addWidget(table_);
    addBar({{buttonFor(show_), 1}, {buttonFor(compare_), 1}, {buttonFor(rename_), 1}, {buttonFor(remove_), 1}});
    addBar({{journalTitle_, 1}, {buttonFor(withdraw_), 0}});
    column().addWidget(journal_, 1);
    journal_->setPlaceholder(tr("Your commands appear here. One given in the past starts a branch."));

    connect(table_, &LiveTable::picked, this, [this](int row) { table_->choose(model_->key(row)); });
    connect(table_, &LiveTable::activated, show_, &QAction::trigger);
    connect(table_, &LiveTable::chosenChanged, this, &BranchesPanel::enableActions);
    connect(journal_, &MomentList::currentRowChanged, this, &BranchesPanel::enableActions);
    connect(compare_, &QAction::triggered, this, &BranchesPanel::enableActions);
}

QAction* BranchesPanel::addTo(QWidget& list, const QString& text, const std::function<void()>& effect) {
    auto* action = new QAction(text, this);
    action->setEnabled(false);
    list.addAction(action);
    connect(action, &QAction::triggered, this, effect);
    return action;
}

BranchId BranchesPanel::picked() const {
    const auto id = static_cast<BranchId>(table_->chosen().value_or(0));
    return outline_->find(id) ? id : outline_->current;
}

void BranchesPanel::enableActions() {
    const BranchId branch = picked();
    const bool changeable = !session().frame()->setting->sampled;
    show_->setEnabled(branch != outline_->current);
    compare_->setEnabled(branch != outline_->current);
    compare_->setChecked(branch == compared_);
    rename_->setEnabled(changeable);
    remove_->setEnabled(changeable && branch != kMainBranch);
    withdraw_->setEnabled(changeable && journal_->currentRow() >= 0);
}

void BranchesPanel::listJournal(const Frame& frame) {
    std::vector<MomentRow> moments;
    for (const Command& command : outline_->branch().journal) {
        moments.push_back({.time = command.time,
                           .entity = command.entity,
                           .heading = momentHeading(command.time, frame.setting->step, command.entity),
                           .text = qText(command.words),
                           .tip = qText(command.actions),
                           .tone = moments.size() < obeyed_ ? MomentRow::Tone::Accent : MomentRow::Tone::Faint});
    }
    journal_->setMoments(std::move(moments));
}

void BranchesPanel::present(const Frame& frame) {
    const Journal& journal = frame.outline->branch().journal;
    const std::size_t obeyed = std::ranges::upper_bound(journal, frame.time, {}, &Command::time) - journal.begin();
    const BranchId compared = frame.comparison ? frame.comparison->other : 0;
    if (std::tie(outline_, compared_, obeyed_) == std::tie(frame.outline, compared, obeyed)) {
        return;
    }
    outline_ = frame.outline;
    compared_ = compared;
    obeyed_ = obeyed;
    for (const Branch& branch : outline_->branches) {
        table_->makeRoom(Start, clockText(branch.start, frame.setting->step));
    }
    model_->show(frame, compared);
    table_->setFixedHeight(table_->heightFor(std::clamp(model_->rowCount(), 2, kMostRowsInSight)));
    table_->choose(picked());
    journalTitle_->setText(tr("Journal of %1").arg(shortText(qText(outline_->branch().name), 18)));
    listJournal(frame);
    enableActions();
}

}  // namespace sandtable
