// A table whose content changes with every frame. It works only on the rows in sight, and repaints only the cells
// that changed. For the window's thread.
#pragma once

#include <QAbstractTableModel>
#include <QCache>
#include <QIcon>
#include <QStaticText>
#include <QTableView>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/world/entity.h"
#include "ui/style/digits.h"

namespace sandtable {

struct Cell {
    enum class Tone : std::uint8_t { Plain, Muted, Accent, Heading };

    QString text;
    Tone tone = Tone::Plain;
    QIcon icon;
    QString tip;   ///< Default: the text.
    QString note;  ///< Goes under the text, if the row has a line to spare.

    bool looksLike(const Cell& other) const {
        return text == other.text && note == other.note && tone == other.tone &&
               icon.cacheKey() == other.icon.cacheKey();
    }
};

struct TableColumn {
    enum class Kind : std::uint8_t {
        Words,
        Number,
        Main  ///< Words that get the spare width. Each table has one such column.
    };

    QString title;
    int width = 0;  ///< For the main column, the least that it keeps before later columns go out of sight.
    Kind kind = Kind::Words;
};

class LiveModel : public QAbstractTableModel {
public:
    explicit LiveModel(std::vector<TableColumn> columns) : columns_(std::move(columns)) {}

    virtual Cell cell(int row, int column) const = 0;

    /// The entity that a click on the row selects.
    virtual EntityId entity(int row) const = 0;

    /// What the row shows, wherever it moves.
    virtual std::uint64_t key(int row) const = 0;

    const std::vector<TableColumn>& columns() const { return columns_; }
    void setTitle(int column, const QString& title);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// Changes the content in place: `adopt` swaps in data for this many rows.
    void replace(std::size_t rows, const std::function<void()>& adopt);

private:
    std::vector<TableColumn> columns_;
    int rows_ = 0;
};

class LiveTable : public QTableView {
    Q_OBJECT

public:
    /// Takes the model over.
    LiveTable(LiveModel* model, const QString& name);

    const LiveModel& rows() const { return *model_; }

    /// What the table says while it has no rows.
    void setPlaceholder(const QString& text);
    const QString& placeholder() const { return placeholder_; }

    /// Highlights the row that has this key.
    void choose(std::optional<std::uint64_t> key);
    std::optional<std::uint64_t> chosen() const { return chosen_; }

    /// The highlighted row, or -1 if it is not in sight.
    int chosenRow() const;

    /// While the main column is narrower than this, rows are two lines high.
    void wrapBelow(int width);

    /// The width of a column that shows all of this text on one line.
    int widthFor(const QString& text) const;

    /// The height of a table that shows so many rows.
    int heightFor(int rows) const;

    /// The main column makes up the difference. A width of 0 hides the column.
    void resizeColumn(int column, int width);

    /// Widens a column of numbers to hold this text.
    void makeRoom(int column, const QString& text);

    /// Brings the scroll bars up to date now, not when the event loop next runs.
    using QTableView::updateGeometries;

    void keyboardSearch(const QString& /*search*/) override {}  // It would read every row.

signals:
    /// By a click or by the keys.
    void picked(int row);
    void chosenChanged();

    /// The mouse was pressed on the row, and has moved away.
    void dragged(int row);

protected:
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    int sizeHintForColumn(int column) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Offers the table's actions for the highlighted row.
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Row {
        bool chosen = false;
        std::vector<Cell> cells;  ///< Empty for columns out of sight.
    };

    struct Sight {
        int first = 0;
        std::vector<Row> rows;
    };

    Sight look() const;
    void repaintChanges();
    void fitColumns();
    void paintCell(QPainter& painter, QRect box, const Cell& cell, TableColumn::Kind kind);
    const QStaticText& laidOut(const QString& text, int width, const QFont& font, int lines);

    LiveModel* model_;
    QString placeholder_;
    std::optional<std::uint64_t> chosen_;
    int wrapBelow_ = 0;
    std::optional<QPoint> pressed_;  ///< Until it has become a drag.
    Sight shown_;
    QRect shownArea_;  ///< The part of the whole table that `shown_` was made for.
    Digits digits_;
    QCache<QString, QStaticText> texts_{1000};
};

}  // namespace sandtable
