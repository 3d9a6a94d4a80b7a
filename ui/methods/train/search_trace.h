#pragma once

#include "ui/store/run_data.h"

class QJsonObject;

namespace paceline {

struct TracedTrial {
    double rate = 0;
    /// Set once the trial has ended; NaN if it diverged.
    std::optional<double> score;
    CurvePointer forecast;
};

struct TracedStage {
    /// Kept steps before it.
    std::int64_t step = 0;
    std::int64_t length = 0;
    std::int64_t trialSteps = 0;
    double lowestRate = 0;
    double highestRate = 0;
    bool scoredOnValidationCurve = false;
    /// Each trial goes on from the end of the one before.
    bool isClimb = false;
    QString scoreTitle;
    std::map<int, TracedTrial> trials;
    /// The Gaussian process over the rate, and its band of two deviations.
    CurvePointer mean;
    CurvePointer bandLow;
    CurvePointer bandHigh;
    std::optional<double> chosenRate;
    int chosenTrial = none;
    std::optional<double> chosenScore;
    /// Scores up to this counted as equally good.
    std::optional<double> limit;
    bool choseHighest = false;
    /// The rate after the last retreat.
    std::optional<double> loweredRate;
};

/// What the records of a rate search say so far; see docs/formats.md.
class SearchTrace {
public:
    /// Reads the records that are new.
    void update(const RunData& events);

    /// By number, from 1.
    [[nodiscard]] const std::map<int, TracedStage>& stages() const { return stages_; }
    [[nodiscard]] std::optional<std::int64_t> cooldownStep() const { return cooldownStep_; }
    /// Of the delivered model, if that is not the last.
    [[nodiscard]] std::optional<std::int64_t> deliveredStep() const { return deliveredStep_; }

private:
    void read(const std::string& name, const QJsonObject& fields);

    std::map<int, TracedStage> stages_;
    std::optional<std::int64_t> cooldownStep_;
    std::optional<std::int64_t> deliveredStep_;
    std::size_t recordsRead_ = 0;
    int generation_ = 0;
};

} // namespace paceline
