#pragma once

#include "methods/federated/local_model.h"
#include "methods/federated/round_client.h"
#include "transport/worker_pool.h"

namespace paceline {

/// Answers an Assignment with a ClientUpdate.
class RoundWorker final : public TaskHandler {
public:
    RoundWorker(const Experiment& experiment, std::shared_ptr<const Federation> federation);

    Message handle(const Message& task, const Heartbeat& heartbeat) override;

private:
    LocalModel model_;
    RoundClient client_;
    /// Of the round's Correction, on the model's device.
    FlatVector offset_;
};

} // namespace paceline
