#include "ui/style/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>
#include <algorithm>

namespace sandtable {
namespace {

constexpr const char* kChoiceProperty = "languageChoice";
constexpr const char* kTranslatorName = "interface-language";

constexpr std::array kSectionWords{
    QT_TRANSLATE_NOOP("Sections", "State"),      QT_TRANSLATE_NOOP("Sections", "Attributes"),
    QT_TRANSLATE_NOOP("Sections", "Conditions"), QT_TRANSLATE_NOOP("Sections", "Customer"),
    QT_TRANSLATE_NOOP("Sections", "Navigation"), QT_TRANSLATE_NOOP("Sections", "Radio"),
    QT_TRANSLATE_NOOP("Sections", "Resources"),  QT_TRANSLATE_NOOP("Sections", "Rules"),
    QT_TRANSLATE_NOOP("Sections", "Sensor"),     QT_TRANSLATE_NOOP("Sections", "Service"),
    QT_TRANSLATE_NOOP("Sections", "Sightings"),  QT_TRANSLATE_NOOP("Sections", "Task"),
    QT_TRANSLATE_NOOP("Sections", "Track")};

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

QString sectionTitle(const QString& title) {
    const QString first = title.section(' ', 0, 0);
    const auto* const known = std::ranges::find_if(kSectionWords, [&](const char* word) { return first == word; });
    return known == kSectionWords.end() ? title
                                        : QCoreApplication::translate("Sections", *known) + title.mid(first.size());
}

QString languageChoice() {
    const QVariant choice = qApp->property(kChoiceProperty);
    return choice.isValid() ? choice.toString() : kLanguages.front().code;
}

}  // namespace sandtable
