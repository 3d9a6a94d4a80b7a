#include "methods/federated_script/own_aggregation.h"

#include "methods/federated/description/attack.h"
#include "methods/federated/federated_trainer.h"
#include "methods/federated_script/strategy_process.h"

namespace paceline {
namespace {

/// What the trainer and its aggregation both work with.
struct OwnServer {
    std::optional<StrategyProcess> python;
    /// Of the round under way. There are no weights between two rounds.
    std::int64_t round = 0;
    double rate = 0;
    Floats start;
    std::vector<Measurement> measurements;

    std::string lastValues = "{}";
    bool tellsShares = false;
};

class OwnAggregation final : public Aggregation {
public:
    OwnAggregation(std::shared_ptr<OwnServer> server, std::int64_t parameterCount)
        : server_(std::move(server)), parameterCount_(parameterCount) {}

    void add(Update update) override {
        Floats& weights = update.change;
        addScaled(weights, std::span(server_->start).first(parameterCount_), 1);
        weights.insert(weights.end(), update.buffers.begin(), update.buffers.end());
        request_.blobs.push_back(shareValues<float>(weights));
        request_.fields["updates"].push_back({{"client", update.client},
                                              {"rows", std::llround(update.weight)},
                                              {"metrics", {{"loss", update.loss}, {"steps", update.effectiveSteps}}}});
        rows_[update.client] = update.weight;
    }

    bool isReady() override {
        if (!rows_.empty() && !answer_) {
            answer_ = server_->python->ask([this] {
                request_.fields.update(
                    {{"request", "aggregate"}, {"round", server_->round + 1}, {"rate", server_->rate}});
                request_.blobs.insert(request_.blobs.begin(), {shareValues<float>(server_->start), state_});
                return std::exchange(request_, {});
            });
        }
        return rows_.empty() || answer_;
    }

    std::optional<Aggregate> finish(std::int64_t /*round*/) override {
        const std::optional<StrategyMessage> answer = std::exchange(answer_, std::nullopt);
        if (!answer) {
            return std::nullopt;
        }
        const std::span<const float> weights = valuesIn<float>(*answer->blobs.at(0));
        Aggregate result{.clients = static_cast<int>(rows_.size())};
        result.change.assign(weights.begin(), weights.begin() + parameterCount_);
        addScaled(result.change, std::span(server_->start).first(parameterCount_), -1);
        result.buffers.assign(weights.begin() + parameterCount_, weights.end());
        result.shares = sharesIn(*answer, std::exchange(rows_, {}));
        state_ = answer->blobs.at(1);
        server_->tellsShares = !answer->fields.at("shares").empty();
        server_->measurements = takeServerMetrics(*answer, server_->lastValues);
        return result;
    }

    void persist(const Archive& archive) override {
        archive.field("state", state_);
        archive.field("last_values", server_->lastValues);
        archive.field("tells_shares", server_->tellsShares);
    }

private:
    std::shared_ptr<OwnServer> server_;
    std::int64_t parameterCount_;
    /// server.state, as Python has pickled it.
    SharedBytes state_;
    StrategyMessage request_;
    std::map<int, double> rows_;
    std::optional<StrategyMessage> answer_;
};

class OwnAggregationTrainer final : public FederatedTrainer {
public:
    OwnAggregationTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks,
                          const std::shared_ptr<OwnServer>& server)
        : FederatedTrainer(experiment, data, ranks,
                           [server](const Layout& layout) {
                               return std::make_unique<OwnAggregation>(server, layout.parameterCount());
                           }),
          experiment_(experiment), server_(server), isAttacked_(hostileCount(experiment) > 0) {}

    void open(const RunContext& context) override {
        FederatedTrainer::open(context);
        server_->python.emplace(experiment_, context, true, &model().layout());
    }

    std::optional<StepReport> advance(std::int64_t step, double rate) override {
        if (!server_->python->isStarted()) {
            return std::nullopt;
        }
        if (server_->start.empty()) {
            server_->round = step;
            server_->rate = rate;
            server_->start = model().weights().toHost();
        }
        std::optional<StepReport> report = FederatedTrainer::advance(step, rate);
        if (report) {
            server_->start.clear();
            std::erase_if(report->measurements, [this](const Measurement& one) { return isUnknown(one.metric); });
            std::ranges::move(std::exchange(server_->measurements, {}), std::back_inserter(report->measurements));
        }
        return report;
    }

    void addResults(Json& results) const override {
        FederatedTrainer::addResults(results);
        if (isUnknown("hostile_weight")) {
            results.erase("hostile_weight");
        }
        results.update(Json::parse(server_->lastValues));
    }

    void conclude(const FlatVector& delivered, const Position& at, const RunContext& context, Json& results) override {
        FederatedTrainer::conclude(delivered, at, context, results);
        server_->python->close();
    }

private:
    /// The hostile clients' rows say nothing of how far the algorithm has trusted them.
    [[nodiscard]] bool isUnknown(std::string_view metric) const {
        return (metric == "hostile_weight" || metric == "client_weight") && isAttacked_ && !server_->tellsShares;
    }

    Experiment experiment_;
    std::shared_ptr<OwnServer> server_;
    bool isAttacked_;
};

} // namespace

std::unique_ptr<Trainer> makeTrainerWithOwnAggregation(const Experiment& experiment, const Dataset& data,
                                                       Ranks& ranks) {
    return std::make_unique<OwnAggregationTrainer>(experiment, data, ranks, std::make_shared<OwnServer>());
}

} // namespace paceline
