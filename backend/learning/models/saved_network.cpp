#include "learning/models/saved_network.h"

#include "base/numbers.h"
#include "base/safetensors.h"
#include "data/io/input_file.h"
#include "learning/models/weight_files.h"

#include <nlohmann/json.hpp>

namespace paceline {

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
    return loadProblem(experiment, *rows.table, weights)->predict(rows);
}

} // namespace paceline
