#include "data/table/peers.h"

#include <nlohmann/json.hpp>

namespace paceline {

std::vector<Json> Peers::gather(const Json& own) const {
    std::vector<Json> all;
    if (size == 1) {
        all.push_back(own);
        return all;
    }
    for (const std::string& text : exchange(toString(own))) {
        all.push_back(Json::parse(text));
    }
    return all;
}

std::vector<Json> Peers::gatherByClient(std::size_t clients, const std::function<Json(std::size_t)>& describe) const {
    Json own = Json::array();
    for (std::size_t client = rank; client < clients; client += size) {
        own.push_back(describe(client));
    }
    std::vector<Json> byRank = gather(own);
    std::vector<Json> byClient;
    byClient.reserve(clients);
    for (std::size_t client = 0; client < clients; ++client) {
        byClient.push_back(std::move(byRank[client % size].at(client / size)));
    }
    return byClient;
}

} // namespace paceline
