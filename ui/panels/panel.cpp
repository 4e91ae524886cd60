#include "ui/panels/panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>
#include <memory>

#include "ui/panels/live_table.h"
#include "ui/session/session.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

class FilterField : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        if (!key || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
            return QLineEdit::event(event);
        }
        event->accept();  // Or the window's shortcut would have it.
        if (event->type() == QEvent::KeyPress) {
            clear();
            emit returnPressed();
        }
        return true;
    }
};

}  // namespace

Panel::Panel(Session& session) : session_(session), column_(new QVBoxLayout(this)) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    connect(&session, &Session::frameChanged, this, &Panel::refresh);
    connect(this, &Panel::outdated, this, &Panel::refresh, Qt::QueuedConnection);
    onThemeChange(this, [this] { emit outdated(); });
}

void Panel::setActive(bool active) {
    if (std::exchange(active_, active) != active) {
        ask();
        emit outdated();  // Not at once: while docks are being arranged, a covered tab is briefly in front.
    }
}

void Panel::refresh() {
    if (active_ && session_.frame()) {
        present(*session_.frame());
    }
}

void Panel::addBar(std::initializer_list<std::pair<QWidget*, int>> controls) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 3);
    bar->setSpacing(6);
    for (const auto& [control, stretch] : controls) {
        bar->addWidget(control, stretch);
    }
    column_->addLayout(bar);
}

void Panel::addTable(LiveTable* table, std::initializer_list<QWidget*> beside) {
    constexpr int kSideWidth = 150;
    auto* across = new QHBoxLayout;
    across->addWidget(table, 1);
    column_->addLayout(across, 1);
    if (beside.size() > 0) {
        auto* side = new QVBoxLayout;
        side->setContentsMargins(6, 6, 8, 0);
        side->setSpacing(6);
        for (QWidget* control : beside) {
            control->setFixedWidth(kSideWidth);
            side->addWidget(control);
        }
        side->addStretch();
        across->addLayout(side);
    }

    const auto subject = std::make_shared<EntityId>();
    connect(table, &LiveTable::picked, this, [this, table, subject](int row) {
        const std::uint64_t key = table->rows().key(row);
        *subject = table->rows().entity(row);
        table->choose(key);
        session_.select(*subject);
        table->choose(key);
    });
    connect(&session_, &Session::selectionChanged, this, [this, table, subject] {
        // The row stays picked while its entity goes and comes back with the passing of time.
        const EntityId selected = session_.selected();
        const bool gone = !selected && session_.frame() && !session_.frame()->alive(*subject);
        if (selected != *subject && !gone) {
            table->choose(std::nullopt);
        }
        refresh();
    });
}

QWidget* Panel::buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setObjectName("worded");
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return button;
}

QLineEdit* Panel::filterField(const QString& name) {
    auto* field = new FilterField;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setClearButtonEnabled(true);
    connect(field, &QLineEdit::returnPressed, this, &Panel::typed);
    connect(&session_, &Session::fileChanged, field, &QLineEdit::clear);
    return field;
}

}  // namespace sandtable
