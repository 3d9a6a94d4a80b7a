#pragma once

#include "ui/views/run_view.h"

namespace paceline {

/// A classifier's confusion matrix, and its accuracy on each class.
RunView* makeClassesView();

} // namespace paceline
