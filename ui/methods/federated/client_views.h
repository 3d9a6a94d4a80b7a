#pragma once

#include "ui/views/run_view.h"

// The tabs that a federated run has only with certain settings.
namespace paceline {

/// The scores on the rows that the clients have set aside.
RunView* makeClientScoresView();
/// Who is hostile, and whom the rule has trusted.
RunView* makeTrustView();

} // namespace paceline
