#include "ui/window/appearance_menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QPushButton>

#include "ui/commands/form_dialog.h"
#include "ui/style/language.h"
#include "ui/window/main_window.h"

namespace sandtable {
namespace {

QAction* addOneOf(QMenu& menu, QActionGroup* group, const QString& name, const QString& text, bool chosen) {
    QAction* action = group->addAction(text);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(chosen);
    menu.addAction(action);
    return action;
}

}  // namespace

ThemeChoice rememberedTheme(const Preferences& preferences) {
    return themeChoiceFrom(preferences.value("theme").toString()).value_or(ThemeChoice::System);
}

QString rememberedLanguage(const Preferences& preferences) {
    return languageChoiceFrom(preferences.value("language").toString()).value_or(kSystemLanguage);
}

AppearanceMenus::AppearanceMenus(MainWindow& window, QMenu& view) : QObject(&window), window_(window) {
    addThemes(*view.addMenu(tr("&Theme")));
    addLanguages(*view.addMenu(tr("Lan&guage")));
    // Closing may ask about unsaved work. If the window outlasts the questions, the user has thought better of it.
    closingWatch_.setInterval(250);
    connect(&closingWatch_, &QTimer::timeout, this, [this] {
        if (window_.isVisible() && !QApplication::activeModalWidget()) {
            reopening_ = false;
            closingWatch_.stop();
        }
    });
}

void AppearanceMenus::addThemes(QMenu& menu) {
    auto* group = new QActionGroup(this);
    for (const auto& [each, text] : {std::pair{ThemeChoice::System, tr("Follow the &system")},
                                     {ThemeChoice::Light, tr("&Light")},
                                     {ThemeChoice::Dark, tr("&Dark")}}) {
        QAction* action = addOneOf(menu, group, "theme-" + themeChoiceName(each), text, each == themeChoice());
        connect(action, &QAction::triggered, this, [this, choice = each] {
            window_.preferences().set("theme", themeChoiceName(choice));
            chooseTheme(choice);
        });
    }
}

void AppearanceMenus::addLanguages(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const auto offer = [&](const QString& choice, const QString& text) {
        QAction* action = addOneOf(menu, group, "language-" + choice, text, choice == languageChoice());
        connect(action, &QAction::triggered, this, [this, choice] {
            window_.preferences().set("language", choice);
            if (languageFor(choice) != languageFor(languageChoice())) {
                offerToReopen(choice);
            }
        });
        return action;
    };
    offer(kSystemLanguage, tr("Follow the &system"));
    for (const Language& language : kLanguages) {
        offer(language.code, language.ownName)->setToolTip(tr("Show the interface in %1").arg(language.ownName));
    }
}

void AppearanceMenus::offerToReopen(const QString& language) {
    // Whoever picks a language may not read the present one.
    const QString present = languageChoice();
    useLanguage(language);
    auto* dialog = new FormDialog(tr("Change the language"), tr("Reopen now"), &window_);
    dialog->addNote(
        tr("The language changes when the window next opens. It can reopen now, with the same file at the "
           "same time."));
    dialog->ask([this, dialog] {
        dialog->answer({});
        reopen();
    });
    dialog->setWindowTitle(dialog->accessibleName());
    dialog->findChild<QPushButton*>("cancel")->setText(tr("Later"));
    dialog->findChild<QPushButton*>("confirm")->setFocus();
    useLanguage(present);
}

void AppearanceMenus::reopen() {
    reopening_ = true;
    closingWatch_.start();
    window_.close();
}

}  // namespace sandtable
