#include "ui/style/theme_choice.h"

#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>

#include "ui/style/theme.h"

namespace sandtable {
namespace {

constexpr const char* kPortalPath = "/org/freedesktop/portal/desktop";
constexpr const char* kPortalSettings = "org.freedesktop.portal.Settings";
constexpr const char* kSchemeGroup = "org.freedesktop.appearance";
constexpr const char* kSchemeKey = "color-scheme";

ThemeChoice chosenTheme = ThemeChoice::System;
bool darkDesktop = false;

}  // namespace

QString themeChoiceName(ThemeChoice choice) {
    return choice == ThemeChoice::System ? "system" : choice == ThemeChoice::Light ? "light" : "dark";
}

std::optional<ThemeChoice> themeChoiceFrom(const QString& name) {
    for (const ThemeChoice choice : {ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark}) {
        if (name == themeChoiceName(choice)) {
            return choice;
        }
    }
    return std::nullopt;
}

ThemeChoice themeChoice() {
    return chosenTheme;
}

void chooseTheme(ThemeChoice choice) {
    chosenTheme = choice;
    setDarkTheme(choice == ThemeChoice::System ? darkDesktop : choice == ThemeChoice::Dark);
}

DesktopTheme::DesktopTheme()
    : darkPalette_(QGuiApplication::palette().window().color().lightness() < 128 ||
                   qEnvironmentVariable("GTK_THEME").endsWith("dark", Qt::CaseInsensitive)) {
    darkDesktop = darkPalette_;
}

DesktopTheme::~DesktopTheme() {
    darkDesktop = false;
}

void DesktopTheme::follow(QDBusConnection bus) {
    bus.connect({}, kPortalPath, kPortalSettings, "SettingChanged", this, SLOT(take(QString, QString, QDBusVariant)));
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", kPortalPath, kPortalSettings, "Read");
    question.setArguments({QString(kSchemeGroup), QString(kSchemeKey)});
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        if (const QDBusPendingReply<QDBusVariant> answer = *watcher; answer.isValid()) {
            take(kSchemeGroup, kSchemeKey, answer.value());
        }
    });
}

void DesktopTheme::followSession() {
    // Where there is no bus, asking for it would start one.
    if (!qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") ||
        QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus")) {
        follow(QDBusConnection::sessionBus());
    }
}

void DesktopTheme::take(const QString& group, const QString& key, const QDBusVariant& value) const {
    if (group != kSchemeGroup || key != kSchemeKey) {
        return;
    }
    // An answer is wrapped twice, and a signal once.
    QVariant scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>()) {
        scheme = scheme.value<QDBusVariant>().variant();
    }
    constexpr unsigned kNoPreference = 0;
    constexpr unsigned kPrefersDark = 1;
    darkDesktop = scheme.toUInt() == kNoPreference ? darkPalette_ : scheme.toUInt() == kPrefersDark;
    chooseTheme(chosenTheme);
}

}  // namespace sandtable
