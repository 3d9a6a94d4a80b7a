#include "base/error.h"
#include "experiment/options/sections.h"
#include "learning/optim/fixed_schedule.h"
#include "learning/steering/steering.h"

#include <cmath>

namespace paceline {
namespace {

class FixedSteering final : public Steering {
public:
    using RateOfStep = std::function<double(std::int64_t)>;

    /// `rateKey` is the option to lower if the loss diverges.
    FixedSteering(KeptSteps& path, RateOfStep rate, std::string_view rateKey)
        : path_(path), rate_(std::move(rate)), rateKey_(rateKey) {}

    void advance(RunContext& context) override {
        const auto plan = [this](std::int64_t step) { return PlannedStep{rate_(step)}; };
        const auto step = path_.takeStep(0, {path_.budget(), plan}, context);
        if (!step) {
            return;
        }
        path_.keep(*step, none, context);
        if (step->loss && !std::isfinite(*step->loss)) {
            throw Error(Text::tr("The loss diverged at step %1. Lower %2, or set schedule.kind to search.")
                            .arg(step->at.step)
                            .arg(rateKey_));
        }
    }

    void persist(const Archive& /*archive*/) override {}

    [[nodiscard]] Progress progress() const override {
        return {.fraction = static_cast<double>(path_.keptSteps()) / static_cast<double>(path_.budget()),
                .activity = Text::tr("step %1 of %2").arg(path_.keptSteps()).arg(path_.budget())};
    }

private:
    KeptSteps& path_;
    RateOfStep rate_;
    std::string rateKey_;
};

} // namespace

std::unique_ptr<Steering> makeFixedSteering(const Experiment& experiment, KeptSteps& path) {
    if (experiment[keys::schedule::kind] == ScheduleKind::File) {
        auto replay = [rates = readScheduleFile(experiment[keys::schedule::file])](std::int64_t step) {
            return rateAfter(rates, step);
        };
        return std::make_unique<FixedSteering>(path, std::move(replay), "schedule.file");
    }
    auto follow = [schedule = FixedSchedule(experiment, path.budget())](std::int64_t step) {
        return schedule.rate(step);
    };
    return std::make_unique<FixedSteering>(path, std::move(follow), steeredRateKey(experiment).name);
}

std::unique_ptr<Steering> makeManualSteering(const RateChanges& rates, KeptSteps& path) {
    const auto follow = [&rates, &path](std::int64_t step) {
        return rateAfter(rates, step + path.totalSteps() - path.keptSteps());
    };
    return std::make_unique<FixedSteering>(path, follow, "schedule.manual");
}

} // namespace paceline
