#pragma once

#include "history/history.h"

namespace paceline {

/// Puts a new repeat or branch where its source was at work, on as many ranks. One that starts from a checkpoint
/// stays on this machine, where the checkpoint is.
void placeLikeItsSource(History& history, RunId id);

} // namespace paceline
