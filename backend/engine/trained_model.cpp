#include "engine/trained_model.h"

#include "base/spelling.h"
#include "data/prepare/preprocessing.h"
#include "engine/methods.h"
#include "engine/weights_check.h"
#include "history/kept_files.h"
#include "history/run_abilities.h"
#include "learning/models/network.h"
#include "learning/models/saved_network.h"
#include "learning/models/state_dict.h"
#include "learning/models/weight_files.h"
#include "methods/federated/description/own_algorithm.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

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

} // namespace

TrainedModel::TrainedModel(const History& history, RunId id, ModelChoice choice)
    : run_(history.run(id)), choice_(choice), experiment_(settingsWithKeptFiles(history, run_)),
      folder_(history.runFolder(id)) {
    if (experiment_.has(keys::data::script) || methodOf(experiment_).runsCommand) {
        throw InputError(Text::tr("Run %1 was trained by a script of its own, which has the weights.").arg(id));
    }
    if (hasOwnClients(experiment_)) {
        throw InputError(Text::tr("The model of run %1 is its script's. The weights are in “%2”.")
                             .arg(id)
                             .arg((folder_ / "final.safetensors").string()));
    }
    if (!hasTrainedModel(run_)) {
        throw InputError(Text::tr("Run %1 has not finished, so it has no trained model yet.")
                             .arg(id)
                             .then(Text::tr("Stopping a run saves its weights too.")));
    }
    if (methodOf(experiment_).models == Models::Clients && !choice.client) {
        throw InputError(Text::tr("Run %1 has a model for each client. Choose one with --client.").arg(id));
    }
    experiment_.unset(keys::device); // The run may be from another machine.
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
    if (experiment_.has(keys::model::file)) {
        tensors = asStateDict(std::move(tensors), layout());
    }
    if (extension == ".safetensors") {
        return exportSafetensors(file, tensors, weights, checkOutput);
    }
    writeStateDict(file, tensors);
    return {};
}

PredictedRows TrainedModel::predict(const std::string& source, const ReadProgress& progress,
                                    const NewRowsExtras& extras) const {
    const Path weights = weightsFile(choice_.client);
    const Json preprocessing = readPreprocessing(folder_ / preprocessingFile);
    Source read = readNewRows(source, experiment_, preprocessing, progress, extras);
    const Split rows = Split::wholeOf(std::make_shared<const Table>(std::move(read.train)));
    useComputeThreadsOf(experiment_);
    const auto own = choice_.client ? nullptr : workOf(experiment_).predict;
    PredictedRows predicted{
        .predictions = own != nullptr ? own(experiment_, rows, [this](auto client) { return weightsFile(client); })
                                      : predictWithNetwork(experiment_, rows, weights),
        .classNames = preprocessing.at("classes"),
        .rowNames = std::move(read.rowNames),
        .notes = std::move(read.notes),
        .header = read.trainingFormat.header,
        .sample = std::move(read.sample),
        .labelColumn = preprocessing.at("reading").at("label")};
    if (rows.table->isRegression()) {
        predicted.restoreUnits(scalingIn(weights));
    }
    predicted.compareWith(read, experiment_);
    return predicted;
}

} // namespace paceline
