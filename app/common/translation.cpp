#include "app/common/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace paceline {
namespace {

bool install(const QLocale& locale, const QString& catalogue, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, catalogue, "_", folder) && !translator->isEmpty() &&
           QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslation(const QLocale& locale, const Path& folder) {
    // Qt's buttons follow only if ours do; a window in two languages is worse than one in English.
    if (install(locale, "paceline", QString::fromStdString(folder.string()))) {
        install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    Text::setTranslator([](const std::string& source) {
        return QCoreApplication::translate("paceline::Text", source.c_str()).toStdString();
    });
}

} // namespace paceline
