#include "ui/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QToolTip>
#include <algorithm>

#include "ui/map/sprite.h"
#include "ui/map/theme.h"
#include "ui/style/widget_style.h"

namespace sandtable {

class ThemeHerald : public QObject {
    Q_OBJECT

signals:
    void changed();
};

namespace {

constexpr const char* kSheetProperty = "themedStyle";

struct NamedColour {
    const char* name;
    QColor Theme::* member;
};

constexpr std::array<NamedColour, 17> kNamedColours{{{"accent", &Theme::accent},
                                                     {"onAccent", &Theme::onAccent},
                                                     {"accentWash", &Theme::accentWash},
                                                     {"text", &Theme::text},
                                                     {"muted", &Theme::muted},
                                                     {"faint", &Theme::faint},
                                                     {"line", &Theme::line},
                                                     {"chrome", &Theme::chrome},
                                                     {"surface", &Theme::surface},
                                                     {"stripe", &Theme::stripe},
                                                     {"rival", &Theme::rival},
                                                     {"danger", &Theme::danger},
                                                     {"dangerWash", &Theme::dangerWash},
                                                     {"codeKey", &Theme::codeKey},
                                                     {"codeText", &Theme::codeText},
                                                     {"codeNumber", &Theme::codeNumber},
                                                     {"codeExpression", &Theme::codeExpression}}};

/// An Ink knows a colour by its value, so colours that are equal in one theme must be equal in the other.
const Theme& themeOf(bool dark) {
    static const Theme kLight;
    static const Theme kDark{.dark = true,
                             .accent{0x62a8f5},
                             .onAccent{0x171c23},
                             .accentWash{0x1f3550},
                             .text{0xe2e7ee},
                             .muted{0x9eaab9},
                             .faint{0x5d6978},
                             .line{0x353e4a},
                             .chrome{0x212730},
                             .surface{0x171c23},
                             .stripe{0x1b2129},
                             .rival{0xf0a552},
                             .danger{0xff9187},
                             .dangerWash{0x43211f},
                             .codeKey{0x86bdfa},
                             .codeText{0x72d0a8},
                             .codeNumber{0xf2b46d},
                             .codeExpression{0xd0a5f5},
                             .series{{{0x62a8f5}, {0xf19511}, {0x6efcd8}, {0xce3073}, {0xfffd87}, {0x6b5ce6}}}};
    return dark ? kDark : kLight;
}

ThemeHerald* herald() {
    static ThemeHerald one;
    return &one;
}

QString withColours(QString sheet) {
    for (const NamedColour& colour : kNamedColours) {
        if (const QString name = QString("@") + colour.name; sheet.contains(name)) {
            sheet.replace(QRegularExpression(name + "\\b"), (theme().*colour.member).name());
        }
    }
    return sheet;
}

QPalette themePalette() {
    const Theme& colours = theme();
    QPalette palette(colours.chrome, colours.chrome);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.stripe);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    return palette;
}

void showColours() {
    // While a style sheet is set, widgets keep the palette that they had when it first reached them.
    qApp->setStyleSheet({});
    QApplication::setPalette(themePalette());
    QToolTip::setPalette(themePalette());
    qApp->setStyleSheet(withColours(WidgetStyle::sheet()));
    emit herald() -> changed();
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->update();
    }
}

class ThemeIconEngine final : public QIconEngine {
public:
    ThemeIconEngine(QString name, const Ink& ink) : name_(std::move(name)), ink_(ink) {}

    QIconEngine* clone() const override { return new ThemeIconEngine(name_, ink_); }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        const QRect square(rect.topLeft() + QPoint(rect.width() - side, rect.height() - side) / 2, QSize(side, side));
        const double scale = isDrawing(*painter) ? 4 : painter->deviceTransform().m11();
        painter->drawPixmap(square, pixmap(square.size() * scale, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(size.width(), size.height());
        const QString colour = (mode == QIcon::Disabled ? theme().faint : ink_.colour()).name();
        const QString key = "icon " + name_ + colour + QString::number(side);
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            QFile file(":/icons/" + name_ + ".svg");
            QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            picture = QPixmap(side, side);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(svg.replace("currentColor", colour.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString name_;
    Ink ink_;
};

class IconPainter final : public QObject {
public:
    using QObject::QObject;

    QIcon icon;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint) {
            return false;
        }
        auto* label = static_cast<QLabel*>(watched);
        QPainter painter(label);
        icon.paint(&painter, label->rect());
        return true;
    }
};

}  // namespace

const Theme& theme() {
    return themeOf(mapTheme().dark);
}

void applyTheme() {
    QApplication::setStyle(new WidgetStyle);
    QApplication::setFont(themeFont());
    setDarkMap(false);
    QApplication::setWindowIcon(themeIcon("sandtable", theme().accent));
    showColours();
}

void setDarkTheme(bool dark) {
    if (dark != theme().dark) {
        setDarkMap(dark);
        showColours();
    }
}

void onThemeChange(QObject* context, std::function<void()> effect) {
    QObject::connect(herald(), &ThemeHerald::changed, context, std::move(effect));
}

Ink::Ink(const QColor& colour) : colours_{colour, colour} {
    const auto follow = [&](const auto& pick) {
        if (pick(theme()).rgb() == colour.rgb()) {
            colours_ = {pick(themeOf(false)), pick(themeOf(true))};
        }
    };
    for (const NamedColour& named : kNamedColours) {
        follow([&](const Theme& from) { return from.*named.member; });
    }
    for (std::size_t i = 0; i < theme().series.size(); ++i) {
        follow([&](const Theme& from) { return from.series[i]; });
    }
    for (std::size_t i = 0; i < mapTheme().sides().size(); ++i) {
        follow([&](const Theme& from) { return mapTheme(from.dark).sides()[i]; });
    }
    for (QColor& each : colours_) {
        each.setAlpha(colour.alpha());
    }
}

void setThemedStyle(QWidget* widget, const QString& sheet) {
    const auto restyle = [widget] { widget->setStyleSheet(withColours(widget->property(kSheetProperty).toString())); };
    const QVariant before = widget->property(kSheetProperty);
    if (!before.isValid()) {
        onThemeChange(widget, restyle);
    }
    if (before != sheet) {
        widget->setProperty(kSheetProperty, sheet);
        restyle();
    }
}

QFont themeFont(int pixels, QFont::Weight weight) {
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QIcon themeIcon(const QString& name, const QColor& colour) {
    return QIcon(new ThemeIconEngine(name, colour));
}

void showIcon(QLabel* label, const QIcon& icon, int pixels) {
    auto* painter = static_cast<IconPainter*>(label->findChild<QObject*>("icon-painter"));
    if (!painter) {
        painter = new IconPainter(label);
        painter->setObjectName("icon-painter");
        label->installEventFilter(painter);
    }
    painter->icon = icon;
    label->setFixedSize(pixels, pixels);
    label->update();
}

QLabel* plainLabel(const QString& text, const QFont& font, const QColor& colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(font);
    const auto* const named =
        std::ranges::find(kNamedColours, colour, [](const NamedColour& each) { return theme().*each.member; });
    const QString ink = named == kNamedColours.end() ? colour.name() : QString("@") + named->name;
    setThemedStyle(label, "QLabel { color: " + ink + "; }");
    return label;
}

}  // namespace sandtable

#include "theme.moc"
