#include "ui/panels/entities_panel.h"

#include <QCollator>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <algorithm>
#include <map>

#include "ui/map/symbols.h"
#include "ui/panels/live_table.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

using Clock = std::chrono::steady_clock;

enum EntityColumn : std::uint8_t { Name, Side, Speed, Altitude, Heading };

/// Up to this many are put in order within a frame.
constexpr std::size_t kFewEntities = 500;

double numberIn(int column, const Frame& frame, std::uint32_t index) {
    // The position is what takes the time, and most often it has no bearing on these.
    const Leg& leg = frame.legs[index];
    if (column == Speed && leg.driftSpeed == 0) {
        return leg.speedAt(frame.time);
    }
    if (column == Heading && leg.shape == Leg::Shape::Rhumb) {
        return leg.heading;
    }
    if (column == Altitude && leg.climbRate == 0 && !frame.setting->terrain) {
        return leg.from.alt;
    }
    const EntityState state = frame.state(index);
    return column == Speed ? state.speed : column == Altitude ? state.position.alt : state.heading;
}

template <class Key>
void sortEntities(std::vector<EntityId>& entities, bool descending, const Key& keyOf) {
    std::vector<std::pair<decltype(keyOf(0)), EntityId>> keyed;
    keyed.reserve(entities.size());
    for (const EntityId entity : entities) {
        keyed.emplace_back(keyOf(entity.index), entity);
    }
    std::sort(keyed.begin(), keyed.end(), [&](const auto& a, const auto& b) {
        const bool less = a.first < b.first;
        return less || b.first < a.first ? less != descending : a.second < b.second;
    });
    std::ranges::transform(keyed, entities.begin(), [](const auto& entry) { return entry.second; });
}

/// For any thread.
std::vector<EntityId> ordered(const Frame& frame, const EntitiesPanel::Order& order) {
    std::vector<EntityId> entities;
    for (std::size_t index = 1; index < frame.roster.size(); ++index) {
        const Identity& who = frame.roster[index];
        if (who.alive && (order.filter.isEmpty() || mentions(who.name, order.filter) ||
                          mentions(who.side, order.filter) || mentions(who.type, order.filter))) {
            entities.push_back(who.id);
        }
    }
    if (order.column >= Speed) {
        sortEntities(entities, order.descending,
                     [&](std::uint32_t index) { return numberIn(order.column, frame, index); });
    } else if (order.column >= 0) {
        QCollator collator{QLocale(QLocale::English)};
        collator.setNumericMode(true);  // "Boat-2" before "Boat-10".
        sortEntities(entities, order.descending, [&](std::uint32_t index) {
            return collator.sortKey(qText(order.column == Name ? frame.roster[index].name : frame.roster[index].side));
        });
    }
    return entities;
}

}  // namespace

class EntitiesPanel::Model : public LiveModel {
public:
    Model()
        : LiveModel({{EntitiesPanel::tr("Name"), 70, TableColumn::Kind::Main},
                     {EntitiesPanel::tr("Side"), 48},
                     {EntitiesPanel::tr("Speed\nm/s"), 44, TableColumn::Kind::Number},
                     {EntitiesPanel::tr("Alt\nm"), 46, TableColumn::Kind::Number},
                     {EntitiesPanel::tr("Hdg\n°"), 34, TableColumn::Kind::Number}}),
          titles_(columns()) {}

    void show(const std::shared_ptr<const Frame>& frame) {
        replace(entities_.size(), [&] { frame_ = frame; });
    }

    void show(const std::shared_ptr<const Frame>& frame, std::vector<EntityId> entities) {
        replace(entities.size(), [&] {
            frame_ = frame;
            entities_ = std::move(entities);
        });
    }

    void markSorted(int sorted, bool descending) {
        for (int column = 0; column < columnCount(); ++column) {
            const QString& title = titles_[column].title;
            const QString arrow = column != sorted ? "" : descending ? "↓" : "↑";
            setTitle(column, title.contains('\n') ? QString(title).replace('\n', '\n' + arrow) : title + '\n' + arrow);
        }
    }

    int rowOf(EntityId wanted) const {
        const auto found = std::ranges::find(entities_, wanted);
        return found == entities_.end() ? -1 : static_cast<int>(found - entities_.begin());
    }

    EntityId entity(int row) const override { return entities_[row]; }
    std::uint64_t key(int row) const override { return entities_[row].packed(); }

