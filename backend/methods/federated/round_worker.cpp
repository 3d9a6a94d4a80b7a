#include "methods/federated/round_worker.h"

#include "base/stopwatch.h"

#include <algorithm>

namespace paceline {
namespace {

/// In a client's state: FedPer's last layer, and Ditto's second model.
constexpr const char* headName = "head";
constexpr const char* personalName = "personal";

std::span<const float> vectorIn(const Snapshot& state, const std::string& name) {
    const auto found = state.find(name);
    return found == state.end() ? std::span<const float>() : valuesIn<float>(*found->second);
}

double scoreOf(const Predictions& predictions) {
    return predictions.isRegression() ? std::sqrt(predictions.loss()) * predictions.targetDeviation
                                      : predictions.accuracy();
}

} // namespace

RoundWorker::RoundWorker(const Experiment& experiment, std::shared_ptr<const Federation> federation)
    : model_(experiment, std::move(federation)), shared_(experiment, model_.problem().layout()),
      client_(experiment, shared_.parameterCount()), personalisation_(experiment[keys::federated::personalisation]),
      dittoPull_(experiment[keys::federated::dittoLambda]),
      sharedGradient_(model_.problem().gradient().slice(0, shared_.parameterCount())),
      sharedParameters_(model_.problem().parameters().slice(0, shared_.parameterCount())),
      offset_(sharedGradient_.zerosLike()) {}

Message RoundWorker::handle(const Message& task, const Heartbeat& heartbeat) {
    return task.kind == "scoring" ? pack("score", score(unpack<ScoringTask>(task), heartbeat))
                                  : pack("update", train(unpack<Assignment>(task), heartbeat));
}

void RoundWorker::begin(const Assignment& assignment) {
    const std::span<const float> weights = valuesIn<float>(*assignment.weights);
    if (shared_.hasHead()) {
        model_.begin(assignment.client, assignment.round,
                     shared_.withHead(weights, vectorIn(assignment.state, headName)));
    } else {
        model_.begin(assignment.client, assignment.round, weights);
    }
}

void RoundWorker::takeSteps(const Assignment& assignment, const Correction& correction, const Heartbeat& heartbeat) {
    if (!correction.offset.empty()) {
        offset_.assign(correction.offset);
    }
    for (std::int64_t step = 0; step < assignment.steps; ++step) {
        heartbeat();
        model_.queueGradient();
        if (correction.pull != 0) {
            sharedGradient_.add(sharedParameters_, correction.pull);
        }
        if (!correction.offset.empty()) {
            sharedGradient_.add(offset_);
        }
        model_.step(assignment.rate);
    }
}

ClientUpdate RoundWorker::train(const Assignment& assignment, const Heartbeat& heartbeat) {
    begin(assignment);
    takeSteps(assignment, client_.correction(assignment), heartbeat);
    const LocalScores scores = model_.takeScores(model_.validate());
    const Stopwatch coding;
    Floats trained = model_.problem().weights().toHost();
    const SharedBytes head = shared_.hasHead() ? shareValues(shared_.headOf(trained)) : nullptr;
    ClientUpdate update = client_.answer(assignment, shared_.of(std::move(trained)));
    update.scores = scores;
    update.scores.codingSeconds = coding.seconds();
    if (head) {
        update.state[headName] = head;
    } else if (personalisation_ == PersonalKind::Ditto) {
        update.state[personalName] = trainPersonal(assignment, heartbeat);
    }
    return update;
}

SharedBytes RoundWorker::trainPersonal(const Assignment& assignment, const Heartbeat& heartbeat) {
    const std::span<const float> shared = valuesIn<float>(*assignment.weights);
    const std::span<const float> own = vectorIn(assignment.state, personalName);
    model_.begin(assignment.client, assignment.round, own.empty() ? shared : own);
    Correction pull{dittoPull_, Floats(shared_.parameterCount())};
    addScaled(pull.offset, shared.first(pull.offset.size()), -dittoPull_);
    takeSteps(assignment, pull, heartbeat);
    return shareValues<float>(model_.problem().weights().toHost());
}

ClientScore RoundWorker::score(const ScoringTask& task, const Heartbeat& heartbeat) {
    const Assignment& personal = task.personal;
    model_.begin(personal.client, personal.round, valuesIn<float>(*task.shared));
    ClientScore result{personal.client, scoreOf(model_.validate())};
    if (!personal.weights) {
        return result;
    }
    if (const std::span<const float> own = vectorIn(personal.state, personalName); !own.empty()) {
        model_.begin(personal.client, personal.round, own);
    } else {
        begin(personal);
    }
    takeSteps(personal, {}, heartbeat);
    result.personal = scoreOf(model_.validate());
    result.model = task.wantsModel ? shareValues<float>(model_.problem().weights().toHost()) : nullptr;
    return result;
}

} // namespace paceline
