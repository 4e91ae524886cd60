#include "ui/experiment/experiment_panel.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QElapsedTimer>
#include <QEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QSplitter>
#include <algorithm>
#include <limits>

#include "core/formats/output_file.h"
#include "core/scenario/scenario.h"
#include "ui/editor/document.h"
#include "ui/editor/editor.h"
#include "ui/editor/forms/properties_panel.h"
#include "ui/experiment/run_list.h"
#include "ui/experiment/setup_form.h"
#include "ui/experiment/variant_chart.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/actions.h"
#include "ui/window/banner.h"
#include "ui/window/main_window.h"
#include "ui/window/question.h"
#include "ui/window/recording_control.h"
#include "ui/window/save_dialog.h"

namespace sandtable {

ExperimentPanel::ExperimentPanel(MainWindow& window)
    : Panel(window.session()),
      window_(window),
      form_(new SetupForm),
      progress_(new QProgressBar),
      status_(plainLabel({}, themeFont(), theme().muted)),
      measure_(new QComboBox),
      chart_(new VariantChart),
      list_(new RunList),
      start_(makeAction("experiment-start", tr("&Start"),
                        tr("Run the experiment that its panel describes, or stop it. Finished runs are kept"),
                        &ExperimentPanel::startOrStop)),
      play_(makeAction("experiment-play", tr("&Play the run"),
                       tr("Play the run that is picked in the experiment's list, exactly as it went"),
                       &ExperimentPanel::play)),
      sort_(makeAction("experiment-sort", tr("Sort by &value"),
                       tr("List the experiment's runs from the highest value down, or from the lowest up"),
                       &ExperimentPanel::sortByValue)),
      save_(makeAction("experiment-save", tr("Save the &table…"),
                       tr("Write the experiment's finished runs as CSV, with all measures"), &ExperimentPanel::save)) {
    layOut();
    play_->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    play_->setShortcutContext(Qt::WidgetShortcut);
    list_->addActions({play_, sort_, save_});
    redraw_.setSingleShot(true);
    connect(&redraw_, &QTimer::timeout, this, &ExperimentPanel::showResults);
    connect(list_, &RunList::doubleClicked, play_, &QAction::trigger);
    connect(list_, &RunList::chosenChanged, this, &ExperimentPanel::showState);
    connect(form_, &SetupForm::submitted, this, &ExperimentPanel::start);
    connect(form_, &SetupForm::edited, this, [this] {
        refusal_.clear();
        job_.forgetTrouble();
        showState();
    });
    connect(measure_, &QComboBox::currentIndexChanged, this, &ExperimentPanel::showResults);
    connect(&job_, &ExperimentJob::begun, this, [this] {
        foreign_ = false;
        kept_ = 0;
        file_ = session().file();
        list_->choose(std::nullopt);
        offerMeasures();
        showResults();
    });
    connect(&job_, &ExperimentJob::changed, this, [this] {
        showState();
        if (active() && !redraw_.isActive()) {
            redraw_.start();
        }
    });
    connect(&session(), &Session::opened, this, &ExperimentPanel::takeScenario);
    connect(&session(), &Session::fileChanged, this, [this] {
        if (job_.loading()) {
            job_.stop();
        }
        form_->clear();
    });
    setFocusProxy(form_->firstField());
    window_.installEventFilter(this);
    showState();
}

QAction* ExperimentPanel::makeAction(const char* name, const QString& text, const QString& purpose,
                                     void (ExperimentPanel::*effect)()) {
    auto* action = new QAction(this);
    action->setObjectName(name);
    action->setWhatsThis(purpose);
    Actions::describe(*action, text);
    connect(action, &QAction::triggered, this, effect);
    return action;
}

void ExperimentPanel::addActionsTo(QMenu& menu) const {
    menu.addActions({start_, sort_, play_, save_});
}

void ExperimentPanel::layOut() {
    progress_->setAccessibleName(tr("Progress of the experiment"));
    progress_->setTextVisible(false);
    progress_->setFixedWidth(90);
    status_->setObjectName("experiment-status");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    measure_->setAccessibleName(tr("Measure"));
    measure_->setToolTip(tr("The measure that the histograms and the list show"));
    measure_->setPlaceholderText(tr("No measures"));
    measure_->setFixedWidth(190);
    QWidget* start = buttonFor(start_);
    start->setMinimumWidth(64);
    column().addWidget(form_);
    addBar({{start, 0}, {progress_, 0}, {status_, 1}, {measure_, 0}, {buttonFor(play_), 0}, {buttonFor(save_), 0}});
    auto* halves = new QSplitter;
    halves->addWidget(chart_);
    halves->addWidget(list_);
    halves->setChildrenCollapsible(false);
    halves->setStretchFactor(0, 1);
    halves->setSizes({590, 264});
    list_->setMinimumHeight(chart_->minimumHeight());
    column().addWidget(halves, 1);
}

void ExperimentPanel::ask() {
    if (active()) {
        redraw_.start(0);
    }
}

void ExperimentPanel::takeScenario() {
    if (const std::shared_ptr<const Scenario>& scenario = session().ownScenario()) {
        form_->offer(*scenario);
    }
    if (session().revised() && !foreign_) {
        file_ = session().file();  // It may have been saved under another name.
    }
    foreign_ = job_.results() && QFileInfo(session().file()).absoluteFilePath() != QFileInfo(file_).absoluteFilePath();
    refusal_.clear();
    job_.forgetTrouble();
    offerMeasures();
    showState();
}

void ExperimentPanel::offerMeasures() {
    QStringList names;
    if (job_.results()) {
        std::ranges::transform(job_.results()->experiment().measures(), std::back_inserter(names), qText);
    } else if (const std::shared_ptr<const Scenario>& scenario = session().ownScenario()) {
        std::ranges::transform(scenario->measures, std::back_inserter(names), qText, &Scenario::Measure::name);
    }
    const QSignalBlocker blocker(measure_);
    const qsizetype kept = std::max<qsizetype>(0, names.indexOf(measure_->currentText()));
    measure_->clear();
    measure_->addItems(names);
    measure_->setCurrentIndex(static_cast<int>(kept));
    measure_->setEnabled(!names.isEmpty());
}

void ExperimentPanel::startOrStop() {
    job_.working() ? job_.stop() : start();
}

void ExperimentPanel::start() {
    if (!session().frame() || !session().take().recording.empty()) {
        return;
    }
    emit wanted();
    window_.editor().properties().commitTyping();
    const Document& document = window_.editor().document();
    ExperimentPlan plan{.file = session().file().toStdString(), .options = session().opening().options};
    // A track file is run as it is, unless the scenario round it has been edited.
    if (document.editable() && (document.file() == session().file() || document.modified())) {
        plan.file = document.file().toStdString();
        plan.text = document.draft().text();
        plan.options.reading.clear();
    }
    refusal_ = form_->fill(plan);
    refusal_.isEmpty() ? job_.start(std::move(plan), session().threads()) : showState();
}

void ExperimentPanel::play() {
    if (const std::optional<Ticket> ticket = list_->ticket(); ticket && !foreign_) {
        emit playAsked(job_.results()->sharedExperiment(), *ticket);
    }
}

void ExperimentPanel::sortByValue() {
    list_->sortBy(RunList::kMeasure);
}

bool ExperimentPanel::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() != QEvent::Close || !window_.recordingControl().attended() || !job_.results() ||
        job_.results()->finished() <= kept_) {
        return false;
    }
    event->ignore();
    const auto leave = [this] {
        job_.stop();
        kept_ = std::numeric_limits<std::size_t>::max();  // Runs may still be coming in.
        window_.close();
    };
    askToSave(window_, *this,
              {tr("Unsaved results"), tr("The experiment has results that no file holds.\nSave its table first?"),
               [this, leave] { saveThen(leave); }, leave});
    return true;
}

