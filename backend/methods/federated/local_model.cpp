#include "methods/federated/local_model.h"

#include "learning/models/device.h"

namespace paceline {

LocalModel::LocalModel(const Experiment& experiment, std::shared_ptr<const Federation> federation)
    : federation_(std::move(federation)), seed_(experiment[keys::seed]),
      batchSize_(experiment[keys::optimizer::batchSize]),
      problem_(experiment, federation_->example(), federation_->scaling),
      optimizer_(experiment, problem_.parameters()) {
    useComputeThreads(1); // Sums split over threads would depend on their number.
}

void LocalModel::begin(int client, std::int64_t round, std::span<const float> weights) {
    problem_.weights().assign(weights);
    optimizer_.reset();
    rows_ = &federation_->clients.at(client);
    stream_ = Random(seed_, "local training", client, round).next();
    batches_.emplace(rows_->train.rows, batchSize_, Batches::Remainder::Keep, stream_);
    steps_ = 0;
    problem_.keepOnDevice(rows_->train.table);
    collectScores();
    lossSum_ = rightRows_ = seenRows_ = 0;
}

double LocalModel::computeGradient() {
    queueGradient();
    return collectScores();
}

void LocalModel::queueGradient() {
    constexpr std::int64_t mostQueued = 256;
    if (steps_ % mostQueued == 0) {
        collectScores();
    }
    const std::span<const RowIndex> batch = batches_->at(steps_);
    optimizer_.queueGradient(problem_, *rows_->train.table, batch, Random(stream_, "augmentation", 0, steps_++));
}

double LocalModel::collectScores() {
    double loss = 0;
    for (const BatchScore& score : problem_.takeScores()) {
        loss = score.loss;
        lossSum_ += static_cast<double>(score.rows) * loss;
        rightRows_ += score.right;
        seenRows_ += static_cast<double>(score.rows);
    }
    return loss;
}

LocalScores LocalModel::takeScores(const Predictions& validation) {
    collectScores();
    const LocalScores scores{lossSum_ / seenRows_, rightRows_ / seenRows_, validation.loss(), validation.accuracy()};
    lossSum_ = rightRows_ = seenRows_ = 0;
    return scores;
}

} // namespace paceline
