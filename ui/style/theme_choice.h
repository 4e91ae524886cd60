// Which theme the user wants, and what the desktop prefers. For the window's thread.
#pragma once

#include <QObject>
#include <cstdint>
#include <optional>

class QDBusConnection;
class QDBusVariant;

namespace sandtable {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// "system", "light" or "dark", as the settings and the command line have it.
QString themeChoiceName(ThemeChoice choice);
std::optional<ThemeChoice> themeChoiceFrom(const QString& name);

ThemeChoice themeChoice();
void chooseTheme(ThemeChoice choice);

/// Tells ThemeChoice::System what the desktop prefers, for as long as it lives. Make it before `applyTheme`, which
/// replaces the desktop's palette.
class DesktopTheme : public QObject {
    Q_OBJECT

public:
    DesktopTheme();
    ~DesktopTheme() override;

    /// Asks the desktop's settings portal, and follows its changes. Qt does so itself only from version 6.5.
    void follow(QDBusConnection bus);

    /// The same on the session's bus, if there is one.
    void followSession();

private slots:
    void take(const QString& group, const QString& key, const QDBusVariant& value) const;

private:
    bool darkPalette_;
};

}  // namespace sandtable
