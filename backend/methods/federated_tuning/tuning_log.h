#pragma once

#include "learning/job/job.h"
#include "methods/federated_tuning/tuning_client.h"

namespace paceline {

/// The experimenter's copy of the clients' notebooks, for the charts, the results and the checkpoints.
/// The server's side of the algorithm never reads a score from it.
class TuningLog {
public:
    TuningLog(Experiment experiment, std::size_t clients);

    [[nodiscard]] const std::vector<Notebook>& notebooks() const { return notebooks_; }
    /// Takes over what is new in a client's notebook, and sends its points and records.
    void update(int client, const Notebook& notebook, std::int64_t traffic, RunContext& context);
    [[nodiscard]] Json results() const;
    void persist(const Archive& archive);

private:
    void recordTrial(int client, std::size_t index, const Position& at, EventSink& events) const;
    [[nodiscard]] Json reportOf(int client) const;

    Experiment experiment_;
    SearchSpace space_;
    std::vector<Notebook> notebooks_;
    std::int64_t totalSteps_ = 0;
};

} // namespace paceline