    Cell cell(int row, int column) const override {
        if (!frame_->alive(entities_[row])) {
            return {};  // It has gone since the rows were put in order.
        }
        const Identity& who = frame_->roster[entities_[row].index];
        if (column == Name) {
            QIcon& symbol = symbols_[{who.side, who.domain}];
            if (symbol.isNull()) {
                symbol = symbolIcon(who.side, who.domain);
            }
            return {.text = qText(who.name), .icon = symbol};
        }
        if (column == Side) {
            return {qText(who.side), Cell::Tone::Muted};
        }
        const double value = numberIn(column, *frame_, who.id.index);
        if (column == Heading) {
            return {QString::number((qRound(value) + 360) % 360).rightJustified(3, '0')};
        }
        return {fixedText(value, column == Speed && value < 999.95 ? 1 : 0)};
    }

private:
    std::vector<TableColumn> titles_;
    std::shared_ptr<const Frame> frame_;
    std::vector<EntityId> entities_;
    mutable std::map<std::pair<std::string, Domain>, QIcon> symbols_;
};

EntitiesPanel::EntitiesPanel(Session& session)
    : Panel(session),
      model_(new Model),
      table_(new LiveTable(model_, tr("Entities"))),
      filter_(filterField(tr("Filter by name, side or type"))),
      count_(plainLabel({}, themeFont(kTextPixels - 1), theme().muted)) {
    addBar({{filter_, 1}, {count_, 0}});
    addTable(table_);
    table_->setAlternatingRowColors(true);
    table_->horizontalHeader()->setSectionsClickable(true);
    connect(table_->horizontalHeader(), &QHeaderView::sectionClicked, this, &EntitiesPanel::sortBy);
    connect(filter_, &QLineEdit::textChanged, this, &EntitiesPanel::refresh);
}

void EntitiesPanel::sortBy(int column) {
    // Up, then down, then as the entities came.
    const bool again = column == sortColumn_;
    sortColumn_ = again && descending_ ? -1 : column;
    descending_ = again && !descending_;
    model_->markSorted(sortColumn_, descending_);
    refresh();
}

void EntitiesPanel::present(const Frame& frame) {
    const Order wanted{
        frame.run,   frame.rosterVersion, sortColumn_ >= Speed ? session().frame() : nullptr, filter_->text().trimmed(),
        sortColumn_, descending_};
    if (ordering_.valid() && ordering_.wait_for(Clock::duration()) == std::future_status::ready) {
        Ordered result = ordering_.get();
        restUntil_ = result.restUntil;
        if (result.order.run == frame.run) {
            order_ = result.order;
            model_->show(session().frame(), std::move(result.entities));
        }
    }
    if (wanted != order_ && frame.roster.size() <= kFewEntities) {
        order_ = wanted;
        model_->show(session().frame(), ordered(frame, order_));
    } else if (wanted.run != order_.run) {
        // The old rows mean nothing in this run, and the plain order is quickly made.
        order_ = {frame.run, frame.rosterVersion};
        model_->show(session().frame(), ordered(frame, order_));
    } else {
        model_->show(session().frame());
    }
    if (wanted != order_ && !ordering_.valid() && (!session().running() || Clock::now() >= restUntil_)) {
        orderInBackground(wanted);
    }

    // Names need the room more, and the symbol tells the side too.
    constexpr int kWidestSide = 50;
    int sideWidth = 0;
    for (auto side = frame.sides.begin(); side != frame.sides.end() && sideWidth < kWidestSide; ++side) {
        sideWidth = std::max({sideWidth, table_->widthFor(tr("Side")), table_->widthFor(qText(*side))});
    }
    table_->resizeColumn(Side, std::min(sideWidth, kWidestSide));

    const bool filtered = !order_.filter.isEmpty();
    count_->setText(filtered ? tr("%1 of %2").arg(countText(model_->rowCount()), countText(frame.living))
                             : countText(frame.living));
    table_->setPlaceholder(filtered ? tr("No entity matches the filter.")
                                    : tr("Entities appear here while they are in the scenario."));
    revealSelection();
}

void EntitiesPanel::orderInBackground(const Order& wanted) {
    auto promise = std::make_shared<std::promise<Ordered>>();
    ordering_ = promise->get_future();
    pool_.start([this, promise, wanted, frame = session().frame()] {
        const auto began = Clock::now();
        std::vector<EntityId> entities = ordered(*frame, wanted);
        // A rest follows, because the run needs the core more.
        promise->set_value({wanted, std::move(entities), began + 5 * (Clock::now() - began)});
        emit outdated();
    });
}

void EntitiesPanel::revealSelection() {
    const EntityId selected = session().selected();
    table_->choose(selected.packed());
    if (std::exchange(revealed_, selected) != selected && selected && table_->chosenRow() < 0) {
        table_->scrollTo(model_->index(model_->rowOf(selected), 0), LiveTable::PositionAtCenter);
    }
}

}  // namespace sandtable
