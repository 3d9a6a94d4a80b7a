#pragma once

class QTableView;

namespace paceline {

/// Makes a table of data look like part of the Card that it stands on.
void styleOnCard(QTableView& table);
/// Gives each column the width of its cells, and some air.
void fitColumns(QTableView& table);

} // namespace paceline
