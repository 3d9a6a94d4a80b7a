#pragma once

#include "core/experiment.h"
#include "core/random.h"
#include "data/source.h"

#include <memory>

namespace paceline {

/// Some rows of a table.
struct Split {
    std::shared_ptr<const Table> table;
    std::vector<RowIndex> rows;

    static Split wholeOf(std::shared_ptr<const Table> table);

    [[nodiscard]] std::size_t size() const { return rows.size(); }
    [[nodiscard]] bool empty() const { return rows.empty(); }
    [[nodiscard]] std::vector<std::int32_t> labels() const;
};

/// Moves `count` random rows of `from` into the result. Both keep their order.
Split splitOff(Split& from, std::size_t count, Random random);

/// The rows of a run, split three ways.
struct Dataset {
    Split train;
    Split validation;
    Split test;
    /// SHA-256 of the cells and labels that were read, whatever the files' names or compression.
    std::string fingerprint;
    std::vector<Text> notes;

    [[nodiscard]] const Shape& shape() const { return train.table->shape; }
    [[nodiscard]] int classes() const { return static_cast<int>(train.table->classNames.size()); }
};

/// Splits `source` as data.validation and the seed say. Throws InputError if too few rows would be left.
Dataset splitSource(Source source, const Experiment& experiment);
Dataset loadDataset(const Experiment& experiment, const ReadProgress& progress = {});

} // namespace paceline
