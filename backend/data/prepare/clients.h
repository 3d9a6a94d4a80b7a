#pragma once

#include "data/prepare/dataset.h"

// Clients that a column or the files name.
namespace paceline {

/// The rows of each of the table's clients.
std::vector<Split> rowsByClient(const Split& rows);

/// What the column or the files call each of the data's clients; none if its rows are dealt out.
std::vector<std::string> namesOfClients(const Dataset& data);

/// Works out the clients' common scaling from what each says of its own rows.
Scaling gatherScaling(const std::vector<Split>& clients, const Peers& peers);

/// Gives the clients of other peers rows that have labels and no cells, for the server to count. The data's training
/// rows become the like of all clients'. Returns a hash of each client's real rows.
std::vector<std::string> gatherClients(Dataset& data, const Peers& peers);

/// The experiment with federated.clients as the data has them, if it has any. Throws InputError if other options then
/// do not fit.
Experiment withClientsOf(const Dataset& data, const Experiment& experiment);

} // namespace paceline
