#include "ui/panels/why_panel.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <algorithm>

#include "ui/panels/moment_list.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

using Link = Explanation::Link;

constexpr int kReadableWidth = 460;
constexpr int kMapToLeave = 420;

bool isLine(const Link& link) {
    return link.kind == Link::Kind::Line || link.kind == Link::Kind::Command;
}

MomentRow momentOf(const Link& link, Time step) {
    MomentRow moment{.time = link.time,
                     .entity = link.entity,
                     .heading = momentHeading(link.time, step, link.entity),
                     .text = qText(link.text),
                     .minor = link.kind == Link::Kind::Event};
    if (link.kind == Link::Kind::Pending) {
        moment.heading = WhyPanel::tr("Pending since %1").arg(moment.heading);
    } else if (link.kind == Link::Kind::Command) {
        moment.heading = WhyPanel::tr("Your command at %1").arg(moment.heading);
    } else if (link.kind == Link::Kind::Scenario) {
        moment.heading = WhyPanel::tr("%1 · in the scenario").arg(moment.heading);
    }
    if (!link.place.file.empty()) {
        moment.place = QFileInfo(qText(link.place.file)).fileName() +
                       (link.place.line > 0 ? ':' + QString::number(link.place.line) : QString());
        moment.quote = qText(link.source).trimmed();
        moment.tip = qText(link.place.text());
    }
    return moment;
}

}  // namespace

WhyPanel::WhyPanel(Session& session)
    : Panel(session),
      chain_(new MomentList(session, tr("Chain of causes"))),
      state_(plainLabel({}, themeFont(kTextPixels - 1), theme().muted)),
      goOn_(new QPushButton(tr("Go on"))) {
    state_->setObjectName("why-state");
    state_->setWordWrap(true);
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    goOn_->setAccessibleName(goOn_->text());
    goOn_->setAutoDefault(true);
    goOn_->hide();
    addBar({{state_, 1}, {goOn_, 0}});
    column().addWidget(chain_, 1);
    connect(goOn_, &QPushButton::clicked, this, &WhyPanel::goOn);
    connect(&session, &Session::frameChanged, this, &WhyPanel::askOnArrival);
}

void WhyPanel::explain(std::uint64_t line) {
    session().player().explain(line);
    begin();
}

void WhyPanel::explain(EventHandle event) {
    session().player().explain(event);
    begin();
}

void WhyPanel::begin() {
    earlier_.clear();
    goingOn_ = false;
    travelling_ = false;
    emit wanted();
    chain_->activateWindow();
    chain_->setFocus();
    chain_->scrollToTop();
}

void WhyPanel::ask() {
    // Not at once: this is also called while the docks are being arranged.
    QMetaObject::invokeMethod(this, &WhyPanel::fitDock, Qt::QueuedConnection);
}

void WhyPanel::fitDock() {
    auto* dock = qobject_cast<QDockWidget*>(parentWidget());
    auto* docks = dock && !dock->isFloating() ? qobject_cast<QMainWindow*>(dock->parentWidget()) : nullptr;
    if (!docks) {
        return;
    }
    const int width = dock->width();
    const int wide = std::min(kReadableWidth, width + docks->centralWidget()->width() - kMapToLeave);
    if (active() && !widening_ && wide > width && shown_) {
        docks->resizeDocks({dock}, {wide}, Qt::Horizontal);
        widening_ = {width, wide};
    } else if (!active() && widening_) {
        // A width that the user has chosen since stays.
        for (QDockWidget* other : docks->tabifiedDockWidgets(dock)) {
            if (!other->visibleRegion().isEmpty() && other->width() == widening_->second) {
                docks->resizeDocks({other}, {widening_->first}, Qt::Horizontal);
            }
        }
        widening_.reset();
    }
}

void WhyPanel::goOn() {
    // The next part begins with this one's last line.
    const auto last = std::find_if(shown_->links.rbegin(), shown_->links.rend(), isLine);
    if (last == shown_->links.rend()) {
        return;
    }
    earlier_.insert(earlier_.end(), shown_->links.begin(), last.base() - 1);
    goingOn_ = true;
    travelling_ = true;
    askOnArrival();
    if (travelling_) {
        session().goTo(last->time, last->entity, shown_->branch);
    }
    chain_->setFocus();
    refresh();
}

void WhyPanel::askOnArrival() {
    const Frame& frame = *session().frame();
    if (travelling_ && frame.outline->current == shown_->branch && frame.log.written() >= shown_->lastLine) {
        travelling_ = false;
        session().player().explain(shown_->lastLine);
    }
}

void WhyPanel::listLinks(const Frame& frame) {
    std::vector<MomentRow> moments;
    if (shown_) {
        std::vector<Link> links = earlier_;
        links.insert(links.end(), shown_->links.begin(), shown_->links.end());
        for (const Link& link : links) {
            moments.emplace_back(momentOf(link, frame.setting->step)).branch = shown_->branch;
        }
    }
    if (!moments.empty()) {
        moments.front().tone = MomentRow::Tone::Accent;
        if (shown_->complete && !shown_->cut) {
            moments.back().tone = MomentRow::Tone::Accent;
        }
    }
    chain_->setMoments(std::move(moments));
    if (chain_->currentRow() < 0) {
        chain_->setCurrentRow(0);
    }
}

void WhyPanel::present(const Frame& frame) {
    if (std::exchange(shown_, frame.explanation) != frame.explanation) {
        goingOn_ = false;
        travelling_ = false;
        ask();
        if (!shown_) {
            earlier_.clear();
        }
        if (!shown_ || shown_->complete || !shown_->links.empty() || earlier_.empty()) {
            listLinks(frame);
        }
    }
    const bool tracing = shown_ && (!shown_->complete || goingOn_);
    const bool cut = shown_ && !tracing && shown_->cut;
    QString state = tracing               ? tr("Tracing the causes…")
                    : cut                 ? tr("The chain goes back further.")
                    : chain_->count() > 0 ? tr("Each step was caused by the one below it.")
                                          : QString();
    if (shown_ && shown_->branch != frame.outline->current) {
        const Branch* branch = frame.outline->find(shown_->branch);
        state += ' ' + (branch ? tr("This is on the branch “%1”.").arg(qText(branch->name).simplified())
                               : tr("Its branch has been removed."));
    }
    state_->setText(state);
    goOn_->setVisible(cut && frame.outline->find(shown_->branch));
    chain_->setPlaceholder(tracing  ? QString()
                           : shown_ ? tr("No cause of this is known.")
                                    : tr("Pick a line of the log or a pending event, and press W to see why."));
}

}  // namespace sandtable
