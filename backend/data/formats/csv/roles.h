#pragma once

#include "data/formats/csv/header.h"

namespace paceline::csv {

/// What each column of a spreadsheet is for.
struct Roles {
    /// In the order of the training file.
    std::vector<std::size_t> features;
    std::optional<std::size_t> label;
    std::optional<std::size_t> client;
    /// By column.
    std::vector<bool> isCategorical;
    std::vector<bool> isKept;
    std::vector<Text> notes;

    /// Throws InputError for a name that is no column's.
    static Roles of(const Path& file, const Header& header, const ReadOptions& options);
};

} // namespace paceline::csv
