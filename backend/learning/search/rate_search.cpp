#include "learning/search/rate_search.h"

#include "base/error.h"
#include "base/random.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace paceline {
namespace {

constexpr int mostSetbacks = 4;
constexpr double retreatFactor = 3;
/// A loss this many times the first one will not come back to anything useful.
constexpr double divergenceFactor = 100;
/// Even the best first trial is hopeless if it leaves the model this much worse than it began.
constexpr double hopelessFactor = 1.1;
/// As shares of the range's logarithm: in a default range, the optimiser's usual rate, and a factor of about 3.
constexpr double firstTrialPlace = 0.625;
constexpr double firstStride = 0.125;
/// Later stages can raise a rate that began too low, but not undo one that began too high.
constexpr double firstStageCaution = 1.6;
/// The cool-down repairs most of the noise of a high rate, but not all of it.
constexpr double lastStageBoldness = 0.65;
/// A high rate regularises, which no short trial shows. So the slack grows with the gap to the training loss.
constexpr double overfitWeight = 2;

} // namespace

RateSearch::RateSearch(const SearchSettings& settings)
    : settings_(settings), minRate_(settings.minRate), maxRate_(settings.maxRate) {}

Order RateSearch::ask() const {
    switch (next_) {
    case Action::Step: return {next_, keptRate(kept_)};
    case Action::TrialStep: return {next_, rate_, isAveraged(intoTrial_)};
    case Action::EndTrial: return {next_, rate_, keepsWinner() && bestTrial(trials_) == std::ssize(trials_) - 1};
    default: return {next_, rate_};
    }
}

void RateSearch::tell(double loss) {
    switch (next_) {
    case Action::Start:
        firstLoss_ = recentLoss_ = loss;
        planNext();
        break;
    case Action::Step: afterStep(loss); break;
    case Action::BeginStage:
    case Action::LowerRange: proposeTrial(); break;
    case Action::BeginTrial: next_ = Action::TrialStep; break;
    case Action::TrialStep: afterTrialStep(loss); break;
    case Action::Validate:
        losses_.push_back(loss);
        hasDiverged(loss) ? scoreTrial(loss) : continueTrial();
        break;
    case Action::ValidateAverage: scoreTrial(loss); break;
    case Action::EndTrial: afterTrial(); break;
    case Action::Choose:
        kept_ += keepsWinner() ? stage_.trialSteps : 0;
        planNext();
        break;
    case Action::BeginCooldown:
    case Action::Retreat: next_ = Action::Step; break;
    case Action::Finish: break;
    }
}

void RateSearch::planNext() {
    if (kept_ == settings_.budget) {
        next_ = Action::Finish;
    } else if (kept_ < settings_.warmup || kept_ < stage_.start + stage_.length) {
        next_ = Action::Step;
    } else if (kept_ < settings_.cooldownStart()) {
        planStage();
    } else {
        stage_ = {.start = kept_, .length = settings_.budget - kept_};
        setbacks_ = 0;
        next_ = Action::BeginCooldown;
    }
}

void RateSearch::planStage() {
    const int number = ++stagesBegun_;
    if (number == 1) {
        earlierScore_ = recentLoss_; // What the warm-up gained is no progress of the trials.
    }
    const bool staysNear = number > 1 && settings_.reach > 0;
    stage_ = {.number = number,
              .start = kept_,
              .length = settings_.stageLength(number, kept_),
              .low = staysNear ? std::max(rate_ / settings_.reach, minRate_) : minRate_,
              .high = staysNear ? std::min(rate_ * settings_.reach, maxRate_) : maxRate_,
              .scoring = settings_.scoring(number)};
    stage_.trialSteps = settings_.trialSteps(stage_.length);
    stage_.trialCount = stage_.low < stage_.high ? settings_.trialCount(number) : 1;
    trials_.clear();
    setbacks_ = 0;
    next_ = Action::BeginStage;
}

double RateSearch::nextTrialRate() const {
    const auto across = [this](double share) { return stage_.low * std::pow(stage_.high / stage_.low, share); };
    if (settings_.reach == 0) {
        return trials_.empty() ? across(Random(settings_.seed, "first trial", 0, stage_.number).uniform())
                               : model().propose(settings_.kappa, trials_, stage_.trialCount, stage_.low, stage_.high);
    }
    if (trials_.empty()) {
        // In a later stage, the current rate defends its place.
        return stage_.number == 1 ? across(firstTrialPlace) : rate_;
    }
    const double stride = stage_.number == 1 ? across(firstStride) / stage_.low : std::sqrt(settings_.reach);
    const auto [lowest, highest] = std::ranges::minmax(trials_, {}, &Trial::rate);
    if (lowest.rate > stage_.high) {
        return stage_.high; // The range was lowered.
    }
    if (const auto wider = widenTrials(trials_, leaning(), stride, stage_.low, stage_.high)) {
        return *wider;
    }
    return model().propose(settings_.kappa, trials_, stage_.trialCount, lowest.rate, highest.rate);
}

