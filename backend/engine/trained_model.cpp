#include "engine/trained_model.h"

#include "core/numbers.h"
#include "core/spelling.h"
#include "data/preprocessing.h"
#include "history/kept_files.h"
#include "history/run_abilities.h"
#include "models/device.h"
#include "models/problem.h"
#include "models/state_dict.h"
#include "models/weight_files.h"
#include "training/ensemble/logit_stack.h"
#include "training/sparse/examples.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

constexpr std::size_t largestPreprocessing = std::size_t{1} << 30U;

Scaling scalingIn(const Path& weights) {
    const auto metadata = readSafetensorsMetadata(weights);
    const auto number = [&metadata](const std::string& key, double usual) {
        return metadata.contains(key) ? parseReal(metadata.at(key)).value_or(usual) : usual;
    };
    return {Json::parse(metadata.at("input_mean")), Json::parse(metadata.at("input_factor")), number("target_mean", 0),
            number("target_deviation", 1)};
}

std::unique_ptr<Problem> loadProblem(const Experiment& experiment, const Table& example, const Path& weights) {
    auto problem = std::make_unique<Problem>(experiment, example, scalingIn(weights));
    problem->weights().assign(loadWeights(weights, problem->layout()));
    return problem;
}

Predictions predictWithNetwork(const Experiment& experiment, const Split& rows, const Path& weights) {
    const auto problem = loadProblem(experiment, *rows.table, weights);
    Predictions predictions = problem->predict(rows);
    const Scaling& scaling = problem->scaling();
    for (float& logit : predictions.logits) {
        logit = static_cast<float>(scaling.targetMean + scaling.targetDeviation * logit);
    }
    return predictions;
}

/// The model of sparse-sgd: one weight for each feature, and for images their mean.
Predictions predictLinearly(const Split& rows, const Path& weights) {
    const std::vector<NamedTensor> tensors = readSafetensors(weights);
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

TrainedModel::TrainedModel(const History& history, RunId id, ModelChoice choice)
    : id_(id), choice_(choice), experiment_(settingsWithKeptFiles(history, history.run(id))),
      folder_(history.runFolder(id)) {
    if (experiment_.has("data.script")) {
        throw InputError(Text::tr("Run %1 was trained by a script of its own, which has the weights.").arg(id));
    }
    if (!hasTrainedModel(history.run(id))) {
        throw InputError(
            Text::tr("Run %1 has not finished, so it has no trained model yet.")
                .arg(id)
                .then(followsOneRate(history.run(id)) ? Text::tr("Stopping a run saves its weights too.") : Text()));
    }
    if (experiment_.text("method") == "federated-tuning" && !choice.client) {
        throw InputError(Text::tr("Run %1 has a model for each client. Choose one with --client.").arg(id));
    }
    experiment_.unset("device"); // The run may be from another machine.
}

Path TrainedModel::weightsFile(std::optional<std::int64_t> client) const {
    const std::string name = choice_.best ? "best.safetensors" : "final.safetensors";
    Path file = client ? folder_ / "clients" / (std::to_string(*client) + "." + name)
                       : folder_ / (isEnsemble() ? "fens." + name : name);
    if (!std::filesystem::exists(file)) {
        throw InputError(Text::tr("Run %1 has no such model: “%2” does not exist.").arg(id_).arg(file.string()));
    }
    return file;
}

void TrainedModel::exportTo(const Path& file) const {
    if (isEnsemble()) {
        throw InputError(Text::tr("Run %1 has a model for each client. Choose one with --client.").arg(id_));
    }
    const Path weights = weightsFile(choice_.client);
    const std::string extension = lowercase(file.extension().string());
    if (extension == ".safetensors") {
        const std::vector<NamedTensor> tensors = readSafetensors(weights);
        writeSafetensors(file, tensors, readSafetensorsMetadata(weights));
    } else if (extension == ".pt" || extension == ".pth") {
        writeStateDict(file, readSafetensors(weights));
    } else {
        throw InputError(
            Text::tr("“%1” must end in .safetensors, or in .pt for a PyTorch state dict.").arg(file.string()));
    }
}

Predictions TrainedModel::predictTogether(const Split& rows) const {
    const Path aggregator = weightsFile(std::nullopt);
    const Integers firstLayer = readSafetensors(aggregator).at(0).shape;
    const std::int64_t clients = firstLayer.at(1) / rows.table->outputs();
    LogitStack stack(rows, clients);
    for (std::int64_t client = 0; client < clients; ++client) {
        stack.add(*loadProblem(experiment_, *rows.table, weightsFile(client)));
    }
    const Experiment settings =
        Experiment().with({{"model.kind", std::string("mlp")}, {"model.hidden", Integers{firstLayer.at(0)}}});
    return predictWithNetwork(settings, stack.stacked(), aggregator);
}

PredictedRows TrainedModel::predict(const std::string& source, const ReadProgress& progress) const {
    const Path weights = weightsFile(choice_.client);
    const Json preprocessing =
        Json::parse(readTextFile(folder_ / preprocessingFile, largestPreprocessing), nullptr, false);
    if (!preprocessing.is_object()) {
        throw errorIn(folder_ / preprocessingFile, Text::tr("The file is damaged."));
    }
    Source read = readNewRows(source, experiment_, preprocessing, progress);
    const Split rows = Split::wholeOf(std::make_shared<const Table>(std::move(read.train)));
    useComputeThreads(static_cast<int>(experiment_.text("method") == "train" ? experiment_.integer("threads") : 1));
    return {experiment_.text("method") == "sparse-sgd" ? predictLinearly(rows, weights)
            : isEnsemble()                             ? predictTogether(rows)
                                                       : predictWithNetwork(experiment_, rows, weights),
            preprocessing.at("classes"), std::move(read.rowNames), std::move(read.notes)};
}

} // namespace paceline
