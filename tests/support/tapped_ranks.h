#pragma once

#include "transport/ranks.h"

#include <functional>

namespace paceline::test {

/// One process, in which each end of a transport is replaced by what `wrap` makes of it, if that is set.
class TappedRanks final : public Ranks {
public:
    std::vector<std::unique_ptr<Transport>> connect(const std::string& name, const std::vector<int>& homes) override {
        auto ends = Ranks::connect(name, homes);
        for (std::size_t i = 0; wrap && i < ends.size(); ++i) {
            ends[i] = wrap(std::move(ends[i]));
        }
        return ends;
    }

    std::function<std::unique_ptr<Transport>(std::unique_ptr<Transport>)> wrap;
};

} // namespace paceline::test
