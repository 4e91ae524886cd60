#include "ui/panels/live_table.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QTextLayout>
#include <algorithm>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kRowHeight = 22;
constexpr int kTwoLineHeight = 34;
constexpr int kPadding = 4;
constexpr int kEdge = 4;  // More, before the first column.
constexpr int kIconSize = 16;
constexpr int kLongestCell = 400;  // Characters; no column shows more.

}  // namespace

int LiveModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int LiveModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QVariant LiveModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const Cell content = cell(index.row(), index.column());
    return role != Qt::ToolTipRole ? content.text : plainTip(content.tip.isEmpty() ? content.text : content.tip);
}

QVariant LiveModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const TableColumn& column = columns_[section];
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignTop | (column.kind == TableColumn::Kind::Number ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
    return role == Qt::DisplayRole ? column.title : QVariant();
}

void LiveModel::setTitle(int column, const QString& title) {
    columns_[column].title = title;
    emit headerDataChanged(Qt::Horizontal, column, column);
}

void LiveModel::replace(std::size_t rows, const std::function<void()>& adopt) {
    const int wanted = static_cast<int>(rows);
    if (wanted < rows_) {
        beginRemoveRows({}, wanted, rows_ - 1);
        rows_ = wanted;
        endRemoveRows();
    }
    adopt();
    if (wanted > rows_) {
        beginInsertRows({}, rows_, wanted - 1);
        rows_ = wanted;
        endInsertRows();
    }
    if (rows_ > 0) {
        emit dataChanged(index(0, 0), index(rows_ - 1, columnCount() - 1));
    }
}

LiveTable::LiveTable(LiveModel* model, const QString& name) : model_(model), digits_(themeFont()) {
    model->setParent(this);
    QTableView::setModel(model);
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // Or the columns would jump as rows come and go.
    verticalScrollBar()->setSingleStep(kRowHeight);
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { verticalScrollBar()->setEnabled(most > 0); });
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(kRowHeight);
    verticalHeader()->setDefaultSectionSize(kRowHeight);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(24);
    horizontalHeader()->setFont(themeFont(kTextPixels - 1));
    setStyleSheet(QString("QHeaderView::section:first { padding-left: %1px; }").arg(kPadding + kEdge));
    for (int column = 0; column < model->columnCount(); ++column) {
        setColumnWidth(column, model->columns()[column].width);
    }
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    connect(horizontalHeader(), &QHeaderView::sectionResized, viewport(), qOverload<>(&QWidget::update));
    connect(model, &LiveModel::rowsRemoved, this, [this] {
        if (model_->rowCount() == 0) {
            repaintChanges();
        }
    });
}

void LiveTable::setPlaceholder(const QString& text) {
    if (std::exchange(placeholder_, text) != text && model_->rowCount() == 0) {
        viewport()->update();
    }
}

void LiveTable::choose(std::optional<std::uint64_t> key) {
    if (std::exchange(chosen_, key) == key) {
        return;
    }
    if (isVisible()) {
        repaintChanges();
    }
    emit chosenChanged();
}

int LiveTable::chosenRow() const {
    const Sight sight = look();
    const auto row = std::ranges::find_if(sight.rows, &Row::chosen);
    return row == sight.rows.end() ? -1 : sight.first + static_cast<int>(row - sight.rows.begin());
}

void LiveTable::wrapBelow(int width) {
    if (std::exchange(wrapBelow_, width) != width) {
        fitColumns();
    }
}

int LiveTable::widthFor(const QString& text) const {
    return fontMetrics().horizontalAdvance(text.left(kLongestCell)) + 2 * kPadding + 1;
}

int LiveTable::heightFor(int rows) const {
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize();
}

void LiveTable::resizeColumn(int column, int width) {
    if (width != columnWidth(column)) {
        setColumnHidden(column, width == 0);
        setColumnWidth(column, width);
        fitColumns();
    }
}

void LiveTable::makeRoom(int column, const QString& text) {
    const int needed = digits_.width(text) + 2 * kPadding + (column == 0 ? kEdge : 0);
    resizeColumn(column, std::max(needed, columnWidth(column)));
}

LiveTable::Sight LiveTable::look() const {
    // All rows are equally high. Asking the header would make it add up a million of them after each change.
    const int height = verticalHeader()->defaultSectionSize();
    const int end = std::min(model_->rowCount(), (verticalOffset() + viewport()->height() - 1) / height + 1);
    Sight sight{verticalOffset() / height, {}};
    for (int row = sight.first; row < end; ++row) {
        Row& line = sight.rows.emplace_back(chosen_ == model_->key(row), std::vector<Cell>(model_->columns().size()));
        for (int column = 0; column < model_->columnCount(); ++column) {
            const int left = columnViewportPosition(column);
            if (left < viewport()->width() && left + columnWidth(column) > 0) {
                line.cells[column] = model_->cell(row, column);
            }
        }
    }
    return sight;
}

