#pragma once

#include "data/prepare/dataset.h"
#include "methods/ensemble/messages.h"

// Proxy rows on their way to the server, for the rules that pool them.
namespace paceline {

void packProxyRows(const Split& rows, TrainedClient& message);
/// The rows of all the messages, in a table of the same shape and classes as `example`.
Split poolProxyRows(const std::vector<TrainedClient>& messages, const Table& example);

} // namespace paceline
