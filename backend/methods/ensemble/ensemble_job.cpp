#include "methods/ensemble/ensemble_job.h"

#include "base/sha256.h"
#include "data/prepare/confusion.h"
#include "learning/job/dataset_job.h"
#include "learning/models/weight_files.h"
#include "methods/ensemble/description/keys.h"
#include "methods/ensemble/ensemble_worker.h"
#include "methods/ensemble/fens_bundles.h"
#include "methods/ensemble/local_phase.h"
#include "methods/ensemble/logit_stack.h"
#include "methods/ensemble/model_codec.h"
#include "methods/ensemble/proxy_rows.h"
#include "methods/ensemble/rule.h"
#include "methods/ensemble/scoreboard.h"

#include <algorithm>

namespace paceline {
namespace {

enum RuleKind { Averaging, WeightedAveraging, VotingRule, Linear, Neural, Fens, RuleKinds };
constexpr std::array<const char*, RuleKinds> ruleNames = {
    "averaging", "weighted_averaging", "voting", "linear", "neural", "fens"};
constexpr int rulesInAll = static_cast<int>(RuleKinds) * ModelSets;

/// The server's logits of one set of models. They are quick to compute again, so no checkpoint holds them.
struct ServerStacks {
    LogitStack proxy;
    LogitStack validation;
    LogitStack test;
};

/// Stacks of the right width and length with no cells, as those of other ranks' clients stay.
std::shared_ptr<std::vector<Split>> blankStacks(const Federation& federation) {
    const LogitStack blank({federation.clients.front().train.table, {}}, federation.clients.size());
    auto stacks = std::make_shared<std::vector<Split>>();
    for (const ClientRows& client : federation.clients) {
        stacks->push_back({blank.stacked().table, client.proxy.rows});
    }
    return stacks;
}

class EnsembleJob final : public DatasetJob {
public:
    EnsembleJob(const Experiment& experiment, std::shared_ptr<const Dataset> rows, Ranks& ranks)
        : DatasetJob(std::move(rows)), experiment_(experiment), federation_(Federation::of(experiment, *data())),
          model_(experiment, federation_->example(), federation_->scaling),
          local_(experiment, federation_,
                 experiment[keys::ensemble::sharedStart]
                     ? shareValues<float>(startingWeights(experiment, model_.layout()))
                     : nullptr),
          clientStacks_(blankStacks(*federation_)), fensWorkers_(makeFensWorkers(experiment, clientStacks_, ranks)),
          workers_(ranks, static_cast<int>(std::min<std::int64_t>(experiment[keys::threads], clientCount())),
                   [this] { return std::make_unique<EnsembleWorker>(experiment_, federation_, clientStacks_); }) {
        if (std::ranges::all_of(federation_->clients, &Split::empty, &ClientRows::proxy)) {
            throw InputError(Text::tr("No client has a row to spare for ensemble.proxy. Lower federated.clients."));
        }
    }

    bool advance(RunContext& context) override {
        if (!begun_) {
            begun_ = true;
            federation_->record(context.events);
            if (federation_->isConfidential) {
                context.events.log(LogLevel::Note,
                                   Text::tr("The clients' rows and labels stay on their ranks, so only the rules "
                                            "averaging and fens are applied."));
            }
        } else if (!local_.isComplete()) {
            local_.advance(workers_, context);
        } else if (rulesDone_ < rulesInAll && prepareRule() && !rule_->learn()) {
            finishRule(context);
        }
        return rulesDone_ < rulesInAll;
    }

    void persist(const Archive& archive) override {
        if (rule_ && !archive.isRestoring()) {
            ruleState_ = snapshotOf(*rule_);
        }
        archive.field("begun", begun_);
        local_.persist(archive.scope("local"));
        scoreboard_.persist(archive.scope("scoreboard"));
        archive.field("rules_done", rulesDone_);
        archive.field("rule", ruleState_);
        archive.field("rules_cost", rulesCost_);
        archive.field("aggregator_hashes", aggregatorHashes_);
    }

    [[nodiscard]] Progress progress() const override {
        if (!local_.isComplete()) {
            return {.fraction = 0.6 * local_.fractionDone(),
                    .activity = Text::tr("%1 of %2 clients trained").arg(local_.clients().size()).arg(clientCount())};
        }
        // FENS takes about as long as the other five rules together.
        const double fens = rule_ && kind() == Fens ? static_cast<double>(rule_->cost().steps) /
                                                          experiment_.number(keys::ensemble::fensRounds)
                                                    : 0;
        return {.fraction = 0.6 + 0.2 * (static_cast<int>(set()) + 0.1 * static_cast<int>(kind()) + 0.5 * fens),
                .activity =
                    (set() == FinalModels ? Text::tr("%1 on the final models") : Text::tr("%1 on the best models"))
                        .arg(ruleNames[kind()])};
    }

