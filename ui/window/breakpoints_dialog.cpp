#include "ui/window/breakpoints_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

QString sentenceOf(const Breakpoint& breakpoint) {
    const QString entity = qText(breakpoint.entity);
    const QString condition = qText(breakpoint.condition);
    if (!breakpoint.kind && !condition.isEmpty()) {
        return entity.isEmpty() ? BreakpointsDialog::tr("When %1 turns true").arg(condition)
                                : BreakpointsDialog::tr("When %1 turns true for %2").arg(condition, entity);
    }
    QString words = breakpoint.kind ? BreakpointsDialog::tr("Each “%1” line").arg(qText(logKindName(*breakpoint.kind)))
                                    : BreakpointsDialog::tr("Each line");
    if (!entity.isEmpty()) {
        words = BreakpointsDialog::tr("%1 about %2").arg(words, entity);
    }
    return condition.isEmpty() ? words : BreakpointsDialog::tr("%1, if %2").arg(words, condition);
}

}  // namespace

BreakpointsDialog::BreakpointsDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      list_(new QListWidget),
      kind_(new QComboBox),
      entity_(new QLineEdit),
      stranger_(plainLabel({}, themeFont(), theme().muted)),
      condition_(new QLineEdit),
      fault_(plainLabel({}, themeFont(), theme().danger)),
      add_(new QPushButton(tr("&Add"))),
      change_(new QPushButton(tr("C&hange"))),
      remove_(new QPushButton(tr("&Remove"))) {
    setWindowTitle(tr("Breakpoints"));
    list_->setAccessibleName(tr("Breakpoints"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAccessibleDescription(tr("Breakpoints appear here. Describe one below, and add it."));
    QLabel* empty = plainLabel(list_->accessibleDescription(), themeFont(), theme().muted);
    empty->setObjectName("empty");
    (new QVBoxLayout(list_->viewport()))->addWidget(empty, 0, Qt::AlignCenter);
    kind_->setAccessibleName(tr("Log kind"));
    kind_->addItem(tr("Any"));
    for (const std::string_view name : kLogKindNames) {
        kind_->addItem(qText(name));
    }
    entity_->setAccessibleName(tr("Entity"));
    entity_->setPlaceholderText(tr("Any"));
    condition_->setAccessibleName(tr("Condition"));
    condition_->setPlaceholderText(tr("None, or an expression such as self.fuel < 100"));
    stranger_->setObjectName("stranger");
    fault_->setObjectName("fault");
    fault_->setWordWrap(true);
    layOut();

    connect(add_, &QPushButton::clicked, this, [this] { store(-1); });
    connect(change_, &QPushButton::clicked, this, [this] { store(pickedRow()); });
    connect(remove_, &QPushButton::clicked, this, &BreakpointsDialog::remove);
    connect(new QShortcut(QKeySequence::Delete, list_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            this, &BreakpointsDialog::remove);
    connect(list_, &QListWidget::itemSelectionChanged, this, &BreakpointsDialog::showPicked);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        std::vector<Breakpoint> all = session_.breakpoints();
        all[list_->row(item)].enabled = item->checkState() == Qt::Checked;
        session_.setBreakpoints(all);
    });
    connect(entity_, &QLineEdit::textChanged, this, &BreakpointsDialog::explainEntity);
    connect(condition_, &QLineEdit::textChanged, fault_, &QLabel::clear);
    connect(&session, &Session::breakpointsChanged, this, &BreakpointsDialog::list);
    connect(&session, &Session::fileChanged, this, &QDialog::close);
    list();
    showPicked();
    kind_->setFocus();
}

void BreakpointsDialog::layOut() {
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(tr("Log &kind"), kind_);
    form->addRow(tr("&Entity"), entity_);
    form->addRow(QString(), stranger_);
    form->addRow(tr("C&ondition"), condition_);
    form->addRow(QString(), fault_);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::close);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {add_, change_, remove_, close}) {
        buttons->addWidget(button);
    }
    buttons->insertStretch(3);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSpacing(10);
    column->addWidget(plainLabel(windowTitle(), themeFont(kTextPixels + 2, QFont::DemiBold)));
    column->addWidget(
        plainLabel(tr("A run that plays forwards pauses at each one that is ticked."), themeFont(), theme().muted));
    column->addWidget(list_, 1);
    column->addLayout(form);
    column->addLayout(buttons);
    resize(540, 420);
}

int BreakpointsDialog::pickedRow() const {
    const QList<QListWidgetItem*> picked = list_->selectedItems();
    return picked.isEmpty() ? -1 : list_->row(picked.front());
}

void BreakpointsDialog::list() {
    // In place, because the change may have come from one of the items.
    const std::vector<Breakpoint>& all = session_.breakpoints();
    list_->findChild<QLabel*>("empty")->setVisible(all.empty());
    const bool shorter = list_->count() > std::ssize(all);
    const bool picked = pickedRow() >= 0;
    {
        const QSignalBlocker quiet(list_);
        while (list_->count() > std::ssize(all)) {
            delete list_->takeItem(list_->count() - 1);
        }
        for (int row = 0; row < std::ssize(all); ++row) {
            QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            item->setText(sentenceOf(all[row]).simplified());
            item->setToolTip(plainTip(item->text()));
            item->setCheckState(all[row].enabled ? Qt::Checked : Qt::Unchecked);
        }
        if (shorter) {
            list_->clearSelection();
        }
    }
    if (shorter && picked) {
        showPicked();
    }
}

void BreakpointsDialog::showPicked() {
    const int row = pickedRow();
    const Breakpoint picked = row < 0 ? Breakpoint() : session_.breakpoints()[row];
    kind_->setCurrentIndex(picked.kind ? static_cast<int>(*picked.kind) + 1 : 0);
    entity_->setText(qText(picked.entity));
    condition_->setText(qText(picked.condition));
    fault_->clear();
    change_->setEnabled(row >= 0);
    remove_->setEnabled(row >= 0);
    (row < 0 ? add_ : change_)->setDefault(true);
}

void BreakpointsDialog::explainEntity() {
    const std::string name = entity_->text().trimmed().toStdString();
    const Column<Identity>& roster = session_.frame()->roster;
    bool known = name.empty();
    for (std::size_t index = 0; index < roster.size() && !known; ++index) {
        known = roster[index].alive && roster[index].name == name;
    }
    stranger_->setText(known ? QString() : tr("No entity has this name at present."));
}

void BreakpointsDialog::store(int row) {
    std::vector<Breakpoint> all = session_.breakpoints();
    Breakpoint typed{.entity = entity_->text().trimmed().toStdString(),
                     .condition = condition_->text().trimmed().toStdString(),
                     .enabled = row < 0 || all[row].enabled};
    if (kind_->currentIndex() > 0) {
        typed.kind = static_cast<LogKind>(kind_->currentIndex() - 1);
    }
    if (const std::string fault = faultOf(typed); !fault.empty()) {
        fault_->setText(qText(fault));
        condition_->setFocus();
        return;
    }
    (row < 0 ? all.emplace_back() : all[row]) = typed;
    session_.setBreakpoints(all);
    list_->clearSelection();
    showPicked();
}

void BreakpointsDialog::remove() {
    if (const int row = pickedRow(); row >= 0) {
        std::vector<Breakpoint> all = session_.breakpoints();
        all.erase(all.begin() + row);
        session_.setBreakpoints(all);
    }
}

}  // namespace sandtable
