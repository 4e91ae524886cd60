#include "ui/presentation/install.h"

#include <QAction>
#include <QMenu>

#include "ui/presentation/note_walk.h"
#include "ui/presentation/presenter.h"
#include "ui/window/actions.h"
#include "ui/window/go_menu.h"
#include "ui/window/main_window.h"

namespace sandtable {

void installPresentation(MainWindow& window, Actions& actions) {
    const auto add = [&](QMenu& menu, QAction* before, const char* name, const QString& text, const QKeySequence& key,
                         const QString& purpose, const std::function<void()>& effect) {
        QAction* action = actions.add(menu, name, text, {key}, effect);
        action->setWhatsThis(purpose);
        Actions::describe(*action, text);
        menu.insertAction(before, action);
        return action;
    };

    auto* walk = new NoteWalk(window.session(), &window);
    QMenu& go = actions.goMenu();
    QAction* afterMarks = go.actions().value(go.actions().indexOf(window.findChild<QAction*>("next-mark")) + 1);
    add(go, afterMarks, "previous-note", Presenter::tr("Previous not&e"), Qt::SHIFT | Qt::Key_P,
        Presenter::tr("Go back to the note before. In a presentation, Page Up does too"), [walk] { walk->previous(); });
    add(go, afterMarks, "next-note", Presenter::tr("Next n&ote"), Qt::SHIFT | Qt::Key_N,
        Presenter::tr("Compute the run up to its next note. In a presentation, Page Down does too"),
        [walk] { walk->next(); });

    auto* presenter = new Presenter(window);
    QMenu& view = *window.findChild<QMenu*>("view-menu");
    QAction* present = add(view, view.actions().value(0), "present", Presenter::tr("Pr&esent"), Qt::Key_F11,
                           Presenter::tr("Fill the screen with the map, with the scenario's notes as captions"),
                           [presenter] { presenter->presenting() ? presenter->leave() : presenter->enter(); });
    view.insertSeparator(view.actions().value(1));
    present->setAutoRepeat(false);
    QObject::connect(
        presenter, &Presenter::presentingChanged, present,
        [present, text = present->text(), purpose = present->whatsThis()](bool presenting) {
            present->setWhatsThis(presenting ? Presenter::tr("Back to the panels. Esc does too") : purpose);
            Actions::describe(*present, presenting ? Presenter::tr("Stop pr&esenting") : text);
        });
}

}  // namespace sandtable
