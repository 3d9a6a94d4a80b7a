#include "ui/forms/variation.h"

#include "base/error.h"
#include "base/numbers.h"
#include "experiment/method.h"
#include "experiment/parameters.h"
#include "experiment/search_space.h"
#include "experiment/study_parts.h"
#include "methods/federated_tuning/description/keys.h"
#include "ui/forms/typed_value.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace paceline {
namespace {

constexpr std::int64_t usualTuningRuns = 20;

bool isPlainNumber(const Option& option) {
    return option.type == OptionType::Real || option.type == OptionType::Integer;
}

/// Whether a comma can be no part of a value.
bool commasPart(const Option& option) {
    return option.type == OptionType::Parameter || option.type == OptionType::Integer ||
           (option.type == OptionType::Real && QLocale().decimalPoint() != ",");
}

SearchSpace tunedSpaceOf(const Experiment& experiment) {
    const bool isOwn = experiment.given().contains(keys::tuning::space.name) || !methodOf(experiment).runsCommand;
    return experiment.has(keys::study::tune) && isOwn ? experiment[keys::tuning::space] : SearchSpace();
}

void addOnce(std::vector<Value>& values, const Value& value) {
    if (std::ranges::count(values, value) == 0) {
        values.push_back(value);
    }
}

} // namespace

bool canVary(const Option& option) {
    return option.key != keys::name.name && !option.key.starts_with("study.") && option.type != OptionType::Space;
}

std::map<std::string, Variation> variationsOf(const Experiment& experiment) {
    std::map<std::string, Variation> variations;
    for (const Dimension& dimension : tunedSpaceOf(experiment)) {
        variations[dimension.key].tuned = dimension;
    }
    for (const std::int64_t seed : experiment.has(keys::study::seeds) ? experiment[keys::study::seeds] : Integers()) {
        variations[std::string(keys::seed.name)].values.emplace_back(seed);
    }
    for (const auto& [key, values] : experiment.grid()) {
        variations[key] = {values};
    }
    return variations;
}

Experiment withVariation(const Experiment& experiment, const std::string& key, const Variation& variation) {
    Grid grid = experiment.grid();
    grid.erase(key);
    if (key != keys::seed.name && !variation.values.empty()) {
        grid[key] = variation.values;
    }
    Experiment result = withStudyParts(experiment, experiment.variants(), grid);
    if (key == keys::seed.name) {
        Integers seeds;
        std::ranges::transform(variation.values, std::back_inserter(seeds),
                               [](const Value& seed) { return std::get<std::int64_t>(seed); });
        result.set(keys::study::seeds, seeds.empty() ? Value() : seeds);
    }
    SearchSpace space = tunedSpaceOf(experiment);
    const auto old = std::ranges::find(space, key, &Dimension::key);
    if (old == space.end() && !variation.tuned) {
        return result;
    }
    if (!variation.tuned) {
        space.erase(old);
    } else if (old == space.end()) {
        space.push_back(*variation.tuned);
    } else {
        *old = *variation.tuned;
    }
    result.set(keys::tuning::space, space.empty() ? Value() : space);
    if (space.empty() || !result.has(keys::study::tune)) {
        result.set(keys::study::tune, space.empty() ? Value() : usualTuningRuns);
    }
    return result;
}

std::vector<Value> suggestedValues(const Option& option, const Value& present) {
    if (const bool* flag = std::get_if<bool>(&present)) {
        return {*flag, !*flag};
    }
    if (const auto* whole = std::get_if<std::int64_t>(&present); whole != nullptr && std::abs(*whole) < INT32_MAX) {
        const std::int64_t more = option.key == keys::seed.name ? *whole + 1 : std::max<std::int64_t>(2 * *whole, 1);
        return {present, option.range.contains(static_cast<double>(more)) ? more : *whole / 2};
    }
    if (const double* real = std::get_if<double>(&present)) {
        for (const double other : {*real / 10, *real * 10, 0.1}) {
            if (other != *real && option.range.contains(other)) {
                return {present, parseReal(formatRounded(other, 4)).value_or(other)};
            }
        }
    }
    return present == Value() ? std::vector<Value>() : std::vector{present};
}

std::vector<Value> valuesInRange(const Option& option, const Dimension& range, int count) {
    if (range.low >= range.high || (range.log && range.low <= 0)) {
        throw InputError(range.log ? Text::tr("A log range must rise, and start above 0.")
                                   : Text::tr("A range must rise."));
    }
    std::vector<Value> values;
    for (int place = 0; place < count; ++place) {
        const double share = static_cast<double>(place) / (count - 1);
        double number = range.log ? std::exp(std::lerp(std::log(range.low), std::log(range.high), share))
                                  : std::lerp(range.low, range.high, share);
        // Enough digits to keep neighbours apart, however narrow the range.
        const double step =
            range.log ? number * std::log(range.high / range.low) / count : (range.high - range.low) / count;
        const int digits = static_cast<int>(std::clamp(std::ceil(std::log10(std::abs(number) / step)) + 2, 3.0, 15.0));
        number = std::abs(number) < step * 1e-9 ? 0 : parseReal(formatRounded(number, digits)).value_or(number);
        number = place == 0 ? range.low : (place + 1 == count ? range.high : number);
        addOnce(values,
                option.accept(range.integer && std::abs(number) < 0x1p53 ? Value(std::int64_t{std::llround(number)})
                                                                         : number,
                              "."));
    }
    return values;
}

QString listText(const Option& option, const std::vector<Value>& values) {
    static const QRegularExpression separator("[,;]");
    QStringList texts;
    for (const Value& value : values) {
        const QString text = option.type == OptionType::Parameter ? QString::fromStdString(parameterText(value))
                                                                  : fieldText(option, value);
        const bool mayNeedQuotes = std::holds_alternative<std::string>(value) && !text.startsWith('"');
        texts << (mayNeedQuotes && text.contains(separator) ? '"' + text + '"' : text);
        // A semicolon parts the values here, and the ends of one in its own field.
        if (option.type == OptionType::Interval) {
            texts.back().replace("; ", " ");
        }
    }
    return texts.join(commasPart(option) ? ", " : "; ");
}

std::vector<Value> valuesInList(const Option& option, const QString& text) {
    // "1,000" is one number, and "0,1, 0,5" are two where decimals have commas.
    const QString ends = isPlainNumber(option) ? (commasPart(option) ? R"([;\s]|,(?!0\d\d(?!\d)))" : R"([;\s]|,(?!\d))")
                                               : (commasPart(option) ? "[;,]" : ";");
    const QRegularExpression piece(R"re((?:"[^"]*"|(?!)re" + ends + R"re().)+)re");
    std::vector<Value> values;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        QString typed = match.captured().trimmed();
        if (option.type == OptionType::Parameter && !typed.isEmpty()) {
            addOnce(values, option.accept(typedParameter(typed.toStdString()), "."));
        } else if (!typed.isEmpty()) {
            const bool isQuoted =
                option.type != OptionType::WordList && typed.size() > 2 && typed.startsWith('"') && typed.endsWith('"');
            addOnce(values, fieldValue(option, isQuoted ? typed.mid(1).chopped(1) : typed));
        }
        if (values.size() > mostStudyRuns) {
            break;
        }
    }
    if (values.empty()) {
        throw InputError(Text::tr("List the values to try."));
    }
    return values;
}

} // namespace paceline
