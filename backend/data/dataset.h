#pragma once

#include "base/random.h"
#include "data/input_file.h"
#include "data/peers.h"
#include "data/table.h"
#include "experiment/experiment.h"

#include <memory>

namespace paceline {

struct Scaling;
struct Source;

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
    /// The training rows of each client, if a column or the files say whose they are, and the scaling of them all.
    std::vector<Split> clients;
    std::shared_ptr<const Scaling> clientScaling;
    /// Above 1 where the clients' rows and labels stay on their ranks: nothing may leave one that rests on fewer rows.
    /// A client that has fewer is left with none.
    std::size_t fewestRows = 1;
    /// What it takes to prepare new rows as these were, as JSON. See docs/formats.md.
    std::string preprocessing;

    [[nodiscard]] const Shape& shape() const { return train.table->shape; }
    [[nodiscard]] bool isRegression() const { return train.table->isRegression(); }
    /// 0 in a regression.
    [[nodiscard]] int classes() const { return isRegression() ? 0 : train.table->outputs(); }
    /// In the order of the model's outputs. They mean nothing in a regression.
    [[nodiscard]] const std::vector<std::string>& classNames() const { return train.table->classNames; }
};

/// Splits `source` as data.validation and the seed say. Throws InputError if too few rows would be left.
Dataset splitSource(Source source, const Experiment& experiment);
/// With federated.partition = files, each of the peers reads only its own clients' files.
Dataset loadDataset(const Experiment& experiment, const ReadProgress& progress = {}, const Peers& peers = {});

} // namespace paceline
