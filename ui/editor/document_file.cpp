#include "ui/editor/document_file.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSaveFile>
#include <QStatusBar>
#include <QUndoStack>

#include "core/editing/author.h"
#include "core/scenario/scenario.h"
#include "ui/editor/document.h"
#include "ui/editor/notice_bar.h"
#include "ui/style/text.h"
#include "ui/window/main_window.h"
#include "ui/window/question.h"
#include "ui/window/recording_control.h"
#include "ui/window/save_dialog.h"

namespace sandtable {
namespace {

/// Another program may write a file in several goes.
constexpr int kCalmMilliseconds = 150;
constexpr int kSavedNewsMilliseconds = 5000;

}  // namespace

std::optional<std::string> contentsOf(const QString& file) {
    QFile opened(file);
    return QFileInfo(file).isFile() && opened.open(QIODevice::ReadOnly) ? std::optional(opened.readAll().toStdString())
                                                                        : std::nullopt;
}

DocumentFile::DocumentFile(MainWindow& window, Document& document, NoticeBar& notices)
    : window_(window), document_(document), notices_(notices) {
    calm_.setSingleShot(true);
    calm_.setInterval(kCalmMilliseconds);
    connect(&calm_, &QTimer::timeout, this, &DocumentFile::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &calm_, qOverload<>(&QTimer::start));
    // Many editors put a new file in the place of the old, which only its folder tells.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!calm_.isActive()) {
            calm_.start();
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        notices_.withdraw(NoticeBar::Topic::Conflict);
        notices_.withdraw(NoticeBar::Topic::Unsaved);
        stamps_.clear();
        missing_ = false;
        if (const QStringList all = watcher_.files() + watcher_.directories(); !all.isEmpty()) {
            watcher_.removePaths(all);
        }
        watchInputs();
        calm_.start();  // It may have changed while it was loading.
    });
    const Loader* reviser = &window.session().reviser();
    connect(reviser, &Loader::loaded, this, &DocumentFile::watchInputs);
    connect(reviser, &Loader::judged, this, [this](const std::vector<Fault>& faults) {
        for (const Fault& fault : faults) {
            watch(qText(fault.place.file));
        }
    });
}

void DocumentFile::watchInputs() {
    if (document_.editable()) {
        for (const std::filesystem::path& input : window_.session().scenario()->inputs) {
            watch(qText(input.string()));
        }
    }
}

