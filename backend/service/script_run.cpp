#include "service/script_run.h"

#include "base/error.h"
#include "learning/search/search_records.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace paceline::service {
namespace {

constexpr std::size_t mostMetrics = 200;
/// Ranks that end together close their connections within this time of each other.
constexpr double secondsToFollow = 10;

Error vanished(const Connection& connection) {
    return Error(
        connection.state() == Connection::State::Broken
            ? Text::tr("The connection to the script at %1 broke: it has crashed, or its machine is out of reach.")
                  .arg(connection.peer())
            : Text::tr("The script at %1 hung up in the middle of a step.").arg(connection.peer()));
}

} // namespace

ScriptRun::ScriptRun(History& history, RunId id, const Experiment& experiment, std::vector<Connection>& ranks,
                     const std::atomic<bool>& interrupted)
    : history_(history), id_(id), ranks_(ranks), interrupted_(interrupted), recorder_(history.home(), id),
      search_(SearchSettings(experiment, experiment[keys::train::steps])) {}

std::optional<double> ScriptRun::gatherLoss(const Taker& take) {
    std::vector<std::optional<double>> losses(ranks_.size());
    std::optional<Stopwatch> sinceHangUp;
    while (true) {
        std::vector<int> awaited;
        const Connection* hungUp = nullptr;
        for (std::size_t rank = 0; rank < ranks_.size(); ++rank) {
            Connection& connection = ranks_[rank];
            if (!losses[rank]) {
                connection.receive();
                losses[rank] = take(rank, connection);
            }
            if (losses[rank]) {
                continue;
            }
            if (connection.state() == Connection::State::Open) {
                awaited.push_back(connection.descriptor());
            } else if (connection.state() == Connection::State::Broken || !connection.received.empty()) {
                throw vanished(connection);
            } else {
                hungUp = &connection;
            }
        }
        const auto answered = std::ranges::count_if(losses, [](const auto& loss) { return loss.has_value(); });
        if (hungUp != nullptr) {
            sinceHangUp = sinceHangUp.value_or(Stopwatch());
            if (answered > 0 || sinceHangUp->seconds() > secondsToFollow) {
                throw vanished(*hungUp);
            }
        }
        if (awaited.empty()) {
            const auto add = [](double sum, const std::optional<double>& loss) { return sum + loss.value_or(0); };
            const double sum = std::accumulate(losses.begin(), losses.end(), 0.0, add);
            return answered > 0 ? std::optional(sum / static_cast<double>(answered)) : std::nullopt;
        }
        heedRequests();
        waitForAny(awaited);
    }
}

void ScriptRun::reply(std::string_view text) {
    heedRequests();
    for (Connection& connection : ranks_) {
        connection.send(text);
    }
    if (clock_.seconds() >= nextReport_) {
        nextReport_ = clock_.seconds() + 0.1;
        const auto done = static_cast<double>(totalSteps_);
        recorder_.setProgress({.fraction = done / std::max(done + static_cast<double>(search_.stepsLeft()), 1.0),
                               .activity = describeActivity(search_)});
    }
}

void ScriptRun::heedRequests() {
    const auto request = [this] { return interrupted_ ? Request::Stop : recorder_.request(); };
    if (request() == Request::Pause) {
        clock_.hold();
        history_.setStatus(id_, Status::Paused);
        while (request() == Request::Pause) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        history_.setStatus(id_, Status::Running);
        clock_.runFrom(clock_.seconds());
    }
    if (request() == Request::Stop) {
        throw StopRequested();
    }
}

Order ScriptRun::order() const {
    Order order = search_.ask();
    for (const double bound : {search_.settings().minRate, search_.settings().maxRate}) {
        order.rate = std::abs(order.rate / bound - 1) < 1e-12 ? bound : order.rate;
    }
    return order;
}

int ScriptRun::stageNumber() const {
    return search_.stage().number > 0 ? static_cast<int>(search_.stage().number) : none;
}

