// A text field for YAML: line numbers, marks, indentation and a list of completions. It keeps no history of its own.
// For the window's thread.
#pragma once

#include <QPlainTextEdit>
#include <vector>

class QCompleter;
class QStandardItemModel;

namespace sandtable {

class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Mark {
        QTextCursor range;
        QString words;
        bool grave = false;
    };

    CodeView();

    /// With a line feed at each line's end.
    QString text() const;
    QTextCursor range(int from, int to) const;

    void setMarks(std::vector<Mark> marks);
    const std::vector<Mark>& marks() const { return marks_; }

    /// What is selected on the map.
    void setWashed(std::vector<QTextCursor> ranges);

    /// Each is a text and its help. One replaces the `typed` characters before the cursor. Unless `eager`, Enter takes
    /// none until the user has moved to one.
    void offer(const QList<std::pair<QString, QString>>& choices, int typed, bool eager);

signals:
    void undoAsked();
    void redoAsked();
    void escaped();

    /// By a key that goes on with a word.
    void wordTyped();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    bool completionKey(const QKeyEvent& event);
    void takeChoice(int row);
    void breakLine();
    void indent(bool outwards);
    void decorate();
    void placeGutter();
    void paintGutter();

    QWidget* gutter_;
    QCompleter* completer_;
    QStandardItemModel* choices_;
    int typed_ = 0;
    std::vector<Mark> marks_;
    std::vector<QTextCursor> washed_;
};

}  // namespace sandtable
