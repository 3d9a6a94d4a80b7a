#include "app/common/translation.h"

#include "base/wording.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <climits>
#include <mutex>

namespace paceline {
namespace {

constexpr const char* languageVariable = "PACELINE_LANGUAGE";

/// Returns the catalogue's language, or nothing if there is none.
QString install(const QLocale& locale, const QString& catalogue, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    const bool installed = translator->load(locale, catalogue, "_", folder) && !translator->isEmpty() &&
                           QCoreApplication::installTranslator(translator);
    return installed ? translator->language() : QString();
}

/// English has no catalogue, so Qt by itself would pass over it for a language that the user likes less.
QString installFirstOf(const QStringList& languages, const Path& folder) {
    for (const QString& language : languages) {
        const QLocale locale(language);
        if (locale.language() == QLocale::English || locale.language() == QLocale::C) {
            break;
        }
        // Qt's buttons follow only if ours do; a window in two languages is worse than one in English.
        if (const QString found = install(locale, "paceline", QString::fromStdString(folder)); !found.isEmpty()) {
            install(QLocale(found), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return found;
        }
    }
    return "en";
}

void translateTextsWithQt() {
    Text::setTranslator([](const std::string& source) {
        return QCoreApplication::translate("paceline::Text", source.c_str()).toStdString();
    });
    Plural::setTranslator([](const std::string& source, std::int64_t count) {
        const auto n = static_cast<int>(std::min<std::int64_t>(count, INT_MAX));
        return QCoreApplication::translate("paceline::Plural", source.c_str(), nullptr, n).toStdString();
    });
}

} // namespace

QString installTranslation(const QString& language, const Path& folder) {
    static const QString inherited = qEnvironmentVariable(languageVariable);
    static std::once_flag once;
    std::call_once(once, translateTextsWithQt);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));

    const QString named = language.isEmpty() ? inherited : language;
    const QString spoken =
        installFirstOf(named.isEmpty() ? QLocale::system().uiLanguages() : QStringList(named), folder);
    qputenv(languageVariable, spoken.toUtf8());
    return spoken;
}

} // namespace paceline
