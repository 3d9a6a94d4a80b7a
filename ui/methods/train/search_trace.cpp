#include "ui/methods/train/search_trace.h"

#include <QJsonArray>
#include <QJsonObject>

namespace paceline {
namespace {

double storedNumber(const QJsonValue& value) {
    return value.toDouble(std::numeric_limits<double>::quiet_NaN());
}

CurvePointer forecastCurve(const QJsonArray& pairs) {
    auto curve = std::make_shared<Curve>();
    for (const QJsonValue pair : pairs) {
        curve->append(pair[0].toDouble(), storedNumber(pair[1]));
    }
    return curve;
}

/// The mean, shifted by so many deviations.
CurvePointer modelCurve(const QJsonValue& model, double deviations) {
    const QJsonArray rates = model["rate"].toArray();
    const QJsonArray means = model["mean"].toArray();
    const QJsonArray spreads = model["deviation"].toArray();
    auto curve = std::make_shared<Curve>();
    for (qsizetype index = 0; index < rates.size(); ++index) {
        curve->append(rates.at(index).toDouble(),
                      storedNumber(means.at(index)) + deviations * storedNumber(spreads.at(index)));
    }
    return curve;
}

void readPlan(TracedStage& stage, const QJsonObject& fields) {
    stage.step = fields["step"].toInteger();
    stage.length = fields["length"].toInteger();
    stage.trialSteps = fields["trial_steps"].toInteger();
    stage.lowestRate = fields["low"].toDouble();
    stage.highestRate = fields["high"].toDouble();
    stage.scoredOnValidationCurve = fields["score"].toString() == "validation_forecast";
}

void readScore(TracedStage& stage, const QJsonObject& fields) {
    stage.trials[fields["trial"].toInt()] = {fields["rate"].toDouble(), storedNumber(fields["score"]),
                                             forecastCurve(fields["forecast"].toArray())};
    stage.mean = modelCurve(fields["model"], 0);
    stage.bandLow = modelCurve(fields["model"], -2);
    stage.bandHigh = modelCurve(fields["model"], 2);
}

} // namespace

void SearchTrace::update(const RunData& events) {
    if (generation_ != events.generation()) {
        *this = {};
        generation_ = events.generation();
    }
    for (; recordsRead_ < events.records().size(); ++recordsRead_) {
        const Record& record = events.records()[recordsRead_];
        read(record.name, parsedObject(record.content));
    }
}

void SearchTrace::read(const std::string& name, const QJsonObject& fields) {
    const int number = fields["stage"].toInt();
    if (name == "stage") {
        readPlan(stages_[number], fields);
    } else if (name == "trial") {
        stages_[number].trials[fields["trial"].toInt()] = {fields["rate"].toDouble()};
    } else if (name == "score") {
        readScore(stages_[number], fields);
    } else if (name == "choice") {
        stages_[number].chosenRate = fields["rate"].toDouble();
        stages_[number].chosenTrial = fields["trial"].toInt(none);
    } else if (name == "cooldown") {
        cooldownStep_ = fields["step"].toInteger();
    }
}

} // namespace paceline
