#pragma once

#include "data/prepare/dataset.h"
#include "engine/predicted_rows.h"
#include "experiment/method.h"
#include "history/history.h"
#include "learning/models/layout.h"

namespace paceline {

struct NewRowsExtras;

/// Which of a run's models is meant.
struct ModelChoice {
    /// The one with the best validation score, instead of the final one.
    bool best = false;
    /// In an ensemble or federated tuning, a client's own.
    std::optional<std::int64_t> client;
};

/// The weights that a finished or stopped run left, with its preprocessing. Every refusal is an InputError.
class TrainedModel {
public:
    TrainedModel(const History& history, RunId id, ModelChoice choice);

    /// As safetensors or as a PyTorch state dict, whichever the file's extension says. Any further file is first
    /// passed to `checkOutput`, and named in the note that is returned.
    [[nodiscard]] Text exportTo(const Path& file, const std::function<void(const Path&)>& checkOutput) const;
    [[nodiscard]] PredictedRows predict(const std::string& source, const ReadProgress& progress,
                                        const NewRowsExtras& extras) const;

private:
    [[nodiscard]] bool isEnsemble() const {
        return methodOf(experiment_).models == Models::SharedAndClients && !choice_.client;
    }
    [[nodiscard]] const Layout& layout() const;
    /// Throws if it is missing or damaged.
    [[nodiscard]] Path weightsFile(std::optional<std::int64_t> client) const;

    RunRecord run_;
    ModelChoice choice_;
    Experiment experiment_;
    Path folder_;
    mutable std::optional<Layout> layout_;
};

} // namespace paceline
