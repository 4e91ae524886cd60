// Questions that wait for a button. For the window's thread.
#pragma once

#include <QMessageBox>
#include <functional>

namespace sandtable {

/// Its words are never markup, and it goes when it is closed. It is not open yet.
QMessageBox* newQuestion(QWidget& parent, const QString& title, const QString& words,
                         QMessageBox::StandardButtons buttons);

struct UnsavedWork {
    QString title;
    QString words;
    std::function<void()> save;
    std::function<void()> discard;
    bool hasFile = false;  ///< Saving need not ask where.
};

/// Returns at once. Nothing is called if the user cancels, or if `owner` has gone.
void askToSave(QWidget& parent, const QObject& owner, const UnsavedWork& work);

}  // namespace sandtable
