#pragma once

#include "base/snapshot.h"
#include "experiment/experiment.h"
#include "learning/search/rate_model.h"

#include <memory>
#include <optional>

namespace paceline {

/// What the search wants done next. Stored in checkpoints, so new actions go at the end.
enum class Action : int {
    Start,           ///< Tell the loss before any training.
    Step,            ///< Take a kept step at the rate, and tell its loss.
    BeginStage,      ///< Take a snapshot.
    BeginTrial,      ///< A trial starts.
    TrialStep,       ///< Take a step at the rate, and tell its loss.
    Validate,        ///< Tell the validation loss.
    ValidateAverage, ///< Tell the validation loss of the trial's averaged weights.
    EndTrial,        ///< The trial is scored. Hold its end state if it leads, then restore the snapshot.
    LowerRange,      ///< Every trial diverged, so the stage goes on in a lower range.
    Choose,          ///< The rate is chosen. Go on from the held state, if the winner is kept.
    BeginCooldown,   ///< Take a snapshot.
    Retreat,         ///< Kept steps did harm. Restore the snapshot and drop them; the rate is lower.
    Finish,
    Check,  ///< Tell the validation loss of the kept weights.
    Secure, ///< The kept weights are the best so far. Take a snapshot.
    Cool,   ///< The rate starts to fall.
    Resume, ///< Restore the snapshot, as the trials of a migrated search are given up.
};

struct Order {
    Action action = Action::Start;
    double rate = 0;
    /// For TrialStep: the weights after it belong in the average. For EndTrial: the trial leads and will be kept.
    /// For Finish: the weights that were secured last are clearly better than the final ones.
    bool include = false;
    /// For EndTrial: nothing is restored, as the next trial goes on from this one's end.
    bool goesOn = false;
};

/// What ranks a stage's trials. Stored in checkpoints.
enum class Scoring : int { Average, TrainingForecast, ValidationForecast, ValidationClimb, TrainingClimb };

/// Why a climb starts over.
enum class Repeat : int { None, Lower, Slower };

/// The plan of one stage, numbered from 1.
struct Stage {
    std::int64_t number = 0;
    std::int64_t start = 0;
    std::int64_t length = 0;
    std::int64_t trialSteps = 0;
    double low = 0;
    double high = 0;
    /// For a climb, the most that it may take.
    int trialCount = 0;
    Scoring scoring = Scoring::Average;
    Repeat repeat = Repeat::None;

    [[nodiscard]] bool isClimb() const {
        return scoring == Scoring::ValidationClimb || scoring == Scoring::TrainingClimb;
    }
    void persist(const Archive& archive);
};

/// A stage's rate, and what it rests on.
struct RateChoice {
    /// Of the trials that are good enough, or that the range allows.
    enum class Rule { Best, First, Highest, Bound };

    double rate = 0;
    double score = 0;
    /// The index of the trial whose steps are kept.
    int trial = 0;
    /// Scores up to this count as equally good.
    std::optional<double> limit;
    Rule rule = Rule::Best;
};

/// What is known of a task besides its losses.
struct TaskFacts {
    bool validates = true;
    /// The loss of a model that ignores its inputs.
    std::optional<double> guessingLoss;
};

/// A controller of the learning rate, as a state machine with no I/O: ask() for an order, carry it out, tell() the
/// result.
class RateSearch {
public:
    virtual ~RateSearch() = default;

    [[nodiscard]] virtual Order ask() const = 0;
    /// Throws Error, naming schedule.max_lr, if no rate can be found that does not diverge.
    virtual void tell(double loss) = 0;
    virtual void persist(const Archive& archive);

    [[nodiscard]] std::int64_t budget() const { return budget_; }
    [[nodiscard]] std::int64_t keptSteps() const { return kept_; }
    /// Trial steps since the stage's snapshot.
    [[nodiscard]] std::int64_t stepsIntoTrial() const { return intoTrial_; }
    [[nodiscard]] bool isTrying() const;
    [[nodiscard]] bool isCooling() const { return isCooling_; }
    /// The last one that began.
    [[nodiscard]] const Stage& stage() const { return stage_; }
    /// The stage's finished trials.
    [[nodiscard]] const std::vector<Trial>& trials() const { return trials_; }
    /// Whether a stage goes on from the end of its winning trial.
    [[nodiscard]] virtual bool keepsWinner() const { return keepsWinner_; }
    /// At Choose, the steps from the snapshot to the end of that trial.
    [[nodiscard]] std::int64_t winnerSteps() const;
    /// Undoes the rounding that has taken a rate just out of the range.
    [[nodiscard]] double withinRange(double rate) const;

    /// These two need a finished trial.
    [[nodiscard]] virtual RateModel model() const { return RateModel::fit(stage_.low, stage_.high, trials_); }
    [[nodiscard]] virtual RateChoice choice() const = 0;
    /// At EndTrial, (step, loss) pairs along the trial's forecast, if it has one.
    [[nodiscard]] virtual std::vector<std::pair<double, double>> forecastPath() const { return {}; }
    /// At Step: whether that loss would end in a retreat at once.
    [[nodiscard]] virtual bool rejects(double loss) const = 0;

    /// About how many steps are still to compute, trials included, if nothing goes wrong.
    [[nodiscard]] virtual std::int64_t stepsLeft() const = 0;
    /// At Step or TrialStep: how many such steps come in a row if none diverges, this one included; the rate of the
    /// one that is `ahead` steps later; and whether the weights after that one are averaged or validated.
    [[nodiscard]] virtual std::int64_t stepsInRow() const = 0;
    [[nodiscard]] virtual double rateAhead(std::int64_t ahead) const = 0;
    [[nodiscard]] virtual bool looksAtWeights(std::int64_t ahead) const = 0;

protected:
    RateSearch(const Experiment& experiment, std::int64_t steps);

    [[nodiscard]] double warmupRate(std::int64_t kept) const;
    [[noreturn]] void failInWarmup() const;
    /// Lowers the rate for a retreat. Throws if that has not helped several times.
    void lowerRate();

    static constexpr int mostSetbacks = 4;

    std::int64_t budget_;
    std::int64_t warmup_;
    /// The kept step from which the rate falls.
    std::int64_t cooldownStart_;
    double lowestRate_;
    double highestRate_;

    Action next_ = Action::Start;
    Stage stage_;
    int stagesBegun_ = 0;
    std::vector<Trial> trials_;
    std::int64_t kept_ = 0;
    std::int64_t intoTrial_ = 0;
    /// The rate of the trial under way, or else the chosen one.
    double rate_ = 0;
    int setbacks_ = 0;
    bool isCooling_ = false;

private:
    RealKey warmupKey_;
    double warmupEnd_;
    bool keepsWinner_;
};

/// The one that schedule.kind names, for a budget of `steps` kept steps.
std::unique_ptr<RateSearch> makeRateSearch(const Experiment& experiment, std::int64_t steps, const TaskFacts& facts);

} // namespace paceline
