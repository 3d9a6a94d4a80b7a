#include "learning/search/autolrs_search.h"

#include "base/error.h"
#include "base/random.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace paceline {

AutoLrsSearch::AutoLrsSearch(const Experiment& experiment, std::int64_t steps)
    : RateSearch(experiment, steps), settings_(experiment, warmup_, cooldownStart_), minRate_(lowestRate_),
      maxRate_(highestRate_) {}

Order AutoLrsSearch::ask() const {
    switch (next_) {
    case Action::Step: return {next_, rateAhead(0)};
    case Action::EndTrial: return {next_, rate_, keepsWinner() && bestTrial(trials_) == std::ssize(trials_) - 1};
    default: return {next_, rate_};
    }
}

void AutoLrsSearch::tell(double loss) {
    switch (next_) {
    case Action::Start:
        firstLoss_ = loss;
        planNext();
        break;
    case Action::Step: afterStep(loss); break;
    case Action::BeginStage:
    case Action::LowerRange: proposeTrial(); break;
    case Action::BeginTrial: next_ = Action::TrialStep; break;
    case Action::TrialStep: afterTrialStep(loss); break;
    case Action::Validate:
        losses_.push_back(loss);
        rejects(loss) ? scoreTrial(loss) : continueTrial();
        break;
    case Action::EndTrial: afterTrial(); break;
    case Action::Choose:
        kept_ += keepsWinner() ? winnerSteps() : 0;
        planNext();
        break;
    case Action::BeginCooldown:
    case Action::Retreat: next_ = Action::Step; break;
    default: break;
    }
}

void AutoLrsSearch::planNext() {
    if (kept_ == budget_) {
        next_ = Action::Finish;
    } else if (kept_ < warmup_ || kept_ < stage_.start + stage_.length) {
        next_ = Action::Step;
    } else if (kept_ < cooldownStart_) {
        planStage();
    } else {
        stage_ = {.start = kept_, .length = budget_ - kept_};
        isCooling_ = true;
        setbacks_ = 0;
        next_ = Action::BeginCooldown;
    }
}

void AutoLrsSearch::planStage() {
    const int number = ++stagesBegun_;
    stage_ = {.number = number,
              .start = kept_,
              .length = settings_.stageLength(number, kept_),
              .low = minRate_,
              .high = maxRate_,
              .trialCount = minRate_ < maxRate_ ? settings_.trialCount(number) : 1,
              .scoring = settings_.scoring(number)};
    stage_.trialSteps = settings_.trialSteps(stage_.length);
    trials_.clear();
    setbacks_ = 0;
    next_ = Action::BeginStage;
}

void AutoLrsSearch::proposeTrial() {
    const double share = Random(settings_.seed, "first trial", 0, stage_.number).uniform();
    rate_ = trials_.empty() ? stage_.low * std::pow(stage_.high / stage_.low, share)
                            : model().propose(settings_.kappa, trials_, stage_.trialCount);
    losses_.clear();
    intoTrial_ = 0;
    next_ = Action::BeginTrial;
}

void AutoLrsSearch::afterStep(double loss) {
    if (!rejects(loss)) {
        ++kept_;
        planNext();
        return;
    }
    if (stagesBegun_ == 0) {
        failInWarmup();
    }
    lowerRate();
    maxRate_ = rate_;
    minRate_ = std::min(minRate_, rate_);
    kept_ = stage_.start;
    next_ = Action::Retreat;
}

void AutoLrsSearch::afterTrialStep(double loss) {
    ++intoTrial_;
    if (stage_.scoring == Scoring::TrainingForecast) {
        losses_.push_back(loss);
    }
    if (rejects(loss)) {
        scoreTrial(loss);
    } else if (stage_.scoring == Scoring::ValidationForecast && intoTrial_ % evaluationInterval() == 0) {
        next_ = Action::Validate;
    } else {
        continueTrial();
    }
}

void AutoLrsSearch::continueTrial() {
    if (intoTrial_ < stage_.trialSteps) {
        next_ = Action::TrialStep;
        return;
    }
    const auto curve = forecast();
    const std::int64_t horizon = stage_.length / evaluationInterval();
    scoreTrial(curve ? (*curve)(static_cast<double>(horizon)) : losses_.back());
}

void AutoLrsSearch::scoreTrial(double score) {
    trials_.push_back({rate_, rejects(score) ? std::numeric_limits<double>::quiet_NaN() : score});
    next_ = Action::EndTrial;
}