/// Short trials favour too high a rate on fresh weights, and too low a one once the loss has slowed.
Leaning RateSearch::leaning() const {
    const int best = bestTrial(trials_);
    const bool isLast = stage_.start + stage_.length >= settings_.cooldownStart();
    if (best < 0 || (isLast && stage_.number == 1)) {
        return {};
    }
    const double score = trials_[best].score;
    const double slack = settings_.tolerance * std::clamp(earlierScore_ - score, 0.0, std::abs(score));
    if (stage_.number == 1) {
        return {0, firstStageCaution * slack};
    }
    const bool isAnnealed = isLast && settings_.cooldownStart() < settings_.budget;
    if (!isAnnealed) {
        return {trials_.front().rate, slack};
    }
    const double overfit = std::clamp(score - leaderTrainingLoss_, 0.0, std::abs(score));
    return {stage_.high, lastStageBoldness * slack + overfitWeight * settings_.tolerance * overfit};
}

void RateSearch::proposeTrial() {
    rate_ = nextTrialRate();
    losses_.clear();
    intoTrial_ = 0;
    next_ = Action::BeginTrial;
}

bool RateSearch::collapsesWith(double loss) {
    recentLoss_ = std::lerp(recentLoss_, loss, 1 / static_cast<double>(settings_.minTrialSteps));
    if (settings_.forecasts || stagesBegun_ == 0 || firstLoss_ <= 0 || setbacks_ >= mostSetbacks) {
        return false;
    }
    // The next stage's snapshot replaces this one's, so this is the last chance to go back.
    const bool endsStage = stage_.number > 0 && setbacks_ == 0 && kept_ + 1 == stage_.start + stage_.length;
    return collapse_.hasCollapsedAfter(loss / firstLoss_, 2 * settings_.minTrialSteps) ||
           (endsStage && CollapseWatch::brokePromise(earlierScore_ / firstLoss_, recentLoss_ / firstLoss_));
}

void RateSearch::afterStep(double loss) {
    if (!hasDiverged(loss) && !collapsesWith(loss)) {
        ++kept_;
        planNext();
        return;
    }
    if (stagesBegun_ == 0) {
        throw Error(Text::tr("The loss diverged during warm-up. Lower %1.").arg(settings_.warmupRateKey.name));
    }
    if (++setbacks_ > mostSetbacks) {
        throw Error(
            Text::tr("The loss diverged even at the rate %1. Lower schedule.max_lr, or set optimizer.clip_norm.")
                .arg(rate_));
    }
    rate_ /= retreatFactor;
    maxRate_ = rate_;
    minRate_ = std::min(minRate_, rate_);
    kept_ = stage_.start;
    collapse_ = {};
    next_ = Action::Retreat;
}

void RateSearch::afterTrialStep(double loss) {
    const bool isCounted = isAveraged(intoTrial_++);
    if (isCounted || stage_.scoring == Scoring::TrainingForecast) {
        losses_.push_back(loss);
    }
    if (hasDiverged(loss)) {
        scoreTrial(loss);
    } else if (stage_.scoring == Scoring::ValidationForecast && intoTrial_ % evaluationInterval() == 0) {
        next_ = Action::Validate;
    } else {
        continueTrial();
    }
}

void RateSearch::continueTrial() {
    if (intoTrial_ < stage_.trialSteps) {
        next_ = Action::TrialStep;
    } else if (stage_.scoring == Scoring::Average) {
        next_ = Action::ValidateAverage;
    } else {
        const auto curve = forecast();
        const std::int64_t horizon = stage_.length / evaluationInterval();
        scoreTrial(curve ? (*curve)(static_cast<double>(horizon)) : losses_.back());
    }
}

void RateSearch::scoreTrial(double score) {
    trials_.push_back({rate_, hasDiverged(score) ? std::numeric_limits<double>::quiet_NaN() : score});
    if (bestTrial(trials_) == std::ssize(trials_) - 1 && !losses_.empty()) {
        leaderTrainingLoss_ = std::reduce(losses_.begin(), losses_.end()) / static_cast<double>(losses_.size());
    }
    next_ = Action::EndTrial;
}

