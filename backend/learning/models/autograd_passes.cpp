#include "learning/models/device.h"
#include "learning/models/passes.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/cross_entropy_loss.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/mse_loss.h>
#include <ATen/ops/stack.h>
#include <c10/core/GradMode.h>
#include <torch/csrc/autograd/autograd.h>

#include <cmath>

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

/// The mean loss, and the share of right answers. Logits for each character are held against the next one.
std::pair<at::Tensor, at::Tensor> judge(at::Tensor logits, const Batch& batch) {
    at::Tensor answers = batch.answers;
    if (answers.is_floating_point()) {
        const at::Tensor loss = at::mse_loss(logits, answers.unsqueeze(1));
        return {loss, loss.new_full({}, NAN)};
    }
    if (logits.dim() == 3) {
        answers = at::cat({batch.inputs.flatten(1).slice(1, 1).to(at::kLong), answers.unsqueeze(1)}, 1).flatten();
        logits = logits.flatten(0, 1);
    }
    const auto [highest, predicted] = logits.detach().max(1);
    return {at::cross_entropy_loss(logits, answers),
            predicted.eq(answers).logical_and_(highest.eq(highest)).mean(at::kFloat)}; // A NaN is never right.
}

class AutogradPasses final : public Passes {
public:
    explicit AutogradPasses(const Parts& parts) : parts_(parts), tensors_(tensorsIn(parts.weights)) {
        for (std::size_t i = 0; i < tensors_.size(); ++i) {
            if (const Slot& slot = parts.network.layout.slots()[i]; !slot.isBuffer) {
                leaves_.push_back(tensors_[i].requires_grad_());
                gradients_.push_back(viewOf(parts.gradient.tensor(), slot.offset, slot));
            }
        }
    }

    void train(const Table& table, std::span<const RowIndex> rows, Random draws, bool goesBack) override {
        const c10::AutoGradMode mode(goesBack);
        const Batch batch = parts_.feed.batch(table, rows, &draws);
        const at::Tensor logits = forward(batch, {tensors_, true, draws.next()});
        if (!goesBack) {
            return;
        }
        const auto [loss, accuracy] = judge(logits, batch);
        // A script may have parameters that it does not use.
        const std::vector<at::Tensor> gradients = torch::autograd::grad({loss}, leaves_, {}, std::nullopt, false, true);
        for (std::size_t i = 0; i < gradients.size(); ++i) {
            gradients[i].defined() ? gradients_[i].copy_(gradients[i]) : gradients_[i].zero_();
        }
        scores_.insert(scores_.end(), {loss.detach(), accuracy});
        rowCounts_.push_back(std::ssize(rows));
    }

    std::vector<BatchScore> takeScores() override {
        const std::vector<float> numbers = scores_.empty() ? std::vector<float>() : fetch(at::stack(scores_));
        std::vector<BatchScore> scores;
        scores.reserve(rowCounts_.size());
        for (std::size_t i = 0; i < rowCounts_.size(); ++i) {
            scores.push_back({numbers[2 * i], rowCounts_[i], static_cast<double>(rowCounts_[i]) * numbers[2 * i + 1]});
        }
        scores_.clear();
        rowCounts_.clear();
        return scores;
    }

    void predict(const Split& split, std::size_t rowsAtOnce, const FlatVector& weights, Predictions& result) override {
        const c10::NoGradGuard noGradients;
        const std::vector<at::Tensor> tensors = &weights == &parts_.weights ? tensors_ : tensorsIn(weights);
        const at::Tensor all = weights.tensor().new_empty({std::ssize(split.rows), result.classes});
        at::Tensor totals;
        for (std::size_t first = 0; first < split.size(); first += rowsAtOnce) {
            const auto rows = std::span(split.rows).subspan(first, std::min(rowsAtOnce, split.size() - first));
            const Batch batch = parts_.feed.batch(*split.table, rows, nullptr);
            const at::Tensor logits = forward(batch, {tensors, false});
            all.narrow(0, static_cast<std::int64_t>(first), std::ssize(rows))
                .copy_(logits.dim() == 3 ? logits.select(1, -1) : logits);
            if (logits.dim() == 3) {
                const auto [loss, accuracy] = judge(logits, batch);
                const at::Tensor own =
                    at::stack({loss, accuracy, loss.new_ones({})}).to(at::kDouble).mul_(batch.inputs.numel());
                totals = totals.defined() ? totals.add_(own) : own;
            }
        }
        result.logits = fetch(all);
        if (totals.defined()) {
            totals = totals.cpu();
            const auto* sums = totals.const_data_ptr<double>();
            result.everyCharacter = {sums[0], sums[1], sums[2]};
        }
    }

private:
    static std::vector<float> fetch(const at::Tensor& numbers) { return FlatVector(numbers.flatten()).toHost(); }

    [[nodiscard]] std::vector<at::Tensor> tensorsIn(const FlatVector& flat) const {
        std::vector<at::Tensor> tensors;
        for (const Slot& slot : parts_.network.layout.slots()) {
            tensors.push_back(viewOf(flat.tensor(), parts_.network.layout.start(slot), slot));
        }
        return tensors;
    }

    [[nodiscard]] at::Tensor forward(const Batch& batch, const Pass& pass) const {
        printWarningsOnce();
        const Layer& layers = parts_.network.layers;
        return batch.inputs.is_cpu() ? layers.general(batch.inputs, pass) : forwardAligned(layers, batch.inputs, pass);
    }

    Parts parts_;
    /// Views of the weights, one a slot; those of them that are parameters; and the matching views of the gradient.
    std::vector<at::Tensor> tensors_;
    std::vector<at::Tensor> leaves_;
    std::vector<at::Tensor> gradients_;
    /// The loss and the accuracy of each batch since takeScores(), still on the device.
    std::vector<at::Tensor> scores_;
    std::vector<std::int64_t> rowCounts_;
};

} // namespace

std::unique_ptr<Passes> autogradPasses(const Passes::Parts& parts) {
    return std::make_unique<AutogradPasses>(parts);
}

} // namespace paceline
