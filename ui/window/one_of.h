// Menu entries of which one is chosen. For the window's thread.
#pragma once

#include <QActionGroup>

namespace sandtable {

/// They then look and sound like radio buttons. For entries that are deleted together.
inline void makeOneOf(const QList<QAction*>& entries) {
    auto* group = new QActionGroup(entries.front());
    for (QAction* entry : entries) {
        group->addAction(entry);
    }
}

}  // namespace sandtable
