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

} // namespace

Problem::Problem(const Experiment& experiment, const Split& trainingRows, Scaling scaling)
    : table_(trainingRows.table), scaling_(std::move(scaling)),
      augmentation_{experiment.integer("data.crop"), experiment.flag("data.flip")},
      network_(buildNetwork(experiment, table_->shape, static_cast<int>(table_->classNames.size()))),
      device_(resolveDevice(experiment.text("device"))),
      weights_(at::zeros({layout().weightCount()}, at::device(c10::Device(device_)))),
      parameters_(weights_.slice(0, layout().parameterCount())), gradient_(parameters_.zerosLike()),
      tensors_(tensorsIn(weights_)) {
    if (augmentation_.isActive() && !table_->shape.isImage()) {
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

double Problem::computeGradient(std::span<const RowIndex> rows, Random augmentationDraws) {
    const at::Tensor labels = at::empty({std::ssize(rows)}, at::kLong);
    std::ranges::transform(rows, labels.mutable_data_ptr<std::int64_t>(),
                           [this](RowIndex row) { return table_->labels[row]; });
    const at::Tensor logits = network_.forward(inputs(*table_, rows, &augmentationDraws), {tensors_, true});
    const at::Tensor loss = at::cross_entropy_loss(logits, labels.to(logits.device()));
    const std::vector<at::Tensor> gradients = torch::autograd::grad({loss}, leaves_);
    for (std::size_t i = 0; i < gradients.size(); ++i) {
        gradients_[i].copy_(gradients[i]);
    }
    return loss.item<double>();
}

Predictions Problem::predict(const Split& split, const FlatVector& weights) const {
    // Enough rows for efficient products, and few enough for the activations to stay near the cache.
    const auto batchSize =
        static_cast<std::size_t>(std::clamp<std::int64_t>(200'000 / split.table->shape.size(), 8, 256));
    const c10::NoGradGuard noGradients;
    const std::vector<at::Tensor> tensors = tensorsIn(weights);
    Predictions result{static_cast<int>(table_->classNames.size()), {}, split.labels()};
    for (std::size_t first = 0; first < split.size(); first += batchSize) {
        const auto rows = std::span(split.rows).subspan(first, std::min(batchSize, split.size() - first));
        const at::Tensor logits =
            network_.forward(inputs(*split.table, rows, nullptr), {tensors, false}).cpu().contiguous();
        const auto* values = logits.const_data_ptr<float>();
        result.logits.insert(result.logits.end(), values, values + logits.numel());
    }
    return result;
}

std::vector<float> startingWeights(const Experiment& experiment, const Layout& layout) {
    return experiment.has("model.init") ? loadWeights(experiment.text("model.init"), layout)
                                        : layout.draw(experiment.integer("seed"));
}

} // namespace paceline
