#pragma once

#include "methods/federated/messages.h"

#include <array>

// What travels in a one-shot ensemble, beside the rounds of FENS.
namespace paceline {

/// Each client sends two models: its last, and its best on its own validation rows.
enum ModelSet { FinalModels, BestModels, ModelSets };
constexpr std::array<const char*, ModelSets> modelSetNames = {"final", "best"};

struct TrainAlone {
    int client = 0;
    std::int64_t steps = 0;
    /// Null if the client draws its own.
    SharedBytes weights;

    void persist(const Archive& archive) {
        archive.field("client", client);
        archive.field("steps", steps);
        archive.field("weights", weights);
    }
};

struct EpochLog {
    std::int64_t step = 0;
    LocalScores scores;

    void persist(const Archive& archive) {
        archive.field("step", step);
        archive.field("scores", scores);
    }
};

struct TrainedClient {
    std::array<SharedBytes, ModelSets> models;
    /// For weighted_averaging: the training rows of each class, as 64-bit integers.
    SharedBytes labelCounts;
    /// For the rules that pool the proxy rows, and never for FENS: the cells as bytes or floats, and 32-bit labels.
    SharedBytes proxyCells;
    SharedBytes proxyLabels;
    std::vector<EpochLog> epochs;

    void persist(const Archive& archive) {
        for (const ModelSet set : {FinalModels, BestModels}) {
            archive.field(modelSetNames[set], models[set]);
        }
        archive.field("label_counts", labelCounts);
        archive.field("proxy_cells", proxyCells);
        archive.field("proxy_labels", proxyLabels);
        archive.field("epochs", epochs);
    }
};

/// Has a client run every model on its proxy rows and keep the logits. The reply is empty.
struct StackLogits {
    int client = 0;
    std::vector<SharedBytes> models;

    void persist(const Archive& archive) {
        std::size_t count = models.size();
        archive.field("client", client);
        archive.field("count", count);
        models.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            archive.field(std::to_string(i), models[i]);
        }
    }
};

} // namespace paceline
