#include "ui/editor/recovery.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>

#include "ui/editor/document.h"
#include "ui/editor/document_file.h"
#include "ui/editor/notice_bar.h"
#include "ui/window/banner.h"
#include "ui/window/main_window.h"
#include "ui/window/recording_control.h"

namespace sandtable {
namespace {

/// At most this much work is lost.
constexpr int kCopyMilliseconds = 300;

QDir copiesFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved"};
}

/// Null if a running program has it.
std::unique_ptr<QLockFile> lockOf(const QString& copy) {
    auto lock = std::make_unique<QLockFile>(copy + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

// Base 64 keeps every byte, also a byte order mark.
QString encoded(const std::string& text) {
    return QString::fromLatin1(QByteArray::fromStdString(text).toBase64());
}

std::string decoded(const QJsonValue& value) {
    return QByteArray::fromBase64(value.toString().toLatin1()).toStdString();
}

}  // namespace

Recovery::Recovery(MainWindow& window, Document& document, NoticeBar& notices)
    : window_(window),
      document_(document),
      notices_(notices),
      own_(copiesFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")) {
    delay_.setSingleShot(true);
    delay_.setInterval(kCopyMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Recovery::keep);
    connect(&document, &Document::stateChanged, this, [this] {
        if (!document_.modified()) {
            keep();
        } else if (!delay_.isActive()) {
            delay_.start();
        }
    });
    for (const QFileInfo& copy : copiesFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        found_ << copy.filePath();
    }
    offerNext();
}

Recovery::~Recovery() {
    if (delay_.isActive()) {
        failing_ = true;  // There is no banner any more.
        keep();
    }
}

void Recovery::forget() {
    delay_.stop();
    QFile::remove(own_);
    if (!restored_.isEmpty()) {
        QFile::remove(std::exchange(restored_, {}));
    }
    lock_.reset();
}

void Recovery::keep() {
    if (!document_.modified()) {
        forget();
        return;
    }
    if (!lock_ && copiesFolder().mkpath(".")) {
        lock_ = lockOf(own_);
    }
    const QByteArray bytes = QJsonDocument(QJsonObject{{"file", QFileInfo(document_.file()).absoluteFilePath()},
                                                       {"untitled", document_.untitled()},
                                                       {"saved", encoded(document_.savedText())},
                                                       {"text", encoded(document_.draft().text())}})
                                 .toJson();
    QSaveFile copy(own_);
    const bool kept = copy.open(QIODevice::WriteOnly) && copy.write(bytes) == bytes.size() && copy.commit();
    if (!std::exchange(failing_, !kept) && !kept) {
        window_.banner().warn(tr("Unsaved edits would not survive a crash. %1: %2").arg(own_, copy.errorString()));
    }
    if (kept && !restored_.isEmpty()) {
        QFile::remove(std::exchange(restored_, {}));
    }
}

void Recovery::offerNext() {
    while (!found_.isEmpty() && !offer(found_.takeFirst())) {
    }
}

bool Recovery::offer(const QString& file) {
    const std::shared_ptr<QLockFile> lock = lockOf(file);
    const QJsonObject copy = QJsonDocument::fromJson(QByteArray::fromStdString(contentsOf(file).value_or(""))).object();
    if (!lock || !copy.contains("text")) {
        return false;
    }
    const Document::Start start{copy["file"].toString(), decoded(copy["text"]), decoded(copy["saved"]),
                                copy["untitled"].toBool()};
    const auto restore = [this, file, start] {
        window_.recordingControl().leave([this, file, start] {
            connect(
                &document_, &Document::replaced, this,
                [this, file, start] { restored_ = document_.draft().text() == start.text ? file : QString(); },
                Qt::SingleShotConnection);
            document_.start(start);
            emit restoring();
        });
    };
    const auto discard = [this, file, lock] {
        QFile::remove(file);
        offerNext();
    };
    const QString when = QFileInfo(file).lastModified().toString("yyyy-MM-dd hh:mm");
    notices_.post(
        NoticeBar::Topic::Recovery,
        tr("Edits to %1 from %2 were never saved.").arg(QFileInfo(start.file).fileName(), when),
        {{tr("Restore them"), restore}, {tr("Discard them"), discard}, {tr("Later"), [this] { offerNext(); }}});
    return true;
}

}  // namespace sandtable
