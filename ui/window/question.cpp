#include "ui/window/question.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace sandtable {

QMessageBox* newQuestion(QWidget& parent, const QString& title, const QString& words,
                         QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, words, buttons, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

void askToSave(QWidget& parent, const QObject& owner, const UnsavedWork& work) {
    QMessageBox* box =
        newQuestion(parent, work.title, work.words, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Save)
        ->setText(work.hasFile ? QCoreApplication::translate("SaveDialog", "&Save")
                               : QCoreApplication::translate("SaveDialog", "&Save…"));
    box->button(QMessageBox::Discard)->setText(QCoreApplication::translate("SaveDialog", "&Discard"));
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(box, &QDialog::finished, &owner, [work](int answer) {
        if (answer == QMessageBox::Save) {
            work.save();
        } else if (answer == QMessageBox::Discard) {
            work.discard();
        }
    });
    box->open();
}

}  // namespace sandtable
