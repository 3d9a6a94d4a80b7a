#pragma once

#include "base/platform.h"

#include <QString>

namespace paceline {

/// Replaces the translation of Qt's strings and of Text, and returns the language that is now spoken, as in "zh_CN".
/// With no `language` it follows PACELINE_LANGUAGE, or else the system. The programs that this one starts speak
/// the same. Needs a QCoreApplication.
QString installTranslation(const QString& language = {}, const Path& folder = resourceFolder() / "translations");

} // namespace paceline
