#include "learning/steering/validator.h"

#include "data/prepare/confusion.h"
#include "learning/models/weight_files.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace paceline {
namespace {

void notePoorLoss(EventSink& events, double loss, double guessing) {
    if (!(loss < 3 * guessing)) {
        events.log(LogLevel::Note, Text::tr("The final loss, %1, is far worse than guessing: the model has diverged "
                                            "or overfitted. Try a lower rate.")
                                       .arg(loss));
    } else if (loss > 0.9 * guessing && loss < 1.2 * guessing) {
        events.log(
            LogLevel::Note,
            Text::tr("The final loss, %1, is about that of guessing. Try another rate, or a longer run.").arg(loss));
    }
}

} // namespace

Validator::Validator(const Experiment& experiment, std::shared_ptr<const Dataset> data, std::int64_t steps)
    : data_(std::move(data)), steps_(steps), interval_(experiment[keys::train::evaluateEvery]),
      metric_(data_->isRegression() ? "r2" : experiment[keys::train::metric]),
      monitorsTest_(experiment[keys::train::monitorTest]), patience_(experiment[keys::train::patience]),
      floor_(experiment[keys::train::floor]), floorStep_(experiment[keys::train::floorStep]) {}

bool Validator::isDue(std::int64_t step) const {
    // A winning trial is kept as a whole, so the step may jump past a multiple of the interval.
    const bool reachedFloorStep = floor_ > 0 && lastStep_ < floorStep_ && step >= floorStep_;
    return lastStep_ < 0 || step / interval_ > lastStep_ / interval_ || reachedFloorStep || step == steps_;
}

bool Validator::isMilestone(std::int64_t step) const {
    return step % interval_ == 0 || (floor_ > 0 && step == floorStep_) || step == steps_;
}

std::vector<std::pair<std::string, double>> Validator::scores(const std::string& split,
                                                              const Predictions& predictions) const {
    std::vector<std::pair<std::string, double>> result = predictions.scores(metric_);
    for (auto& [name, value] : result) {
        name.insert(0, split + "_");
    }
    return result;
}

void Validator::evaluate(const Problem& model, const Position& at, EventSink& events) {
    lastStep_ = at.step;
    if (monitorsTest_) {
        for (const auto& [name, value] : scores("test", model.predict(data_->test))) {
            events.add({name}, {at, value});
        }
    }
    if (data_->validation.empty()) {
        return;
    }
    const auto measured = scores("validation", model.predict(data_->validation));
    for (const auto& [name, value] : measured) {
        events.add({name}, {at, value});
    }
    if (const double score = measured.back().second; score > bestScore_) {
        bestScore_ = score;
        bestStep_ = at.step;
        bestWeights_ = shareValues<float>(model.weights().toHost());
    }
    if (at.step < steps_) {
        considerStopping(at.step, events);
    }
}

void Validator::considerStopping(std::int64_t step, EventSink& events) {
    Text reason;
    if (patience_ > 0 && step - bestStep_ >= patience_) {
        reason = Text::tr("Stopping early at step %1: validation %2 has not risen since step %3.")
                     .arg(step)
                     .arg(metric_)
                     .arg(bestStep_);
    } else if (floor_ > 0 && step >= floorStep_ && bestScore_ < floor_) {
        reason =
            Text::tr("Stopping early at step %1: validation %2 has not reached %3.").arg(step).arg(metric_).arg(floor_);
    }
    if (!reason.empty()) {
        stoppedEarly_ = true;
        events.log(LogLevel::Note, reason);
    }
}

double Validator::loss(const Problem& model, const FlatVector& weights) const {
    return model.predict(data_->validation, weights).loss();
}

void Validator::finish(const Problem& model, const Position& at, const RunContext& context, Json& results) const {
    const Predictions test = model.predict(data_->test);
    if (!data_->isRegression()) {
        recordConfusion(context.events, data_->classNames(), test.rows(),
                        [&test](std::size_t row) { return std::pair(test.labels[row], test.predicted(row)); });
    }
    for (const auto& [name, value] : scores("test", test)) {
        results[name] = value;
        if (!monitorsTest_) {
            context.events.add({name}, {at, value});
        }
    }
    if (!data_->validation.empty()) {
        for (const auto& [name, value] : scores("validation", model.predict(data_->validation))) {
            results[name] = value;
        }
    }
    // Guessing evenly has a loss of log(classes), and guessing the mean of a regression one of 1.
    notePoorLoss(context.events, results[data_->validation.empty() ? "test_loss" : "validation_loss"].get<double>(),
                 data_->isRegression() ? 1 : std::log(data_->classes()));
    if (bestWeights_) {
        results["best_validation_" + metric_] = bestScore_;
        results["best_step"] = bestStep_;
    }
    if (stoppedEarly_) {
        results["stopped_early"] = true;
    }
    save(model, context.folder);
    results["weights_sha256"] = hashParameters(model.layout(), model.weights().toHost());
}

void Validator::save(const Problem& model, const Path& folder) const {
    if (bestWeights_) {
        saveWeights(folder / "best.safetensors", model.layout(), valuesIn<float>(*bestWeights_), model.scaling());
    }
    saveWeights(folder / "final.safetensors", model.layout(), model.weights().toHost(), model.scaling());
}

void Validator::persist(const Archive& archive) {
    archive.field("last_step", lastStep_);
    archive.field("best_step", bestStep_);
    archive.field("best_score", bestScore_);
    archive.field("best_weights", bestWeights_);
    archive.field("stopped_early", stoppedEarly_);
}

} // namespace paceline
