#pragma once

#include <QWidget>

#include <functional>

namespace paceline {

/// Opens a searchable list of `offered` fields under `button`, and calls `changed` with the ticked ones at each tick.
void showColumnChooser(QWidget& button, const std::vector<std::string>& offered, const std::vector<std::string>& ticked,
                       const std::function<void(const std::vector<std::string>&)>& changed);

} // namespace paceline
