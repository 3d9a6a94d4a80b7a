#include "learning/job/method_work.h"
#include "learning/steering/steered_job.h"
#include "methods/federated/description/defence.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/personalisation.h"
#include "methods/federated/federated_trainer.h"
#include "updates/compression/compression.h"

#include <cmath>

namespace paceline {
namespace {

std::unique_ptr<Job> makeFederatedJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                      Ranks& ranks) {
    return makeSteeredJob(experiment, data, std::make_unique<FederatedTrainer>(experiment, *data, ranks));
}

void estimateRounds(RunEstimate& run) {
    const double clients = run.experiment.number(keys::federated::clients);
    const double drawn = run.experiment.number(keys::federated::clientsPerRound);
    run.addClientWorkers(drawn);
    const Algorithm& algorithm = algorithmOf(run.experiment);
    // A robust rule holds all of a round's updates, and FedBuff the weights that its clients started from.
    const bool isRobust = run.experiment[keys::federated::aggregation] != AggregationRule::Mean;
    run.demand.memory(run.ifServer(isRobust || algorithm.isAsynchronous ? drawn * run.copy() : 0),
                      run.withModel("federated.clients_per_round"));
    const double states = algorithm.clientVectors + (Compression::of(run.experiment).usesMemory() ? 1 : 0) +
                          (run.experiment[keys::federated::personalisation] == PersonalKind::Ditto ? 1 : 0);
    // A client has a state once it has been drawn, and its old one is kept until the round is whole.
    const double rounds = run.experiment.number(keys::federated::rounds);
    const double holders = clients * (1 - std::pow(1 - drawn / clients, rounds)) + (rounds > 1 ? drawn : 0);
    run.demand.memory(run.ifServer(states * holders * run.copy()), run.withModel("federated.clients"));
}

} // namespace

MethodWork federatedWork() {
    return {makeFederatedJob, estimateRounds};
}

} // namespace paceline
