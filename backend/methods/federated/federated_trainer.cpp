#include "methods/federated/federated_trainer.h"

#include "base/stopwatch.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/round_worker.h"
#include "updates/path/attacks.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {

FederatedTrainer::FederatedTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks,
                                   const AggregationMaker& makeOwn)
    : FederatedTrainer(experiment, Federation::of(experiment, data), &data, makeOwn) {
    workers_ = std::make_shared<WorkerPool>(
        ranks, static_cast<int>(std::min(experiment[keys::threads], experiment[keys::federated::clientsPerRound])),
        [experiment, clients = federation_] { return std::make_unique<RoundWorker>(experiment, clients); });
}

FederatedTrainer::FederatedTrainer(const Experiment& experiment, std::shared_ptr<const Federation> federation,
                                   std::shared_ptr<WorkerPool> workers, std::vector<int> owners)
    : FederatedTrainer(experiment, std::move(federation), static_cast<const Dataset*>(nullptr), AggregationMaker()) {
    owners_ = std::move(owners);
    workers_ = std::move(workers);
}

FederatedTrainer::FederatedTrainer(const Experiment& experiment, std::shared_ptr<const Federation> federation,
                                   const Dataset* data, const AggregationMaker& makeOwn)
    : federation_(std::move(federation)), planner_(experiment, *federation_),
      model_(experiment, federation_->example(), federation_->scaling), shared_(experiment, model_.layout()),
      privacy_(data != nullptr && data->isPrivate ? std::make_unique<PrivateRounds>(experiment, *data, model_.layout())
                                                  : nullptr),
      server_(experiment, shared_.of(startingWeights(experiment, model_.layout())), shared_.parameterCount(),
              withCollusion(privacy_  ? privacy_->makeAggregation()
                            : makeOwn ? makeOwn(model_.layout())
                                      : makeAggregation(experiment),
                            Attack::of(experiment), federation_->hostility())),
      scorer_(experiment, *federation_, planner_), isAttacked_(hostileCount(experiment) > 0),
      states_(federation_->clients.size()) {
    planner_.checkDeadline();
    if (algorithmOf(experiment).isAsynchronous) {
        timeline_.emplace(experiment);
    }
    showWeights();
}

void FederatedTrainer::introduce(EventSink& events) const {
    privacy_ ? privacy_->introduce(events) : federation_->record(events);
    if (shared_.hasHead()) {
        events.log(LogLevel::Info, Text::tr("The last layer stays at the clients, so the shared model is scored with "
                                            "the one that they started from."));
    }
}

Text FederatedTrainer::whyPoor() const {
    if (privacy_) {
        return Text::tr("The noise may be too strong: draw more clients in a round, or lower privacy.clip.");
    }
    if (isAttacked_) {
        return Text::tr("The hostile clients may be the cause.");
    }
    return shared_.hasHead() ? Text::tr("The shared model has no trained last layer, so go by the clients' own models.")
                             : Text();
}

void FederatedTrainer::open(const RunContext& context) {
    if (privacy_) {
        privacy_->open(context, rounds_);
    }
}

std::optional<StepReport> FederatedTrainer::advance(std::int64_t step, double rate) {
    if (!round_) {
        startRound(step, rate);
    }
    if (const auto reply = workers_->pending() > 0 ? workers_->next() : std::nullopt) {
        receive(*reply);
    }
    return workers_->pending() == 0 && server_.isReady() ? std::optional(finishRound()) : std::nullopt;
}

Cohort FederatedTrainer::cohortOf(Round& round, const SharedBytes& weights) const {
    const std::int64_t number = round.log.number;
    if (round.timeline) {
        return round.timeline->advance(planner_, number, weights);
    }
    return planner_.waitFor(privacy_ ? planner_.plan(number, privacy_->draw()) : planner_.plan(number));
}

void FederatedTrainer::startRound(std::int64_t number, double rate) {
    Round& round = round_.emplace(Round{.log = {.number = number}, .rate = rate, .timeline = timeline_});
    const SharedBytes weights = shareValues<float>(server_.weights());
    Assignment assignment{.round = number, .rate = rate, .weights = weights, .broadcast = server_.broadcast()};
    const Cohort cohort = cohortOf(round, weights);
    round.seconds = cohort.seconds;
    // A client that never answers has been sent the weights all the same.
    round.log.bytesDown = cohort.started * assignment.traffic();
    for (const Participant& who : cohort.participants) {
        if (round.log.noteAbsence(who)) {
            continue;
        }
        assignment.client = who.client;
        assignment.steps = who.steps;
        assignment.weights = who.staleWeights ? who.staleWeights : weights;
        assignment.state = states_[who.client];
        assignment.isHostile = federation_->clients[who.client].isHostile;
        workers_->submit(pack("assignment", assignment), owners_.empty() ? who.client : owners_[who.client]);
        round.log.localSteps += who.steps;
        round.silent[who.client] = who;
    }
}

