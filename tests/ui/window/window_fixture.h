// The real window on the real engine, with the means to drive it as a user would.
#pragma once

#include <QTemporaryDir>
#include <functional>
#include <memory>
#include <stdexcept>

#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <gmock/gmock.h>

#include "ui/panels/live_table.h"
#include "ui/window/main_window.h"

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace sandtable {

/// Three boats on the equator, at 5, 10 and 1 m/s, and three events.
extern const char* const kHarbour;

/// Without an end: a hundred notes a second, each with a random number.
extern const char* const kChatter;

/// With faults on lines 2 and 3.
extern const char* const kBadFile;

/// It fails at 2 s, on line 3.
extern const char* const kFailingRun;

/// Runs the event loop until the condition holds. The limit only ends a test that has failed.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

void answerFileDialog(QWidget& window, const QString& file);
void clickButton(const QWidget& within, const QString& text);

class WindowTest : public testing::Test {
protected:
    WindowTest();

    /// Replaces the window by a new one, as if the program were started again.
    void start(QSettings* settings = nullptr);
    QString write(const QString& name, const QByteArray& text) const;

    /// Opens the text as a file, paused, and waits until the panels show it.
    void open(const QByteArray& text, Time at = {});
    void settle();

    Session& session() const { return window_->session(); }
    const Frame& frame() const { return *session().frame(); }
    bool reaches(Status::Mode mode) const;
    std::string selectedName() const;

    /// By accessible or object name.
    template <class Widget>
    Widget* find(const QString& name, const QObject* within = nullptr) const {
        for (Widget* widget : (within ? within : window_.get())->template findChildren<Widget*>()) {
            if (widget->accessibleName() == name || widget->objectName() == name) {
                return widget;
            }
        }
        throw std::runtime_error("no widget is named " + name.toStdString());
    }

    LiveTable* table(const QString& name) const { return find<LiveTable>(name); }
    QStringList column(const QString& tableName, int column) const;
    void clickCell(const QString& tableName, int row, int column) const;
    void clickTab(const QString& title);

    /// Sends a key to whatever has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Clicks a field, and types over what it holds.
    void type(const QString& field, const QString& text) const;

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
};

}  // namespace sandtable
