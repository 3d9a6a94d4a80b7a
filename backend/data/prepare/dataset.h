#pragma once

#include "data/io/input_file.h"
#include "data/table/peers.h"
#include "data/table/table.h"
#include "experiment/experiment.h"

namespace paceline {

struct Scaling;
struct Source;

/// The rows of a run, split three ways.
struct Dataset {
    Split train;
    Split validation;
    Split test;
    /// SHA-256 of the cells and labels that were read, whatever the files' names or compression.
    std::string fingerprint;
    std::vector<Text> notes;
    /// What would make the scores mislead.
    std::vector<Text> warnings;
    /// The training rows of each client, if a column or the files say whose they are, and the scaling of them all.
    std::vector<Split> clients;
    std::shared_ptr<const Scaling> clientScaling;
    /// Above 1 where the clients' rows and labels stay on their ranks: nothing may leave one that rests on fewer rows.
    /// A client that has fewer is left with none.
    std::size_t fewestRows = 1;
    /// Nothing that is stored may depend on the training rows, but through a private run's noisy updates.
    bool isPrivate = false;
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
