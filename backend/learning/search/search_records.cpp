#include "learning/search/search_records.h"

#include <nlohmann/json.hpp>

#include <array>

namespace paceline {
namespace {

Json stageRecord(const Stage& stage) {
    constexpr std::array scoringNames = {"average", "training_forecast", "validation_forecast", "validation_climb",
                                         "training_climb"};
    Json record;
    record["stage"] = stage.number;
    record["step"] = stage.start;
    record["length"] = stage.length;
    record["trials"] = stage.trialCount;
    record["trial_steps"] = stage.trialSteps;
    record["low"] = stage.low;
    record["high"] = stage.high;
    record["score"] = scoringNames.at(static_cast<std::size_t>(stage.scoring));
    return record;
}

Json rateRecord(const RateSearch& search, const Json& trial) {
    Json record;
    record["stage"] = search.stage().number;
    record["trial"] = trial;
    record["rate"] = search.ask().rate;
    return record;
}

Json scoreRecord(const RateSearch& search) {
    Json record = rateRecord(search, search.trials().size());
    record["score"] = search.trials().back().score;
    record["forecast"] = search.forecastPath();
    const RateModel model = search.model();
    // Every third point of the grid draws a smooth curve.
    for (std::size_t i = 0; i < model.rate.size(); i += 3) {
        record["model"]["rate"].push_back(model.rate[i]);
        record["model"]["mean"].push_back(model.mean[i]);
        record["model"]["deviation"].push_back(model.deviation[i]);
    }
    return record;
}

Json choiceRecord(const RateSearch& search) {
    const RateChoice choice = search.choice();
    Json record = rateRecord(search, choice.trial + 1);
    record["score"] = choice.score;
    if (choice.limit) {
        record["limit"] = *choice.limit;
        record["is_highest"] = choice.rule != RateChoice::Rule::First;
    }
    return record;
}

Text describeChoice(const RateSearch& search) {
    const RateChoice choice = search.choice();
    const Stage& stage = search.stage();
    if (choice.rule == RateChoice::Rule::Best) {
        return Text::tr("Stage %1: trial %2 of %3 wins, with the rate %4.")
            .arg(stage.number)
            .arg(choice.trial + 1)
            .arg(search.trials().size())
            .arg(choice.rate);
    }
    if (choice.rule == RateChoice::Rule::Bound) {
        return Text::tr(
                   "Stage %1: the rate is %2, the highest that schedule.max_lr allows. A higher one may do better.")
            .arg(stage.number)
            .arg(choice.rate);
    }
    return (choice.rule == RateChoice::Rule::First
                ? Text::tr("Stage %1: the rate is %2, where climbing higher stopped paying.")
                : Text::tr("Stage %1: the rate is %2, the highest that scored about as well as the best."))
        .arg(stage.number)
        .arg(choice.rate);
}

Text describeRepeat(const Stage& stage) {
    return (stage.repeat == Repeat::Lower
                ? Text::tr("Stage %1: the climb began too high, so it starts again from the rate %2.")
                : Text::tr("Stage %1: the model has learnt nothing yet, so the rate climbs again, slowly, from %2."))
        .arg(stage.number)
        .arg(stage.low);
}

} // namespace

void recordOrder(const RateSearch& search, const Position& at, EventSink& events, std::int64_t start) {
    Stage stage = search.stage();
    stage.start += start;
    const auto number = static_cast<int>(stage.number);
    const auto finished = static_cast<int>(search.trials().size());
    const Order order = search.ask();
    switch (order.action) {
    case Action::LowerRange:
        events.log(LogLevel::Note, Text::tr("Stage %1: every trial diverged, so the range is lowered to %2 to %3. "
                                            "Lower schedule.max_lr to start there.")
                                       .arg(number)
                                       .arg(stage.low)
                                       .arg(stage.high));
        [[fallthrough]];
    case Action::BeginStage:
        events.record("stage", stageRecord(stage));
        if (stage.repeat != Repeat::None) {
            events.log(LogLevel::Note, describeRepeat(stage));
        }
        break;
    case Action::BeginTrial: events.record("trial", rateRecord(search, finished + 1)); break;
    case Action::EndTrial:
        events.add({"trial_lr", number, finished}, {at, order.rate});
        events.add({"trial_score", number, finished}, {at, search.trials().back().score});
        events.record("score", scoreRecord(search));
        break;
    case Action::Choose:
        events.record("choice", choiceRecord(search));
        events.log(LogLevel::Info, describeChoice(search));
        break;
    case Action::Retreat:
        if (number > 0) {
            events.record("choice", rateRecord(search, nullptr));
        }
        events.log(LogLevel::Note,
                   Text::tr("The loss diverged or fell back to guessing. Going back to step %1 with the rate %2.")
                       .arg(start + search.keptSteps())
                       .arg(order.rate));
        break;
    case Action::BeginCooldown:
    case Action::Cool:
        events.record("cooldown", Json::object({{"step", start + search.keptSteps()}}));
        events.log(LogLevel::Info, Text::tr("Cooling down from the rate %1.").arg(order.rate));
        break;
    default: break;
    }
}

Text describeActivity(const RateSearch& search) {
    const Stage& stage = search.stage();
    if (stage.number == 0 || search.isCooling()) {
        return search.isCooling() ? Text::tr("cooling down") : Text::tr("warming up");
    }
    if (!search.isTrying()) {
        return Text::tr("stage %1, at the rate %2").arg(stage.number).arg(search.ask().rate);
    }
    if (stage.isClimb()) {
        return Text::tr("stage %1, climbing at the rate %2").arg(stage.number).arg(search.ask().rate);
    }
    const int trial = std::min(static_cast<int>(search.trials().size()) + 1, stage.trialCount);
    return Text::tr("stage %1, trial %2 of %3").arg(stage.number).arg(trial).arg(stage.trialCount);
}

} // namespace paceline
