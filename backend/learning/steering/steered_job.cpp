#include "learning/steering/steered_job.h"

#include "experiment/options/sections.h"
#include "learning/job/dataset_job.h"
#include "learning/steering/description/branching.h"
#include "learning/steering/steering.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace paceline {
namespace {

class SteeredJob final : public DatasetJob {
public:
    SteeredJob(const Experiment& experiment, std::shared_ptr<const Dataset> rows, std::unique_ptr<Trainer> trainer)
        : DatasetJob(std::move(rows)), experiment_(experiment), path_(experiment, data(), std::move(trainer)),
          manual_(manualRates(experiment)), steering_(makeSteering()) {}

    bool advance(RunContext& context) override {
        if (!std::exchange(isOpen_, true)) {
            path_.open(context);
        }
        if (!begun_) {
            begun_ = true;
            path_.begin(context);
        } else if (!path_.isComplete()) {
            followManualRates(context);
            steering_->advance(context);
            if (path_.isCutShort()) {
                leaveTrial(Archive::restoring(snapshotOf(*steering_)), path_);
            }
        }
        return !path_.isComplete();
    }

    void persist(const Archive& archive) override {
        archive.field("begun", begun_);
        path_.persist(archive.scope("path"));
        if (archive.isRestoring()) {
            restoreSteering(archive);
            return;
        }
        archive.field("schedule_start", scheduleStart_);
        archive.field("manual_taken", manualTaken_);
        // Only a branch can go on from the end, and it brings a schedule of its own.
        if (!path_.isComplete()) {
            steering_->persist(archive.scope("steering"));
        }
    }

    void saveWeightsSoFar(const RunContext& context) override {
        leaveTrial(Archive::restoring(snapshotOf(*steering_)), path_);
        path_.saveWeights(context.folder);
    }

    void takeManualRates(const Experiment& experiment) override { manual_ = manualRates(experiment); }

    [[nodiscard]] Progress progress() const override { return steering_->progress(); }
    Json finish(RunContext& context) override { return path_.finish(context); }
    [[nodiscard]] Json resultsSoFar() const override { return path_.counts(); }

private:
    std::unique_ptr<Steering> makeSteering() {
        if (manualTaken_ > 0) {
            return makeManualSteering(manual_, path_);
        }
        return searchesRate(experiment_) ? makeSearchSteering(experiment_, path_, scheduleStart_)
                                         : makeFixedSteering(experiment_, path_);
    }

    void restoreSteering(const Archive& archive) {
        const bool isNew = hasNewSchedule(archive);
        if (isNew) {
            leaveTrial(archive.scope("steering"), path_);
            scheduleStart_ = path_.keptSteps();
        } else {
            archive.field("schedule_start", scheduleStart_);
            archive.field("manual_taken", manualTaken_);
        }
        if (!path_.isComplete()) {
            steering_ = makeSteering();
        }
        if (!isNew && !path_.isComplete()) {
            steering_->persist(archive.scope("steering"));
        }
    }

    /// A change falls due just after a step, which is the same moment in a run and in its repeat.
    void followManualRates(RunContext& context) {
        while (manualTaken_ < std::ssize(manual_) && manual_[manualTaken_].step <= path_.totalSteps()) {
            const double rate = manual_[manualTaken_++].rate;
            leaveTrial(Archive::restoring(snapshotOf(*steering_)), path_);
            steering_ = makeSteering();
            context.events.record("manual_rate", Json::object({{"step", path_.keptSteps()}, {"rate", rate}}));
            context.events.log(
                LogLevel::Note,
                Text::tr("After step %1 the rate is %2, as set by hand.").arg(path_.keptSteps()).arg(rate));
        }
    }

    Experiment experiment_;
    KeptSteps path_;
    RateChanges manual_;
    std::int64_t manualTaken_ = 0;
    /// The kept steps that a branch took over from a run with another schedule.
    std::int64_t scheduleStart_ = 0;
    std::unique_ptr<Steering> steering_;
    bool begun_ = false;
    bool isOpen_ = false;
};

} // namespace

std::unique_ptr<Job> makeSteeredJob(const Experiment& experiment, std::shared_ptr<const Dataset> data,
                                    std::unique_ptr<Trainer> trainer) {
    return std::make_unique<SteeredJob>(experiment, std::move(data), std::move(trainer));
}

} // namespace paceline
