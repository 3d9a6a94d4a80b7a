#pragma once

#include "experiment/experiment.h"
#include "experiment/metric.h"
#include "experiment/schema.h"

namespace paceline {

/// What the `step` of a method's points counts.
enum class StepUnit { Batch, Round, Epoch, Evaluation };

/// Whose models a run leaves.
enum class Models { Shared, Clients, SharedAndClients };

/// A result that is shown above a run, and in lists.
struct MainResult {
    /// A key of the results, TABLE.KEY for a nested one, or `traffic` for the bytes in both directions.
    std::string key;
    /// In place of its metric's title.
    Text caption;
    /// It says more than those before it, of runs that all have it.
    bool leads = false;
};

/// A kind of experiment, as all the program but its own job and view knows it. Each is described in
/// methods/NAME/description, without LibTorch.
struct Method {
    std::string name;
    Text label;
    StepUnit step = StepUnit::Batch;

    /// It runs a program of the user's, which has the data and the model, with the [params] table.
    bool runsCommand = false;
    /// It has one model that the schedule steers and the [train] table watches.
    bool isSteered = false;
    /// It trains networks, by the [model] and [optimizer] tables.
    bool trainsNetwork = true;
    /// It deals the rows to clients.
    bool hasClients = false;
    /// Its threads share each batch, where other methods spend them on workers.
    bool sharesBatches = false;
    /// It has a search of its own, over the options whose keys start so.
    std::vector<std::string_view> tunes;
    /// Empty if it can run on several ranks.
    Text whyNotRanks;

    bool learnsRegression = true;
    bool learnsText = true;
    /// A tenth of the rows is held out if the data brings no test rows.
    bool needsTestRows = true;
    Models models = Models::Shared;

    /// Its own table of options, if it has one.
    Section (*section)() = nullptr;
    Overrides overrides;
    /// Those that it brings into the registry of metrics.
    std::vector<Metric> metrics;
    /// The first is the main one. A run has either the accuracies or the scores of a regression.
    std::vector<MainResult> results;
};

/// The registry, in methods/registry.cpp. The first is the default.
const std::vector<Method>& methods();
/// The default for a name that is none.
const Method& methodNamed(std::string_view name);
const Method& methodOf(const Experiment& experiment);

/// The results of a method that trains one shared model: its scores, then `own`, then the time.
std::vector<MainResult> scoresWith(const std::vector<MainResult>& own);

} // namespace paceline
