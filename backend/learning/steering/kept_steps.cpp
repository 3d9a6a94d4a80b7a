#include "learning/steering/kept_steps.h"

#include "experiment/options/sections.h"

#include <nlohmann/json.hpp>

namespace paceline {

KeptSteps::KeptSteps(const Experiment& experiment, std::shared_ptr<const Dataset> data,
                     std::unique_ptr<Trainer> trainer)
    : budget_(scheduledSteps(experiment)), trainer_(std::move(trainer)),
      validator_(experiment, std::move(data), budget_) {}

Position KeptSteps::position(const RunContext& context) const {
    return {kept_, total_, context.clock.seconds(), bytesUp_ + bytesDown_};
}

void KeptSteps::begin(RunContext& context) {
    context.events.log(LogLevel::Info, Text::tr("The model has %1 parameters and trains on %2.")
                                           .arg(model().layout().parameterCount())
                                           .arg(model().device()));
    trainer_->introduce(context.events);
    keepStored(0, context);
}

std::optional<TakenStep> KeptSteps::takeStep(std::int64_t ahead, const StepPlan& stepPlan, RunContext& context) {
    if (const Text reason = trainer_->whyExhausted(); !reason.empty()) {
        isCutShort_ = true;
        context.events.log(LogLevel::Note, reason);
        return std::nullopt;
    }
    const auto planWithEvaluations = [this, &stepPlan](std::int64_t step) {
        PlannedStep planned = stepPlan.plan(step);
        planned.isWatched = planned.isWatched || step + 1 == stepPlan.end || validator_.isMilestone(step + 1);
        return planned;
    };
    trainer_->expect(kept_ + ahead, {stepPlan.end, planWithEvaluations});
    const double rate = stepPlan.plan(kept_ + ahead).rate;
    std::optional<StepReport> report = trainer_->advance(kept_ + ahead, rate);
    if (!report) {
        return std::nullopt;
    }
    ++total_;
    bytesUp_ += report->bytesUp;
    bytesDown_ += report->bytesDown;
    for (const Text& note : report->notes) {
        context.events.log(LogLevel::Note, note);
    }
    TakenStep step{position(context), report->loss, std::move(report->measurements)};
    step.at.step += ahead + 1;
    if (report->hasTrainingLoss) {
        step.measurements.push_back({"train_loss", step.loss.value_or(std::numeric_limits<double>::quiet_NaN())});
    }
    step.measurements.push_back({"lr", rate});
    return step;
}

void KeptSteps::keep(const TakenStep& step, int stage, RunContext& context) {
    for (const auto& [metric, value, client] : step.measurements) {
        context.events.add({metric, stage, none, client}, {step.at, value});
    }
    keepStored(1, context);
}

void KeptSteps::keepStored(std::int64_t steps, RunContext& context) {
    kept_ += steps;
    if (validator_.isDue(kept_)) {
        validator_.evaluate(model(), position(context), context.events);
    }
}

void KeptSteps::persistRewindable(const Archive& archive) {
    trainer_->persist(archive.scope("trainer"));
    validator_.persist(archive.scope("validator"));
    archive.field("kept", kept_);
}

Snapshot KeptSteps::snapshot() {
    return snapshotOnDevice([this](const Archive& archive) { persistRewindable(archive); });
}

void KeptSteps::abandonWorkAhead() {
    const DiscardedWork waste = trainer_->abandon();
    total_ += waste.steps;
    bytesUp_ += waste.bytesUp;
    bytesDown_ += waste.bytesDown;
}

void KeptSteps::rewindTo(const Snapshot& snapshot) {
    abandonWorkAhead();
    persistRewindable(Archive::restoring(snapshot));
}

void KeptSteps::persist(const Archive& archive) {
    persistRewindable(archive);
    archive.field("total", total_);
    archive.field("bytes_up", bytesUp_);
    archive.field("bytes_down", bytesDown_);
    archive.field("cut_short", isCutShort_);
    trainer_->persistCosts(archive.scope("costs"));
}

Json KeptSteps::counts() const {
    Json results;
    results["steps"] = kept_;
    results["total_steps"] = total_;
    results["bytes_up"] = bytesUp_;
    results["bytes_down"] = bytesDown_;
    trainer_->addResults(results);
    return results;
}

Json KeptSteps::finish(RunContext& context) {
    abandonWorkAhead();
    Json results;
    const FlatVector delivered = validator_.finish(*trainer_, position(context), context, results);
    trainer_->conclude(delivered, position(context), context, results);
    if (isCutShort_) {
        results["stopped_early"] = true;
    }
    results.update(counts());
    return results;
}

} // namespace paceline
