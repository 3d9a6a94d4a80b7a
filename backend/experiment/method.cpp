#include "experiment/method.h"

#include <algorithm>

namespace paceline {

const Method& methodNamed(std::string_view name) {
    const auto found = std::ranges::find(methods(), name, &Method::name);
    return found == methods().end() ? methods().front() : *found;
}

const Method& methodOf(const Experiment& experiment) {
    return methodNamed(experiment[keys::method]);
}

std::vector<MainResult> scoresWith(const std::vector<MainResult>& own) {
    std::vector<MainResult> results = {{"test_accuracy"}, {"validation_accuracy"}, {"test_r2"}, {"test_rmse"}};
    results.insert(results.end(), own.begin(), own.end());
    results.push_back({"train_seconds"});
    return results;
}

} // namespace paceline
