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
    std::vector<MainResult> results = {testAccuracyResult(),
                                       {"validation_accuracy", Text::tr("Validation accuracy"), Unit::Percent},
                                       {"test_r2", Text::tr("Test R²")},
                                       {"test_rmse", Text::tr("Test RMSE")}};
    results.insert(results.end(), own.begin(), own.end());
    results.push_back(timeResult());
    return results;
}

MainResult testAccuracyResult() {
    return {"test_accuracy", Text::tr("Test accuracy"), Unit::Percent};
}

MainResult trafficResult() {
    return {"traffic", Text::tr("Traffic"), Unit::ByteCount};
}

MainResult timeResult() {
    return {"train_seconds", Text::tr("Time"), Unit::Seconds};
}

} // namespace paceline
