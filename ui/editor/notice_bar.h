// A line across the window for what awaits the user's decision. Unlike the banner's news, a notice stays until it is
// answered or withdrawn. For the window's thread.
#pragma once

#include <QWidget>
#include <cstdint>
#include <functional>
#include <map>
#include <vector>

class QHBoxLayout;
class QLabel;

namespace sandtable {

class NoticeBar : public QWidget {
    Q_OBJECT

public:
    /// Of several, the first is shown.
    enum class Topic : std::uint8_t { Unsaved, Conflict, Fault, Recovery, Visit };

    struct Answer {
        QString text;
        std::function<void()> effect;
    };

    NoticeBar();

    /// An answer withdraws it.
    void post(Topic topic, const QString& words, std::vector<Answer> answers);
    void withdraw(Topic topic);

    /// Empty while it is hidden.
    QString text() const;

signals:
    /// Before the answer takes effect.
    void answered();

private:
    struct Notice {
        QString words;
        std::vector<Answer> answers;
    };

    void showFirst();

    QLabel* label_;
    QHBoxLayout* row_;
    std::vector<QWidget*> buttons_;
    std::map<Topic, Notice> notices_;
};

}  // namespace sandtable
