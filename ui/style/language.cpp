#include "ui/style/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>
#include <algorithm>

namespace sandtable {
namespace {

constexpr const char* kChoiceProperty = "languageChoice";
constexpr const char* kTranslatorName = "interface-language";

/// A name with no region, such as "zh", is taken in its likeliest script.
std::optional<QString> codeFor(const QString& name) {
    const QLocale wanted(name);
    const auto* const found = std::ranges::find_if(kLanguages, [&](const Language& language) {
        const QLocale offered(language.code);
        return offered.language() == wanted.language() && offered.script() == wanted.script();
    });
    return found == kLanguages.end() ? std::nullopt : std::optional<QString>(found->code);
}

void installTranslations(const QString& file) {
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(kTranslatorName);
    if (translator->load(file)) {
        QCoreApplication::installTranslator(translator);
    }
}

}  // namespace

std::optional<QString> languageChoiceFrom(const QString& text) {
    return text == kSystemLanguage ? text : text.isEmpty() ? std::nullopt : codeFor(text);
}

QString languageFor(const QString& choice, const QStringList& preferred) {
    for (const QString& name : choice == kSystemLanguage ? preferred : QStringList{choice}) {
        if (const std::optional<QString> code = codeFor(name)) {
            return *code;
        }
    }
    return kLanguages.front().code;
}

void useLanguage(const QString& choice) {
    qApp->setProperty(kChoiceProperty, choice);
    qDeleteAll(qApp->findChildren<QTranslator*>(kTranslatorName));
    if (const QString code = languageFor(choice); code != kLanguages.front().code) {
        installTranslations(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
        installTranslations(":/translations/sandtable_" + code + ".qm");
    }
}

QString languageChoice() {
    const QVariant choice = qApp->property(kChoiceProperty);
    return choice.isValid() ? choice.toString() : kLanguages.front().code;
}

}  // namespace sandtable
