#pragma once

#include "base/snapshot.h"

#include <cmath>
#include <cstdint>

// What travels in a round. Vectors are raw floats unless they are said to be encoded.
namespace paceline {

inline std::int64_t lengthOf(const SharedBytes& bytes) {
    return bytes ? std::ssize(*bytes) : 0;
}

inline std::int64_t lengthOf(const Snapshot& vectors) {
    std::int64_t length = 0;
    for (const auto& [name, bytes] : vectors) {
        length += lengthOf(bytes);
    }
    return length;
}

/// The server's task for one client.
struct Assignment {
    int client = 0;
    std::int64_t round = 0;
    std::int64_t steps = 0;
    double rate = 0;
    SharedBytes weights;
    /// The algorithm's further vectors.
    Snapshot broadcast;
    /// What the client remembers between rounds. Any worker may serve any client, and a checkpoint must hold it, so it
    /// is lodged with the server. A real client would keep it, so it does not count as traffic.
    Snapshot state;
    bool isHostile = false;

    [[nodiscard]] std::int64_t traffic() const { return lengthOf(weights) + lengthOf(broadcast); }

    void persist(const Archive& archive) {
        archive.field("client", client);
        archive.field("round", round);
        archive.field("steps", steps);
        archive.field("rate", rate);
        archive.field("weights", weights);
        archive.field("broadcast", broadcast);
        archive.field("state", state);
        archive.field("is_hostile", isHostile);
    }
};

/// A client's log of its round.
struct LocalScores {
    double loss = 0;
    double accuracy = 0;
    double validationLoss = 0;
    double validationAccuracy = 0;
    double codingSeconds = 0;

    void persist(const Archive& archive) {
        archive.field("loss", loss);
        archive.field("accuracy", accuracy);
        archive.field("validation_loss", validationLoss);
        archive.field("validation_accuracy", validationAccuracy);
        archive.field("coding_seconds", codingSeconds);
    }

    /// By the names of their metrics.
    [[nodiscard]] std::vector<std::pair<const char*, double>> named(bool withValidation) const {
        std::vector<std::pair<const char*, double>> scores = {{"client_loss", loss},
                                                              {"client_accuracy", accuracy},
                                                              {"client_validation_loss", validationLoss},
                                                              {"client_validation_accuracy", validationAccuracy}};
        scores.resize(withValidation ? 4 : 2);
        // A regression has no accuracy.
        std::erase_if(scores, [this](const auto& score) {
            return std::isnan(accuracy) && std::string_view(score.first).ends_with("accuracy");
        });
        return scores;
    }
};

/// A client's answer to an Assignment.
struct ClientUpdate {
    int client = 0;
    /// The change in the parameters, encoded.
    SharedBytes change;
    SharedBytes buffers;
    /// The algorithm's further vectors, encoded, and a float for each to multiply it by.
    Snapshot vectors;
    Snapshot scales;
    /// The steps, each weighed by how far momentum carries it.
    double effectiveSteps = 1;
    LocalScores scores;
    Snapshot state;

    [[nodiscard]] std::int64_t traffic() const { return lengthOf(change) + lengthOf(buffers) + lengthOf(vectors); }

    void persist(const Archive& archive) {
        archive.field("client", client);
        archive.field("change", change);
        archive.field("buffers", buffers);
        archive.field("vectors", vectors);
        archive.field("scales", scales);
        archive.field("effective_steps", effectiveSteps);
        archive.field("scores", scores);
        archive.field("state", state);
    }
};

/// Asks a client for scores on the rows that it has set aside. It is a measurement, and no part of the traffic.
struct ScoringTask {
    SharedBytes shared;
    /// What the client's own model is made from, with the steps of any fine-tuning. Without weights it has none.
    Assignment personal;
    bool wantsModel = false;

    void persist(const Archive& archive) {
        archive.field("shared", shared);
        archive.field("personal", personal);
        archive.field("wants_model", wantsModel);
    }
};

/// Accuracies, or in a regression root mean squared errors.
struct ClientScore {
    int client = 0;
    double shared = 0;
    double personal = 0;
    SharedBytes model;

    void persist(const Archive& archive) {
        archive.field("client", client);
        archive.field("shared", shared);
        archive.field("personal", personal);
        archive.field("model", model);
    }
};

} // namespace paceline
