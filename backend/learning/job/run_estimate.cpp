#include "learning/job/run_estimate.h"

#include "base/spelling.h"
#include "data/prepare/scaling.h"
#include "experiment/options/sections.h"
#include "methods/federated/description/keys.h"

#include <cmath>

namespace paceline {

Text RunEstimate::setting(std::initializer_list<const char*> keys) const {
    std::vector<std::string> parts;
    for (const char* key : keys) {
        parts.push_back(std::string(key) + " = " + experiment.text(key));
    }
    return Text::plain(joined(parts, ", "));
}

Text RunEstimate::withModel(const char* key) const {
    return Text::tr("%1, with a model of %2 weights").arg(setting({key})).arg(weights);
}

Text RunEstimate::withWidth(const Text& cause) const {
    return Text::tr("%1, on %2").arg(cause).arg(widthOfRows(data.shape()));
}

void RunEstimate::addNetworks(double workers, double copies, const char* key) {
    // The weights, their gradient, the best ones, and a checkpoint's.
    demand.memory(4 * copy(), Text::tr("a model of %1 weights, on %2").arg(weights).arg(widthOfRows(data.shape())));
    const double clients = hasClients(experiment) ? experiment.number(keys::federated::clients) : 1;
    const double batch = std::min(experiment.number(keys::optimizer::batchSize),
                                  std::ceil(static_cast<double>(data.train.size()) / clients));
    demand.memory(workers * copies * copy(), withModel(key));
    demand.memory(workers * batch * static_cast<double>(data.shape().size()) * sizeof(float),
                  withWidth(setting({"optimizer.batch_size"})));
}

void RunEstimate::addClientWorkers(double clients) {
    const double workers = std::min(experiment.number(keys::threads), clients);
    addNetworks(workers, 5, "threads");
    demand.threads(workers, setting({"threads"}));
}

} // namespace paceline
