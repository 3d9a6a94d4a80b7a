#include "learning/search/training_watch.h"

namespace paceline {
namespace {

/// A network that is stuck, or dead, hovers within a few hundredths of guessing.
constexpr double shareOfGuessing = 0.97;

} // namespace

void TrainingWatch::Reading::persist(const Archive& archive) {
    archive.field("score", score);
    archive.field("training_loss", trainingLoss);
    archive.field("has_learnt", hasLearnt);
}

void TrainingWatch::addLoss(double loss) {
    losses_.add(loss);
    if (!validates()) {
        addScore(loss);
    }
}

void TrainingWatch::addScore(double score) {
    firstScore_ = std::isnan(firstScore_) && std::isfinite(score) ? score : firstScore_;
}

double TrainingWatch::baseline() const {
    return facts_.guessingLoss ? shareOfGuessing * *facts_.guessingLoss : firstScore_;
}

std::optional<double> TrainingWatch::warmStart() const {
    // No untrained model is a fifth better than guessing by luck.
    const bool isWarm = validates() && facts_.guessingLoss && firstScore_ < 0.8 * *facts_.guessingLoss;
    return isWarm ? std::optional(firstScore_) : std::nullopt;
}

bool TrainingWatch::isWorseThanGuessing(double score) const {
    return facts_.guessingLoss && (std::isnan(score) || score > 1.15 * std::fmax(*facts_.guessingLoss, firstScore_));
}

double TrainingWatch::learntBelow(double noise) const {
    if (facts_.guessingLoss) {
        return baseline() - noise / 2;
    }
    // The first loss is one batch's luck. The opening is steadier, but a quick learner or a spike has moved it.
    return std::min(std::max(losses_.opening() - 2 * noise, losses_.first() - 4 * noise), losses_.first());
}

TrainingWatch::Reading TrainingWatch::read(double score, std::int64_t steps) const {
    // The end of the steps tells what the weights are like now.
    const double level = losses_.level(std::min(steps, std::max<std::int64_t>(steps / 4, 3)));
    return {std::isfinite(score) ? score : HUGE_VAL, level,
            gain(score) > 0 && level < learntBelow(losses_.noise(steps))};
}

bool TrainingWatch::isFarAboveFirst(double loss, std::int64_t steps) const {
    // No batch is that far off by chance. A loss has a true zero only where guessing is known.
    constexpr double far = 10;
    return (losses_.knowsNoise() && loss - losses_.first() > far * losses_.noise(steps)) ||
           (facts_.guessingLoss && loss > far * std::max(losses_.first(), *facts_.guessingLoss));
}

bool TrainingWatch::wasThrown(double score, std::int64_t steps) const {
    // Wild losses are their own noise, so only their order gives them away. The first step has not moved yet.
    return isFarAboveFirst(losses_.peak(steps), steps) ||
           (score > firstScore_ && losses_.lowest(steps - 1) > losses_.first());
}

bool TrainingWatch::hasLost(const Reading& best, const Reading& now, std::int64_t steps) const {
    if (!best.hasLearnt) {
        return isHarmed(steps);
    }
    const double noise = losses_.noise(steps);
    const bool overfits = now.trainingLoss < std::min(best.trainingLoss - noise, learntBelow(noise));
    return !overfits && now.score - best.score > std::max(gain(best.score) / 4, validates() ? 0 : noise);
}

void TrainingWatch::persist(const Archive& archive) {
    archive.field("losses", losses_);
    archive.field("first_score", firstScore_);
}

} // namespace paceline
