#include "ui/methods/train/search_trace.h"

#include "ui/theme/format.h"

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
    const QString score = fields["score"].toString();
    stage.scoredOnValidationCurve = score == "validation_forecast";
    stage.isClimb = score.endsWith("climb");
    const std::map<QString, Text> titles = {{"validation_climb", Text::tr("Validation loss")},
                                            {"training_climb", Text::tr("Training loss")},
                                            {"average", Text::tr("Validation loss of the mean")}};
    stage.scoreTitle = shown(titles.contains(score) ? titles.at(score) : Text::tr("Forecast loss"));
}

void readChoice(TracedStage& stage, const QJsonObject& fields) {
    const auto ifGiven = [&fields](const char* name) {
        return fields[name].isDouble() ? std::optional(fields[name].toDouble()) : std::nullopt;
    };
    if (fields["trial"].isNull()) {
        stage.loweredRate = ifGiven("rate");
        return;
    }
    stage.chosenRate = ifGiven("rate");
    stage.chosenTrial = fields["trial"].toInt(none);
    stage.chosenScore = ifGiven("score");
    stage.limit = ifGiven("limit");
    stage.choseHighest = fields["is_highest"].toBool();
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
        readChoice(stages_[number], fields);
    } else if (name == "cooldown") {
        cooldownStep_ = fields["step"].toInteger();
    } else if (name == "delivered") {
        deliveredStep_ = fields["step"].toInteger();
    }
}

} // namespace paceline
