#include "ui/panels/inspector_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <algorithm>

#include "ui/charts/probe_drag.h"
#include "ui/map/symbols.h"
#include "ui/panels/live_table.h"
#include "ui/session/session.h"
#include "ui/style/language.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

enum InspectorColumn : std::uint8_t { Label, FieldFigure, Unit, Charted };

constexpr int kSymbolSize = 20;
constexpr int kLongestStory = 400;

bool isInHeading(const Inspection::Section& section, const Field& field) {
    return section.title == "State" && (field.name == "side" || field.name == "type" || field.name == "domain");
}

QString fieldText(const Field& field) {
    const double* number = std::get_if<double>(&field.value);
    if (!number) {
        return qText(valueText(field.value));
    }
    const bool coordinate = field.dimension == Dimension::Angle && (field.name == "lat" || field.name == "lon");
    return coordinate ? fixedText(*number, 6) : numberText(*number, field.dimension);
}

}  // namespace

/// The sections' titles and fields, and then the timers, of which there may be any number.
class InspectorPanel::Model : public LiveModel {
public:
    explicit Model(const Session& session)
        : LiveModel({{InspectorPanel::tr("Field"), 60, TableColumn::Kind::Main},
                     {InspectorPanel::tr("Value"), 110, TableColumn::Kind::Number},
                     {InspectorPanel::tr("Unit"), 38},
                     {InspectorPanel::tr("Plot"), 28}}),
          session_(session) {}

    /// Null shows nothing.
    void show(const std::shared_ptr<const Frame>& frame) {
        std::vector<Line> lines;
        std::size_t timers = 0;
        if (frame) {
            for (const Inspection::Section& section : frame->inspection->sections) {
                if (!section.fields.empty()) {
                    lines.push_back({&section});
                }
                for (const Field& field : section.fields) {
                    if (!isInHeading(section, field)) {
                        lines.push_back({&section, &field});
                    }
                }
            }
            timers = frame->inspection->timers ? frame->inspection->timers->rows.size() : 0;
        }
        if (timers > 0) {
            lines.emplace_back();
        }
        replace(lines.size() + timers, [&] {
            frame_ = frame;
            lines_ = std::move(lines);
        });
    }

    std::optional<Probe> probe(std::size_t row) const {
        if (row >= lines_.size() || !lines_[row].field) {
            return std::nullopt;
        }
        return probeOf(*frame_, *lines_[row].section, *lines_[row].field);
    }

    /// Empty unless a command can set the row's field.
    std::string settable(std::size_t row) const {
        if (row >= lines_.size() || frame_->setting->sampled) {
            return {};
        }
        const std::vector<const Field*> fields = settableFields(*frame_->inspection);
        return std::ranges::find(fields, lines_[row].field) == fields.end() ? std::string() : lines_[row].field->name;
    }

    EntityId entity(int /*row*/) const override { return frame_->inspection->entity; }
    std::uint64_t key(int row) const override { return row; }

    Cell cell(int row, int column) const override {
        if (std::cmp_greater_equal(row, lines_.size())) {
            const PendingEvent& timer = frame_->inspection->timers->rows[row - lines_.size()];
            return {column == Label         ? qText(timer.event->describe())
                    : column != FieldFigure ? QString()
                    : timer.enabled         ? countdownText(timer.due - frame_->inspection->timers->time)
                                            : InspectorPanel::tr("disabled")};
        }
        const auto [section, field] = lines_[row];
        if (!field) {
            const QString title = section ? sectionTitle(qText(section->title)) : timersTitle();
            return {column == Label ? title : QString(), Cell::Tone::Heading};
        }
        if (column == Label) {
            return {qText(field->name)};
        }
        if (column == FieldFigure) {
            return {.text = fieldText(*field), .tip = qText(valueText(field->value))};
        }
        if (column == Unit) {
            return {unitText(field->dimension), Cell::Tone::Muted};
        }
        const std::optional<Probe> plottable = probe(row);
        if (!plottable) {
            return {};
        }
        return session_.plotted(*plottable)
                   ? Cell{.icon = plotted_, .tip = InspectorPanel::tr("Stop plotting this")}
                   : Cell{.icon = plot_, .tip = InspectorPanel::tr("Plot this, or drag the row onto a plot")};
    }

private:
    QString timersTitle() const {
        const Time listed = frame_->inspection->timers->time;
        return listed != frame_->now
                   ? InspectorPanel::tr("Timers as of T+%1").arg(clockText(listed, frame_->setting->step))
                   : InspectorPanel::tr("Timers");
    }

    /// Without a field it is a title; without a section too, that of the timers.
    struct Line {
        const Inspection::Section* section = nullptr;
        const Field* field = nullptr;
    };

    const Session& session_;
    std::shared_ptr<const Frame> frame_;
    std::vector<Line> lines_;
    QIcon plot_ = themeIcon("chart", theme().faint);
    QIcon plotted_ = themeIcon("chart", theme().accent);
};

