#include "learning/search/climbing_search.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace paceline {
namespace {

// Shares of the gain, which is the fall of the score from guessing.
/// Progress hides the harm of a high rate in a climb, so it takes the lowest rate that is this close to the best.
/// In trials of under ten steps the jolt of each doubling makes up for that, in proportion.
constexpr double climbSlack = 0.015;
/// A short trial overrates a low rate, whose progress has no noise, so a comparison takes the highest this close.
constexpr double comparisonSlack = 0.004;
/// A trained model scores worse at any useful rate until it cools down again, and by about this much at the best.
constexpr double warmSlack = 0.05;
/// A loss of this much ends a climb at once, and one of this much makes a script's model go back at the end.
constexpr double clearLoss = 0.15;
constexpr double finalSlack = 0.02;

/// Each check costs a validation, and a retreat the steps of two intervals.
constexpr std::int64_t checks = 20;
/// A spike swings on for twice the memory of the usual momentum.
constexpr std::int64_t healingSteps = 20;
/// Loss scaling may skip a few batches in a row, but not this many.
constexpr std::int64_t mostSkippedSteps = 10;
/// A trial of the comparison is this part of the run. In fewer steps, the differences drown in the noise.
constexpr std::int64_t comparedPart = 33;
constexpr std::int64_t fewestComparedSteps = 50;

/// Six or so trials make a usual warm-up. A long run needs no longer ones to see where the loss turns.
std::int64_t climbTrialSteps(std::int64_t budget) {
    const auto steps = static_cast<double>(budget);
    return std::max<std::int64_t>(std::llround(std::min(steps / 45, std::sqrt(steps) / 2)), 1);
}

} // namespace

ClimbingSearch::ClimbingSearch(const Experiment& experiment, std::int64_t steps, const TaskFacts& facts)
    : RateSearch(experiment, steps),
      startRate_(std::clamp(experiment[keys::schedule::startLr], lowestRate_, highestRate_)), watch_(facts),
      willCompare_(facts.validates && steps / comparedPart >= fewestComparedSteps && lowestRate_ < highestRate_) {
    next_ = facts.validates ? Action::Start : Action::Secure;
}

Order ClimbingSearch::ask() const {
    switch (next_) {
    case Action::Step: return {next_, rateAhead(0)};
    case Action::TrialStep: return {next_, rate_, looksAtWeights(0)};
    case Action::EndTrial: return {next_, rate_, keepsWinner() && leaderIndex_ == std::ssize(trials_) - 1, goesOn_};
    case Action::Finish:
        return {next_, rate_, watch_.validates() && lastScore_ > best_.score + finalSlack * watch_.gain(best_.score)};
    default: return {next_, rate_};
    }
}

void ClimbingSearch::tell(double loss) {
    switch (next_) {
    case Action::Start:
        watch_.addScore(loss);
        best_ = watch_.read(loss, 1);
        next_ = Action::Secure;
        break;
    case Action::Step: afterStep(loss); break;
    case Action::Check: check(loss); break;
    case Action::BeginStage:
        snapshotStep_ = kept_;
        beginTrial(stage_.isClimb() ? stage_.low : rate_);
        break;
    case Action::BeginTrial: next_ = Action::TrialStep; break;
    case Action::TrialStep: afterTrialStep(loss); break;
    case Action::Validate:
    case Action::ValidateAverage: scoreTrial(loss); break;
    case Action::EndTrial:
        if (stage_.isClimb()) {
            goesOn_ ? beginTrial(2 * rate_) : afterClimb();
        } else {
            const auto rate = nextComparedRate();
            rate ? beginTrial(*rate) : choose();
        }
        break;
    case Action::Choose: afterChoice(); break;
    case Action::Secure:
        snapshotStep_ = kept_;
        snapshotIsCooling_ = isCooling_;
        [[fallthrough]];
    case Action::Cool:
    case Action::Resume:
    case Action::Retreat: planNext(); break;
    default: break;
    }
}

