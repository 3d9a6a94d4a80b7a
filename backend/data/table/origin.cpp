#include "data/table/origin.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace paceline {

double originOf(const std::vector<double>& values, std::size_t fewest) {
    if (values.size() < fewest) {
        return 0;
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double size = std::abs(lowest);
    const double spread = highest > lowest ? highest - lowest : (size >= 0x1p24 ? 1e-6 * size : 0);
    const bool isNeeded = spread > 0 && size > 1e4 * spread && size <= std::numeric_limits<float>::max();
    // A round number, which is no row's.
    const double step = isNeeded ? std::pow(10, std::ceil(std::log10(10 * spread))) : 0;
    return isNeeded ? std::round(lowest / step) * step : 0;
}

} // namespace paceline
