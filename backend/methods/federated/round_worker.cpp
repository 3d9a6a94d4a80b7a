#include "methods/federated/round_worker.h"

#include "core/stopwatch.h"

#include <algorithm>

namespace paceline {

RoundWorker::RoundWorker(const Experiment& experiment, std::shared_ptr<const Federation> federation)
    : model_(experiment, std::move(federation)), encoder_(experiment, model_.problem().layout().parameterCount()),
      mu_(experiment.applies("federated.mu") ? experiment.real("federated.mu") : 0),
      offset_(model_.problem().gradient().zerosLike()) {}

bool RoundWorker::prepareOffset(const Assignment& assignment) {
    if (assignment.control) {
        const auto server = valuesIn<float>(*assignment.control);
        std::vector<float> difference(server.begin(), server.end());
        if (assignment.state.control) {
            std::ranges::transform(server, valuesIn<float>(*assignment.state.control), difference.begin(),
                                   std::minus());
        }
        offset_.assign(difference);
    } else if (mu_ > 0) {
        offset_.setZero();
        offset_.add(model_.problem().parameters(), -mu_);
    }
    return assignment.control || mu_ > 0;
}

Message RoundWorker::handle(const Message& task, const Heartbeat& heartbeat) {
    const auto assignment = unpack<Assignment>(task);
    const Problem& problem = model_.problem();
    model_.begin(assignment.client, assignment.round, valuesIn<float>(*assignment.weights));
    const bool hasOffset = prepareOffset(assignment);
    for (std::int64_t step = 0; step < assignment.steps; ++step) {
        heartbeat();
        model_.computeGradient();
        if (mu_ > 0) {
            problem.gradient().add(problem.parameters(), mu_);
        }
        if (hasOffset) {
            problem.gradient().add(offset_);
        }
        model_.step(assignment.rate);
    }
    const LocalScores scores = model_.takeScores(model_.validate());
    const Stopwatch coding;
    ClientUpdate update = encoder_.encode(assignment, problem.weights().toHost());
    update.scores = scores;
    update.scores.codingSeconds = coding.seconds();
    return pack("update", std::move(update));
}

} // namespace paceline
