// Shows one row of a form. It outlives the rows that it shows, and so keeps the focus and what is being typed.
// For the window's thread.
#pragma once

#include <QWidget>
#include <vector>

#include "ui/editor/forms/form_row.h"

class QLabel;
class QToolButton;

namespace sandtable {

class ValueEdit;

/// Space and Enter work the control while it has the focus, though the window has other uses for them.
void keepActionKeys(QWidget* control);

class RowWidget : public QWidget {
    Q_OBJECT

public:
    struct Desk {
        /// Returns why the value was not written, or nothing.
        std::function<QString(const FormRow& row, const FormRow::Writer& writer, const QString& typed)> write;

        /// A menu opens below `from`.
        std::function<void(const FormCommand& command, QWidget* from)> run;
    };

    RowWidget(FormRow row, Desk desk, QWidget* parent);

    /// Whether it has the controls to show that row.
    bool suits(const FormRow& row) const;
    void setRow(FormRow row);
    const FormRow& row() const { return row_; }

    /// Writes what has been typed, if it is right.
    void commit();

    struct Typed {
        FormRow row;
        FormRow::Writer writer;
        QString text;
    };

    /// What has been typed and not yet written.
    std::optional<Typed> pending() const;

    /// It writes nothing more, and goes when the event at hand has been dealt with.
    void retire();

    /// In the order of the Tab key.
    std::vector<QWidget*> controls() const;

    /// Gives the focus to its value, or to its name, and selects the text.
    void enter(bool name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeControl();
    void fillControl();
    void showRemark();
    void write(const FormRow::Writer& writer, const QString& typed, QWidget* control);
    void writeAtRest();
    void revert();
    bool typing() const;

    FormRow row_;
    Desk desk_;
    QLabel* label_ = nullptr;
    ValueEdit* name_ = nullptr;
    QWidget* control_ = nullptr;
    QLabel* remark_ = nullptr;
    std::vector<QToolButton*> buttons_;
    QString refusal_;  ///< Of what stands typed in it.
    bool retired_ = false;
};

}  // namespace sandtable
