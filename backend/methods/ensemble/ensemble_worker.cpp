#include "methods/ensemble/ensemble_worker.h"

#include "data/prepare/partition.h"
#include "learning/optim/fixed_schedule.h"
#include "methods/ensemble/description/keys.h"
#include "methods/ensemble/logit_stack.h"
#include "methods/ensemble/model_codec.h"
#include "methods/ensemble/proxy_rows.h"

namespace paceline {

EnsembleWorker::EnsembleWorker(Experiment experiment, std::shared_ptr<const Federation> federation,
                               std::shared_ptr<std::vector<Split>> stacks)
    : experiment_(std::move(experiment)), federation_(std::move(federation)), stacks_(std::move(stacks)),
      model_(experiment_, federation_) {}

Message EnsembleWorker::handle(const Message& task, const Heartbeat& heartbeat) {
    if (task.kind == "train") {
        return pack("trained", train(unpack<TrainAlone>(task), heartbeat));
    }
    stack(unpack<StackLogits>(task), heartbeat);
    return {"stacked"};
}

TrainedClient EnsembleWorker::train(const TrainAlone& task, const Heartbeat& heartbeat) {
    const Problem& problem = model_.problem();
    const SharedBytes start = task.weights
                                  ? task.weights
                                  : shareValues<float>(problem.layout().draw(experiment_[keys::seed], task.client + 1));
    model_.begin(task.client, 0, valuesIn<float>(*start));
    const FixedSchedule schedule(experiment_, task.steps);
    const std::string metric = experiment_[keys::train::metric];
    const ClientRows& rows = model_.rows();
    TrainedClient result;
    double bestScore = -1;
    for (std::int64_t step = 1; step <= task.steps; ++step) {
        heartbeat();
        model_.queueGradient();
        model_.step(schedule.rate(step - 1));
        if (step % model_.stepsPerEpoch() != 0 && step != task.steps) {
            continue;
        }
        const Predictions validation = model_.validate();
        result.epochs.push_back({step, model_.takeScores(validation)});
        // Of equals, the later has trained longer. With no score to go by, the best is the last.
        const double score = validation.metric(metric);
        if (!(score < bestScore)) {
            bestScore = score;
            result.models[BestModels] = shareValues<float>(problem.weights().toHost());
        }
    }
    result.models[FinalModels] = shareValues<float>(problem.weights().toHost());
    const Split nothing{rows.proxy.table, {}};
    result.labelCounts = shareValues<std::int64_t>(federation_->isConfidential ? Integers() : labelCounts(rows.train));
    packProxyRows(federation_->isConfidential ? nothing : rows.proxy, result);
    return result;
}

void EnsembleWorker::stack(const StackLogits& task, const Heartbeat& heartbeat) {
    const Problem& problem = model_.problem();
    LogitStack logits(federation_->clients.at(task.client).proxy, task.models.size());
    for (const SharedBytes& model : task.models) {
        heartbeat();
        if (experiment_[keys::ensemble::int8]) {
            problem.weights().assign(decodeInt8(problem.layout(), *model));
        } else {
            problem.weights().assign(valuesIn<float>(*model));
        }
        logits.add(problem);
    }
    stacks_->at(task.client) = logits.stacked();
}

} // namespace paceline
