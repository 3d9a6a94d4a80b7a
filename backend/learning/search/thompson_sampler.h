#pragma once

#include "experiment/experiment.h"
#include "methods/federated_tuning/description/keys.h"

#include <map>
#include <span>

namespace paceline {

/// Where a trial's point came from, if not from the vector of the client with that number.
enum Proposer : int { RandomPoint = -1, OwnDraw = -2, OthersTogether = -3 };

/// A point of the unit cube with its score. Higher is better; a score that is not finite means that the trial diverged.
struct Observation {
    std::vector<double> point;
    double score = 0;
    int proposer = RandomPoint;
};

/// The weight vectors that clients have shared, by client.
using SharedVectors = std::map<int, std::vector<double>>;

/// The [tuning] table's part in a proposal. The schema explains each value.
struct SamplerSettings {
    explicit SamplerSettings(const Experiment& experiment);

    std::uint64_t seed;
    std::int64_t dimensions;
    Sharing sharing = Sharing::Prior;
    std::uint64_t featureSeed;
    std::int64_t features;
    double featureLength;
    double featureVariance;
    double featureNoise;
    std::int64_t initialPoints;
    std::int64_t ownFeatures;
    double length;
    double variance;
    double noise;
    double exploration;
    std::int64_t refitEvery;
    std::int64_t candidates;
};

/// One participant in federated Thompson sampling (Dai et al., NeurIPS 2020), or with no vectors of others, in the
/// ordinary kind. It keeps no state: a proposal follows from the observations so far.
class ThompsonSampler {
public:
    ThompsonSampler(const SamplerSettings& settings, int client, SharedVectors others = {});

    /// The next point to try, with no score yet. `number` counts the client's trials, and decides the random draws.
    [[nodiscard]] Observation propose(std::span<const Observation> observations, std::int64_t number) const;
    /// The one thing that a client shares: a draw of the weights of the shared features.
    [[nodiscard]] std::vector<double> summarise(std::span<const Observation> observations) const;

private:
    SamplerSettings settings_;
    int client_;
    SharedVectors others_;
};

/// Scores centred and scaled. A diverged trial counts as the worst, and no bad one swamps the differences among the
/// good.
std::vector<double> standardisedScores(std::span<const Observation> observations);

} // namespace paceline