void ClimbingSearch::planNext() {
    // By a fifth of the run, the first rush of progress is over.
    const bool isComparisonDue = willCompare_ && kept_ >= checkInterval() * checks / 5 && kept_ >= climbEnd_ &&
                                 badChecks_ == 0 && kept_ + budget_ / comparedPart <= cooldownStart_;
    if (kept_ == budget_) {
        next_ = Action::Finish;
    } else if (kept_ >= warmup_ && (stagesBegun_ == 0 || rate_ == 0)) {
        planClimb(startRate_, climbTrialSteps(budget_ - kept_), Repeat::None);
    } else if (!isCooling_ && kept_ >= cooldownStart_) {
        isCooling_ = true;
        willCompare_ = false;
        next_ = Action::Cool;
    } else if (kept_ >= warmup_ && isComparisonDue) {
        planComparison();
    } else {
        next_ = Action::Step;
    }
}

void ClimbingSearch::beginStage(Stage stage) {
    stage.number = ++stagesBegun_;
    stage.start = kept_;
    stage.length = std::max<std::int64_t>(cooldownStart_ - kept_, stage.trialSteps);
    stage_ = stage;
    trials_.clear();
    leader_ = {};
    leaderIndex_ = -1;
    goesOn_ = false;
    intoTrial_ = 0;
    next_ = Action::BeginStage;
}

void ClimbingSearch::beginTrial(double rate) {
    if (!goesOn_) {
        intoTrial_ = 0;
        watch_.forgetLosses();
    }
    rate_ = rate;
    next_ = Action::BeginTrial;
}

void ClimbingSearch::afterTrialStep(double loss) {
    watch_.addLoss(loss);
    ++intoTrial_;
    if (watch_.losses().nonFiniteInRow() >= mostSkippedSteps) {
        scoreTrial(HUGE_VAL);
    } else if (intoTrial_ % stage_.trialSteps != 0) {
        next_ = Action::TrialStep;
    } else if (stage_.scoring == Scoring::TrainingClimb) {
        scoreTrial(watch_.losses().level(stage_.trialSteps));
    } else {
        next_ = stage_.isClimb() ? Action::Validate : Action::ValidateAverage;
    }
}

void ClimbingSearch::scoreTrial(double score) {
    watch_.addScore(score);
    const Reading reading = watch_.read(score, stage_.trialSteps);
    trials_.push_back({rate_, std::isfinite(score) ? score : std::numeric_limits<double>::quiet_NaN()});
    bool leads = reading.score < leader_.score;
    if (stage_.isClimb() && watch_.warmStart()) {
        leads = reading.score <= highestRateLimit() ||
                (leaderIndex_ < 0 && std::isfinite(score) && stagesBegun_ > mostSetbacks);
    } else if (!stage_.isClimb() && leaderIndex_ >= 0) {
        leads = rate_ > trials_[leaderIndex_].rate ? reading.score <= highestRateLimit()
                                                   : leader_.score > highestRateLimit();
    }
    if (leads) {
        leader_ = reading;
        leaderIndex_ = static_cast<int>(trials_.size()) - 1;
    }
    if (stage_.isClimb() && trials_.size() == 1) {
        judgeStart(reading, leads);
    }
    goesOn_ = stage_.isClimb() && climbsOn();
    next_ = Action::EndTrial;
}

void ClimbingSearch::choose() {
    if (leaderIndex_ >= 0) {
        rate_ = choice().rate;
        next_ = Action::Choose;
    } else if (stage_.isClimb()) {
        throw Error(Text::tr("Every trial diverged, down to the rate %1. Lower schedule.max_lr and schedule.min_lr.")
                        .arg(stage_.low));
    } else {
        retreat();
    }
}

