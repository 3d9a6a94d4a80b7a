#pragma once

#include "learning/job/trainer.h"
#include "methods/federated/description/personalisation.h"
#include "methods/federated/messages.h"
#include "methods/federated/round_plan.h"
#include "transport/worker_pool.h"

namespace paceline {

/// Scores the shared model, and each client's own, on the rows that the honest clients have set aside.
class ClientScorer {
public:
    /// What the server has when it asks.
    struct Models {
        /// Whole weights, and those that a client's own model is made from.
        SharedBytes shared;
        SharedBytes base;
        const std::vector<Snapshot>& states;
        std::int64_t round = 0;
        double fineTuningRate = 0;
    };

    /// `planner` and `federation` must outlive it.
    ClientScorer(const Experiment& experiment, const Federation& federation, const RoundPlanner& planner);

    [[nodiscard]] bool isDueAfter(std::int64_t rounds) const { return !scored_.empty() && rounds % interval_ == 0; }
    /// Whether measure() leaves it to conclude().
    [[nodiscard]] bool isOnlyFinal(const std::string& metric) const {
        return personalisation_ == PersonalKind::FineTune && metric == "personal_" + score_;
    }
    /// The mean, the worst and the spread. The workers must be idle.
    [[nodiscard]] std::vector<Measurement> measure(const Models& models, WorkerPool& workers) const;
    /// The same, after any fine-tuning, and each client's scores. Saves the clients' own models.
    [[nodiscard]] std::vector<Measurement> conclude(const Models& models, WorkerPool& workers, const Problem& problem,
                                                    const RunContext& context) const;

private:
    [[nodiscard]] ScoringTask taskFor(int client, const Models& models, bool isFinal) const;
    [[nodiscard]] std::vector<Measurement> summarise(const std::vector<ClientScore>& scores, bool hasPersonal) const;

    const Federation& federation_;
    const RoundPlanner& planner_;
    PersonalKind personalisation_;
    double fineTuneEpochs_;
    std::int64_t interval_;
    std::string score_;
    std::vector<int> scored_;
};

} // namespace paceline
