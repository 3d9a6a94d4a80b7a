#include "methods/federated/federation.h"

#include "base/spelling.h"
#include "data/prepare/clients.h"
#include "data/prepare/partition.h"
#include "methods/ensemble/description/keys.h"
#include "methods/federated/description/attack.h"
#include "methods/federated/description/keys.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace paceline {
namespace {

Split setAside(Split& rows, double share, std::size_t fewest, const Random& random) {
    // Both parts have at least `fewest` rows, or nothing is set aside.
    const auto wanted = static_cast<std::size_t>(std::ceil(share * static_cast<double>(rows.size()) - 1e-9));
    const bool canPart = wanted > 0 && rows.size() >= 2 * fewest;
    return splitOff(rows, canPart ? std::clamp(wanted, fewest, rows.size() - fewest) : 0, random);
}

std::shared_ptr<const Table> withFlippedLabels(const Table& table, const Scaling& scaling) {
    if (table.isText) {
        throw InputError(Text::tr("attack.kind label-flip needs labels, but a text has only its own characters."));
    }
    auto flipped = std::make_shared<Table>(table);
    for (std::int32_t& label : flipped->labels) {
        label = static_cast<std::int32_t>(table.classNames.size()) - 1 - label;
    }
    for (auto& target : flipped->targets) {
        target = 2 * scaling.targetMean - target;
    }
    return flipped;
}

void chooseHostile(Federation& federation, const Experiment& experiment) {
    std::vector<std::size_t> order(federation.clients.size());
    std::iota(order.begin(), order.end(), 0);
    Random(experiment[keys::seed], "hostile clients").shuffle(order);
    const bool flipsLabels = Attack::of(experiment).kind == AttackKind::LabelFlip;
    std::map<std::shared_ptr<const Table>, std::shared_ptr<const Table>> flipped;
    for (const std::size_t client : std::span(order).first(hostileCount(experiment))) {
        ClientRows& rows = federation.clients[client];
        rows.isHostile = true;
        if (flipsLabels) {
            auto& table = flipped[rows.train.table];
            rows.train.table = table = table ? table : withFlippedLabels(*rows.train.table, federation.scaling);
        }
    }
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
    chooseHostile(*federation, experiment);
    return federation;
}

std::vector<bool> Federation::hostility() const {
    std::vector<bool> flags;
    std::ranges::transform(clients, std::back_inserter(flags), &ClientRows::isHostile);
    return flags;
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
    std::vector<std::string> hostile;
    for (std::size_t client = 0; client < clients.size(); ++client) {
        if (clients[client].isHostile) {
            mix["hostile"].push_back(client);
            hostile.push_back(names.empty() ? std::to_string(client) : names[client]);
        }
    }
    if (!hostile.empty()) {
        events.log(LogLevel::Info, Text::tr("These clients are hostile: %1.").arg(joined(hostile, ", ")));
    }
    events.record("partition", mix);
}

} // namespace paceline
