// The real window, with the means to edit in it as a user would.
#pragma once

#include "tests/ui/window/window_fixture.h"
#include "ui/editor/document.h"
#include "ui/editor/editor.h"
#include "ui/map/map_view.h"

namespace sandtable {

/// Two boats, a place and two zones, with comments and odd spacing.
extern const char* const kSound;

/// The text with the first `old` replaced.
std::string with(std::string text, const std::string& old, const std::string& words);

class EditorTest : public WindowTest {
protected:
    Document& document() const { return window_->editor().document(); }
    const std::string& text() const { return document().draft().text(); }
    MapView& map() const;
    QString notice() const;
    std::string selection() const;
    std::string contents(const QString& name) const;

    /// Opens the text and presses F4.
    void edit(const QByteArray& yaml, Time at = {});
    void startNew();

    QPoint pixel(const GeoPoint& point) const;
    QPoint corner(const Path& path) const;
    EntityState stateOf(const std::string& name) const;
    void click(QPoint at, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const;
    void pickType(const QString& type) const;

    /// Clicks a button of the question that is open.
    void answer(const QString& button) const;
};

}  // namespace sandtable
