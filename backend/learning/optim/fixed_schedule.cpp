#include "learning/optim/fixed_schedule.h"

#include "experiment/options/sections.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace paceline {

FixedSchedule::FixedSchedule(const Experiment& experiment, std::int64_t steps)
    : kind_(experiment[keys::schedule::kind]), steps_(steps), warmup_(experiment[keys::schedule::warmup]),
      dropEvery_(experiment[keys::schedule::dropEvery]), dropFactor_(experiment[keys::schedule::dropFactor]),
      topRate_(experiment[steeredRateKey(experiment)]), finalRate_(experiment[keys::schedule::finalLr]) {}

double FixedSchedule::rate(std::int64_t step) const {
    if (step < warmup_) {
        return topRate_ * static_cast<double>(step + 1) / static_cast<double>(warmup_);
    }
    if (kind_ == ScheduleKind::Cosine) {
        const double share = static_cast<double>(step - warmup_) / static_cast<double>(steps_ - warmup_);
        return finalRate_ + (topRate_ - finalRate_) * (1 + std::cos(std::numbers::pi * share)) / 2;
    }
    if (kind_ == ScheduleKind::Linear) {
        return topRate_ * static_cast<double>(steps_ - step) / static_cast<double>(steps_ - warmup_);
    }
    if (kind_ == ScheduleKind::Step) {
        const auto passed = [step](std::int64_t milestone) {
            return step >= std::max<std::int64_t>(milestone, 1) ? 1 : 0;
        };
        const std::int64_t drops = dropEvery_ > 0 ? step / dropEvery_ : passed(steps_ / 2) + passed(steps_ * 3 / 4);
        return topRate_ * std::pow(dropFactor_, drops);
    }
    return topRate_;
}

} // namespace paceline
