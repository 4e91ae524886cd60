#include "ui/charts/charts_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <algorithm>
#include <chrono>

#include "ui/charts/plot.h"
#include "ui/session/session.h"
#include "ui/style/digits.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kRedrawPeriod{330};
constexpr int kCardWidth = 194;

QToolButton* smallButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themeIcon(icon, theme().muted));
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

const Curve* curveOf(const Frame& frame, const Probe& probe) {
    const auto curve = std::ranges::find(frame.curves, probe, &Curve::probe);
    return curve == frame.curves.end() ? nullptr : &*curve;
}

/// Tells a curve from the others of its run. A command changes the last value without any time passing.
struct CurveMark {
    Time now;
    std::size_t size = 0;
    double last = 0;
    bool complete = false;

    friend bool operator==(const CurveMark&, const CurveMark&) = default;
};

CurveMark markOf(const Frame& frame, const Curve& curve) {
    return {frame.now, curve.points.size(), curve.points.empty() ? 0 : curve.points.back().value, curve.complete};
}

}  // namespace

/// Which branch each kind of line stands for.
class ChartsPanel::Legend : public QWidget {
public:
    Legend() {
        setAccessibleName(ChartsPanel::tr("Legend"));
        setFixedSize(104, 2 * kLine);
        hide();
    }

    void follow(const Frame& frame) {
        const Branch* other = frame.comparison ? frame.outline->find(frame.comparison->other) : nullptr;
        const QStringList names =
            other ? QStringList{qText(frame.outline->branch().name), qText(other->name)} : QStringList();
        if (std::exchange(names_, names) != names) {
            setAccessibleDescription(other ? ChartsPanel::tr("Solid: %1. Dashed: %2.").arg(names[0], names[1])
                                           : QString());
            setToolTip(plainTip(accessibleDescription()));
            setVisible(other != nullptr);
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int kSample = 20;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (int i = 0; i < names_.size(); ++i) {
            const QRect box(kSample + 6, i * kLine, width() - kSample - 6, kLine);
            const double middle = box.center().y() + 1.5;
            painter.setPen(Plot::pen(i == 1));
            painter.drawLine(QLineF(0, middle, kSample, middle));
            painter.setPen(theme().text);
            painter.drawText(box, Qt::AlignVCenter,
                             fontMetrics().elidedText(names_[i].simplified(), Qt::ElideRight, box.width()));
        }
    }

private:
    static constexpr int kLine = 18;

    QStringList names_;
};

/// A chart with its title and its latest value.
class ChartsPanel::Card : public QWidget {
public:
    Card(ChartsPanel& panel, Probe probe)
        : panel_(panel),
          probe_(std::move(probe)),
          value_(new Readout(ChartsPanel::tr("Latest value"), "0", themeFont(kTextPixels, QFont::DemiBold),
                             theme().accent, Qt::AlignRight)),
          plot_(new Plot) {
        setMinimumWidth(kCardWidth);
        plot_->setAccessibleName(title(probe_));
        plot_->installEventFilter(this);
        QLabel* name = plainLabel(title(probe_), themeFont(kTextPixels, QFont::Medium));
        name->setToolTip(plainTip(title(probe_)));
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* close = smallButton("close", ChartsPanel::tr("Remove this chart"));
        close->setIconSize({12, 12});
        connect(close, &QToolButton::clicked, &panel, [this, &panel] { panel.remove(probe_); });

        auto* head = new QHBoxLayout;
        head->setContentsMargins(6, 0, 0, 0);
        head->setSpacing(4);
        head->addWidget(name, 1);
        head->addWidget(value_);
        head->addWidget(close);
        auto* box = new QVBoxLayout(this);
        box->setContentsMargins({});
        box->setSpacing(0);
        box->addLayout(head);
        box->addWidget(plot_, 1);
    }

    const Probe& probe() const { return probe_; }
    Clock::time_point drawnAt() const { return drawnAt_; }

    void draw(const Frame& frame) {
        drawnAt_ = Clock::now();
        const Curve* curve = curveOf(frame, probe_);
        if (!curve) {
            return;
        }
        // A rival that is still on its way may be later than this frame.
        const bool compared = frame.comparison && frame.rival && frame.rival->time <= frame.time;
        const Curve* rival = compared ? curveOf(*frame.rival, probe_) : nullptr;
        const Drawn next{frame.run, markOf(frame, *curve), rival ? frame.comparison->other : 0,
                         rival ? markOf(*frame.rival, *rival) : CurveMark(), plot_->size()};
        if (std::exchange(drawn_, next) == next) {
            return;
        }
        plot_->draw(*curve, rival, frame.time);
        QString latest = curve->complete ? QString() : ChartsPanel::tr("computing…");
        if (curve->complete && !curve->points.empty()) {
            latest = numberText(curve->points.back().value, curve->dimension) + ' ' + unitText(curve->dimension);
        }
        value_->setText(latest.trimmed());
    }

protected:
    bool eventFilter(QObject* /*plot*/, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
            emit panel_.outdated();
        }
        return false;
    }

private:
    using Drawn = std::tuple<std::uint64_t, CurveMark, BranchId, CurveMark, QSize>;

    ChartsPanel& panel_;
    Probe probe_;
    Readout* value_;
    Plot* plot_;

