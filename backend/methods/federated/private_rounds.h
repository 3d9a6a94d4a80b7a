#pragma once

#include "data/prepare/dataset.h"
#include "learning/job/trainer.h"
#include "updates/compression/compression.h"
#include "updates/path/private_mean.h"

namespace paceline {

/// What makes a federated run private: who is drawn, the noisy mean, its budget, and all that may be told of a round.
class PrivateRounds {
public:
    /// Throws InputError for a model or a schedule that needs more of the clients than their updates.
    PrivateRounds(const Experiment& experiment, const Dataset& data, const Layout& layout);

    /// To be called once. The result must not outlive this.
    [[nodiscard]] std::unique_ptr<Aggregation> makeAggregation();
    [[nodiscard]] std::vector<int> draw() const { return mean_->draw(); }

    void introduce(EventSink& events) const;
    void open(const RunContext& context, std::int64_t keptRounds);
    [[nodiscard]] Text whyExhausted() const;
    /// Of the round that has just taken `model` a step by `mean`. It rests on those two alone.
    [[nodiscard]] StepReport report(std::int64_t round, const Aggregate& mean, const Problem& model);
    void addResults(Json& results) const;
    void persist(const Archive& archive);

private:
    [[nodiscard]] double lossOnPublicRows(std::int64_t round, const Problem& model) const;

    PrivacyBudget budget_;
    double clip_;
    std::size_t clients_;
    std::size_t parameters_;
    std::uint64_t seed_;
    Compression compression_;
    Split validation_;
    const PrivateMean* mean_ = nullptr;
    /// The rounds that had been paid for at the last point of ε.
    std::int64_t chartedRounds_ = 0;
};

} // namespace paceline
