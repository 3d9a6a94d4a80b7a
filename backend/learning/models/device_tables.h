#pragma once

#include "data/table/table.h"

#include <ATen/core/Tensor.h>

#include <map>

namespace paceline {

struct DeviceTable {
    /// Rows × height × width × channels, as compact as the table has them.
    at::Tensor cells;
    /// The labels, or the targets as doubles.
    at::Tensor answers;
};

/// Copies of tables on a GPU. All of a process's models share them, and up to 2 GiB of them are kept.
class DeviceTables {
public:
    explicit DeviceTables(c10::Device device) : device_(device) {}

    /// Does nothing on the CPU, for a sparse table, or if there is no room.
    void add(const std::shared_ptr<const Table>& table);
    [[nodiscard]] const DeviceTable* find(const Table& table) const;

private:
    struct Entry;

    c10::Device device_;
    std::map<const Table*, std::shared_ptr<const Entry>> entries_;
};

} // namespace paceline
