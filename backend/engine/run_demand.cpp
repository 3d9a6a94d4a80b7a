#include "engine/run_demand.h"

#include "updates/compression/compression.h"
#include "core/options/sections.h"
#include "core/spelling.h"
#include "data/moments.h"
#include "transport/ranks.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

class RunEstimate {
public:
    RunEstimate(const Experiment& experiment, const Dataset& data, std::int64_t weights)
        : experiment_(experiment), data_(data), weights_(weights), copy_(static_cast<double>(weights) * sizeof(float)) {
    }

    Demand take() {
        const std::string method = experiment_.text("method");
        if (method == "sparse-sgd") {
            addSparse();
            return demand_;
        }
        // The weights, their gradient, the best ones, and a checkpoint's.
        demand_.memory(4 * copy_,
                       Text::tr("a model of %1 weights, on %2").arg(weights_).arg(widthOfRows(data_.shape())));
        if (method == "parameter-server") {
            addServer();
        } else if (hasClients(experiment_)) {
            addClients(method);
        } else {
            addWorkers(1, 2, "threads");
            demand_.threads(number("threads") - 1, setting({"threads"}));
        }
        return demand_;
    }

private:
    [[nodiscard]] double number(std::string_view key) const { return experiment_.real(key); }
    /// What all clients send is on rank 0.
    [[nodiscard]] static double ifServer(double bytes) { return Ranks::current().rank() == 0 ? bytes : 0; }

    [[nodiscard]] Text setting(std::initializer_list<const char*> keys) const {
        std::vector<std::string> parts;
        for (const char* key : keys) {
            parts.push_back(std::string(key) + " = " + experiment_.text(key));
        }
        return Text::plain(joined(parts, ", "));
    }

    [[nodiscard]] Text withModel(const Text& cause) const {
        return Text::tr("%1, with a model of %2 weights").arg(cause).arg(weights_);
    }

    /// Each has `copies` of the weights, and a batch.
    void addWorkers(double workers, double copies, const char* key) {
        const double rows = std::min(number("optimizer.batch_size"), static_cast<double>(data_.train.size()));
        const double clients = hasClients(experiment_) ? number("federated.clients") : 1;
        const double batch = std::min(rows, std::ceil(static_cast<double>(data_.train.size()) / clients));
        demand_.memory(workers * copies * copy_, withModel(setting({key})));
        demand_.memory(workers * batch * static_cast<double>(data_.shape().size()) * sizeof(float),
                       Text::tr("%1, on %2").arg(setting({"optimizer.batch_size"})).arg(widthOfRows(data_.shape())));
    }

    void addServer() {
        const double ranks = Ranks::current().size();
        const double workers = std::ceil(number("server.workers") / ranks);
        const double shards = std::ceil(number("server.shards") / ranks);
        const Text both = setting({"server.workers", "server.shards"});
        addWorkers(workers, Compression::of(experiment_).usesMemory() ? 7 : 6, "server.workers");
        // A message from each worker to each shard, with its bookkeeping.
        demand_.memory(workers * number("server.shards") * 500, both).threads(workers + shards + 1, both);
    }

    void addClients(const std::string& method) {
        const double clients = number("federated.clients");
        const double drawn = method == "federated" ? number("federated.clients_per_round") : clients;
        const double workers = std::min(number("threads"), drawn);
        addWorkers(workers, 5, "threads");
        demand_.threads(workers, setting({"threads"}));
        if (method == "federated") {
            const double states = (experiment_.text("federated.algorithm") == "scaffold" ? 1 : 0) +
                                  (Compression::of(experiment_).usesMemory() ? 1 : 0);
            // A client has a state once it has been drawn, and its old one is kept until the round is whole.
            const double rounds = number("federated.rounds");
            const double holders = clients * (1 - std::pow(1 - drawn / clients, rounds)) + (rounds > 1 ? drawn : 0);
            demand_.memory(ifServer(states * holders * copy_), withModel(setting({"federated.clients"})));
        } else if (method == "ensemble") {
            addEnsemble(clients);
        } else {
            const double vectors = clients * clients * number("tuning.features") * sizeof(double);
            demand_.memory(ifServer(clients * copy_), withModel(setting({"federated.clients"})));
            demand_.memory(experiment_.has("tuning.targets") ? 0 : vectors / Ranks::current().size(),
                           setting({"federated.clients", "tuning.features"}));
        }
    }

    void addEnsemble(double clients) {
        demand_.memory(ifServer(2 * clients * copy_), withModel(setting({"federated.clients"})));
        // Every model's logits for every held-out row, and the networks that take them in.
        const double logits = clients * data_.classes() * sizeof(float);
        const double rows = static_cast<double>(data_.test.size() + data_.validation.size()) +
                            number("ensemble.proxy") * static_cast<double>(data_.train.size());
        demand_.memory(ifServer(rows * logits), setting({"federated.clients"}));
        const char* wider = number("ensemble.neural_width") > number("ensemble.fens_width") ? "ensemble.neural_width"
                                                                                            : "ensemble.fens_width";
        demand_.memory(ifServer(6 * logits * clients * number(wider)), setting({"federated.clients", wider}));
    }

    void addSparse() {
        const double threads = number("threads");
        const double ofThread = 1 + (Compression::of(experiment_).usesMemory() ? 3 : 0) + (threads > 1 ? 1 : 0);
        // The weights twice and the estimate, in doubles; then the solver's twelve such vectors, or a checkpoint.
        const double copies = 4 + (experiment_.flag("sparse.find_optimum") ? 24 : 3);
        demand_.memory(copies * copy_, widthOfRows(data_.shape()));
        demand_.memory(threads * ofThread * copy_,
                       Text::tr("%1, on %2").arg(setting({"threads"})).arg(widthOfRows(data_.shape())));
        demand_.threads(threads - 1, setting({"threads"}));
    }

    const Experiment& experiment_;
    const Dataset& data_;
    std::int64_t weights_;
    /// The bytes of one copy of the weights.
    double copy_;
    Demand demand_;
};

} // namespace

Demand demandOfRun(const Experiment& experiment, const Dataset& data, std::int64_t weights) {
    return RunEstimate(experiment, data, weights).take();
}

} // namespace paceline
