#include "ui/panels/timing_panel.h"

#include <QVBoxLayout>
#include <algorithm>
#include <map>

#include "core/playback/timing.h"
#include "ui/map/map_view.h"
#include "ui/panels/live_table.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/window/frame_meter.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::duration<double, std::milli>;

enum TimingColumn : std::uint8_t { Activity, Each, Events, Share, Bar };

/// Long enough to hold one of what comes once a second, as scans often do, and to be read.
constexpr auto kTimingPeriod = 1s;

struct TimingRow {
    QString work;
    Milliseconds time{};           ///< In the mean frame.
    std::optional<double> events;  ///< Likewise.
    std::optional<double> share;   ///< Of its heading, which has none.
};

QString workText(const std::string& kind) {
    const std::map<std::string_view, QString> own{{kQueueWork, TimingPanel::tr("The queue")},
                                                  {kLogWork, TimingPanel::tr("The log")},
                                                  {kChartWork, TimingPanel::tr("Measures, charts and trails")},
                                                  {kHistoryWork, TimingPanel::tr("History")},
                                                  {kViewWork, TimingPanel::tr("Copies for the window")}};
    return own.contains(kind) ? own.at(kind) : qText(kind);
}

std::vector<TimingRow> playerRows(const Timing& before, const Timing& after) {
    const auto frames = static_cast<double>(after.frames - before.frames);
    const std::vector<Costs::Item>& past = before.costs.items();
    std::vector<TimingRow> rows;
    for (const Costs::Item& item : after.costs.items()) {
        const Costs::Item was = rows.size() < past.size() ? past[rows.size()] : Costs::Item();
        const double events = static_cast<double>(item.count - was.count) / frames;
        rows.push_back({workText(item.kind), (item.time - was.time) / frames,
                        item.kind.starts_with('_') ? std::nullopt : std::optional(events)});
    }
    return rows;
}

/// The heading with their sum, and then the parts from the largest down.
void addSection(std::vector<TimingRow>& rows, const QString& heading, std::vector<TimingRow> parts) {
    std::ranges::sort(parts, std::greater(), &TimingRow::time);
    Milliseconds total{};
    for (const TimingRow& part : parts) {
        total += part.time;
    }
    rows.push_back({heading, total});
    for (TimingRow& part : parts) {
        part.share = total.count() > 0 ? part.time / total : 0;
        rows.push_back(std::move(part));
    }
}

}  // namespace

class TimingPanel::Model : public LiveModel {
public:
    Model()
        : LiveModel({{TimingPanel::tr("Work"), 210},
                     {TimingPanel::tr("ms a frame"), 80, TableColumn::Kind::Number},
                     {TimingPanel::tr("Events a frame"), 100, TableColumn::Kind::Number},
                     {TimingPanel::tr("Share"), 52, TableColumn::Kind::Number},
                     {"", 60, TableColumn::Kind::Main}}) {}

    void show(std::vector<TimingRow> rows) {
        replace(rows.size(), [&] { rows_ = std::move(rows); });
    }

    EntityId entity(int /*row*/) const override { return {}; }
    std::uint64_t key(int row) const override { return qHash(rows_[row].work); }

    Cell cell(int row, int column) const override {
        constexpr int kBarSteps = 25;
        const TimingRow& shown = rows_[row];
        const Cell::Tone tone = shown.share ? Cell::Tone::Plain : Cell::Tone::Heading;
        switch (column) {
            case Activity:
                return {shown.work, tone};
            case Each:
                return {fixedText(shown.time.count(), 3), tone};
            case Events:
                return {shown.events ? fixedText(*shown.events, 1) : QString(), tone};
            case Share:
                return {shown.share ? fixedText(100 * *shown.share, 0) + '%' : QString(), tone};
            default:
                return {QString(qRound(shown.share.value_or(0) * kBarSteps), u'■'),
                        shown.share ? Cell::Tone::Accent : tone};
        }
    }

private:
    std::vector<TimingRow> rows_;
};

TimingPanel::TimingPanel(Session& session, const MapView& map)
    : Panel(session), map_(map), model_(new Model), table_(new LiveTable(model_, tr("Frame time"))) {
    column().addWidget(table_);
    table_->setPlaceholder(tr("While the run plays, this shows what each kind of work costs in a frame."));
    connect(&session, &Session::opened, this, [this] { model_->show({}); });
}

void TimingPanel::ask() {
    last_.reset();
    session().ask([this](ViewRequest& views) { views.timing = active(); });
}

void TimingPanel::present(const Frame& frame) {
    if (!frame.timing) {
        return;
    }
    const Reading now{frame.setting, frame.timing, map_.paintTally(), threadProcessorTime(),
                      std::chrono::steady_clock::now()};
    // The player counts afresh for each scenario, and whenever it is asked again.
    if (!last_ || last_->setting != now.setting || now.player->began != last_->player->began) {
        last_ = now;
    }
    if (now.player->frames == last_->player->frames) {
        last_ = frame.status.running() ? last_ : now;  // What is done during a pause belongs to no frame.
        return;
    }
    if (frame.status.running() && now.taken - last_->taken < kTimingPeriod) {
        return;
    }
    const auto pictures = static_cast<double>(std::max<std::uint64_t>(now.map.count - last_->map.count, 1));
    const Milliseconds map = (now.map.time - last_->map.time) / pictures;
    const Milliseconds rest = std::max<Milliseconds>((now.window - last_->window) / pictures - map, Milliseconds());
    std::vector<TimingRow> rows;
    addSection(rows, tr("A logical frame"), playerRows(*last_->player, *now.player));
    addSection(rows, tr("A display frame"), {{tr("The map"), map}, {tr("The panels and the rest"), rest}});
    model_->show(std::move(rows));
    last_ = now;
}

}  // namespace sandtable