    Drawn drawn_;
    Clock::time_point drawnAt_;
};

ChartsPanel::ChartsPanel(Session& session)
    : Panel(session),
      legend_(new Legend),
      area_(new QScrollArea),
      row_(new QHBoxLayout),
      placeholder_(plainLabel(tr("Charts appear here. Add one with +, or by a field's chart icon in the inspector."),
                              themeFont(), theme().muted)) {
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setWordWrap(true);
    row_->setContentsMargins(4, 4, 0, 0);
    row_->setSpacing(10);
    row_->addWidget(placeholder_);
    auto* content = new QWidget;
    content->setLayout(row_);
    content->setBackgroundRole(QPalette::Base);
    area_->setWidget(content);
    area_->setWidgetResizable(true);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setAccessibleName(tr("Charts"));

    QToolButton* add = smallButton("add", tr("Add a chart"));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    auto* across = new QHBoxLayout;
    across->setContentsMargins(0, 2, 4, 0);
    across->addWidget(area_, 1);
    auto* beside = new QVBoxLayout;
    beside->addWidget(add, 0, Qt::AlignRight);
    beside->addWidget(legend_);
    beside->addStretch();
    across->addLayout(beside);
    column().addLayout(across);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offer(*menu); });
    connect(area_->horizontalScrollBar(), &QScrollBar::valueChanged, this, &ChartsPanel::refresh);
    connect(&session, &Session::plotAdded, this, [this] { area_->horizontalScrollBar()->setValue(0); });
    connect(&session, &Session::plotsChanged, this, [this] {
        ask();
        refresh();
    });
    connect(&session, &Session::opened, this, [this] { removed_.clear(); });
}

QString ChartsPanel::title(const Probe& probe) {
    if (probe.source == Probe::Source::QueueDepth) {
        return tr("Queue depth");
    }
    return qText(probe.source == Probe::Source::Field ? probe.entity + " · " + probe.name : probe.name).simplified();
}

void ChartsPanel::ask() {
    session().ask([this](ViewRequest& views) { views.probes = active() ? session().plots() : std::vector<Probe>(); });
}

void ChartsPanel::present(const Frame& frame) {
    arrange(frame);
    legend_->follow(frame);
    // A chart takes milliseconds to draw, so in a run they take turns, at most one in a frame.
    const auto due = Clock::now() - kRedrawPeriod;
    Card* stalest = nullptr;
    for (Card* card : cards_) {
        if (!card->geometry().translated(area_->widget()->pos()).intersects(area_->viewport()->rect())) {
            continue;
        }
        if (!frame.status.running()) {
            card->draw(frame);
        } else if (card->drawnAt() < (stalest ? stalest->drawnAt() : due)) {
            stalest = card;
        }
    }
    if (stalest) {
        stalest->draw(frame);
    }
}

void ChartsPanel::arrange(const Frame& frame) {
    // What was asked for last comes first, where it is in sight.
    std::vector<Probe> wanted(session().plots().rbegin(), session().plots().rend());
    for (const Probe::Source source : {Probe::Source::Measure, Probe::Source::QueueDepth}) {
        for (const Curve& curve : frame.curves) {
            if (curve.probe.source == source && std::ranges::find(removed_, curve.probe) == removed_.end()) {
                wanted.push_back(curve.probe);
            }
        }
    }
    if (std::ranges::equal(cards_, wanted, {}, &Card::probe)) {
        return;
    }
    std::vector<Card*> old = std::exchange(cards_, {});
    for (const Probe& probe : wanted) {
        const auto kept = std::ranges::find(old, probe, &Card::probe);
        Card* card = kept == old.end() ? new Card(*this, probe) : *kept;
        std::erase(old, card);
        row_->removeWidget(card);
        row_->addWidget(card, 1);
        cards_.push_back(card);
    }
    for (Card* card : old) {
        card->hide();
        card->deleteLater();  // Its own button may be calling.
    }
    placeholder_->setVisible(cards_.empty());
    emit outdated();  // Others may slide into sight.
}

void ChartsPanel::remove(const Probe& probe) {
    if (probe.source == Probe::Source::Field) {
        session().setPlotted(probe, false);
    } else {
        removed_.push_back(probe);
        refresh();
    }
}

void ChartsPanel::offer(QMenu& menu) {
    menu.clear();
    for (const Probe& probe : removed_) {
        menu.addAction(plainMenuText(title(probe)), this, [this, probe] {
            std::erase(removed_, probe);
            refresh();
        });
    }
    menu.addSeparator();
    const Frame* frame = session().frame().get();
    if (frame && frame->inspection && frame->alive(frame->inspection->entity)) {
        for (const Inspection::Section& section : frame->inspection->sections) {
            for (const Field& field : section.fields) {
                const std::optional<Probe> probe = probeOf(*frame, section, field);
                if (probe && !session().plotted(*probe)) {
                    menu.addAction(plainMenuText(title(*probe)), this,
                                   [this, probe] { session().setPlotted(*probe, true); });
                }
            }
        }
    }
    if (!session().selected() || menu.isEmpty()) {
        menu.addAction(tr("Select an entity to plot its fields"))->setEnabled(false);
    }
}

}  // namespace sandtable
