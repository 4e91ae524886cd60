// What must hold of every action, panel and dialog, in every language. With SANDTABLE_GALLERY set to a folder, the
// Gallery tests also save there a picture of all that they check; scripts/gallery does that.
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <set>

#include <QtCore/qtestsupport_core.h>

#include "tests/ui/finish/tour.h"
#include "ui/map/map_view.h"
#include "ui/panels/why_panel.h"
#include "ui/style/theme_choice.h"
#include "ui/timeline/timeline.h"
#include "ui/window/action_tips.h"
#include "ui/window/keys_dialog.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

/// For a failure's message.
std::string whichWidget(const QWidget* widget) {
    QString words;
    for (int depth = 0; widget && depth < 3; ++depth, widget = widget->parentWidget()) {
        words += QString("%1 %2 '%3' / ")
                     .arg(widget->metaObject()->className(), widget->objectName(), widget->property("text").toString());
    }
    return words.toStdString();
}

/// What a user works, and not the parts that Qt builds it from.
QList<QWidget*> controlsOf(const QWidget& part) {
    QList<QWidget*> controls = part.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
        const QWidget* parent = each->parentWidget();
        const bool inner = each->focusProxy() || qobject_cast<const QComboBox*>(parent) ||
                           qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QTabBar*>(parent) ||
                           qobject_cast<const QLineEdit*>(parent) || qobject_cast<const QHeaderView*>(each) ||
                           qobject_cast<const QScrollBar*>(each) || each->objectName().startsWith("qt_") ||
                           qobject_cast<const QLabel*>(each);
        const bool works = each->focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(each);
        return inner || !works || !each->isVisible() || each->window() != part.window();
    });
    return controls;
}

void expectNames(const QWidget& part) {
    for (QWidget* control : controlsOf(part)) {
        EXPECT_NE(QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).trimmed(), "")
            << whichWidget(control);
    }
}

QString mnemonicOf(const QAction& entry) {
    return QKeySequence::mnemonic(entry.text()).toString();
}

class Audit : public Tour, public testing::WithParamInterface<const char*> {
protected:
    Audit() {
        startIn(GetParam());
        openBusyRun();
    }

    /// A button that Tab passes by must have a key or a menu entry that does the same.
    void expectReachable(const QWidget& part) const {
        const QList<QAction*> entries = menuEntries();
        for (const QWidget* control : controlsOf(part)) {
            const auto* tool = qobject_cast<const QToolButton*>(control);
            const auto* button = qobject_cast<const QAbstractButton*>(control);
            const bool listed = tool && entries.contains(tool->defaultAction());
            const bool byArrows = button && (button->autoExclusive() || button->group());
            EXPECT_TRUE((control->focusPolicy() & Qt::TabFocus) != 0 || listed || byArrows) << whichWidget(control);
        }
    }
};

INSTANTIATE_TEST_SUITE_P(In, Audit, testing::Values("en", "zh_CN"),
                         [](const auto& each) { return std::string(each.param); });

TEST_P(Audit, EveryMenuEntryHasATipThatSaysMoreThanItsWords) {
    const QList<QAction*> entries = menuEntries();
    ASSERT_GT(entries.size(), 100);
    for (const QAction* entry : entries) {
        QString more = entry->toolTip();
        more.remove(QAction(entry->text()).toolTip()).remove(actionWords(entry->text()));
        more.remove("(" + entry->shortcut().toString(QKeySequence::NativeText) + ")");
        // A disabled line with no name only says why its menu is empty.
        const bool remark = !entry->isEnabled() && entry->objectName().isEmpty();
        EXPECT_TRUE(remark || !more.trimmed().isEmpty())
            << entry->text().toStdString() << " (" << entry->objectName().toStdString() << ") needs a whatsThis";
    }
}

TEST_P(Audit, WhatIsOnAToolBarOrHasAKeyIsInAMenu) {
    const QList<QAction*> entries = menuEntries();
    for (const QWidget* holder : QApplication::allWidgets()) {
        for (const QAction* each : holder->actions()) {
            // A key of one panel alone is in that panel's own menu.
            const bool key = !each->shortcut().isEmpty() && each->shortcutContext() == Qt::WindowShortcut;
            const bool tool = qobject_cast<const QToolBar*>(holder) && !each->text().isEmpty() && !each->menu();
            EXPECT_TRUE(!(key || tool) || entries.contains(each)) << each->text().toStdString();
        }
    }
}

TEST_P(Audit, NoKeyMeansTwoThings) {
    action("edit-mode")->trigger();  // Which enables the most.
    std::map<QString, const QAction*> owners;
    for (const QAction* entry : menuEntries()) {
        const bool everywhere = entry->isEnabled() && entry->shortcutContext() == Qt::WindowShortcut;
        for (const QKeySequence& keys : everywhere ? entry->shortcuts() : QList<QKeySequence>()) {
            const QAction* owner = owners.emplace(keys.toString(), entry).first->second;
            EXPECT_EQ(owner, entry) << keys.toString().toStdString() << ": " << owner->text().toStdString() << " and "
                                    << entry->text().toStdString();
        }
    }
    const auto expectDistinctLetters = [](const QWidget& menu) {
        std::set<QString> letters;
        for (const QAction* entry : menu.actions()) {
            EXPECT_TRUE(!entry->isVisible() || mnemonicOf(*entry).isEmpty() ||
                        letters.insert(mnemonicOf(*entry)).second)
                << "its menu has that letter already: " << entry->text().toStdString();
        }
    };
    expectDistinctLetters(*window_->menuBar());
    for (const QMenu* menu : menus()) {
        expectDistinctLetters(*menu);
    }
}

