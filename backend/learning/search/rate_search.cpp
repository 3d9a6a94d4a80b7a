#include "learning/search/rate_search.h"

#include "base/error.h"
#include "experiment/options/sections.h"
#include "learning/search/autolrs_search.h"
#include "learning/search/climbing_search.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace paceline {

void Stage::persist(const Archive& archive) {
    archive.field("number", number);
    archive.field("start", start);
    archive.field("length", length);
    archive.field("trial_steps", trialSteps);
    archive.field("low", low);
    archive.field("high", high);
    archive.field("trial_count", trialCount);
    archive.field("scoring", scoring);
    archive.field("repeat", repeat);
}

RateSearch::RateSearch(const Experiment& experiment, std::int64_t steps)
    : budget_(steps), warmup_(std::min(experiment[keys::schedule::warmup], steps)),
      lowestRate_(experiment[keys::schedule::minLr]), highestRate_(experiment[keys::schedule::maxLr]),
      warmupKey_(steeredRateKey(experiment)), warmupEnd_(std::min(experiment[warmupKey_], highestRate_)),
      keepsWinner_(experiment[keys::schedule::keepWinner]) {
    const auto falling =
        static_cast<std::int64_t>(experiment[keys::schedule::cooldown] * static_cast<double>(steps) + 1e-9);
    // A cool-down needs a stage before it to choose its rate.
    cooldownStart_ = std::min(std::max(steps - falling, warmup_ + 1), steps);
}

bool RateSearch::isTrying() const {
    return std::ranges::count(std::array{Action::BeginStage, Action::BeginTrial, Action::TrialStep, Action::Validate,
                                         Action::ValidateAverage, Action::EndTrial, Action::LowerRange, Action::Choose},
                              next_) > 0;
}

std::int64_t RateSearch::winnerSteps() const {
    return stage_.trialSteps * (stage_.isClimb() ? choice().trial + 1 : 1);
}

double RateSearch::withinRange(double rate) const {
    for (const double bound : {lowestRate_, highestRate_}) {
        rate = std::abs(rate / bound - 1) < 1e-12 ? bound : rate;
    }
    return rate;
}

double RateSearch::warmupRate(std::int64_t kept) const {
    return warmupEnd_ * static_cast<double>(kept + 1) / static_cast<double>(warmup_);
}

void RateSearch::failInWarmup() const {
    throw Error(Text::tr("The loss diverged during warm-up. Lower %1.").arg(warmupKey_.name));
}

void RateSearch::lowerRate() {
    if (++setbacks_ > mostSetbacks) {
        throw Error(
            Text::tr("The loss diverged even at the rate %1. Lower schedule.max_lr, or set optimizer.clip_norm.")
                .arg(rate_));
    }
    // The spacing of a usual sweep: what diverges at one of its rates mostly trains at the next.
    rate_ /= 3;
}

void RateSearch::persist(const Archive& archive) {
    archive.field("next", next_);
    archive.field("stage", stage_);
    archive.field("stages_begun", stagesBegun_);
    archive.field("trials", trials_);
    archive.field("kept", kept_);
    archive.field("into_trial", intoTrial_);
    archive.field("rate", rate_);
    archive.field("setbacks", setbacks_);
    archive.field("is_cooling", isCooling_);
    isCooling_ = isCooling_ || (stage_.number == 0 && stage_.length > 0);
}

std::unique_ptr<RateSearch> makeRateSearch(const Experiment& experiment, std::int64_t steps, const TaskFacts& facts) {
    if (experiment[keys::schedule::kind] == ScheduleKind::AutoLrs) {
        return std::make_unique<AutoLrsSearch>(experiment, steps);
    }
    return std::make_unique<ClimbingSearch>(experiment, steps, facts);
}

} // namespace paceline
