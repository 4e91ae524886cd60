// Keeps a copy of unsaved work, and offers the copies that an earlier start has left behind. For the window's thread.
#pragma once

#include <QLockFile>
#include <QTimer>
#include <memory>

namespace sandtable {

class Document;
class MainWindow;
class NoticeBar;

class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(MainWindow& window, Document& document, NoticeBar& notices);
    ~Recovery() override;

    /// The user has saved the work or given it up, and the window closes.
    void forget();

signals:
    void restoring();

private:
    void keep();
    void offerNext();
    bool offer(const QString& file);

    MainWindow& window_;
    Document& document_;
    NoticeBar& notices_;
    QString own_;                      ///< The copy of this window's work.
    std::unique_ptr<QLockFile> lock_;  ///< It tells other starts that the copy is in use.
    QStringList found_;
    QString restored_;  ///< A copy that may go once this window has its own.
    QTimer delay_;
    bool failing_ = false;
};

}  // namespace sandtable
