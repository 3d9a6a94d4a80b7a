#include "methods/ensemble/local_phase.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paceline {

LocalPhase::LocalPhase(const Experiment& experiment, std::shared_ptr<const Federation> federation, SharedBytes start)
    : federation_(std::move(federation)), start_(std::move(start)) {
    const RoundPlanner planner(experiment, *federation_);
    for (int client = 0; client < std::ssize(federation_->clients); ++client) {
        steps_.push_back(planner.participant(client, 0).steps);
    }
}

void LocalPhase::advance(WorkerPool& workers, RunContext& context) {
    for (std::size_t client = clients_.size() + workers.pending(); client < steps_.size(); ++client) {
        workers.submit(pack("train", TrainAlone{static_cast<int>(client), steps_[client], start_}),
                       static_cast<int>(client));
    }
    if (const auto reply = workers.next()) {
        receive(unpack<TrainedClient>(*reply), context);
    }
    if (isComplete() && finiteModels_ == 0) {
        throw Error(Text::tr("Every client's loss diverged. Lower optimizer.lr."));
    }
}

void LocalPhase::receive(TrainedClient answer, RunContext& context) {
    const auto client = static_cast<int>(clients_.size());
    for (const auto& [step, scores] : answer.epochs) {
        const Position at{step, stepsDone() + step, context.clock.seconds()};
        for (const auto& [metric, value] : scores.named(!federation_->clients[client].validation.empty())) {
            context.events.add({.metric = metric, .client = client}, {at, value});
        }
    }
    bool leftOut = false;
    for (SharedBytes& model : answer.models) {
        if (!std::ranges::all_of(valuesIn<float>(*model), [](float weight) { return std::isfinite(weight); })) {
            model = std::make_shared<const Bytes>(model->size()); // All zeros, so that it has no say in any rule.
            leftOut = true;
        }
    }
    if (leftOut) {
        context.events.add({.metric = "client_non_finite", .client = client},
                           {{steps_[client], stepsDone() + steps_[client], context.clock.seconds()}, 1});
        context.events.log(LogLevel::Note,
                           Text::tr("Client %1 sent a model that is not finite, which is left out.").arg(client));
    }
    finiteModels_ += leftOut ? 0 : 1;
    answer.epochs.clear();
    clients_.push_back(std::move(answer));
}

std::int64_t LocalPhase::stepsDone() const {
    return std::reduce(steps_.begin(), steps_.begin() + std::ssize(clients_));
}

double LocalPhase::fractionDone() const {
    return static_cast<double>(stepsDone()) / static_cast<double>(std::reduce(steps_.begin(), steps_.end()));
}

LocalPhase::Traffic LocalPhase::traffic() const {
    Traffic total{.start = lengthOf(start_) * std::ssize(steps_)};
    for (const TrainedClient& client : clients_) {
        total.models[FinalModels] += lengthOf(client.models[FinalModels]);
        total.models[BestModels] += lengthOf(client.models[BestModels]);
        total.labelCounts += lengthOf(client.labelCounts);
        total.proxyRows += lengthOf(client.proxyCells) + lengthOf(client.proxyLabels);
    }
    return total;
}

void LocalPhase::persist(const Archive& archive) {
    std::size_t answered = clients_.size();
    archive.field("answered", answered);
    archive.field("finite_models", finiteModels_);
    clients_.resize(answered);
    for (std::size_t client = 0; client < answered; ++client) {
        clients_[client].persist(archive.scope("client/" + std::to_string(client)));
    }
}

} // namespace paceline
