// The View menu's choices of theme and language, which the window remembers. For the window's thread.
#pragma once

#include <QObject>
#include <QTimer>

#include "ui/style/theme_choice.h"

class QMenu;

namespace sandtable {

class MainWindow;
class Preferences;

ThemeChoice rememberedTheme(const Preferences& preferences);
QString rememberedLanguage(const Preferences& preferences);

class AppearanceMenus : public QObject {
    Q_OBJECT

public:
    AppearanceMenus(MainWindow& window, QMenu& view);

    /// Whether the window has closed so that a new one, in another language, can take its place.
    bool wantsNewWindow() const { return reopening_; }

private:
    void addThemes(QMenu& menu);
    void addLanguages(QMenu& menu);
    void offerToReopen(const QString& language);
    void reopen();

    MainWindow& window_;
    bool reopening_ = false;
    QTimer closingWatch_;
};

}  // namespace sandtable
