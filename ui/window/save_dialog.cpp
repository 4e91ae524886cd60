#include "ui/window/save_dialog.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QPushButton>

#include "ui/window/question.h"

namespace sandtable {

QDialog* askWhereToSave(QWidget& parent, const SaveQuestion& question,
                        const std::function<void(const QString&)>& take) {
    auto* dialog =
        new QFileDialog(&parent, question.title, question.folder, question.kind + " (*" + question.ending + ")");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(question.ending);
    dialog->selectFile(question.name + question.ending);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, [&parent, question, take](const QString& chosen) {
        // The dialog adds the ending only to a name without a dot, and so has not asked about this file.
        const QString typed = '.' + QFileInfo(chosen).suffix();
        const bool known = typed == question.ending || question.otherEndings.contains(typed, Qt::CaseInsensitive);
        const QString file = known ? chosen : chosen + question.ending;
        if (file == chosen || !QFileInfo::exists(file)) {
            take(file);
            return;
        }
        const QString text = QCoreApplication::translate("SaveDialog", "%1 already exists. Replace it?");
        QMessageBox* box = newQuestion(parent, question.title, text.arg(QFileInfo(file).fileName()),
                                       QMessageBox::Yes | QMessageBox::No);
        box->setDefaultButton(QMessageBox::No);
        QObject::connect(box->button(QMessageBox::Yes), &QPushButton::clicked, &parent, [take, file] { take(file); });
        box->open();
    });
    dialog->open();
    return dialog;
}

}  // namespace sandtable
