#include "methods/federated/round_worker.h"

#include "base/stopwatch.h"

#include <algorithm>

namespace paceline {

RoundWorker::RoundWorker(const Experiment& experiment, std::shared_ptr<const Federation> federation)
    : model_(experiment, std::move(federation)), client_(experiment, model_.problem().layout().parameterCount()),
      offset_(model_.problem().gradient().zerosLike()) {}

Message RoundWorker::handle(const Message& task, const Heartbeat& heartbeat) {
    const auto assignment = unpack<Assignment>(task);
    const Problem& problem = model_.problem();
    model_.begin(assignment.client, assignment.round, valuesIn<float>(*assignment.weights));
    const auto [pull, offset] = client_.correction(assignment);
    if (!offset.empty()) {
        offset_.assign(offset);
    }
    for (std::int64_t step = 0; step < assignment.steps; ++step) {
        heartbeat();
        model_.computeGradient();
        if (pull != 0) {
            problem.gradient().add(problem.parameters(), pull);
        }
        if (!offset.empty()) {
            problem.gradient().add(offset_);
        }
        model_.step(assignment.rate);
    }
    const LocalScores scores = model_.takeScores(model_.validate());
    const Stopwatch coding;
    ClientUpdate update = client_.answer(assignment, problem.weights().toHost());
    update.scores = scores;
    update.scores.codingSeconds = coding.seconds();
    return pack("update", std::move(update));
}

} // namespace paceline
