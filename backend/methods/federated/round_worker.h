#pragma once

#include "methods/federated/local_model.h"
#include "methods/federated/update_encoder.h"
#include "transport/worker_pool.h"

namespace paceline {

/// Answers an Assignment with a ClientUpdate.
class RoundWorker final : public TaskHandler {
public:
    RoundWorker(const Experiment& experiment, std::shared_ptr<const Federation> federation);

    Message handle(const Message& task, const Heartbeat& heartbeat) override;

private:
    /// Sets offset_. False if there is none.
    bool prepareOffset(const Assignment& assignment);

    LocalModel model_;
    UpdateEncoder encoder_;
    double mu_;
    /// The part of the gradient's correction that holds all round: −μ·x for FedProx, c − cᵢ for SCAFFOLD.
    FlatVector offset_;
};

} // namespace paceline
