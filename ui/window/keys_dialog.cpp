#include "ui/window/keys_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

#include "ui/style/theme.h"
#include "ui/window/action_tips.h"
#include "ui/window/main_window.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

void addKeyRow(QTreeWidgetItem* group, const QString& words, const QString& keys, const QString& tip = {}) {
    auto* row = new QTreeWidgetItem(group, {words, keys});
    row->setToolTip(0, tip);
    row->setFont(1, themeFont(kTextPixels, QFont::Medium));
    row->setSizeHint(0, {0, 22});
}

}  // namespace

KeysDialog::KeysDialog(MainWindow& window) : QDialog(&window), list_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keys"));
    auto* search = new QLineEdit;
    search->setAccessibleName(tr("Find an action or a key"));
    search->setPlaceholderText(search->accessibleName());
    search->setClearButtonEnabled(true);
    list_->setAccessibleName(tr("Keys"));
    list_->setHeaderLabels({tr("Action"), tr("Key")});
    list_->setRootIsDecorated(false);
    list_->setItemsExpandable(false);
    list_->setIndentation(12);
    list_->setAlternatingRowColors(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->resizeSection(1, 190);

    for (const QAction* title : window.menuBar()->actions()) {
        addActionsOf(*title->menu(), addGroup(actionWords(title->text())));
    }
    for (const QDockWidget* dock : window.workspace().docks()) {
        QTreeWidgetItem* group = addGroup(tr("In the panel %1").arg(dock->windowTitle()));
        for (const QWidget* part : dock->findChildren<QWidget*>()) {
            addActionsOf(*part, group);
        }
    }
    addOtherKeys();
    list_->expandAll();
    filter({});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 14);
    column->setSpacing(10);
    column->addWidget(search);
    column->addWidget(list_);
    column->addWidget(plainLabel(tr("Keys without Ctrl work wherever the focus is, except in a text field."),
                                 themeFont(), theme().muted));
    column->addWidget(buttons);
    resize(560, 600);
    connect(search, &QLineEdit::textChanged, this, &KeysDialog::filter);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QTreeWidgetItem* KeysDialog::addGroup(const QString& title) {
    auto* group = new QTreeWidgetItem(list_, {title});
    group->setFont(0, themeFont(kTextPixels + 1, QFont::DemiBold));
    group->setSizeHint(0, {0, 28});
    return group;
}

void KeysDialog::addActionsOf(const QWidget& holder, QTreeWidgetItem* group) {
    for (const QAction* action : holder.actions()) {
        if (action->menu()) {
            addActionsOf(*action->menu(), group);
        } else if (!action->shortcut().isEmpty() && !action->text().isEmpty() && !listed_.contains(action)) {
            listed_ << action;
            QStringList keys;
            for (const QKeySequence& each : action->shortcuts()) {
                keys << each.toString(QKeySequence::NativeText);
            }
            addKeyRow(group, actionWords(action->text()), keys.join(tr("  or  ")), action->toolTip());
        }
    }
}

void KeysDialog::addOtherKeys() {
    QTreeWidgetItem* map = addGroup(tr("On the map"));
    addKeyRow(map, tr("Pan; with Shift, four times as far"), "← ↑ → ↓");
    addKeyRow(map, tr("Fit the scenario"), "Home");
    QTreeWidgetItem* timeline = addGroup(tr("On the timeline"));
    addKeyRow(timeline, tr("A little earlier, later"), "← →");
    addKeyRow(timeline, tr("A tick earlier, later"), "PgUp  PgDown");
    addKeyRow(timeline, tr("To the start, to the end"), "Home  End");
    QTreeWidgetItem* anywhere = addGroup(tr("Anywhere"));
    addKeyRow(anywhere, tr("Next control, previous control"), "Tab  Shift+Tab");
    addKeyRow(anywhere, tr("The actions for a row, the map or the timeline"), tr("Menu key"));
    addKeyRow(anywhere, tr("Copy a table's highlighted row"), "Ctrl+C");
    addKeyRow(anywhere, tr("Cancel a load or a seek; clear a filter"), "Esc");
}

void KeysDialog::filter(const QString& words) {
    for (int place = 0; place < list_->topLevelItemCount(); ++place) {
        QTreeWidgetItem* group = list_->topLevelItem(place);
        bool any = false;
        for (int index = 0; index < group->childCount(); ++index) {
            QTreeWidgetItem* row = group->child(index);
            const QString all = group->text(0) + '\n' + row->text(0) + '\n' + row->text(1);
            row->setHidden(!all.contains(words.trimmed(), Qt::CaseInsensitive));
            any = any || !row->isHidden();
        }
        group->setHidden(!any);
    }
}

}  // namespace sandtable
