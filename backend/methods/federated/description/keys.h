#pragma once

#include "experiment/keys.h"

namespace paceline {

enum class PartitionKind { Iid, Dirichlet, Column, Files };
enum class Weighting { Rows, Size, Uniform };

namespace keys::federated {
constexpr ChoiceKey<std::string> algorithm{"federated.algorithm"};
constexpr IntegerKey clients{"federated.clients"};
constexpr IntegerKey clientsPerRound{"federated.clients_per_round"};
constexpr IntegerKey rounds{"federated.rounds"};
constexpr ChoiceKey<PartitionKind> partition{"federated.partition"};
constexpr RealKey alpha{"federated.alpha"};
constexpr IntegerKey minRows{"federated.min_rows"};
constexpr RealKey clientValidation{"federated.client_validation"};
constexpr IntervalKey localEpochs{"federated.local_epochs"};
constexpr IntervalKey localSteps{"federated.local_steps"};
constexpr IntegerKey maxLocalSteps{"federated.max_local_steps"};
constexpr RealKey dropout{"federated.dropout"};
constexpr ChoiceKey<Weighting> weighting{"federated.weighting"};
constexpr RealKey serverLr{"federated.server_lr"};
constexpr RealKey serverMomentum{"federated.server_momentum"};
} // namespace keys::federated

} // namespace paceline
