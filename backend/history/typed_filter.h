#pragma once

#include "history/run_filter.h"

#include <QString>

namespace paceline {

/// The filter that the window and the command line use. It ignores case in every script, which takes Qt.
inline RunFilter typedFilter(std::string_view text) {
    return {text, [](std::string_view part) { return QString::fromUtf8(part).toCaseFolded().toStdString(); }};
}

} // namespace paceline
