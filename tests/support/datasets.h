#pragma once

#include "data/prepare/dataset.h"
#include "data/prepare/source.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

// Data as tests compare it.
namespace paceline::test {

using Names = std::vector<std::string>;
using Rows = std::vector<std::vector<float>>;

inline Rows rowsOf(const Split& split) {
    Rows rows;
    for (const RowIndex row : split.rows) {
        split.table->copyRow(row, rows.emplace_back(split.table->shape.size()).data());
    }
    return rows;
}

inline Rows rowsOf(const Table& table) {
    return rowsOf(Split::wholeOf(std::make_shared<Table>(table)));
}

inline Names labelsOf(const Split& split) {
    Names names;
    for (const std::int32_t label : split.labels()) {
        names.push_back(split.table->classNames[label]);
    }
    return names;
}

inline Names labelsOf(const Table& table) {
    return labelsOf(Split::wholeOf(std::make_shared<Table>(table)));
}

inline std::string textOf(const std::vector<Text>& notes) {
    std::string text;
    for (const Text& note : notes) {
        text += note.str() + "\n";
    }
    return text;
}

inline Source readWith(const Path& source, const Names& settings = {}) {
    const Experiment experiment = experimentWith(settings);
    return readSource(source, experiment[keys::data::test], ReadOptions::of(experiment));
}

} // namespace paceline::test
