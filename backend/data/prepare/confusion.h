#pragma once

#include "base/events.h"

#include <functional>
#include <vector>

namespace paceline {

/// A row's true class, and the predicted one or −1 for none.
using ClassesOfRow = std::function<std::pair<int, int>(std::size_t row)>;

/// Sends the `confusion` record of the test rows.
void recordConfusion(EventSink& events, const std::vector<std::string>& classNames, std::size_t rows,
                     const ClassesOfRow& classesOf);

} // namespace paceline
