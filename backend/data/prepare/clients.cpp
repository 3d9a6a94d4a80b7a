#include "data/prepare/clients.h"

#include "base/sha256.h"
#include "base/wording.h"
#include "data/prepare/partition.h"
#include "data/prepare/scaling.h"
#include "data/table/labels.h"
#include "methods/federated/description/keys.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace paceline {
namespace {

std::string hashOfRows(const Split& rows) {
    const Table& table = *rows.table;
    Sha256 hash;
    std::vector<double> targets;
    std::vector<float> cells(table.shape.size() + 1);
    for (const RowIndex row : rows.rows) {
        table.copyRow(row, cells.data());
        cells.back() =
            static_cast<float>(table.isRegression() ? targets.emplace_back(table.targets[row]) : table.labels[row]);
        hash.addAll(cells);
    }
    hashTargets(hash, targets, false);
    return hash.hex();
}

} // namespace

std::vector<Split> rowsByClient(const Split& rows) {
    std::vector<Split> clients(rows.table->clientNames.size(), {rows.table, {}});
    for (const RowIndex row : rows.rows) {
        clients[rows.table->clients[row]].rows.push_back(row);
    }
    return clients;
}

std::vector<std::string> namesOfClients(const Dataset& data) {
    const std::vector<std::string>& all = data.train.table->clientNames;
    if (data.clients.size() == all.size()) {
        return all;
    }
    // Those with no training row have been left out.
    std::vector<std::string> names;
    names.reserve(data.clients.size());
    for (const Split& rows : data.clients) {
        names.push_back(rows.empty() || rows.table->clients.empty() ? ""
                                                                    : all.at(rows.table->clients[rows.rows.front()]));
    }
    return names;
}

Scaling gatherScaling(const std::vector<Split>& clients, const Peers& peers) {
    Moments all;
    const std::vector<Json> told = peers.gatherByClient(
        clients.size(), [&](std::size_t i) { return clients[i].empty() ? Json() : Moments::of(clients[i]).toJson(); });
    for (const Json& own : told) {
        if (!own.is_null()) {
            all.add(Moments::fromJson(own));
        }
    }
    return all.scaling(*clients.front().table);
}

std::vector<std::string> gatherClients(Dataset& data, const Peers& peers) {
    const std::vector<Json> facts = peers.gatherByClient(data.clients.size(), [&data](std::size_t i) {
        // Where the labels stay on their ranks, all rows count as the first class.
        const Split& rows = data.clients[i];
        return Json{{"hash", hashOfRows(rows)},
                    {"labels", data.fewestRows > 1 ? Json::array({rows.size()}) : Json(labelCounts(rows))}};
    });
    const Table& own = *data.train.table;
    const auto standIn = std::make_shared<Table>(
        Table{.shape = own.shape, .classNames = own.classNames, .clientNames = own.clientNames, .isText = own.isText});
    if (!std::holds_alternative<Table::Pixels>(own.cells)) {
        standIn->cells = Table::Numbers();
    }
    std::vector<std::string> hashes;
    for (std::size_t client = 0; client < facts.size(); ++client) {
        hashes.push_back(facts[client]["hash"]);
        const std::size_t first = standIn->rows();
        for (std::int32_t label = 0; const Json& count : facts[client]["labels"]) {
            standIn->labels.insert(standIn->labels.end(), count.get<std::size_t>(), label++);
        }
        if (!peers.owns(client)) {
            data.clients[client] = {standIn, std::vector<RowIndex>(standIn->rows() - first)};
            std::iota(data.clients[client].rows.begin(), data.clients[client].rows.end(), first);
        }
    }
    standIn->targets.resize(own.isRegression() ? standIn->rows() : 0);
    if (peers.size > 1) {
        data.train = Split::wholeOf(standIn);
    }
    return hashes;
}

Experiment withClientsOf(const Dataset& data, const Experiment& experiment) {
    if (data.clients.empty()) {
        return experiment;
    }
    const std::int64_t count = std::ssize(data.clients);
    if (const std::int64_t most = experiment[keys::federated::clients];
        count > most && !experiment.given().contains("federated.clients")) {
        throw InputError(Text::tr("The data has %1 clients, but this method takes at most %2.").arg(count).arg(most));
    }
    Experiment settled = experiment.with({{"federated.clients", count}});
    if (!settled.has(keys::federated::clientsPerRound)) {
        settled.set(keys::federated::clientsPerRound, count);
    }
    for (const Objection& objection : settled.objections()) {
        throw InputError(Plural::tr("The data has %n client(s).", nullptr, count).then(objection.text));
    }
    return settled;
}

} // namespace paceline