void ClimbingSearch::afterChoice() {
    watch_.forgetLosses();
    if (!keepsWinner()) {
        climbEnd_ = stage_.isClimb() ? kept_ + winnerSteps() : 0;
        planNext();
        return;
    }
    kept_ += winnerSteps();
    lastScore_ = leader_.score;
    // A comparison scores averaged weights, which are not the ones that go on.
    if (stage_.isClimb() && leader_.score < best_.score) {
        best_ = leader_;
        next_ = Action::Secure;
    } else {
        planNext();
    }
}

void ClimbingSearch::planClimb(double low, std::int64_t trialSteps, Repeat repeat) {
    // The rest of the run is needed for the cool-down.
    const std::int64_t room = (budget_ - kept_) * 7 / 10 / trialSteps;
    const auto doublings = static_cast<std::int64_t>(std::log2(highestRate_ / low) + 1e-9);
    const auto count = static_cast<int>(std::max<std::int64_t>(std::min(room, doublings + 1), 1));
    beginStage({.trialSteps = trialSteps,
                .low = low,
                .high = std::ldexp(low, count - 1),
                .trialCount = count,
                .scoring = watch_.validates() ? Scoring::ValidationClimb : Scoring::TrainingClimb,
                .repeat = repeat});
}

void ClimbingSearch::judgeStart(const Reading& reading, bool leads) {
    const bool wasThrown = !trustsStart_ && stagesBegun_ <= mostSetbacks && !reading.hasLearnt &&
                           watch_.wasThrown(reading.score, stage_.trialSteps);
    // If a far lower rate has the same losses, they are those of the batches, and the first rate was not to blame.
    const double change = std::abs(reading.trainingLoss - std::exchange(firstTrialLoss_, reading.trainingLoss));
    trustsStart_ = trustsStart_ || (wasThrown && stage_.repeat == Repeat::Lower &&
                                    change < watch_.losses().noise(stage_.trialSteps) / 4);
    startedTooHigh_ = !leads || wasThrown;
    returnsToStart_ = wasThrown && trustsStart_;
}

bool ClimbingSearch::climbsOn() const {
    const double score = trials_.back().score;
    if (startedTooHigh_ || std::isnan(score) || std::ssize(trials_) == stage_.trialCount) {
        return false;
    }
    if (!leader_.hasLearnt) {
        return !watch_.isHarmed(stage_.trialSteps);
    }
    // One trial may be worse by chance.
    return score - leader_.score <= clearLoss * watch_.gain(leader_.score) &&
           std::ssize(trials_) - 1 - leaderIndex_ < 2;
}

bool ClimbingSearch::isHeldByBound() const {
    return stage_.isClimb() && !startedTooHigh_ && leaderIndex_ == std::ssize(trials_) - 1 &&
           2 * trials_.back().rate > highestRate_ * (1 + 1e-9) &&
           std::ranges::is_sorted(trials_, std::greater(), &Trial::score);
}

bool ClimbingSearch::wasOnPlateau() const {
    if (watch_.warmStart() || isHeldByBound()) {
        return false;
    }
    // One dip at the very end shows the rate that forced the model off it, which is far too high to go on with.
    const auto hasGained = [this](const Trial& trial) {
        return watch_.gain(trial.score) > watch_.gain(leader_.score) / 4;
    };
    return !leader_.hasLearnt || (leaderIndex_ > 1 && std::ranges::count_if(trials_, hasGained) < 2);
}

std::span<const Trial> ClimbingSearch::trialsBeforeHarm() const {
    const auto harmful = std::find_if(trials_.begin() + 1, trials_.end(),
                                      [this](const Trial& trial) { return watch_.isWorseThanGuessing(trial.score); });
    return {trials_.begin(), harmful};
}

