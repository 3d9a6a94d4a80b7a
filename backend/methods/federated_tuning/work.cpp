#include "learning/job/method_work.h"
#include "methods/federated_tuning/tuning_job.h"
#include "transport/ranks.h"

namespace paceline {
namespace {

void estimateTuning(RunEstimate& run) {
    const double clients = run.experiment.real("federated.clients");
    const double vectors = clients * clients * run.experiment.real("tuning.features") * sizeof(double);
    run.addClientWorkers(clients);
    run.demand.memory(RunEstimate::ifServer(clients * run.copy()), run.withModel("federated.clients"));
    run.demand.memory(run.experiment.has("tuning.targets") ? 0 : vectors / Ranks::current().size(),
                      run.setting({"federated.clients", "tuning.features"}));
}

} // namespace

MethodWork federatedTuningWork() {
    return {[](const auto& experiment, const auto& data) { return makeTuningJob(experiment, data); }, estimateTuning};
}

} // namespace paceline
