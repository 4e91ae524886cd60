#include "ui/data/export_dialog.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QStatusBar>

#include "ui/style/text.h"
#include "ui/window/banner.h"
#include "ui/window/job_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/save_dialog.h"

namespace sandtable {
namespace {

using Content = ExportOptions::Content;

void startExport(MainWindow& window, const Take& take, ExportOptions options, const QString& file) {
    constexpr int kNewsMilliseconds = 4000;
    options.file = file.toStdString();
    const QFileInfo info(file);
    const auto work = [take, options](const Progress& progress) mutable {
        options.progress = progress;
        exportTake(take, options);
    };
    auto* job = new JobDialog(ExportDialog::tr("Exporting %1…").arg(info.fileName()), work, &window);
    QObject::connect(job, &JobDialog::failed, &window, [&window](const QString& why) {
        window.banner().warn(ExportDialog::tr("Nothing was exported. %1").arg(why));
    });
    QObject::connect(job, &JobDialog::succeeded, &window, [&window, info] {
        window.banner().dropWarning();
        window.preferences().set("exports", info.path());
        window.statusBar()->showMessage(ExportDialog::tr("%1 is written.").arg(info.fileName()), kNewsMilliseconds);
    });
}

}  // namespace

ExportDialog::ExportDialog(MainWindow& window)
    : FormDialog(tr("Export the run"), tr("Export…"), &window),
      window_(window),
      take_(window.session().take()),
      frame_(window.session().frame()),
      choice_(addChoice(tr("What"))),
      until_(addLine(tr("Until"))),
      every_(addLine(tr("Sample every"))) {
    for (const auto& [ending, title] : kExportFormats) {
        choices_.push_back(
            {tr("Entities: %1").arg(title == "Table" ? tr("Table") : qText(title)), qText(ending), Content::Entities});
    }
    choices_.push_back({tr("Chart data"), ".csv", Content::Chart});
    choices_.push_back({tr("Log"), ".csv", Content::Log});
    choices_.push_back({tr("Log"), ".jsonl", Content::Log});
    for (const Choice& choice : choices_) {
        choice_->addItem(choice.title + " (" + choice.ending + ")");
    }
    connect(choice_, &QComboBox::currentIndexChanged, this,
            [this](int index) { every_->setEnabled(choices_[index].content != Content::Log); });
    choice_->setCurrentText(window.preferences().value("export").toString());

    const Setting& setting = *frame_->setting;
    const Time end = take_.recording.empty() ? setting.end.value_or(frame_->reached) : frame_->reached;
    until_->setText(qText(spanText(end)));
    const auto showInterval = [this, step = setting.step] {
        const Time until = timeFromText(until_->text(), frame_->time).value_or(Time());
        every_->setPlaceholderText(qText(spanText(defaultInterval(step, until))));
    };
    showInterval();
    connect(until_, &QLineEdit::textChanged, this, showInterval);
    addNote(tr("The branch “%1” is computed from its start, with its commands. The window's run goes on undisturbed.")
                .arg(shortText(qText(take_.branch.name), 40)));
    connect(&window.session(), &Session::opened, this, &QDialog::reject);
    ask([this] { submit(); });
}

QString ExportDialog::read(ExportOptions& options) const {
    const Time step = frame_->setting->step;
    options.until = timeFromText(until_->text(), frame_->time);
    if (!options.until || *options.until < Time()) {
        return tr("“Until” needs a time from the start, such as 25 min or 0:25:00.");
    }
    if (every_->isEnabled() && !every_->text().trimmed().isEmpty()) {
        options.every = timeFromText(every_->text(), Time());
        if (!options.every || *options.every <= Time() || *options.every % step != Time()) {
            return tr("“Sample every” needs a multiple of the step, which is %1.").arg(qText(spanText(step)));
        }
    }
    return {};
}

void ExportDialog::submit() {
    const Choice choice = choices_[choice_->currentIndex()];
    ExportOptions options{.content = choice.content, .threads = window_.session().threads()};
    std::ranges::copy_if(window_.session().plots(), std::back_inserter(options.probes),
                         [](const Probe& probe) { return probe.source == Probe::Source::Field; });
    const QString refusal = read(options);
    answer(refusal);
    if (!refusal.isEmpty()) {
        return;
    }
    window_.preferences().set("export", choice_->currentText());
    const QString name =
        QFileInfo(window_.session().file()).completeBaseName() + (choice.content == Content::Log     ? "-log"
                                                                  : choice.content == Content::Chart ? "-chart"
                                                                                                     : "-export");
    QStringList endings;
    for (const Choice& each : choices_) {
        endings += each.content == choice.content ? QStringList{each.ending} : QStringList();
    }
    askWhereToSave(
        window_,
        {tr("Export"), choice.title, choice.ending, window_.preferences().value("exports").toString(), name, endings},
        [&window = window_, take = take_, options](const QString& file) { startExport(window, take, options, file); });
}

}  // namespace sandtable
