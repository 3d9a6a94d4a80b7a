#pragma once

#include <QLocale>

namespace paceline {

/// Loads the translation for `locale`, if there is one, for Qt's strings and for Text. Needs a QCoreApplication.
void installTranslation(const QLocale& locale = QLocale());

} // namespace paceline
