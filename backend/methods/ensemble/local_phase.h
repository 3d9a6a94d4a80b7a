#pragma once

#include "learning/job/job.h"
#include "methods/ensemble/messages.h"
#include "methods/federated/round_plan.h"
#include "transport/worker_pool.h"

namespace paceline {

/// The first half of an ensemble: every client trains alone, once, and sends its models.
class LocalPhase {
public:
    /// `start` is null if each client draws its own weights.
    LocalPhase(const Experiment& experiment, std::shared_ptr<const Federation> federation, SharedBytes start);

    [[nodiscard]] bool isComplete() const { return clients_.size() == steps_.size(); }
    /// Waits a moment for the next client. A checkpoint keeps the clients that have answered.
    void advance(WorkerPool& workers, RunContext& context);
    void persist(const Archive& archive);

    [[nodiscard]] const std::vector<TrainedClient>& clients() const { return clients_; }
    [[nodiscard]] std::int64_t stepsDone() const;
    [[nodiscard]] double fractionDone() const;

    /// The bytes of the starting weights that went out, and of each part of the answers.
    struct Traffic {
        std::int64_t start = 0;
        std::array<std::int64_t, ModelSets> models{};
        std::int64_t labelCounts = 0;
        std::int64_t proxyRows = 0;

        [[nodiscard]] std::int64_t up() const {
            return models[FinalModels] + models[BestModels] + labelCounts + proxyRows;
        }
    };
    [[nodiscard]] Traffic traffic() const;

private:
    void receive(TrainedClient answer, RunContext& context);

    std::shared_ptr<const Federation> federation_;
    SharedBytes start_;
    std::vector<std::int64_t> steps_;
    std::vector<TrainedClient> clients_;
    std::int64_t finiteModels_ = 0;
};

} // namespace paceline
