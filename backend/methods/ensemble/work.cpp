#include "base/safetensors.h"
#include "learning/job/method_work.h"
#include "learning/models/saved_network.h"
#include "methods/ensemble/description/keys.h"
#include "methods/ensemble/ensemble_job.h"
#include "methods/ensemble/logit_stack.h"
#include "methods/federated/description/keys.h"

namespace paceline {
namespace {

void estimateEnsemble(RunEstimate& run) {
    const Experiment& experiment = run.experiment;
    const double clients = experiment.number(keys::federated::clients);
    run.addClientWorkers(clients);
    run.demand.memory(run.ifServer(2 * clients * run.copy()), run.withModel("federated.clients"));
    // Every model's logits for every held-out row, and the networks that take them in.
    const double logits = clients * run.data.classes() * sizeof(float);
    const double rows = static_cast<double>(run.data.test.size() + run.data.validation.size()) +
                        experiment[keys::ensemble::proxy] * static_cast<double>(run.data.train.size());
    run.demand.memory(run.ifServer(rows * logits), run.setting({"federated.clients"}));
    const char* wider = experiment.number(keys::ensemble::neuralWidth) > experiment.number(keys::ensemble::fensWidth)
                            ? "ensemble.neural_width"
                            : "ensemble.fens_width";
    run.demand.memory(run.ifServer(6 * logits * clients * experiment.number(wider)),
                      run.setting({"federated.clients", wider}));
}

/// FENS's network on the logits of all clients' models.
Predictions predictTogether(const Experiment& experiment, const Split& rows, const WeightsFile& weights) {
    const Path aggregator = weights(std::nullopt);
    const Integers firstLayer = readSafetensors(aggregator).at(0).shape;
    const std::int64_t clients = firstLayer.at(1) / rows.table->outputs();
    LogitStack stack(rows, clients);
    for (std::int64_t client = 0; client < clients; ++client) {
        stack.add(*loadProblem(experiment, *rows.table, weights(client)));
    }
    const Experiment settings =
        Experiment().with({{"model.kind", std::string("mlp")}, {"model.hidden", Integers{firstLayer.at(0)}}});
    return predictWithNetwork(settings, stack.stacked(), aggregator);
}

} // namespace

MethodWork ensembleWork() {
    return {makeEnsembleJob, estimateEnsemble, predictTogether};
}

} // namespace paceline