    Json finish(RunContext& context) override {
        saveWeightsSoFar(context);
        Sha256 hash;
        for (const TrainedClient& client : local_.clients()) {
            hash.addAll(hashParameters(model_.layout(), valuesIn<float>(*client.models[FinalModels])));
        }
        hash.addAll(aggregatorHashes_);
        Json results = resultsSoFar();
        results["weights_sha256"] = hash.hex();
        return results;
    }

    void saveWeightsSoFar(const RunContext& context) override {
        std::filesystem::create_directories(context.folder / "clients");
        for (std::size_t client = 0; client < local_.clients().size(); ++client) {
            const auto& models = local_.clients()[client].models;
            for (const ModelSet which : {FinalModels, BestModels}) {
                saveWeights(context.folder / "clients" /
                                (std::to_string(client) + "." + modelSetNames[which] + ".safetensors"),
                            model_.layout(), valuesIn<float>(*models[which]), model_.scaling());
            }
        }
    }

    [[nodiscard]] Json resultsSoFar() const override {
        Json results = scoreboard_.results();
        results["steps"] = local_.stepsDone();
        results["total_steps"] = local_.stepsDone() + rulesCost_.steps;
        results["bytes_up"] = local_.traffic().up() + rulesCost_.bytesUp;
        results["bytes_down"] = local_.traffic().start + rulesCost_.bytesDown;
        return results;
    }

private:
    [[nodiscard]] std::size_t clientCount() const { return federation_->clients.size(); }
    [[nodiscard]] ModelSet set() const { return static_cast<ModelSet>(rulesDone_ / RuleKinds); }
    [[nodiscard]] RuleKind kind() const { return static_cast<RuleKind>(rulesDone_ % RuleKinds); }
    [[nodiscard]] bool usesInt8() const { return kind() == Fens && experiment_[keys::ensemble::int8]; }

    [[nodiscard]] bool bundlesClients() const {
        return clientCount() > mostSeparateFensClients && !federation_->isConfidential;
    }

    /// A client's model in the form in which the present rule uses it.
    [[nodiscard]] SharedBytes encodedModel(std::size_t client) const {
        const SharedBytes& floats = local_.clients()[client].models[set()];
        return usesInt8() ? std::make_shared<const Bytes>(encodeInt8(model_.layout(), valuesIn<float>(*floats)))
                          : floats;
    }

    /// Does a slice of what the present rule needs. True once rule_ is ready.
    bool prepareRule() {
        if (rule_) {
            return true;
        }
        if (stackAtServer() && (kind() != Fens || stackAtClients())) {
            rule_ = makeRule();
            restore(*rule_, ruleState_);
        }
        return false;
    }

    bool stackAtServer() {
        if (!stacks_) {
            stacks_.emplace(LogitStack(poolProxyRows(local_.clients(), federation_->example()), clientCount()),
                            LogitStack(data()->validation, clientCount()), LogitStack(data()->test, clientCount()));
        }
        const std::size_t client = stacks_->test.modelsAdded();
        if (client == clientCount()) {
            return true;
        }
        const SharedBytes model = encodedModel(client);
        if (usesInt8()) {
            model_.weights().assign(decodeInt8(model_.layout(), *model));
        } else {
            model_.weights().assign(valuesIn<float>(*model));
        }
        for (LogitStack* stack : {&stacks_->proxy, &stacks_->validation, &stacks_->test}) {
            stack->add(model_);
        }
        return false;
    }

    bool stackAtClients() {
        if (broadcastBytes_ == 0) {
            StackLogits task;
            for (std::size_t client = 0; client < clientCount(); ++client) {
                task.models.push_back(encodedModel(client));
                broadcastBytes_ += lengthOf(task.models.back()) * static_cast<std::int64_t>(clientCount());
            }
            if (bundlesClients()) {
                std::vector<std::size_t> counts;
                for (const TrainedClient& client : local_.clients()) {
                    counts.push_back(valuesIn<std::int32_t>(*client.proxyLabels).size());
                }
                *clientStacks_ =
                    bundleClients(stacks_->proxy.stacked(), counts, experiment_[keys::ensemble::fensBatchSize]);
                return true;
            }
            for (; std::cmp_less(task.client, clientCount()); ++task.client) {
                workers_.submit(pack("stack", task), task.client);
            }
        }
        workers_.next();
        return workers_.pending() == 0;
    }

