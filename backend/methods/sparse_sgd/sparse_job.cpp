#include "methods/sparse_sgd/sparse_job.h"

#include "base/numbers.h"
#include "base/safetensors.h"
#include "base/sha256.h"
#include "base/spelling.h"
#include "data/prepare/confusion.h"
#include "methods/sparse_sgd/description/keys.h"
#include "methods/sparse_sgd/kernels.h"
#include "methods/sparse_sgd/preconditioner.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>
#include <utility>

namespace paceline {
namespace {

const std::vector<std::string>& twoClassesOf(const Dataset& data) {
    const std::vector<std::string>& names = data.train.table->classNames;
    if (names.size() != 2) {
        throw InputError(Text::tr("sparse-sgd separates two classes, but the data has %1: %2. Name one side with "
                                  "data.positive_classes.")
                             .arg(names.size())
                             .arg(abbreviated(joined(names, ", "))));
    }
    return names;
}

} // namespace

SparseJob::SparseJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data)
    : DatasetJob(data), settings_(sparse::Settings::of(experiment, data->train.size())),
      target_(experiment.has(keys::sparse::target) ? std::optional(experiment[keys::sparse::target]) : std::nullopt),
      measurementsPerEpoch_(experiment[keys::sparse::evaluationsPerEpoch]),
      findsOptimum_(experiment[keys::sparse::findOptimum]), classNames_(twoClassesOf(*data)),
      pixelMean_(sparse::meanImage(data->train)), train_(data->train, pixelMean_),
      validation_(data->validation, pixelMean_), test_(data->test, pixelMean_),
      trainer_(settings_, train_,
               experiment[keys::sparse::precondition] ? sparse::featureScales(train_) : std::vector<float>()) {}

bool SparseJob::advance(RunContext& context) {
    if (!std::exchange(described_, true)) {
        describeProblem(context.events);
    } else if (isSolving()) {
        seekOptimum(context);
    } else if (measuredStep_ < 0) {
        measure(context);
    } else if (!isDone()) {
        const std::int64_t end = nextMeasurement();
        const Stopwatch stepping;
        trainer_.advance(end);
        stepSeconds_ += stepping.seconds();
        if (trainer_.steps() == end) {
            measure(context);
        }
    }
    return !isDone();
}

void SparseJob::describeProblem(EventSink& events) const {
    events.record("problem", {{"rows", train_.size()},
                              {"features", train_.features()},
                              {"cells", train_.cells()},
                              {"sparse", train_.isSparse()},
                              {"l2", settings_.l2},
                              {"tau", settings_.tau},
                              {"threads", settings_.threads}});
    if (!pixelMean_.empty()) {
        events.log(LogLevel::Info, Text::tr("Each image has the mean training image subtracted, and is then scaled "
                                            "to length 1."));
    }
    if (const std::size_t all = train_.features();
        settings_.compression.usesMemory() && settings_.compression.chosen(all) == all) {
        events.log(LogLevel::Note, Text::tr("compression.k covers all %1 features, so nothing is held back.").arg(all));
    }
}

void SparseJob::seekOptimum(RunContext& context) {
    // The optimum is a yardstick for the training, and no part of it.
    context.clock.hold();
    if (!solver_) {
        solver_.emplace(train_, settings_.l2);
    }
    if (!solver_->advance()) {
        optimum_ = solver_->best();
        solver_.reset();
        context.events.record(
            "optimum", {{"objective", optimum_.objective}, {"bound", optimum_.bound}, {"passes", optimum_.passes}});
        const bool exact = optimum_.bound <= 1e-6;
        const Text message = exact ? Text::tr("The optimum is %1, found in %2 passes over the rows.")
                                   : Text::tr("The solver reached %1 in %2 passes; the optimum may be lower.");
        context.events.log(exact ? LogLevel::Info : LogLevel::Note,
                           message.arg(formatRounded(optimum_.objective, 7)).arg(optimum_.passes));
    }
    context.clock.runFrom(context.clock.seconds());
}

std::int64_t SparseJob::nextMeasurement() const {
    const std::int64_t rows = settings_.rows;
    const std::int64_t row = trainer_.steps() % rows;
    const std::int64_t number = row * measurementsPerEpoch_ / rows + 1;
    return trainer_.steps() - row + (number * rows + measurementsPerEpoch_ - 1) / measurementsPerEpoch_;
}

