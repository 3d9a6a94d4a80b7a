#pragma once

#include "base/snapshot.h"
#include "learning/search/thompson_sampler.h"
#include "methods/federated_tuning/trial_run.h"

namespace paceline {

/// A client's model, trained once more with its best settings, on each split.
struct FinalReport {
    double trainLoss = 0;
    double trainAccuracy = 0;
    double validationLoss = 0;
    double validationAccuracy = 0;
    double testLoss = 0;
    double testAccuracy = 0;
    std::int64_t steps = 0;

    void persist(const Archive& archive) {
        archive.field("train_loss", trainLoss);
        archive.field("train_accuracy", trainAccuracy);
        archive.field("validation_loss", validationLoss);
        archive.field("validation_accuracy", validationAccuracy);
        archive.field("test_loss", testLoss);
        archive.field("test_accuracy", testAccuracy);
        archive.field("steps", steps);
    }
};

/// All that a client knows of its own search. The server's side of the algorithm sees none of it. It travels only
/// between ranks, as the field `notebook`, for the experimenter's charts and checkpoints.
struct Notebook {
    /// The local phase's trials, then those with the others' vectors.
    std::vector<Observation> trials;
    std::vector<TrialResult> results;
    FinalReport report;
    /// Null until the client has finished.
    SharedBytes finalWeights;

    /// The trial with the highest score, or the first if all diverged.
    [[nodiscard]] std::size_t best() const;
    void persist(const Archive& archive, std::size_t dimensions);
};

/// How many trials a client has in each phase.
struct TrialPlan {
    TrialPlan(const Experiment& experiment, int client);

    bool isTarget;
    /// With the first points. 0 for a client with no local phase.
    std::size_t local;
    /// The first points that a target takes over from its local phase, and the trials that follow them.
    std::size_t reused;
    std::size_t federated;
};

/// What the server tells a client. This and the reply to "share" are all that travels.
struct TuningOrder {
    int client = 0;
    std::uint64_t featureSeed = 0;
    /// With "learn": who shared, and their vectors one after another.
    std::vector<int> senders;
    std::vector<double> vectors;

    [[nodiscard]] SharedVectors unpackVectors() const;
    void persist(const Archive& archive);
};

/// The clients' side, which the workers share. One worker at a time serves a client.
struct TuningSite {
    const Ranks& ranks;
    Experiment experiment;
    std::shared_ptr<const Federation> federation;
    Split test;
    std::vector<Notebook> notebooks;
    std::vector<SharedVectors> received;
};

/// Carries out the orders "try", "share", "learn" and "finish".
class TuningWorker final : public TaskHandler {
public:
    explicit TuningWorker(std::shared_ptr<TuningSite> site) : site_(std::move(site)) {}

    Message handle(const Message& task, const Heartbeat& heartbeat) override;

private:
    Message carryOut(const Message& task, const Heartbeat& heartbeat) const;
    void tryNext(int client, const SamplerSettings& settings, const Heartbeat& heartbeat) const;
    void finish(int client, const Heartbeat& heartbeat) const;

    std::shared_ptr<TuningSite> site_;
};

} // namespace paceline
