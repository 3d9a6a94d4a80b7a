#include "data/table.h"

#include "core/option.h"

#include <algorithm>
#include <map>

namespace paceline {

std::string Shape::str() const {
    return (isImage() ? std::to_string(height) + "×" + std::to_string(width) + "×" : "") + std::to_string(channels);
}

void Table::copyRow(RowIndex row, float* out) const {
    std::visit([&](const auto& values) { std::copy_n(values.data() + row * shape.size(), shape.size(), out); }, cells);
}

std::vector<std::span<const std::byte>> Table::rawCells() const {
    return {std::visit([](const auto& values) { return std::as_bytes(std::span(values)); }, cells)};
}

bool Table::setLabels(std::span<const float> values) {
    std::map<float, std::int32_t> classes;
    for (const float value : values) {
        if (classes.try_emplace(value).second && classes.size() > mostClasses) {
            return false;
        }
    }
    classNames.clear();
    for (auto& [value, index] : classes) {
        index = static_cast<std::int32_t>(classNames.size());
        classNames.push_back(formatValue(double{value}));
    }
    labels.resize(values.size());
    std::ranges::transform(values, labels.begin(), [&classes](float value) { return classes.at(value); });
    return true;
}

void shareClasses(Table& train, Table& test) {
    std::vector<std::int32_t> renumbered;
    for (const std::string& name : test.classNames) {
        const auto index = std::ranges::find(train.classNames, name) - train.classNames.begin();
        if (index == std::ssize(train.classNames)) {
            train.classNames.push_back(name);
        }
        renumbered.push_back(static_cast<std::int32_t>(index));
    }
    for (std::int32_t& label : test.labels) {
        label = renumbered[label];
    }
    test.classNames = train.classNames;
}

} // namespace paceline
