#include "methods/federated_tuning/vector_file.h"

#include "base/error.h"
#include "methods/federated_tuning/description/keys.h"

#include <nlohmann/json.hpp>

namespace paceline {
namespace {

constexpr const char* vectorFileName = "vectors.json";
constexpr int vectorFileFormat = 1;
constexpr std::size_t largestVectorFile = std::size_t{64} << 20U;
constexpr std::array meaningKeys = {"tuning.space", "tuning.feature_seed", "tuning.features", "tuning.feature_length",
                                    "tuning.feature_variance"};

SharedVectors vectorsIn(const Json& file, const Path& path, const Experiment& experiment) {
    if (file.at("format").get<int>() > vectorFileFormat) {
        throw InputError(Text::tr("“%1” was written by a newer version of Paceline.").arg(path.string()));
    }
    for (const char* key : meaningKeys) {
        Experiment saved;
        saved.set(key, file.at("settings").at(key).get<std::string>());
        if (saved.value(key) != experiment.value(key)) {
            throw InputError(Text::tr("The vectors in “%1” were made with %2 = %3, but this run has %4. Set it back, "
                                      "or leave tuning.vectors out.")
                                 .arg(path.string())
                                 .arg(key)
                                 .arg(saved.text(key))
                                 .arg(experiment.text(key)));
        }
    }
    SharedVectors vectors;
    for (const Json& entry : file.at("vectors")) {
        const auto& weights = vectors[entry.at("client").get<std::uint16_t>()] =
            entry.at("weights").get<std::vector<double>>();
        if (std::ssize(weights) != experiment[keys::tuning::features]) {
            throw std::length_error("weights");
        }
    }
    return vectors;
}

} // namespace

void saveVectors(const Path& folder, const SharedVectors& vectors, const Experiment& experiment) {
    Json json;
    json["format"] = vectorFileFormat;
    for (const char* key : meaningKeys) {
        json["settings"][key] = experiment.text(key);
    }
    json["vectors"] = Json::array();
    for (const auto& [client, weights] : vectors) {
        json["vectors"].push_back({{"client", client}, {"weights", weights}});
    }
    replaceFile(folder / vectorFileName, toString(json) + "\n");
}

SharedVectors loadVectors(const Experiment& experiment) {
    Path path = experiment[keys::tuning::vectors];
    if (std::filesystem::is_directory(path)) {
        path /= vectorFileName;
    }
    const std::string text = readTextFile(path, largestVectorFile);
    try {
        return vectorsIn(Json::parse(text), path, experiment);
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        throw InputError(
            Text::tr("“%1” is damaged, or is not the vectors.json of a federated-tuning run.").arg(path.string()));
    }
}

} // namespace paceline
