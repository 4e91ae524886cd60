// Brings editing into the window: the document, its panels and tools, and the switch between playing and editing.
// For the window's thread.
#pragma once

#include <QObject>
#include <memory>

class QDockWidget;
class QToolBar;

namespace sandtable {

class Document;
class DocumentFile;
class MainWindow;
class MapEditor;
class NoticeBar;
class PalettePanel;
class PropertiesPanel;
class Recovery;
class TextPanel;

class Editor : public QObject {
    Q_OBJECT

public:
    /// Adds its panels to the window's workspace.
    explicit Editor(MainWindow& window);
    ~Editor() override;

    /// Adds its actions, once the window has its menus.
    void install(QToolBar& controls);

    Document& document() const { return *document_; }
    DocumentFile& file() const { return *file_; }
    MapEditor& mapEditor() const { return *mapEditor_; }
    PalettePanel& palette() const { return *palette_; }
    PropertiesPanel& properties() const { return *properties_; }
    TextPanel& text() const { return *text_; }
    NoticeBar* notices() const { return notices_; }

    bool editing() const { return editing_; }

    /// Where the document cannot be edited, the banner says why.
    void setEditing(bool editing);

    /// Starts editing, and brings forward the dock that holds the panel.
    void bringForward(QWidget& panel);

    /// Both ask first about unsaved work.
    void startNew();
    void mend(const QString& file);

    /// The window closes, and the user has been asked about unsaved work.
    void close();

    /// The window is being taken apart: nothing follows the document any more.
    void detach();

signals:
    void editingChanged();

private:
    void followDocument();
    void editWhenOpened(bool fresh);
    void showFault();

    MainWindow& window_;
    std::unique_ptr<Document> document_;
    NoticeBar* notices_;
    std::unique_ptr<DocumentFile> file_;
    std::unique_ptr<Recovery> recovery_;
    MapEditor* mapEditor_;
    PalettePanel* palette_;
    PropertiesPanel* properties_;
    TextPanel* text_;
    bool editing_ = false;
};

}  // namespace sandtable
