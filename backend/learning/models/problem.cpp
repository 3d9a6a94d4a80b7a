#include "learning/models/problem.h"

#include "learning/models/device.h"
#include "learning/models/passes.h"
#include "learning/models/weight_files.h"

#include <ATen/ops/zeros.h>

namespace paceline {

Problem::Problem(const Experiment& experiment, const Table& example, Scaling scaling, Route route)
    : rowSize_(example.shape.size()), outputs_(example.outputs()), scaling_(std::move(scaling)),
      device_(resolveDevice(experiment[keys::device])),
      network_(buildNetwork(experiment, example.shape, outputs_, example.isText, device_)),
      weights_(at::zeros({layout().weightCount()}, at::device(c10::Device(device_)))),
      parameters_(weights_.slice(0, layout().parameterCount())), gradient_(parameters_.zerosLike()) {
    const Augmentation augmentation{experiment[keys::data::crop], experiment[keys::data::flip]};
    if (augmentation.isActive() && !example.shape.isImage()) {
        throw InputError(Text::tr("data.crop and data.flip need images, but the rows are plain features."));
    }
    feed_ = std::make_unique<Feed>(scaling_, augmentation, c10::Device(device_));
    const bool isDirect = route == Route::Fastest && device_ == "cpu" && network_.layers.direct;
    passes_ = (isDirect ? directPasses : autogradPasses)({network_, *feed_, weights_, gradient_});
}

Problem::~Problem() = default;

void Problem::keepOnDevice(const std::shared_ptr<const Table>& table) const {
    feed_->keepOnDevice(table);
}

void Problem::updateBuffers(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws) {
    passes_->train(table, rows, augmentationDraws, false);
}

void Problem::queueGradient(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws) {
    passes_->train(table, rows, augmentationDraws, true);
}

std::vector<BatchScore> Problem::takeScores() {
    return passes_->takeScores();
}

double Problem::computeGradient(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws) {
    queueGradient(table, rows, augmentationDraws);
    return takeScores().back().loss;
}

Predictions Problem::predict(const Split& split, const FlatVector& weights) const {
    Predictions result{.classes = outputs_, .targetDeviation = scaling_.targetDeviation};
    if (!split.empty()) {
        keepOnDevice(split.table);
        feed_->setAnswers(*split.table, split.rows, result);
        passes_->predict(split, std::clamp<std::int64_t>(network_.cellsAtOnce / rowSize_, 8, 256), weights, result);
    }
    return result;
}

std::vector<float> startingWeights(const Experiment& experiment, const Layout& layout) {
    return experiment.has(keys::model::init) ? loadWeights(experiment[keys::model::init], layout)
                                             : layout.draw(experiment[keys::seed]);
}

} // namespace paceline
