#pragma once

#include <optional>
#include <string>
#include <vector>

namespace paceline::sheet {

/// What is known of a column of whole numbers.
struct WholeNumbers {
    std::string name;
    bool isFirst = false;
    /// Its cell in the header is empty.
    bool isNameless = false;
    /// The first number, if each is one more than the last.
    std::optional<double> countsFrom;
};

/// Whether it is called as row numbers are, or counts as they do.
bool numbersRows(const WholeNumbers& column);
/// Whether it could be another identifier, so that identifiesRows() is worth asking.
bool mayIdentifyRows(const WholeNumbers& column);
/// Whether nearly each row has a value of its own under a name such as patient_id; or, beside a label of classes,
/// the first column only ever rises. Such a column tells where a row stood in the file, and so often its class.
bool identifiesRows(const WholeNumbers& column, std::vector<float> values, bool hasClasses);

} // namespace paceline::sheet
