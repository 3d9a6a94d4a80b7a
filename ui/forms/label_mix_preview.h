#pragma once

#include "ui/forms/previews.h"

namespace paceline {

/// Shows how the settings deal the data's classes to the clients, and what privacy will cost.
Preview* makeLabelMixPreview();

} // namespace paceline
