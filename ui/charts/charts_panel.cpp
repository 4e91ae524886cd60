#include "ui/charts/charts_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>
#include <algorithm>
#include <chrono>

#include "core/playback/chart_excerpt.h"
#include "ui/charts/chart_menus.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_card.h"
#include "ui/charts/probe_drag.h"
#include "ui/charts/time_ruler.h"
#include "ui/map/theme.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr std::chrono::milliseconds kRedrawPeriod{200};
constexpr int kLeastCardWidth = 190;
constexpr int kGoodCardHeight = 62;
constexpr int kLeastCardHeight = 48;

/// As few columns as give each plot a good height; failing that, as few as need no scrolling; or else all that fit.
int columnsFor(int plots, QSize room) {
    const int most = std::clamp(room.width() / kLeastCardWidth, 1, plots);
    for (const int height : {kGoodCardHeight, kLeastCardHeight}) {
        const int rows = std::max(1, room.height() / height);
        if (const int columns = (plots + rows - 1) / rows; columns <= most) {
            return columns;
        }
    }
    return most;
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
            painter.setPen(Plot::pen(0, 1, i == 1));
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

/// Lies over the panel during a drag, and shows where the curve would go.
class ChartsPanel::DropHint : public QWidget {
public:
    explicit DropHint(QWidget* panel) : QWidget(panel) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    /// It covers the buttons and the ends of the plots, so nothing moves under the pointer.
    QRect newPlotZone() const { return parentWidget()->rect().adjusted(parentWidget()->width() - 96, 3, -3, -3); }

    /// An empty one means a new plot.
    void aimAt(const QRect& card) {
        card_ = card;
        setGeometry(parentWidget()->rect());
        raise();
        show();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool fresh = card_.isEmpty();
        if (!fresh) {
            painter.setPen(QPen(theme().accent, 2));
            painter.setBrush(withOpacity(theme().accent, 0.12));
            painter.drawRoundedRect(card_.adjusted(1, 1, -1, -1), 4, 4);
        }
        painter.setPen(QPen(theme().accent, 1.5, fresh ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(fresh ? theme().accent : theme().accentWash);
        painter.drawRoundedRect(newPlotZone(), 5, 5);
        painter.setPen(fresh ? theme().onAccent : theme().text);
        painter.setFont(themeFont(kTextPixels, QFont::Medium));
        painter.drawText(newPlotZone(), Qt::AlignCenter | Qt::TextWordWrap, ChartsPanel::tr("A new plot"));
    }

private:
    QRect card_;
};

ChartsPanel::ChartsPanel(Session& session)
    : Panel(session),
      arrangement_(new Arrangement(session, this)),
      axis_(new SharedAxis(session, this)),
      legend_(new Legend),
      area_(new QScrollArea),
      rulerStrip_(new QWidget),
      buttons_(new QVBoxLayout),
      placeholder_(plainLabel(tr("Plots appear here. Drag a number in from the inspector, or add one with +."),
                              themeFont(), theme().muted)),
      dropHint_(new DropHint(this)) {
    setAcceptDrops(true);
    area_->setWidget(new QWidget);
    area_->widget()->setBackgroundRole(QPalette::Base);
    area_->viewport()->setBackgroundRole(QPalette::Base);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setAccessibleName(tr("Charts"));
    area_->setMinimumHeight(kLeastCardHeight);
    area_->viewport()->installEventFilter(this);
    placeholder_->setParent(area_->widget());
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setWordWrap(true);
    rulerStrip_->setFixedHeight(kRulerHeight);

    auto* add = new QToolButton;
    add->setIcon(themeIcon("add", theme().muted));
    add->setAccessibleName(tr("Add a plot"));
    add->setToolTip(add->accessibleName());
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    add->setPopupMode(QToolButton::InstantPopup);
    buttons_->addWidget(add);
    buttons_->addStretch();
    auto* plots = new QVBoxLayout;
    plots->addWidget(area_, 1);
    plots->addWidget(rulerStrip_);
    auto* across = new QHBoxLayout;
    across->setContentsMargins(2, 2, 4, 0);
    across->addLayout(plots, 1);
    across->addWidget(legend_, 0, Qt::AlignTop);
    across->addSpacing(4);
    across->addLayout(buttons_);
    column().addLayout(across);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerCurves(*menu, this->session(), *arrangement_, {}); });
    connect(&session, &Session::plotAdded, this, [this] { area_->verticalScrollBar()->setValue(0); });
    connect(&session, &Session::plotsChanged, this, [this] {
        ask();
        refresh();
    });
    connect(arrangement_, &Arrangement::changed, this, &ChartsPanel::refresh);
    connect(arrangement_, &Arrangement::placed, this, [this](const Probe& probe) {
        emit wanted();
        for (PlotCard* card : cards_) {
            if (std::ranges::count(card->probes(), probe) > 0) {
                area_->ensureWidgetVisible(card, 0, 0);
            }
        }
    });
    connect(axis_, &SharedAxis::viewChanged, this, [this] {
        ask();
        if (!std::exchange(drawAll_, true)) {
            emit outdated();
        }
    });
    connect(axis_, &SharedAxis::marksChanged, this, &ChartsPanel::showValues);
}

void ChartsPanel::addButton(QAction* action, const QString& icon) {
    action->setIcon(themeIcon(icon, theme().muted));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    buttons_->insertWidget(buttons_->count() - 1, button);
}

void ChartsPanel::ask() {
    session().ask([this](ViewRequest& views) {
        views.probes = active() ? session().plots() : std::vector<Probe>();
        views.ahead = active();
        views.detail = active() ? axis_->detail() : std::nullopt;
    });
}

bool ChartsPanel::busy() const {
    const Frame* frame = session().frame().get();
    if (!active() || !frame || frame->status.running() || frame->curves.empty() || frame->setting->sampled) {
        return false;
    }
    const auto has = [&](const std::shared_ptr<const ChartExcerpt>& excerpt, const ChartSpan& span) {
        return excerpt && excerpt->span == span &&
               std::ranges::equal(excerpt->curves, frame->curves, {}, &Curve::probe, &Curve::probe);
    };
    const std::optional<ChartSpan> detail = axis_->detail();
    return drawAll_ || (frame->time < frame->reached && !has(frame->ahead, {Time(), frame->reached})) ||
           (detail && detail->from <= frame->reached &&
            !has(frame->detail, {detail->from, std::min(detail->to, frame->reached)}));
}

void ChartsPanel::present(const Frame& frame) {
    arrangement_->follow(frame);
    matchCards();
    legend_->follow(frame);
    axis_->follow(frame);
    // A plot takes milliseconds to draw, so in a run they take turns, at most one in a frame.
    if (std::exchange(drawAll_, false) || !frame.status.running()) {
        for (PlotCard* card : cards_) {
            card->drawCurves(frame);
        }
    } else if (const auto stalest = std::ranges::min_element(cards_, {}, &PlotCard::drawnAt);
               stalest != cards_.end() && (*stalest)->drawnAt() + kRedrawPeriod < std::chrono::steady_clock::now()) {
        (*stalest)->drawCurves(frame);
    }
    alignPlots();
    showValues();
}

void ChartsPanel::showValues() {
    if (const Frame* frame = session().frame().get()) {
        for (PlotCard* card : cards_) {
            card->showValues(*frame);
        }
    }
}

PlotCard* ChartsPanel::makeCard(const std::vector<Probe>& probes) {
    auto* card = new PlotCard(probes, *arrangement_, *axis_, area_->widget());
    connect(card, &PlotCard::menuAsked, this, [this, card](const QPoint& where) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        offerForPlot(*menu, session(), *arrangement_, card->probes());
        menu->addSeparator();
        menu->addActions(actions());
        menu->popup(where);
    });
    connect(card, &PlotCard::stepped, this, [this, card](int way) {
        const std::ptrdiff_t index = std::ranges::find(cards_, card) - cards_.begin() + way;
        if (index >= 0 && index < std::ssize(cards_)) {
            cards_[index]->plot().setFocus();
            area_->ensureWidgetVisible(cards_[index], 0, 0);
        }
    });
    card->show();
    return card;
}