void ClimbingSearch::afterClimb() {
    // Five doublings, so that a new climb has a slope to show before it gets to the rates that were tried.
    constexpr double restart = 32;
    const bool maySink = stagesBegun_ <= mostSetbacks;
    const double lower = std::max(stage_.low / restart, std::min(lowestRate_, stage_.low));
    const std::int64_t slowSteps = std::min((budget_ - kept_) / 10, 16 * stage_.trialSteps);
    if (std::exchange(returnsToStart_, false)) {
        planClimb(startRate_, stage_.trialSteps, Repeat::None);
    } else if (maySink && startedTooHigh_) {
        planClimb(stage_.low / restart, stage_.trialSteps,
                  stage_.repeat == Repeat::Slower ? Repeat::Slower : Repeat::Lower);
    } else if (maySink && leader_.hasLearnt && leaderIndex_ == 0 && trials_.size() > 1 && lower < stage_.low &&
               stage_.repeat != Repeat::Slower) {
        planClimb(lower, stage_.trialSteps, Repeat::Lower);
    } else if (leaderIndex_ >= 0 && trials_.size() > 1 && wasOnPlateau() && stage_.repeat != Repeat::Slower &&
               slowSteps > stage_.trialSteps) {
        // A deep network leaves its first plateau only after many steps, at a rate that a fast climb rushes past.
        const bool onlyHarmed = watch_.startsAtBaseline() && watch_.gain(leader_.score) == 0;
        const double low = std::min({4 * stage_.low, rate_ / restart, trialsBeforeHarm().back().rate / 8});
        willCompare_ = false;
        planClimb(onlyHarmed ? lower : std::max(low, lower), slowSteps, Repeat::Slower);
    } else {
        choose();
    }
}

void ClimbingSearch::planComparison() {
    willCompare_ = false;
    beginStage({.trialSteps = budget_ / comparedPart,
                .low = std::max(rate_ / 2, std::min(lowestRate_, rate_)),
                .high = std::min(4 * rate_, std::max(highestRate_, rate_)),
                .trialCount = 3,
                .scoring = Scoring::Average});
}

double ClimbingSearch::highestRateLimit() const {
    const auto warmStart = stage_.isClimb() ? watch_.warmStart() : std::nullopt;
    double best = warmStart.value_or(HUGE_VAL);
    for (const Trial& trial : trials_) {
        best = std::fmin(best, trial.score);
    }
    return best + (warmStart ? warmSlack : comparisonSlack) * watch_.gain(best);
}

std::optional<double> ClimbingSearch::nextComparedRate() const {
    const bool lastLeads = leaderIndex_ == std::ssize(trials_) - 1;
    const double rate = lastLeads && 2 * rate_ <= stage_.high ? 2 * rate_ : stage_.low;
    const bool isTried = std::ranges::find(trials_, rate, &Trial::rate) != trials_.end();
    return isTried || std::ssize(trials_) == stage_.trialCount ? std::nullopt : std::optional(rate);
}

bool ClimbingSearch::keepsWinner() const {
    // The best of a climb that gained nothing may just as well be dead.
    const bool gainedNothing = next_ == Action::Choose && stage_.isClimb() && watch_.gain(leader_.score) == 0;
    return RateSearch::keepsWinner() && !gainedNothing;
}

RateModel ClimbingSearch::model() const {
    if (!stage_.isClimb()) {
        return RateSearch::model();
    }
    // All that is no better than where it began is equally useless.
    const double ceiling = std::isnan(trials_.front().score) ? 0 : trials_.front().score;
    return RateModel::smooth(trials_, std::isnan(watch_.baseline()) ? ceiling : std::max(watch_.baseline(), ceiling));
}

