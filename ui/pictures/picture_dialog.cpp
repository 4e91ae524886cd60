#include "ui/pictures/picture_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/save_dialog.h"

namespace sandtable {
namespace {

constexpr QSize kPreviewSize(400, 225);
constexpr int kPreviewDelayMilliseconds = 60;

}  // namespace

void askForPictureFile(MainWindow& window, QWidget& parent, const QString& tail, const QString& ending,
                       const QStringList& otherEndings, const std::function<void(const QString&)>& take) {
    askWhereToSave(parent,
                   {.title = QCoreApplication::translate("PictureDialog", "Save as"),
                    .kind = ending.toUpper(),
                    .ending = '.' + ending,
                    .folder = window.preferences().value("pictures").toString(),
                    .name = QFileInfo(window.session().file()).completeBaseName() + tail,
                    .otherEndings = otherEndings},
                   [&window, take](const QString& file) {
                       window.preferences().set("pictures", QFileInfo(file).path());
                       take(file);
                   });
}

QString clockTail(const Frame& frame) {
    return '-' + clockText(frame.time, frame.setting->step).section('.', 0, 0).remove(':').remove(' ');
}

PictureDialog::PictureDialog(MainWindow& window, const QString& heading)
    : FormDialog(heading, tr("Save…"), &window),
      window_(window),
      size_(new QComboBox),
      scaleBar_(new QCheckBox(tr("Scale bar"))),
      preview_(new QLabel),
      clock_(new QCheckBox(tr("Clock"))),
      legend_(new QCheckBox(tr("Legend"))) {
    preview_->setAccessibleName(tr("Preview"));
    preview_->setFixedSize(kPreviewSize + QSize(2, 2));
    preview_->setAlignment(Qt::AlignCenter);
    setThemedStyle(preview_, "QLabel { background: @line; border: 1px solid @line; }");
    findChild<QFormLayout*>()->addRow(preview_);

    Session& session = window.session();
    connect(&session, &Session::opened, this, &QDialog::reject);
    if (session.running() && session.frame()->status.mode == Status::Mode::Playing) {
        session.pause();
        connect(this, &QDialog::finished, &session, [&session, setting = session.frame()->setting] {
            if (session.frame()->setting == setting && session.frame()->status.mode == Status::Mode::Paused) {
                session.play();
            }
        });
    }
}

void PictureDialog::begin(const QString& key, const QList<std::pair<QString, QSize>>& sizes,
                          const QList<QComboBox*>& kept) {
    for (const auto& [name, size] : sizes) {
        size_->addItem(QString("%1 × %2 (%3)").arg(size.width()).arg(size.height()).arg(name));
    }
    size_->setEditable(true);
    size_->setCompleter(nullptr);
    size_->setInsertPolicy(QComboBox::NoInsert);
    size_->lineEdit()->setStyleSheet("QLineEdit { border: none; padding: 0; }");
    addField(tr("Size"), size_);
    auto* boxes = new QWidget;
    auto* row = new QHBoxLayout(boxes);
    row->setContentsMargins(0, 3, 0, 0);
    addField(tr("With"), boxes);

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    delay->setInterval(kPreviewDelayMilliseconds);
    const auto changed = [delay] { delay->start(); };
    Preferences& preferences = window_.preferences();
    for (QCheckBox* box : {clock_, legend_, scaleBar_}) {
        const QString name = QString("%1/with-%2").arg(key).arg(row->count());
        row->addWidget(box);
        box->setAccessibleName(box->text());
        box->setChecked(preferences.value(name) != "no");
        connect(box, &QCheckBox::toggled, this,
                [&preferences, name](bool on) { preferences.set(name, on ? "yes" : "no"); });
        connect(box, &QCheckBox::toggled, this, changed);
    }
    for (QComboBox* choice : kept + QList{size_}) {
        const QString name = key + '/' + choice->accessibleName();
        if (const QString last = preferences.value(name).toString(); !last.isEmpty()) {
            choice->setCurrentText(last);
        }
        connect(this, &QDialog::accepted, this, [&preferences, name, choice] {
            preferences.set(name, choice->currentIndex() == 0 && choice->currentText() == choice->itemText(0)
                                      ? QString()
                                      : choice->currentText());
        });
    }
    for (const QComboBox* choice : findChildren<QComboBox*>()) {
        connect(choice, &QComboBox::currentTextChanged, this, changed);
    }
    for (const QLineEdit* line : findChildren<QLineEdit*>()) {
        connect(line, &QLineEdit::textChanged, this, changed);
    }
    connect(&window_.session(), &Session::frameChanged, this, changed);
    connect(delay, &QTimer::timeout, this, &PictureDialog::showPreview);
    changed();
    ask({});
    setWindowTitle(accessibleName());
}

std::optional<QSize> PictureDialog::pixels() const {
    return pictureSizeFrom(size_->currentText().section('(', 0, 0));
}

PictureExtras PictureDialog::extras() const {
    return {clock_->isChecked(), legend_->isChecked(), scaleBar_->isChecked(), !previewing_};
}

void PictureDialog::showPreview() {
    if (!pixels() || !isVisible()) {
        return preview_->clear();
    }
    previewing_ = true;
    Picture picture = preview();
    previewing_ = false;
    const QSize small = picture.pixels.scaled(kPreviewSize * devicePixelRatio(), Qt::KeepAspectRatio);
    picture.scale *= 1.0 * small.width() / picture.pixels.width();
    picture.pixels = small;
    QImage image = imageOf(picture);
    image.setDevicePixelRatio(devicePixelRatio());
    preview_->setPixmap(QPixmap::fromImage(image));
}

void PictureDialog::accept() {
    const QString why = pixels() ? refusal()
                                 : tr("The size is a width and a height from %1 to %2, such as 1920 × 1080.")
                                       .arg(kLeastPictureSide)
                                       .arg(kMostPictureSide);
    why.isEmpty() ? confirm() : answer(why);
}

}  // namespace sandtable
