#pragma once

#include "experiment/option.h"

#include <QRegularExpression>

#include <optional>

namespace paceline::script {

/// What one line of a script's output says.
struct PrintedLine {
    /// Its step or iteration, which may count from the start of an epoch.
    std::optional<std::int64_t> step;
    std::optional<std::int64_t> epoch;
    std::vector<std::pair<std::string, double>> values;
};

/// Finds NAME=NUMBER and NAME: NUMBER in a line, and whatever script.metrics asks for.
class PrintedNumbers {
public:
    /// Throws InputError for a pattern that is wrong or names no group.
    explicit PrintedNumbers(const Strings& patterns);

    [[nodiscard]] PrintedLine read(const QString& line) const;

private:
    std::vector<QRegularExpression> patterns_;
};

} // namespace paceline::script
