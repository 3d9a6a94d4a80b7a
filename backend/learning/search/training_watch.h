#pragma once

#include "learning/search/loss_record.h"
#include "learning/search/rate_search.h"

#include <cmath>
#include <limits>

namespace paceline {

/// Says whether a model has learnt, and whether it has lost that again. Scores are only held against scores, and
/// training losses against their own noise, so scaling or shifting either changes no answer.
class TrainingWatch {
public:
    explicit TrainingWatch(const TaskFacts& facts) : facts_(facts) {}

    [[nodiscard]] bool validates() const { return facts_.validates; }
    [[nodiscard]] const LossRecord& losses() const { return losses_; }
    void addLoss(double loss);
    void forgetLosses() { losses_.clear(); }
    /// The first finite one stands for guessing, if that is not known.
    void addScore(double score);

    /// The score of a model that has learnt nothing, and how far below it `score` is.
    [[nodiscard]] double baseline() const;
    [[nodiscard]] double gain(double score) const { return std::max(baseline() - score, 0.0); }
    /// Whether the untrained model's score is the baseline. Such a model may have been good to begin with.
    [[nodiscard]] bool startsAtBaseline() const { return !facts_.guessingLoss; }
    /// The score of a model that was well trained before its first step, as a branch's is.
    [[nodiscard]] std::optional<double> warmStart() const;
    /// Whether `score` is so far above guessing and the start that only the rate explains it. False if guessing is
    /// unknown.
    [[nodiscard]] bool isWorseThanGuessing(double score) const;

    /// What the last `steps` steps, which ended at `score`, say of the model.
    struct Reading {
        double score = HUGE_VAL;
        double trainingLoss = HUGE_VAL;
        bool hasLearnt = false;

        void persist(const Archive& archive);
    };
    [[nodiscard]] Reading read(double score, std::int64_t steps) const;
    /// Whether the training loss of those steps is far above the first one.
    [[nodiscard]] bool isHarmed(std::int64_t steps) const { return isFarAboveFirst(losses_.level(steps), steps); }
    /// Whether they had such a spike, or all of them and `score` were worse than at the start.
    [[nodiscard]] bool wasThrown(double score, std::int64_t steps) const;
    /// Whether a quarter of the gain of `best` is gone, and not by overfitting.
    [[nodiscard]] bool hasLost(const Reading& best, const Reading& now, std::int64_t steps) const;
    void persist(const Archive& archive);

private:
    /// A training loss below this is clearly better than guessing.
    [[nodiscard]] double learntBelow(double noise) const;
    [[nodiscard]] bool isFarAboveFirst(double loss, std::int64_t steps) const;

    TaskFacts facts_;
    LossRecord losses_;
    double firstScore_ = std::numeric_limits<double>::quiet_NaN();
};

} // namespace paceline
