#include "ui/editor/forms/row_list.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollBar>
#include <algorithm>
#include <map>

namespace sandtable {

RowList::RowList(RowWidget::Desk desk) : desk_(std::move(desk)) {
    auto* sheet = new QWidget;
    column_ = new QVBoxLayout(sheet);
    column_->setContentsMargins(0, 4, 0, 6);
    column_->setSpacing(0);
    column_->addStretch(1);
    setWidget(sheet);
    sheet->setBackgroundRole(QPalette::Base);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

RowList::~RowList() {
    // A field that loses the focus as the window goes must not write.
    for (RowWidget* row : std::exchange(rows_, {})) {
        row->retire();
        delete row;
    }
}

void RowList::setRows(std::vector<FormRow> rows, bool afresh) {
    const auto focused = std::ranges::find_if(
        rows_, [](const RowWidget* row) { return row->isAncestorOf(QApplication::focusWidget()); });
    RowWidget* hadFocus = focused == rows_.end() ? nullptr : *focused;
    const std::size_t focusIndex = focused - rows_.begin();
    std::multimap<std::string, RowWidget*> spare;
    for (RowWidget* row : rows_) {
        spare.emplace(row->row().id, row);
    }
    const std::vector<RowWidget*> before = std::exchange(rows_, {});
    for (FormRow& row : rows) {
        const auto old = afresh ? spare.end() : spare.find(row.id);
        if (old != spare.end() && old->second->suits(row)) {
            rows_.emplace_back(spare.extract(old).mapped())->setRow(std::move(row));
        } else {
            rows_.push_back(new RowWidget(std::move(row), desk_, widget()));
        }
    }
    if (rows_ == before) {
        return;
    }
    const bool focusGoes = hadFocus && std::ranges::count(rows_, hadFocus) == 0;
    for (const auto& [id, row] : spare) {
        row->retire();
    }
    layOut();
    if (afresh) {
        verticalScrollBar()->setValue(0);
    }
    if (focusGoes && !rows_.empty()) {
        // The row that took its place, or the nearest above.
        std::size_t index = afresh ? 0 : std::min(focusIndex, rows_.size() - 1);
        while (index > 0 && rows_[index]->controls().empty()) {
            --index;
        }
        rows_[index]->enter(false);
    }
}

void RowList::layOut() {
    QWidget* previous = this;
    for (int index = 0; index < std::ssize(rows_); ++index) {
        RowWidget* row = rows_[index];
        if (column_->itemAt(index)->widget() != row) {
            column_->removeWidget(row);
            column_->insertWidget(index, row);
            row->show();
        }
        for (QWidget* control : row->controls()) {
            if (previous != this) {
                setTabOrder(previous, control);
            }
            previous = control;
        }
    }
}

void RowList::commit() {
    const auto focused = std::ranges::find_if(
        rows_, [this](const RowWidget* row) { return row->isAncestorOf(window()->focusWidget()); });
    if (focused != rows_.end()) {
        (*focused)->commit();
    }
}

std::optional<RowWidget::Typed> RowList::pending() const {
    const auto focused = std::ranges::find_if(
        rows_, [this](const RowWidget* row) { return row->isAncestorOf(window()->focusWidget()); });
    return focused == rows_.end() ? std::nullopt : (*focused)->pending();
}

bool RowList::reveal(const Path& part, bool focus) {
    std::vector<RowWidget*> within;
    std::ranges::copy_if(rows_, std::back_inserter(within),
                         [&](const RowWidget* each) { return each->row().path && each->row().path->within(part); });
    const auto field = std::ranges::find_if(within, [](const RowWidget* each) { return each->row().isField(); });
    if (within.empty() || (focus && field == within.end() && within.front()->row().kind == FormRow::Kind::Link)) {
        return false;
    }
    // New rows have no place until the layouts have run.
    for (int pass = 0; pass < 2; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    ensureVisible(0, within.back()->geometry().bottom(), 0, 4);
    ensureVisible(0, within.front()->y(), 0, 4);
    if (focus) {
        (field == within.end() ? within.front() : *field)->enter(true);
    }
    return true;
}

}  // namespace sandtable
