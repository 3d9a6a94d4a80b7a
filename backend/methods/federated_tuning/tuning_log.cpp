#include "methods/federated_tuning/tuning_log.h"

#include "experiment/search_space.h"
#include "methods/federated_tuning/description/keys.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace paceline {
namespace {

Json proposerName(int proposer) {
    switch (proposer) {
    case RandomPoint: return "random";
    case OwnDraw: return "own";
    case OthersTogether: return "others";
    default: return proposer;
    }
}

} // namespace

TuningLog::TuningLog(Experiment experiment, std::size_t clients)
    : experiment_(std::move(experiment)), space_(experiment_[keys::tuning::space]), notebooks_(clients) {}

void TuningLog::update(int client, const Notebook& notebook, std::int64_t traffic, RunContext& context) {
    const Notebook before = std::exchange(notebooks_[client], notebook);
    for (std::size_t index = before.trials.size(); index < notebook.trials.size(); ++index) {
        totalSteps_ += notebook.results[index].steps;
        recordTrial(client, index, {0, totalSteps_, context.clock.seconds(), traffic}, context.events);
    }
    if (notebook.finalWeights && !before.finalWeights) {
        totalSteps_ += notebook.report.steps;
        context.events.record("tuned", reportOf(client));
    }
}

void TuningLog::recordTrial(int client, std::size_t index, const Position& at, EventSink& events) const {
    const Notebook& notebook = notebooks_[client];
    const TrialPlan plan(experiment_, client);
    const bool isLocal = index < plan.local;
    // With the others' vectors, a client counts on from the first points of its local phase.
    const std::size_t evaluation = 1 + (isLocal ? index : index - plan.local + plan.reused);
    double best = std::nan("");
    for (std::size_t i = 0; i <= index; ++i) {
        best =
            isLocal || i < plan.reused || i >= plan.local ? std::fmin(best, notebook.results[i].validationLoss) : best;
    }
    const TrialResult& result = notebook.results[index];
    const std::string phase = isLocal ? "local" : "federated";
    const Position where{static_cast<std::int64_t>(evaluation), at.totalSteps, at.seconds, at.bytes};
    for (const auto& [name, value] : {std::pair("_loss", result.validationLoss), std::pair("_best_loss", best)}) {
        events.add({.metric = phase + name, .client = client}, {where, value});
    }
    events.record("evaluation", {{"client", client},
                                 {"phase", phase},
                                 {"evaluation", evaluation},
                                 {"proposer", proposerName(notebook.trials[index].proposer)},
                                 {"settings", valuesToJson(valuesAt(space_, notebook.trials[index].point))},
                                 {"validation_loss", result.validationLoss},
                                 {"score", result.score}});
}

Json TuningLog::reportOf(int client) const {
    const Notebook& notebook = notebooks_[client];
    const FinalReport& report = notebook.report;
    return {{"client", client},
            {"settings", valuesToJson(valuesAt(space_, notebook.trials[notebook.best()].point))},
            {"train_loss", report.trainLoss},
            {"train_accuracy", report.trainAccuracy},
            {"validation_loss", report.validationLoss},
            {"validation_accuracy", report.validationAccuracy},
            {"test_loss", report.testLoss},
            {"test_accuracy", report.testAccuracy}};
}

Json TuningLog::results() const {
    Json tuned = Json::array();
    std::int64_t trials = 0;
    std::int64_t keptSteps = 0;
    for (int client = 0; client < std::ssize(notebooks_); ++client) {
        trials += std::ssize(notebooks_[client].trials);
        if (notebooks_[client].finalWeights) {
            tuned.push_back(reportOf(client));
            keptSteps += notebooks_[client].report.steps;
        }
    }
    Json results = Json::object();
    for (const Json& report : tuned) {
        for (const char* name : {"test_loss", "test_accuracy", "validation_loss", "validation_accuracy"}) {
            const double mean =
                results.value(name, 0.0) + report[name].get<double>() / static_cast<double>(tuned.size());
            results[name] = mean;
        }
    }
    results["tuned"] = tuned;
    results["trials"] = trials;
    results["steps"] = keptSteps;
    results["total_steps"] = totalSteps_;
    return results;
}

void TuningLog::persist(const Archive& archive) {
    for (std::size_t client = 0; client < notebooks_.size(); ++client) {
        notebooks_[client].persist(archive.scope("client/" + std::to_string(client)), space_.size());
    }
    archive.field("total_steps", totalSteps_);
}

} // namespace paceline
