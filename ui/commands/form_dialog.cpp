#include "ui/commands/form_dialog.h"

#include <QAccessible>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kWidth = 400;
constexpr int kLongestRefusal = 600;

}  // namespace

FormDialog::FormDialog(const QString& heading, const QString& verb, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), refusal_(plainLabel({})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(verb);
    setAccessibleName(heading);
    QLabel* title = plainLabel(shortText(heading, 120), themeFont(kTextPixels + 2, QFont::DemiBold));
    title->setWordWrap(true);
    title->setFixedWidth(kWidth);
    form_->setSpacing(8);
    form_->setLabelAlignment(Qt::AlignLeft);
    refusal_->setObjectName("refusal");
    refusal_->setWordWrap(true);
    refusal_->setFixedWidth(kWidth);
    setThemedStyle(refusal_, "QLabel { color: @danger; background: @dangerWash; border-radius: 4px; padding: 6px; }");
    refusal_->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSpacing(12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(title);
    column->addLayout(form_);
    column->addWidget(refusal_);
}

void FormDialog::addField(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel* caption = plainLabel(label, themeFont(), theme().muted);
    caption->setMinimumHeight(24);
    form_->addRow(caption, field);
    if (!first_) {
        first_ = field;
    }
}

QLineEdit* FormDialog::addLine(const QString& label, const QString& text, const QString& example) {
    auto* line = new QLineEdit(text);
    line->setPlaceholderText(example);
    addField(label, line);
    return line;
}

QComboBox* FormDialog::addChoice(const QString& label) {
    auto* choice = new QComboBox;
    addField(label, choice);
    return choice;
}

QLabel* FormDialog::addNote(const QString& text) {
    QLabel* note = plainLabel(text, themeFont(), theme().muted);
    note->setWordWrap(true);
    note->setFixedWidth(kWidth);
    form_->addRow(note);
    return note;
}

void FormDialog::ask(std::function<void()> submit) {
    submit_ = std::move(submit);
    // The buttons join last, so that Tab reaches them after the fields.
    auto* buttons = new QDialogButtonBox;
    layout()->addWidget(buttons);
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* confirm = new QPushButton(windowTitle());
    cancel->setObjectName("cancel");
    confirm->setObjectName("confirm");
    buttons->addButton(cancel, QDialogButtonBox::RejectRole);
    buttons->addButton(confirm, QDialogButtonBox::AcceptRole);
    confirm->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    QWidget* start = focusWidget() ? focusWidget() : first_ ? first_ : cancel;
    start->setFocus(Qt::TabFocusReason);
    if (auto* line = qobject_cast<QLineEdit*>(start)) {
        line->selectAll();
    }
    open();
}

void FormDialog::accept() {
    if (!std::exchange(waiting_, true)) {
        submit_();
    }
}

void FormDialog::reject() {
    if (!waiting_) {
        QDialog::reject();
    }
}

void FormDialog::answer(const QString& refusal) {
    waiting_ = false;
    if (refusal.isEmpty()) {
        QDialog::accept();
        return;
    }
    refusal_->setText(refusal.size() > kLongestRefusal ? refusal.left(kLongestRefusal) + "…" : refusal);
    refusal_->show();
    QAccessibleEvent alert(refusal_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

}  // namespace sandtable