void LiveTable::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& /*roles*/) {
    repaintChanges();
}

void LiveTable::repaintChanges() {
    const Sight before = std::exchange(shown_, look());
    const QRect area(QPoint(horizontalOffset(), verticalOffset()), viewport()->size());
    if (std::exchange(shownArea_, area) != area || before.first != shown_.first ||
        before.rows.size() != shown_.rows.size()) {
        viewport()->update();
        return;
    }
    const int height = verticalHeader()->defaultSectionSize();
    QRegion changed;
    for (std::size_t i = 0; i < shown_.rows.size(); ++i) {
        const Row& now = shown_.rows[i];
        const int top = (shown_.first + static_cast<int>(i)) * height - verticalOffset();
        QRect span = now.chosen != before.rows[i].chosen ? QRect(0, top, area.width(), height) : QRect();
        for (int column = 0; column < model_->columnCount(); ++column) {
            if (!now.cells[column].looksLike(before.rows[i].cells[column])) {
                span |= QRect(columnViewportPosition(column), top, columnWidth(column), height);
            }
        }
        changed += span;
    }
    viewport()->update(changed);
}

int LiveTable::sizeHintForColumn(int column) const {
    int widest = 0;
    for (const Row& row : look().rows) {
        const Cell& cell = row.cells[column];
        widest = std::max(widest, digits_.width(cell.text) + (cell.icon.isNull() ? 0 : kIconSize + kPadding));
    }
    return widest + 3 * kPadding + kEdge;
}

void LiveTable::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().surface);
    if (model_->rowCount() == 0) {
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }
    // Scrolling and resizing bring other cells into sight, and ask for all that they uncover to be painted.
    const QRect area(QPoint(horizontalOffset(), verticalOffset()), viewport()->size());
    if (std::exchange(shownArea_, area) != area || event->rect() == viewport()->rect()) {
        shown_ = look();
    }
    const int height = verticalHeader()->defaultSectionSize();
    int row = shown_.first;
    for (const Row& line : shown_.rows) {
        const QRect band(0, row * height - verticalOffset(), area.width(), height);
        const bool striped = alternatingRowColors() && row % 2 == 1;
        ++row;
        if (!event->region().intersects(band)) {
            continue;
        }
        if (line.chosen || striped) {
            painter.fillRect(band, line.chosen ? theme().accentWash : theme().stripe);
        }
        for (int column = 0; column < model_->columnCount(); ++column) {
            const QRect box(columnViewportPosition(column), band.y(), columnWidth(column), height);
            if (!event->region().intersects(box)) {
                continue;
            }
            if (line.cells[column].tone == Cell::Tone::Heading) {
                painter.fillRect(box, theme().chrome);
            }
            paintCell(painter, box.adjusted(kPadding + (column == 0 ? kEdge : 0), 0, -kPadding, 0), line.cells[column],
                      model_->columns()[column].kind);
        }
    }
}

void LiveTable::paintCell(QPainter& painter, QRect box, const Cell& cell, TableColumn::Kind kind) {
    if (!cell.icon.isNull()) {
        cell.icon.paint(&painter, box.x(), box.y() + (box.height() - kIconSize) / 2, kIconSize, kIconSize);
        box.setLeft(box.left() + kIconSize + kPadding);
    }
    if (cell.text.isEmpty()) {
        return;
    }
    const Theme& colours = theme();
    painter.setPen(cell.tone == Cell::Tone::Plain    ? colours.text
                   : cell.tone == Cell::Tone::Accent ? colours.accent
                                                     : colours.muted);
    if (kind == TableColumn::Kind::Number && cell.text.size() < kLongestCell &&
        digits_.width(cell.text) <= box.width() + kPadding) {
        digits_.draw(painter, box, Qt::AlignRight, cell.text);
        return;
    }
    painter.setFont(cell.tone == Cell::Tone::Heading ? themeFont(kTextPixels - 1, QFont::DemiBold) : font());
    const QStaticText& text = laidOut(cell.text, box.width(), painter.font(), box.height() >= kTwoLineHeight ? 2 : 1);
    const int height = qRound(text.size().height());
    const bool noted = !cell.note.isEmpty() && 2 * height <= box.height();
    const int top = box.y() + (box.height() - (noted ? 2 : 1) * height) / 2;
    painter.drawStaticText(box.x(), top, text);
    if (noted) {
        painter.setPen(colours.muted);
        painter.setFont(themeFont(kTextPixels - 1));
        painter.drawStaticText(box.x(), top + height, laidOut(cell.note, box.width(), painter.font(), 1));
    }
}

