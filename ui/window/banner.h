// A line across the window for news: a load in progress, a refused file, the end or failure of a run, trouble with a
// recording. For the window's thread.
#pragma once

#include <QWidget>
#include <cstdint>

class QLabel;
class QProgressBar;
class QPushButton;
class QTimer;

namespace sandtable {

class Session;

class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(Session& session);

    void warn(const QString& trouble);

    /// Hides it if it shows a warning, which no longer holds.
    void dropWarning();

    /// While the user edits, that news would shift the map under the pointer.
    void setTellsEnd(bool tells);

    /// Empty while it is hidden.
    QString text() const;

signals:
    void reloadAsked();

    /// The user wants to edit the text of a file that was refused.
    void mendAsked(const QString& file);

private:
    enum class Topic : std::uint8_t { Loading, Starting, Run, Failure, Samples, Warning };

    void display(Topic topic, const QString& words, bool grave);
    void followLoads();
    void followRun();
    bool isAboutRun() const { return topic_ == Topic::Run || topic_ == Topic::Failure; }

    Session& session_;
    QLabel* label_;
    QProgressBar* progress_;
    QPushButton* reload_;
    QPushButton* restart_;
    QPushButton* mend_;
    QPushButton* button_;
    QTimer* delay_;
    Topic topic_ = Topic::Warning;
    Topic waitingFor_ = Topic::Loading;
    QString loading_;
    QString refused_;
    QStringList notices_;  ///< Of the file last loaded.
    QString runNews_;
    bool tellsEnd_ = true;
};

}  // namespace sandtable
