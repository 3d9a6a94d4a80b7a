#pragma once

#include "history/history.h"

namespace paceline {

/// If the run is in a study with study.tune and has no settings of its own yet, gives it those that the tuner
/// proposes from the study's runs so far.
void proposeSettings(History& history, RunId id);

} // namespace paceline
