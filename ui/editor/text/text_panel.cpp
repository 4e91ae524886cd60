#include "ui/editor/text/text_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QUndoStack>
#include <algorithm>

#include "core/editing/completion.h"
#include "ui/editor/document.h"
#include "ui/editor/text/code_view.h"
#include "ui/editor/text/shown_text.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kCursorRestMilliseconds = 120;
constexpr std::size_t kMostMarks = 200;
constexpr int kLongestVerdict = 220;

}  // namespace

TextPanel::TextPanel(Document& document)
    : document_(document), view_(new CodeView), search_(new QLineEdit), verdict_(plainLabel({})) {
    setFocusProxy(view_);
    view_->setAccessibleName(tr("Scenario text"));
    view_->setAccessibleDescription(tr("Esc leaves it. Ctrl+Space lists what fits."));
    search_->setAccessibleName(tr("Find in the text"));
    search_->setPlaceholderText(tr("Find: Enter for the next, Esc to close"));
    search_->installEventFilter(this);
    search_->hide();
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    verdict_->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(search_);
    column->addWidget(view_, 1);
    column->addWidget(verdict_);

    cursorRest_.setSingleShot(true);
    cursorRest_.setInterval(kCursorRestMilliseconds);
    connect(&cursorRest_, &QTimer::timeout, this, &TextPanel::selectAtCursor);
    connect(view_, &CodeView::cursorPositionChanged, this, [this] {
        if (!busy_ && view_->hasFocus()) {
            cursorRest_.start();
        }
    });
    connect(view_, &CodeView::textChanged, this, &TextPanel::takeTyping);
    connect(view_, &CodeView::wordTyped, this, [this] { offerCompletions(false); });
    connect(view_, &CodeView::undoAsked, &document.history(), &QUndoStack::undo);
    connect(view_, &CodeView::redoAsked, &document.history(), &QUndoStack::redo);
    connect(view_, &CodeView::escaped, this, &TextPanel::left);
    connect(search_, &QLineEdit::textEdited, this, [this] { search(false, false); });
    connect(&document, &Document::replaced, this, [this] { fresh_ = true; });
    connect(&document, &Document::changed, this, &TextPanel::showText);
    connect(&document, &Document::selectionChanged, this, &TextPanel::showSelection);
    connect(&document, &Document::remarksChanged, this, &TextPanel::showRemarks);
}

void TextPanel::setShown(bool shown) {
    if (std::exchange(shown_, shown) != shown) {
        showText();
        showRemarks();
        emit shownChanged();
    }
}

void TextPanel::showText() {
    if (!shown_ || busy_) {
        return;
    }
    cursorRest_.stop();
    {
        const QScopedValueRollback guard(busy_, true);
        const QString text = shownText(document_.draft().text());
        if (std::exchange(fresh_, false)) {
            view_->setPlainText(text);
            view_->setReadOnly(!document_.editable());
            view_->setPlaceholderText(document_.editable() ? tr("The scenario's text appears here.")
                                                           : document_.hindrance());
        } else if (text != text_) {
            const Difference change = differenceBetween(text_, text);
            QTextCursor changed = view_->range(change.position, change.position + change.removed);
            changed.insertText(change.inserted);
            view_->setTextCursor(changed);
        }
        text_ = view_->text();
    }
    showSelection();
}

void TextPanel::takeTyping() {
    if (busy_ || !shown_) {
        return;
    }
    const QString text = view_->text();
    if (text != text_) {
        const QScopedValueRollback guard(busy_, true);
        const Difference change = differenceBetween(std::exchange(text_, text), text);
        document_.type(spliceFor(document_.draft().text(), change));
    }
}

void TextPanel::showSelection() {
    if (!shown_) {
        return;
    }
    const Draft& draft = document_.draft();
    std::vector<QTextCursor> ranges;
    for (const Path& path : document_.selection()) {
        const Span span = draft.spanOf(path);
        if (ranges.size() < kMostMarks && !path.empty()) {
            ranges.push_back(view_->range(positionOf(draft.text(), span.begin), positionOf(draft.text(), span.end)));
        }
    }
    const int at = view_->textCursor().position();
    const auto holdsCursor = [at](const QTextCursor& each) {
        return each.selectionStart() <= at && at <= each.selectionEnd();
    };
    if (!busy_ && !view_->hasFocus() && !ranges.empty() && std::ranges::none_of(ranges, holdsCursor)) {
        // First its end, so that as much of it as fits comes into sight.
        for (const int position : {ranges.back().selectionEnd(), ranges.back().selectionStart()}) {
            view_->setTextCursor(view_->range(position, position));
        }
    }
    if (!view_->hasFocus() && !search_->hasFocus()) {
        view_->horizontalScrollBar()->setValue(0);  // The keys tell what a line is.
    }
    view_->setWashed(std::move(ranges));
}

