#pragma once

#include "data/prepare/dataset.h"
#include "methods/parameter_server/cluster.h"
#include "methods/parameter_server/tally.h"

namespace paceline {

/// Method `parameter-server`, from the tester's side. The workers run ahead on the steps that the steering has
/// announced, and advance() only reads their reports, in the order in which the steps ended.
class ServerTrainer final : public Trainer {
public:
    ServerTrainer(const Experiment& experiment, const Dataset& data, Ranks& ranks);

    void expect(std::int64_t step, const StepPlan& stepPlan) override;
    std::optional<StepReport> advance(std::int64_t step, double rate) override;
    DiscardedWork abandon() override;
    /// Lets the cycles under way end. The workers then wait for the next expect().
    void persist(const Archive& archive) override;
    /// Holds the shards' weights as of the last watched step.
    [[nodiscard]] const Problem& model() const override { return model_; }
    void introduce(EventSink& events) const override;
    void addResults(Json& results) const override;

private:
    /// Starts the threads on first use.
    server::Cluster& cluster();
    void take(const Message& message);
    /// The body of the dispatcher's reply.
    Snapshot request(Message message);
    void halt();
    [[nodiscard]] std::int64_t unreportedSteps() const;

    Problem model_;
    server::Blueprint blueprint_;
    Ranks& ranks_;
    std::int64_t summaryInterval_;
    std::int64_t lastStep_;
    server::Tally tally_;

    /// The cycles that have ended and are not fully reported, and how many steps of the first one are.
    std::deque<server::Cycle> backlog_;
    std::size_t reported_ = 0;
    /// The step up to which the dispatcher has plans. Empty while it is halted.
    std::optional<std::int64_t> planned_;
    /// The planned steps for which a copy of the weights will be kept.
    std::deque<std::int64_t> copies_;

    std::vector<int> failedWorkers_;
    std::vector<Text> notes_;
    std::optional<server::Cluster> cluster_;
};

} // namespace paceline
