#include "ui/editor/forms/value_edit.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <algorithm>

#include "core/formats/units.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr int kArrowWidth = 20;
constexpr std::size_t kMostOffers = 24;

/// From the left edge to the text: the border, the padding and Qt's own margin.
constexpr int kTextInset = 7;

}  // namespace

ValueEdit::ValueEdit() {
    setMaxLength(std::numeric_limits<int>::max());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Grey alone hardly tells what a type or a default gives from what is written.
    const auto slant = [this] {
        QFont face = themeFont();
        face.setItalic(text().isEmpty());
        setFont(face);
    };
    connect(this, &QLineEdit::textChanged, this, slant);
    slant();
}

void ValueEdit::showValue(const QString& text, const QString& unit, Offers offers) {
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
    unit_ = unit;
    offers_ = std::move(offers);
    setTextMargins(0, 0, offers_ ? kArrowWidth - 6 : 0, 0);
}

QRect ValueEdit::arrow() const {
    return offers_ ? QRect(width() - kArrowWidth - 1, 0, kArrowWidth, height()) : QRect();
}

void ValueEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    if (!unit_.isEmpty() && parseNumber(text().toStdString())) {
        painter.setPen(theme().muted);
        const int left = kTextInset + fontMetrics().horizontalAdvance(text().trimmed() + " ");
        painter.drawText(rect().adjusted(left, 0, -arrow().width(), 0), Qt::AlignVCenter, unit_);
    }
    if (offers_) {
        themeIcon("down", theme().muted).paint(&painter, arrow().adjusted(4, 0, -4, 0));
    }
}

void ValueEdit::keyPressEvent(QKeyEvent* event) {
    if (offers_ && event->key() == Qt::Key_Down) {
        offer();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void ValueEdit::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && arrow().contains(event->pos())) {
        offer();
    } else {
        QLineEdit::mousePressEvent(event);
    }
}

void ValueEdit::mouseMoveEvent(QMouseEvent* event) {
    QLineEdit::mouseMoveEvent(event);
    setCursor(arrow().contains(event->pos()) ? Qt::ArrowCursor : Qt::IBeamCursor);
}

void ValueEdit::contextMenuEvent(QContextMenuEvent* event) {
    pop(createStandardContextMenu(), event->globalPos());
}

void ValueEdit::offer() {
    std::vector<FormOffer> offers = offers_(text().trimmed());
    const auto differs = [&](const FormOffer& each) {
        return !each.text.contains(text().trimmed(), Qt::CaseInsensitive);
    };
    if (isModified() && unit_.isEmpty() && !std::ranges::all_of(offers, differs)) {
        std::erase_if(offers, differs);
    }
    auto* menu = new QMenu(this);
    menu->setAccessibleName(accessibleName());
    menu->setMinimumWidth(width());
    for (std::size_t index = 0; index < std::min(offers.size(), kMostOffers); ++index) {
        menu->addAction(plainMenuText(offers[index].label), this, [this, value = offers[index].text] {
            setText(value);
            setModified(true);
            emit picked();
        });
    }
    if (offers.empty() || offers.size() > kMostOffers) {
        menu->addAction(offers.empty() ? tr("The scenario has none yet") : tr("Type a part of a name to see others"))
            ->setEnabled(false);
    }
    pop(menu, mapToGlobal(rect().bottomLeft()));
}

void ValueEdit::pop(QMenu* menu, const QPoint& at) {
    offering_ = true;
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(menu, &QMenu::aboutToHide, this, [this] { offering_ = false; });
    menu->popup(at);
}

}  // namespace sandtable
