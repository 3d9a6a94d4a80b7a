#include "learning/steering/validator.h"

#include "data/prepare/confusion.h"
#include "data/prepare/partition.h"
#include "learning/models/weight_files.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace paceline {
namespace {

void notePoorLoss(EventSink& events, double loss, double guessing, const Text& cause) {
    if (!cause.empty() && !(loss < 0.9 * guessing)) {
        events.log(LogLevel::Note,
                   Text::tr("The final loss, %1, is hardly better than guessing, or worse.").arg(loss).then(cause));
    } else if (!(loss < 3 * guessing)) {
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
      floor_(experiment[keys::train::floor]), floorStep_(experiment[keys::train::floorStep]),
      deliversBest_(hasRows() && experiment[keys::schedule::kind] == ScheduleKind::Search),
      models_(data_->validation, metric_, deliversBest_) {}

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
    models_.offer(model, measured.back().second, at.step);
    if (at.step < steps_) {
        considerStopping(at.step, events);
    }
}

void Validator::considerStopping(std::int64_t step, EventSink& events) {
    Text reason;
    if (patience_ > 0 && step - models_.best().step >= patience_) {
        reason = Text::tr("Stopping early at step %1: validation %2 has not risen since step %3.")
                     .arg(step)
                     .arg(metric_)
                     .arg(models_.best().step);
    } else if (floor_ > 0 && step >= floorStep_ && models_.best().score < floor_) {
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

std::optional<double> Validator::guessingLoss() const {
    // The target of a regression is standardised.
    if (data_->isRegression()) {
        return 1;
    }
    const Split& rows = data_->isPrivate ? data_->validation : data_->train;
    double entropy = 0;
    for (const std::int64_t count : labelCounts(rows)) {
        const double share = static_cast<double>(count) / static_cast<double>(rows.size());
        entropy -= count > 0 ? share * std::log(share) : 0;
    }
    return entropy > 0 ? std::optional(entropy) : std::nullopt;
}

const BestModels::Candidate* Validator::earlierModel(const Problem& model) const {
    return deliversBest_ ? models_.betterThan(model) : nullptr;
}

FlatVector Validator::finish(const Trainer& trainer, const Position& at, const RunContext& context,
                             Json& results) const {
    const Problem& model = trainer.model();
    const BestModels::Candidate* earlier = earlierModel(model);
    FlatVector delivered = earlier != nullptr ? weightsFor(model, *earlier->weights) : model.weights();
    if (earlier != nullptr) {
        results["delivered_step"] = earlier->step;
        context.events.record("delivered", Json::object({{"step", earlier->step}}));
        context.events.log(LogLevel::Note,
                           Text::tr("The model was clearly better on the validation rows at step %1 than "
                                    "at the end, so the run delivers that one.")
                               .arg(earlier->step));
    }
    const Predictions test = model.predict(data_->test, delivered);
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
        for (const auto& [name, value] : scores("validation", model.predict(data_->validation, delivered))) {
            results[name] = value;
        }
    }
    // Guessing evenly has a loss of log(classes), and guessing the mean of a regression one of 1.
    notePoorLoss(context.events, results[data_->validation.empty() ? "test_loss" : "validation_loss"].get<double>(),
                 data_->isRegression() ? 1 : std::log(data_->classes()), trainer.whyPoor());
    if (const BestModels::Candidate& best = models_.best(); best.weights) {
        results["best_validation_" + metric_] = best.score;
        results["best_step"] = best.step;
    }
    if (stoppedEarly_) {
        results["stopped_early"] = true;
    }
    write(model, delivered, context.folder);
    results["weights_sha256"] = hashParameters(model.layout(), delivered.toHost());
    return delivered;
}

void Validator::save(const Problem& model, const Path& folder) const {
    const BestModels::Candidate* earlier = earlierModel(model);
    write(model, earlier != nullptr ? weightsFor(model, *earlier->weights) : model.weights(), folder);
}

void Validator::write(const Problem& model, const FlatVector& delivered, const Path& folder) const {
    if (const SharedBytes& best = models_.best().weights) {
        saveWeights(folder / "best.safetensors", model.layout(), valuesIn<float>(*best), model.scaling());
    }
    saveWeights(folder / "final.safetensors", model.layout(), delivered.toHost(), model.scaling());
}

void Validator::persist(const Archive& archive) {
    archive.field("last_step", lastStep_);
    models_.persist(archive);
    archive.field("stopped_early", stoppedEarly_);
}

} // namespace paceline