void FederatedTrainer::receive(const Message& reply) {
    const Stopwatch decoding;
    const auto update = unpack<ClientUpdate>(reply);
    const Participant who = round_->silent.at(update.client);
    round_->silent.erase(update.client);
    RoundLog& log = round_->log;
    log.bytesUp += update.traffic();
    if (const ClientRows& rows = federation_->clients[who.client]; server_.add(update, who.weight, who.discount())) {
        log.accepted.push_back({who, update.scores, update.state, !rows.validation.empty(), rows.isHostile});
    } else {
        log.nonFinite.push_back(who.client);
    }
    log.codingSeconds += update.scores.codingSeconds + decoding.seconds();
}

StepReport FederatedTrainer::finishRound() {
    const Round round = *std::exchange(round_, std::nullopt);
    const Aggregate aggregate = server_.finishRound(round.log.number).value_or(Aggregate());
    showWeights();
    ++rounds_;
    return privacy_ ? privacy_->report(round.log.number, aggregate, model_) : account(round, aggregate.shares);
}

StepReport FederatedTrainer::account(const Round& round, const std::map<int, double>& shares) {
    for (const RoundLog::Answer& answer : round.log.accepted) {
        states_[answer.who.client] = answer.state;
    }
    timeline_ = round.timeline;
    localSteps_ += round.log.localSteps;
    codingSeconds_ += round.log.codingSeconds;
    highestRate_ = std::max(highestRate_, round.rate);
    simulatedSeconds_ += round.seconds;

    StepReport report = round.log.report(shares, timeline_.has_value());
    // A model that an attack has ruined is the experiment's result, not its failure.
    if (isAttacked_ && round.log.accepted.empty()) {
        report.loss.reset();
    }
    if (!std::isnan(simulatedSeconds_)) {
        report.measurements.push_back({"simulated_seconds", simulatedSeconds_});
    }
    if (isAttacked_ && !shares.empty()) {
        report.measurements.push_back({"hostile_weight", round.log.hostileShare(shares)});
        hostileShares_ += report.measurements.back().value;
    }
    if (scorer_.isDueAfter(rounds_)) {
        std::ranges::move(scorer_.measure(modelsToScore(model_.weights()), *workers_),
                          std::back_inserter(report.measurements));
    }
    return report;
}

ClientScorer::Models FederatedTrainer::modelsToScore(const FlatVector& shared) const {
    const SharedBytes whole = shareValues<float>(shared.toHost());
    // The clients' heads fit the last body, even if an earlier one is delivered.
    return {whole, shared_.hasHead() ? shareValues<float>(server_.weights()) : whole, states_, rounds_, highestRate_};
}

void FederatedTrainer::showWeights() const {
    if (shared_.hasHead()) {
        model_.weights().assign(shared_.withHead(server_.weights()));
    } else {
        model_.weights().assign(server_.weights());
    }
}

void FederatedTrainer::persist(const Archive& archive) {
    server_.persist(archive.scope("server"));
    for (std::size_t client = 0; client < states_.size(); ++client) {
        archive.field("client/" + std::to_string(client), states_[client]);
    }
    if (timeline_) {
        archive.field("timeline", *timeline_);
    }
    archive.field("rounds", rounds_);
    archive.field("local_steps", localSteps_);
    archive.field("coding_seconds", codingSeconds_);
    archive.field("highest_rate", highestRate_);
    archive.field("hostile_shares", hostileShares_);
    if (archive.isRestoring()) {
        showWeights();
    }
}

void FederatedTrainer::persistCosts(const Archive& archive) {
    if (archive.isRestoring()) {
        simulatedSeconds_ = std::numeric_limits<double>::quiet_NaN();
    }
    archive.field("simulated_seconds", simulatedSeconds_);
    if (privacy_) {
        archive.field("privacy", *privacy_);
    }
}

void FederatedTrainer::addResults(Json& results) const {
    results["rounds"] = rounds_;
    if (privacy_) {
        privacy_->addResults(results);
        return;
    }
    results["local_steps"] = localSteps_;
    results["communication_seconds"] = codingSeconds_;
    if (!std::isnan(simulatedSeconds_)) {
        results["simulated_seconds"] = simulatedSeconds_;
    }
    if (isAttacked_ && rounds_ > 0) {
        results["hostile_weight"] = hostileShares_ / static_cast<double>(rounds_);
    }
}

void FederatedTrainer::conclude(const FlatVector& delivered, const Position& at, const RunContext& context,
                                Json& results) {
    for (const auto& [metric, value, client] : scorer_.conclude(modelsToScore(delivered), *workers_, model_, context)) {
        if (client == none) {
            results[metric] = value;
            if (scorer_.isOnlyFinal(metric)) {
                context.events.add({.metric = metric}, {at, value});
            }
        } else {
            context.events.add({.metric = metric, .client = client}, {at, value});
            // Each becomes a column of the tables of runs.
            constexpr std::size_t mostNamed = 100;
            if (const auto& names = federation_->names; !names.empty() && names.size() <= mostNamed) {
                results[metric][names[client]] = value;
            }
        }
    }
}

} // namespace paceline
