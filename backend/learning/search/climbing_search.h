#pragma once

#include "learning/search/training_watch.h"

#include <span>

namespace paceline {

/// The default search. The rate doubles from trial to trial until the score gets worse, which is also the warm-up.
/// A long run later compares that rate with its neighbours. Kept steps are checked, and taken back if they do harm.
class ClimbingSearch final : public RateSearch {
public:
    ClimbingSearch(const Experiment& experiment, std::int64_t steps, const TaskFacts& facts);

    [[nodiscard]] Order ask() const override;
    void tell(double loss) override;
    void persist(const Archive& archive) override;

    [[nodiscard]] bool keepsWinner() const override;
    [[nodiscard]] RateModel model() const override;
    [[nodiscard]] RateChoice choice() const override;
    [[nodiscard]] bool rejects(double loss) const override;
    [[nodiscard]] std::int64_t stepsLeft() const override;
    [[nodiscard]] std::int64_t stepsInRow() const override;
    [[nodiscard]] double rateAhead(std::int64_t ahead) const override;
    [[nodiscard]] bool looksAtWeights(std::int64_t ahead) const override;

private:
    using Reading = TrainingWatch::Reading;

    void planNext();
    void beginStage(Stage stage);
    void beginTrial(double rate);
    void afterTrialStep(double loss);
    void scoreTrial(double score);
    void choose();
    void afterChoice();

    void planClimb(double low, std::int64_t trialSteps, Repeat repeat);
    void judgeStart(const Reading& reading, bool leads);
    [[nodiscard]] bool climbsOn() const;
    /// Whether each trial beat the one before, up to schedule.max_lr.
    [[nodiscard]] bool isHeldByBound() const;
    [[nodiscard]] bool wasOnPlateau() const;
    /// Those before the first that was worse than guessing, and at least one. A network that a rate has killed guesses
    /// again, so the later ones only look harmless.
    [[nodiscard]] std::span<const Trial> trialsBeforeHarm() const;
    void afterClimb();

    void planComparison();
    /// Where the highest rate that is good enough wins, the score that it must have.
    [[nodiscard]] double highestRateLimit() const;
    [[nodiscard]] std::optional<double> nextComparedRate() const;

    void afterStep(double loss);
    void check(double score);
    void retreat();
    /// The kept steps between two checks, and the one that the next check follows.
    [[nodiscard]] std::int64_t checkInterval() const;
    [[nodiscard]] std::int64_t nextCheck() const;

    void migrateFromStages(const Archive& archive);

    double startRate_;
    TrainingWatch watch_;
    /// The stage's winner so far, and its index.
    Reading leader_;
    int leaderIndex_ = -1;
    /// At EndTrial.
    bool goesOn_ = false;
    bool startedTooHigh_ = false;
    /// Of the last climb's first trial; and whether such losses have turned out not to depend on the rate.
    double firstTrialLoss_ = 0;
    bool trustsStart_ = false;
    bool returnsToStart_ = false;
    bool willCompare_ = false;
    /// Kept steps before this one repeat the climb, if its own were not kept.
    std::int64_t climbEnd_ = 0;

    /// The best kept state, and the last one that was checked.
    Reading best_;
    double lastScore_ = 0;
    int badChecks_ = 0;
    /// Where a retreat goes back to, and whether the rate was falling there.
    std::int64_t snapshotStep_ = 0;
    bool snapshotIsCooling_ = false;
};

} // namespace paceline
