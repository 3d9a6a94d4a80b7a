#pragma once

#include "experiment/keys.h"

namespace paceline {

namespace keys::ensemble {
constexpr RealKey proxy{"ensemble.proxy"};
constexpr FlagKey sharedStart{"ensemble.shared_start"};
constexpr FlagKey int8{"ensemble.int8"};
constexpr IntegerKey pooledSteps{"ensemble.pooled_steps"};
constexpr IntegerKey neuralWidth{"ensemble.neural_width"};
constexpr IntegerKey fensWidth{"ensemble.fens_width"};
constexpr IntegerKey fensRounds{"ensemble.fens_rounds"};
constexpr IntegerKey fensBatchSize{"ensemble.fens_batch_size"};
constexpr RealKey fensClientLr{"ensemble.fens_client_lr"};
constexpr RealKey fensServerLr{"ensemble.fens_server_lr"};
} // namespace keys::ensemble

} // namespace paceline