void AutoLrsSearch::afterTrial() {
    if (std::ssize(trials_) < stage_.trialCount) {
        proposeTrial();
    } else if (bestTrial(trials_) >= 0) {
        rate_ = choice().rate;
        setbacks_ = 0;
        next_ = Action::Choose;
    } else if (setbacks_++ < mostSetbacks) {
        stage_.high = maxRate_ = stage_.low / 2;
        stage_.low /= 1000;
        minRate_ = std::min(minRate_, stage_.low);
        stage_.trialCount += settings_.trialCount(static_cast<int>(stage_.number));
        next_ = Action::LowerRange;
    } else {
        throw Error(Text::tr("Every trial diverged, down to the rate %1. Lower schedule.max_lr and schedule.min_lr.")
                        .arg(stage_.low));
    }
}

RateChoice AutoLrsSearch::choice() const {
    const int best = bestTrial(trials_);
    return {trials_[best].rate, trials_[best].score, best};
}

std::int64_t AutoLrsSearch::stepsInRow() const {
    if (next_ == Action::TrialStep) {
        return stage_.trialSteps - intoTrial_;
    }
    return std::max(warmup_, stage_.start + stage_.length) - kept_;
}

double AutoLrsSearch::rateAhead(std::int64_t ahead) const {
    const std::int64_t kept = kept_ + ahead;
    if (next_ != Action::TrialStep && kept < warmup_) {
        return warmupRate(kept);
    }
    return isCooling_ ? rate_ * static_cast<double>(budget_ - kept) / static_cast<double>(stage_.length) : rate_;
}

bool AutoLrsSearch::looksAtWeights(std::int64_t ahead) const {
    return next_ == Action::TrialStep && stage_.scoring == Scoring::ValidationForecast &&
           (intoTrial_ + ahead + 1) % evaluationInterval() == 0;
}

bool AutoLrsSearch::rejects(double loss) const {
    // A loss this many times the first one will not come back to anything useful.
    constexpr double divergenceFactor = 100;
    return !std::isfinite(loss) || loss > divergenceFactor * std::max(std::abs(firstLoss_), 1.0);
}

std::int64_t AutoLrsSearch::evaluationInterval() const {
    const bool everyStep = stage_.scoring != Scoring::ValidationForecast;
    return everyStep ? 1 : std::max<std::int64_t>(stage_.trialSteps / settings_.trialEvaluations, 1);
}

std::optional<DecayCurve> AutoLrsSearch::forecast() const {
    if (losses_.empty() || intoTrial_ < stage_.trialSteps || rejects(losses_.back())) {
        return std::nullopt;
    }
    if (stage_.scoring == Scoring::TrainingForecast) {
        return forecastLoss(losses_, settings_.outliers);
    }
    // A curve through a jump as high as the untrained loss would promise a steep fall.
    if (std::ranges::max(losses_) >= firstLoss_) {
        return std::nullopt;
    }
    return forecastLoss(losses_, {.passes = 1, .fraction = 0});
}

std::vector<std::pair<double, double>> AutoLrsSearch::forecastPath() const {
    std::vector<std::pair<double, double>> path;
    if (const auto curve = forecast()) {
        constexpr int segments = 40;
        const auto interval = static_cast<double>(evaluationInterval());
        const std::int64_t horizon = stage_.length / evaluationInterval();
        for (int i = 0; i <= segments; ++i) {
            // Denser at the start, where the curve bends.
            const double x = static_cast<double>(horizon) * i * i / (segments * segments);
            path.emplace_back(static_cast<double>(stage_.start) + (x + 1) * interval, (*curve)(x));
        }
    }
    return path;
}

std::int64_t AutoLrsSearch::stepsLeft() const {
    const std::int64_t stageEnd = std::max(stage_.start + stage_.length, kept_);
    const std::int64_t later = budget_ - kept_ + settings_.lostSteps(stagesBegun_ + 1, stageEnd, keepsWinner());
    if (!isTrying()) {
        return later;
    }
    const bool midTrial = next_ == Action::TrialStep || next_ == Action::Validate;
    const std::int64_t trialsLeft = stage_.trialCount - std::ssize(trials_) - (keepsWinner() ? 1 : 0);
    return later + trialsLeft * stage_.trialSteps - (midTrial ? intoTrial_ : 0);
}

void AutoLrsSearch::persist(const Archive& archive) {
    RateSearch::persist(archive);
    archive.field("losses", losses_);
    archive.field("min_rate", minRate_);
    archive.field("max_rate", maxRate_);
    archive.field("first_loss", firstLoss_);
    // In format 1, schedule.score could have a stage rank its trials by averaged weights. It ends on forecasts.
    if (stage_.number > 0 && stage_.scoring == Scoring::Average) {
        stage_.scoring = Scoring::TrainingForecast;
        if (next_ == Action::ValidateAverage) {
            continueTrial();
        }
    }
}

} // namespace paceline
