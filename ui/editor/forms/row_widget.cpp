#include "ui/editor/forms/row_widget.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTimer>
#include <QToolButton>
#include <algorithm>

#include "ui/editor/forms/value_edit.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kRowMargin = 8;
constexpr int kRowIndent = 10;
constexpr int kRowHeight = 24;
constexpr int kLabelWidth = 78;
constexpr int kProseHeight = 62;
constexpr int kProseRestMilliseconds = 1000;

/// A title, and a summary in what room is left.
void drawCaption(QPainter& painter, QRect room, const FormRow& row, const QColor& colour, QFont::Weight weight) {
    painter.setFont(themeFont(kTextPixels, weight));
    painter.setPen(colour);
    const QString title = painter.fontMetrics().elidedText(row.label, Qt::ElideRight, room.width());
    painter.drawText(room, Qt::AlignVCenter, title);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(title) + kRowMargin);
    painter.setFont(themeFont());
    painter.setPen(theme().muted);
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(row.text, Qt::ElideRight, room.width()));
}

/// The face of a card or a link.
class CaptionButton : public QAbstractButton {
public:
    explicit CaptionButton(const FormRow& row) : row_(row) {
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::StrongFocus);
        setFixedHeight(kRowHeight);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool card = row_.kind == FormRow::Kind::Card;
        painter.setPen(hasFocus() ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter.setBrush(underMouse() ? QBrush(theme().accentWash) : card ? QBrush(theme().chrome) : QBrush());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        drawCaption(painter, rect().adjusted(card ? 20 : 4, 0, -4, 0), row_, card ? theme().text : theme().accent,
                    QFont::Medium);
        if (card) {
            painter.translate(10, height() / 2.0);
            painter.rotate(row_.press.unfold->second ? -90 : 0);
            painter.setPen(QPen(theme().muted, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF({{-3, -1.5}, {0, 1.5}, {3, -1.5}}));
        }
    }

private:
    const FormRow& row_;
};

class CaptionLabel : public QWidget {
public:
    explicit CaptionLabel(const FormRow& row) : row_(row) { setFixedHeight(kRowHeight); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const bool minor = row_.depth > 0 && !row_.strong;
        drawCaption(painter, rect(), row_, minor ? theme().muted : theme().text,
                    row_.strong ? QFont::Medium : QFont::DemiBold);
    }

private:
    const FormRow& row_;
};

class ActionKeys : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool enter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
        auto* button = qobject_cast<QAbstractButton*>(watched);
        if (event->type() == QEvent::ShortcutOverride &&
            (enter || key->keyCombination() == QKeyCombination(Qt::Key_Space))) {
            event->accept();
            return true;
        }
        if (enter && button) {
            button->click();
        }
        return enter && button;
    }
};

}  // namespace

void keepActionKeys(QWidget* control) {
    control->installEventFilter(new ActionKeys(control));
}

RowWidget::RowWidget(FormRow row, Desk desk, QWidget* parent)
    : QWidget(parent), row_(std::move(row)), desk_(std::move(desk)) {
    auto* lines = new QVBoxLayout(this);
    const bool section = row_.kind == FormRow::Kind::Heading && row_.depth == 0 && !row_.strong;
    lines->setContentsMargins(kRowMargin + row_.depth * kRowIndent, section ? 7 : 1, kRowMargin / 2, 1);
    lines->setSpacing(1);
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    lines->addLayout(line);
    if (row_.rename) {
        name_ = new ValueEdit;
        name_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        name_->setFixedWidth(kLabelWidth);
        name_->installEventFilter(this);
        line->addWidget(name_);
    } else if (row_.isField()) {
        label_ = plainLabel({}, themeFont(kTextPixels, row_.strong ? QFont::Medium : QFont::Normal),
                            row_.strong ? theme().text : theme().muted);
        label_->setWordWrap(true);
        label_->setFixedWidth(kLabelWidth);
        label_->setMinimumHeight(kRowHeight);
        line->addWidget(label_, 0, Qt::AlignTop);
    }
    control_ = makeControl();
    control_->installEventFilter(this);
    line->addWidget(control_, 1);
    for (const FormCommand& command : row_.buttons) {
        const std::size_t index = buttons_.size();
        QToolButton* button = buttons_.emplace_back(new QToolButton);
        button->setIcon(themeIcon(command.icon, theme().muted));
        button->setIconSize({14, 14});
        button->setFixedSize(22, kRowHeight);
        button->setFocusPolicy(Qt::StrongFocus);
        connect(button, &QToolButton::clicked, this,
                [this, index, button] { desk_.run(FormCommand(row_.buttons[index]), button); });
        line->addWidget(button, 0, Qt::AlignTop);
    }
    std::ranges::for_each(controls(), keepActionKeys);
    setRow(row_);
}

