// Keeps the document and its file in step: it saves, follows changes on disk, and lets neither overwrite the other
// unasked. For the window's thread.
#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>
#include <functional>
#include <optional>
#include <string>

namespace sandtable {

class Document;
class MainWindow;
class NoticeBar;

/// Nothing if it cannot be read.
std::optional<std::string> contentsOf(const QString& file);

class DocumentFile : public QObject {
    Q_OBJECT

public:
    using Deed = std::function<void()>;

    DocumentFile(MainWindow& window, Document& document, NoticeBar& notices);

    /// `then` follows only if the text has been written.
    void save(const Deed& then = {});
    void saveAs(const Deed& then = {});

    bool atRisk() const;

    /// Does something that ends the document: at once, after a save, or not at all, as the user chooses.
    void leave(const Deed& deed);

signals:
    /// The text is about to be saved or left, so what is half typed in a form should be written now.
    void textWanted();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    void write(const QString& file, const Deed& then);
    void watch(const QString& file);
    void watchInputs();
    void check();
    void checkOwnFile();

    MainWindow& window_;
    Document& document_;
    NoticeBar& notices_;
    QFileSystemWatcher watcher_;
    QMap<QString, Stamp> stamps_;  ///< Of the other files that the text names, as they were last seen.
    QTimer calm_;
    bool missing_ = false;  ///< The file has gone from the disk.
};

}  // namespace sandtable
