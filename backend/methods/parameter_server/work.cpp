#include "learning/job/method_work.h"
#include "learning/steering/steered_job.h"
#include "methods/parameter_server/description/keys.h"
#include "methods/parameter_server/server_trainer.h"
#include "updates/compression/compression.h"

#include <cmath>

namespace paceline {
namespace {

std::unique_ptr<Job> makeServerJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                   Ranks& ranks) {
    return makeSteeredJob(experiment, data, std::make_unique<ServerTrainer>(experiment, *data, ranks));
}

void estimateServer(RunEstimate& run) {
    const double ranks = run.ranks.size();
    const double workers = std::ceil(run.experiment.number(keys::server::workers) / ranks);
    const double shards = run.experiment.number(keys::server::shards);
    const Text both = run.setting({"server.workers", "server.shards"});
    run.addNetworks(workers, Compression::of(run.experiment).usesMemory() ? 7 : 6, "server.workers");
    // A message from each worker to each shard, with its bookkeeping.
    run.demand.memory(workers * shards * 500, both).threads(workers + std::ceil(shards / ranks) + 1, both);
}

} // namespace

MethodWork parameterServerWork() {
    return {makeServerJob, estimateServer};
}

} // namespace paceline
