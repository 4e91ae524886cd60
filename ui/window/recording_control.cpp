#include "ui/window/recording_control.h"

#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

#include "ui/editor/document_file.h"
#include "ui/editor/editor.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/window/banner.h"
#include "ui/window/main_window.h"
#include "ui/window/question.h"
#include "ui/window/save_dialog.h"

namespace sandtable {
namespace {

constexpr const char* kSuffix = ".sandtable";

}  // namespace

RecordingControl::RecordingControl(MainWindow& window)
    : QObject(&window), window_(window), indicator_(new QToolButton) {
    indicator_->setAccessibleName(tr("Recording"));
    indicator_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    indicator_->hide();
    connect(indicator_, &QToolButton::clicked, this, [this] { save(); });
    connect(&window.session(), &Session::frameChanged, this, &RecordingControl::showState);
}

QWidget* RecordingControl::indicator() const {
    return indicator_;
}

void RecordingControl::save(const Deed& then) {
    const Session& session = window_.session();
    const QFileInfo present(qText(session.frame()->recording.file));
    const QFileInfo opened(session.file());
    const QFileInfo& own = present.filePath().isEmpty() ? opened : present;
    const bool again = own.fileName().endsWith(kSuffix);
    const SaveQuestion where{tr("Save a recording"), tr("Recordings"), kSuffix,
                             again ? own.absolutePath() : window_.preferences().value("recordings").toString(),
                             (again ? own : opened).completeBaseName()};
    QDialog* dialog = askWhereToSave(window_, where, [this, then](const QString& file) { write(file, then); });
    connect(&session, &Session::opened, dialog, &QDialog::reject);
}

void RecordingControl::write(const QString& file, const Deed& then) {
    ++writing_;
    afterWriting_ = then;
    window_.session().record(file, [this, file](const QString& refusal) {
        --writing_;
        showState();
        if (!refusal.isEmpty()) {
            afterWriting_ = {};
            window_.banner().warn(tr("The recording is not saved. %1").arg(refusal));
            return;
        }
        window_.banner().dropWarning();
        window_.preferences().set("recordings", QFileInfo(file).path());
        window_.preferences().addRecentFile(QFileInfo(file).absoluteFilePath());
        if (writing_ == 0 && afterWriting_) {
            std::exchange(afterWriting_, {})();
        }
    });
    showState();
}

bool RecordingControl::atRisk() const {
    return runAtRisk() || (attended_ && window_.editor().file().atRisk());
}

bool RecordingControl::runAtRisk() const {
    const std::shared_ptr<const Frame>& frame = window_.session().frame();
    return attended_ && frame && (writing_ > 0 || frame->recording.unsaved);
}

void RecordingControl::leave(const Deed& deed) {
    attended_ ? window_.editor().file().leave([this, deed] { leaveRun(deed); }) : deed();
}

void RecordingControl::leaveRun(const Deed& deed) {
    if (!runAtRisk()) {
        deed();
        return;
    }
    if (writing_ > 0) {
        afterWriting_ = deed;
        return;
    }
    askToSave(window_, *this,
              {tr("Unsaved changes"),
               tr("This run has commands, branches, bookmarks or messages of nodes that no recording holds.\n"
                  "Save a recording first?"),
               [this, deed] { save(deed); }, deed});
}

void RecordingControl::showState() {
    if (!window_.session().frame()) {
        return;
    }
    const RecordingStatus& status = window_.session().frame()->recording;
    window_.setWindowModified(status.unsaved || window_.editor().file().atRisk());
    const QString failure = qText(status.failure);
    if (std::exchange(failure_, failure) != failure && !failure.isEmpty()) {
        window_.banner().warn(tr("Recording has stopped. %1").arg(failure));
    }

    const bool saving = writing_ > 0 || (status.behind && failure.isEmpty());
    const bool failed = !saving && !failure.isEmpty();
    const QString text = saving                ? tr("Saving…")
                         : failed              ? tr("Recording failed")
                         : status.file.empty() ? QString()
                                               : tr("Recording");
    const QString tip = failed ? tr("%1\nClick to save to another file.").arg(failure) : qText(status.file);
    if (std::exchange(shown_, text + tip) != text + tip) {
        indicator_->setText(text);
        indicator_->setToolTip(plainTip(tip));
        indicator_->setIcon(failed   ? themeIcon("close", theme().danger)
                            : saving ? themeIcon("record", theme().faint)
                                     : themeIcon("record", theme().danger));
        indicator_->setVisible(!text.isEmpty());
    }
}

}  // namespace sandtable
