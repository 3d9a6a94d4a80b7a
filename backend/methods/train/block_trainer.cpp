#include "methods/train/block_trainer.h"

#include <utility>

namespace paceline {

void BlockTrainer::expect(std::int64_t step, const StepPlan& stepPlan) {
    announced_ = {.first = step};
    bool ends = block_.comesNext(step, stepPlan.plan(step).rate);
    for (; !ends && step < stepPlan.end && announced_.rates.size() < longestBlock; ++step) {
        const PlannedStep planned = stepPlan.plan(step);
        announced_.rates.push_back(planned.rate);
        ends = planned.isWatched;
    }
}

std::optional<StepReport> BlockTrainer::advance(std::int64_t step, double rate) {
    if (!block_.comesNext(step, rate)) {
        settle();
        block_ = announced_.comesNext(step, rate) ? std::exchange(announced_, {}) : Block{step, {rate}};
        if (block_.rates.size() > 1) {
            block_.start = snapshotOnDevice([this](const Archive& archive) { single_.persist(archive); });
        }
        block_.scores = take(block_);
    }
    return StepReport{block_.scores[block_.reported++].loss};
}

std::vector<BatchScore> BlockTrainer::take(const Block& block) const {
    for (std::int64_t step = block.first; const double rate : block.rates) {
        single_.queueStep(step++, rate);
    }
    return single_.takeScores();
}

void BlockTrainer::settle() const {
    if (Block block = std::exchange(block_, {}); block.reported < block.rates.size()) {
        restore(single_, block.start);
        block.rates.resize(block.reported);
        take(block);
    }
}

void BlockTrainer::persist(const Archive& archive) {
    if (archive.isRestoring()) {
        block_ = {};
    }
    settle();
    single_.persist(archive);
}

const Problem& BlockTrainer::model() const {
    settle();
    return single_.model();
}

} // namespace paceline
