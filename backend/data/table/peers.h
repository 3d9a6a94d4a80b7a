#pragma once

#include "base/json.h"

#include <functional>
#include <string>
#include <vector>

namespace paceline {

/// The processes that each read a share of the clients' files. By default there is one.
struct Peers {
    int rank = 0;
    int size = 1;
    /// Gives what each process passed, by rank. All of them call it in the same order.
    std::function<std::vector<std::string>(const std::string& own)> exchange;
    /// Nothing that rests on fewer rows is told to another process.
    std::size_t fewestRows = 1;

    [[nodiscard]] bool owns(std::size_t client) const { return static_cast<int>(client % size) == rank; }
    [[nodiscard]] std::vector<Json> gather(const Json& own) const;
    /// What `describe` says of each client, asked of the process that owns it.
    [[nodiscard]] std::vector<Json> gatherByClient(std::size_t clients,
                                                   const std::function<Json(std::size_t client)>& describe) const;
};

} // namespace paceline
