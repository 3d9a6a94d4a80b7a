#include "learning/models/problem.h"

#include "learning/models/device.h"
#include "learning/models/weight_files.h"

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/mse_loss.h>
#include <ATen/ops/zeros.h>
#include <c10/core/GradMode.h>
#include <torch/csrc/autograd/autograd.h>

namespace paceline {
namespace {

/// The slot's numbers in `flat`, under PyTorch's order of dimensions.
at::Tensor viewOf(const at::Tensor& flat, std::int64_t start, const Slot& slot) {
    const at::Tensor numbers = flat.narrow(0, start, slot.size());
    const auto& s = slot.shape;
    const at::Tensor view =
        slot.isChannelsLast() ? numbers.view({s[0], s[2], s[3], s[1]}).permute({0, 3, 1, 2}) : numbers.view(s);
    // Detached from `flat`, so that autograd takes neither a step nor a buffer's update for a change to the others.
    return view.variable_data();
}

/// cuDNN needs tensors that start at a multiple of 16 bytes. Slots lie end to end, so the others are copied for the
/// pass.
at::Tensor forwardAligned(const Layer& layers, const at::Tensor& batch, const Pass& pass) {
    std::vector<at::Tensor> aligned;
    aligned.reserve(pass.weights.size());
    for (const at::Tensor& tensor : pass.weights) {
        aligned.push_back(tensor.storage_offset() * tensor.element_size() % 16 == 0 ? tensor : tensor.clone());
    }
    at::Tensor logits = layers.general(batch, {aligned, pass.training, pass.seed});
    const c10::NoGradGuard noGradients;
    for (std::size_t slot = 0; pass.training && slot < aligned.size(); ++slot) {
        if (!aligned[slot].is_same(pass.weights[slot])) {
            pass.weights[slot].copy_(aligned[slot]); // The pass may have changed it, as batch norm does.
        }
    }
    return logits;
}

/// The label of each row, or with `byCharacter` the character that follows each one of each row.
at::Tensor labelsOf(const Table& table, std::span<const RowIndex> rows, bool byCharacter) {
    const std::int64_t length = byCharacter ? table.shape.size() : 1;
    const at::Tensor labels = at::empty({std::ssize(rows) * length}, at::kLong);
    auto* out = labels.mutable_data_ptr<std::int64_t>();
    std::vector<float> characters(length);
    for (const RowIndex row : rows) {
        if (byCharacter) {
            table.copyRow(row, characters.data());
        }
        out = std::copy(characters.begin() + 1, characters.end(), out);
        *out++ = table.labels[row];
    }
    return labels;
}

void appendRows(const Table& table, std::span<const RowIndex> rows, const at::Tensor& logits, const Scaling& scaling,
                Predictions& predictions) {
    const at::Tensor host = (logits.dim() == 3 ? logits.select(1, -1) : logits).cpu().contiguous();
    const auto* values = host.const_data_ptr<float>();
    predictions.logits.insert(predictions.logits.end(), values, values + host.numel());
    for (const RowIndex row : rows) {
        predictions.labels.push_back(table.labels[row]);
        if (table.isRegression()) {
            predictions.targets.push_back(
                static_cast<float>((table.targets[row] - scaling.targetMean) / scaling.targetDeviation));
        }
    }
}

/// The mean loss over every character of the rows, which is also added to the totals of `predictions`.
at::Tensor lossByCharacter(const Table& table, std::span<const RowIndex> rows, const at::Tensor& logits,
                           Predictions& predictions) {
    const at::Tensor labels = labelsOf(table, rows, true).to(logits.device());
    const at::Tensor flat = logits.flatten(0, 1);
    at::Tensor loss = at::cross_entropy_loss(flat, labels);
    Predictions::Totals& totals = predictions.everyCharacter
                                      ? *predictions.everyCharacter
                                      : predictions.everyCharacter.emplace(Predictions::Totals());
    const auto count = static_cast<double>(labels.numel());
    totals.loss += count * loss.item<double>();
    totals.right += flat.argmax(1).eq(labels).sum().item<double>();
    totals.count += count;
    return loss;
}

/// `batch` holds these rows and no others.
at::Tensor lossOfBatch(const Table& table, std::span<const RowIndex> rows, const at::Tensor& logits,
                       Predictions& batch) {
    if (logits.dim() == 3) {
        return lossByCharacter(table, rows, logits, batch);
    }
    if (!table.isRegression()) {
        return at::cross_entropy_loss(logits, labelsOf(table, rows, false).to(logits.device()));
    }
    const at::Tensor targets = at::empty({std::ssize(rows), 1}, at::kFloat);
    std::ranges::copy(batch.targets, targets.mutable_data_ptr<float>());
    return at::mse_loss(logits, targets.to(logits.device()));
}

} // namespace

Problem::Problem(const Experiment& experiment, const Table& example, Scaling scaling, Route route)
    : rowSize_(example.shape.size()),
      lastBatch_{.classes = example.outputs(), .targetDeviation = scaling.targetDeviation},
      scaling_(std::move(scaling)), augmentation_{experiment[keys::data::crop], experiment[keys::data::flip]},
      network_(buildNetwork(experiment, example.shape, lastBatch_.classes, example.isText,
                            resolveDevice(experiment[keys::device]))),
      device_(resolveDevice(experiment[keys::device])),
      weights_(at::zeros({layout().weightCount()}, at::device(c10::Device(device_)))),
      parameters_(weights_.slice(0, layout().parameterCount())), gradient_(parameters_.zerosLike()),
      tensors_(tensorsIn(weights_)) {
    if (augmentation_.isActive() && !example.shape.isImage()) {
        throw InputError(Text::tr("data.crop and data.flip need images, but the rows are plain features."));
    }
    if (route == Route::General || device_ != "cpu") {
        network_.layers.direct.reset();
    }
    for (std::size_t i = 0; i < tensors_.size(); ++i) {
        if (const Slot& slot = layout().slots()[i]; !slot.isBuffer) {
            leaves_.push_back(tensors_[i].requires_grad_());
            gradients_.push_back(viewOf(gradient_.tensor(), slot.offset, slot));
        }
    }
}

Problem::~Problem() = default;

std::vector<at::Tensor> Problem::tensorsIn(const FlatVector& flat) const {
    std::vector<at::Tensor> tensors;
    for (const Slot& slot : layout().slots()) {
        tensors.push_back(viewOf(flat.tensor(), layout().start(slot), slot));
    }
    return tensors;
}

at::Tensor Problem::inputs(const Table& table, std::span<const RowIndex> rows, Random* augmentationDraws) const {
    const Shape& shape = table.shape;
    const at::Tensor batch = at::empty({std::ssize(rows), shape.height, shape.width, shape.channels}, at::kFloat);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::span<float> cells(batch.mutable_data_ptr<float>() + i * shape.size(), shape.size());
        table.copyRow(rows[i], cells.data());
        if (augmentationDraws != nullptr && augmentation_.isActive()) {
            augmentation_.apply(cells, shape, *augmentationDraws);
        }
        if (!table.isText) { // A prompt may be shorter than the training rows.
            scaling_.apply(cells);
        }
    }
    return batch.to(weights_.tensor().device()).permute({0, 3, 1, 2});
}

