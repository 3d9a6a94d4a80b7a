#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/trainer.h"
#include "methods/federated/round_plan.h"
#include "methods/federated/round_server.h"
#include "transport/worker_pool.h"

namespace paceline {

/// Method `federated`: the server. Its step is a round, and its rate the clients' rate.
class FederatedTrainer final : public Trainer {
public:
    FederatedTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks);
    /// With workers that serve others too. `owners` has for each client the one whose rank has its rows.
    FederatedTrainer(const Experiment& experiment, std::shared_ptr<const Federation> federation,
                     std::shared_ptr<WorkerPool> workers, std::vector<int> owners);

    std::optional<StepReport> advance(std::int64_t step, double rate) override;
    void persist(const Archive& archive) override;
    [[nodiscard]] const Problem& model() const override { return model_; }
    void introduce(EventSink& events) const override { federation_->record(events); }
    void addResults(Json& results) const override;

private:
    struct Answer {
        Participant who;
        LocalScores scores;
        Snapshot state;
    };

    /// Nothing in it touches the trainer's state until the round is whole, so a checkpoint may come at any time.
    struct Round {
        std::int64_t number = 0;
        /// Those that will answer, in order.
        std::vector<Participant> awaited;
        /// Those that have not yet, by their numbers.
        std::map<int, Participant> silent;
        std::vector<Answer> accepted;
        std::vector<int> dropped;
        std::vector<int> nonFinite;
        double codingSeconds = 0;
        StepReport report;
    };

    void startRound(std::int64_t number, double rate);
    void receive(const Message& reply);
    StepReport finishRound();
    void reportClients(Round& round) const;

    std::shared_ptr<const Federation> federation_;
    RoundPlanner planner_;
    Problem model_;
    RoundServer server_;
    std::vector<Snapshot> states_;
    std::int64_t rounds_ = 0;
    std::int64_t localSteps_ = 0;
    double codingSeconds_ = 0;
    std::optional<Round> round_;
    std::vector<int> owners_;
    std::shared_ptr<WorkerPool> workers_;
};

} // namespace paceline
