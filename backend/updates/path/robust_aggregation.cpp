#include "updates/path/robust_aggregation.h"

#include "base/random.h"
#include "base/vectorised.h"
#include "methods/federated/description/algorithm.h"
#include "updates/path/robust_kernels.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace paceline {
namespace {

Blend medianOf(std::span<const Floats> vectors) {
    return trimmedMean(vectors, (vectors.size() - 1) / 2);
}

/// Blanchard et al. (2017).
Blend multiKrum(std::span<const Floats> vectors, std::size_t hostile) {
    const std::size_t count = vectors.size();
    const std::size_t neighbours = std::min(std::max<std::size_t>(count - hostile, 3) - 2, count - 1);
    std::vector<std::pair<double, std::size_t>> scores;
    for (std::vector<double>& distances : squaredDistances(vectors)) {
        // The nearest is the update itself.
        std::ranges::sort(distances);
        const auto nearest = std::span(distances).first(neighbours + 1);
        scores.emplace_back(std::accumulate(nearest.begin(), nearest.end(), 0.0), scores.size());
    }
    std::ranges::sort(scores);
    Blend mean{Floats(vectors.front().size()), std::vector<double>(count)};
    for (const auto& [score, index] : std::span(scores).first(count - hostile)) {
        mean.shares[index] = 1 / static_cast<double>(count - hostile);
        addScaled(mean.values, vectors[index], mean.shares[index]);
    }
    return mean;
}

PACELINE_VECTORISED double lengthAround(Floats& values, const Floats& centre) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] -= centre[i];
    }
    return std::sqrt(denseDot<double>(values.data(), values.data(), values.size()));
}

/// Karimireddy et al. (2021). Without a `radius` it takes the median distance, which suits any scale of update.
Blend centredClipping(std::span<Floats> vectors, Floats centre, std::optional<double> radius) {
    centre.resize(vectors.front().size());
    std::vector<double> distances;
    for (Floats& vector : vectors) {
        distances.push_back(lengthAround(vector, centre));
    }
    std::vector<double> sorted = distances;
    std::ranges::sort(sorted);
    const double limit = radius.value_or(sorted[(sorted.size() - 1) / 2]);
    Blend mean{std::move(centre), {}};
    for (std::size_t i = 0; i < vectors.size(); ++i) {
        mean.shares.push_back((distances[i] > limit ? limit / distances[i] : 1) / static_cast<double>(vectors.size()));
        addScaled(mean.values, vectors[i], mean.shares.back());
    }
    return mean;
}

class RobustAggregation final : public Aggregation {
public:
    explicit RobustAggregation(const Defence& defence) : defence_(defence) {}

    void add(Update update) override {
        clients_.push_back(update.client);
        changes_.push_back(std::move(update.change));
        buffers_.push_back(std::move(update.buffers));
    }

    std::optional<Aggregate> finish(std::int64_t round) override {
        const std::vector<int> clients = std::exchange(clients_, {});
        if (clients.empty()) {
            return std::nullopt;
        }
        const std::vector<std::vector<std::size_t>> buckets = bucketsOf(clients.size(), round);
        std::vector<Floats> means;
        means.reserve(buckets.size());
        for (const std::vector<std::size_t>& members : buckets) {
            means.push_back(takeMean(members));
        }
        changes_.clear();
        const auto hostile =
            static_cast<std::size_t>(std::ceil(defence_.hostileShare * static_cast<double>(clients.size()) - 1e-9));
        auto [change, shares] = combine(means, std::min(hostile, (means.size() - 1) / 2));
        Aggregate aggregate{static_cast<int>(clients.size()), std::move(change),
                            medianOf(std::exchange(buffers_, {})).values};
        for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket) {
            for (const std::size_t member : buckets[bucket]) {
                aggregate.shares[clients[member]] = shares[bucket] / static_cast<double>(buckets[bucket].size());
            }
        }
        return aggregate;
    }

    void persist(const Archive& archive) override { archive.field("centre", centre_); }

private:
    /// Random groups, whose means differ less than skewed clients do (Karimireddy et al., 2022).
    [[nodiscard]] std::vector<std::vector<std::size_t>> bucketsOf(std::size_t count, std::int64_t round) const {
        std::vector<std::size_t> order(count);
        std::iota(order.begin(), order.end(), 0);
        Random(defence_.seed, "buckets", 0, round).shuffle(order);
        std::vector<std::vector<std::size_t>> buckets((count + defence_.bucketSize - 1) / defence_.bucketSize);
        for (std::size_t i = 0; i < count; ++i) {
            buckets[i % buckets.size()].push_back(order[i]);
        }
        return buckets;
    }

    Floats takeMean(const std::vector<std::size_t>& members) {
        if (members.size() == 1) {
            return std::move(changes_[members.front()]);
        }
        Floats mean(changes_[members.front()].size());
        for (const std::size_t member : members) {
            addScaled(mean, std::exchange(changes_[member], {}), 1 / static_cast<double>(members.size()));
        }
        return mean;
    }

    Blend combine(std::span<Floats> vectors, std::size_t hostile) {
        switch (defence_.rule) {
        case AggregationRule::Median: return medianOf(vectors);
        case AggregationRule::MultiKrum: return multiKrum(vectors, hostile);
        case AggregationRule::CentredClipping: {
            Blend mean = centredClipping(vectors, centre_, defence_.radius);
            centre_ = mean.values;
            return mean;
        }
        default: return trimmedMean(vectors, hostile);
        }
    }

    Defence defence_;
    /// The last aggregate, for centred clipping.
    Floats centre_;
    std::vector<int> clients_;
    std::vector<Floats> changes_;
    std::vector<Floats> buffers_;
};

} // namespace

std::unique_ptr<Aggregation> makeRobustAggregation(const Defence& defence) {
    return std::make_unique<RobustAggregation>(defence);
}

} // namespace paceline
