// Walks the real window with no list of its parts, so that a new panel, menu or dialog is visited too.
#pragma once

#include "tests/ui/window/window_fixture.h"

class QDockWidget;

namespace sandtable {

class Tour : public WindowTest {
protected:
    /// With a name that suits a file and is the same in every language.
    using Visit = std::function<void(const QString& name, QWidget& part)>;

    void TearDown() override;

    /// Starts again in that language, with the real examples on the start page.
    void startIn(const QString& language);
    void openExample(const QString& name, Time at);

    /// Gives most panels something to show, and enables most actions: an entity and an event are picked, a cause is
    /// traced, and a second branch is compared with the first.
    void openBusyRun();

    QAction* action(const QString& name) const;

    /// The menu bar's menus, and all within them, as they are when they open.
    QList<QMenu*> menus() const;

    /// Without separators and the titles of menus.
    QList<QAction*> menuEntries() const;

    void bringForward(QDockWidget& dock);
    void forEachPanel(const Visit& visit);

    /// Of a busy run. Those that an enabled entry with "…" opens, then those that only come in answer to something
    /// else.
    void forEachDialog(const Visit& visit);

private:
    void pickEvent();
    void visitDialog(const QString& name, const Visit& visit);
};

}  // namespace sandtable
