#pragma once

#include "methods/federated/description/personalisation.h"
#include "methods/federated/local_model.h"
#include "methods/federated/round_client.h"
#include "methods/federated/shared_part.h"
#include "transport/worker_pool.h"

namespace paceline {

/// Answers an Assignment with a ClientUpdate, and a ScoringTask with a ClientScore.
class RoundWorker final : public TaskHandler {
public:
    RoundWorker(const Experiment& experiment, std::shared_ptr<const Federation> federation);

    Message handle(const Message& task, const Heartbeat& heartbeat) override;

private:
    ClientUpdate train(const Assignment& assignment, const Heartbeat& heartbeat);
    ClientScore score(const ScoringTask& task, const Heartbeat& heartbeat);

    /// Takes up the client with the server's weights, and with its own head if it has one.
    void begin(const Assignment& assignment);
    void takeSteps(const Assignment& assignment, const Correction& correction, const Heartbeat& heartbeat);
    /// Ditto's second model (Li et al., 2021), after as many steps as the first took.
    SharedBytes trainPersonal(const Assignment& assignment, const Heartbeat& heartbeat);

    LocalModel model_;
    SharedPart shared_;
    RoundClient client_;
    PersonalKind personalisation_;
    double dittoPull_;
    /// The part of the gradient and of the parameters that is shared, and a Correction's offset on their device.
    FlatVector sharedGradient_;
    FlatVector sharedParameters_;
    FlatVector offset_;
};

} // namespace paceline
