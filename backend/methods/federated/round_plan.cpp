#include "methods/federated/round_plan.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paceline {
namespace {

/// A whole number if both ends are whole.
double drawFrom(const Reals& interval, Random& random) {
    const double low = interval[0];
    const double high = interval[1];
    const bool whole = low == std::floor(low) && high == std::floor(high);
    return whole ? low + static_cast<double>(random.below(static_cast<std::uint64_t>(high - low) + 1))
                 : random.uniform(low, high);
}

} // namespace

RoundPlanner::RoundPlanner(const Experiment& experiment, const Federation& federation)
    : seed_(experiment[keys::seed]), perRound_(experiment[keys::federated::clientsPerRound]),
      batchSize_(experiment[keys::optimizer::batchSize]), countsSteps_(experiment.has(keys::federated::localSteps)),
      work_(experiment[countsSteps_ ? keys::federated::localSteps : keys::federated::localEpochs]),
      mostSteps_(experiment[keys::federated::maxLocalSteps]), weighting_(experiment[keys::federated::weighting]),
      dropout_(experiment[keys::federated::dropout]) {
    for (const ClientRows& client : federation.clients) {
        rows_.push_back(std::ssize(client.train.rows));
    }
}

Participant RoundPlanner::participant(int client, std::int64_t round) const {
    Random random(seed_, "local work", client, round);
    const std::int64_t stepsPerUnit = countsSteps_ ? 1 : (rows_[client] + batchSize_ - 1) / batchSize_;
    std::int64_t steps = std::max<std::int64_t>(
        static_cast<std::int64_t>(drawFrom(work_, random) * static_cast<double>(stepsPerUnit)), 1);
    steps = mostSteps_ > 0 ? std::min(steps, mostSteps_) : steps;
    const std::int64_t seen = std::min(rows_[client], std::min(steps, rows_[client]) * batchSize_);
    const std::int64_t weight =
        weighting_ == Weighting::Rows ? seen : (weighting_ == Weighting::Size ? rows_[client] : 1);
    return {client, steps, static_cast<double>(weight), random.uniform() < dropout_};
}

std::vector<Participant> RoundPlanner::plan(std::int64_t round) const {
    std::vector<int> clients(rows_.size());
    std::iota(clients.begin(), clients.end(), 0);
    Random(seed_, "sampling", 0, round).shuffle(clients);
    std::erase_if(clients, [this](int client) { return rows_[client] == 0; }); // Too small to take part.
    std::vector<Participant> participants;
    for (const int client : std::span(clients).first(std::min<std::size_t>(perRound_, clients.size()))) {
        participants.push_back(participant(client, round));
    }
    std::ranges::sort(participants, {}, [](const Participant& p) { return std::pair(-p.steps, p.client); });
    return participants;
}

} // namespace paceline
