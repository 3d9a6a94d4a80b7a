#include "engine/trained_model.h"

#include "core/numbers.h"
#include "core/spelling.h"
#include "data/preprocessing.h"
#include "engine/weights_check.h"
#include "history/kept_files.h"
#include "history/run_abilities.h"
#include "learning/models/device.h"
#include "learning/models/problem.h"
#include "learning/models/state_dict.h"
#include "learning/models/weight_files.h"
#include "methods/ensemble/logit_stack.h"
#include "methods/sparse_sgd/examples.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

Scaling scalingIn(const Path& weights) {
    const auto metadata = readSafetensorsMetadata(weights);
    const auto number = [&metadata](const std::string& key, double usual) {
        return metadata.contains(key) ? parseReal(metadata.at(key)).value_or(usual) : usual;
    };
    const auto numbers = [&](const std::string& key) {
        const Json list = Json::parse(metadata.contains(key) ? metadata.at(key) : "", nullptr, false);
        if (!list.is_array() || list.empty() || !std::ranges::all_of(list, &Json::is_number)) {
            throw errorIn(weights, Text::tr("The file is damaged."));
        }
        return list.get<std::vector<float>>();
    };
    return {numbers("input_mean"), numbers("input_factor"), number("target_mean", 0), number("target_deviation", 1)};
}

/// Returns a note if the scaling had to go into a file of its own.
Text exportSafetensors(const Path& file, const std::vector<NamedTensor>& tensors, const Path& weights,
                       const std::function<void(const Path&)>& checkOutput) {
    auto metadata = readSafetensorsMetadata(weights);
    metadata.erase(sealKey); // The copy is the user's to change.
    std::size_t headerBytes = 1000 * tensors.size();
    for (const auto& [key, value] : metadata) {
        headerBytes += value.size();
    }
    if (headerBytes < largestPortableHeader || !metadata.contains("input_mean")) {
        writeSafetensors(file, tensors, metadata);
        return {};
    }
    const Scaling scaling = scalingIn(weights);
    const Path beside = Path(file).replace_extension(".scaling.safetensors");
    checkOutput(beside);
    metadata.erase("input_mean");
    metadata.erase("input_factor");
    writeSafetensors(beside, {{"input_mean", {std::ssize(scaling.mean)}, scaling.mean},
                              {"input_factor", {std::ssize(scaling.factor)}, scaling.factor}});
    writeSafetensors(file, tensors, metadata);
    return Text::tr("The input scaling is too large for the metadata, so it is in “%1”.").arg(beside.string());
}

std::unique_ptr<Problem> loadProblem(const Experiment& experiment, const Table& example, const Path& weights) {
    auto problem = std::make_unique<Problem>(experiment, example, scalingIn(weights));
    const Scaling& scaling = problem->scaling();
    if (scaling.factor.size() != scaling.mean.size() ||
        (!example.isText && std::ssize(scaling.mean) != example.shape.channels)) {
        throw errorIn(weights, Text::tr("The file is damaged."));
    }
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
    : run_(history.run(id)), choice_(choice), experiment_(settingsWithKeptFiles(history, run_)),
      folder_(history.runFolder(id)) {
    if (experiment_.has("data.script")) {
        throw InputError(Text::tr("Run %1 was trained by a script of its own, which has the weights.").arg(id));
    }
    if (!hasTrainedModel(run_)) {
        throw InputError(Text::tr("Run %1 has not finished, so it has no trained model yet.")
                             .arg(id)
                             .then(Text::tr("Stopping a run saves its weights too.")));
    }
    if (experiment_.text("method") == "federated-tuning" && !choice.client) {
        throw InputError(Text::tr("Run %1 has a model for each client. Choose one with --client.").arg(id));
    }
    experiment_.unset("device"); // The run may be from another machine.
}

const Layout& TrainedModel::layout() const {
    if (!layout_) {
        const Table example = exampleOf(readPreprocessing(folder_ / preprocessingFile));
        layout_ = buildNetwork(experiment_, example.shape, example.outputs(), example.isText).layout;
    }
    return *layout_;
}

Path TrainedModel::weightsFile(std::optional<std::int64_t> client) const {
    const std::string name = choice_.best ? "best.safetensors" : "final.safetensors";
    Path file = client ? folder_ / "clients" / (std::to_string(*client) + "." + name)
                       : folder_ / (isEnsemble() ? "fens." + name : name);
    if (!std::filesystem::exists(file)) {
        throw InputError(Text::tr("Run %1 has no such model: “%2” does not exist.")
                             .arg(run_.id)
                             .arg(file.string())
                             .then(run_.status == Status::Stopped
                                       ? Text::tr("The run is stopped, and may not have come that far.")
                                       : Text()));
    }
    requireIntactWeights(run_, folder_, file, [this]() -> const Layout& { return layout(); });
    return file;
}

Text TrainedModel::exportTo(const Path& file, const std::function<void(const Path&)>& checkOutput) const {
    if (isEnsemble()) {
        throw InputError(Text::tr("Run %1 has a model for each client. Choose one with --client.").arg(run_.id));
    }
    const Path weights = weightsFile(choice_.client);
    const std::string extension = lowercase(file.extension().string());
    if (extension != ".safetensors" && extension != ".pt" && extension != ".pth") {
        throw InputError(
            Text::tr("“%1” must end in .safetensors, or in .pt for a PyTorch state dict.").arg(file.string()));
    }
    std::vector<NamedTensor> tensors = readSafetensors(weights);
    if (experiment_.has("model.file")) {
        tensors = asStateDict(std::move(tensors), layout());
    }
    if (extension == ".safetensors") {
        return exportSafetensors(file, tensors, weights, checkOutput);
    }
    writeStateDict(file, tensors);
    return {};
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
    const Json preprocessing = readPreprocessing(folder_ / preprocessingFile);
    Source read = readNewRows(source, experiment_, preprocessing, progress);
    const Split rows = Split::wholeOf(std::make_shared<const Table>(std::move(read.train)));
    useComputeThreads(static_cast<int>(experiment_.text("method") == "train" ? experiment_.integer("threads") : 1));
    return {experiment_.text("method") == "sparse-sgd" ? predictLinearly(rows, weights)
            : isEnsemble()                             ? predictTogether(rows)
                                                       : predictWithNetwork(experiment_, rows, weights),
            preprocessing.at("classes"), std::move(read.rowNames), std::move(read.notes)};
}

} // namespace paceline
