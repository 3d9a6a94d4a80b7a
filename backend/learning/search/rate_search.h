#pragma once

#include "base/snapshot.h"
#include "learning/search/collapse_watch.h"
#include "learning/search/rate_choice.h"
#include "learning/search/search_settings.h"

#include <optional>

namespace paceline {

/// What the search wants done next. Stored in checkpoints, so new actions go at the end.
enum class Action : int {
    Start,           ///< Tell the loss before any training.
    Step,            ///< Take a kept step at the rate, and tell its loss.
    BeginStage,      ///< Take a snapshot.
    BeginTrial,      ///< A trial starts from the snapshot.
    TrialStep,       ///< Take a step at the rate, and tell its loss.
    Validate,        ///< Tell the validation loss.
    ValidateAverage, ///< Tell the validation loss of the trial's averaged weights.
    EndTrial,        ///< The trial is scored. Hold its end state if it leads, then restore the snapshot.
    LowerRange,      ///< No trial was of any use, so the stage goes on in a lower range.
    Choose,          ///< The rate is chosen. Go on from the held state, if the winner is kept.
    BeginCooldown,   ///< Take a snapshot.
    Retreat,         ///< Kept steps diverged or collapsed. Restore the snapshot and drop them; the rate is lower.
    Finish,
};

struct Order {
    Action action = Action::Start;
    double rate = 0;
    /// For TrialStep: the weights after it belong in the average. For EndTrial: the trial leads and will be kept.
    bool include = false;
};

/// The plan of one stage. Number 0 is the warm-up or the cool-down.
struct Stage {
    std::int64_t number = 0;
    std::int64_t start = 0;
    std::int64_t length = 0;
    std::int64_t trialSteps = 0;
    double low = 0;
    double high = 0;
    int trialCount = 0;
    Scoring scoring = Scoring::Average;

    void persist(const Archive& archive) {
        archive.field("number", number);
        archive.field("start", start);
        archive.field("length", length);
        archive.field("trial_steps", trialSteps);
        archive.field("low", low);
        archive.field("high", high);
        archive.field("trial_count", trialCount);
        archive.field("scoring", scoring);
    }
};

/// The AutoLRS controller, as a state machine with no I/O: ask() for an order, carry it out, tell() the result.
class RateSearch {
public:
    explicit RateSearch(const SearchSettings& settings);

    [[nodiscard]] Order ask() const;
    /// Throws Error, naming schedule.max_lr, if no rate can be found that does not diverge.
    void tell(double loss = 0);
    void persist(const Archive& archive);

    [[nodiscard]] const SearchSettings& settings() const { return settings_; }
    [[nodiscard]] const Stage& stage() const { return stage_; }
    /// Whether this stage goes on from the end of its best trial.
    [[nodiscard]] bool keepsWinner() const { return settings_.keepsWinner(static_cast<int>(stage_.number)); }
    /// The stage's finished trials.
    [[nodiscard]] const std::vector<Trial>& trials() const { return trials_; }
    [[nodiscard]] RateModel model() const { return RateModel::fit(stage_.low, stage_.high, trials_); }
    /// At EndTrial, (step, loss) pairs along the trial's forecast, if it has one.
    [[nodiscard]] std::vector<std::pair<double, double>> forecastPath() const;

    [[nodiscard]] std::int64_t keptSteps() const { return kept_; }
    [[nodiscard]] std::int64_t stepsIntoTrial() const { return intoTrial_; }
    /// Steps still to compute, trials included, if nothing diverges.
    [[nodiscard]] std::int64_t stepsLeft() const;
    /// At Step or TrialStep: how many such steps come in a row if none diverges, this one included; the rate of the
    /// one that is `ahead` steps later; and whether the weights after that one are averaged or validated.
    [[nodiscard]] std::int64_t stepsInRow() const;
    [[nodiscard]] double rateAhead(std::int64_t ahead) const;
    [[nodiscard]] bool looksAtWeights(std::int64_t ahead) const;
    [[nodiscard]] bool isTrying() const;
    [[nodiscard]] bool hasDiverged(double loss) const;

private:
    void planNext();
    void planStage();
    void proposeTrial();
    [[nodiscard]] bool collapsesWith(double loss);
    void afterStep(double loss);
    void afterTrialStep(double loss);
    void continueTrial();
    void scoreTrial(double score);
    void afterTrial();
    void lowerRange();

    [[nodiscard]] double nextTrialRate() const;
    [[nodiscard]] Leaning leaning() const;
    [[nodiscard]] double keptRate(std::int64_t kept) const;
    [[nodiscard]] bool isAveraged(std::int64_t intoTrial) const;
    [[nodiscard]] std::int64_t evaluationInterval() const;
    [[nodiscard]] std::optional<DecayCurve> forecast() const;

    SearchSettings settings_;
    Action next_ = Action::Start;
    Stage stage_;
    int stagesBegun_ = 0;
    std::vector<Trial> trials_;
    /// Of the trial under way: the losses that its forecast will rest on.
    std::vector<double> losses_;
    std::int64_t kept_ = 0;
    std::int64_t intoTrial_ = 0;
    /// The rate of the trial under way, or else the chosen one.
    double rate_ = 0;
    /// The range, which divergence lowers.
    double minRate_;
    double maxRate_;
    double firstLoss_ = 0;
    /// The best score of the stage before, or else the loss at which the first one began.
    double earlierScore_ = 0;
    /// A running mean of the kept steps' losses.
    double recentLoss_ = 0;
    /// The mean training loss of the stage's best trial, over the steps that it averaged.
    double leaderTrainingLoss_ = 0;
    CollapseWatch collapse_;
    /// How often this stage has lowered its range or its rate.
    int setbacks_ = 0;
};

} // namespace paceline
