// The tools, and the types of entity that can be put on the map. For the window's thread.
#pragma once

#include <QWidget>
#include <vector>

#include "core/editing/layout.h"

class QComboBox;
class QHBoxLayout;
class QListWidget;

namespace sandtable {

class Document;
class MapEditor;

class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Document& document, MapEditor& map);

    void addTool(QAction* action);
    void focusTypes();
    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list();
    void drawIcons();
    void arm();
    std::string side() const;

    Document& document_;
    MapEditor& map_;
    QHBoxLayout* tools_;
    QComboBox* sides_;
    QListWidget* types_;
    std::vector<Stencil> stencils_;
    QStringList sideNames_;
};

}  // namespace sandtable
