#include "engine/methods.h"

#include "core/options/sections.h"
#include "data/clients.h"
#include "engine/rank_work.h"
#include "engine/run_demand.h"
#include "learning/models/device.h"
#include "learning/models/network.h"
#include "methods/ensemble/ensemble_job.h"
#include "methods/federated/federated_trainer.h"
#include "methods/parameter_server/server_trainer.h"
#include "methods/train/parallel_trainer.h"
#include "methods/sparse_sgd/sparse_job.h"
#include "learning/steering/steered_job.h"
#include "methods/federated_tuning/tuning_job.h"
#include "transport/ranks.h"

#include <map>

namespace paceline {
namespace {

using Data = std::shared_ptr<const Dataset>;
using JobFactory = std::unique_ptr<Job> (*)(const Experiment&, const Data&);

template <typename TrainerType>
std::unique_ptr<Job> steered(const Experiment& experiment, const Data& data) {
    return makeSteeredJob(experiment, data, std::make_unique<TrainerType>(experiment, *data));
}

template <typename JobType>
std::unique_ptr<Job> plain(const Experiment& experiment, const Data& data) {
    return std::make_unique<JobType>(experiment, data);
}

std::unique_ptr<Job> makeTrainJob(const Experiment& experiment, const Data& data) {
    return Ranks::current().size() > 1 ? steered<ParallelTrainer>(experiment, data)
                                       : steered<SingleTrainer>(experiment, data);
}

const std::map<std::string, JobFactory> jobFactories = {
    {"train", makeTrainJob},
    {"federated", steered<FederatedTrainer>},
    {"ensemble", makeEnsembleJob},
    {"federated-tuning",
     [](const Experiment& experiment, const Data& data) { return makeTuningJob(experiment, data); }},
    {"parameter-server", steered<ServerTrainer>},
    {"sparse-sgd", plain<SparseJob>},
};

} // namespace

PreparedRun prepareRun(const Experiment& experiment, const ReadProgress& progress, Start start) {
    if (experiment.has("data.script")) {
        throw InputError(Text::tr("Such a run is trained by a script, through serve-autolrs. Start the script again."));
    }
    experiment.validate();
    // Exactly what the history will store, so that a resumed run cannot differ.
    const Experiment settings = experiment.resolved();
    announceToRanks(settings);
    // Methods with workers spend their threads on those instead.
    useComputeThreads(settings.text("method") == "train" ? static_cast<int>(settings.integer("threads")) : 1);
    const auto data = std::make_shared<const Dataset>(loadDataset(settings, progress, ranksAsPeers()));
    const Experiment settled = withClientsOf(*data, settings);
    const Table& example = *data->train.table;
    std::int64_t weights = example.shape.size();
    if (trainsNetwork(settled)) {
        const Network network = buildNetwork(settled, example.shape, example.outputs(), example.isText);
        if (network.alwaysTrains && start == Start::New) {
            throw errorIn(
                settled.text("model.file"),
                Text::tr("The model draws random numbers or changes its statistics in evaluation mode too, as "
                         "one does that was traced in training mode. In Python, "
                         "torch.jit.script(model).save(\"model.pt\") keeps both modes."));
        }
        weights = network.layout.weightCount();
    }
    demandOfRun(settled, *data, weights).require();
    PreparedRun run{data, jobFactories.at(settings.text("method"))(settled, data)};
    requireSameData(*data);
    return run;
}

} // namespace paceline
