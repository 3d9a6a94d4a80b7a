#include "methods/ensemble/fens_bundles.h"

#include <algorithm>

namespace paceline {

std::vector<Split> bundleClients(const Split& pooled, const std::vector<std::size_t>& counts, std::size_t batchSize) {
    std::vector<Split> bundles;
    auto next = pooled.rows.begin();
    for (const std::size_t count : counts) {
        auto bundle = std::ranges::find_if(bundles, [&](const Split& one) { return one.size() + count <= batchSize; });
        if (bundle == bundles.end() && count > 0) {
            bundle = bundles.insert(bundles.end(), {pooled.table, {}});
        }
        for (std::size_t row = 0; row < count; ++row) {
            bundle->rows.push_back(*next++);
        }
    }
    return bundles;
}

} // namespace paceline
