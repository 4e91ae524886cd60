// The language of the interface. For the window's thread.
#pragma once

#include <QLocale>
#include <QString>
#include <array>
#include <optional>

namespace sandtable {

struct Language {
    const char* code;  ///< As in the name of its file in resources/translations.
    const char* ownName;
};

inline constexpr std::array<Language, 2> kLanguages{{{"en", "English"}, {"zh_CN", "简体中文"}}};

/// A choice is a language's code, or this.
constexpr const char* kSystemLanguage = "system";

/// Also reads "zh", "zh-cn" and the like. Nothing if the interface has no such language.
std::optional<QString> languageChoiceFrom(const QString& text);

/// The code of the language that a choice means, on a system that prefers these.
QString languageFor(const QString& choice, const QStringList& preferred = QLocale::system().uiLanguages());

/// Widgets that are made from now on are in that language, Qt's own dialogs too. Those that exist stay as they are.
void useLanguage(const QString& choice);
QString languageChoice();

/// The engine's title for a part of an entity, such as "Sensor radar", with its first word translated.
QString sectionTitle(const QString& title);

}  // namespace sandtable