Series ScriptRun::trialSeries(const char* metric) const {
    // A trial that diverged has its score already, though its script may go on.
    const bool isScored = search_.ask().action == Action::EndTrial;
    return {metric, stageNumber(), static_cast<int>(search_.trials().size()) + (isScored ? 0 : 1)};
}

void ScriptRun::keep(const std::string& metric, const Point& point, int stage) {
    if (lastValues_.size() == mostMetrics && !lastValues_.contains(metric)) {
        throw Error(Text::tr("A script may log at most %1 different metrics.").arg(mostMetrics));
    }
    lastValues_[metric] = point.value;
    recorder_.add({metric, stage}, point);
}

void ScriptRun::addKeptStep(double loss, double rate) {
    ++totalSteps_;
    const Position at = position(search_.keptSteps() + ++spareSteps_);
    keep("train_loss", {at, loss});
    keep("lr", {at, rate});
}

void ScriptRun::addTrialStep(double loss) {
    ++totalSteps_;
    const bool isFirst = search_.ask().action == Action::TrialStep && search_.stepsIntoTrial() == 0;
    trialEnd_ = position((isFirst ? search_.keptSteps() + spareSteps_ : trialEnd_.step) + 1);
    recorder_.add(trialSeries("trial_loss"), {trialEnd_, loss});
}

void ScriptRun::recordTrialStep(double loss, double rate) {
    addTrialStep(loss);
    if (search_.keepsWinner()) {
        trialPoints_.insert(trialPoints_.end(), {{"train_loss", {trialEnd_, loss}}, {"lr", {trialEnd_, rate}}});
    }
}

void ScriptRun::addMetric(const std::string& name, double value) {
    if (!search_.isTrying() || (search_.trials().empty() && search_.stepsIntoTrial() == 0)) {
        keep(name, {position(search_.keptSteps() + spareSteps_), value});
    } else if (search_.keepsWinner() && !trialPoints_.empty() &&
               std::ssize(trialPoints_) < search_.stage().trialSteps * static_cast<std::int64_t>(mostMetrics)) {
        trialPoints_.push_back({name, {trialEnd_, value}});
    }
}

void ScriptRun::adoptLeader() {
    stageMark_ = recorder_.mark(); // A retreat keeps the trials on record.
    for (const auto& [metric, point] : std::exchange(leaderPoints_, {})) {
        keep(metric, point, metric == "train_loss" || metric == "lr" ? stageNumber() : none);
    }
}

void ScriptRun::carryOut(double loss) {
    const Order next = order();
    if (next.action == Action::Retreat) {
        recorder_.rewind(stageMark_);
    }
    recordOrder(search_, trialEnd_, recorder_, spareSteps_);
    switch (next.action) {
    case Action::Step:
        ++totalSteps_;
        if (!search_.hasDiverged(loss)) {
            const Position at = position(search_.keptSteps() + spareSteps_ + 1);
            keep("train_loss", {at, loss}, stageNumber());
            keep("lr", {at, next.rate}, stageNumber());
        }
        break;
    case Action::TrialStep: recordTrialStep(loss, next.rate); break;
    case Action::Validate: recorder_.add(trialSeries("trial_validation_loss"), {trialEnd_, loss}); break;
    case Action::BeginStage:
    case Action::BeginCooldown: stageMark_ = recorder_.mark(); break;
    case Action::EndTrial:
        if (next.include) {
            leaderPoints_.swap(trialPoints_);
        }
        trialPoints_.clear();
        break;
    case Action::Choose: adoptLeader(); break;
    default: break;
    }
    search_.tell(loss);
}

void ScriptRun::close(bool isComplete) {
    if (isComplete) {
        recorder_.setProgress({.fraction = 1});
    }
    recorder_.flush();
    Json results = {{"steps", search_.keptSteps() + spareSteps_},
                    {"total_steps", totalSteps_},
                    {"train_seconds", clock_.seconds()}};
    results.update(Json(lastValues_));
    history_.setResults(id_, results);
}

} // namespace paceline::service