void ChartsPanel::matchCards() {
    if (std::ranges::equal(cards_, arrangement_->plots(), {}, &PlotCard::probes)) {
        return;
    }
    const std::vector<PlotCard*> old = std::exchange(cards_, {});
    for (const Arrangement::Group& probes : arrangement_->plots()) {
        const auto kept = std::ranges::find(old, probes, &PlotCard::probes);
        cards_.push_back(kept == old.end() ? makeCard(probes) : *kept);
    }
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (std::ranges::count(cards_, old[index]) == 0) {
            if (old[index]->isAncestorOf(QApplication::focusWidget()) && !cards_.empty()) {
                cards_[std::min(index, cards_.size() - 1)]->plot().setFocus();
            }
            old[index]->hide();
            old[index]->deleteLater();  // Its own button may be calling.
        }
    }
    QWidget* previous = area_;
    for (const PlotCard* card : cards_) {
        setTabOrder(std::exchange(previous, &card->plot()), &card->plot());
        for (QToolButton* button : card->findChildren<QToolButton*>()) {
            setTabOrder(std::exchange(previous, button), button);
        }
    }
    drawAll_ = true;
    layOut();
}

void ChartsPanel::layOut() {
    const QSize room = area_->viewport()->size();
    const int count = static_cast<int>(cards_.size());
    // By the size without a scroll bar, so that its coming and going changes nothing.
    const int most = count == 0 ? 1 : columnsFor(count, area_->size());
    const int rows = std::max(1, (count + most - 1) / most);
    const int columns = (count + rows - 1) / rows;
    const int height = std::max(room.height(), rows * kLeastCardHeight);
    rows_ = rows;
    while (std::ssize(rulers_) > columns) {
        rulers_.back()->deleteLater();
        rulers_.back()->hide();
        rulers_.pop_back();
    }
    for (int column = 0; column < columns; ++column) {
        constexpr int kGap = 8;
        const int left = column * (room.width() + kGap) / columns;
        const int width = (room.width() + kGap) / columns - kGap;
        const int here = std::min(rows, count - column * rows);
        for (int row = 0; row < here; ++row) {
            cards_[column * rows + row]->setGeometry(left, row * height / here, width, height / here);
        }
        if (column == std::ssize(rulers_)) {
            rulers_.push_back(new TimeRuler(*axis_, rulerStrip_));
        }
        rulers_[column]->setGeometry(left, 0, width, kRulerHeight);
        rulers_[column]->show();
    }
    placeholder_->setGeometry({{}, room});
    placeholder_->setVisible(count == 0);
    alignPlots();
    area_->widget()->resize(room.width(), height);  // Last, as a scroll bar may come, and this be called again.
}