QWidget* RowWidget::makeControl() {
    switch (row_.kind) {
        case FormRow::Kind::Heading:
            return new CaptionLabel(row_);
        case FormRow::Kind::Card:
        case FormRow::Kind::Link: {
            auto* button = new CaptionButton(row_);
            connect(button, &QAbstractButton::clicked, this, [this] { desk_.run(FormCommand(row_.press), control_); });
            return button;
        }
        case FormRow::Kind::Hint: {
            QLabel* hint = plainLabel({}, themeFont(), theme().rival);
            hint->setWordWrap(true);
            return hint;
        }
        case FormRow::Kind::Prose: {
            auto* prose = new QPlainTextEdit;
            prose->setTabChangesFocus(true);
            prose->setFixedHeight(kProseHeight);
            prose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            setThemedStyle(
                prose,
                "QPlainTextEdit { background: @surface; border: 1px solid @line; border-radius: 4px; padding: 0 2px; }"
                "QPlainTextEdit:focus { border-color: @accent; }");
            auto* rest = new QTimer(prose);
            rest->setSingleShot(true);
            rest->setInterval(kProseRestMilliseconds);
            connect(prose, &QPlainTextEdit::textChanged, rest, qOverload<>(&QTimer::start));
            connect(rest, &QTimer::timeout, this, &RowWidget::writeAtRest);
            return prose;
        }
        case FormRow::Kind::Flag: {
            auto* box = new QCheckBox;
            connect(box, &QCheckBox::clicked, this,
                    [this](bool on) { write(row_.write, on ? "true" : "false", control_); });
            return box;
        }
        case FormRow::Kind::Choice: {
            auto* box = new QComboBox;
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            box->setFocusPolicy(Qt::StrongFocus);
            box->setMaxVisibleItems(12);
            connect(box, &QComboBox::activated, this, [this, box] {
                if (box->currentData().toString() != row_.text) {
                    write(row_.write, box->currentData().toString(), box);
                }
            });
            return box;
        }
        case FormRow::Kind::Line:
            break;
    }
    auto* edit = new ValueEdit;
    connect(edit, &ValueEdit::picked, this, &RowWidget::commit);
    return edit;
}

bool RowWidget::suits(const FormRow& row) const {
    return row.id == row_.id && row.kind == row_.kind && row.depth == row_.depth && row.strong == row_.strong &&
           !row.rename == !row_.rename &&
           std::ranges::equal(row.buttons, row_.buttons, {}, &FormCommand::icon, &FormCommand::icon);
}

void RowWidget::setRow(FormRow row) {
    row_ = std::move(row);
    if (label_) {
        label_->setText(row_.label);
        label_->setToolTip(plainTip(row_.tip));
    }
    if (name_) {
        name_->setObjectName(qText(row_.id) + ":name");
        name_->setAccessibleName(tr("Name of %1").arg(row_.label));
        name_->setToolTip(plainTip(name_->accessibleName()));
        name_->showValue(row_.label, {}, {});
    }
    control_->setObjectName(qText(row_.id));
    control_->setAccessibleName(row_.label);
    control_->setToolTip(plainTip(row_.tip));
    fillControl();
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const FormCommand& command = row_.buttons[index];
        buttons_[index]->setObjectName(qText(command.name));
        buttons_[index]->setAccessibleName(command.text);
        buttons_[index]->setToolTip(plainTip(command.tip));
        buttons_[index]->setEnabled(command.possible());
    }
    showRemark();
    update();
}

void RowWidget::fillControl() {
    if (auto* edit = qobject_cast<ValueEdit*>(control_)) {
        edit->showValue(row_.text, row_.unit, row_.offers);
        edit->setPlaceholderText(row_.placeholder);
    } else if (auto* prose = qobject_cast<QPlainTextEdit*>(control_)) {
        if (!typing() && prose->toPlainText().trimmed() != row_.text.trimmed()) {
            prose->setPlainText(row_.text);
        }
    } else if (auto* flag = qobject_cast<QCheckBox*>(control_)) {
        flag->setChecked(row_.text == "true");
    } else if (auto* box = qobject_cast<QComboBox*>(control_)) {
        box->clear();
        for (const FormOffer& choice : row_.offers({})) {
            box->addItem(choice.label, choice.text);
        }
        box->setCurrentIndex(box->findData(row_.text));
    } else if (auto* hint = qobject_cast<QLabel*>(control_)) {
        hint->setText(row_.label);
    }
}

void RowWidget::showRemark() {
    const QString text = refusal_.isEmpty() ? row_.remark : refusal_;
    const bool grave = !refusal_.isEmpty() || row_.grave;
    control_->setAccessibleDescription(text);
    if (!remark_ && text.isEmpty()) {
        return;
    }
    if (!remark_) {
        remark_ = new QLabel;
        remark_->setTextFormat(Qt::PlainText);
        remark_->setFont(themeFont(kTextPixels - 1));
        remark_->setWordWrap(true);
        remark_->setObjectName(qText(row_.id) + ":remark");
        layout()->addWidget(remark_);
    }
    setThemedStyle(
        remark_, QString("QLabel { border-radius: 4px; padding: 3px; %1 }")
                     .arg(grave ? "color: @danger; background: @dangerWash;" : "color: @rival; background: @chrome;"));
    remark_->setText(text);
    remark_->setHidden(text.isEmpty());
}

