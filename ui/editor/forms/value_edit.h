// A line to type a value in. It shows the unit that a bare number will get, and offers values in a menu.
// For the window's thread.
#pragma once

#include <QLineEdit>
#include <functional>
#include <vector>

#include "ui/editor/forms/form_row.h"

namespace sandtable {

class ValueEdit : public QLineEdit {
    Q_OBJECT

public:
    using Offers = std::function<std::vector<FormOffer>(const QString& typed)>;

    ValueEdit();

    /// What is being typed stays.
    void showValue(const QString& text, const QString& unit, Offers offers);

    /// Whether it has a menu open, and so has not really lost the focus.
    bool offering() const { return offering_; }

signals:
    void picked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRect arrow() const;
    void offer();
    void pop(QMenu* menu, const QPoint& at);

    QString unit_;
    Offers offers_;
    bool offering_ = false;
};

}  // namespace sandtable
