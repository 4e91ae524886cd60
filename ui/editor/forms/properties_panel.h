// The form of what is selected, or else of the scenario itself. All that it changes, it changes in the document's
// text. For the window's thread.
#pragma once

#include <QWidget>
#include <memory>

namespace sandtable {

class Document;
class Session;

class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    PropertiesPanel(Document& document, Session& session);
    ~PropertiesPanel() override;

    QSize sizeHint() const override { return {300, 350}; }

public slots:
    // Each adds to what is selected, or else to the world, and gives the focus to the new part's first field.

    /// The world has no sensors: the document's `refused` then says so.
    void addSensor();
    void addEvent();
    void addRule();

    void focusFirstField();

    /// Writes what stands typed in a field, as Enter would.
    void commitTyping();

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Form;

    std::unique_ptr<Form> form_;
};

}  // namespace sandtable
