// What the lanes show: the timetable, the part in sight, the selection; and the edit that re-times.
#include "ui/editor/schedule/lanes_view.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <algorithm>
#include <map>
#include <numeric>

#include "ui/editor/document.h"
#include "ui/editor/schedule/schedule_words.h"
#include "ui/session/session.h"
#include "ui/style/text.h"

namespace sandtable {
namespace {

/// The steps of the scroll bar that stands for the whole run.
constexpr int kScrollSteps = 1'000'000;

}  // namespace

LanesView::LanesView(Document& document, Session& session) : document_(document), session_(session) {
    setAccessibleName(tr("Lanes of the schedule"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(Sheet::kNarrowNames + 80, Sheet::kHeadHeight + 2 * Sheet::kStripHeight);
    horizontalScrollBar()->setAccessibleName(tr("Time in sight"));
    verticalScrollBar()->setAccessibleName(tr("Lanes in sight"));
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&document, &Document::selectionChanged, this, &LanesView::followSelection);
    connect(&session, &Session::selectionChanged, this, &LanesView::followSelection);
    connect(&document, &Document::changed, this, &LanesView::letGo);
}

bool LanesView::upToDate() const {
    return sheet_.table.text == document_.draft().text();
}

void LanesView::setTimetable(Timetable table, Time planned) {
    const bool zoomed = sheet_.view.length() < whole_;
    const bool first = sheet_.table.lanes.empty();
    rearrange([&] { sheet_.table = std::move(table); });
    Time last =
        sheet_.table.ending == Timetable::Ending::Ended ? sheet_.table.end : std::max(planned, sheet_.table.end);
    for (const Lane& lane : sheet_.table.lanes) {
        last = lane.rows[Lane::Events].empty() ? last : std::max(last, lane.rows[Lane::Events].back().to);
    }
    whole_ = std::max(last.seconds(), 1e-3);
    showRange(zoomed ? sheet_.view : TimeRange{0, whole_});
    if (first || unfollowed_) {
        followSelection();
    }
}

void LanesView::clear(const QString& vacancy) {
    letGo();
    rearrange([this] { sheet_.table = {}; });
    marks_.vacancy = vacancy;
    showAll();
}

void LanesView::setFilter(const QString& filter) {
    letGo();
    rearrange([&] { filter_ = filter.trimmed(); });
}

/// Strips are found again by name, and the current slot by its part of the text and its time.
void LanesView::rearrange(const std::function<void()>& change) {
    const auto keyOf = [this](int strip) {
        return strip >= 0 && strip < sheet_.stripCount()
                   ? std::pair(sheet_.laneOf(strip).name, sheet_.strips[strip].row)
                   : std::pair(std::string(), Lane::Movement);
    };
    const auto topKey = keyOf(sheet_.top);
    const auto currentKey = keyOf(marks_.current.strip);
    const Slot* slot = sheet_.slotOf(marks_.current);
    const std::optional<Time> time = slot ? std::optional(slot->from) : std::nullopt;
    const Path path = slot ? sheet_.table.topics[slot->topic].path : Path();
    const bool atTop = sheet_.top == 0;

    change();
    sheet_.arrange(filter_);
    Cell current;
    sheet_.top = 0;
    for (int strip = 0; strip < sheet_.stripCount(); ++strip) {
        const auto is = [&](const auto& key) {
            return sheet_.strips[strip].row == key.second && sheet_.laneOf(strip).name == key.first;
        };
        sheet_.top = !atTop && is(topKey) ? strip : sheet_.top;
        current.strip = is(currentKey) ? strip : current.strip;
    }
    if (current.strip >= 0 && time) {
        const std::span<const Slot> row = sheet_.rowOf(current.strip);
        const auto remoteness = [&](const Slot& each) {
            return std::tuple(sheet_.table.topics[each.topic].path != path, std::abs((each.from - *time).ticks()));
        };
        const auto found = std::ranges::min_element(row, {}, remoteness);
        const bool same = found != row.end() && sheet_.table.topics[found->topic].path == path;
        current.slot = same ? static_cast<int>(found - row.begin()) : -1;
    }
    marks_.current = current;
    const bool bare = sheet_.table.lanes.size() == 1 && sheet_.stripCount() == 1 && sheet_.rowOf(0).empty();
    marks_.vacancy = sheet_.strips.empty() ? tr("No entity matches the filter.")
                     : bare                ? tr("Each entity's legs, phases and events will appear here.")
                                           : QString();
    setAccessibleDescription(accountOf(current));
    markSelection();
    fitScrollBars();
}

void LanesView::setNow(Time now) {
    const Time before = std::exchange(marks_.now, now);
    // A user who has looked away from the present is left there.
    if (!grip_ && sheet_.view.holds(before.seconds()) && !sheet_.view.holds(now.seconds())) {
        pan(now.seconds() - sheet_.view.from - sheet_.view.length() * (now > before ? 0.1 : 0.9));
    } else if (qRound(sheet_.xOf(before)) != qRound(sheet_.xOf(now))) {
        viewport()->update();
    }
}

void LanesView::zoom(double factor, std::optional<Time> about) {
    const TimeRange old = sheet_.view;
    const Slot* slot = sheet_.slotOf(marks_.current);
    double fixed = about.value_or(slot ? slot->from : marks_.now).seconds();
    fixed = about || old.holds(fixed) ? fixed : std::midpoint(old.from, old.to);
    // A double tells no finer times apart in a long run.
    const double length = std::max({old.length() / factor, 0.1, whole_ * 1e-9});
    const double from = fixed - (fixed - old.from) / old.length() * length;
    showRange({from, from + length});
}

void LanesView::showRange(TimeRange range) {
    const bool all = range.length() >= whole_ * (1 - 1e-9);
    const double from = all ? 0 : std::clamp(range.from, 0.0, whole_ - range.length());
    sheet_.view = {from, all ? whole_ : from + range.length()};
    fitScrollBars();
}

int LanesView::stripsInSight() const {
    return std::max(1, sheet_.area().height() / Sheet::kStripHeight);
}

void LanesView::fitScrollBars() {
    const QScopedValueRollback fitting(fitting_, true);
    const int page = std::max(1, qRound(sheet_.view.length() / whole_ * kScrollSteps));
    QScrollBar& across = *horizontalScrollBar();
    across.setRange(0, kScrollSteps - page);
    across.setPageStep(page);
    across.setSingleStep(std::max(1, page / 10));
    across.setValue(qRound(sheet_.view.from / whole_ * kScrollSteps));

    QScrollBar& down = *verticalScrollBar();
    down.setRange(0, std::max(0, sheet_.stripCount() - stripsInSight()));
    down.setPageStep(stripsInSight());
    down.setValue(sheet_.top);
    sheet_.top = down.value();
    viewport()->update();
}

void LanesView::scrollContentsBy(int dx, int /*dy*/) {
    if (!fitting_) {
        sheet_.top = verticalScrollBar()->value();
        pan(dx == 0 ? 0 : whole_ * horizontalScrollBar()->value() / kScrollSteps - sheet_.view.from);
    }
}

void LanesView::resizeEvent(QResizeEvent* /*event*/) {
    sheet_.size = viewport()->size();
    fitScrollBars();
    emit resized();
}

void LanesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    marks_.focused = hasFocus();
    paintSheet(painter, sheet_, marks_);
}

QString LanesView::accountOf(Cell cell) const {
    if (cell.strip < 0) {
        return {};
    }
    const QString name = qText(sheet_.laneOf(cell.strip).name);
    const Slot* slot = sheet_.slotOf(cell);
    return name + '\n' +
           (slot ? ScheduleWords::account(sheet_.table, *slot) : ScheduleWords::rowName(sheet_.strips[cell.strip].row));
}

void LanesView::setCurrent(Cell cell) {
    marks_.current = cell;
    say({});
}

void LanesView::say(const QString& words, bool refusal) {
    marks_.plate = words;
    marks_.refusal = refusal;
    setAccessibleDescription(words.isEmpty() ? accountOf(marks_.current) : words);
    viewport()->update();
}

void LanesView::bringIntoSight(Cell cell) {
    sheet_.top = std::clamp(sheet_.top, cell.strip - stripsInSight() + 1, cell.strip);
    const Slot* slot = sheet_.slotOf(cell);
    const bool hidden = slot && (slot->to.seconds() < sheet_.view.from || slot->from.seconds() > sheet_.view.to);
    pan(hidden ? slot->from.seconds() - std::midpoint(sheet_.view.from, sheet_.view.to) : 0);
}

Path LanesView::pathOf(Cell cell) const {
    const Slot* slot = sheet_.slotOf(cell);
    const bool own = slot && !sheet_.table.topics[slot->topic].path.empty();
    return sheet_.table.topics[own ? slot->topic : sheet_.laneOf(cell.strip).topic].path;
}

void LanesView::pick(Cell cell) {
    setCurrent(cell);
    unfollowed_ = false;
    const QScopedValueRollback picking(picking_, true);
    const Lane& lane = sheet_.laneOf(cell.strip);
    const Path path = upToDate() ? pathOf(cell) : Path();
    const Path& owner = sheet_.table.topics[lane.topic].path;
    document_.select(path.empty() ? std::vector<Path>() : std::vector{path});
    // The text cannot tell the members of a group apart, and has no part for some entities.
    const bool entity = sheet_.strips[cell.strip].lane > 0;
    if (entity && (path.empty() || path == owner || (path[0].key == "entities" && path.within(owner)))) {
        session_.selectNamed(lane.name);
    } else if (path.empty()) {
        session_.select({});
    }
    markSelection();
}

/// A selected part marks the innermost topics that hold it.
void LanesView::markSelection() {
    const std::vector<Topic>& topics = sheet_.table.topics;
    marks_.chosen.assign(topics.size(), false);
    std::multimap<Path, std::size_t> holders;
    for (std::size_t topic = 0; topic < topics.size() && !document_.selection().empty() && upToDate(); ++topic) {
        const Path& path = topics[topic].path;
        if (!path.empty() && (document_.selection().size() > 1 || document_.selection().back().within(path))) {
            holders.emplace(path, topic);
        }
    }
    for (Path path : document_.selection()) {
        while (!path.empty() && !holders.contains(path)) {
            path = path.parent();
        }
        for (auto [holder, end] = holders.equal_range(path); holder != end; ++holder) {
            marks_.chosen[holder->second] = true;
        }
    }
    marks_.entity = document_.selection().size() < 2 ? session_.selectedName() : std::string();
    viewport()->update();
}

void LanesView::followSelection() {
    if (picking_ || sheet_.strips.empty()) {
        return;
    }
    unfollowed_ = !upToDate();
    markSelection();
    if (grip_) {
        return;
    }
    const auto isChosen = [this](const Slot& slot) -> bool { return marks_.chosen[slot.topic]; };
    if (const Slot* slot = sheet_.slotOf(marks_.current); slot && isChosen(*slot)) {
        return;
    }
    // A chosen slot goes before a chosen lane, and one in the selected entity's lane before others.
    Cell best;
    int bestRank = 0;
    const bool anyChosen = std::ranges::count(marks_.chosen, true) > 0;
    for (int strip = 0; strip < sheet_.stripCount(); ++strip) {
        const Lane& lane = sheet_.laneOf(strip);
        const std::span<const Slot> row = sheet_.rowOf(strip);
        const auto slot = anyChosen ? std::ranges::find_if(row, isChosen) : row.end();
        const int rank =
            (slot != row.end() ? 4 : 0) + (lane.name == marks_.entity ? 2 : 0) + (marks_.chosen[lane.topic] ? 1 : 0);
        if (rank > bestRank) {
            bestRank = rank;
            best = {strip, slot == row.end() ? -1 : static_cast<int>(slot - row.begin())};
        }
    }
    if (best.strip >= 0) {
        setCurrent(best);
        bringIntoSight(best);
    }
}

QString LanesView::obstacleTo(const Slot& slot) const {
    if (!document_.editable()) {
        return document_.hindrance();
    }
    if (!sheet_.table.movable(slot) || upToDate()) {
        return ScheduleWords::hindrance(sheet_.table, slot);
    }
    const bool faulty = !document_.judging() && document_.fault() != nullptr;
    return faulty ? tr("The text has a fault, so this is the schedule of an earlier one. Mend that first.")
                  : tr("The schedule is being computed again. Try in a moment.");
}

void LanesView::retime(Time value) {
    const Slot slot = *sheet_.slotOf(marks_.current);
    const WrittenTime timing = sheet_.table.topics[slot.topic].timing;
    if (value == timing.value) {
        return;
    }
    const QString label = tr("Re-time “%1”").arg(ScheduleWords::label(sheet_.table, slot));
    const QScopedValueRollback picking(picking_, true);
    if (!document_.edit(label, [&](Draft& draft) { writeTime(draft, timing.path, value); })) {
        return;
    }
    // The slots move at once, and can be moved again before the run has been computed.
    const auto ordinal = [&](const Slot& each) { return each.topic == slot.topic && each.manner == slot.manner; };
    const std::span<const Slot> row = sheet_.rowOf(marks_.current.strip);
    auto before = std::ranges::count_if(row.first(marks_.current.slot), ordinal);
    sheet_.table.assume(timing.path, value);
    sheet_.table.text = document_.draft().text();
    const auto moved = std::ranges::find_if(row, [&](const Slot& each) { return ordinal(each) && before-- == 0; });
    setCurrent({marks_.current.strip, static_cast<int>(moved - row.begin())});
    markSelection();
}

}  // namespace sandtable
