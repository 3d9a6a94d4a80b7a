#pragma once

#include "ui/views/run_view.h"

namespace paceline {

/// The speed, processor time and memory of a run's process.
RunView* makeResourcesView();

} // namespace paceline