RateChoice ClimbingSearch::choice() const {
    if (isHeldByBound()) {
        return {highestRate_, leader_.score, leaderIndex_, leader_.score, RateChoice::Rule::Bound};
    }
    if (!stage_.isClimb() || watch_.warmStart()) {
        return {trials_[leaderIndex_].rate, leader_.score, leaderIndex_, highestRateLimit(), RateChoice::Rule::Highest};
    }
    if (!leader_.hasLearnt) {
        // The scores say only which rates do harm, so it keeps away from both ends of the others.
        const std::span<const Trial> sound = trialsBeforeHarm();
        const double best = std::ranges::min(sound, {}, &Trial::score).score;
        const double limit = std::midpoint(best, std::max(trials_.front().score, watch_.baseline()));
        std::vector<Trial> harmless;
        std::ranges::copy_if(sound, std::back_inserter(harmless),
                             [limit](const Trial& trial) { return trial.score <= limit; });
        const Trial& inner = harmless.empty() ? trials_[leaderIndex_] : harmless[harmless.size() / 3];
        return {inner.rate, inner.score, leaderIndex_, limit, RateChoice::Rule::First};
    }
    const RateModel curve = model();
    const auto lowest = std::ranges::min_element(curve.mean);
    const double slack = climbSlack * std::min(static_cast<double>(stage_.trialSteps) / 10, 1.0);
    double limit = *lowest + slack * watch_.gain(*lowest);
    if (stage_.scoring == Scoring::TrainingClimb) {
        // Training losses lag behind the weights, so the harm of a rate shows only in the next trial.
        const auto half = std::ranges::lower_bound(curve.rate, curve.rate[lowest - curve.mean.begin()] / 2);
        limit = std::max(limit, curve.mean[half - curve.rate.begin()]);
    }
    const auto first = std::ranges::find_if(curve.mean, [limit](double mean) { return mean <= limit; });
    return {curve.rate[first - curve.mean.begin()], *first, leaderIndex_, limit, RateChoice::Rule::First};
}

bool ClimbingSearch::rejects(double loss) const {
    // Nothing follows the last step that could tell a skipped batch from a model that has diverged.
    return !std::isfinite(loss) &&
           watch_.losses().nonFiniteInRow() + 1 >= (kept_ + 1 == budget_ ? 2 : mostSkippedSteps);
}

void ClimbingSearch::afterStep(double loss) {
    if (rejects(loss)) {
        retreat();
        return;
    }
    watch_.addLoss(loss);
    const bool isChecked = kept_ + 1 == nextCheck();
    ++kept_;
    if (isChecked && watch_.validates()) {
        next_ = Action::Check;
    } else if (isChecked) {
        check(watch_.read(0, std::max<std::int64_t>(checkInterval(), 3)).trainingLoss);
    }
}

void ClimbingSearch::check(double score) {
    watch_.addScore(score);
    const Reading reading = watch_.read(score, checkInterval());
    lastScore_ = reading.score;
    badChecks_ = stagesBegun_ > 0 && watch_.hasLost(best_, reading, checkInterval()) ? badChecks_ + 1 : 0;
    // A spike may heal by itself. Where lower rates have not helped, the rate is not the cause.
    const bool isLost =
        badChecks_ >= std::max<std::int64_t>(healingSteps / checkInterval(), 2) && setbacks_ < mostSetbacks;
    if (kept_ < budget_ && (isLost || !std::isfinite(score))) {
        retreat();
    } else if (reading.score < best_.score) {
        best_ = {reading.score, reading.trainingLoss, reading.hasLearnt || best_.hasLearnt};
        next_ = Action::Secure;
    } else {
        planNext();
    }
}

void ClimbingSearch::retreat() {
    if (stagesBegun_ == 0) {
        failInWarmup();
    }
    lowerRate();
    kept_ = snapshotStep_;
    isCooling_ = snapshotIsCooling_;
    watch_.forgetLosses();
    badChecks_ = 0;
    willCompare_ = false;
    next_ = Action::Retreat;
}

std::int64_t ClimbingSearch::checkInterval() const {
    return std::max<std::int64_t>(budget_ / checks, 2);
}

std::int64_t ClimbingSearch::nextCheck() const {
    if (kept_ < warmup_) {
        return warmup_;
    }
    return std::min((kept_ / checkInterval() + 1) * checkInterval(), kept_ < cooldownStart_ ? cooldownStart_ : budget_);
}