at::Tensor Problem::logitsOf(const at::Tensor& batch, const FlatVector& weights, bool training,
                             std::uint64_t seed) const {
    const auto& [general, directLayers] = network_.layers;
    if (!directLayers) {
        const std::vector<at::Tensor> tensors = &weights == &weights_ ? tensors_ : tensorsIn(weights);
        const Pass pass{tensors, training, seed};
        return batch.is_cpu() ? general(batch, pass) : forwardAligned(network_.layers, batch, pass);
    }
    at::internal::lazy_init_num_threads(); // The layers go by the calling thread's OpenMP setting.
    const direct::Activations output = directLayers->forward(
        {batch.mutable_data_ptr<float>(), batch.size(0), batch.size(2), batch.size(3), batch.size(1), true},
        {layout(), weights.tensor().mutable_data_ptr<float>(), training});
    return at::from_blob(output.values, {output.rows, output.channels}, at::kFloat);
}

void Problem::updateBuffers(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws) {
    const c10::NoGradGuard noGradients;
    const at::Tensor batch = inputs(table, rows, &augmentationDraws);
    std::ignore = logitsOf(batch, weights_, true, augmentationDraws.next());
}

double Problem::computeGradient(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws) {
    const at::Tensor batch = inputs(table, rows, &augmentationDraws);
    const at::Tensor logits = logitsOf(batch, weights_, true, augmentationDraws.next());
    lastBatch_ = {.classes = lastBatch_.classes, .targetDeviation = scaling_.targetDeviation};
    appendRows(table, rows, logits, scaling_, lastBatch_);
    if (const direct::SharedLayer& layers = network_.layers.direct) {
        std::vector<float> slopes(lastBatch_.logits.size());
        const double loss = lastBatch_.lossWithSlopes(slopes);
        layers->backward(slopes.data(), {layout(), weights_.tensor().mutable_data_ptr<float>(), true,
                                         gradient_.tensor().mutable_data_ptr<float>()});
        return loss;
    }
    const at::Tensor loss = lossOfBatch(table, rows, logits, lastBatch_);
    // A script may have parameters that it does not use.
    const std::vector<at::Tensor> gradients = torch::autograd::grad({loss}, leaves_, {}, std::nullopt, false, true);
    for (std::size_t i = 0; i < gradients.size(); ++i) {
        gradients[i].defined() ? gradients_[i].copy_(gradients[i]) : gradients_[i].zero_();
    }
    return loss.item<double>();
}

Predictions Problem::predict(const Split& split, const FlatVector& weights) const {
    const auto batchSize = static_cast<std::size_t>(std::clamp<std::int64_t>(network_.cellsAtOnce / rowSize_, 8, 256));
    const c10::NoGradGuard noGradients;
    Predictions result{.classes = lastBatch_.classes, .targetDeviation = scaling_.targetDeviation};
    for (std::size_t first = 0; first < split.size(); first += batchSize) {
        const auto rows = std::span(split.rows).subspan(first, std::min(batchSize, split.size() - first));
        const at::Tensor logits = logitsOf(inputs(*split.table, rows, nullptr), weights, false);
        appendRows(*split.table, rows, logits, scaling_, result);
        if (logits.dim() == 3) {
            lossByCharacter(*split.table, rows, logits, result);
        }
    }
    return result;
}

std::vector<float> startingWeights(const Experiment& experiment, const Layout& layout) {
    return experiment.has(keys::model::init) ? loadWeights(experiment[keys::model::init], layout)
                                             : layout.draw(experiment[keys::seed]);
}

} // namespace paceline
