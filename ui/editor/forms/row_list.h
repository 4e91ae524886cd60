// The rows of a form, one below the other. A row that is there again keeps its widget. For the window's thread.
#pragma once

#include <QScrollArea>
#include <vector>

#include "ui/editor/forms/row_widget.h"

class QVBoxLayout;

namespace sandtable {

class RowList : public QScrollArea {
public:
    explicit RowList(RowWidget::Desk desk);
    ~RowList() override;

    /// `afresh` if they are of something else, to which nothing typed or scrolled belongs.
    void setRows(std::vector<FormRow> rows, bool afresh);

    void commit();
    std::optional<RowWidget::Typed> pending() const;

    /// Scrolls to the part, and if asked gives the focus to its first field. False if it has none here.
    bool reveal(const Path& part, bool focus);

private:
    void layOut();

    RowWidget::Desk desk_;
    QVBoxLayout* column_;
    std::vector<RowWidget*> rows_;
};

}  // namespace sandtable