const QStaticText& LiveTable::laidOut(const QString& text, int width, const QFont& font, int lines) {
    const QString key = text.left(kLongestCell) + QChar(width) + QChar(font.pixelSize()) + QChar(lines);
    if (const QStaticText* known = texts_.object(key)) {
        return *known;
    }
    QString rest = text.left(kLongestCell).simplified();
    QString head;
    if (lines > 1) {
        QTextLayout layout(rest, font);
        layout.beginLayout();
        QTextLine first = layout.createLine();
        first.setLineWidth(width);
        if (first.textLength() < rest.size() && first.naturalTextWidth() <= width) {
            head = rest.left(first.textLength()) + QChar::LineSeparator;
            rest.remove(0, first.textLength());
        }
        layout.endLayout();
    }
    auto* result = new QStaticText(head + QFontMetrics(font).elidedText(rest, Qt::ElideRight, width));
    result->setTextFormat(Qt::PlainText);
    result->prepare({}, font);
    texts_.insert(key, result);
    return *texts_.object(key);
}

void LiveTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitColumns();
    }
}

void LiveTable::fitColumns() {
    const auto& columns = model_->columns();
    const int main =
        static_cast<int>(std::ranges::find(columns, TableColumn::Kind::Main, &TableColumn::kind) - columns.begin());
    int spare = viewport()->width() - horizontalHeader()->sectionPosition(main);
    for (int later = main + 1; later < model_->columnCount() && spare - columnWidth(later) >= columns[main].width;
         ++later) {
        spare -= columnWidth(later);
    }
    setColumnWidth(main, std::max(spare, columns[main].width / 2));
    const int height = spare < wrapBelow_ ? kTwoLineHeight : kRowHeight;
    if (height != verticalHeader()->defaultSectionSize()) {
        verticalHeader()->setDefaultSectionSize(height);
    }
    viewport()->update();
}

void LiveTable::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    pressed_ = event->pos();
    if (const int row = indexAt(event->pos()).row(); row >= 0) {
        emit picked(row);
    }
}

void LiveTable::mouseMoveEvent(QMouseEvent* event) {
    QTableView::mouseMoveEvent(event);
    if (pressed_ && event->buttons() == Qt::LeftButton &&
        (event->pos() - *pressed_).manhattanLength() >= QApplication::startDragDistance()) {
        const int row = rowAt(pressed_->y());
        pressed_.reset();
        if (row >= 0) {
            emit dragged(row);
        }
    }
}

void LiveTable::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    int row = chosenRow();
    if (row < 0 || byMouse) {
        row = rowAt(byMouse ? event->pos().y() : 0);
    }
    if (actions().isEmpty() || row < 0 || (byMouse && rowAt(event->pos().y()) < 0)) {
        event->ignore();
        return;
    }
    const QPoint below(viewport()->width() / 3, rowViewportPosition(row) + rowHeight(row));
    emit picked(row);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(byMouse ? event->globalPos() : viewport()->mapToGlobal(below));
}

void LiveTable::keyPressEvent(QKeyEvent* event) {
    // The chosen row may have moved since it was picked.
    const int chosen = chosenRow();
    if (event->matches(QKeySequence::Copy)) {
        if (chosen >= 0) {
            QStringList cells;
            for (int column = 0; column < model_->columnCount(); ++column) {
                cells << model_->cell(chosen, column).text;
            }
            QGuiApplication::clipboard()->setText(cells.join('\t'));
        }
        return;
    }
    const int from = chosen >= 0 ? chosen : rowAt(0);
    const int stride = chosen >= 0 ? 1 : 0;
    const int page = viewport()->height() / verticalHeader()->defaultSectionSize();
    const QHash<int, int> targets{{Qt::Key_Up, from - stride},
                                  {Qt::Key_Down, from + stride},
                                  {Qt::Key_PageUp, from - page},
                                  {Qt::Key_PageDown, from + page},
                                  {Qt::Key_Home, 0},
                                  {Qt::Key_End, model_->rowCount() - 1}};
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        horizontalScrollBar()->triggerAction(event->key() == Qt::Key_Left ? QScrollBar::SliderSingleStepSub
                                                                          : QScrollBar::SliderSingleStepAdd);
    } else if (targets.contains(event->key()) && model_->rowCount() > 0) {
        const QModelIndex target =
            model_->index(std::clamp(targets[event->key()], 0, model_->rowCount() - 1), std::max(0, columnAt(0)));
        setCurrentIndex(target);
        scrollTo(target);
        emit picked(target.row());
    } else {
        QTableView::keyPressEvent(event);
    }
}

}  // namespace sandtable
