#pragma once

#include "learning/search/autolrs_settings.h"

namespace paceline {

/// AutoLRS (Jin et al., 2021): each stage trains at the rate whose short trial has the best forecast.
class AutoLrsSearch final : public RateSearch {
public:
    AutoLrsSearch(const Experiment& experiment, std::int64_t steps);

    [[nodiscard]] Order ask() const override;
    void tell(double loss) override;
    void persist(const Archive& archive) override;

    [[nodiscard]] RateChoice choice() const override;
    [[nodiscard]] std::vector<std::pair<double, double>> forecastPath() const override;
    [[nodiscard]] bool rejects(double loss) const override;
    [[nodiscard]] std::int64_t stepsLeft() const override;
    [[nodiscard]] std::int64_t stepsInRow() const override;
    [[nodiscard]] double rateAhead(std::int64_t ahead) const override;
    [[nodiscard]] bool looksAtWeights(std::int64_t ahead) const override;

private:
    void planNext();
    void planStage();
    void proposeTrial();
    void afterStep(double loss);
    void afterTrialStep(double loss);
    void continueTrial();
    void scoreTrial(double score);
    void afterTrial();
    [[nodiscard]] std::int64_t evaluationInterval() const;
    [[nodiscard]] std::optional<DecayCurve> forecast() const;

    AutoLrsSettings settings_;
    /// Of the trial under way: the losses that its forecast will rest on.
    std::vector<double> losses_;
    /// The range, which divergence lowers.
    double minRate_;
    double maxRate_;
    double firstLoss_ = 0;
};

} // namespace paceline
