#pragma once

#include "data/formats/sheet/header.h"

namespace paceline::sheet {

/// What each column of a spreadsheet is for.
struct Roles {
    /// In the order of the training file.
    std::vector<std::size_t> features;
    /// How each of them was read there. Empty for the training file itself.
    std::vector<ColumnFormat> trained;
    std::optional<std::size_t> label;
    bool isLabelGuessed = false;
    /// The label of rows that are to be predicted.
    std::optional<std::size_t> truth;
    std::optional<std::size_t> client;
    std::optional<std::size_t> group;
    /// By column. One that is kept is not left out as an identifier or as free text.
    std::vector<bool> isCategorical;
    std::vector<bool> isKept;
    std::vector<Text> notes;

    /// Throws InputError for a name that is no column's.
    static Roles of(const Sheet& sheet, const Header& header, const ReadOptions& options);
};

} // namespace paceline::sheet