void ExperimentPanel::save() {
    saveThen([] {});
}

void ExperimentPanel::saveThen(const std::function<void()>& then) {
    const std::shared_ptr<const Results> results = job_.results();
    const SaveQuestion where{tr("Save the experiment's table"), tr("Tables"), ".csv",
                             window_.preferences().value("experiments").toString(),
                             QFileInfo(file_).completeBaseName() + "-runs"};
    askWhereToSave(window_, where, [this, results, then](const QString& name) {
        try {
            results->experiment().refuseToReplace(name.toStdString());
            OutputFile file(name.toStdString());
            results->writeTable([&](std::string_view line) { file.write(line); });
            file.commit();
            window_.preferences().set("experiments", QFileInfo(name).path());
            kept_ = results->finished();
            then();
        } catch (const std::exception& error) {
            window_.banner().warn(tr("The table is not saved. %1").arg(qText(error.what())));
        }
    });
}

QString ExperimentPanel::statusText() const {
    const Results* results = job_.results().get();
    if (job_.loading() || !results) {
        return job_.loading() ? tr("Loading…") : QString();
    }
    const Experiment& experiment = results->experiment();
    const QString counts = tr("%1 of %2 runs").arg(countText(results->finished()), countText(experiment.size()));
    QStringList parts{results->complete() || job_.working() ? counts : tr("Stopped at %1").arg(counts)};
    if (results->failed() > 0) {
        parts << tr("%1 failed").arg(countText(results->failed()));
    }
    const std::optional<std::string>& text = experiment.plan().text;
    if (foreign_) {
        parts << tr("open %1 to play them").arg(QFileInfo(file_).fileName());
    } else if (text && *text != window_.editor().document().draft().text()) {
        parts << tr("of an earlier text");
    }
    return parts.join(" · ");
}

