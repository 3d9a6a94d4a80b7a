#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/trainer.h"
#include "methods/federated/buffered_rounds.h"
#include "methods/federated/client_scorer.h"
#include "methods/federated/private_rounds.h"
#include "methods/federated/round_log.h"
#include "methods/federated/round_server.h"
#include "methods/federated/shared_part.h"
#include "transport/worker_pool.h"

namespace paceline {

/// Method `federated`: the server. Its step is a round, and its rate the clients' rate.
class FederatedTrainer : public Trainer {
public:
    /// Makes the aggregation in place of the experiment's, for a model of that layout.
    using AggregationMaker = std::function<std::unique_ptr<Aggregation>(const Layout&)>;

    FederatedTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks,
                     const AggregationMaker& makeOwn = {});
    /// With workers that serve others too. `owners` has for each client the one whose rank has its rows.
    FederatedTrainer(const Experiment& experiment, std::shared_ptr<const Federation> federation,
                     std::shared_ptr<WorkerPool> workers, std::vector<int> owners);

    std::optional<StepReport> advance(std::int64_t step, double rate) override;
    void persist(const Archive& archive) override;
    void persistCosts(const Archive& archive) override;
    [[nodiscard]] Text whyExhausted() const override { return privacy_ ? privacy_->whyExhausted() : Text(); }
    [[nodiscard]] Text whyPoor() const override;
    [[nodiscard]] const Problem& model() const override { return model_; }
    void introduce(EventSink& events) const override;
    void open(const RunContext& context) override;
    void addResults(Json& results) const override;
    void conclude(const FlatVector& delivered, const Position& at, const RunContext& context, Json& results) override;

private:
    /// Nothing in it touches the trainer's state until the round is whole, so a checkpoint may come at any time.
    struct Round {
        RoundLog log;
        double rate = 0;
        double seconds = 0;
        /// Those that have not answered yet, by their numbers.
        std::map<int, Participant> silent;
        /// As it will be after the round.
        std::optional<BufferedRounds> timeline;
    };

    FederatedTrainer(const Experiment& experiment, std::shared_ptr<const Federation> federation, const Dataset* data,
                     const AggregationMaker& makeOwn);

    [[nodiscard]] Cohort cohortOf(Round& round, const SharedBytes& weights) const;
    void startRound(std::int64_t number, double rate);
    void receive(const Message& reply);
    StepReport finishRound();
    /// Counts what the clients have done, and reports it. Not for a private run.
    StepReport account(const Round& round, const std::map<int, double>& shares);
    [[nodiscard]] ClientScorer::Models modelsToScore(const FlatVector& shared) const;
    void showWeights() const;

    std::shared_ptr<const Federation> federation_;
    RoundPlanner planner_;
    Problem model_;
    SharedPart shared_;
    std::unique_ptr<PrivateRounds> privacy_;
    RoundServer server_;
    ClientScorer scorer_;
    bool isAttacked_;
    std::optional<BufferedRounds> timeline_;
    std::vector<Snapshot> states_;
    std::int64_t rounds_ = 0;
    std::int64_t localSteps_ = 0;
    double codingSeconds_ = 0;
    double highestRate_ = 0;
    /// The sum of the hostile clients' shares in the rounds.
    double hostileShares_ = 0;
    /// Trials included. NaN for a run that began without the simulated clock.
    double simulatedSeconds_ = 0;
    std::optional<Round> round_;
    std::vector<int> owners_;
    std::shared_ptr<WorkerPool> workers_;
};

} // namespace paceline
