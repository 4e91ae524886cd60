// A user who does anything at any moment, and waits for nothing. SANDTABLE_DRIVER_ACTIONS and SANDTABLE_DRIVER_SEED
// make a longer or another sitting. The seed fixes the choices, but not how far the worker has got at each.
#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QRandomGenerator>
#include <QTimer>
#include <QUndoStack>
#include <filesystem>
#include <iostream>

#include <QtCore/qtestsupport_core.h>

#include "core/playback/commands.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/editor/document.h"
#include "ui/editor/editor.h"
#include "ui/map/map_view.h"
#include "ui/timeline/timeline.h"
#include "ui/window/workspace.h"

namespace sandtable {
namespace {

using namespace std::chrono_literals;

const QStringList kTypedWords{"",      "0",        "-1",         "12 kn", "5 min", "1e308",
                              "Alert", "<b>x</b>", "[50.7, -1]", "雾",    "{",     "= 1/0"};

class Driver : public WindowTest {
protected:
    struct Deed {
        const char* name;
        int weight;
        std::function<void()> act;
    };

    Driver() : random_(setting("SANDTABLE_DRIVER_SEED", 1)) {
        std::filesystem::copy(SANDTABLE_SOURCE_DIR "/scenarios", folder_.filePath("examples").toStdString(),
                              std::filesystem::copy_options::recursive);
        QFile::remove(folder_.filePath("examples/crowded-skies.yaml"));
        for (const QFileInfo& file : QDir(folder_.filePath("examples")).entryInfoList({"*.yaml"})) {
            files_ << file.filePath();
        }
        files_ << folder_.filePath("examples/library/coaster.csv") << write("broken.yaml", "entities: [{name: ")
               << write("chatter.yaml", kChatter) << folder_.filePath("taken.sandtable");
        startOffline();
    }

    void startOffline() {
        start();
        for (const char* name : {"listen", "tile-server"}) {
            window_->findChild<QAction*>(name)->blockSignals(true);
        }
    }

    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    int below(qsizetype count) { return random_.bounded(std::max(1, static_cast<int>(count))); }

    template <class Item>
    Item oneOf(const QList<Item>& items) {
        return items.value(below(items.size()));
    }

    template <class Widget>
    Widget* anyUsable(const QWidget& within) {
        QList<Widget*> all = within.findChildren<Widget*>();
        all.removeIf([](const Widget* each) { return !each->isEnabled() || each->visibleRegion().isEmpty(); });
        return oneOf(all);
    }

    QPoint anywhereIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }
    Time anyTime() { return std::chrono::milliseconds(below(below(4) == 0 ? 1'800'000 : 60'000)); }
    Document& document() const { return window_->editor().document(); }

    void chooseFrom(const QWidget& menu) {
        QList<QAction*> entries = menu.actions();
        entries.removeIf(
            [](const QAction* entry) { return entry->isSeparator() || !entry->isEnabled() || !entry->isVisible(); });
        if (QAction* entry = oneOf(entries); entry && entry->menu()) {
            emit entry->menu()->aboutToShow();
            chooseFrom(*entry->menu());
        } else if (entry) {
            entry->trigger();
        }
    }

    void dragIn(const QPointer<QWidget>& widget) {
        if (widget && widget->isVisible()) {
            const QPoint from = anywhereIn(*widget);
            const QPoint to = below(2) == 0 ? from : anywhereIn(*widget);
            QTest::mousePress(widget, Qt::LeftButton, {}, from);
            widget ? QTest::mouseMove(widget, to) : void();
            widget ? QTest::mouseRelease(widget, Qt::LeftButton, {}, to) : void();
        }
    }

    void fillIn(const QWidget& within) {
        if (auto* field = anyUsable<QLineEdit>(within); field && !field->isReadOnly()) {
            field->setFocus();
            field->selectAll();
            field->insert(oneOf(kTypedWords));
            QTest::keyClick(field, Qt::Key_Return);
        }
    }

    void typeInText() {
        if (document().editable()) {
            const std::string& text = document().draft().text();
            const std::size_t line = std::min(text.find('\n', below(std::ssize(text))), text.size());
            document().type({{line, line}, below(2) == 0 ? " " : oneOf(kTypedWords).toStdString()});
        }
    }

    void commandSomeone() {
        if (frame().roster.size() > 0) {  // A run that could not be built has nobody.
            session().select(frame().roster[below(static_cast<qsizetype>(frame().roster.size()))].id);
            session().command(setCommand(session().selectedName(), "speed", oneOf(kTypedWords).toStdString()));
        }
    }

    /// A dialog or a menu that is open comes first, as it does for a user.
    bool answerWhatIsOpen() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
            return true;
        }
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog) {
            return false;
        }
        if (qobject_cast<QFileDialog*>(dialog) || below(4) == 0) {
            dialog->reject();
        } else if (auto* button = anyUsable<QAbstractButton>(*dialog); button && below(2) == 0) {
            button->click();
        } else {
            fillIn(*dialog);
        }
        return true;
    }