QString ExperimentPanel::advice() const {
    const Results* results = job_.results().get();
    if (!results && session().frame() && !start_->isEnabled()) {
        return tr("A recording holds one run. Open its scenario to experiment with it.");
    }
    if (measure_->count() == 0) {
        return tr("This scenario has no measures, so its runs cannot be compared. Add a line such as this to its text, "
                  "and start the experiment then:") +
               "\n\nmeasures: {range: 'distance(entity(\"A\"), entity(\"B\"))'}";
    }
    if (!results) {
        return !form_->hasParameters()
                   ? tr("Start runs the scenario with many seeds, and a histogram of each measure appears here. To "
                        "compare variants, give the scenario parameters.")
                   : tr("Type some values of a parameter, with commas between them, and press Start. A histogram of "
                        "each variant appears here.");
    }
    const auto counted = [](const VariantChart::Row& row) { return row.estimate.count > 0; };
    if (results->finished() == 0 || std::ranges::any_of(chart_->rows(), counted)) {
        return {};
    }
    const Trial* first = results->find(0);
    return results->failed() == results->finished() && first
               ? tr("Every run has failed. %1").arg(qText(first->error))
               : tr("No run has given this measure a number. The list shows what they gave.");
}

void ExperimentPanel::showState() {
    const Results* results = job_.results().get();
    Actions::describe(*start_, job_.working() ? tr("&Stop") : tr("&Start"));
    start_->setEnabled(job_.working() || (session().frame() && session().take().recording.empty()));
    play_->setEnabled(list_->ticket() && !foreign_);
    save_->setEnabled(results && results->finished() > 0);
    sort_->setEnabled(save_->isEnabled());
    progress_->setVisible(job_.working());
    progress_->setMaximum(results && !job_.loading() ? static_cast<int>(results->experiment().size()) : 1);
    progress_->setValue(results && !job_.loading() ? static_cast<int>(results->finished()) : 0);
    status_->setText(statusText());
    status_->setToolTip(plainTip(status_->text()));
    const QString trouble = refusal_.isEmpty() ? job_.trouble() : refusal_;
    chart_->setMessage(trouble.isEmpty() ? advice() : trouble, !trouble.isEmpty());
}

void ExperimentPanel::showResults() {
    QElapsedTimer clock;
    clock.start();
    const auto measure = static_cast<std::size_t>(std::max(0, measure_->currentIndex()));
    chart_->present(job_.results(), measure);
    list_->present(job_.results(), measure);
    showState();
    // However many runs there are, summing them up takes no more than a tenth of the time.
    redraw_.stop();
    redraw_.setInterval(static_cast<int>(std::max<qint64>(100, 10 * clock.elapsed())));
}

}  // namespace sandtable
