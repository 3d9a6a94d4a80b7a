#pragma once

#include "methods/ensemble/messages.h"
#include "methods/federated/local_model.h"
#include "transport/worker_pool.h"

namespace paceline {

/// Serves the clients of an ensemble: answers TrainAlone with TrainedClient, and carries out StackLogits.
class EnsembleWorker final : public TaskHandler {
public:
    /// `stacks` has a place for each client's stacked proxy rows, which stay on the clients' side.
    EnsembleWorker(Experiment experiment, std::shared_ptr<const Federation> federation,
                   std::shared_ptr<std::vector<Split>> stacks);

    Message handle(const Message& task, const Heartbeat& heartbeat) override;

private:
    TrainedClient train(const TrainAlone& task, const Heartbeat& heartbeat);
    void stack(const StackLogits& task, const Heartbeat& heartbeat);

    Experiment experiment_;
    std::shared_ptr<const Federation> federation_;
    std::shared_ptr<std::vector<Split>> stacks_;
    LocalModel model_;
};

} // namespace paceline
