#pragma once

#include "ui/forms/previews.h"

namespace paceline {

/// Shows how the settings deal the data's classes to the clients.
Preview* makeLabelMixPreview();

} // namespace paceline
