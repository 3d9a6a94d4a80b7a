#pragma once

#include "base/json.h"
#include "base/text.h"
#include "data/table/table.h"

namespace paceline {

/// Turns a spreadsheet's columns into features. A missing number becomes the mean, and a column of words a feature for
/// each category, of which a missing or unknown word sets none.
class ColumnEncoding {
public:
    /// What fit() needs to know of some training rows: sums and counts, but no row. A word that fewer than
    /// `fewestRows` have counts as missing.
    static Json tally(const Split& rows, std::size_t fewestRows = 1);
    /// Says in `notes` what it does. Throws InputError if no feature is left.
    static ColumnEncoding fit(const std::vector<Column>& columns, const std::vector<Json>& tallies,
                              std::vector<Text>& notes);

    /// The table must have every column by name.
    void apply(Table& table, std::vector<Text>& notes) const;

    [[nodiscard]] Json toJson() const;
    static ColumnEncoding fromJson(const Json& json);

private:
    struct Entry {
        std::string name;
        float fill = 0;
        /// Empty for a column of numbers.
        std::vector<std::string> categories;
        /// What the reader has done, for whoever encodes rows without it.
        double origin = 0;
        bool holdsDates = false;
    };

    std::vector<Entry> entries_;
};

} // namespace paceline
