// What the dialogs for a screenshot and for a film share: a preview, a size, the extras, and then the choice of a file.
// For the window's thread.
#pragma once

#include <QCoreApplication>

#include "ui/commands/form_dialog.h"
#include "ui/pictures/picture.h"

class QCheckBox;

namespace sandtable {

class MainWindow;

/// How long the status bar says that a picture is saved.
constexpr int kSavedMilliseconds = 2500;

/// Asks where to save, in the folder last used for pictures. The name on offer is the open file's and then `tail`.
void askForPictureFile(MainWindow& window, QWidget& parent, const QString& tail, const QString& ending,
                       const QStringList& otherEndings, const std::function<void(const QString&)>& take);

/// "-001230" at T+00:12:30.
QString clockTail(const Frame& frame);

/// A run that is playing waits while it is open. It closes if another scenario opens.
class PictureDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    void accept() override;

protected:
    PictureDialog(MainWindow& window, const QString& heading);

    /// Adds the last fields, and opens. Its choices are kept from one time to the next, under this key.
    void begin(const QString& key, const QList<std::pair<QString, QSize>>& sizes, const QList<QComboBox*>& kept);

    /// After any change of a field, and only while the size is good.
    virtual Picture preview() = 0;

    /// Why the fields will not do, or nothing.
    virtual QString refusal() const { return {}; }
    virtual void confirm() = 0;

    std::optional<QSize> pixels() const;
    PictureExtras extras() const;

    MainWindow& window_;
    QComboBox* size_;
    QCheckBox* scaleBar_;

private:
    void showPreview();

    QLabel* preview_;
    QCheckBox* clock_;
    QCheckBox* legend_;
    bool previewing_ = false;
};

}  // namespace sandtable
