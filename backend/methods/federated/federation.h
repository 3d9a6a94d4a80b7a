#pragma once

#include "base/events.h"
#include "data/prepare/dataset.h"
#include "data/prepare/scaling.h"

namespace paceline {

struct ClientRows {
    Split train;
    Split validation;
    /// Only in an ensemble.
    Split proxy;
    bool isHostile = false;
};

/// The clients' data. Workers read the rows; a server goes by their number alone.
struct Federation {
    std::vector<ClientRows> clients;
    /// Empty unless the data names them.
    std::vector<std::string> names;
    Scaling scaling;
    /// No row, label or count of labels may leave a client.
    bool isConfidential = false;

    /// Partitions the training rows, and sets each client's shares aside. A client keeps its fewest rows to train on.
    static std::shared_ptr<const Federation> of(const Experiment& experiment, const Dataset& data);

    /// Any table with the clients' shape and classes.
    [[nodiscard]] const Table& example() const { return *clients.front().train.table; }
    [[nodiscard]] std::vector<bool> hostility() const;
    /// Sends the clients' label mix, for the heat map, and says who is hostile.
    void record(EventSink& events) const;
};

} // namespace paceline
