#include "ui/editor/palette_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDrag>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QToolButton>
#include <functional>

#include "core/editing/author.h"
#include "ui/editor/document.h"
#include "ui/editor/map/map_editor.h"
#include "ui/map/symbols.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr QSize kTypeCell(92, 26);
constexpr int kTypeIcon = 18;

/// A drag carries nothing but its kind: the map places whichever type is armed.
class TypeList : public QListWidget {
public:
    explicit TypeList(std::function<void()> arm) : arm_(std::move(arm)) {}

protected:
    void startDrag(Qt::DropActions /*supported*/) override {
        arm_();
        auto* drag = new QDrag(this);
        drag->setMimeData(new QMimeData);
        drag->mimeData()->setData(MapEditor::kStencilDrag, {});
        drag->setPixmap(currentItem()->icon().pixmap(iconSize(), devicePixelRatio()));
        drag->setHotSpot({kTypeIcon / 2, kTypeIcon / 2});
        drag->exec(Qt::CopyAction);
    }

    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? arm_() : QListWidget::keyPressEvent(event);
    }

private:
    std::function<void()> arm_;
};

}  // namespace

PalettePanel::PalettePanel(Document& document, MapEditor& map)
    : document_(document),
      map_(map),
      tools_(new QHBoxLayout),
      sides_(new QComboBox),
      types_(new TypeList([this] { arm(); })) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    sides_->setAccessibleName(tr("Side of new entities"));
    sides_->setToolTip(sides_->accessibleName());
    sides_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    sides_->setMinimumContentsLength(11);
    types_->setAccessibleName(tr("Types of entity"));
    types_->setFrameShape(QFrame::NoFrame);
    types_->setFlow(QListView::LeftToRight);
    types_->setWrapping(true);
    types_->setResizeMode(QListView::Adjust);
    types_->setIconSize({kTypeIcon, kTypeIcon});
    types_->setDragEnabled(true);
    types_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    types_->setMinimumHeight(kTypeCell.height());

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(4, 0, 2, 0);
    heading->addWidget(plainLabel(tr("Pick a type, then click the map"), themeFont(kTextPixels - 1), theme().muted), 1);
    heading->addWidget(sides_);
    tools_->setSpacing(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(4);
    column->addLayout(tools_);
    column->addLayout(heading);
    column->addWidget(types_, 1);

    connect(types_, &QListWidget::itemClicked, this, &PalettePanel::arm);
    connect(sides_, &QComboBox::activated, this, [this] {
        drawIcons();
        if (map_.kind() == MapEditor::Kind::Entity) {
            arm();
        }
    });
    connect(&map, &MapEditor::toolChanged, this, [this] {
        if (map_.kind() != MapEditor::Kind::Entity) {
            types_->clearSelection();
        }
    });
    connect(&document, &Document::changed, this, &PalettePanel::list);
    onThemeChange(this, [this] { drawIcons(); });
}

QSize PalettePanel::sizeHint() const {
    return {minimumSizeHint().width(), minimumSizeHint().height() + 3 * kTypeCell.height() + 4};
}

void PalettePanel::addTool(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize({20, 20});
    button->setFont(themeFont(kTextPixels - 2));
    button->setAutoRaise(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMinimumWidth(44);
    tools_->addWidget(button, 1);
}

void PalettePanel::focusTypes() {
    types_->setFocus();
    types_->setCurrentRow(std::max(types_->currentRow(), 0), QItemSelectionModel::ClearAndSelect);
}

void PalettePanel::showEvent(QShowEvent* /*event*/) {
    list();
}

std::string PalettePanel::side() const {
    return sides_->currentData().toString().toStdString();
}

void PalettePanel::list() {
    if (!isVisible()) {
        return;
    }
    const Layout& known = document_.lastLayout();
    QStringList names{"blue", "red", "neutral"};
    for (const Piece& piece : known.pieces) {
        if (!piece.side.empty() && !names.contains(qText(piece.side))) {
            names << qText(piece.side);
        }
    }
    if (std::exchange(sideNames_, names) != names) {
        const QVariant chosen = sides_->currentData();
        sides_->clear();
        sides_->addItem(tr("Type's side"));
        for (const QString& name : names) {
            sides_->addItem(symbolIcon(name.toStdString(), Domain::Unknown), name, name);
        }
        sides_->setCurrentIndex(std::max(sides_->findData(chosen), 0));
    }

    // A common type becomes the scenario's own as it is first placed, and must not jump about for that.
    std::vector<Stencil> stencils = stencilsFor(known);
    const std::vector<Stencil> common = stencilsFor({});
    std::ranges::stable_sort(stencils, {}, [&](const Stencil& each) {
        const auto found = std::ranges::find(common, each.type, &Stencil::type);
        return found == common.end() ? -1 : found - common.begin();
    });
    if (std::exchange(stencils_, stencils) == stencils) {
        return;
    }
    const QString chosen = types_->selectedItems().isEmpty() ? QString() : types_->currentItem()->text();
    types_->clear();
    for (const Stencil& stencil : stencils_) {
        auto* item = new QListWidgetItem(qText(stencil.type), types_);
        item->setSizeHint(kTypeCell);
        item->setToolTip(plainTip(qText(stencil.type + ": " + stencil.keys)));
        if (item->text() == chosen) {
            types_->setCurrentItem(item);
        }
    }
    drawIcons();
}

void PalettePanel::drawIcons() {
    for (int row = 0; row < types_->count(); ++row) {
        const Stencil& stencil = stencils_[row];
        types_->item(row)->setIcon(symbolIcon(side().empty() ? stencil.side : side(), stencil.domain));
    }
}

void PalettePanel::arm() {
    if (const int row = types_->currentRow(); row >= 0) {
        types_->item(row)->setSelected(true);
        map_.place(stencils_[row], side());
    }
}

}  // namespace sandtable
