#include "ui/window/prompt.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

struct PromptWords {
    Q_DECLARE_TR_FUNCTIONS(PromptWords)
};

constexpr int kDialogWidth = 436;

}  // namespace

void showPrompt(QWidget& parent, const Session& session, const Prompt& prompt) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName("prompt");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(prompt.title);
    dialog->setMinimumWidth(kDialogWidth);
    auto* field = new QLineEdit(prompt.text);
    field->setAccessibleName(prompt.label);
    field->selectAll();
    QLabel* meaning = plainLabel({}, themeFont(), theme().muted);
    meaning->setObjectName("meaning");
    QLabel* fault = plainLabel({}, themeFont(), theme().danger);
    fault->setObjectName("fault");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("confirm");
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(18, 16, 18, 14);
    column->addWidget(plainLabel(prompt.title, themeFont(kTextPixels + 2, QFont::DemiBold)));
    column->addSpacing(4);
    QLabel* label = plainLabel(prompt.label, themeFont(), theme().muted);
    for (QWidget* part : std::initializer_list<QWidget*>{label, field, meaning, fault, buttons}) {
        column->addWidget(part);
    }

    // Half a text is often no good yet, so a fault shows only when the user has finished.
    const auto explain = [=] {
        const Prompt::Verdict verdict = prompt.judge(field->text());
        meaning->setText(verdict.good ? verdict.words : QString());
        fault->hide();
        meaning->show();
    };
    explain();
    QObject::connect(field, &QLineEdit::textChanged, dialog, explain);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        if (const Prompt::Verdict verdict = prompt.judge(field->text()); !verdict.good) {
            fault->setText(verdict.words);
            meaning->hide();
            fault->show();
            field->setFocus();
            return;
        }
        prompt.take(field->text());
        dialog->accept();
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(&session, &Session::opened, dialog, &QDialog::reject);
    dialog->open();
}

void askForTime(QWidget& parent, const Session& session, const QString& title, bool onlyAhead,
                const std::function<void(Time)>& take) {
    // The run may play on while the user types, and "+5min" is to mean what it was shown to mean.
    const Time from = session.frame()->time;
    const auto judge = [&session, from, onlyAhead](const QString& text) -> Prompt::Verdict {
        const Frame& frame = *session.frame();
        const Setting& setting = *frame.setting;
        const auto clock = [&](Time time) { return "T+" + clockText(roundUp(time, setting.step), setting.step); };
        const std::optional<Time> time = timeFromText(text, from);
        if (!time) {
            return {false, PromptWords::tr("That is not a time. Type one such as 25min, 1500 or 0:25:00.")};
        }
        if (*time < Time()) {
            return {false, PromptWords::tr("That is before the start of the run.")};
        }
        if (setting.end && *time > roundUp(*setting.end, setting.step)) {
            return {false, PromptWords::tr("The run ends at %1.").arg(clock(*setting.end))};
        }
        if (onlyAhead && *time <= frame.time) {
            return {false, PromptWords::tr("The run is at %1 already. Type a later time.").arg(clock(frame.time))};
        }
        return {true, clock(*time)};
    };
    showPrompt(parent, session,
               {title,
                PromptWords::tr("Time, such as 25min, 1500, 0:25:00 or 25:00; from now, +90s"),
                {},
                judge,
                [take, from](const QString& text) { take(*timeFromText(text, from)); }});
}

}  // namespace sandtable
