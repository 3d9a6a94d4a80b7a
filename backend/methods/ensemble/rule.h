#pragma once

#include "base/snapshot.h"
#include "data/prepare/dataset.h"
#include "experiment/experiment.h"
#include "learning/models/predictions.h"

namespace paceline {

class Problem;
class Ranks;
class WorkerPool;

/// How the clients' logits become one prediction. Every Split here is a LogitStack's.
class Rule {
public:
    /// What learning has cost so far.
    struct Cost {
        std::int64_t steps = 0;
        std::int64_t bytesUp = 0;
        std::int64_t bytesDown = 0;

        void persist(const Archive& archive) {
            archive.field("steps", steps);
            archive.field("bytes_up", bytesUp);
            archive.field("bytes_down", bytesDown);
        }
    };

    virtual ~Rule() = default;

    [[nodiscard]] virtual Predictions predict(const Split& stacked) const = 0;

    // For the rules that are networks.
    /// Learns for a moment. False once there is nothing left to learn.
    virtual bool learn() { return false; }
    [[nodiscard]] virtual const Problem* network() const { return nullptr; }
    [[nodiscard]] virtual Cost cost() const { return {}; }
    virtual void persist(const Archive& /*archive*/) {}
};

std::unique_ptr<Rule> makeAveraging(std::size_t clients, std::size_t classes);
/// Class c of client k weighs k's share of all training rows of class c.
std::unique_ptr<Rule> makeWeightedAveraging(const std::vector<std::vector<std::int64_t>>& labelCounts);
std::unique_ptr<Rule> makeVoting(const Split& proxy);
std::unique_ptr<Rule> makeLinearRule(const Experiment& experiment, const Split& proxy);
std::unique_ptr<Rule> makeNeuralRule(const Experiment& experiment, const Split& proxy);
/// Trains the aggregator federatedly, on each client's own stacked proxy rows.
/// Of another rank's stack it needs only the width and the number of rows.
std::unique_ptr<Rule> makeFens(const Experiment& experiment, const std::vector<Split>& clientStacks,
                               std::shared_ptr<WorkerPool> workers);
/// The same with stacks that are bundles of the rows of so many `clients`, all at the server. It counts their traffic.
std::unique_ptr<Rule> makeBundledFens(const Experiment& experiment, const std::vector<Split>& bundles,
                                      std::int64_t clients, std::shared_ptr<WorkerPool> workers);
/// The workers for every makeFens() of a run. They train on whatever `clientStacks` holds at the time.
std::shared_ptr<WorkerPool> makeFensWorkers(const Experiment& experiment,
                                            const std::shared_ptr<const std::vector<Split>>& clientStacks,
                                            Ranks& ranks);

} // namespace paceline
