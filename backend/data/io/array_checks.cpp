#include "data/io/array_checks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace paceline {

std::int64_t checkedCount(const InputFile& file, const std::vector<std::int64_t>& sizes) {
    if (sizes.empty() || std::ranges::count(sizes, 0) > 0) {
        throw file.error(Text::tr("The file has no rows."));
    }
    // As a double, which no claim can overflow.
    const double rowSize = std::accumulate(sizes.begin() + 1, sizes.end(), 1.0, [](double product, std::int64_t size) {
        return product * static_cast<double>(size);
    });
    if (sizes[0] > mostRows || rowSize > mostFeatures) {
        throw file.error(Text::tr("The header claims %1 rows of %2 numbers; the limits are %3 and %4.")
                             .arg(sizes[0])
                             .arg(rowSize)
                             .arg(mostRows)
                             .arg(mostFeatures));
    }
    return sizes[0] * static_cast<std::int64_t>(rowSize);
}

void checkFinite(const InputFile& file, const Table::Numbers& values, std::int64_t rows) {
    const auto bad = std::ranges::find_if(values, [](float value) { return !std::isfinite(value); });
    if (bad != values.end()) {
        throw file.error(Text::tr("Row %1 holds a number that is not finite.")
                             .arg((bad - values.begin()) / (std::ssize(values) / rows) + 1));
    }
}

bool looksLikeIdx(std::string_view head) {
    // Two zeros, the type, and the number of sizes.
    return head.size() >= 4 && head[0] == 0 && head[1] == 0 && head[2] >= 8 && head[2] <= 14 && head[2] != 10 &&
           head[3] >= 1 && head[3] <= 4;
}

bool looksLikeNumpy(std::string_view head) {
    return head.starts_with("\x93NUMPY");
}

} // namespace paceline
