#pragma once

#include "experiment/keys.h"
#include "experiment/schema.h"

// The algorithm that a Python file of the user's defines. See docs/own-algorithm.md.
namespace paceline {

namespace keys::federated {
constexpr FileKey script{"federated.script"};
constexpr StringKey python{"federated.python"};
constexpr FlagKey ownClients{"federated.own_clients"};
} // namespace keys::federated

bool hasOwnAlgorithm(const Experiment& experiment);
/// Whether that file trains the clients too, with a model and data of its own.
bool hasOwnClients(const Experiment& experiment);
/// Has the options of the built-in data, models and clients not apply then.
void yieldToOwnClients(Section& section);

} // namespace paceline
