#pragma once

#include "data/prepare/augmentation.h"
#include "data/prepare/scaling.h"
#include "learning/models/device_tables.h"
#include "learning/models/predictions.h"

namespace paceline {

struct Batch {
    /// Rows × channels × height × width.
    at::Tensor inputs;
    /// Each row's class, or in a regression its standardised target.
    at::Tensor answers;
};

/// Turns a table's rows into a model's input. Rows are augmented if there are `draws`.
class Feed {
public:
    Feed(const Scaling& scaling, Augmentation augmentation, c10::Device device);

    /// On the host, channels-last.
    void write(const Table& table, std::span<const RowIndex> rows, Random* draws, float* cells) const;
    /// Sets the labels and the targets.
    void setAnswers(const Table& table, std::span<const RowIndex> rows, Predictions& predictions) const;

    /// Has batch() take this table's rows from a copy on the device, if there is room for one.
    void keepOnDevice(const std::shared_ptr<const Table>& table) { tables_.add(table); }
    /// On the device, without waiting for it.
    [[nodiscard]] Batch batch(const Table& table, std::span<const RowIndex> rows, Random* draws) const;

private:
    [[nodiscard]] Batch upload(const Table& table, std::span<const RowIndex> rows, Random* draws) const;
    [[nodiscard]] Batch gather(const DeviceTable& copy, const Table& table, std::span<const RowIndex> rows,
                               Random* draws) const;
    /// Pinned, so that it can be uploaded while the device works.
    [[nodiscard]] at::Tensor staging(at::IntArrayRef sizes, at::ScalarType type) const;

    const Scaling& scaling_;
    Augmentation augmentation_;
    c10::Device device_;
    DeviceTables tables_;
    /// The scaling's, on a device other than the CPU.
    at::Tensor mean_;
    at::Tensor factor_;
};

} // namespace paceline
