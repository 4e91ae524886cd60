// The scenario's text, to read and type in, with its faults and the selection marked. For the window's thread.
#pragma once

#include <QTimer>
#include <QWidget>

#include "core/editing/syntax.h"

class QLabel;
class QLineEdit;

namespace sandtable {

class CodeView;
class Document;

class TextPanel : public QWidget {
    Q_OBJECT

public:
    explicit TextPanel(Document& document);

    /// Whether the user can see it. Otherwise it does no work.
    bool shown() const { return shown_; }
    void setShown(bool shown);

    /// Each of these takes the focus.
    void reveal(Span span);
    void goToFault();
    void find();
    void complete();

signals:
    void shownChanged();

    /// The user has pressed Esc.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showText();
    void showSelection();
    void showRemarks();
    void takeTyping();
    void selectAtCursor();
    void offerCompletions(bool asked);
    void search(bool onwards, bool backwards);

    Document& document_;
    CodeView* view_;
    QLineEdit* search_;
    QLabel* verdict_;
    QString text_;  ///< What the view held when it last agreed with the document.
    QTimer cursorRest_;
    bool shown_ = false;
    bool fresh_ = true;  ///< The view is yet to be given this file.
    bool busy_ = false;  ///< It is changing the view or the document, and does not listen to either.
};

}  // namespace sandtable
