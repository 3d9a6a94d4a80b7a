#include "training/federated/federation.h"

#include "data/partition.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace paceline {
namespace {

Split setAside(Split& rows, double share, const Random& random) {
    const auto wanted = static_cast<std::size_t>(std::ceil(share * static_cast<double>(rows.size()) - 1e-9));
    return splitOff(rows, std::min(wanted, rows.size() - 1), random);
}

} // namespace

std::shared_ptr<const Federation> Federation::of(const Experiment& experiment, const Dataset& data) {
    const auto seed = static_cast<std::uint64_t>(experiment.integer("seed"));
    const double proxyShare = experiment.applies("ensemble.proxy") ? experiment.real("ensemble.proxy") : 0;
    const double validationShare = experiment.real("federated.client_validation");
    auto federation = std::make_shared<Federation>();
    federation->scaling = data.clientScaling ? *data.clientScaling : Scaling::fit(data.train);
    std::vector<Split> clients = data.clients.empty() ? partition(data.train, experiment) : data.clients;
    for (Split& rows : clients) {
        const std::size_t client = federation->clients.size();
        Split proxy = setAside(rows, proxyShare, Random(seed, "proxy rows", client));
        Split validation = setAside(rows, validationShare, Random(seed, "client validation rows", client));
        federation->clients.push_back({std::move(rows), std::move(validation), std::move(proxy)});
    }
    return federation;
}

void Federation::record(EventSink& events) const {
    Json mix;
    mix["classes"] = example().classNames;
    for (const ClientRows& client : clients) {
        mix["counts"].push_back(labelCounts(client.train));
    }
    events.record("partition", mix);
}

} // namespace paceline
