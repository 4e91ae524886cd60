#include "ui/data/table_chooser.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <array>

#include "core/formats/calendar.h"
#include "core/formats/table_preview.h"
#include "core/formats/units.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

using Columns = TableSettings::Columns;

struct ColumnChoice {
    const char* key;
    const char* label;
    std::string Columns::* heading;
};

constexpr std::array kColumnChoices{
    ColumnChoice{"columns.id", QT_TRANSLATE_NOOP("sandtable::TableChooser", "Id"), &Columns::id},
    ColumnChoice{"columns.name", QT_TRANSLATE_NOOP("sandtable::TableChooser", "Name"), &Columns::name},
    ColumnChoice{"columns.time", QT_TRANSLATE_NOOP("sandtable::TableChooser", "Time"), &Columns::time},
    ColumnChoice{"columns.date", QT_TRANSLATE_NOOP("sandtable::TableChooser", "Date"), &Columns::date},
    ColumnChoice{"columns.lat", QT_TRANSLATE_NOOP("sandtable::TableChooser", "Latitude"), &Columns::lat},
    ColumnChoice{"columns.lon", QT_TRANSLATE_NOOP("sandtable::TableChooser", "Longitude"), &Columns::lon},
    ColumnChoice{"columns.position", QT_TRANSLATE_NOOP("sandtable::TableChooser", "Both in one"), &Columns::position},
    ColumnChoice{"columns.alt", QT_TRANSLATE_NOOP("sandtable::TableChooser", "Altitude"), &Columns::alt}};

constexpr int kChoicesInRow = 4;
constexpr int kLongestCell = 40;
constexpr int kMostResults = 100;

QTableWidget* previewGrid(const QString& name) {
    auto* table = new QTableWidget;
    table->setAccessibleName(name);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setAlternatingRowColors(true);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setMinimumHeight(90);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(20);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignBottom);
    table->horizontalHeader()->setStretchLastSection(true);
    return table;
}

void appendRow(QTableWidget& table, const QStringList& cells) {
    const int row = table.rowCount();
    table.setRowCount(row + 1);
    for (int column = 0; column < std::min<qsizetype>(cells.size(), table.columnCount()); ++column) {
        table.setItem(row, column, new QTableWidgetItem(shortText(cells[column], kLongestCell)));
    }
}

QStringList qTexts(const std::vector<std::string>& texts) {
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), qText);
    return list;
}

}  // namespace

QString withoutAdvice(const QString& message) {
    const qsizetype advice = message.lastIndexOf("; ", message.indexOf("a scenario"));
    return message.contains("a scenario") && advice > 0 ? message.left(advice) : message;
}

