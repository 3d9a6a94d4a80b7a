#include "learning/optim/fixed_schedule.h"
#include "methods/ensemble/description/keys.h"
#include "methods/ensemble/rule.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/federated_trainer.h"
#include "methods/federated/round_worker.h"
#include "methods/train/single_trainer.h"

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

/// A small network on the stacked logits, trained by one of the ordinary trainers.
class NetworkRule final : public Rule {
public:
    /// The trainer's traffic counts `trafficFactor` times.
    NetworkRule(std::unique_ptr<Trainer> trainer, const Experiment& settings, std::int64_t steps,
                double trafficFactor = 1)
        : trainer_(std::move(trainer)), schedule_(settings, steps), steps_(steps), trafficFactor_(trafficFactor) {}

    bool learn() override {
        if (cost_.steps == steps_) {
            return false;
        }
        if (const auto report = trainer_->advance(cost_.steps, schedule_.rate(cost_.steps))) {
            const auto counted = [this](double bytes) { return std::llround(trafficFactor_ * bytes); };
            cost_ = {cost_.steps + 1, cost_.bytesUp + counted(report->bytesUp),
                     cost_.bytesDown + counted(report->bytesDown)};
        }
        return true;
    }

    [[nodiscard]] Predictions predict(const Split& stacked) const override { return network()->predict(stacked); }
    [[nodiscard]] const Problem* network() const override { return &trainer_->model(); }
    [[nodiscard]] Cost cost() const override { return cost_; }

    void persist(const Archive& archive) override {
        trainer_->persist(archive.scope("trainer"));
        archive.field("cost", cost_);
    }

private:
    std::unique_ptr<Trainer> trainer_;
    FixedSchedule schedule_;
    std::int64_t steps_;
    double trafficFactor_;
    Cost cost_;
};

/// K·C → K·width → C, with every setting spelt out that the other methods' defaults might move.
Experiment aggregatorSettings(const Experiment& experiment, std::int64_t width) {
    Experiment settings;
    settings.set(keys::seed, experiment.value(keys::seed));
    settings.set(keys::threads, experiment.value(keys::threads));
    settings.assign("device=cpu"); // Too small to gain from a GPU.
    settings.assign("model.kind=mlp");
    settings.set(keys::model::hidden, Integers{experiment[keys::federated::clients] * width});
    settings.assign("optimizer.weight_decay=0");
    return settings;
}

/// FENS as a federated run, among the clients that have proxy rows.
struct FensPlan {
    FensPlan(const Experiment& experiment, const std::vector<Split>& stacks)
        : settings(aggregatorSettings(experiment, experiment[keys::ensemble::fensWidth])) {
        for (int client = 0; client < std::ssize(stacks); ++client) {
            if (!stacks[client].empty()) {
                federation->clients.push_back({.train = stacks[client]});
                owners.push_back(client);
            }
        }
        // Standardising would need statistics of rows that never leave the clients.
        federation->scaling = Scaling::identity(federation->example().shape.channels);
        settings = asFedAdamRun(settings);
        for (const char* setting :
             {"federated.local_steps=1", "optimizer.kind=sgd", "optimizer.momentum=0", "schedule.kind=constant"}) {
            settings.assign(setting);
        }
        // By one batch each, small clients would count as much as large ones, and skew the classes' priors.
        settings.assign("federated.weighting=size");
        settings.set(keys::federated::clients, std::ssize(federation->clients));
        settings.set(keys::federated::serverLr, experiment.value(keys::ensemble::fensServerLr));
        settings.set(keys::optimizer::lr, experiment.value(keys::ensemble::fensClientLr));
        settings.set(keys::optimizer::batchSize, experiment.value(keys::ensemble::fensBatchSize));
    }

    Experiment settings;
    std::shared_ptr<Federation> federation = std::make_shared<Federation>();
    std::vector<int> owners;
};

class FensWorker final : public TaskHandler {
public:
    FensWorker(Experiment experiment, std::shared_ptr<const std::vector<Split>> stacks)
        : experiment_(std::move(experiment)), stacks_(std::move(stacks)) {}

    Message handle(const Message& task, const Heartbeat& heartbeat) override {
        // The stacks of the best models replace those of the final ones.
        if (!std::ranges::equal(*stacks_, known_, {}, &Split::table, &Split::table)) {
            known_ = *stacks_;
            const FensPlan plan(experiment_, known_);
            worker_.emplace(plan.settings, plan.federation);
        }
        return worker_->handle(task, heartbeat);
    }

private:
    Experiment experiment_;
    std::shared_ptr<const std::vector<Split>> stacks_;
    std::vector<Split> known_;
    std::optional<RoundWorker> worker_;
};

std::unique_ptr<Rule> fensRule(const Experiment& experiment, const FensPlan& plan, std::shared_ptr<WorkerPool> workers,
                               double trafficFactor = 1) {
    return std::make_unique<NetworkRule>(
        std::make_unique<FederatedTrainer>(plan.settings, plan.federation, std::move(workers), plan.owners),
        plan.settings, experiment[keys::ensemble::fensRounds], trafficFactor);
}

} // namespace

std::unique_ptr<Rule> makeNeuralRule(const Experiment& experiment, const Split& proxy) {
    Experiment settings = aggregatorSettings(experiment, experiment[keys::ensemble::neuralWidth]);
    for (const char* setting :
         {"optimizer.kind=adam", "optimizer.lr=3e-3", "optimizer.batch_size=128", "schedule.kind=cosine"}) {
        settings.assign(setting);
    }
    return std::make_unique<NetworkRule>(std::make_unique<SingleTrainer>(settings, Dataset{.train = proxy}), settings,
                                         experiment[keys::ensemble::pooledSteps]);
}

std::unique_ptr<Rule> makeFens(const Experiment& experiment, const std::vector<Split>& clientStacks,
                               std::shared_ptr<WorkerPool> workers) {
    return fensRule(experiment, FensPlan(experiment, clientStacks), std::move(workers));
}

std::unique_ptr<Rule> makeBundledFens(const Experiment& experiment, const std::vector<Split>& bundles,
                                      std::int64_t clients, std::shared_ptr<WorkerPool> workers) {
    FensPlan plan(experiment, bundles);
    plan.owners.assign(bundles.size(), 0);
    return fensRule(experiment, plan, std::move(workers),
                    static_cast<double>(clients) / static_cast<double>(bundles.size()));
}

std::shared_ptr<WorkerPool> makeFensWorkers(const Experiment& experiment,
                                            const std::shared_ptr<const std::vector<Split>>& clientStacks,
                                            Ranks& ranks) {
    return std::make_shared<WorkerPool>(
        ranks, static_cast<int>(std::min(experiment[keys::threads], std::ssize(*clientStacks))),
        [experiment, clientStacks] { return std::make_unique<FensWorker>(experiment, clientStacks); }, "fens");
}

} // namespace paceline