bool RowWidget::typing() const {
    const auto* edit = qobject_cast<QLineEdit*>(control_);
    const auto* prose = qobject_cast<QPlainTextEdit*>(control_);
    return (edit && edit->isModified()) || (prose && prose->document()->isModified()) || (name_ && name_->isModified());
}

void RowWidget::write(const FormRow::Writer& writer, const QString& typed, QWidget* control) {
    const auto markTyped = [control](bool modified) {
        if (auto* edit = qobject_cast<QLineEdit*>(control)) {
            edit->setModified(modified);
        } else if (auto* prose = qobject_cast<QPlainTextEdit*>(control)) {
            prose->document()->setModified(modified);
        }
    };
    markTyped(false);
    const bool same = control == name_ ? typed == row_.label : typed == row_.text && !row_.mixed;
    // The desk shows the document anew, which replaces the row.
    refusal_ = same ? QString() : desk_.write(FormRow(row_), FormRow::Writer(writer), typed);
    markTyped(!refusal_.isEmpty());
    if (!retired_) {
        setRow(row_);
    }
}

std::optional<RowWidget::Typed> RowWidget::pending() const {
    if (retired_ || !typing()) {
        return std::nullopt;
    }
    if (name_ && name_->isModified()) {
        return Typed{row_, row_.rename, name_->text().trimmed()};
    }
    const auto* prose = qobject_cast<QPlainTextEdit*>(control_);
    return Typed{row_, row_.write,
                 (prose ? prose->toPlainText() : qobject_cast<QLineEdit*>(control_)->text()).trimmed()};
}

void RowWidget::commit() {
    if (const std::optional<Typed> typed = pending()) {
        write(typed->writer, typed->text, name_ && name_->isModified() ? name_ : control_);
    }
}

/// What is empty or not yet right waits, without complaint.
void RowWidget::writeAtRest() {
    if (const std::optional<Typed> typed = pending(); typed && !typed->text.isEmpty()) {
        const bool refusedBefore = !refusal_.isEmpty();
        commit();
        if (!refusedBefore && !retired_) {
            refusal_.clear();
            showRemark();
        }
    }
}

void RowWidget::revert() {
    refusal_.clear();
    for (QLineEdit* edit : findChildren<QLineEdit*>()) {
        edit->setModified(false);
    }
    if (auto* prose = qobject_cast<QPlainTextEdit*>(control_)) {
        prose->document()->setModified(false);
    }
    setRow(row_);
}

void RowWidget::retire() {
    retired_ = true;
    hide();
    setParent(nullptr);
    deleteLater();
}

std::vector<QWidget*> RowWidget::controls() const {
    std::vector<QWidget*> all{name_, control_};
    all.insert(all.end(), buttons_.begin(), buttons_.end());
    std::erase_if(all, [](const QWidget* each) { return !each || each->focusPolicy() == Qt::NoFocus; });
    return all;
}

void RowWidget::enter(bool name) {
    const std::vector<QWidget*> all = controls();
    if (!all.empty()) {
        QWidget* entrance = name_ && !name ? control_ : all.front();
        entrance->setFocus(Qt::OtherFocusReason);
        if (auto* edit = qobject_cast<QLineEdit*>(entrance)) {
            edit->selectAll();
        }
    }
}

bool RowWidget::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        const auto* edit = qobject_cast<ValueEdit*>(watched);
        if (reason != Qt::ActiveWindowFocusReason && !(edit && edit->offering())) {
            commit();
        }
    } else if (event->type() == QEvent::Wheel && row_.kind == FormRow::Kind::Choice) {
        event->ignore();  // The wheel scrolls the form, and changes nothing.
        return true;
    } else if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        auto* key = static_cast<QKeyEvent*>(event);
        const bool pressed = event->type() == QEvent::KeyPress;
        const bool enter = (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
                           (row_.kind != FormRow::Kind::Prose || key->modifiers().testFlag(Qt::ControlModifier));
        if (!pressed && row_.isField() && !typing() &&
            (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            event->ignore();  // With nothing typed, they are the document's.
            return true;
        }
        if (typing() && (enter || key->key() == Qt::Key_Escape)) {
            event->accept();
            if (pressed) {
                enter ? commit() : revert();
            }
            return true;
        }
        if (!pressed && typing() && key->matches(QKeySequence::Save)) {
            commit();
        }
    }
    return false;
}

void RowWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int level = 0; level < row_.depth; ++level) {
        painter.fillRect(kRowMargin + level * kRowIndent + 2, 0, 1, height(), theme().line);
    }
    if (row_.kind == FormRow::Kind::Heading && row_.depth == 0 && !row_.strong && y() > kRowMargin) {
        painter.fillRect(0, 4, width(), 1, theme().line);
    }
}

}  // namespace sandtable