    [[nodiscard]] std::unique_ptr<Rule> makeRule() const {
        const Split& proxy = stacks_->proxy.stacked();
        switch (kind()) {
        case Averaging: return makeAveraging(clientCount(), data()->classes());
        case VotingRule: return makeVoting(proxy);
        case Linear: return makeLinearRule(experiment_, proxy);
        case Neural: return makeNeuralRule(experiment_, proxy);
        case Fens:
            if (bundlesClients()) {
                const auto hasRows = [](const TrainedClient& client) { return !client.proxyLabels->empty(); };
                return makeBundledFens(experiment_, *clientStacks_, std::ranges::count_if(local_.clients(), hasRows),
                                       fensWorkers_);
            }
            return makeFens(experiment_, *clientStacks_, fensWorkers_);
        default: break;
        }
        std::vector<std::vector<std::int64_t>> counts;
        for (const TrainedClient& client : local_.clients()) {
            const auto values = valuesIn<std::int64_t>(*client.labelCounts);
            counts.emplace_back(values.begin(), values.end());
        }
        return makeWeightedAveraging(counts);
    }

    [[nodiscard]] std::int64_t trafficOfRule(const Rule::Cost& cost) const {
        const LocalPhase::Traffic sent = local_.traffic();
        const bool poolsProxyRows = kind() == VotingRule || kind() == Linear || kind() == Neural;
        return sent.start + sent.models[set()] + (kind() == WeightedAveraging ? sent.labelCounts : 0) +
               (poolsProxyRows ? sent.proxyRows : 0) + cost.bytesUp + cost.bytesDown;
    }

    void finishRule(RunContext& context) {
        Rule::Cost cost = rule_->cost();
        cost.bytesDown += std::exchange(broadcastBytes_, 0);
        rulesCost_ = {rulesCost_.steps + cost.steps, rulesCost_.bytesUp + cost.bytesUp,
                      rulesCost_.bytesDown + cost.bytesDown};
        const Position at{local_.stepsDone(), local_.stepsDone() + rulesCost_.steps, context.clock.seconds()};
        if (kind() == Averaging) {
            scoreboard_.addClients(set(), stacks_->proxy.stacked(), stacks_->test.stacked(), at, context.events);
        }
        const Predictions test = rule_->predict(stacks_->test.stacked());
        if (kind() == Fens && set() == FinalModels) {
            recordConfusion(context.events, data()->classNames(), test.rows(),
                            [&test](std::size_t row) { return std::pair(test.labels[row], test.predicted(row)); });
        }
        scoreboard_.addRule(
            {ruleNames[kind()], set(), test, rule_->predict(stacks_->validation.stacked()), trafficOfRule(cost)},
            experiment_[keys::train::metric], at, context.events);
        if (const Problem* network = rule_->network()) {
            const std::vector<float> weights = network->weights().toHost();
            saveWeights(context.folder / (std::string(ruleNames[kind()]) + "." + modelSetNames[set()] + ".safetensors"),
                        network->layout(), weights, network->scaling());
            aggregatorHashes_ += hashParameters(network->layout(), weights);
        }
        rule_.reset();
        ruleState_.clear();
        rulesDone_ += federation_->isConfidential && kind() == Averaging ? Fens - Averaging : 1;
        if (kind() == Averaging || usesInt8()) {
            stacks_.reset();
        }
    }

    const Experiment experiment_;
    std::shared_ptr<const Federation> federation_;
    Problem model_;
    LocalPhase local_;
    Scoreboard scoreboard_;
    bool begun_ = false;

    /// Counts through the rules on the final models, then on the best.
    int rulesDone_ = 0;
    Rule::Cost rulesCost_;
    std::string aggregatorHashes_;
    std::unique_ptr<Rule> rule_;
    /// What rule_ had learnt at the last checkpoint.
    Snapshot ruleState_;
    std::optional<ServerStacks> stacks_;
    std::int64_t broadcastBytes_ = 0;

    /// Written by the clients' workers or as bundles, and read only by the workers of FENS.
    std::shared_ptr<std::vector<Split>> clientStacks_;
    std::shared_ptr<WorkerPool> fensWorkers_;
    WorkerPool workers_;
};

} // namespace

std::unique_ptr<Job> makeEnsembleJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                     Ranks& ranks) {
    return std::make_unique<EnsembleJob>(experiment, data, ranks);
}

} // namespace paceline
