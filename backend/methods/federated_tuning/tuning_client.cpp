#include "methods/federated_tuning/tuning_client.h"

#include "experiment/search_space.h"
#include "methods/federated_tuning/description/keys.h"
#include "transport/ranks.h"

#include <algorithm>
#include <cmath>

namespace paceline {

std::size_t Notebook::best() const {
    const auto score = [](const Observation& trial) { return std::isfinite(trial.score) ? trial.score : -HUGE_VAL; };
    return std::ranges::max_element(trials, {}, score) - trials.begin();
}

void Notebook::persist(const Archive& archive, std::size_t dimensions) {
    std::vector<double> points;
    std::vector<int> proposers;
    for (const Observation& trial : trials) {
        points.insert(points.end(), trial.point.begin(), trial.point.end());
        proposers.push_back(trial.proposer);
    }
    archive.field("points", points);
    archive.field("proposers", proposers);
    archive.field("results", results);
    archive.field("report", report);
    archive.field("final_weights", finalWeights);
    for (std::size_t i = trials.size(); i < results.size(); ++i) {
        const auto point = std::span(points).subspan(i * dimensions, dimensions);
        trials.push_back({{point.begin(), point.end()}, results[i].score, proposers[i]});
    }
}

TrialPlan::TrialPlan(const Experiment& experiment, int client)
    : isTarget(!experiment.has(keys::tuning::targets) ||
               std::ranges::count(experiment[keys::tuning::targets], client) > 0) {
    const auto first = static_cast<std::size_t>(experiment[keys::tuning::initialPoints]);
    const bool searchesAlone =
        !experiment.has(keys::tuning::vectors) && !(isTarget && experiment[keys::tuning::newcomers]);
    local = searchesAlone ? first + experiment[keys::tuning::localIterations] : 0;
    reused = searchesAlone ? first : 0;
    federated = isTarget ? first - reused + experiment[keys::tuning::iterations] : 0;
}

SharedVectors TuningOrder::unpackVectors() const {
    SharedVectors result;
    for (std::size_t i = 0; i < senders.size(); ++i) {
        const std::size_t length = vectors.size() / senders.size();
        const auto weights = std::span(vectors).subspan(i * length, length);
        result[senders[i]].assign(weights.begin(), weights.end());
    }
    return result;
}

void TuningOrder::persist(const Archive& archive) {
    archive.field("client", client);
    archive.field("feature_seed", featureSeed);
    if (archive.isRestoring() || !senders.empty()) {
        archive.field("senders", senders);
        archive.field("vectors", vectors);
    }
}

Message TuningWorker::handle(const Message& task, const Heartbeat& heartbeat) {
    if (site_->ranks.rank() == 0) {
        return carryOut(task, heartbeat);
    }
    Notebook& notebook = site_->notebooks.at(unpack<TuningOrder>(task).client);
    const std::size_t dimensions = site_->experiment[keys::tuning::space].size();
    notebook.persist(Archive::restoring(task.body).scope("notebook"), dimensions);
    Message reply = carryOut(task, heartbeat);
    notebook.persist(Archive::saving(reply.body).scope("notebook"), dimensions);
    return reply;
}

Message TuningWorker::carryOut(const Message& task, const Heartbeat& heartbeat) const {
    const auto order = unpack<TuningOrder>(task);
    SamplerSettings settings(site_->experiment);
    settings.featureSeed = order.featureSeed;
    Message reply{"done"};
    if (task.kind == "try") {
        tryNext(order.client, settings, heartbeat);
    } else if (task.kind == "share") {
        const auto local =
            std::span(site_->notebooks[order.client].trials).first(TrialPlan(site_->experiment, order.client).local);
        reply.body["vectors"] = shareValues<double>(ThompsonSampler(settings, order.client).summarise(local));
    } else if (task.kind == "learn") {
        site_->received[order.client] = order.unpackVectors();
    } else {
        finish(order.client, heartbeat);
    }
    return reply;
}

void TuningWorker::tryNext(int client, const SamplerSettings& settings, const Heartbeat& heartbeat) const {
    Notebook& notebook = site_->notebooks[client];
    const TrialPlan plan(site_->experiment, client);
    std::vector<Observation> known = notebook.trials;
    if (known.size() >= plan.local) {
        known.erase(known.begin() + std::ptrdiff_t(plan.reused), known.begin() + std::ptrdiff_t(plan.local));
    }
    Observation trial =
        ThompsonSampler(settings, client, site_->received[client]).propose(known, std::ssize(notebook.trials));
    const Values values = valuesAt(site_->experiment[keys::tuning::space], trial.point);
    notebook.results.push_back(TrialRun(site_->experiment, values, site_->federation, client, heartbeat).result());
    trial.score = notebook.results.back().score;
    notebook.trials.push_back(std::move(trial));
}

void TuningWorker::finish(int client, const Heartbeat& heartbeat) const {
    Notebook& notebook = site_->notebooks[client];
    const Values values = valuesAt(site_->experiment[keys::tuning::space], notebook.trials[notebook.best()].point);
    const TrialRun run(site_->experiment, values, site_->federation, client, heartbeat);
    const Problem& problem = run.model().problem();
    const Predictions train = problem.predict(run.model().rows().train);
    const Predictions validation = run.model().validate();
    const Predictions test = problem.predict(site_->test);
    notebook.report = {train.loss(), train.accuracy(), validation.loss(), validation.accuracy(),
                       test.loss(),  test.accuracy(),  run.result().steps};
    notebook.finalWeights = shareValues<float>(problem.weights().toHost());
}

} // namespace paceline