TEST_P(Audit, EveryControlHasANameAndCanBeReachedByKeys) {
    const auto check = [this](const QString& /*name*/, const QWidget& part) {
        if (!qobject_cast<const QFileDialog*>(&part)) {  // That one is Qt's, or the desktop's.
            expectNames(part);
            expectReachable(part);
        }
    };
    check({}, *window_);
    forEachPanel(check);
    int dialogs = 0;
    forEachDialog([&](const QString& name, const QWidget& dialog) {
        ++dialogs;
        EXPECT_NE(dialog.windowTitle(), "");
        check(name, dialog);
    });
    EXPECT_GE(dialogs, 20);
    action("edit-mode")->trigger();
    check({}, *window_);
    forEachPanel(check);
    start();
    check({}, *window_);
}

TEST_P(Audit, F6ReachesEveryPanelAndComesBackToTheMap) {
    QWidget& map = window_->workspace().map();
    const auto reaches = [&](const QWidget& part, Qt::KeyboardModifiers modifiers) {
        map.setFocus();
        bool reached = false;
        for (int presses = 0; presses < 20 && (presses == 0 || !map.hasFocus()); ++presses) {
            press(Qt::Key_F6, modifiers);
            reached = reached || part.hasFocus() || part.isAncestorOf(QApplication::focusWidget());
        }
        return reached && map.hasFocus();
    };
    forEachPanel([&](const QString& /*name*/, const QWidget& dock) {
        EXPECT_TRUE(reaches(dock, {}));
        EXPECT_TRUE(reaches(dock, Qt::ShiftModifier));
    });
    EXPECT_TRUE(reaches(window_->timeline(), {}));
    EXPECT_TRUE(reaches(*find<QToolBar>("controls"), {}));
}

TEST_P(Audit, F1ListsEveryKeyOfTheMenusAndFindsOne) {
    window_->workspace().map().setFocus();
    press(Qt::Key_F1);
    const auto* dialog = window_->findChild<KeysDialog*>();
    ASSERT_TRUE(dialog);
    const auto listed = [dialog] {
        std::multimap<QString, QString> rows;
        for (QTreeWidgetItemIterator row(dialog->findChild<QTreeWidget*>(), QTreeWidgetItemIterator::NotHidden); *row;
             ++row) {
            if ((*row)->parent()) {
                rows.emplace((*row)->text(0), (*row)->text(1));
            }
        }
        return rows;
    };
    const auto all = listed();
    for (const QAction* entry : menuEntries()) {
        const auto [first, last] = all.equal_range(actionWords(entry->text()));
        const QString key = entry->shortcut().toString(QKeySequence::NativeText);
        EXPECT_TRUE(key.isEmpty() ||
                    std::any_of(first, last, [&](const auto& row) { return row.second.contains(key); }))
            << entry->text().toStdString();
    }
    QTest::keyClicks(dialog->findChild<QLineEdit*>(), "shift+f9");
    EXPECT_THAT(listed(), testing::ElementsAre(testing::Pair(actionWords(action("breakpoints")->text()), "Shift+F9")));
}

TEST_F(Tour, AnEmptyListSaysWhatWillAppearInIt) {
    open("duration: 1 min\n");
    int empty = 0;
    forEachPanel([&](const QString& /*name*/, const QWidget& dock) {
        for (const QAbstractItemView* view : dock.findChildren<QAbstractItemView*>()) {
            if (view->isVisible() && !qobject_cast<const QHeaderView*>(view) && view->model()->rowCount() == 0) {
                ++empty;
                const auto* live = qobject_cast<const LiveTable*>(view);
                EXPECT_NE(live ? live->placeholder() : view->accessibleDescription(), "") << whichWidget(view);
            }
        }
    });
    EXPECT_GE(empty, 6);
}

TEST_F(Tour, InChineseNoMenuTitleOrNameIsLeftInEnglish) {
    startIn("zh_CN");
    open("name: 港口\nentities: [{name: 船, side: 蓝方, position: [0, 0]}]\n");
    const auto expectChinese = [](const QString& text) {
        static const QRegularExpression kEnglish("[A-Za-z]{2,} [a-z]{2,}|^[A-Z][a-z]{2,}…?$");
        static const QRegularExpression kChinese("\\p{Han}");
        const QString words = actionWords(text);
        EXPECT_TRUE(words.contains(kChinese) || !words.contains(kEnglish) || words == "English") << text.toStdString();
    };
    for (const QAction* entry : menuEntries()) {
        // The examples and the recent files have names of their own.
        if (!entry->objectName().isEmpty()) {
            expectChinese(entry->text());
            expectChinese(entry->toolTip().section('\n', -1));
        }
    }
    for (const QMenu* menu : menus()) {
        expectChinese(menu->title());
    }
    forEachPanel([&](const QString& /*name*/, const QWidget& dock) {
        expectChinese(dock.windowTitle());
        for (const QWidget* part : dock.findChildren<QWidget*>()) {
            expectChinese(part->accessibleName());
            if (qobject_cast<const QToolButton*>(part)) {
                EXPECT_FALSE(part->property("text").toString().contains(QRegularExpression(R"(\(\w\)$)")))
                    << whichWidget(part) << "shows a menu's letter";
            }
            expectChinese(part->property("placeholderText").toString());
        }
    });
}

