#include "comparison/measures.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/spelling.h"
#include "base/wording.h"
#include "comparison/field_labels.h"
#include "experiment/method.h"
#include "history/study_scores.h"

#include <cmath>
#include <numeric>

namespace paceline {

MeanAndSpread MeanAndSpread::of(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, count > 1 ? std::optional(std::sqrt(squares / (count - 1))) : std::nullopt};
}

Measure measureOfResult(const std::string& key, const RunRecord& example, const Experiment& study) {
    Measure measure{key, labelOfField(key), quantityOf(key, example),
                    [key](const RunRecord& run) { return resultOf(run, key); }};
    if (runsCommand(example) && measure.quantity.unit == Unit::Plain) {
        measure.title = Text::plain(key);
    }
    if (key == study[keys::study::metric] && study.given().contains(keys::study::goal.name)) {
        measure.quantity.goal = study[keys::study::goal];
    }
    return measure;
}

Target Target::parse(std::string_view text) {
    const std::size_t relation = text.find_last_of("<>");
    if (relation != std::string_view::npos && text.substr(relation + 1).starts_with('=')) {
        std::string_view number = trimmed(text.substr(relation + 2));
        const bool isPercent = number.ends_with('%');
        number.remove_suffix(isPercent ? 1 : 0);
        const std::string metric(trimmed(text.substr(0, relation)));
        if (const auto value = parseReal(trimmed(number)); value && std::isfinite(*value) && !metric.empty()) {
            return {metric, text[relation] == '>', isPercent ? *value / 100 : *value};
        }
    }
    throw InputError(Text::tr("“%1” is no target. Write one as “validation_accuracy >= 80%” or “val/loss <= 0.3”.")
                         .arg(abbreviated(text)));
}

Arrivals arrivalsAt(const Target& target, const History& history, const std::vector<RunId>& runs) {
    // A share that was computed in single precision must not miss the target that it equals.
    const double slack = std::abs(target.value) * 1e-7;
    Arrivals arrivals;
    for (const RunId run : runs) {
        const std::vector<Point> curve = curveUpTo(history, run, target.metric, INT64_MAX);
        const auto first = std::ranges::find_if(curve, [&](const Point& point) {
            return target.isFloor ? point.value >= target.value - slack : point.value <= target.value + slack;
        });
        if (first != curve.end()) {
            const std::vector<Point> clock = curveUpTo(history, run, "simulated_seconds", first->at.step);
            arrivals[run] = {first->at,
                             clock.empty() ? std::nullopt : std::optional(first->at.step > 0 ? clock.back().value : 0)};
        }
    }
    return arrivals;
}

const Strings& costKeys() {
    static const Strings names = {"steps", "total_steps", "bytes", "seconds", "simulated_seconds"};
    return names;
}

Text labelOfCost(const std::string& key, bool countsRounds) {
    if (key == "steps") {
        return countsRounds ? Text::tr("Rounds") : Text::tr("Steps");
    }
    if (key == "total_steps") {
        return countsRounds ? Text::tr("Rounds computed") : Text::tr("Steps computed");
    }
    if (key == "simulated_seconds") {
        return Text::tr("Simulated time");
    }
    return key == "bytes" ? Text::tr("Traffic") : Text::tr("Time");
}

Measure measureOfCost(const std::string& key, const Target& target, Arrivals arrivals, const RunRecord& example) {
    const Measure metric = measureOfResult(target.metric, example);
    const Text value = metric.quantity.unit == Unit::Percent ? Text::tr("%1%").arg(100 * target.value)
                                                             : numberText(formatValue(target.value));
    const auto place = std::ranges::find(costKeys(), key) - costKeys().begin();
    const std::array units = {Unit::Count, Unit::Count, Unit::ByteCount, Unit::Seconds, Unit::Seconds};
    return {key + "_to_target",
            Text::tr("%1 to target, %2 %3 %4")
                .arg(labelOfCost(key, methodNamed(example.method).step == StepUnit::Round))
                .arg(metric.title)
                .arg(target.isFloor ? "≥" : "≤")
                .arg(value),
            {.unit = units.at(place), .goal = Goal::Min},
            [place, arrivals = std::move(arrivals)](const RunRecord& run) -> std::optional<double> {
                const auto found = arrivals.find(run.id);
                if (found == arrivals.end()) {
                    return std::nullopt;
                }
                const auto& [at, simulatedSeconds] = found->second;
                return std::array<std::optional<double>, 5>{at.step, at.totalSteps, at.bytes, at.seconds,
                                                            simulatedSeconds}
                    .at(place);
            }};
}

} // namespace paceline
