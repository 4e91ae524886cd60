#include "ui/editor/text/code_view.h"

#include <QCompleter>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStandardItemModel>
#include <QTextBlock>
#include <QToolTip>
#include <QTreeView>

#include "ui/editor/text/highlighter.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kIndentWidth = 2;
constexpr int kChoicesWidth = 460;

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool isRedo(const QKeyEvent& event) {
    return event.matches(QKeySequence::Redo) || event.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

}  // namespace

CodeView::CodeView()
    : gutter_(new QWidget(this)), completer_(new QCompleter(this)), choices_(new QStandardItemModel(this)) {
    QFont code({"DejaVu Sans Mono", "monospace"});
    code.setStyleHint(QFont::Monospace);
    code.setPixelSize(kTextPixels);
    setFont(code);
    setFrameShape(NoFrame);
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    new Highlighter(document());

    auto* list = new QTreeView;
    list->setAccessibleName(tr("Completions"));
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    completer_->setModel(choices_);
    completer_->setPopup(list);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(9);
    completer_->setWidget(this);
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& choice) { takeChoice(choice.row()); });

    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    onThemeChange(this, [this] { decorate(); });
    placeGutter();
}

QString CodeView::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

QTextCursor CodeView::range(int from, int to) const {
    const int last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(std::min(from, last));
    cursor.setPosition(std::min(to, last), QTextCursor::KeepAnchor);
    return cursor;
}

void CodeView::setMarks(std::vector<Mark> marks) {
    marks_ = std::move(marks);
    decorate();
}

void CodeView::setWashed(std::vector<QTextCursor> ranges) {
    washed_ = std::move(ranges);
    decorate();
}

void CodeView::decorate() {
    QList<QTextEdit::ExtraSelection> extras;
    for (const QTextCursor& washed : washed_) {
        extras.append({washed, {}});
        extras.back().format.setBackground(theme().accentWash);
    }
    for (const Mark& mark : marks_) {
        extras.append({mark.range, {}});
        QTextCharFormat& format = extras.back().format;
        format.setUnderlineStyle(mark.grave ? QTextCharFormat::WaveUnderline : QTextCharFormat::DotLine);
        format.setUnderlineColor(mark.grave ? theme().danger : theme().rival);
        if (mark.grave) {
            format.setBackground(theme().dangerWash);
        }
    }
    setExtraSelections(extras);
    gutter_->update();
}

void CodeView::offer(const QList<std::pair<QString, QString>>& choices, int typed, bool eager) {
    auto* list = static_cast<QTreeView*>(completer_->popup());
    if (choices.isEmpty()) {
        list->hide();
        return;
    }
    typed_ = typed;
    choices_->setRowCount(0);
    for (const auto& [choice, help] : choices) {
        auto* remark = new QStandardItem(help);
        remark->setForeground(theme().muted);
        remark->setToolTip(plainTip(help));
        choices_->appendRow({new QStandardItem(choice), remark});
    }
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QRect box = cursorRect().translated(viewport()->pos());
    box.setWidth(choices.front().second.isEmpty() ? kChoicesWidth / 2 : kChoicesWidth);
    completer_->complete(box);
    list->setCurrentIndex(eager ? list->model()->index(0, 0) : QModelIndex());
}

void CodeView::takeChoice(int row) {
    completer_->popup()->hide();
    const QString choice = choices_->item(row)->text();
    const int at = textCursor().position();
    QTextCursor word = range(at - typed_, at);
    word.insertText(choice);
    setTextCursor(word);
}

bool CodeView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Escape || key.matches(QKeySequence::Undo) || isRedo(key)) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

bool CodeView::completionKey(const QKeyEvent& event) {
    QAbstractItemView* list = completer_->popup();
    if (!list->isVisible()) {
        return false;
    }
    if (event.key() == Qt::Key_Tab || (isEnter(event) && list->currentIndex().isValid())) {
        takeChoice(std::max(list->currentIndex().row(), 0));
        return true;
    }
    if (event.key() != Qt::Key_Shift) {
        list->hide();
    }
    return event.key() == Qt::Key_Escape;
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    const bool completing = completer_->popup()->isVisible();
    event->accept();
    if (completionKey(*event)) {
        return;
    }
    if (event->key() == Qt::Key_Escape) {
        emit escaped();
    } else if (event->matches(QKeySequence::Undo)) {
        emit undoAsked();
    } else if (isRedo(*event)) {
        emit redoAsked();
    } else if (!isReadOnly() && isEnter(*event)) {
        breakLine();
    } else if (!isReadOnly() && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        indent(event->key() == Qt::Key_Backtab);
    } else {
        QPlainTextEdit::keyPressEvent(event);
        const QChar typed = event->text().isEmpty() ? QChar() : event->text().back();
        if (typed.isLetter() || typed == '$' || typed == '_' || (completing && event->key() == Qt::Key_Backspace)) {
            emit wordTyped();
        }
    }
}

void CodeView::breakLine() {
    static const QRegularExpression lead(R"(^ *(- +(?=[\w"']+:))?)");
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool opens = before.trimmed().endsWith(':') || before.endsWith(" |") || before.endsWith(" >");
    cursor.insertText('\n' + QString(lead.match(before).capturedLength() + (opens ? kIndentWidth : 0), ' '));
    setTextCursor(cursor);
}

void CodeView::indent(bool outwards) {
    QTextCursor cursor = textCursor();
    if (!outwards && !cursor.hasSelection()) {
        cursor.insertText(QString(kIndentWidth - cursor.positionInBlock() % kIndentWidth, ' '));
        return;
    }
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0));
    cursor.beginEditBlock();
    for (QTextBlock line = document()->findBlock(cursor.selectionStart()); line.isValid() && !(last < line);
         line = line.next()) {
        const int spaces = line.text().startsWith("  ") ? 2 : line.text().startsWith(' ') ? 1 : 0;
        range(line.position(), line.position() + (outwards ? spaces : 0))
            .insertText(QString(outwards || line.text().isEmpty() ? 0 : kIndentWidth, ' '));
    }
    cursor.endEditBlock();
}

void CodeView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [name, signal] :
         {std::pair{"edit-undo", &CodeView::undoAsked}, {"edit-redo", &CodeView::redoAsked}}) {
        if (auto* action = menu->findChild<QAction*>(name)) {
            action->setEnabled(true);
            connect(action, &QAction::triggered, this, signal);
        }
    }
    menu->popup(event->globalPos());
}

bool CodeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    QStringList words;
    for (const Mark& mark : marks_) {
        if (mark.range.block() == cursorForPosition(help.pos()).block()) {
            words << mark.words;
        }
    }
    QToolTip::showText(help.globalPos(), words.isEmpty() ? QString() : plainTip(words.join('\n')), this);
    return true;
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeView::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 18;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, 0, width, height());
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::paintGutter() {
    QPainter painter(gutter_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    painter.fillRect(gutter_->rect(), theme().stripe);
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF box(0, blockBoundingGeometry(line).translated(contentOffset()).top(), gutter_->width() - 5,
                         fontMetrics().height());
        if (box.top() > height()) {
            break;
        }
        const auto mark = std::ranges::find(marks_, line, [](const Mark& each) { return each.range.block(); });
        const QColor ink = mark == marks_.end() ? theme().muted : mark->grave ? theme().danger : theme().rival;
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignRight, QString::number(line.blockNumber() + 1));
        if (mark != marks_.end()) {
            painter.setBrush(mark->grave ? ink : Qt::transparent);
            painter.drawEllipse(QPointF(6, box.center().y()), 3, 3);
        }
    }
}

}  // namespace sandtable
