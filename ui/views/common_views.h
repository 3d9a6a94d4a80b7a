#pragma once

#include "ui/views/run_view.h"

// The tabs that every run has.
namespace paceline {

RunView* makeMetricsView();
RunView* makeClassesView();
RunView* makeResourcesView();
RunView* makeSettingsView(const Path& runFolder);
RunView* makeLogView();

} // namespace paceline
