#include "core/error.h"
#include "core/options/sections.h"
#include "optim/fixed_schedule.h"
#include "training/steering/steering.h"

#include <cmath>

namespace paceline {
namespace {

class FixedSteering final : public Steering {
public:
    FixedSteering(const Experiment& experiment, KeptPath& path)
        : path_(path), schedule_(experiment, path.budget()), rateKey_(steeredRateKey(experiment)) {}

    void advance(RunContext& context) override {
        const auto plan = [this](std::int64_t step) { return PlannedStep{schedule_.rate(step)}; };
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
    KeptPath& path_;
    FixedSchedule schedule_;
    std::string rateKey_;
};

} // namespace

std::unique_ptr<Steering> makeFixedSteering(const Experiment& experiment, KeptPath& path) {
    return std::make_unique<FixedSteering>(experiment, path);
}

} // namespace paceline
