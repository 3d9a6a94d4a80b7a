#include "updates/path/aggregation.h"

#include "base/vectorised.h"
#include "updates/compression/entry.h"

#include <algorithm>
#include <utility>

namespace paceline {
namespace {

PACELINE_VECTORISED bool allFinite(const Floats& values) {
    // Counted, not searched for, so that the loop vectorises.
    int count = 0;
    for (const float value : values) {
        count += magnitudeOf(value) >= infiniteMagnitude ? 1 : 0;
    }
    return count == 0;
}

PACELINE_VECTORISED void accumulate(Floats& sum, const Floats& values, double scale) {
    sum.resize(values.size());
    const auto factor = static_cast<float>(scale);
    for (std::size_t i = 0; i < values.size(); ++i) {
        sum[i] += factor * values[i];
    }
}

class WeightedMean final : public Aggregation {
public:
    explicit WeightedMean(bool perStep) : perStep_(perStep) {}

    void add(Update update) override {
        const double steps = perStep_ ? update.effectiveSteps : 1;
        accumulate(sum_.change, update.change, update.weight / steps);
        accumulate(sum_.buffers, update.buffers, update.weight);
        for (const auto& [name, values] : update.vectors) {
            accumulate(sum_.sums[name], values, 1);
        }
        ++sum_.clients;
        sum_.shares[update.client] += update.weight;
        steps_ += update.weight * steps;
        weight_ += update.weight;
    }

    std::optional<Aggregate> finish(std::int64_t /*round*/) override {
        Aggregate mean = std::exchange(sum_, {});
        for (auto& [client, share] : mean.shares) {
            share /= weight_;
        }
        const auto total = static_cast<float>(std::exchange(weight_, 0));
        const auto steps = static_cast<float>(std::exchange(steps_, 0));
        if (total == 0) {
            return std::nullopt;
        }
        const float scale = steps / total / total;
        std::ranges::transform(mean.change, mean.change.begin(), [scale](float sum) { return scale * sum; });
        std::ranges::transform(mean.buffers, mean.buffers.begin(), [total](float sum) { return sum / total; });
        return mean;
    }

private:
    bool perStep_;
    Aggregate sum_;
    double steps_ = 0;
    double weight_ = 0;
};

} // namespace

std::unique_ptr<Aggregation> makeWeightedMean(bool perStep) {
    return std::make_unique<WeightedMean>(perStep);
}

bool isFinite(const Update& update) {
    return allFinite(update.change) && allFinite(update.buffers) &&
           std::ranges::all_of(update.vectors, [](const auto& named) { return allFinite(named.second); });
}

} // namespace paceline
