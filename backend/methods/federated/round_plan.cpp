#include "methods/federated/round_plan.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "methods/federated/description/timing.h"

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

RoundPlanner::RoundPlanner(const Experiment& experiment, std::vector<std::int64_t> rows)
    : seed_(experiment[keys::seed]), rows_(std::move(rows)), perRound_(experiment[keys::federated::clientsPerRound]),
      batchSize_(experiment[keys::optimizer::batchSize]), countsSteps_(experiment.has(keys::federated::localSteps)),
      work_(experiment[countsSteps_ ? keys::federated::localSteps : keys::federated::localEpochs]),
      mostSteps_(experiment[keys::federated::maxLocalSteps]), weighting_(experiment[keys::federated::weighting]),
      dropout_(experiment[keys::federated::dropout]), stepSeconds_(experiment[keys::federated::stepSeconds]),
      speedSpread_(experiment[keys::federated::speedSpread]) {
    if (experiment.has(keys::federated::deadline)) {
        deadline_ = experiment[keys::federated::deadline];
    }
}

RoundPlanner::RoundPlanner(const Experiment& experiment, const Federation& federation)
    : RoundPlanner(experiment, std::vector<std::int64_t>()) {
    for (const ClientRows& client : federation.clients) {
        rows_.push_back(std::ssize(client.train.rows));
    }
}

std::int64_t RoundPlanner::stepsIn(double epochs, int client) const {
    const std::int64_t perEpoch = (rows_[client] + batchSize_ - 1) / batchSize_;
    return std::max<std::int64_t>(static_cast<std::int64_t>(epochs * static_cast<double>(perEpoch)), 1);
}

std::int64_t RoundPlanner::stepsOf(double work, int client) const {
    const std::int64_t steps = countsSteps_ ? static_cast<std::int64_t>(work) : stepsIn(work, client);
    return mostSteps_ > 0 ? std::min(steps, mostSteps_) : steps;
}

double RoundPlanner::secondsPerStep(int client) const {
    return stepSeconds_ * std::exp(speedSpread_ * Random(seed_, "speed", client).normal());
}

Participant RoundPlanner::participant(int client, std::int64_t round) const {
    Random random(seed_, "local work", client, round);
    const std::int64_t steps = stepsOf(drawFrom(work_, random), client);
    const std::int64_t seen = std::min(rows_[client], std::min(steps, rows_[client]) * batchSize_);
    const std::int64_t weight =
        weighting_ == Weighting::Rows ? seen : (weighting_ == Weighting::Size ? rows_[client] : 1);
    const double seconds = static_cast<double>(steps) * secondsPerStep(client);
    return {client,
            steps,
            static_cast<double>(weight),
            random.uniform() < dropout_,
            seconds,
            seconds > deadline_.value_or(HUGE_VAL)};
}

std::vector<int> RoundPlanner::eligible() const {
    std::vector<int> clients(rows_.size());
    std::iota(clients.begin(), clients.end(), 0);
    std::erase_if(clients, [this](int client) { return rows_[client] == 0; });
    return clients;
}

std::vector<Participant> RoundPlanner::plan(std::int64_t round) const {
    std::vector<int> clients(rows_.size());
    std::iota(clients.begin(), clients.end(), 0);
    Random(seed_, "sampling", 0, round).shuffle(clients);
    std::erase_if(clients, [this](int client) { return rows_[client] == 0; });
    return plan(round, std::span(clients).first(std::min<std::size_t>(perRound_, clients.size())));
}

std::vector<Participant> RoundPlanner::plan(std::int64_t round, std::span<const int> clients) const {
    std::vector<Participant> participants;
    for (const int client : clients) {
        if (rows_[client] > 0) {
            participants.push_back(participant(client, round));
        }
    }
    std::ranges::sort(participants, {}, [](const Participant& p) { return std::pair(-p.steps, p.client); });
    return participants;
}

Cohort RoundPlanner::waitFor(std::vector<Participant> participants) const {
    double seconds = 0;
    for (const Participant& who : participants) {
        // Without a deadline, the server hears of a drop-out when its update is due.
        seconds = std::max(seconds, who.dropsOut || who.isLate ? deadline_.value_or(who.seconds) : who.seconds);
    }
    const std::int64_t started = std::ssize(participants);
    return {std::move(participants), started, seconds};
}

void RoundPlanner::checkDeadline() const {
    double fastest = HUGE_VAL;
    for (const int client : deadline_ ? eligible() : std::vector<int>()) {
        fastest = std::min(fastest, static_cast<double>(stepsOf(work_[0], client)) * secondsPerStep(client));
    }
    if (deadline_ && fastest > *deadline_) {
        throw InputError(Text::tr("No client can meet federated.deadline: the fastest needs %1 simulated seconds.")
                             .arg(numberText(formatRounded(fastest, 3))));
    }
}

} // namespace paceline
