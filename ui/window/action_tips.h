// The actions' tool tips: an action's words and key, and under them what it does. For the window's thread.
#pragma once

#include <QString>

class QAction;
class QWidget;

namespace sandtable {

/// "Open" for "&Open…", and "打开" for "打开(&O)…".
QString actionWords(const QString& text);

/// Gives it a tip that follows its text and its key. What it does is its `whatsThis`, or else is looked up by its
/// object name.
void giveTip(QAction& action);

/// The same for each action of a menu or a menu bar that has no tip of its own, and of the menus in it.
void giveTips(const QWidget& menu);

}  // namespace sandtable