TEST_F(Tour, TheWhyPanelIsWiderWhileItShowsAChain) {
    startIn("en");
    auto* entities = find<QDockWidget>("entities");
    openExample("solent-patrol", 25min);
    const int usual = entities->width();
    window_->findChild<WhyPanel*>()->explain(frame().log.written());
    EXPECT_TRUE(eventually([&] { return find<QDockWidget>("why")->width() >= usual + 100; }));
    EXPECT_GE(window_->workspace().map().width(), 400);
    bringForward(*entities);
    EXPECT_TRUE(eventually([&] { return entities->width() == usual; }));
}

class Gallery : public Tour, public testing::WithParamInterface<std::tuple<const char*, const char*>> {
protected:
    Gallery() {
        chooseTheme(*themeChoiceFrom(std::get<0>(GetParam())));
        startIn(std::get<1>(GetParam()));
    }

    /// Checks that it fits a small screen and that no words are cut off, and saves its picture if that is asked for.
    void look(const QString& name, QWidget& part) const {
        SCOPED_TRACE(name.toStdString());
        if (!folderForPictures_.isEmpty()) {
            QTest::qWait(qobject_cast<QDialog*>(&part) ? 400 : 100);  // For previews, which nothing announces.
            const auto [colours, language] = GetParam();
            const QString folder = folderForPictures_ + '/' + colours + '-' + language;
            EXPECT_TRUE(QDir().mkpath(folder) && part.grab().save(folder + '/' + name + ".png"));
        }
        EXPECT_LE(part.width(), 1280);
        EXPECT_LE(part.height(), 720);
        for (const QWidget* each : part.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(each);
            // Some labels hold a user's words, and are meant to give way.
            const bool yields =
                each->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored || each->minimumWidth() == 1;
            EXPECT_FALSE(each->inherits("QToolBarExtension") && each->isVisible()) << "a tool bar overflows";
            if (!each->isVisible() || each->property("text").toString().isEmpty()) {
                continue;
            }
            if (label && label->wordWrap()) {
                EXPECT_GE(label->height(), label->heightForWidth(label->width())) << whichWidget(each);
            } else if (!yields && (label || qobject_cast<const QAbstractButton*>(each))) {
                EXPECT_GE(each->width(), each->minimumSizeHint().width()) << whichWidget(each);
            }
        }
    }

    Visit lookAs(const QString& kind) const {
        return [this, kind](const QString& name, QWidget& part) { look(kind + '-' + name, part); };
    }

    QString folderForPictures_ = qEnvironmentVariable("SANDTABLE_GALLERY");
};

INSTANTIATE_TEST_SUITE_P(In, Gallery,
                         testing::Combine(testing::Values("light", "dark"), testing::Values("en", "zh_CN")),
                         [](const auto& each) {
                             return std::string(std::get<0>(each.param)) + '_' + std::get<1>(each.param);
                         });

TEST_P(Gallery, EverythingFitsASmallScreenWithNoWordsCutOff) {
    look("window-start", *window_);
    open("duration: 1 min\n");
    look("window-empty", *window_);
    forEachPanel(lookAs("empty"));

    start();
    openExample("airport-arrivals", 40min);
    bringForward(*find<QDockWidget>("lines"));
    action("layer-legend")->trigger();
    look("window-airport", *window_);
    session().open({.file = write("faulty.yaml", "entities:\n  - {name: Boat, positon: [0, 0], speed: 3 kg}\n")});
    ASSERT_TRUE(eventually([&] { return !find<QDockWidget>("problems")->visibleRegion().isEmpty(); }));
    settle();
    look("window-faults", *window_);

    start();
    openBusyRun();
    look("window-busy", *window_);
    forEachPanel(lookAs("panel"));
    int number = 100;
    for (QMenu* menu : menus()) {
        menu->adjustSize();
        look("menu-" + QString::number(++number), *menu);
    }
    forEachDialog([this](const QString& name, QWidget& dialog) {
        if (name == "open" || !qobject_cast<QFileDialog*>(&dialog)) {  // The others look the same.
            look("dialog-" + name, dialog);
        }
    });

    start();
    openExample("solent-patrol", 25min);
    action("edit-mode")->trigger();
    session().goTo(25min, "Alert");
    ASSERT_TRUE(eventually([&] { return selectedName() == "Alert"; }));
    settle();
    look("window-editing", *window_);
    forEachPanel(lookAs("editing"));
}

}  // namespace
}  // namespace sandtable
