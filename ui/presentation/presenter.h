// Gives the whole screen to the stage, and afterwards puts the window back as it was. Meanwhile the window's property
// "presenting" is true. For the window's thread.
#pragma once

#include <QObject>
#include <QPointer>
#include <QRect>
#include <QTimer>

class QWidget;

namespace sandtable {

class MainWindow;
class Stage;

class Presenter : public QObject {
    Q_OBJECT

public:
    explicit Presenter(MainWindow& window);

    bool presenting() const { return stage_ != nullptr; }

    /// There must be a frame.
    void enter();
    void leave();

signals:
    void presentingChanged(bool presenting);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void releaseWorkspace();

    MainWindow& window_;
    Stage* stage_ = nullptr;

    // As they were before.
    QWidget* scenery_ = nullptr;
    QList<QPointer<QWidget>> hidden_;
    QPointer<QWidget> focus_;
    Qt::WindowStates state_;
    QRect geometry_;
    QByteArray layout_;

    /// The desktop takes its time to shrink the window. Until then the workspace is held at its size, or its panels
    /// would grow and shrink again, and not come out as they were.
    QTimer shrinking_;
};

}  // namespace sandtable