void DocumentFile::watch(const QString& file) {
    if (!window_.recordingControl().attended()) {
        return;
    }
    const QFileInfo info(file);
    if (file != document_.file() && !stamps_.contains(file)) {
        stamps_[file] = {info.lastModified(), info.size()};
    }
    for (const QString& path : {info.absoluteFilePath(), info.absolutePath()}) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void DocumentFile::check() {
    if (!document_.editable() || !window_.recordingControl().attended()) {
        return;
    }
    stamps_.remove(document_.file());
    bool others = false;
    for (auto each = stamps_.begin(); each != stamps_.end(); ++each) {
        const QFileInfo info(each.key());
        const Stamp now{info.lastModified(), info.size()};
        others = (std::exchange(*each, now) != now && info.exists()) || others;
        watch(each.key());
    }
    if (others) {
        document_.replay();
    }
    if (!document_.untitled()) {
        watch(document_.file());
        checkOwnFile();
    }
}

void DocumentFile::checkOwnFile() {
    const std::optional<std::string> disk = contentsOf(document_.file());
    const QString name = QFileInfo(document_.file()).fileName();
    notices_.withdraw(NoticeBar::Topic::Conflict);
    missing_ = !disk;
    window_.recordingControl().showState();
    if (missing_) {
        notices_.post(NoticeBar::Topic::Conflict, tr("%1 is no longer on disk.").arg(name),
                      {{tr("Save it again"), [this] { save(); }}, {tr("Dismiss"), [] {}}});
    }
    if (missing_ || *disk == document_.savedText()) {
        return;
    }
    if (!isUtf8(*disk)) {
        notices_.post(NoticeBar::Topic::Conflict, tr("%1 has changed on disk, and is no longer UTF-8.").arg(name),
                      {{tr("Reload"), [this] { window_.reload(); }}});
    } else if (!document_.modified() || *disk == document_.draft().text()) {
        document_.takeFromDisk(*disk);
    } else {
        notices_.post(NoticeBar::Topic::Conflict,
                      tr("%1 has changed on disk, and you have unsaved edits. Which text do you want?").arg(name),
                      {{tr("Keep my edits"), [this, disk] { document_.markSaved(document_.file(), *disk); }},
                       {tr("Take the file's text"), [this, disk] { document_.takeFromDisk(*disk); }},
                       {tr("Save mine as…"), [this] { saveAs(); }}});
    }
}

bool DocumentFile::atRisk() const {
    return document_.modified() || (missing_ && document_.history().count() > 0);
}

void DocumentFile::save(const Deed& then) {
    emit textWanted();
    if (document_.untitled()) {
        saveAs(then);
        return;
    }
    const std::optional<std::string> disk = contentsOf(document_.file());
    if (!disk || *disk == document_.savedText() || *disk == document_.draft().text()) {
        write(document_.file(), then);
        return;
    }
    QMessageBox* box = newQuestion(window_, tr("The file has changed"),
                                   tr("Another program has changed %1 since it was read.\nReplace what it holds now?")
                                       .arg(QFileInfo(document_.file()).fileName()),
                                   QMessageBox::Cancel);
    connect(box->addButton(tr("&Replace"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, then] { write(document_.file(), then); });
    connect(box->addButton(tr("Save &as…"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
            [this, then] { saveAs(then); });
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void DocumentFile::saveAs(const Deed& then) {
    emit textWanted();
    const QFileInfo present(document_.file());
    const SaveQuestion where{tr("Save the scenario"),    tr("Scenarios"),  ".yaml", present.absolutePath(),
                             present.completeBaseName(), {".yml", ".json"}};
    QDialog* dialog = askWhereToSave(window_, where, [this, then](const QString& file) { write(file, then); });
    connect(&document_, &Document::replaced, dialog, &QDialog::reject);
}

void DocumentFile::write(const QString& file, const Deed& then) {
    const std::filesystem::path from = QFileInfo(document_.file()).filesystemAbsolutePath();
    const std::filesystem::path to = QFileInfo(file).filesystemAbsolutePath();
    Draft moved = document_.draft();
    try {
        if (from != to && moved.wellFormed()) {
            rebase(moved, from, to);
        }
    } catch (const Refusal&) {
        moved = document_.draft();  // It is saved all the same, and the loader says which file it misses.
    }
    const QByteArray bytes = QByteArray::fromStdString(moved.text());
    QSaveFile saved(file);
    if (!saved.open(QIODevice::WriteOnly) || saved.write(bytes) != bytes.size() || !saved.commit()) {
        const QString cause = saved.errorString();  // Some of Qt's name the file, and some do not.
        notices_.post(NoticeBar::Topic::Unsaved,
                      tr("The scenario is not saved. %1").arg(cause.contains(file) ? cause : file + ": " + cause),
                      {{tr("Save as…"), [this, then] { saveAs(then); }}, {tr("Dismiss"), [] {}}});
        return;
    }
    if (moved.text() != document_.draft().text()) {
        document_.edit(tr("Name files from the new folder"), [&](Draft& draft) { draft = moved; });
    }
    missing_ = false;
    document_.markSaved(file, moved.text());
    watch(file);
    notices_.withdraw(NoticeBar::Topic::Conflict);
    notices_.withdraw(NoticeBar::Topic::Unsaved);
    window_.preferences().addRecentFile(QFileInfo(file).absoluteFilePath());
    window_.preferences().set("scenarios", QFileInfo(file).absolutePath());
    const bool more = window_.session().frame()->recording.unsaved;
    const QString news =
        more ? tr("Saved %1. The run's commands and bookmarks need File > Save recording.") : tr("Saved %1");
    window_.statusBar()->showMessage(news.arg(QFileInfo(file).fileName()), kSavedNewsMilliseconds);
    if (then) {
        then();
    }
}

void DocumentFile::leave(const Deed& deed) {
    emit textWanted();
    if (!atRisk()) {
        deed();
        return;
    }
    askToSave(window_, *this,
              {tr("Unsaved changes"),
               tr("%1 has edits that are not saved.\nSave it first?").arg(QFileInfo(document_.file()).fileName()),
               [this, deed] { save(deed); }, deed, !document_.untitled()});
}

}  // namespace sandtable