void SparseJob::measure(const RunContext& context) {
    measuredStep_ = trainer_.steps();
    fit_ = sparse::measureFit(train_, trainer_.estimate(), settings_.l2);
    const Position at = position(context);
    context.events.add({"objective"}, {at, fit_.objective});
    if (!std::isfinite(fit_.objective)) {
        throw Error(
            Text::tr("The weights diverged by step %1. Lower sparse.lr, or raise sparse.tau if the rate is decay.")
                .arg(at.step));
    }
    if (findsOptimum_) {
        context.events.add({"objective_gap"}, {at, fit_.objective - optimum_.objective});
    }
    context.events.add({"lr"}, {at, settings_.rateAt(std::max<std::int64_t>(at.step - 1, 0))});
    if (at.step % settings_.rows == 0 || isDone()) {
        context.events.add({"train_accuracy"}, {at, fit_.accuracy});
    }
    if (at.step % settings_.rows == 0 && !isDone()) {
        Json unused;
        scoreHeldOut("validation", validation_, context, unused);
    }
}

void SparseJob::scoreHeldOut(const std::string& name, const sparse::Examples& rows, const RunContext& context,
                             Json& results) const {
    if (rows.size() == 0) {
        return;
    }
    const sparse::Fit fit = sparse::measureFit(rows, trainer_.estimate(), 0);
    for (const auto& [metric, value] : {std::pair(name + "_loss", fit.loss), {name + "_accuracy", fit.accuracy}}) {
        context.events.add({metric}, {position(context), value});
        results[metric] = value;
    }
}

Position SparseJob::position(const RunContext& context) const {
    return {trainer_.steps(), trainer_.steps(), context.clock.seconds(), trainer_.bytes()};
}

void SparseJob::persist(const Archive& archive) {
    trainer_.persist(archive.scope("trainer"));
    archive.field("described", described_);
    archive.field("optimum", optimum_.objective);
    archive.field("optimum_bound", optimum_.bound);
    archive.field("optimum_passes", optimum_.passes);
    archive.field("measured_step", measuredStep_);
    archive.field("objective", fit_.objective);
    archive.field("accuracy", fit_.accuracy);
    archive.field("step_seconds", stepSeconds_);
}

Progress SparseJob::progress() const {
    const std::int64_t epoch = std::min(trainer_.steps() / settings_.rows + 1, settings_.epochs);
    return {.fraction = static_cast<double>(trainer_.steps()) / static_cast<double>(settings_.steps()),
            .activity = isSolving() ? Text::tr("finding the optimum")
                                    : Text::tr("epoch %1 of %2").arg(epoch).arg(settings_.epochs)};
}

Json SparseJob::resultsSoFar() const {
    Json results = {{"steps", trainer_.steps()},
                    {"total_steps", trainer_.steps()},
                    {"bytes_up", trainer_.bytes()},
                    {"bytes_down", 0},
                    {"step_seconds", stepSeconds_}};
    if (measuredStep_ >= 0) {
        results["objective"] = fit_.objective;
        results["train_accuracy"] = fit_.accuracy;
    }
    if (measuredStep_ >= 0 && findsOptimum_) {
        results["optimum"] = optimum_.objective;
        results["objective_gap"] = fit_.objective - optimum_.objective;
    }
    if (target_) {
        results["target_reached"] = hasReachedTarget();
    }
    if (hasReachedTarget()) {
        results["seconds_to_target"] = stepSeconds_;
    }
    return results;
}

Json SparseJob::finish(RunContext& context) {
    if (target_ && !hasReachedTarget()) {
        context.events.log(LogLevel::Note, Text::tr("The objective did not reach sparse.target, %1.").arg(*target_));
    }
    if (fit_.objective > std::numbers::ln2) {
        context.events.log(LogLevel::Note,
                           Text::tr("The objective ended above that of weights of zero. The rate is "
                                    "probably too high: lower sparse.lr, or raise sparse.tau if the rate is decay."));
    }
    Json results = resultsSoFar();
    scoreHeldOut("validation", validation_, context, results);
    scoreHeldOut("test", test_, context, results);

    const std::vector<double>& estimate = trainer_.estimate();
    recordConfusion(context.events, classNames_, test_.size(), [&](std::size_t index) {
        const sparse::Example& row = test_.rows()[index];
        return std::pair(row.sign > 0 ? 1 : 0, sparse::dot(row, estimate.data()) > 0 ? 1 : 0);
    });
    saveWeightsSoFar(context);
    Sha256 hash;
    hash.addAll(std::vector<float>(estimate.begin(), estimate.end()));
    results["weights_sha256"] = hash.hex();
    return results;
}

void SparseJob::saveWeightsSoFar(const RunContext& context) {
    const std::vector<double>& estimate = trainer_.estimate();
    std::vector<NamedTensor> tensors = {{"weight", {1, std::ssize(estimate)}, {estimate.begin(), estimate.end()}}};
    if (!pixelMean_.empty()) {
        tensors.push_back({"pixel_mean", {std::ssize(pixelMean_)}, pixelMean_});
    }
    writeSealedSafetensors(context.folder / "final.safetensors", tensors,
                           {{"negative_class", classNames_[0]}, {"positive_class", classNames_[1]}});
}

} // namespace paceline