void ChartsPanel::alignPlots() {
    for (std::size_t column = 0; column < rulers_.size(); ++column) {
        const std::size_t end = std::min(cards_.size(), (column + 1) * rows_);
        int left = 24;
        int right = 0;
        for (std::size_t index = column * rows_; index < end; ++index) {
            const auto [itsLeft, itsRight] = cards_[index]->plot().neededGutters();
            left = std::max(left, itsLeft);
            right = std::max(right, itsRight);
        }
        for (std::size_t index = column * rows_; index < end; ++index) {
            cards_[index]->plot().setGutters(left, right);
        }
        rulers_[column]->setGutters(left, right);
    }
}

bool ChartsPanel::eventFilter(QObject* /*viewport*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        layOut();
    }
    return false;
}

const PlotCard* ChartsPanel::dropTarget(const QDropEvent& event) const {
    const QPoint point = event.position().toPoint();
    const std::optional<Probe> probe = probeIn(*event.mimeData());
    if (!probe || point.x() >= dropHint_->newPlotZone().left() || !area_->geometry().contains(point)) {
        return nullptr;
    }
    const auto card = std::ranges::find_if(
        cards_, [&](const PlotCard* each) { return each->rect().contains(each->mapFrom(this, point)); });
    return card != cards_.end() && Arrangement::takes((*card)->probes(), *probe) ? *card : nullptr;
}

void ChartsPanel::dragEnterEvent(QDragEnterEvent* event) {
    event->ignore();
    dragMoveEvent(event);
}

void ChartsPanel::dragMoveEvent(QDragMoveEvent* event) {
    if (probeIn(*event->mimeData())) {
        const PlotCard* card = dropTarget(*event);
        dropHint_->aimAt(card ? QRect(card->mapTo(this, QPoint()), card->size()) & area_->geometry() : QRect());
        event->acceptProposedAction();
    }
}

void ChartsPanel::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    dropHint_->hide();
}

void ChartsPanel::dropEvent(QDropEvent* event) {
    dropHint_->hide();
    if (const std::optional<Probe> probe = probeIn(*event->mimeData())) {
        const PlotCard* card = dropTarget(*event);
        arrangement_->place(*probe, card ? std::optional(card->probes().front()) : std::nullopt);
        event->acceptProposedAction();
    }
}

}  // namespace sandtable
