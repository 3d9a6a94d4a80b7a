#include "methods/script/printed_numbers.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"

namespace paceline::script {
namespace {

std::optional<double> numberIn(QString text) {
    return parseReal(text.remove(',').remove('+').trimmed().toLower().toStdString());
}

std::optional<std::int64_t> stepIn(const QString& text) {
    const auto number = numberIn(text);
    return number && *number >= 0 && *number < 0x1p53 ? std::optional(static_cast<std::int64_t>(*number))
                                                      : std::nullopt;
}

void findStep(const QString& line, PrintedLine& found) {
    static const QRegularExpression counter(
        R"((?<![\w/.-])(?:(?:global_)?(step)|(iter(?:ation)?)|(epoch))['"]?\s*[=:]?\s*[\[(]?\s*(\d+(?:,\d{3})*)(?![\w]|\.\d*[1-9]))",
        QRegularExpression::CaseInsensitiveOption);
    int best = 4;
    for (const QRegularExpressionMatch& match : counter.globalMatch(line)) {
        const int kind = match.hasCaptured(1) ? 1 : (match.hasCaptured(2) ? 2 : 3);
        if (kind < best) {
            best = kind;
            found.step = stepIn(match.captured(4));
        }
    }
}

void findPairs(const QString& line, PrintedLine& found) {
    // A colon needs its space, as in cuda:0 it is no value. The word before tells "train loss" from "val loss".
    static const QRegularExpression pair(
        R"((?<![\w/.@-])(?:(train|training|val|valid|validation|dev|eval|test) )?(\p{L}[\w/.@-]*)['"]?(?:\s*=\s*|:\s+)['"]?)"
        R"((?:tensor\(|np\.float\d+\()?([-+]?(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan|-?inf))"
        R"((?:ms|s)?(?![\w/-]|[.:,]\d))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression counter("^((global_)?step|iter(ation)?|epoch)$",
                                            QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match : pair.globalMatch(line)) {
        const auto value = numberIn(match.captured(3));
        if (value && !counter.match(match.captured(2)).hasMatch()) {
            const QString part = match.hasCaptured(1) ? match.captured(1).toLower() + "/" : QString();
            found.values.emplace_back((part + match.captured(2)).toStdString(), *value);
        }
    }
}

} // namespace

PrintedNumbers::PrintedNumbers(const Strings& patterns) {
    for (const std::string& text : patterns) {
        const QRegularExpression& pattern = patterns_.emplace_back(QString::fromStdString(text));
        if (!pattern.isValid()) {
            throw InputError(Text::tr("script.metrics: “%1” is not a regular expression: %2.")
                                 .arg(abbreviated(text))
                                 .arg(pattern.errorString().toStdString()));
        }
        if (pattern.namedCaptureGroups().join("").isEmpty()) {
            throw InputError(Text::tr("script.metrics: “%1” names no metric. Write its number as in %2.")
                                 .arg(abbreviated(text))
                                 .arg(R"(loss (?P<loss>\S+))"));
        }
    }
}

PrintedLine PrintedNumbers::read(const QString& line) const {
    PrintedLine found;
    findStep(line, found);
    for (const QRegularExpression& pattern : patterns_) {
        const QRegularExpressionMatch match = pattern.match(line);
        for (const QString& name : match.hasMatch() ? pattern.namedCaptureGroups() : QStringList()) {
            const auto value = name.isEmpty() ? std::nullopt : numberIn(match.captured(name));
            if (value && name == "step") {
                found.step = stepIn(match.captured(name));
            } else if (value) {
                found.values.emplace_back(name.toStdString(), *value);
            }
        }
    }
    if (found.values.empty()) {
        findPairs(line, found);
    }
    return found;
}

} // namespace paceline::script
