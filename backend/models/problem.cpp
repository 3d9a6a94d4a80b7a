#include "models/problem.h"

#include "models/device.h"
#include "models/weight_files.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/empty.h>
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
        s.size() == 4 ? numbers.view({s[0], s[2], s[3], s[1]}).permute({0, 3, 1, 2}) : numbers.view(s);
    // Detached from `flat`, so that autograd takes neither a step nor a buffer's update for a change to the others.
    return view.variable_data();
}

void appendLogits(const at::Tensor& logits, Predictions& predictions) {
    const at::Tensor host = logits.cpu().contiguous();
    const auto* values = host.const_data_ptr<float>();
    predictions.logits.insert(predictions.logits.end(), values, values + host.numel());
}

} // namespace

Problem::Problem(const Experiment& experiment, const Table& example, Scaling scaling)
    : rowSize_(example.shape.size()), lastBatch_{static_cast<int>(example.classNames.size())},
      scaling_(std::move(scaling)), augmentation_{experiment.integer("data.crop"), experiment.flag("data.flip")},
      network_(buildNetwork(experiment, example.shape, lastBatch_.classes)),
      device_(resolveDevice(experiment.text("device"))),
      weights_(at::zeros({layout().weightCount()}, at::device(c10::Device(device_)))),
      parameters_(weights_.slice(0, layout().parameterCount())), gradient_(parameters_.zerosLike()),
      tensors_(tensorsIn(weights_)) {
    if (augmentation_.isActive() && !example.shape.isImage()) {
        throw InputError(Text::tr("data.crop and data.flip need images, but the rows are plain features."));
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
        scaling_.apply(cells);
    }
    return batch.to(weights_.tensor().device()).permute({0, 3, 1, 2});
}

double Problem::computeGradient(const Table& table, std::span<const RowIndex> rows, Random augmentationDraws) {
    const at::Tensor labels = at::empty({std::ssize(rows)}, at::kLong);
    lastBatch_.labels.resize(rows.size());
    std::ranges::transform(rows, lastBatch_.labels.begin(), [&table](RowIndex row) { return table.labels[row]; });
    std::ranges::copy(lastBatch_.labels, labels.mutable_data_ptr<std::int64_t>());
    const at::Tensor logits = network_.forward(inputs(table, rows, &augmentationDraws), {tensors_, true});
    const at::Tensor loss = at::cross_entropy_loss(logits, labels.to(logits.device()));
    const std::vector<at::Tensor> gradients = torch::autograd::grad({loss}, leaves_);
    for (std::size_t i = 0; i < gradients.size(); ++i) {
        gradients_[i].copy_(gradients[i]);
    }
    lastBatch_.logits.clear();
    appendLogits(logits, lastBatch_);
    return loss.item<double>();
}

Predictions Problem::predict(const Split& split, const FlatVector& weights) const {
    // Enough rows for efficient products, and few enough for the activations to stay near the cache.
    const auto batchSize = static_cast<std::size_t>(std::clamp<std::int64_t>(200'000 / rowSize_, 8, 256));
    const c10::NoGradGuard noGradients;
    const std::vector<at::Tensor> tensors = tensorsIn(weights);
    Predictions result{lastBatch_.classes, {}, split.labels()};
    for (std::size_t first = 0; first < split.size(); first += batchSize) {
        const auto rows = std::span(split.rows).subspan(first, std::min(batchSize, split.size() - first));
        appendLogits(network_.forward(inputs(*split.table, rows, nullptr), {tensors, false}), result);
    }
    return result;
}

std::vector<float> startingWeights(const Experiment& experiment, const Layout& layout) {
    return experiment.has("model.init") ? loadWeights(experiment.text("model.init"), layout)
                                        : layout.draw(experiment.integer("seed"));
}

} // namespace paceline
