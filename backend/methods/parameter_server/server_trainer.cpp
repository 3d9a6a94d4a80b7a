#include "methods/parameter_server/server_trainer.h"

#include "base/error.h"
#include "data/prepare/partition.h"
#include "transport/ranks.h"

#include <nlohmann/json.hpp>

#include <numeric>
#include <utility>

namespace paceline {
namespace {

/// How far the workers may at least get ahead of the tester.
constexpr std::int64_t leastLead = 2048;

std::vector<Split> rowsOfWorkers(const Experiment& experiment, const Split& rows) {
    const WorkerRows kind = experiment[keys::server::partition];
    const auto workers = static_cast<std::size_t>(experiment[keys::server::workers]);
    if (kind == WorkerRows::Shared) {
        return {rows};
    }
    if (workers > rows.size()) {
        throw InputError(Text::tr("server.workers is %1, but there are only %2 training rows to deal to them.")
                             .arg(workers)
                             .arg(rows.size()));
    }
    const double alpha = experiment[keys::server::dirichletAlpha];
    return partition(rows, Deal{workers, kind == WorkerRows::Dirichlet ? std::optional(alpha) : std::nullopt,
                                static_cast<std::size_t>(experiment[keys::server::minRows]),
                                static_cast<std::uint64_t>(experiment[keys::seed])});
}

} // namespace

ServerTrainer::ServerTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks)
    : model_(experiment, *data.train.table, Scaling::fit(data.train)),
      blueprint_{experiment, ServerSettings(experiment, model_.layout().parameterCount()),
                 rowsOfWorkers(experiment, data.train), model_.scaling(), startingWeights(experiment, model_.layout())},
      ranks_(ranks),
      // Shorter spans would leave some workers without a step to measure.
      summaryInterval_(
          std::max(experiment[keys::train::steps] / 50, 10 * blueprint_.settings.period * blueprint_.settings.workers)),
      lastStep_(experiment[keys::train::steps]), tally_(blueprint_.settings) {
    model_.weights().assign(blueprint_.startingWeights);
    if (ranks.rank() != 0) {
        cluster(); // There is no tester here to use it first.
    }
}

server::Cluster& ServerTrainer::cluster() {
    return cluster_ ? *cluster_ : cluster_.emplace(blueprint_, ranks_);
}

void ServerTrainer::expect(std::int64_t step, const StepPlan& stepPlan) {
    const ServerSettings& settings = blueprint_.settings;
    // Both limits leave room for two cycles of every worker, and keep memory flat behind a slow tester.
    const std::int64_t lead = std::max(leastLead, 2 * settings.period * settings.workers);
    const std::int64_t mostCopies = 2 * std::int64_t{settings.workers} + 8;
    while (!copies_.empty() && copies_.front() < step) {
        copies_.pop_front();
    }
    std::int64_t next = planned_ ? *planned_ : step + unreportedSteps();
    if (next - step > lead) {
        return;
    }
    server::Plan plan{.first = next, .end = stepPlan.end};
    for (; next < std::min(stepPlan.end, step + 2 * lead) && std::ssize(copies_) < mostCopies; ++next) {
        const PlannedStep planned = stepPlan.plan(next);
        plan.rates.push_back(planned.rate);
        plan.watched.push_back(planned.isWatched ? 1 : 0);
        if (planned.isWatched && (copies_.empty() || next >= copies_.back() + settings.period)) {
            copies_.push_back(next);
        }
    }
    if (!plan.rates.empty()) {
        planned_ = next;
        cluster().send(pack("plan", std::move(plan)));
    }
}

std::optional<StepReport> ServerTrainer::advance(std::int64_t step, double /*rate*/) {
    if (const auto message = backlog_.empty() ? cluster().receive() : std::nullopt) {
        take(*message);
    }
    if (backlog_.empty()) {
        return std::nullopt;
    }
    server::Cycle& cycle = backlog_.front();
    if (const SharedBytes weights = std::exchange(cycle.weights, nullptr)) {
        model_.weights().assign(valuesIn<float>(*weights));
    }
    StepReport report{.notes = std::exchange(notes_, {})};
    tally_.add(cycle, reported_, report);
    if (++reported_ == cycle.losses.size()) {
        backlog_.pop_front();
        reported_ = 0;
    }
    if ((step + 1) % summaryInterval_ == 0 || step + 1 == lastStep_) {
        tally_.summarise(report);
    }
    return report;
}

void ServerTrainer::take(const Message& message) {
    if (message.kind == "cycle") {
        backlog_.push_back(unpack<server::Cycle>(message));
        return;
    }
    const auto failure = unpack<server::Failure>(message);
    failedWorkers_.push_back(blueprint_.settings.workerAt(failure.rank));
    notes_.push_back(Text::tr("Worker %1 failed, and the others take over its steps. %2")
                         .arg(failedWorkers_.back())
                         .arg(Text::deserialise(failure.reason)));
}

Snapshot ServerTrainer::request(Message message) {
    cluster().send(std::move(message));
    while (true) {
        auto answer = cluster().receive();
        if (answer && answer->kind == "reply") {
            return std::move(answer->body);
        }
        if (answer) {
            take(*answer);
        }
    }
}

void ServerTrainer::halt() {
    if (planned_) {
        request({"halt"});
        planned_.reset();
        copies_.clear();
    }
}

std::int64_t ServerTrainer::unreportedSteps() const {
    std::size_t steps = 0;
    for (const server::Cycle& cycle : backlog_) {
        steps += cycle.losses.size();
    }
    return static_cast<std::int64_t>(steps - reported_);
}

DiscardedWork ServerTrainer::abandon() {
    halt();
    DiscardedWork waste{.steps = unreportedSteps()};
    for (const server::Cycle& cycle : std::exchange(backlog_, {})) {
        waste.bytesUp += std::reduce(cycle.bytesUp.begin(), cycle.bytesUp.end());
        waste.bytesDown += std::reduce(cycle.bytesDown.begin(), cycle.bytesDown.end());
    }
    reported_ = 0;
    return waste;
}

void ServerTrainer::persist(const Archive& archive) {
    halt();
    Snapshot state = archive.isRestoring() ? Snapshot() : request({"save"});
    archive.field("cluster", state);
    if (archive.isRestoring()) {
        request({"restore", std::move(state)});
    }
    model_.weights().persist(archive, "weights");
    tally_.persist(archive.scope("tally"));
    // The shards are ahead of the reported steps by these cycles.
    std::size_t cycles = backlog_.size();
    archive.field("cycles", cycles);
    backlog_.resize(cycles);
    for (std::size_t i = 0; i < cycles; ++i) {
        backlog_[i].persist(archive.scope("cycle/" + std::to_string(i)));
    }
    archive.field("reported", reported_);
}

void ServerTrainer::introduce(EventSink& events) const {
    if (blueprint_.experiment[keys::server::partition] == WorkerRows::Shared) {
        return;
    }
    Json mix;
    mix["classes"] = blueprint_.rows.front().table->classNames;
    for (const Split& rows : blueprint_.rows) {
        mix["counts"].push_back(labelCounts(rows));
    }
    events.record("partition", mix);
}

void ServerTrainer::addResults(Json& results) const {
    tally_.addResults(results);
    if (!failedWorkers_.empty()) {
        results["failed_workers"] = failedWorkers_;
    }
}

} // namespace paceline
