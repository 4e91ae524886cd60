#include "ui/commands/branch_menu.h"

#include <QToolButton>

#include "ui/commands/branch_dialogs.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/one_of.h"

namespace sandtable {
namespace {

constexpr int kWidestName = 84;
constexpr int kLongestEntry = 48;

QString entryText(const Branch& branch) {
    return plainMenuText(shortText(qText(branch.name), kLongestEntry));
}

/// The one that it came from; or for a branch that has none, the newest other. Null if it is alone.
const Branch* likeliestRival(const Outline& outline) {
    if (const Branch* parent = outline.find(outline.branch().parent)) {
        return parent;
    }
    const Branch& newest = outline.branches.back();
    return outline.branches.size() == 1 ? nullptr : newest.id != outline.current ? &newest : &outline.branches.front();
}

}  // namespace

BranchMenu::BranchMenu(Session& session, QWidget* parent)
    : QMenu(tr("&Branch"), parent),
      session_(session),
      rivals_(new QMenu(tr("Compare with &another"), this)),
      compare_(new QAction(tr("&Compare"), this)),
      rename_(new QAction(tr("Re&name this branch…"), this)),
      remove_(new QAction(tr("&Remove this branch…"), this)),
      endOfList_(addSeparator()) {
    setObjectName("branch-menu");
    rivals_->setObjectName("rivals");
    compare_->setObjectName("compare");
    rename_->setObjectName("rename-branch");
    remove_->setObjectName("remove-branch");
    compare_->setShortcut(Qt::Key_K);
    compare_->setAutoRepeat(false);
    addAction(compare_);
    addMenu(rivals_);
    addSeparator();
    addActions({rename_, remove_});
    for (QAction* action : actions()) {
        action->setEnabled(false);
    }
    connect(compare_, &QAction::triggered, this, &BranchMenu::toggleComparison);
    connect(rename_, &QAction::triggered, this, [this] { askToRename(session_, outline_->current, parentWidget()); });
    connect(remove_, &QAction::triggered, this, [this] { askToRemove(session_, outline_->current, parentWidget()); });
    connect(this, &QMenu::aboutToShow, this, &BranchMenu::listBranches);
    connect(&session, &Session::opened, this, [this] { outline_.reset(); });
    connect(&session, &Session::frameChanged, this, &BranchMenu::followFrame);
}

QToolButton* BranchMenu::makeButton() {
    button_ = new QToolButton;
    button_->setMenu(this);
    button_->setPopupMode(QToolButton::InstantPopup);
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button_->setAccessibleName(tr("Branch shown"));
    button_->setFixedWidth(kWidestName + 38);  // As wide for any name, so that its neighbours stay where they are.
    return button_;
}

void BranchMenu::showChoice() {
    const QString name = qText(outline_->branch().name).simplified();
    const bool main = outline_->current == kMainBranch;
    button_->setText(plainMenuText(button_->fontMetrics().elidedText(name, Qt::ElideRight, kWidestName)));
    button_->setToolTip(plainTip(tr("Branch shown: %1").arg(name)));
    button_->setIcon(themeIcon("branch", main ? theme().text : theme().accent));
    setThemedStyle(button_, main ? "" : "QToolButton { color: @accent; background: @accentWash; }");
}

void BranchMenu::followFrame() {
    const Frame& frame = *session_.frame();
    const BranchId compared = frame.comparison ? frame.comparison->other : 0;
    if (outline_ == frame.outline && compared_ == compared) {
        return;
    }
    const std::shared_ptr<const Outline> before = std::exchange(outline_, frame.outline);
    compared_ = compared;
    const Branch* rival = likeliestRival(*outline_);
    compare_->setEnabled(rival != nullptr);
    compare_->setText(compared != 0 ? tr("Stop &comparing")
                      : rival       ? tr("&Compare with “%1”").arg(entryText(*rival))
                                    : tr("&Compare"));
    rivals_->menuAction()->setEnabled(rival != nullptr);
    rename_->setEnabled(!frame.setting->sampled);
    remove_->setEnabled(!frame.setting->sampled && outline_->current != kMainBranch);

    const bool another = before && before->current != outline_->current;
    if (button_ && (!before || another || before->branch().name != outline_->branch().name)) {
        showChoice();
    }
    if (another) {
        const QString name = shortText(qText(outline_->branch().name), kLongestEntry);
        emit switched(before->find(outline_->current) ? tr("Showing the branch “%1”.").arg(name)
                                                      : tr("Showing the new branch “%1”. K compares it.").arg(name));
    }
}

void BranchMenu::toggleComparison() {
    session_.player().compareWith(compared_ != 0 ? 0 : likeliestRival(*outline_)->id);
}

void BranchMenu::listBranches() {
    qDeleteAll(std::exchange(listed_, {}));
    if (!outline_) {
        return;
    }
    const auto entry = [this](const Branch& branch, bool checked) {
        auto* action = listed_.emplace_back(new QAction(entryText(branch), this));
        action->setCheckable(true);
        action->setChecked(checked);
        return action;
    };
    for (const Branch& branch : outline_->branches) {
        QAction* show = entry(branch, branch.id == outline_->current);
        show->setToolTip(tr("Show this branch"));
        insertAction(endOfList_, show);
        connect(show, &QAction::triggered, this, [this, id = branch.id] { session_.player().switchTo(id); });
        if (branch.id != outline_->current) {
            QAction* compare = entry(branch, branch.id == compared_);
            compare->setToolTip(tr("Compare the branch shown with this one"));
            rivals_->addAction(compare);
            connect(compare, &QAction::triggered, this,
                    [this, id = branch.id](bool on) { session_.player().compareWith(on ? id : 0); });
        }
    }
    makeOneOf(actions().first(actions().indexOf(endOfList_)));
}

}  // namespace sandtable
