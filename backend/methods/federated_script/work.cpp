#include "learning/job/method_work.h"
#include "learning/steering/steered_job.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/federated_script/own_aggregation.h"
#include "methods/federated_script/own_clients_job.h"

namespace paceline {

MethodWork federatedWork();

namespace {

std::unique_ptr<Job> makeOwnAlgorithmJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                         Ranks& ranks) {
    return hasOwnClients(experiment)
               ? makeOwnClientsJob(experiment)
               : makeSteeredJob(experiment, data, makeTrainerWithOwnAggregation(experiment, *data, ranks));
}

void estimateOwnAggregation(RunEstimate& run) {
    federatedWork().estimate(run);
    // A round's updates are held until the last has come, and then by Python, with their changes.
    run.demand.memory(run.ifServer(2 * run.experiment.number(keys::federated::clientsPerRound) * run.copy()),
                      run.withModel("federated.clients_per_round"));
}

} // namespace

MethodWork ownAlgorithmWork() {
    return {makeOwnAlgorithmJob, estimateOwnAggregation};
}

} // namespace paceline
