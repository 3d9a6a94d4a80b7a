#include "data/dataset.h"

#include "core/sha256.h"
#include "data/source.h"
#include "data/two_classes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace paceline {
namespace {

void hashTable(Sha256& hash, const Table& table) {
    hash.addAll(std::array{table.shape.height, table.shape.width, table.shape.channels, std::ssize(table.labels)});
    hash.addAll(table.labels);
    for (const auto bytes : table.rawCells()) {
        hash.add(bytes);
    }
}

std::string fingerprintOf(const Source& source) {
    Sha256 hash;
    hashTable(hash, source.train);
    if (source.test) {
        hashTable(hash, *source.test);
    }
    return hash.hex();
}

/// `amount` is a count, or a fraction below 1. Any fraction above 0 gives at least one row.
std::size_t countOfRows(double amount, std::size_t rows) {
    const double count = amount < 1 ? std::round(amount * static_cast<double>(rows)) : amount;
    return static_cast<std::size_t>(amount > 0 ? std::max(count, 1.0) : 0);
}

} // namespace

Split Split::wholeOf(std::shared_ptr<const Table> table) {
    std::vector<RowIndex> rows(table->rows());
    std::iota(rows.begin(), rows.end(), 0);
    return {std::move(table), std::move(rows)};
}

std::vector<std::int32_t> Split::labels() const {
    std::vector<std::int32_t> result(rows.size());
    std::ranges::transform(rows, result.begin(), [this](RowIndex row) { return table->labels[row]; });
    return result;
}

Split splitOff(Split& from, std::size_t count, Random random) {
    Split taken{from.table, {}};
    std::vector<RowIndex> kept;
    // Selection sampling: each row is taken with the probability (still wanted) / (still to see).
    for (std::size_t i = 0; i < from.size(); ++i) {
        (random.below(from.size() - i) < count - taken.size() ? taken.rows : kept).push_back(from.rows[i]);
    }
    from.rows = std::move(kept);
    return taken;
}

Dataset splitSource(Source source, const Experiment& experiment) {
    makeTwoClasses(source, experiment);
    if (std::ranges::adjacent_find(source.train.labels, std::not_equal_to()) == source.train.labels.end()) {
        throw InputError(Text::tr("Every row of “%1” has the same label, so there is nothing to learn.")
                             .arg(experiment.text("data.source")));
    }
    const auto seed = static_cast<std::uint64_t>(experiment.integer("seed"));
    Dataset data{.fingerprint = fingerprintOf(source), .notes = std::move(source.notes)};
    data.train = Split::wholeOf(std::make_shared<const Table>(std::move(source.train)));
    if (source.test) {
        data.test = Split::wholeOf(std::make_shared<const Table>(std::move(*source.test)));
    } else if (experiment.text("method") != "sparse-sgd") { // Its measure is the objective on all the rows.
        data.test = splitOff(data.train, countOfRows(0.1, data.train.size()), Random(seed, "test rows"));
        data.notes.push_back(
            Text::tr("There is no test set, so a tenth of the rows (%1) was split off as one.").arg(data.test.size()));
    }
    const std::size_t validation = countOfRows(experiment.real("data.validation"), data.train.size());
    if (validation >= data.train.size()) {
        throw InputError(Text::tr("data.validation takes %1 of the %2 training rows, which leaves none to train on. "
                                  "Try a fraction such as 0.1.")
                             .arg(validation)
                             .arg(data.train.size()));
    }
    data.validation = splitOff(data.train, validation, Random(seed, "validation rows"));
    return data;
}

Dataset loadDataset(const Experiment& experiment, const ReadProgress& progress) {
    return splitSource(readSource(experiment.text("data.source"), experiment.text("data.test"), progress), experiment);
}

} // namespace paceline