std::int64_t ClimbingSearch::stepsInRow() const {
    return next_ == Action::TrialStep ? stage_.trialSteps - intoTrial_ % stage_.trialSteps : nextCheck() - kept_;
}

double ClimbingSearch::rateAhead(std::int64_t ahead) const {
    const std::int64_t kept = kept_ + ahead;
    if (next_ == Action::TrialStep) {
        return rate_;
    }
    if (kept < warmup_) {
        return warmupRate(kept);
    }
    const double top =
        kept < climbEnd_
            ? std::min(std::ldexp(stage_.low, static_cast<int>((kept - stage_.start) / stage_.trialSteps)), rate_)
            : rate_;
    return kept < cooldownStart_
               ? top
               : top * static_cast<double>(budget_ - kept) / static_cast<double>(budget_ - cooldownStart_);
}

bool ClimbingSearch::looksAtWeights(std::int64_t ahead) const {
    // The first quarter of a trial still shows the rate before it.
    return next_ == Action::TrialStep && !stage_.isClimb() && intoTrial_ + ahead >= stage_.trialSteps / 4;
}

std::int64_t ClimbingSearch::stepsLeft() const {
    const int winner = keepsWinner() ? 1 : 0;
    std::int64_t left = budget_ - kept_ + (willCompare_ ? (3 - winner) * (budget_ / comparedPart) : 0);
    // A climb usually has six trials up to its best, and two beyond.
    const std::int64_t lostTrials = keepsWinner() ? 2 : 8;
    if (stagesBegun_ == 0) {
        left += lostTrials * climbTrialSteps(budget_ - warmup_);
    } else if (isTrying() && stage_.isClimb()) {
        left += std::max<std::int64_t>(lostTrials * stage_.trialSteps - intoTrial_, -winner * intoTrial_);
    } else if (isTrying()) {
        left += (3 - winner - std::ssize(trials_)) * stage_.trialSteps - intoTrial_ % stage_.trialSteps;
    }
    return std::max<std::int64_t>(left, 0);
}

void ClimbingSearch::persist(const Archive& archive) {
    RateSearch::persist(archive);
    archive.field("watch", watch_);
    archive.field("leader", leader_);
    archive.field("leader_index", leaderIndex_);
    archive.field("goes_on", goesOn_);
    archive.field("started_too_high", startedTooHigh_);
    archive.field("first_trial_loss", firstTrialLoss_);
    archive.field("trusts_start", trustsStart_);
    archive.field("returns_to_start", returnsToStart_);
    archive.field("will_compare", willCompare_);
    archive.field("climb_end", climbEnd_);
    archive.field("best", best_);
    archive.field("last_score", lastScore_);
    archive.field("bad_checks", badChecks_);
    archive.field("snapshot_is_cooling", snapshotIsCooling_);
    snapshotStep_ = archive.isRestoring() ? -1 : snapshotStep_;
    archive.field("snapshot_step", snapshotStep_);
    if (snapshotStep_ < 0) {
        migrateFromStages(archive);
    }
}

/// A search of format 1 trained in stages of trials. It goes on at the rate that it had chosen last.
void ClimbingSearch::migrateFromStages(const Archive& archive) {
    double firstLoss = std::numeric_limits<double>::quiet_NaN();
    archive.field("first_loss", firstLoss);
    if (next_ != Action::Start) {
        watch_.addScore(firstLoss);
    }
    snapshotStep_ = stage_.start;
    snapshotIsCooling_ = isCooling_;
    setbacks_ = 0;
    willCompare_ = willCompare_ && stagesBegun_ == 0;
    if (next_ == Action::BeginCooldown) {
        next_ = Action::Secure;
    } else if (isTrying()) {
        // A later stage tried the rate of the one before it first. The first stage has none, and a climb finds one.
        rate_ = stagesBegun_ == 1 ? 0 : (trials_.empty() ? rate_ : trials_.front().rate);
        next_ = next_ == Action::BeginStage ? Action::Secure : Action::Resume;
    }
}

} // namespace paceline
