#pragma once

#include "core/platform.h"

#include <QLocale>

namespace paceline {

/// Loads the translation for `locale`, if there is one, for Qt's strings and for Text. Needs a QCoreApplication.
void installTranslation(const QLocale& locale = QLocale(), const Path& folder = resourceFolder() / "translations");

} // namespace paceline