void RateSearch::afterTrial() {
    if (std::ssize(trials_) < stage_.trialCount) {
        proposeTrial();
        return;
    }
    const int best = bestTrial(trials_);
    const bool hopeless = best < 0 || (stage_.number == 1 && stage_.scoring == Scoring::Average && firstLoss_ > 0 &&
                                       trials_[best].score > hopelessFactor * firstLoss_);
    if (hopeless && setbacks_ < mostSetbacks) {
        lowerRange();
    } else if (best < 0) {
        throw Error(Text::tr("Every trial diverged, down to the rate %1. Lower schedule.max_lr and schedule.min_lr.")
                        .arg(stage_.low));
    } else {
        rate_ = settings_.tolerance > 0 ? chooseRate(trials_, leaning()) : trials_[best].rate;
        earlierScore_ = trials_[best].score;
        setbacks_ = 0;
        next_ = Action::Choose;
    }
}

void RateSearch::lowerRange() {
    ++setbacks_;
    stage_.high = maxRate_ = stage_.low / 2;
    stage_.low /= 1000;
    minRate_ = std::min(minRate_, stage_.low);
    stage_.trialCount += settings_.trialCount(static_cast<int>(stage_.number));
    next_ = Action::LowerRange;
}

double RateSearch::keptRate(std::int64_t kept) const {
    if (kept < settings_.warmup) {
        return settings_.warmupRate * static_cast<double>(kept + 1) / static_cast<double>(settings_.warmup);
    }
    const auto left = static_cast<double>(settings_.budget - kept);
    return stage_.number == 0 ? rate_ * left / static_cast<double>(stage_.length) : rate_;
}

bool RateSearch::isAveraged(std::int64_t intoTrial) const {
    const double averaged = std::ceil(settings_.averageFraction * static_cast<double>(stage_.trialSteps));
    const auto left = static_cast<double>(stage_.trialSteps - intoTrial);
    return stage_.scoring == Scoring::Average && left <= std::max(averaged, 1.0);
}

std::int64_t RateSearch::stepsInRow() const {
    if (next_ == Action::TrialStep) {
        return stage_.trialSteps - intoTrial_;
    }
    return std::max(settings_.warmup, stage_.start + stage_.length) - kept_;
}

double RateSearch::rateAhead(std::int64_t ahead) const {
    return next_ == Action::TrialStep ? rate_ : keptRate(kept_ + ahead);
}

bool RateSearch::looksAtWeights(std::int64_t ahead) const {
    const std::int64_t step = intoTrial_ + ahead;
    const bool isValidated = stage_.scoring == Scoring::ValidationForecast && (step + 1) % evaluationInterval() == 0;
    return next_ == Action::TrialStep && (isAveraged(step) || isValidated);
}

bool RateSearch::hasDiverged(double loss) const {
    return !std::isfinite(loss) || loss > divergenceFactor * std::max(std::abs(firstLoss_), 1.0);
}

std::int64_t RateSearch::evaluationInterval() const {
    const bool everyStep = stage_.scoring != Scoring::ValidationForecast;
    return everyStep ? 1 : std::max<std::int64_t>(stage_.trialSteps / settings_.trialEvaluations, 1);
}

std::optional<DecayCurve> RateSearch::forecast() const {
    if (stage_.scoring == Scoring::Average || losses_.empty() || intoTrial_ < stage_.trialSteps ||
        hasDiverged(losses_.back())) {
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

std::vector<std::pair<double, double>> RateSearch::forecastPath() const {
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

bool RateSearch::isTrying() const {
    return next_ >= Action::BeginStage && next_ <= Action::Choose;
}

std::int64_t RateSearch::stepsLeft() const {
    if (!isTrying()) {
        const std::int64_t stageEnd = std::max(stage_.start + stage_.length, kept_);
        return stageEnd - kept_ + settings_.stepsFrom(stagesBegun_ + 1, stageEnd);
    }
    const bool midTrial = next_ >= Action::TrialStep && next_ <= Action::ValidateAverage;
    const std::int64_t trialsLeft = stage_.trialCount - std::ssize(trials_) - (keepsWinner() ? 1 : 0);
    return trialsLeft * stage_.trialSteps - (midTrial ? intoTrial_ : 0) + stage_.length +
           settings_.stepsFrom(stagesBegun_ + 1, stage_.start + stage_.length);
}

void RateSearch::persist(const Archive& archive) {
    archive.field("next", next_);
    archive.field("stage", stage_);
    archive.field("stages_begun", stagesBegun_);
    archive.field("trials", trials_);
    archive.field("losses", losses_);
    archive.field("kept", kept_);
    archive.field("into_trial", intoTrial_);
    archive.field("rate", rate_);
    archive.field("min_rate", minRate_);
    archive.field("max_rate", maxRate_);
    archive.field("first_loss", firstLoss_);
    archive.field("earlier_score", earlierScore_);
    archive.field("leader_training_loss", leaderTrainingLoss_);
    archive.field("recent_loss", recentLoss_);
    archive.field("collapse", collapse_);
    archive.field("setbacks", setbacks_);
}

} // namespace paceline