InspectorPanel::InspectorPanel(Session& session)
    : Panel(session),
      model_(new Model(session)),
      table_(new LiveTable(model_, tr("Inspector"))),
      symbol_(new QLabel),
      name_(plainLabel({}, themeFont(kTextPixels + 2, QFont::DemiBold))),
      kind_(plainLabel({}, themeFont(), theme().muted)),
      story_(plainLabel({}, themeFont(), theme().muted)) {
    name_->setObjectName("inspected");
    name_->setMinimumSize(1, kSymbolSize + 2);  // A long name must not widen the dock.
    kind_->setMinimumWidth(1);
    addBar({{symbol_, 0}, {name_, 0}, {kind_, 1}});
    story_->setWordWrap(true);
    story_->setAlignment(Qt::AlignTop);
    story_->setContentsMargins(8, 0, 8, 6);
    story_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    story_->setMinimumHeight(1);
    column().addWidget(story_);
    addTable(table_);
    table_->horizontalHeader()->hide();

    const auto togglePlot = [this](const QModelIndex& index) {
        if (const std::optional<Probe> probe = model_->probe(index.row())) {
            this->session().setPlotted(*probe, !this->session().plotted(*probe));
        }
    };
    connect(table_, &LiveTable::clicked, this, [togglePlot](const QModelIndex& index) {
        if (index.column() == Charted) {
            togglePlot(index);
        }
    });
    connect(table_, &LiveTable::activated, this, [this, togglePlot](const QModelIndex& index) {
        if (index.column() != Charted) {
            const std::string field = model_->settable(index.row());
            field.empty() ? togglePlot(index) : emit settingAsked(field);
        }
    });
    auto* plot = new QAction(tr("Plot, or stop plotting"), table_);
    plot->setShortcut(Qt::SHIFT | Qt::Key_Return);
    plot->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(plot);
    connect(plot, &QAction::triggered, this, [this, togglePlot] { togglePlot(model_->index(table_->chosenRow(), 0)); });
    connect(&session, &Session::plotsChanged, this, &InspectorPanel::refresh);
    connect(table_, &LiveTable::picked, this, &InspectorPanel::pickChanged);
    connect(table_, &LiveTable::dragged, this, [this](int row) {
        if (const std::optional<Probe> probe = model_->probe(row)) {
            emit dragBegan();
            dragProbe(*probe, *table_);
        }
    });
}

std::optional<Probe> InspectorPanel::pickedProbe() const {
    const std::optional<std::uint64_t> row = table_->chosen();
    return active() && row ? model_->probe(*row) : std::nullopt;
}

QPoint InspectorPanel::belowPicked() const {
    const int row = std::max(0, table_->chosenRow());
    return table_->viewport()->mapToGlobal(
        QPoint(table_->width() / 3, table_->rowViewportPosition(row) + table_->rowHeight(row)));
}

void InspectorPanel::addRowAction(QAction* action) {
    table_->addAction(action);
}

std::string InspectorPanel::pickedField() const {
    return active() && table_->chosen() ? model_->settable(*table_->chosen()) : std::string();
}

void InspectorPanel::ask() {
    session().setInspecting(active());
}

void InspectorPanel::present(const Frame& frame) {
    const EntityId wanted = session().selected() ? session().selected() : kWorldEntity;
    const bool gone = !frame.alive(wanted);
    if (!gone && (!frame.inspection || frame.inspection->entity != wanted)) {
        return;  // The answer comes with the next frame.
    }
    if (std::exchange(introduced_, {frame.run, wanted}) != std::pair(frame.run, wanted)) {
        const bool known = wanted.index < frame.roster.size() && frame.roster[wanted.index].id == wanted;
        introduce(known ? &frame.roster[wanted.index] : nullptr);
        table_->scrollToTop();
    }
    table_->setPlaceholder(gone && session().selected()
                               ? tr("This entity has left the scenario.")
                               : tr("Select an entity to see its state, attributes, components and timers."));
    model_->show(gone ? nullptr : session().frame());
}

void InspectorPanel::introduce(const Identity* who) {
    const bool world = who && who->id == kWorldEntity;
    const Setting& setting = *session().frame()->setting;
    const QString story = world ? qText(setting.description).simplified() : QString();
    story_->setText(story.size() > kLongestStory ? story.left(kLongestStory) + "…" : story);
    story_->setToolTip(plainTip(story));
    story_->setVisible(!story.isEmpty());
    symbol_->setVisible(who && !world);
    if (!who || world) {
        name_->setText(world ? tr("World") : QString());
        kind_->setText(world ? qText(setting.name).simplified() : QString());
        return;
    }
    QStringList words{qText(who->side), qText(who->type), qText(domainName(who->domain))};
    words.removeAll(QString(""));
    showIcon(symbol_, symbolIcon(who->side, who->domain), kSymbolSize);
    name_->setText(qText(who->name).simplified());
    kind_->setText(words.join(" · ").simplified());
}

}  // namespace sandtable
