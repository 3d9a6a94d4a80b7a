#include "learning/models/device_tables.h"

#include <ATen/ops/from_blob.h>

#include <mutex>

namespace paceline {
namespace {

/// Leaves room for the model on the smallest GPUs in use.
constexpr std::size_t mostBytesOnDevice = std::size_t{2} << 30U;

template <typename T>
at::Tensor hostTensorOf(const std::vector<T>& values) {
    return at::from_blob(const_cast<T*>(values.data()), {std::ssize(values)}, c10::CppTypeToScalarType<T>::value);
}

} // namespace

struct DeviceTables::Entry {
    /// Once it has expired, another table may have its address.
    std::weak_ptr<const Table> source;
    DeviceTable copy;
};

void DeviceTables::add(const std::shared_ptr<const Table>& table) {
    if (device_.is_cpu() || std::holds_alternative<Table::Sparse>(table->cells) || find(*table) != nullptr) {
        return;
    }
    std::erase_if(entries_, [](const auto& entry) { return entry.second->source.expired(); });

    static std::mutex mutex;
    static std::vector<std::weak_ptr<const Entry>> all;
    const std::lock_guard lock(mutex);
    std::erase_if(all, [](const auto& entry) { return entry.expired(); });
    const auto* pixels = std::get_if<Table::Pixels>(&table->cells);
    const at::Tensor cells =
        pixels != nullptr ? hostTensorOf(*pixels) : hostTensorOf(std::get<Table::Numbers>(table->cells));
    std::size_t bytes = cells.nbytes() + table->rows() * sizeof(double);
    for (const std::weak_ptr<const Entry>& known : all) {
        if (const auto entry = known.lock(); entry && entry->copy.cells.device() == device_) {
            if (entry->source.lock() == table) {
                entries_[table.get()] = entry;
                return;
            }
            bytes += entry->copy.cells.nbytes() + entry->copy.answers.nbytes();
        }
    }
    if (bytes <= mostBytesOnDevice) {
        const Shape& shape = table->shape;
        const DeviceTable copy{cells.view({-1, shape.height, shape.width, shape.channels}).to(device_),
                               table->isRegression() ? hostTensorOf(table->targets).to(device_, at::kDouble)
                                                     : hostTensorOf(table->labels).to(device_, at::kLong)};
        all.push_back(entries_[table.get()] = std::make_shared<const Entry>(table, copy));
    }
}

const DeviceTable* DeviceTables::find(const Table& table) const {
    const auto found = entries_.find(&table);
    return found == entries_.end() || found->second->source.expired() ? nullptr : &found->second->copy;
}

} // namespace paceline
