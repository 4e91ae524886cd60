#include "ui/editor/schedule/schedule_panel.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

#include "core/scenario/scenario.h"
#include "core/schedule/forecaster.h"
#include "ui/editor/document.h"
#include "ui/editor/schedule/lanes_view.h"
#include "ui/session/session.h"
#include "ui/style/theme.h"
#include "ui/timeline/time_scale.h"

namespace sandtable {
namespace {

/// How far to look ahead in a scenario that has no end.
Time horizonOf(const Scenario& scenario, Time reached) {
    Time furthest = std::max<Time>(reached, std::chrono::minutes(30));
    for (const Scenario::Timed& event : scenario.events) {
        furthest = std::max(furthest, event.at.exact);
    }
    return openSpan(furthest, scenario.step);
}

}  // namespace

SchedulePanel::SchedulePanel(Document& document, Session& session)
    : Panel(session),
      document_(document),
      lanes_(new LanesView(document, session)),
      forecaster_(std::make_unique<Forecaster>([this] { emit outdated(); })) {
    column().addWidget(lanes_);
    setFocusProxy(lanes_);
    addControls();
    lanes_->clear(tr("Each entity's legs, phases and events will appear here."));
    connect(lanes_, &LanesView::released, this, &Panel::outdated);
}

SchedulePanel::~SchedulePanel() = default;

/// They stand over the names, since a low panel has no room for a bar.
void SchedulePanel::addControls() {
    auto* corner = new QWidget(lanes_);
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(6, 1, 2, 1);
    row->setSpacing(0);
    QLineEdit* filter = filterField(tr("Filter lanes"));
    filter->setToolTip(tr("Shows the lanes whose name or side has this text"));
    filter->setFixedHeight(Sheet::kHeadHeight - 4);
    filter->setStyleSheet("QLineEdit { padding: 0 2px; }");
    connect(filter, &QLineEdit::textChanged, lanes_, &LanesView::setFilter);
    row->addWidget(filter, 1);
    row->addSpacing(2);
    const auto addButton = [&](const QString& icon, const QString& name, const std::function<void()>& effect) {
        auto* button = new QToolButton;
        button->setIcon(themeIcon(icon));
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedSize(Sheet::kHeadHeight - 3, Sheet::kHeadHeight - 3);
        connect(button, &QToolButton::clicked, this, effect);
        row->addWidget(button);
        return button;
    };
    addButton("zoom-in", tr("Show less time"), [this] { lanes_->zoom(2); });
    addButton("zoom-out", tr("Show more time"), [this] { lanes_->zoom(0.5); });
    QWidget* fit = addButton("fit", tr("Show the whole run"), [this] { lanes_->showAll(); });
    connect(lanes_, &LanesView::resized, corner, [this, corner, fit] {
        fit->setVisible(lanes_->sheet().namesWidth() == Sheet::kWideNames);
        corner->setFixedSize(lanes_->sheet().namesWidth() - 1, Sheet::kHeadHeight - 1);
    });
}

bool SchedulePanel::busy() const {
    const bool unasked =
        session().frame() && session().scenario() && (!asked_ || asked_->scenario != session().scenario());
    return active() && (computing_ || unasked);
}

void SchedulePanel::ask() {
    if (!active() && std::exchange(computing_, false)) {
        forecaster_->cancel();
        asked_.reset();
    }
}

void SchedulePanel::present(const Frame& frame) {
    if (std::exchange(opening_, frame.opening) != frame.opening) {
        forecaster_->cancel();
        asked_.reset();
        computing_ = false;
        lanes_->clear(session().scenario() ? tr("Computing the schedule…")
                                           : tr("A recording that is shown from its samples has no schedule."));
    }
    if (session().scenario()) {
        askForecast(frame);
    }
    if (computing_ && !lanes_->held()) {
        takeForecast();
    }
    lanes_->setNow(frame.now);
}

void SchedulePanel::askForecast(const Frame& frame) {
    using namespace std::chrono_literals;
    const std::shared_ptr<const Scenario>& scenario = session().scenario();
    const Journal& journal = frame.outline->branch().journal;
    const bool sameOutline = std::exchange(outline_, frame.outline) == frame.outline;
    const bool outrun = asked_ && !scenario->duration && frame.reached.seconds() > 0.8 * asked_->horizon.seconds();
    if (asked_ && asked_->scenario == scenario && (sameOutline || asked_->journal == journal) && !outrun) {
        return;
    }
    // After an edit the run is computed from its start again, which must not shorten the axis.
    const Time horizon = std::max(horizonOf(*scenario, frame.reached), asked_ ? asked_->horizon : Time());
    if (outrun && asked_->scenario == scenario && asked_->journal == journal &&
        (horizon == asked_->horizon || lanes_->sheet().table.ending == Timetable::Ending::Limit)) {
        return;  // It would get no further.
    }
    asked_ = std::make_unique<ForecastRequest>(ForecastRequest{
        .scenario = scenario,
        .journal = journal,
        .horizon = horizon,
        .patience = lanes_->sheet().table.lanes.empty() ? 300ms : 3000ms,
    });
    computing_ = true;
    forecaster_->ask(*asked_);
}

void SchedulePanel::takeForecast() {
    std::optional<Timetable> table = forecaster_->take();
    if (!table) {
        return;
    }
    computing_ = table->ending == Timetable::Ending::Unfinished;
    // One of a text that has been re-timed again since would only make the slots jump back.
    const bool overtaken = document_.editable() && document_.judging() && !lanes_->sheet().table.lanes.empty() &&
                           lanes_->upToDate() && table->text != document_.draft().text();
    if (!overtaken) {
        lanes_->setTimetable(std::move(*table), asked_->scenario->duration.value_or(asked_->horizon));
    }
}

}  // namespace sandtable
