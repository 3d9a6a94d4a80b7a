#include "methods/federated/federated_trainer.h"

#include "base/spelling.h"
#include "base/stopwatch.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/round_worker.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

void reportLeftOut(std::vector<int>& clients, const char* metric, const Text& note, StepReport& report) {
    std::ranges::sort(clients);
    std::vector<std::string> names;
    for (const int client : clients) {
        report.measurements.push_back({metric, 1, client});
        names.push_back(std::to_string(client));
    }
    if (!clients.empty()) {
        report.notes.push_back(note.arg(joined(names, ", ")));
    }
}

} // namespace

FederatedTrainer::FederatedTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks)
    : FederatedTrainer(experiment, Federation::of(experiment, data), nullptr, {}) {
    workers_ = std::make_shared<WorkerPool>(
        ranks, static_cast<int>(std::min(experiment[keys::threads], experiment[keys::federated::clientsPerRound])),
        [experiment, clients = federation_] { return std::make_unique<RoundWorker>(experiment, clients); });
}

FederatedTrainer::FederatedTrainer(const Experiment& experiment, std::shared_ptr<const Federation> federation,
                                   std::shared_ptr<WorkerPool> workers, std::vector<int> owners)
    : federation_(std::move(federation)), planner_(experiment, *federation_),
      model_(experiment, federation_->example(), federation_->scaling),
      server_(experiment, startingWeights(experiment, model_.layout()), model_.layout().parameterCount()),
      states_(federation_->clients.size()), owners_(std::move(owners)), workers_(std::move(workers)) {
    model_.weights().assign(server_.weights());
}

std::optional<StepReport> FederatedTrainer::advance(std::int64_t step, double rate) {
    if (!round_) {
        startRound(step, rate);
    }
    if (const auto reply = workers_->pending() > 0 ? workers_->next() : std::nullopt) {
        receive(*reply);
    }
    return workers_->pending() == 0 ? std::optional(finishRound()) : std::nullopt;
}

void FederatedTrainer::startRound(std::int64_t number, double rate) {
    Round& round = round_.emplace(Round{.number = number});
    Assignment assignment{.round = number,
                          .rate = rate,
                          .weights = shareValues<float>(server_.weights()),
                          .broadcast = server_.broadcast()};
    for (const Participant& participant : planner_.plan(number)) {
        // A client that drops out has been sent the weights all the same.
        round.report.bytesDown += assignment.traffic();
        if (participant.dropsOut) {
            round.dropped.push_back(participant.client);
            continue;
        }
        assignment.client = participant.client;
        assignment.steps = participant.steps;
        assignment.state = states_[participant.client];
        workers_->submit(pack("assignment", assignment),
                         owners_.empty() ? participant.client : owners_[participant.client]);
        round.awaited.push_back(participant);
        round.silent[participant.client] = participant;
    }
}

void FederatedTrainer::receive(const Message& reply) {
    const Stopwatch decoding;
    const auto update = unpack<ClientUpdate>(reply);
    const Participant who = round_->silent.at(update.client);
    round_->silent.erase(update.client);
    round_->report.bytesUp += update.traffic();
    if (server_.add(update, who.weight)) {
        round_->accepted.push_back({who, update.scores, update.state});
    } else {
        round_->nonFinite.push_back(who.client);
    }
    round_->codingSeconds += update.scores.codingSeconds + decoding.seconds();
}

StepReport FederatedTrainer::finishRound() {
    Round round = *std::exchange(round_, std::nullopt);
    server_.finishRound();
    model_.weights().assign(server_.weights());
    for (const Answer& answer : round.accepted) {
        states_[answer.who.client] = answer.state;
    }
    for (const Participant& participant : round.awaited) {
        localSteps_ += participant.steps;
    }
    ++rounds_;
    codingSeconds_ += round.codingSeconds;

    StepReport& report = round.report;
    report.measurements = {{"clients", static_cast<double>(round.accepted.size())},
                           {"bytes_up", static_cast<double>(report.bytesUp)},
                           {"bytes_down", static_cast<double>(report.bytesDown)},
                           {"communication_seconds", round.codingSeconds}};
    reportClients(round);
    reportLeftOut(round.dropped, "client_dropped",
                  Text::tr("Round %1: these clients dropped out: %2.").arg(round.number + 1), report);
    reportLeftOut(round.nonFinite, "client_non_finite",
                  Text::tr("Round %1: these clients sent values that are not finite, and were left out: %2.")
                      .arg(round.number + 1),
                  report);
    return std::move(report);
}

void FederatedTrainer::reportClients(Round& round) const {
    double totalWeight = 0;
    for (const Answer& answer : round.accepted) {
        totalWeight += answer.who.weight;
    }
    StepReport& report = round.report;
    if (!round.awaited.empty()) {
        report.loss = round.accepted.empty() ? std::numeric_limits<double>::quiet_NaN() : 0;
    }
    for (const auto& [who, scores, state] : round.accepted) {
        *report.loss += who.weight / totalWeight * scores.loss;
        report.measurements.push_back({"client_weight", who.weight / totalWeight, who.client});
        report.measurements.push_back({"client_steps", static_cast<double>(who.steps), who.client});
        for (const auto& [metric, value] : scores.named(!federation_->clients[who.client].validation.empty())) {
            report.measurements.push_back({metric, value, who.client});
        }
    }
}

void FederatedTrainer::persist(const Archive& archive) {
    server_.persist(archive.scope("server"));
    for (std::size_t client = 0; client < states_.size(); ++client) {
        archive.field("client/" + std::to_string(client), states_[client]);
    }
    archive.field("rounds", rounds_);
    archive.field("local_steps", localSteps_);
    archive.field("coding_seconds", codingSeconds_);
    if (archive.isRestoring()) {
        model_.weights().assign(server_.weights());
    }
}

void FederatedTrainer::addResults(Json& results) const {
    results["rounds"] = rounds_;
    results["local_steps"] = localSteps_;
    results["communication_seconds"] = codingSeconds_;
}

} // namespace paceline
