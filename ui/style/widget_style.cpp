#include "ui/style/widget_style.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyleOption>
#include <QTreeView>

#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr const char* kStyleSheet = R"(
QMainWindow::separator { background: @line; width: 1px; height: 1px; }
QMenuBar { background: @chrome; padding: 1px 4px; }
QMenuBar::item { padding: 4px 9px; border-radius: 4px; }
QMenuBar::item:selected { background: @accentWash; }
QToolBar { background: @chrome; border: none; border-bottom: 1px solid @line; padding: 2px 8px 5px 8px; spacing: 2px; }
QToolBar#timeline { border-bottom: none; border-top: 1px solid @line; }
QToolBar::separator { background: @line; width: 1px; margin: 5px 5px; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px; }
QToolButton:hover { background: @line; }
QToolButton:focus { border-color: @accent; }
QToolButton:checked, QToolButton:pressed { background: @accentWash; border-color: @accent; }
QToolButton#qt_toolbar_ext_button { border: none; padding: 0; }
QToolButton::menu-indicator { image: none; }
QToolButton#play { background: @accent; padding: 3px 12px; }
QToolButton#play:focus { border-color: @text; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QPushButton { background: @surface; border: 1px solid @line; border-radius: 5px; padding: 4px 12px; }
QPushButton:hover, QPushButton:focus { border-color: @accent; }
QPushButton:pressed, QPushButton:checked { background: @accentWash; }
QPushButton:disabled { background: @chrome; color: @faint; }
QPushButton#primary { background: @accent; border-color: @accent; color: @onAccent; padding: 9px 18px; }
QPushButton#primary:focus { border-color: @text; }
QPushButton#confirm { background: @accent; border-color: @accent; color: @onAccent; }
QPushButton#confirm:focus { border-color: @text; }
QPushButton#confirm:disabled { background: @line; border-color: @line; color: @muted; }
QToolButton#worded { border-color: @line; padding: 2px 1px; }
QToolButton#worded:focus, QToolButton#worded:checked { border-color: @accent; }
QPushButton#card { border-radius: 8px; padding: 0; }
QPushButton#recent { background: none; border-color: transparent; color: @accent; text-align: left; padding: 4px 0; }
QPushButton#recent:hover, QPushButton#recent:focus { text-decoration: underline; }
QLineEdit, QComboBox { background: @surface; border: 1px solid @line; border-radius: 4px; padding: 0 4px; min-height: 22px; }
QLineEdit:focus, QComboBox:focus { border-color: @accent; }
QLineEdit:disabled, QComboBox:disabled { background: @chrome; color: @faint; }
QComboBox QAbstractItemView { background: @surface; border: 1px solid @faint; }
QComboBox { padding-left: 7px; combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 20px; }
QComboBox::down-arrow { image: url(:/icons/down.svg); width: 12px; height: 12px; }
QDockWidget { font-weight: 600; titlebar-close-icon: url(:/icons/close.svg); titlebar-normal-icon: url(:/icons/float.svg); }
QDockWidget::title { background: @chrome; padding: 5px 8px; }
QDockWidget::close-button, QDockWidget::float-button { border: none; icon-size: 12px; }
QDockWidget::close-button:hover, QDockWidget::float-button:hover { background: @line; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { color: @muted; padding: 4px 12px 5px 12px; border-top: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected:focus { background: @accentWash; }
QTabBar::tab:selected { color: @accent; border-top-color: @accent; }
QHeaderView { background: @surface; }
QHeaderView::section { background: @surface; color: @muted; border: none; border-bottom: 1px solid @line; padding: 3px 4px; }
QHeaderView::up-arrow, QHeaderView::down-arrow { width: 0; height: 0; }
QAbstractScrollArea::corner, QScrollBar { background: @surface; border: none; }
QScrollBar:vertical { width: 9px; }
QScrollBar:horizontal { height: 9px; }
QScrollBar::handle { background: @line; border-radius: 2px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::handle:hover { background: @faint; }
QScrollBar::handle:disabled { background: @surface; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QSlider { min-height: 18px; }
QSlider::groove { background: @line; height: 4px; border-radius: 2px; }
QSlider::sub-page { background: @accent; border-radius: 2px; }
QSlider::handle { background: @surface; border: 2px solid @accent; width: 10px; margin: -5px 0; border-radius: 7px; }
QSlider::handle:focus { background: @accent; }
QProgressBar { background: @line; border: none; border-radius: 2px; max-height: 4px; }
QProgressBar::chunk { background: @accent; border-radius: 2px; }
QStatusBar { border-top: 1px solid @line; }
QStatusBar QToolButton, QStatusBar QPushButton { padding: 0 6px; }
QStatusBar::item { border: none; }
QToolTip, QLabel#timeline-tip { background: @surface; color: @text; border: 1px solid @faint; padding: 3px; }
)";

/// Fusion derives a box's outline by darkening the window's colour, which leaves none to see in a dark window.
void drawChoice(QPainter& painter, const QStyleOption& option, bool round) {
    const Theme& colours = theme();
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool on = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const bool near = option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
    const QColor& ink = !enabled ? colours.faint : on || near ? colours.accent : colours.muted;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(option.rect.topLeft() + QPoint(option.rect.width() - 14, option.rect.height() - 14) / 2);
    painter.setPen(QPen(option.state.testFlag(QStyle::State_Selected) ? colours.text : ink, 1));
    painter.setBrush(on ? ink : colours.surface);
    painter.drawRoundedRect(QRectF(0.5, 0.5, 13, 13), round ? 6.5 : 3, round ? 6.5 : 3);
    painter.setPen(QPen(colours.onAccent, round ? 5.5 : 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (on && round) {
        painter.drawPoint(QPointF(7, 7));
    } else if (option.state.testFlag(QStyle::State_NoChange)) {
        painter.drawLine(QPointF(4, 7), QPointF(10, 7));
    } else if (on) {
        painter.drawPolyline(QPolygonF({{3.6, 7.3}, {6, 9.7}, {10.4, 4.5}}));
    }
    painter.restore();
}

/// Where the desktop offers no dialog of its own. As Qt makes it, it cuts every date and type short.
void makeRoomy(QFileDialog& dialog) {
    dialog.setMinimumSize(780, 480);
    if (auto* places = dialog.findChild<QWidget*>("sidebar")) {
        places->setMinimumWidth(120);
    }
    if (const auto* files = dialog.findChild<QTreeView*>("treeView")) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
}

}  // namespace

WidgetStyle::WidgetStyle() : QProxyStyle("Fusion") {}

QString WidgetStyle::sheet() {
    return kStyleSheet;
}

void WidgetStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* menu = qobject_cast<QMenu*>(widget)) {
        menu->setToolTipsVisible(true);
    } else if (auto* dialog = qobject_cast<QFileDialog*>(widget)) {
        makeRoomy(*dialog);
    }
    // Qt makes these itself, and gives them no name.
    if (widget->inherits("QMainWindowTabBar")) {
        widget->setAccessibleName(QCoreApplication::translate("Style", "Panels"));
    } else if (widget->inherits("QLineEditIconButton")) {
        widget->setAccessibleName(QCoreApplication::translate("Style", "Clear"));
    } else if (widget->inherits("QToolBarExtension")) {
        widget->setAccessibleName(QCoreApplication::translate("Style", "More"));
    }
}

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        drawChoice(*painter, *option, element == PE_IndicatorRadioButton);
    } else if (element == PE_PanelMenu || element == PE_FrameMenu || element == PE_Frame) {
        if (element == PE_PanelMenu) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        painter->save();
        painter->setPen(
            QPen(element == PE_Frame ? theme().line : theme().faint, 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void WidgetStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* item = element == CE_MenuItem ? qstyleoption_cast<const QStyleOptionMenuItem*>(option) : nullptr;
    if (item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty()) {
        painter->fillRect(item->rect.left() + 6, item->rect.center().y(), item->rect.width() - 12, 1, theme().line);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

QSize WidgetStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto* item = type == CT_MenuItem ? qstyleoption_cast<const QStyleOptionMenuItem*>(option) : nullptr;
    return item && item->menuItemType == QStyleOptionMenuItem::Separator ? usual.expandedTo({0, 7}) : usual;
}

int WidgetStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* details) const {
    // Etching blurs light words on a dark ground.
    return hint == SH_EtchDisabledText ? 0 : QProxyStyle::styleHint(hint, option, widget, details);
}

QIcon WidgetStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
        case SP_LineEditClearButton:
            return themeIcon("close", theme().muted);
        case SP_ToolBarHorizontalExtensionButton:
        case SP_ToolBarVerticalExtensionButton:
            return themeIcon("down");
        default:
            return QProxyStyle::standardIcon(icon, option, widget);
    }
}

}  // namespace sandtable