TableChooser::TableChooser(const QString& file, const ReadingChoices& choices)
    : file_(file),
      grid_(new QGridLayout),
      rows_(previewGrid(tr("The file"))),
      result_(previewGrid(tr("As it is read"))),
      verdict_(plainLabel({})) {
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    result_->setColumnCount(5);
    result_->setHorizontalHeaderLabels({tr("Entity"), tr("Time"), tr("Latitude"), tr("Longitude"), tr("Altitude (m)")});
    result_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    grid_->setHorizontalSpacing(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(rows_, 1);
    column->addLayout(grid_);
    column->addWidget(verdict_);
    column->addWidget(result_, 1);

    const TablePreview preview = previewTable(file.toStdString(), {});
    rows_->setColumnCount(static_cast<int>(preview.headings.size()));
    std::ranges::for_each(preview.rows, [this](const auto& row) { appendRow(*rows_, qTexts(row)); });
    addChoices(preview);
    for (const auto& [key, choice] : choices_) {
        if (const auto given = choices.find(key); given != choices.end()) {
            const QString value = qText(given->second);
            if (choice->findData(value) < 0) {
                choice->addItem(value, value);
            }
            choice->setCurrentIndex(choice->findData(value));
        }
        connect(choice, &QComboBox::currentIndexChanged, this, &TableChooser::refresh);
    }
    refresh();
}

QComboBox* TableChooser::addChoice(const std::string& key, const QString& label) {
    const int place = static_cast<int>(choices_.size());
    auto* choice = new QComboBox;
    choice->setAccessibleName(label);
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choice->addItem(tr("Automatic"));
    grid_->addWidget(plainLabel(label, themeFont(), theme().muted), place / kChoicesInRow, place % kChoicesInRow * 2);
    grid_->addWidget(choice, place / kChoicesInRow, place % kChoicesInRow * 2 + 1);
    grid_->setColumnStretch(place % kChoicesInRow * 2 + 1, 1);
    return choices_[key] = choice;
}

void TableChooser::addChoices(const TablePreview& preview) {
    QStringList headings = qTexts(preview.headings);
    headings.removeAll(QString());
    headings.removeDuplicates();
    for (const ColumnChoice& column : kColumnChoices) {
        QComboBox* choice = addChoice(column.key, tr(column.label));
        for (const QString& heading : headings) {
            choice->addItem(shortText(heading, kLongestCell), heading);
        }
    }
    const auto add = [this](const char* key, const QString& label, const QList<std::pair<QString, QString>>& items) {
        QComboBox* choice = addChoice(key, label);
        std::ranges::for_each(items, [choice](const auto& item) { choice->addItem(item.first, item.second); });
    };
    add("dates", tr("Date order"), {{tr("Day first"), "day-first"}, {tr("Month first"), "month-first"}});
    add("units.time", tr("Time unit"),
        {{tr("Seconds"), "s"},
         {tr("Milliseconds"), "ms"},
         {tr("Microseconds"), "us"},
         {tr("Minutes"), "min"},
         {tr("Hours"), "h"},
         {tr("Days, as in a spreadsheet"), "d"}});
    add("units.alt", tr("Altitude unit"), {{tr("Metres"), "m"}, {tr("Feet"), "ft"}, {tr("Kilometres"), "km"}});
    QList<std::pair<QString, QString>> zones;
    for (int minutes = -12 * 60; minutes <= 14 * 60; minutes += 30) {
        const QString offset =
            QString::asprintf("%c%02d:%02d", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
        zones.emplace_back("UTC" + offset, offset);
    }
    add("time_zone", tr("Time zone"), zones);
}

void TableChooser::apply(ReadingChoices& choices) const {
    for (const auto& [key, choice] : choices_) {
        choices.erase(key);
        if (choice->currentIndex() > 0) {
            choices[key] = choice->currentData().toString().toStdString();
        }
    }
}

TableSettings TableChooser::settings() const {
    ReadingChoices chosen;
    apply(chosen);
    TableSettings settings{.zone = parseZone(chosen["time_zone"]), .hasSpeed = hasSpeed_};
    for (const ColumnChoice& column : kColumnChoices) {
        settings.columns.*column.heading = chosen[column.key];
    }
    if (const std::string& order = chosen["dates"]; !order.empty()) {
        settings.dateOrder = order == "day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    if (const std::optional<Quantity> unit = parseUnit(chosen["units.time"]); unit && !chosen["units.time"].empty()) {
        settings.timeUnit = Time::fromSeconds(unit->value);
    }
    if (const std::optional<Quantity> unit = parseUnit(chosen["units.alt"]); unit && !chosen["units.alt"].empty()) {
        settings.altitudeUnit = unit->value;
    }
    return settings;
}

void TableChooser::setHasSpeed(bool hasSpeed) {
    if (std::exchange(hasSpeed_, hasSpeed) != hasSpeed) {
        refresh();
    }
}

void TableChooser::refresh() {
    TablePreview preview;
    try {
        preview = previewTable(file_.toStdString(), settings());
        showColumns(preview);
    } catch (const BadInput& error) {
        preview.faults = error.faults();  // The file has changed meanwhile.
    }
    showResult(preview);
    emit changed();
}

void TableChooser::showColumns(const TablePreview& preview) {
    QStringList headings = qTexts(preview.headings);
    QStringList labels;
    std::ranges::transform(headings, std::back_inserter(labels),
                           [](const QString& heading) { return shortText(heading, kLongestCell) + '\n'; });
    for (const ColumnChoice& column : kColumnChoices) {
        QComboBox* choice = choices_.at(column.key);
        const QString found = qText(preview.found.*column.heading);
        choice->setItemText(0, choice->currentIndex() > 0 ? tr("Automatic")
                               : found.isEmpty()          ? tr("None found")
                                                          : tr("%1 (found)").arg(shortText(found, kLongestCell)));
        if (const qsizetype index = headings.indexOf(found); index >= 0 && !found.isEmpty()) {
            labels[index] = labels[index].section('\n', 0, 0) + "\n→ " + tr(column.label);
        }
    }
    rows_->setHorizontalHeaderLabels(labels);
    rows_->resizeColumnsToContents();
}

void TableChooser::showResult(const TablePreview& preview) {
    const std::vector<Track>& tracks = preview.read.tracks;
    result_->setRowCount(0);
    std::size_t samples = 0;
    for (const Track& track : tracks) {
        samples += track.samples.size();
        const std::size_t shown =
            std::min(track.samples.size(), std::max<std::size_t>(kMostResults / tracks.size(), 2));
        for (std::size_t i = 0; i < shown && result_->rowCount() < kMostResults; ++i) {
            const auto& [time, point] = track.samples[i];
            appendRow(*result_, {qText(track.name), qText(preview.read.calendar ? calendarText(time) : spanText(time)),
                                 fixedText(point.lat, 5), fixedText(point.lon, 5), fixedText(point.alt, 1)});
        }
    }
    QStringList lines;
    if (!preview.read.routes.empty()) {
        lines << tr("Routes without times: %1.").arg(countText(preview.read.routes.size()));
    } else if (preview.faults.empty()) {
        lines << tr("Entities: %1. Positions: %2.").arg(countText(tracks.size()), countText(samples)) +
                     (preview.whole ? QString() : ' ' + tr("That is only the top of the file."));
    }
    for (const Fault& fault : preview.faults.empty() ? preview.read.notices : preview.faults) {
        const QString words = withoutAdvice(qText(fault.message));
        lines << shortText(fault.place.line > 0 ? tr("Line %1: %2.").arg(fault.place.line).arg(words) : words, 200);
    }
    const bool good = !tracks.empty() || !preview.read.routes.empty();
    verdict_->setText(lines.mid(0, 4).join('\n'));
    setThemedStyle(verdict_, QString("QLabel { color: %1; background: %2; border-radius: 4px; padding: 6px; }")
                                 .arg(good ? "@text" : "@danger", good ? "@accentWash" : "@dangerWash"));
}

}  // namespace sandtable