    std::vector<Deed> deeds() {
        const auto ifOpen = [this](const std::function<void()>& act) {
            return [this, act] { session().frame() ? act() : window_->open(files_.front()); };
        };
        return {
            {"open", 4, [this] { window_->open(oneOf(files_)); }},
            {"close", 1, [this] { window_->close(); }},
            {"menu", 20, [this] { chooseFrom(*window_->menuBar()); }},
            {"wait", 10, [this] { QTest::qWait(below(25)); }},
            {"play", 6, ifOpen([this] { session().running() ? session().pause() : session().play(); })},
            {"speed", 2, ifOpen([this] { session().setSpeed(kSpeedLadder[below(std::ssize(kSpeedLadder))]); })},
            {"seek", 8, ifOpen([this] { session().seek(anyTime()); })},
            {"timeline", 3, ifOpen([this] { dragIn(&window_->timeline()); })},
            {"command", 4, ifOpen([this] { commandSomeone(); })},
            {"record", 1, ifOpen([this] { session().record(files_.back()); })},
            {"edit", 3, ifOpen([this] { window_->editor().setEditing(below(3) > 0); })},
            {"type", 4, ifOpen([this] { typeInText(); })},
            {"undo", 6, ifOpen([this] { below(4) > 0 ? document().history().undo() : document().history().redo(); })},
            {"map", 10, ifOpen([this] { dragIn(&window_->workspace().map()); })},
            {"field", 5, ifOpen([this] { fillIn(window_->workspace()); })},
            {"button", 5, ifOpen([this] {
                 auto* button = anyUsable<QAbstractButton>(window_->workspace());
                 button && button->findChildren<QMenu*>().isEmpty() ? button->click() : void();
             })},
            {"panel", 8, ifOpen([this] {
                 const auto* view = anyUsable<QAbstractScrollArea>(window_->workspace());
                 dragIn(view ? view->viewport() : nullptr);
             })}};
    }

    QRandomGenerator random_;
    QStringList files_;
};

TEST_F(Driver, LeavesAWindowThatStillPlaysTheSameRun) {
    const auto playHarbour = [this] {
        open(kHarbour, 25min);
        return session().summary().fingerprint;
    };
    const std::string fingerprint = playHarbour();
    const std::vector<Deed> all = deeds();
    QList<const Deed*> urn;
    for (const Deed& deed : all) {
        urn << QList<const Deed*>(deed.weight, &deed);
    }
    // A tool button's menu runs a loop of its own, which only something in that loop can end.
    QTimer closer;
    QObject::connect(&closer, &QTimer::timeout, [] {
        QApplication::activePopupWidget() ? void(QApplication::activePopupWidget()->close()) : void();
    });
    closer.start(100ms);

    std::map<std::string, int> done;
    for (int left = setting("SANDTABLE_DRIVER_ACTIONS", 600); left > 0; --left) {
        if (!window_->isVisible()) {
            startOffline();
        } else if (answerWhatIsOpen()) {
            ++done["answer"];
        } else {
            const Deed& deed = *oneOf(urn);
            ++done[deed.name];
            deed.act();
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    std::cout << testing::PrintToString(done) << '\n';
    EXPECT_EQ(playHarbour(), fingerprint);
}

}  // namespace
}  // namespace sandtable