void TextPanel::selectAtCursor() {
    const Draft& draft = document_.draft();
    if (!view_->hasFocus() || !draft.wellFormed()) {
        return;
    }
    const QTextCursor cursor = view_->textCursor();
    const Span span{offsetAt(draft.text(), cursor.selectionStart()), offsetAt(draft.text(), cursor.selectionEnd())};
    const Layout& known = document_.layout();
    std::vector<Path> paths;
    for (const Piece& piece : known.pieces) {
        if (const Span own = cursor.hasSelection() ? draft.spanOf(piece.path) : Span();
            own.begin < span.end && span.begin < own.end) {
            paths.push_back(piece.path);
        }
    }
    const Path path = draft.pathAt(span.begin);
    const Corner* corner = known.cornerAt(path);
    if (paths.size() < 2 && corner &&
        (corner->kind == Corner::Kind::Waypoint || corner->kind == Corner::Kind::Vertex)) {
        paths = {corner->path};
    } else if (const Piece* piece = known.pieceAt(path); piece && paths.empty()) {
        paths = {piece->path};
    }
    document_.select(std::move(paths));
}

void TextPanel::showRemarks() {
    if (!shown_) {
        return;
    }
    const std::string& text = document_.draft().text();
    const std::vector<Complaint>& remarks = document_.remarks();
    std::vector<CodeView::Mark> marks;
    for (const Complaint& remark : remarks) {
        if (remark.span && marks.size() < kMostMarks) {
            marks.push_back({view_->range(positionOf(text, remark.span->begin), positionOf(text, remark.span->end)),
                             remark.message, remark.grave});
        }
    }
    view_->setMarks(std::move(marks));

    QString words = document_.editable() ? tr("No faults") : QString();
    if (!remarks.empty()) {
        const Complaint& first = remarks.front();
        words = shortText(first.span ? tr("Line %1: %2").arg(first.line).arg(first.message) : first.message,
                          kLongestVerdict);
        words = remarks.size() == 1 ? words : tr("%1 (and %2 more: F8)").arg(words, countText(remarks.size() - 1));
    }
    verdict_->setText(words);
    verdict_->setCursor(remarks.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setThemedStyle(verdict_, QString("QLabel { padding: 3px 6px; border-top: 1px solid @line; %1 }")
                                 .arg(document_.fault() ? "color: @danger; background: @dangerWash;"
                                                        : "color: @muted; background: @chrome;"));
}

void TextPanel::reveal(Span span) {
    setShown(true);
    const QScopedValueRollback guard(busy_, true);
    const int position = positionOf(document_.draft().text(), span.begin);
    view_->setTextCursor(view_->range(position, position));
    view_->centerCursor();
    view_->activateWindow();
    view_->setFocus();
}

void TextPanel::goToFault() {
    setShown(true);
    const std::vector<CodeView::Mark>& marks = view_->marks();
    view_->setFocus();
    if (marks.empty()) {
        return;
    }
    const auto next = std::ranges::find_if(
        marks, [this](const auto& mark) { return mark.range.selectionStart() > view_->textCursor().position(); });
    const CodeView::Mark& mark = next == marks.end() ? marks.front() : *next;
    verdict_->setText(shortText(tr("Line %1: %2").arg(mark.range.blockNumber() + 1).arg(mark.words), kLongestVerdict));
    view_->setTextCursor(view_->range(mark.range.selectionStart(), mark.range.selectionStart()));
    view_->centerCursor();
}

void TextPanel::complete() {
    setShown(true);
    view_->setFocus();
    offerCompletions(true);
}

void TextPanel::offerCompletions(bool asked) {
    const std::string& text = document_.draft().text();
    const int position = view_->textCursor().position();
    const Completion completion = completionAt(text, offsetAt(text, position), document_.lastLayout());
    QList<std::pair<QString, QString>> choices;
    for (const Completion::Choice& choice : completion.choices) {
        choices.append({qText(choice.text), qText(choice.help)});
    }
    // A value may be whole already, though a longer name begins with it.
    const bool keys = !choices.isEmpty() && choices.front().first.endsWith(": ");
    view_->offer(choices, position - positionOf(text, completion.word.begin), asked || keys);
}

void TextPanel::find() {
    setShown(true);
    if (view_->textCursor().hasSelection()) {
        search_->setText(view_->textCursor().selectedText());
    }
    search_->show();
    search_->selectAll();
    search_->setFocus();
}

void TextPanel::search(bool onwards, bool backwards) {
    const QTextDocument& text = *view_->document();
    const QTextDocument::FindFlags way = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    const QTextCursor present = view_->textCursor();
    QTextCursor found =
        onwards ? text.find(search_->text(), present, way) : text.find(search_->text(), present.selectionStart());
    if (found.isNull()) {
        found = text.find(search_->text(), backwards ? text.characterCount() - 1 : 0, way);
    }
    setThemedStyle(search_, found.isNull() && !search_->text().isEmpty() ? "QLineEdit { color: @danger; }" : "");
    if (!found.isNull()) {
        view_->setTextCursor(found);
    }
}

bool TextPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == verdict_ && event->type() == QEvent::MouseButtonPress) {
        goToFault();
        return true;
    }
    if (watched != search_ || (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() != Qt::Key_Escape && key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) {
        return false;
    }
    event->accept();  // Or the window's shortcut would have it.
    if (event->type() == QEvent::KeyPress && key.key() == Qt::Key_Escape) {
        view_->setFocus();
        search_->hide();
    } else if (event->type() == QEvent::KeyPress) {
        search(true, key.modifiers().testFlag(Qt::ShiftModifier));
    }
    return true;
}

}  // namespace sandtable
