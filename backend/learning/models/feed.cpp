#include "learning/models/feed.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/tensor.h>

namespace paceline {

Feed::Feed(const Scaling& scaling, Augmentation augmentation, c10::Device device)
    : scaling_(scaling), augmentation_(augmentation), device_(device), tables_(device) {
    if (!device.is_cpu()) {
        mean_ = at::tensor(scaling.mean, at::kFloat).to(device);
        factor_ = at::tensor(scaling.factor, at::kFloat).to(device);
    }
}

void Feed::write(const Table& table, std::span<const RowIndex> rows, Random* draws, float* cells) const {
    for (const RowIndex row : rows) {
        const std::span<float> own(cells, table.shape.size());
        table.copyRow(row, cells);
        if (draws != nullptr && augmentation_.isActive()) {
            augmentation_.apply(own, table.shape, *draws);
        }
        if (!table.isText) { // A prompt may be shorter than the training rows.
            scaling_.apply(own);
        }
        cells += own.size();
    }
}

void Feed::setAnswers(const Table& table, std::span<const RowIndex> rows, Predictions& predictions) const {
    predictions.labels.clear();
    predictions.targets.clear();
    for (const RowIndex row : rows) {
        predictions.labels.push_back(table.labels[row]);
        if (table.isRegression()) {
            predictions.targets.push_back(
                static_cast<float>((table.targets[row] - scaling_.targetMean) / scaling_.targetDeviation));
        }
    }
}

Batch Feed::batch(const Table& table, std::span<const RowIndex> rows, Random* draws) const {
    const DeviceTable* const copy = tables_.find(table);
    const Batch result = copy != nullptr ? gather(*copy, table, rows, draws) : upload(table, rows, draws);
    return {result.inputs.permute({0, 3, 1, 2}), result.answers};
}

at::Tensor Feed::staging(at::IntArrayRef sizes, at::ScalarType type) const {
    return at::empty(sizes, at::dtype(type).pinned_memory(!device_.is_cpu()));
}

Batch Feed::upload(const Table& table, std::span<const RowIndex> rows, Random* draws) const {
    const Shape& shape = table.shape;
    const at::Tensor cells = staging({std::ssize(rows), shape.height, shape.width, shape.channels}, at::kFloat);
    write(table, rows, draws, cells.mutable_data_ptr<float>());
    Predictions truth;
    setAnswers(table, rows, truth);
    const at::Tensor answers = staging({std::ssize(rows)}, table.isRegression() ? at::kFloat : at::kLong);
    if (table.isRegression()) {
        std::ranges::copy(truth.targets, answers.mutable_data_ptr<float>());
    } else {
        std::ranges::copy(truth.labels, answers.mutable_data_ptr<std::int64_t>());
    }
    return {cells.to(device_, true), answers.to(device_, true)};
}

Batch Feed::gather(const DeviceTable& copy, const Table& table, std::span<const RowIndex> rows, Random* draws) const {
    const std::int64_t height = table.shape.height;
    const std::int64_t width = table.shape.width;
    const bool augments = draws != nullptr && augmentation_.isActive();
    // For each row its number, then where each of its lines and columns comes from. One past the last is black.
    at::Tensor orders = staging({std::ssize(rows), 1 + (augments ? height + width : 0)}, at::kLong);
    auto* out = orders.mutable_data_ptr<std::int64_t>();
    const auto within = [](std::int64_t place, std::int64_t size) { return place >= 0 && place < size ? place : size; };
    for (const RowIndex row : rows) {
        *out++ = row;
        if (augments) {
            const auto [down, right, mirrored] = augmentation_.draw(*draws);
            for (std::int64_t y = 0; y < height; ++y) {
                *out++ = within(y - down, height);
            }
            for (std::int64_t x = 0; x < width; ++x) {
                *out++ = within((mirrored ? width - 1 - x : x) - right, width);
            }
        }
    }
    orders = orders.to(device_, true);
    const at::Tensor numbers = orders.select(1, 0);
    at::Tensor cells = copy.cells.index_select(0, numbers);
    if (augments) {
        const std::int64_t channels = table.shape.channels;
        const at::Tensor lines = orders.narrow(1, 1, height).view({-1, height, 1, 1});
        const at::Tensor columns = orders.narrow(1, 1 + height, width).view({-1, 1, width, 1});
        cells = at::constant_pad_nd(cells, {0, 0, 0, 1, 0, 1})
                    .gather(1, lines.expand({-1, height, width + 1, channels}))
                    .gather(2, columns.expand({-1, height, width, channels}));
    }
    cells = cells.to(at::kFloat);
    at::Tensor answers = copy.answers.index_select(0, numbers);
    if (table.isRegression()) {
        answers = answers.sub_(scaling_.targetMean).div_(scaling_.targetDeviation).to(at::kFloat);
    }
    return {table.isText ? cells : cells.sub_(mean_).mul_(factor_), answers};
}

} // namespace paceline
