#include "methods/federated/federation.h"

#include "data/prepare/clients.h"
#include "data/prepare/partition.h"
#include "methods/ensemble/description/keys.h"
#include "methods/federated/description/keys.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace paceline {
namespace {

Split setAside(Split& rows, double share, std::size_t fewest, const Random& random) {
    // Both parts have at least `fewest` rows, or nothing is set aside.
    const auto wanted = static_cast<std::size_t>(std::ceil(share * static_cast<double>(rows.size()) - 1e-9));
    const bool canPart = wanted > 0 && rows.size() >= 2 * fewest;
    return splitOff(rows, canPart ? std::clamp(wanted, fewest, rows.size() - fewest) : 0, random);
}

} // namespace

std::shared_ptr<const Federation> Federation::of(const Experiment& experiment, const Dataset& data) {
    const auto seed = static_cast<std::uint64_t>(experiment[keys::seed]);
    const double proxyShare = experiment.applies(keys::ensemble::proxy) ? experiment[keys::ensemble::proxy] : 0;
    const double validationShare = experiment[keys::federated::clientValidation];
    auto federation = std::make_shared<Federation>();
    federation->scaling = data.clientScaling ? *data.clientScaling : Scaling::fit(data.train);
    federation->names = namesOfClients(data);
    federation->isConfidential = data.fewestRows > 1;
    std::vector<Split> clients = data.clients.empty() ? partition(data.train, experiment) : data.clients;
    for (Split& rows : clients) {
        const std::size_t client = federation->clients.size();
        Split proxy = setAside(rows, proxyShare, data.fewestRows, Random(seed, "proxy rows", client));
        Split validation =
            setAside(rows, validationShare, data.fewestRows, Random(seed, "client validation rows", client));
        federation->clients.push_back({std::move(rows), std::move(validation), std::move(proxy)});
    }
    return federation;
}

void Federation::record(EventSink& events) const {
    Json mix;
    mix["classes"] = isConfidential ? std::vector<std::string>{"*"} : example().classNames;
    for (const ClientRows& client : clients) {
        mix["counts"].push_back(isConfidential ? Json::array({client.train.size()}) : Json(labelCounts(client.train)));
    }
    if (!names.empty()) {
        mix["names"] = names;
    }
    events.record("partition", mix);
}

} // namespace paceline
