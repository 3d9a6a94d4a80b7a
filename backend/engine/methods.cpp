#include "engine/methods.h"

#include "data/prepare/clients.h"
#include "data/prepare/split_record.h"
#include "engine/rank_work.h"
#include "experiment/options/sections.h"
#include "learning/models/device.h"
#include "learning/models/network.h"
#include "methods/federated/description/own_algorithm.h"

namespace paceline {

MethodWork trainWork();
MethodWork federatedWork();
MethodWork ensembleWork();
MethodWork parameterServerWork();
MethodWork sparseSgdWork();
MethodWork federatedTuningWork();
MethodWork scriptWork();
MethodWork ownAlgorithmWork();

const MethodWork& workOf(const Experiment& experiment) {
    static const std::map<std::string, MethodWork> registry = {
        {"train", trainWork()},          {"federated", federatedWork()},
        {"ensemble", ensembleWork()},    {"parameter-server", parameterServerWork()},
        {"sparse-sgd", sparseSgdWork()}, {"federated-tuning", federatedTuningWork()},
#if PACELINE_WITH_QT
        {"script", scriptWork()},
#endif
    };
    if (hasOwnAlgorithm(experiment)) {
#if PACELINE_WITH_QT
        static const MethodWork own = ownAlgorithmWork();
        return own;
#else
        throw InputError(Text::tr("This build of Paceline has no Qt, so it cannot run a script."));
#endif
    }
    return registry.at(experiment[keys::method]);
}

void useComputeThreadsOf(const Experiment& experiment) {
    useComputeThreads(methodOf(experiment).sharesBatches ? static_cast<int>(experiment[keys::threads]) : 1);
}

PreparedRun prepareRun(const Experiment& experiment, Ranks& ranks, const ReadProgress& progress, Start start) {
    if (experiment.has(keys::data::script)) {
        throw InputError(Text::tr("Such a run is trained by a script, through serve-autolrs. Start the script again."));
    }
    experiment.validate();
    // Exactly what the history will store, so that a resumed run cannot differ.
    const Experiment settings = experiment.resolved();
    if (methodOf(settings).runsCommand || hasOwnClients(settings)) {
        return workOf(settings).makeJob(settings, nullptr, ranks);
    }
    announceToRanks(settings, ranks);
    useComputeThreadsOf(settings);
    const auto data = std::make_shared<const Dataset>(loadDataset(settings, progress, ranksAsPeers(ranks)));
    if (start == Start::New) {
        refuseUnrecordedSplit(settings, *data);
    }
    const Experiment settled = withClientsOf(*data, settings);
    const Table& example = *data->train.table;
    std::int64_t weights = example.shape.size();
    if (trainsNetwork(settled)) {
        const Network network = buildNetwork(settled, example.shape, example.outputs(), example.isText);
        if (network.alwaysTrains && start == Start::New) {
            throw errorIn(
                settled[keys::model::file],
                Text::tr("The model draws random numbers or changes its statistics in evaluation mode too, as "
                         "one does that was traced in training mode. In Python, "
                         "torch.jit.script(model).save(\"model.pt\") keeps both modes, and F.dropout needs "
                         "training=self.training."));
        }
        weights = network.layout.weightCount();
    }
    RunEstimate estimate{settled, *data, ranks, weights};
    workOf(settled).estimate(estimate);
    estimate.demand.require();
    PreparedRun job = workOf(settled).makeJob(settled, data, ranks);
    requireSameData(*data, ranks);
    return job;
}

} // namespace paceline
