#include "base/safetensors.h"
#include "data/prepare/scaling.h"
#include "learning/job/method_work.h"
#include "methods/sparse_sgd/description/keys.h"
#include "methods/sparse_sgd/examples.h"
#include "methods/sparse_sgd/sparse_job.h"
#include "updates/compression/compression.h"

namespace paceline {
namespace {

std::unique_ptr<Job> makeSparseJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                   Ranks& /*ranks*/) {
    return std::make_unique<SparseJob>(experiment, data);
}

void estimateSparse(RunEstimate& run) {
    const double threads = run.experiment.number(keys::threads);
    const double ofThread = 1 + (Compression::of(run.experiment).usesMemory() ? 3 : 0) + (threads > 1 ? 1 : 0);
    // The weights twice and the estimate, in doubles; then the solver's twelve such vectors, or a checkpoint.
    const double copies = 4 + (run.experiment[keys::sparse::findOptimum] ? 24 : 3);
    run.demand.memory(copies * run.copy(), widthOfRows(run.data.shape()));
    run.demand.memory(threads * ofThread * run.copy(), run.withWidth(run.setting({"threads"})));
    run.demand.threads(threads - 1, run.setting({"threads"}));
}

/// The model has one weight for each feature, and for images their mean.
Predictions predictLinearly(const Experiment& /*experiment*/, const Split& rows, const WeightsFile& weights) {
    const std::vector<NamedTensor> tensors = readSafetensors(weights(std::nullopt));
    const std::vector<float>& weight = tensors.at(0).values;
    const sparse::Examples examples(rows, tensors.size() > 1 ? tensors[1].values : std::vector<float>());
    Predictions predictions{.classes = 2, .labels = rows.labels()};
    for (const sparse::Example& example : examples.rows()) {
        double score = 0;
        for (std::uint32_t i = 0; i < example.size; ++i) {
            score += double{example.values[i]} * weight[example.columns != nullptr ? example.columns[i] : i];
        }
        predictions.logits.insert(predictions.logits.end(), {0, static_cast<float>(score)});
    }
    return predictions;
}

} // namespace

MethodWork sparseSgdWork() {
    return {makeSparseJob, estimateSparse, predictLinearly};
}

} // namespace paceline
