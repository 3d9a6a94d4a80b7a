#include "methods/script/printed_numbers.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"

#include <array>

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

constexpr auto anyLetters = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

void findStep(const QString& line, PrintedLine& found) {
    // An epoch such as 1.0 is one of a row of fractions, and no step.
    static const QRegularExpression counter(
        R"((?<![\w/.-])(?:(?:global_)?(step)|(iter(?:ation)?)|(epoch))['"]?\s*[=:]?\s*[\[(]?\s*(\d+(?:,\d{3})*)(?!\w|\.\d))",
        anyLetters);
    std::array<std::optional<std::int64_t>, 3> counts;
    for (const QRegularExpressionMatch& match : counter.globalMatch(line)) {
        auto& count = counts.at(match.hasCaptured(1) ? 0 : (match.hasCaptured(2) ? 1 : 2));
        count = count ? count : stepIn(match.captured(4));
    }
    found.step = counts[0] ? counts[0] : counts[1];
    found.epoch = counts[2];
}

/// What the words before a name say of its rows, as "val/". The training rows have no prefix.
QString prefixAfter(const QString& before) {
    static const QRegularExpression part(
        R"((?<![\w/.-])(?:train|training|(val|valid|validation|dev|eval|test))(?![\w/.=-])|\})", anyLetters);
    static const QRegularExpression mean(R"(\b(avg|average|mean|best) $)", anyLetters);
    QString prefix;
    for (const QRegularExpressionMatch& match : part.globalMatch(before)) {
        prefix = match.hasCaptured(1) ? match.captured(1).toLower() + "/" : QString();
    }
    const QRegularExpressionMatch adjective = mean.match(before);
    return adjective.hasMatch() ? prefix + adjective.captured(1).toLower() + "_" : prefix;
}

void findPairs(const QString& line, PrintedLine& found) {
    // A colon needs its space, as in cuda:0 it is no value. The commonest names need no sign beside a step.
    static const QRegularExpression pair(
        R"((?<![\w/.@-])(?:(\p{L}[\w/.@-]*)['"]?(?:\s*=\s*|:\s+)['"]?|((?:\w+_)?(?:loss|acc|accuracy|ppl|lr)) +))"
        R"((?:tensor\(|np\.float\d+\()?([-+]?(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan|-?inf))"
        R"((?:ms|s)?(?![\w/-]|[.:,]\d))",
        anyLetters);
    static const QRegularExpression counter("^((global_)?step|iter(ation)?|epoch)$", anyLetters);
    static const QRegularExpression saysItsRows("^(train|val|dev_|eval|test)", anyLetters);
    for (const QRegularExpressionMatch& match : pair.globalMatch(line)) {
        const QString name = match.captured(1) + match.captured(2);
        const auto value = numberIn(match.captured(3));
        if (value && !counter.match(name).hasMatch() && (match.hasCaptured(1) || found.step || found.epoch)) {
            const QString prefix =
                saysItsRows.match(name).hasMatch() ? "" : prefixAfter(line.left(match.capturedStart()));
            found.values.emplace_back((prefix + name).toStdString(), *value);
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
