#include "learning/job/method_work.h"
#include "methods/federated/description/keys.h"
#include "methods/federated_tuning/description/keys.h"
#include "methods/federated_tuning/tuning_job.h"

namespace paceline {
namespace {

void estimateTuning(RunEstimate& run) {
    const double clients = run.experiment.number(keys::federated::clients);
    const double vectors = clients * clients * run.experiment.number(keys::tuning::features) * sizeof(double);
    run.addClientWorkers(clients);
    run.demand.memory(run.ifServer(clients * run.copy()), run.withModel("federated.clients"));
    run.demand.memory(run.experiment.has(keys::tuning::targets) ? 0 : vectors / run.ranks.size(),
                      run.setting({"federated.clients", "tuning.features"}));
}

} // namespace

MethodWork federatedTuningWork() {
    return {makeTuningJob, estimateTuning};
}

} // namespace paceline
