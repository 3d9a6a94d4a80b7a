#pragma once

#include "methods/train/single_trainer.h"

namespace paceline {

/// Method `train` on a GPU, which would stand idle while each loss is fetched. It queues a block of the announced
/// steps, fetches their losses at once, and reports them one by one. Whoever looks at the state within a block sees
/// that of the last reported step, as those steps are then taken again.
class BlockTrainer final : public Trainer {
public:
    static constexpr std::size_t longestBlock = 32;

    BlockTrainer(const Experiment& experiment, const Dataset& data) : single_(experiment, data) {}

    void expect(std::int64_t step, const StepPlan& stepPlan) override;
    std::optional<StepReport> advance(std::int64_t step, double rate) override;
    void persist(const Archive& archive) override;
    [[nodiscard]] const Problem& model() const override;

private:
    struct Block {
        std::int64_t first = 0;
        std::vector<double> rates;
        /// The state before it.
        Snapshot start;
        std::vector<BatchScore> scores;
        std::size_t reported = 0;

        [[nodiscard]] bool comesNext(std::int64_t step, double rate) const {
            return reported < rates.size() && step == first + static_cast<std::int64_t>(reported) &&
                   rate == rates[reported];
        }
    };

    std::vector<BatchScore> take(const Block& block) const;
    /// Takes back the steps that have not been reported.
    void settle() const;

    mutable SingleTrainer single_;
    mutable Block block_;
    Block announced_;
};

} // namespace paceline
